//! Health, endurance and what lingers.

use fateloom::Exclusion;
use fateloom::input::{Act, Adjust, Cue, Go, Lift, Linger};
use fateloom::view::Presence;
use serde_json::json;

use crate::play::{HOUR, Play, near};

#[test]
fn pools_stay_within_their_limits() {
    let mut play = Play::new("person.ann.health = 40");
    let pools = |play: &Play| [play.ann().health.left, play.ann().endurance.left];
    assert_eq!(pools(&play), [40.0, 100.0]);
    assert_eq!(pools(play.apply(Adjust::new("ann").health(-10).endurance(-500))), [30.0, 0.0]);
    assert_eq!(pools(play.apply(Adjust::new("ann").health(500).endurance(30))), [40.0, 30.0]);
    assert_eq!([play.all("hurt", "loss"), play.all("hurt", "severity")], [json!([10.0]), json!([0.25])]);
}

#[test]
fn a_wound_down_to_dead_at_kills_and_frees_the_slot() {
    let mut play = Play::new(
        "settings.core.dead_at = -5\nplace.house.slots.bed = 1\naction.lie = { slot = 'bed', appeal = 1 }",
    );
    assert_eq!(play.apply(Adjust::new("ann").health(-24)).ann().glance.status, Presence::Active);
    assert_eq!(play.apply(Adjust::new("ann").health(-1)).ann().glance.status, Presence::Gone);
    assert_eq!(play.all("died", "place"), json!(["house"]));
    assert_eq!(play.to(HOUR).place("house").unwrap().slots["bed"].taken, 0);
}

#[test]
fn an_essential_person_stops_a_point_short() {
    let mut play = Play::new(
        "settings.checks.health_recovery = 0\nperson.ann.essential = true\naction.bleed = { appeal = 1, then = 'health -= 15' }",
    );
    assert_eq!(play.to(5.0 * HOUR).ann().health.left, 1.0);
    assert_eq!((play.all("hurt", "loss"), play.count("died")), (json!([15.0, 4.0]), 0));
}

#[test]
fn a_lingering_effect_renews_rather_than_stacks_and_runs_its_effects_at_the_end() {
    let mut play = Play::new(
        "lingering.limp = { minutes = 60, modifiers.attack = -2, then = 'money += 1' }
        lingering.rage.modifiers.attack = 5",
    );
    play.apply(Linger::new("ann", "limp")).apply(Linger::new("ann", "rage")).to(30.0);
    assert_eq!(play.apply(Linger::new("ann", "limp")).ann().modifiers["attack"], 3.0);
    assert_eq!(play.to(5.0 * HOUR).times("lingering_ended"), [90.0]);
    assert_eq!((play.money("ann"), play.ann().modifiers["attack"]), (1.0, 5.0));

    play.apply(Linger::new("ann", "limp")).apply(Lift::new("ann", "limp")).to(9.0 * HOUR);
    assert_eq!((play.money("ann"), play.count("lingering_ended")), (1.0, 2));
}

#[test]
fn a_lingering_effect_may_wait_for_cues() {
    let mut play = Play::new(
        "cues = 'round'
        lingering = { stunned = { until = 'round', count = 2, then = 'money += 1' }, cut.until = 'healed' }",
    );
    play.apply(Linger::new("ann", "stunned"))
        .apply(Linger::new("ann", "cut"))
        .apply(Cue::new("ann", "round"));
    play.apply(Adjust::new("ann").health(-5)).apply(Adjust::new("ann").health(4));
    assert_eq!(play.count("lingering_ended"), 0);
    play.apply(Cue::new("ann", "round")).apply(Adjust::new("ann").health(1));
    assert_eq!((play.all("lingering_ended", "effect"), play.money("ann")), (json!(["stunned", "cut"]), 1.0));
}

#[test]
fn a_lingering_effect_scales_needs_and_walking_only_while_it_lasts() {
    let mut play = Play::steered(
        "need.thirst = { rise = 0.1, start = 0 }\nlingering.fever = { minutes = 60, rates.thirst = 3, pace = 0.5 }",
    );
    play.to(HOUR).apply(Linger::new("ann", "fever")).apply(Go::new("ann", "inn")).to(3.0 * HOUR);
    // 0.1 + 0.3 + 0.1
    near(play.need("ann", "thirst"), 0.5);
    assert_eq!(play.times("arrived"), [80.0]);
}

#[test]
fn a_ban_breaks_off_the_act_which_is_taken_up_again_when_it_ends() {
    let mut play = Play::new(
        "action.run = { appeal = 1, minutes = 99 }\nlingering.limp = { bans = 'run', minutes = 25 }",
    );
    play.to(5.0).apply(Linger::new("ann", "limp")).to(31.0);
    assert_eq!(play.diary("ann"), "0 start run, 5 drop run, 5 fail banned, 30 start run");
}

#[test]
fn someone_rooted_stops_and_cannot_set_out() {
    let mut play = Play::steered("action.drink = { at = 'inn', appeal = 1 }\nlingering.bound.pace = 0");
    play.apply(Go::new("ann", "mill")).to(5.0).apply(Linger::new("ann", "bound"));
    assert_eq!(
        (play.doing("ann"), play.obstacle("drink")),
        ("wait at house".into(), Some(Exclusion::Unreachable))
    );
    play.refuses(Go::new("ann", "inn"), "cannot go").refuses(Act::new("ann", "drink"), "cannot");
}

#[test]
fn shrinking_a_pool_neither_kills_nor_leaves_less_than_nothing() {
    let mut play = Play::new("");
    play.apply(Adjust::new("ann").health(-15).endurance(-90))
        .tune("core.health", 10)
        .tune("core.endurance", 50);
    assert_eq!((play.ann().health.left, play.ann().endurance.left), (1.0, 0.0));
}
