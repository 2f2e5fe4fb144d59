//! Needs rise, are relieved, and break off what matters less.

use fateloom::Layer;
use fateloom::input::{Act, Finish, Go, SetNeed};
use serde_json::json;

use crate::play::{HOUR, Play, near};

#[test]
fn a_need_starts_where_the_person_the_need_or_the_world_says() {
    let play = Play::new(
        "need = { a = {}, b = { start = 0.4 }, c = { start = 0.4 } }
        person.ann.needs.c = 0.6",
    );
    assert_eq!(["a", "b", "c"].map(|need| play.need("ann", need)), [0.2, 0.4, 0.6]);
}

#[test]
fn a_need_rises_by_every_rate_together_and_stops_at_one() {
    let mut play = Play::steered(
        r#"settings.core.needs = 2
        person.ann.tune = { "core.needs" = 0.25 }
        need.hunger = { rise = 0.1, start = 0 }
        action.dig = { minutes = 60, rates = { hunger = 3 } }"#,
    );
    // 0.1 × 2 × 0.25 = 0.05 an hour at rest, and 0.15 digging.
    near(play.to(2.0 * HOUR).need("ann", "hunger"), 0.1);
    near(play.apply(Act::new("ann", "dig")).to(3.0 * HOUR).need("ann", "hunger"), 0.25);
    near(play.to(4.0 * HOUR).need("ann", "hunger"), 0.3);
    near(play.to(40.0 * HOUR).need("ann", "hunger"), 1.0);
}

const MEAL: &str = r#"
    need.hunger = { rise = 0.1, start = 0.8 }
    place.house.quality = 1.5
    action.eat = { minutes = 60, relieves = { hunger = 0.4 }, then = "money += 1" }
"#;

#[test]
fn relief_accrues_in_step_and_scales_with_quality() {
    let mut play = Play::steered(MEAL);
    play.apply(Act::new("ann", "eat"));
    // 0.4 × 1.5 = 0.6 over the hour, against a rise of 0.1.
    near(play.to(30.0).need("ann", "hunger"), 0.55);
    near(play.to(60.0).need("ann", "hunger"), 0.3);
    near(play.to(120.0).need("ann", "hunger"), 0.4);
    assert_eq!(play.money("ann"), 1.0);
}

#[test]
fn an_interrupted_act_keeps_its_relief_and_skips_its_effects() {
    let mut play = Play::steered(MEAL);
    play.apply(Act::new("ann", "eat")).to(15.0).apply(Go::new("ann", "inn")).to(60.0);
    // 0.8 + 0.1 − 0.6 / 4
    near(play.need("ann", "hunger"), 0.75);
    assert_eq!(play.all("interrupted", "done"), json!([0.25]));
    assert_eq!(play.money("ann"), 0.0);
}

#[test]
fn an_act_finished_early_has_its_full_effect() {
    let mut play = Play::steered(MEAL);
    play.apply(Act::new("ann", "eat")).to(15.0).apply(Finish::new("ann"));
    // 0.8 + 0.025 − 0.6
    near(play.need("ann", "hunger"), 0.225);
    assert_eq!(play.to(120.0).money("ann"), 1.0);
}

#[test]
fn ranges_of_relief_and_length_are_drawn_afresh_each_time() {
    let mut play = Play::steered(
        "need.hunger = {}
        action.eat = { minutes = [10, 20], relieves = { hunger = [0.2, 0.6] } }",
    );
    let mut reliefs = Vec::new();
    for go in 1..=100 {
        play.apply(SetNeed::new("ann", "hunger", 1)).apply(Act::new("ann", "eat")).to(f64::from(go) * 30.0);
        reliefs.push(1.0 - play.need("ann", "hunger"));
    }
    let lengths = play.events("finished").map(|event| event["minutes"].as_f64().unwrap()).collect();
    for (drawn, low, high) in [(reliefs, 0.2, 0.6), (lengths, 10.0, 20.0)] {
        let shares: Vec<f64> = drawn.iter().map(|each| (each - low) / (high - low)).collect();
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
        // 100 even draws all miss a given fifth with a chance of 0.8¹⁰⁰.
        assert!(shares.iter().any(|share| *share < 0.2) && shares.iter().any(|share| *share > 0.8));
    }
}

const PECKISH: &str = r#"
    need.hunger.rise = 0.1
    need.hunger.start = 0.75
    action.eat = { relieves = { hunger = 0.8 } }
    action.toil = {}
    routine.day.entries = [{ hour = 0, do = "toil" }]
    job.hand = { action = "toil", shifts = [0, 12] }
"#;

#[test]
fn an_urgent_need_breaks_a_routine_the_moment_it_crosses() {
    let mut play = Play::new(&format!("{PECKISH}person.ann.routine = 'day'"));
    // (0.85 − 0.75) / 0.1 = 1 hour
    assert_eq!(play.to(70.0).diary("ann"), "0 start toil, 60 drop toil, 60 start eat");
    assert_eq!(play.body("ann").unwrap().layer, Layer::Urgent);
}

#[test]
fn only_a_desperate_need_breaks_off_work() {
    let mut play = Play::new(&format!("{PECKISH}person.ann.job = 'hand'"));
    // (0.97 − 0.75) / 0.1 = 2.2 hours
    assert_eq!(
        play.to(170.0).diary("ann"),
        "0 start toil, 132 drop toil, 132 start eat, 162 finish eat, 162 start toil"
    );
    assert_eq!(play.all("decided", "occasion"), json!(["start", "urge", "urge", "done"]));
}

#[test]
fn a_need_at_its_worst_is_checked_once_more() {
    let mut play = Play::new(&format!("{PECKISH}person.ann.job = 'hand'\nsettings.core.job_rank = 2.7"));
    // Desperate, it ranks 2.5. At 1, after 2.5 hours, it ranks 2.5 + 0.03 × 10 = 2.8.
    assert_eq!(play.to(160.0).diary("ann"), "0 start toil, 150 drop toil, 150 start eat");
}

#[test]
fn a_threshold_over_one_never_interrupts() {
    let mut play = Play::new(&format!("{PECKISH}person.ann.routine = 'day'\nneed.hunger.urgent = 1.1"));
    assert_eq!(play.to(10.0 * HOUR).diary("ann"), "0 start toil");
    assert_eq!(play.count("decided"), 1);
}

#[test]
fn setting_a_need_high_interrupts_at_once() {
    let mut play = Play::new(&format!("{PECKISH}person.ann.routine = 'day'"));
    play.to(5.0).apply(SetNeed::new("ann", "hunger", 0.9));
    assert_eq!(play.diary("ann"), "0 start toil, 5 drop toil, 5 start eat");
}

#[test]
fn an_urge_does_not_interrupt_a_walk() {
    let mut play = Play::new(
        r#"need.hunger = { rise = 0.1, start = 0.84 }
        action.eat = { relieves = { hunger = 0.8 } }
        action.grind = { at = "mill", appeal = 100 }"#,
    );
    // Urgent at minute 6 of 30.
    assert_eq!(play.to(29.0).diary("ann"), "0 to mill");
}

#[test]
fn a_need_that_turns_urgent_on_the_way_is_seen_to_on_arrival() {
    // Hunger passes 0.85 five minutes into the walk of ten.
    let mut play = Play::new(
        "need.hunger = { rise = 0.6, start = 0.8 }
        action.eat.relieves.hunger = 0.9
        action.lodge = { at = 'inn', rank = -1 }
        routine.guest.entries = { hour = 0, do = 'lodge' }
        person.ann.routine = 'guest'",
    );
    assert_eq!(play.to(10.5).doing("ann"), "eat at inn");
}
