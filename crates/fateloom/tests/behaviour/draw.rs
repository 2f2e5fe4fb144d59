//! The draw among options, and its odds.

use fateloom::Layer;

use crate::play::{Play, near};

const FIVE: &str = r#"
    settings.core.repeat = 1
    action.a = { appeal = 4, minutes = 1 }
    action.b = { appeal = 2, minutes = 1 }
    action.c = { appeal = 1, minutes = 1 }
    action.d = { appeal = 1, minutes = 1 }
    action.e = { appeal = 0.9, minutes = 1 }
"#;

#[track_caller]
fn odds_are(settings: &str, shares: [f64; 5]) {
    let play = Play::new(&format!("{FIVE}{settings}"));
    for (action, share) in ["a", "b", "c", "d", "e"].into_iter().zip(shares) {
        near(play.weighed(action).chance, share / shares.iter().sum::<f64>());
    }
}

#[test]
fn the_heaviest_few_enter_by_weight_squared_with_ties_by_id() {
    odds_are("", [16.0, 4.0, 1.0, 0.0, 0.0]);
    odds_are("settings.core.top = 1", [1.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_cut_drops_only_what_is_under_it() {
    // 0.25 × 4 = 1
    odds_are("settings.core.top = 9", [16.0, 4.0, 1.0, 1.0, 0.0]);
    odds_are("settings.core.cut = 0.5", [16.0, 4.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_power_sharpens_or_levels_the_odds() {
    odds_are("settings.core.power = 0", [1.0, 1.0, 1.0, 0.0, 0.0]);
    odds_are("settings.core.power = 3", [64.0, 8.0, 1.0, 0.0, 0.0]);
    odds_are("settings.core.power = 1000", [1.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn choices_fall_as_the_odds_say() {
    let mut play = Play::new(FIVE);
    play.to(4199.0);
    for (action, odds) in [("a", 16.0 / 21.0), ("b", 4.0 / 21.0), ("c", 1.0 / 21.0), ("d", 0.0_f64)] {
        let times = play.events("started").filter(|event| event["action"] == action).count() as f64;
        let deviation = (4200.0 * odds * (1.0 - odds)).sqrt();
        assert!((times - 4200.0 * odds).abs() <= 4.0 * deviation, "{action}: {times}");
    }
}

#[test]
fn rank_beats_any_weight_unless_its_option_weighs_nothing() {
    let play = Play::new(
        r#"action.heavy = { appeal = 1000 }
        action.high = { appeal = 0.001, rank = 0.1 }
        action.vetoed = { appeal = 1, rank = 5, considerations = { of = "0" } }"#,
    );
    assert_eq!((play.doing("ann"), play.weighed("high").chance), ("high at house".into(), 1.0));
}

#[test]
fn with_nothing_to_do_people_wait_and_look_again() {
    let mut play = Play::new("action.lunch = { appeal = 1, hours = [0.75, 2] }");
    let body = play.body("ann").unwrap();
    assert_eq!((body.layer, body.end), (Layer::Idle, Some(20.0)));
    assert_eq!(play.to(60.0).times("decided"), [0.0, 20.0, 40.0, 60.0]);
    assert_eq!(play.diary("ann"), "60 start lunch");
}

#[test]
fn one_persons_draws_do_not_depend_on_anothers() {
    let (mut alone, mut joined) = (Play::new(FIVE), Play::new(&format!("{FIVE}person.abe.home = 'house'")));
    assert_eq!(alone.to(100.0).diary("ann"), joined.to(100.0).diary("ann"));
    assert_ne!(joined.diary("abe"), joined.diary("ann"));
}
