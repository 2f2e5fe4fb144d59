use fateloom_model::random::{Key, Luck, Purpose};

#[test]
fn keys_mix_as_splitmix64_does() {
    // The first outputs of the reference SplitMix64 from state 0.
    let key = |bits: u64| serde_json::from_value::<Key>(bits.into()).unwrap();
    assert_eq!(key(0).nth(0), key(0xe220_a839_7b1d_cdaf));
    assert_eq!(key(0).nth(1), key(0x6e78_9e6a_a1b9_65f4));
}

#[test]
fn drawing_for_one_purpose_leaves_the_others_alone() {
    let mut luck = Luck::new(Key::from_seed("a"));
    let next_wish = luck.peek(Purpose::Wishing);
    assert_ne!(luck.draw(Purpose::Deciding), luck.draw(Purpose::Deciding));
    assert_eq!(luck.draw(Purpose::Wishing), next_wish);
}

#[test]
fn first_draws_of_sibling_streams_follow_the_weights() {
    let mut counts = [0i32; 3];
    for n in 0..8000 {
        let choices = [(0, 1.0), (1, 0.0), (2, 3.0)];
        counts[Key::from_seed("a").nth(n).stream().weighted(choices.into_iter()).unwrap()] += 1;
    }
    // Four standard deviations of a binomial(8000, 1/4) are 155.
    assert!((counts[0] - 2000).abs() < 155 && counts[1] == 0, "{counts:?}");
}
