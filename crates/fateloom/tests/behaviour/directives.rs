//! Story orders.

use fateloom::input::{Direct, Dismiss, SendAway, SetFact, SetNeed};
use serde_json::json;

use crate::play::Play;

const ERRANDS: &str = r#"
    action.hum = { appeal = 1, minutes = 100 }
    action.grind = { at = "mill" }
    action.guard = {}
"#;

#[test]
fn a_directive_interrupts_and_is_spent_when_its_action_starts() {
    let mut play = Play::new(ERRANDS);
    play.to(5.0).apply(Direct::new("ann", "grind").label("flour").deadline(50));
    assert_eq!(play.to(34.0).ann().directive.unwrap().label.unwrap(), "flour");
    assert_eq!(play.to(35.0).ann().directive, None);
    // Once begun, it runs past the deadline for its own length.
    assert_eq!(
        play.to(65.0).diary("ann"),
        "0 start hum, 5 drop hum, 5 to mill, 35 start grind, 65 finish grind, 65 start hum"
    );
    assert_eq!(play.count("directive_lapsed"), 0);
}

#[test]
fn a_directive_lapses_at_its_deadline_even_on_the_road() {
    let mut play = Play::new(ERRANDS);
    play.apply(Direct::new("ann", "grind").deadline(12).label("flour")).to(13.0);
    assert_eq!(play.times("directive_lapsed"), [12.0]);
    assert_eq!(play.all("directive_lapsed", "label"), json!(["flour"]));
    assert_eq!((play.doing("ann"), play.ann().directive), ("hum at house".into(), None));
    play.refuses(Direct::new("ann", "grind").deadline(13), "deadline");
}

#[test]
fn a_repeating_directive_stretches_to_its_deadline() {
    let mut play = Play::new(ERRANDS);
    play.apply(Direct::new("ann", "guard").place("inn").repeat(true).deadline(200)).to(200.0);
    assert!(play.diary("ann").ends_with("0 to inn, 10 start guard, 200 finish guard, 200 start hum"));
}

#[test]
fn a_repeating_directive_with_no_deadline_stands_until_dismissed() {
    let mut play = Play::new(ERRANDS);
    play.apply(Direct::new("ann", "guard").repeat(true)).to(40.0).apply(Dismiss::new("ann"));
    assert!(play.diary("ann").ends_with("30 finish guard, 30 start guard, 40 drop guard, 40 start hum"));
}

#[test]
fn a_dismissed_directive_no_longer_stretches_what_is_also_a_pleasure() {
    let mut play = Play::new(ERRANDS);
    play.apply(Direct::new("ann", "hum").repeat(true).deadline(5000)).to(40.0).apply(Dismiss::new("ann"));
    // 40 + its own 100
    assert_eq!(play.body("ann").unwrap().end, Some(140.0));
}

#[test]
fn a_new_directive_replaces_the_old_and_its_deadline() {
    let mut play = Play::new(ERRANDS);
    play.apply(Direct::new("ann", "guard").repeat(true).deadline(20));
    play.apply(Direct::new("ann", "grind")).to(31.0);
    assert_eq!((play.doing("ann"), play.count("directive_lapsed")), ("grind at mill".into(), 0));
}

#[test]
fn a_directive_outranks_the_worst_need_unless_it_has_a_lower_rank() {
    let mut play = Play::new("need.hunger = {}\naction = { guard = {}, eat.relieves.hunger = 0.9 }");
    play.apply(Direct::new("ann", "guard")).apply(SetNeed::new("ann", "hunger", 1));
    // 3 against 2.5 + 0.03 × 10
    assert_eq!(play.doing("ann"), "guard at house");
    assert_eq!(play.apply(Direct::new("ann", "guard").rank(2.7)).doing("ann"), "eat at house");
    assert_eq!(play.to(30.0).doing("ann"), "guard at house");
}

#[test]
fn a_directive_that_cannot_be_done_yet_waits() {
    let mut play = Play::new("facts.bell = false\naction.pray.requires = 'fact.bell'");
    play.apply(Direct::new("ann", "pray")).to(25.0).apply(SetFact::new("bell", true));
    assert_eq!(play.to(41.0).diary("ann"), "40 start pray");
}

#[test]
fn a_directive_with_a_target_goes_to_find_them() {
    let mut play = Play::new(
        "person.bob = { home = 'mill', player = true }
        action.greet = { at = 'target', target = true, then = 'target.money += 1' }",
    );
    play.apply(Direct::new("ann", "greet").target("bob")).to(60.0);
    assert_eq!(play.diary("ann"), "0 to mill, 30 start greet, 60 finish greet");
    assert_eq!(play.money("bob"), 1.0);
    play.refuses(Direct::new("bob", "greet"), "is a player");
}

#[test]
fn someone_away_obeys_on_coming_back() {
    let mut play = Play::new("action.guard = {}");
    play.apply(SendAway::new("ann", 50)).apply(Direct::new("ann", "guard"));
    assert_eq!(play.to(51.0).diary("ann"), "50 start guard");
}
