//! The base, rank and factors of one option.

use fateloom::Layer;
use fateloom::input::{Act, Direct, Linger, Reward, SetNeed};

use crate::play::{Play, near, part};

#[test]
fn the_base_is_appeal_and_the_useful_relief_of_each_need() {
    let play = Play::new(
        r#"need.hunger = { start = 0.64 }
        need.thirst = { start = 0.25, curve = "linear" }
        need.fun = { start = 0.01, curve = "sqrt" }
        place.house.quality = 2
        action.feast = { appeal = 0.1, relieves = { hunger = [0.1, 0.3], thirst = 0.5, fun = 0.5 } }"#,
    );
    let feast = play.weighed("feast");
    // hunger: 0.64^1.5 × min(0.2 × 2, 0.64) = 0.512 × 0.4
    // thirst: 0.25 × min(1, 0.25)
    // fun: √0.01 × min(1, the floor of 0.05)
    for ((_, found), expected) in feast.needs.iter().zip([0.2048, 0.0625, 0.005]) {
        near(*found, expected);
    }
    near(feast.weight, 0.1 + 0.2048 + 0.0625 + 0.005);
}

#[test]
fn the_base_counts_a_need_as_it_will_be_on_arrival() {
    let play = Play::new(
        r#"need.hunger = { start = 0.4, rise = 0.2, curve = "linear" }
        action.eat = { at = "mill", relieves = { hunger = 1 } }"#,
    );
    // Half an hour's walk: 0.5 × 0.5, then halved by 1 / (1 + 30 / 30).
    near(part(&play.weighed("eat"), "base"), 0.25);
    near(play.weighed("eat").weight, 0.125);
}

#[test]
fn a_required_option_has_one_added_to_a_base_of_no_less_than_nothing() {
    let mut play = Play::new("action = { chore.appeal = -5, treat.appeal = 0.5 }");
    near(play.apply(Direct::new("ann", "chore")).weighed("chore").weight, 1.0);
    near(play.apply(Direct::new("ann", "treat")).weighed("treat").weight, 1.5);
}

#[test]
fn an_urgent_need_lifts_only_real_remedies() {
    let mut play = Play::steered(
        r#"need = { hunger = {}, thirst = {} }
        place.inn.quality = 2
        action.eat.relieves = { hunger = 0.3 }
        action.snack.relieves = { hunger = 0.2 }
        action.taste = { at = "inn", relieves = { hunger = 0.2 } }
        action.sup.relieves = { hunger = 0.5, thirst = 0.5 }"#,
    );
    let ranks = |play: &Play| ["eat", "snack", "taste"].map(|action| play.option(action).rank);
    assert_eq!(ranks(play.apply(SetNeed::new("ann", "hunger", 0.84))), [0.0, 0.0, 0.0]);
    assert_eq!(ranks(play.apply(SetNeed::new("ann", "hunger", 0.85))), [1.5, 0.0, 1.5]);
    assert_eq!(ranks(play.apply(SetNeed::new("ann", "hunger", 0.97))), [2.5, 0.0, 2.5]);

    // The worse need counts: 2.5 + (0.99 − 0.97) × 10.
    let sup = play.apply(SetNeed::new("ann", "thirst", 0.99)).option("sup");
    near(sup.rank, 2.7);
    assert_eq!(sup.layer, Layer::Desperate);
}

#[test]
fn a_threshold_above_desperate_delays_that_too() {
    let mut play = Play::steered("need.hunger.urgent = 0.99\naction.eat.relieves.hunger = 0.5");
    assert_eq!(play.apply(SetNeed::new("ann", "hunger", 0.98)).option("eat").rank, 0.0);
    assert_eq!(play.apply(SetNeed::new("ann", "hunger", 0.99)).option("eat").layer, Layer::Desperate);
}

#[test]
fn the_slope_of_a_desperate_rank_is_measured_from_desperate() {
    let mut play = Play::steered("need.hunger.urgent = 0.99\naction.eat.relieves.hunger = 0.5");
    // 2.5 + (1 − 0.97) × 10, as for any other need at its worst.
    near(play.apply(SetNeed::new("ann", "hunger", 1)).option("eat").rank, 2.8);
}

#[test]
fn a_consideration_is_clamped_curved_and_mapped() {
    let cases = [
        // (30 − 20) / 40 = 0.25
        ("of = 'age', from = [20, 60]", 0.25),
        ("of = 'age', from = [60, 20]", 0.75),
        ("of = 'age', from = [0, 10], to = [0, 3]", 3.0),
        ("of = 'age', from = [40, 50], to = [0.2, 3]", 0.2),
        // 1 + 2 × 0.25²
        ("of = '0.25', curve = 'square', to = [1, 3]", 1.125),
        ("of = '0.25', curve = [[0, 0.2], [0.5, 0.6]]", 0.4),
        ("of = 'travel', from = [0, 40], curve = 'inverse'", 0.75),
    ];
    for (fields, expected) in cases {
        let play = Play::new(&format!(
            "action.drink = {{ at = 'inn', appeal = 1, considerations = {{ name = 'it', {fields} }} }}"
        ));
        near(part(&play.weighed("drink"), "it"), expected);
    }
}

#[test]
fn several_considerations_are_compensated() {
    let mut play = Play::steered(
        r#"action.muse.appeal = 1
        action.muse.considerations = [{ of = "0.5" }, { of = "0.2" }, { of = "1", to = [0, 2] }, { of = "1.0" }]"#,
    );
    // With n = 4: 0.5 + 0.25 × 0.75 = 0.6875 and 0.2 + 0.16 × 0.75 = 0.32. The 2 and the 1 stand.
    near(play.option("muse").weight, 0.6875 * 0.32 * 2.0);
    near(play.tune("core.compensate", false).option("muse").weight, 0.2);
}

#[test]
fn the_factors_are_named_in_order_and_multiply_to_the_weight() {
    let mut play = Play::steered(
        r#"person.ann.instincts.fish = 3
        lingering.cold = { label = "shivering", weights = { "tag:outdoor" = 0.1 } }
        pastime.sport = {}
        wish.catch = { toward = "fish" }
        wish.legend = { dream = true, toward = "tag:outdoor", pull = 2 }
        action.ready = { pastime = "sport", minutes = 1, then = ["wish(catch)", "wish(legend)"] }
        action.fish = { at = "mill", appeal = 2, tags = "outdoor", pastime = "sport", considerations = { name = "luck", of = "0.5" } }"#,
    );
    play.apply(Act::new("ann", "ready")).to(1.0);
    let fish = play.apply(Reward::new("ann", "fish", 0.8)).apply(Linger::new("ann", "cold")).option("fish");
    let expected = [
        ("base", 2.0),
        ("luck", 0.5),
        ("instinct", 3.0),
        // (1.8 + 1.2) / 2
        ("habit", 1.5),
        // 1 − 0.6 × 0.35
        ("palling", 0.79),
        ("wish", 1.35),
        ("dream", 2.0),
        ("distance", 0.5),
        ("shivering", 0.1),
    ];
    assert_eq!(Vec::from_iter(fish.parts.iter().map(|(name, _)| &**name)), expected.map(|(name, _)| name));
    expected.iter().for_each(|(name, factor)| near(part(&fish, name), *factor));
    near(fish.weight, expected.iter().map(|(_, factor)| factor).product());
}

#[test]
fn repetition_counts_against_the_last_action_for_a_while() {
    let mut play = Play::steered(
        r#"pastime.music = {}
        action.hum = { appeal = 1 }
        action.doze = { appeal = 1, tags = "sleep" }
        action.sing = { appeal = 1, pastime = "music" }"#,
    );
    let repetition = |play: &Play, action| part(&play.option(action), "repetition");
    play.apply(Act::new("ann", "hum"));
    // 30 + 90
    assert_eq!(repetition(play.to(119.0), "hum"), 0.75);
    assert_eq!(repetition(play.to(120.0), "hum"), 1.0);
    assert_eq!(repetition(play.apply(Act::new("ann", "doze")).to(150.0), "doze"), 1.0);
    assert_eq!(repetition(play.apply(Act::new("ann", "sing")).to(180.0), "sing"), 1.0);

    let mut play = Play::new("action.hum.appeal = 1");
    assert_eq!(part(&play.to(30.0).weighed("hum"), "repetition"), 0.75);
    assert_eq!(part(&play.apply(Direct::new("ann", "hum")).weighed("hum"), "repetition"), 1.0);
}

#[test]
fn inertia_favours_the_same_action_at_the_same_place() {
    let play = Play::new("settings.core.top = 1\naction.sit = { appeal = 1, at = ['house', 'inn'] }");
    let options = play.why_not("ann", "sit").unwrap().options;
    assert_eq!(Vec::from_iter(options.iter().map(|option| part(option, "continuing"))), [1.15, 1.0]);
}

#[test]
fn an_aimed_action_has_an_option_for_each_who_qualifies_up_to_a_limit() {
    let mut play = Play::steered(
        r#"place.attic.parent = "house"
        person.bob = { home = "house", player = true }
        person.cat = { home = "attic", player = true }
        person.dan = { home = "house", player = true, age = 9 }
        person.eve = { home = "inn", player = true }
        action.chat = { appeal = 1, target = "target.age > 18" }"#,
    );
    let targets = |play: &Play| {
        let options = play.why_not("ann", "chat").unwrap().options;
        let mut targets = Vec::from_iter(options.into_iter().filter_map(|option| option.target));
        targets.sort();
        targets
    };
    assert_eq!(targets(&play), ["bob", "cat"]);
    assert_eq!(targets(play.tune("core.targets", 1)).len(), 1);
}
