//! Odds against icepool, hand calculation, and the roller walked through every sequence of throws.

use std::collections::BTreeMap;

use fateloom_dice::{ErrorKind, Expr, Number, Odds, OpenEnded};

use crate::loaded::loaded;

fn odds(text: &str) -> Odds {
    Expr::parse(text).and_then(|expr| expr.odds()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_near(got: f64, want: f64, what: &str) {
    assert!((got - want).abs() <= 1e-12 * want.abs().max(1.0), "{what}: {got}, not {want}");
}

#[test]
fn odds_agree_with_icepool() {
    for (text, mean, floor, at_least) in [
        ("100d6", 350.0, 370.0, 0.12694776104173144),
        ("50d20kh10", 183.22304191986188, 185.0, 0.4695782537737744),
        ("10d6!", 42.0, 50.0, 0.21617498131292204),
        ("9d12dh2dl3", 28.400393094872577, 30.0, 0.44104988754374014),
        ("7d30", 108.5, 120.0, 0.31892584385002287),
        ("5d10!!k3", 24.51260502704037, 27.0, 0.32961),
        ("{3d6+2d8+2d12}kl4", 11.520321944122943, 12.0, 0.4754588437178498),
        ("{2d6,1d12,1d8+2,1d12}dl2", 17.310956790123456, 18.0, 0.5105854552469136),
        ("(2d4)d(1d3+3)", 15.0, 20.0, 0.22299194747204495),
        ("4d6kh3", 12.244598765432098, 14.0, 0.3549382716049383),
        ("/roll 2D20KL + 5 # disadvantage", 12.175, 15.0, 0.3025),
        ("[[d% − 2W6 × 3]]", 29.5, 50.0, 0.3),
        ("4dF+0d6+2d4k5", 5.0, 6.0, 0.41512345679012347),
        ("W% – d00 ÷ 4", 37.875, 58.0, 0.3),
        ("6d8dh1dl2sd", 15.213638305664062, 17.0, 0.38106536865234375),
        ("4d6d1r", 13.4336, 15.0, 0.352),
        ("2d6ro<2[slashing] + 1d8r1r3[fire] + 3", 16.666666666666668, 18.0, 0.40329218106995884),
        ("3d6!>5", 15.75, 19.0, 0.30842764060356653),
        ("3d6k2!", 8.70138888888889, 10.0, 0.41898148148148145),
        ("5d10!!k3", 24.51260502704037, 27.0, 0.32961),
        ("2d6!p+1d8!p>=7", 13.666666666666666, 16.0, 0.31186704282407407),
        ("2d6r1!!5", 10.0, 12.0, 0.304),
        ("8d10>8f1", 1.6, 2.0, 0.52581069),
        ("6d10!10≥8", 2.0, 3.0, 0.32030091),
        ("5d6<=2 + 4dF=-1", 3.0, 4.0, 0.349692628156277),
        ("/r 1d20cs>19cf≤2+7", 17.5, 22.0, 0.3),
        ("{1d8!,1d6!}kh1", 6.4786477603077985, 7.0, 0.375),
        ("{2d6+2d8}k3", 14.088975694444445, 16.0, 0.3611111111111111),
        ("{3d20+4}>18f<6", 0.75, 1.0, 0.599375),
        ("{2d6,1d12,1d8+2}>7", 1.5833333333333333, 2.0, 0.5416666666666666),
        ("floor((3d6-10)/2)+ceil(1d6/4)", 1.3333333333333333, 2.0, 0.4583333333333333),
        ("round((1d8-6)/2)+abs(1d6-1d6)", 1.4444444444444444, 2.0, 0.4722222222222222),
        ("-1d4+2d6*1.5", 8.0, 10.0, 0.3194444444444444),
        ("(1d4)d6+2d(2*2)", 13.75, 16.0, 0.35927854938271603),
    ] {
        let odds = odds(text);
        assert_near(odds.mean(), mean, text);
        assert_near(odds.at_least(floor), at_least, text);
    }
}

/// The chance of each total, from rolling every sequence of up to `most` throws of a d3, and the chance left over.
fn enumerated(expr: &Expr, most: usize) -> (BTreeMap<Number, f64>, f64) {
    const SPARE: usize = 64;
    let (mut totals, mut left_over) = (BTreeMap::new(), 0.0);
    let mut open = vec![(Vec::new(), 1.0)];
    while let Some((faces, chance)) = open.pop() {
        // No expression here rerolls or explodes on a 2, so the spare throws end the roll.
        let mut rng = loaded(3, &[faces.as_slice(), &[2; SPARE]].concat());
        let total = expr.total(&mut rng).unwrap();
        if rng.0.len() == SPARE {
            *totals.entry(total).or_default() += chance;
        } else if faces.len() == most {
            left_over += chance;
        } else {
            open.extend((1..=3).map(|face| ([faces.as_slice(), &[face]].concat(), chance / 3.0)));
        }
    }
    (totals, left_over)
}

#[test]
fn odds_agree_with_every_sequence_of_throws() {
    for text in [
        "3d3!k2",
        "3d3!kl2",
        "3d3!dl1",
        "3d3!dh1dl1",
        "2d3!pk2",
        "2d3!pdl1>2",
        "3d3!1kh2",
        "2d3!p1kl2",
        "2d3ro3!!dl1",
        "3d3!>3>2f1",
        "2d3!p>3>3",
        "3dF!=-1",
        "2dF!pk2",
        "2dF!!=-1k1",
        "(1d3-1)d3!k2",
        "{2d3!+2dF}k2",
        "{3d3kh2+2d3kl1}dl1",
        "{2d3!dl1+1d3!p}kl2",
        "{3d3k2+2d3}k3>2f1",
        "{3d3-0.5}>2f<1",
        "{3d3dl1+1}=3",
        "{1d3/2,1d3/1d3,1d3*1000000}dh1",
        "{1d3,1d3,2d3,2}k2=2",
        "{{1d3,1d3}k,1d3!}kl",
        "1d3/1d3-2d3*1.5",
    ] {
        let (odds, (totals, left_over)) = (odds(text), enumerated(&text.parse().unwrap(), 20));
        assert!(left_over < 1e-6, "{text}: {left_over}");
        let computed: BTreeMap<_, _> = odds.pmf().iter().copied().collect();
        for total in totals.keys().chain(computed.keys()) {
            let surplus = computed.get(total).unwrap_or(&0.0) - totals.get(total).unwrap_or(&0.0);
            assert!((-1e-12..=left_over + 1e-12).contains(&surplus), "{text} at {total}: {surplus}");
        }
    }
}

#[test]
fn large_pools_and_long_tails_keep_their_precision() {
    // The highest and lowest halves make up the whole, and mirror each other.
    assert_near(odds("100d100kh50").mean() + odds("100d100kl50").mean(), 5050.0, "halves");
    assert_near(odds("1d6!*1000000000000").mean(), 4.2e12, "a scaled tail");
    assert_near(odds("1d10!>2").mean(), 55.0, "a die that mostly explodes");
    assert_near(odds("(1d1000)d6").mean(), 1751.75, "a rolled count");
    assert_near(odds("2d500000kh").mean(), 500_001.0 * 1_999_999.0 / 3_000_000.0, "many sides");
    assert_near(odds("40d100").exactly(40.0) * 1e80, 1.0, "the rarest outcome");
}

#[test]
fn odds_answer_the_usual_questions() {
    let odds = odds("1d6");
    assert_eq!([0.0, 0.5, 0.51, 1.0].map(|share| odds.quantile(share)), [1, 3, 4, 6].map(Number::from));
    assert_near(odds.at_most(2.5), 1.0 / 3.0, "at most");
    assert_near(odds.std_dev() * odds.std_dev(), 35.0 / 12.0, "variance");
    let halves = serde_json::to_value(self::odds("1d2/2")).unwrap();
    assert_eq!(halves, serde_json::json!({"mean": 0.75, "std_dev": 0.25, "pmf": [[0.5, 0.5], [1, 0.5]]}));
}

#[test]
fn a_huge_bonus_leaves_the_spread_alone() {
    // A die of n sides has a variance of (n² - 1) / 12.
    for (text, variance) in [
        ("d100+9000000000000000000", 9999.0 / 12.0),
        ("d100-9000000000000000000", 9999.0 / 12.0),
        ("d6/2+4000000000000000000", 35.0 / 48.0),
        ("(d2*2-3)*9000000000000000000", 81e36),
    ] {
        assert_near(odds(text).std_dev(), f64::sqrt(variance), text);
    }
}

#[test]
fn any_bad_outcome_fails_the_odds_however_rare() {
    let kind = |text: &str| Expr::parse(text).unwrap().odds().unwrap_err().kind();
    for text in ["1/(1d6-1)", "1/(1000d6-1000)", "1/(500d6kh2-2)", "1/(100d6!-100)", "(1d6-2)d6", "1d(1d6-1)"]
    {
        assert_eq!(kind(text), ErrorKind::BadValue, "{text}");
    }
    assert_eq!(kind("1d6*9223372036854775807"), ErrorKind::TooLarge);
    assert_eq!(kind("1d6+9223372036854775805"), ErrorKind::TooLarge);
    for text in
        ["10000d1000000", "1000d1000", "1000d1000kh500", "1d10000*1d10000", "1d1000!>2", "1d(1d100000)"]
    {
        assert_eq!(kind(text), ErrorKind::TooCostly, "{text}");
    }
}

#[test]
fn costly_odds_are_refused_before_the_work_is_done() {
    // Each would fill tens of megabytes on its way to a cap.
    let long_sum = format!("1d1000000{}", "+1".repeat(30));
    for text in
        ["500d1000 + 500d1000", "200d200kh100 - 200d200kl100", &long_sum, "1d2000/1d2000", "1d3000*1d3000"]
    {
        let expr = Expr::parse(text).unwrap();
        let used =
            allocation_counter::measure(|| assert_eq!(expr.odds().unwrap_err().kind(), ErrorKind::TooCostly));
        assert!(used.bytes_total < 2_000_000, "{text}: {used:?}");
    }
    assert_eq!(Expr::parse("1d6 + 9000d100").unwrap().odds().unwrap_err().span(), Some(6..14));
}

#[test]
fn plain_sums_may_take_longer_than_other_odds() {
    assert_near(odds("800d100 + 2").mean(), 800.0 * 50.5 + 2.0, "a plain sum");
    assert_eq!(Expr::parse("800d100 * 2").unwrap().odds().unwrap_err().kind(), ErrorKind::TooCostly);
}

#[test]
fn the_chance_of_a_check_is_exact() {
    let die = OpenEnded::default();
    let by_hand = [
        (-250, 0.0001175),
        (-100, 0.024),
        (-50, 0.049),
        (0, 0.5),
        (25, 0.75),
        (50, 0.9606),
        (250, 0.9999055),
    ];
    for (difference, chance) in by_hand {
        assert_near(die.chance(100 + difference, 100), chance, "a check");
    }
    let convolved = odds("d100oe");
    for target in -700..700 {
        assert_near(die.chance_above(target), convolved.at_least(target as f64 + 1.0), "above");
    }
    assert_eq!((die.chance(i32::MAX, i32::MIN), die.chance(i32::MIN, i32::MAX)), (1.0, 0.0));
    // Adding on 91-100 and never subtracting, only 91 + 1..9, 92 + 1..8 and so on fail to pass 100.
    assert_near(OpenEnded::new(0, 91).unwrap().chance_above(100), 0.1 - 45.0 / 10_000.0, "another die");
}
