//! How doing things changes a person: habits, skills and tiring of pastimes.

use fateloom::input::{Act, Hold, Reward, SetNeed, SetSkill, Train};
use serde_json::json;

use crate::play::{DAY, Play, near, part};

const SNACK: &str = "need.hunger.start = 1\naction.eat = { minutes = 100, relieves.hunger = 0.5 }\n";

fn habit(play: &Play) -> f64 {
    play.ann().habits.get("eat").copied().unwrap_or(1.0)
}

#[test]
fn a_go_that_falls_short_weakens_a_habit() {
    let mut play = Play::steered(SNACK);
    play.apply(Act::new("ann", "eat")).to(50.0).apply(Hold::new("ann"));
    // r = 0.5. fast: 1 − 0.125 = 0.875, + 0.02 × 0.125 = 0.8775. slow: 1 − 0.05 × 0.1225 = 0.993875.
    near(habit(&play), (0.8775 + 0.993875) / 2.0);
}

#[test]
fn the_habits_knob_scales_every_rate() {
    let mut play = Play::steered(&format!("{SNACK}settings.core.habits = 2"));
    play.apply(Act::new("ann", "eat")).to(50.0).apply(Hold::new("ann"));
    // fast: 1 − 0.25 = 0.75, + 0.04 × 0.25 = 0.76. slow: 1 − 0.1 × 0.24 = 0.976.
    near(habit(&play), 0.868);
}

#[test]
fn a_go_as_expected_or_barely_begun_teaches_nothing() {
    for minutes in [20.0, 100.0] {
        let mut play = Play::steered(SNACK);
        near(habit(play.apply(Act::new("ann", "eat")).to(minutes).apply(Hold::new("ann"))), 1.0);
    }
}

#[test]
fn a_habit_follows_the_relief_drawn_up_to_a_cap() {
    let mut play = Play::steered(
        "settings.core = { habit_best = 1.2, habit_drift = 0, habit_slow = 0, habit_min = 0, habit_fast = 0.1 }
        need.hunger = {}
        action.eat = { minutes = 10, relieves.hunger = [0, 0.8] }",
    );
    let mut fast = 1.0;
    for go in 1..=20 {
        play.apply(SetNeed::new("ann", "hunger", 1)).apply(Act::new("ann", "eat")).to(f64::from(go) * 10.0);
        fast += 0.1 * (((1.0 - play.need("ann", "hunger")) / 0.4).min(1.2) - 1.0);
        near(habit(&play), (fast + 1.0) / 2.0);
    }
}

#[test]
fn a_reward_moves_both_halves_within_their_bounds() {
    let mut play = Play::steered(SNACK);
    // (2 + 1.25) / 2
    near(habit(play.apply(Reward::new("ann", "eat", 1))), 1.625);
    near(habit(play.apply(Reward::new("ann", "eat", 100))), 4.0);
    near(habit(play.apply(Reward::new("ann", "eat", -100))), 0.25);
    near(part(&play.tune("modules.habits", false).option("eat"), "habit"), 1.0);
    play.refuses(Reward::new("ann", "eat", 1), "modules.habits");
}

#[test]
fn practice_closes_the_gap_by_the_exact_integral() {
    let cases = [
        // 100 (1 − e^−0.2)
        ("", 18.126925),
        // 250 (1 − e^−1)
        ("max = 250, rate = 0.1", 158.030140),
        // 100 × 0.02 × 10
        ("slowing = 0", 20.0),
        // 100 (1 − 1 / (1 + 1))
        ("slowing = 2, rate = 0.1", 50.0),
        // 100 × 0.02 × 0.5 × 10
        ("slowing = 0, considerations = { of = '0.5' }", 10.0),
        ("slowing = 0, rate = 1", 100.0),
    ];
    for (fields, level) in cases {
        let mut play = Play::steered(&format!("skill.lute = {{ {fields} }}"));
        play.apply(Train::new("ann", "lute", 3)).apply(Train::new("ann", "lute", 7));
        near(play.level("ann", "lute"), level);
    }
}

#[test]
fn an_act_trains_by_its_hours_talent_and_knobs_even_if_cut_short() {
    let mut play = Play::steered(
        r#"settings.core.learning = 2
        person.ann.talents.lute = 1.5
        person.ann.tune = { "core.learning" = 3 }
        skill.lute.slowing = 0
        action.strum = { minutes = 120, trains.lute = 4 }"#,
    );
    play.apply(Act::new("ann", "strum")).to(30.0).apply(Hold::new("ann"));
    // 100 × 0.02 × 1.5 × 2 × 3 × (0.5 h × 4)
    near(play.level("ann", "lute"), 36.0);
}

#[test]
fn a_skill_rusts_after_its_grace_down_to_a_floor() {
    let mut play = Play::steered(
        "skill = { lute = { decay = 0.1, floor = 25 }, harp = { decay = 0.1, floor = 25, grace = 0 }, drum = {} }
        person.ann.skills = { lute = 60, harp = 20, drum = 60 }",
    );
    let levels = |play: &Play| ["lute", "harp", "drum"].map(|skill| play.level("ann", skill));
    assert_eq!(levels(play.to(3.0 * DAY)), [60.0, 20.0, 60.0]);
    // 60 − 1.5 × 10
    assert_eq!(levels(play.to(4.5 * DAY)), [45.0, 20.0, 60.0]);
    assert_eq!(levels(play.to(9.0 * DAY)), [25.0, 20.0, 60.0]);
    assert_eq!(levels(play.apply(SetSkill::new("ann", "lute", 50)).to(12.0 * DAY))[0], 50.0);
    play.refuses(SetSkill::new("ann", "lute", 101), "from 0 to 100");
}

#[test]
fn each_milestone_passed_is_announced_and_runs_its_effects() {
    let mut play = Play::steered(
        r#"skill.lute.slowing = 0
        skill.lute.milestones = [
            { title = "a master", level = 90 },
            { title = "a pupil", level = 10, then = "money += 1" },
            { title = "a minstrel", level = 30, then = "money *= 10" },
        ]"#,
    );
    play.apply(Train::new("ann", "lute", 20)).apply(Train::new("ann", "lute", 1));
    assert_eq!(play.all("skill_reached", "title"), json!(["a pupil", "a minstrel"]));
    assert_eq!((play.money("ann"), play.ann().skills[0].title.as_deref()), (10.0, Some("a minstrel")));
}

const MUSIC: &str = r#"
    action.sing = { appeal = 1, pastime = "music", minutes = 10 }
    action.play = { appeal = 1, pastime = "music" }
"#;

#[test]
fn a_pastime_palls_for_all_its_actions_and_recovers() {
    let mut play = Play::steered(&format!("{MUSIC}pastime.music = {{}}"));
    let palling = |play: &Play| part(&play.option("play"), "palling");
    play.apply(Act::new("ann", "sing"));
    near(palling(play.to(10.0)), 1.0 - 0.6 * 0.35);
    // 0.35 − 2 × 0.08
    near(palling(play.to(130.0)), 1.0 - 0.6 * 0.19);
    // 0.35 − 4 × 0.08 = 0.03, which is under `pall_from`.
    near(palling(play.to(250.0)), 1.0);
    near(play.ann().tolerances["music"], 0.03);
    near(play.to(600.0).ann().tolerances["music"], 0.0);
}

#[test]
fn a_pastime_has_its_own_figures_a_cap_and_a_least_share() {
    let mut play =
        Play::steered(&format!("{MUSIC}pastime.music = {{ gain = 0.6, decay = 0, penalty = 0.9 }}"));
    // A fifth is not more than `pall_done`.
    play.apply(Act::new("ann", "sing")).to(2.0).apply(Act::new("ann", "sing"));
    assert!(play.ann().tolerances.is_empty());
    near(play.to(5.0).apply(Act::new("ann", "sing")).ann().tolerances["music"], 0.6);
    near(part(&play.to(DAY).option("play"), "palling"), 0.1);
}
