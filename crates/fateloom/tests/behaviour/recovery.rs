//! Health and endurance coming back.

use fateloom::input::{Act, Adjust, Go, Linger, Put};

use crate::play::{HOUR, Play, near};

fn worn() -> Play {
    let mut play = Play::steered(
        "person.ann.health = 200\nplace.lake.sector = 'water_swim'\nlingering.cut.until = 'healed'
        action = { sleep = { tags = 'sleep', minutes = 600 }, sew.minutes = 600 }",
    );
    play.apply(Adjust::new("ann").health(-10).endurance(-100));
    play
}

#[test]
fn how_fast_depends_on_how_restful_the_activity_is() {
    // At rest, 6 minutes give 0.1 × 1% of 200 health, and 0.1 × 200% of 100 endurance.
    let gains = |play: &mut Play, factor: f64| {
        near(play.to(6.0).ann().health.left, 190.0 + 0.2 * factor);
        near(play.ann().endurance.left, 20.0 * factor);
    };
    gains(&mut worn(), 1.0);
    gains(worn().apply(Act::new("ann", "sleep")), 3.0);
    gains(worn().apply(Act::new("ann", "sew")), 0.5);
    gains(worn().apply(Put::new("ann", "lake")), 0.25);
    gains(worn().apply(Go::new("ann", "inn")), 0.0);
    gains(worn().tune("modules.checks", false), 0.0);
}

#[test]
fn a_change_of_rate_acts_only_from_then_on() {
    let mut play = worn();
    near(play.to(6.0).tune("checks.endurance_recovery", 1).to(12.0).ann().endurance.left, 30.0);
    assert_eq!(play.to(9.0 * HOUR).ann().endurance.left, 100.0);
}

#[test]
fn mending_in_full_gives_the_cue_healed_on_time() {
    let mut play = worn();
    // An hour at 2 points, then 8 points asleep at 6 an hour.
    play.apply(Linger::new("ann", "cut")).to(HOUR).apply(Act::new("ann", "sleep")).to(20.0 * HOUR);
    assert_eq!((play.times("lingering_ended"), play.ann().health.left), (vec![140.0], 200.0));
}
