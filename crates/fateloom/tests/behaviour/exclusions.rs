//! Each reason for which an option is ruled out, and failing at one that was not.

use fateloom::Exclusion::*;
use fateloom::input::{Act, Close, Fail, Go, Linger, SetFact};
use fateloom::{Reload, World};
use serde_json::json;

use crate::play::{Play, pack};

#[test]
fn each_exclusion_is_recorded_with_its_cause() {
    let mut play = Play::steered(
        r#"place.isle = {}
        place.mill.hours = [8, 9]
        place.house.slots = { throne = 1, stool = 1 }
        slot.throne.when = "age > 90"
        person.bob = { home = "house", player = true }
        job.smith = { action = "forge", shifts = [8, 9] }
        lingering.limp = { label = "limping", bans = "tag:sport" }
        action.forge = { appeal = 1, job = "smith" }
        action.retire = { appeal = 1, when = ["age > 1", "age > 60"] }
        action.sail = { appeal = 1, at = "isle" }
        action.lunch = { appeal = 1, hours = [12, 13] }
        action.grind = { appeal = 1, at = "mill" }
        action.reign = { appeal = 1, slot = "throne" }
        action.sit = { appeal = 1, slot = "stool" }
        action.buy = { appeal = 1, requires = "money > 0" }
        action.beg = { appeal = 1, target = "target.money > 0" }
        action.run = { appeal = 1, tags = "sport" }
        action.sulk = { appeal = -1 }
        action.brag = { appeal = 1, considerations = { name = "wealth", of = "money" } }
        action.chore = { appeal = 1, rank = -1 }
        action.hum = { appeal = 1 }"#,
    );
    play.apply(Act::new("bob", "sit")).apply(Linger::new("ann", "limp"));
    let expected = [
        ("forge", Some(WrongJob), None),
        ("retire", Some(Ineligible), Some("age > 60")),
        ("sail", Some(Unreachable), None),
        ("lunch", Some(OutsideHours), None),
        ("grind", Some(Closed), None),
        ("reign", Some(SlotBarred), Some("age > 90")),
        ("sit", Some(SlotFull), None),
        ("buy", Some(CannotStart), Some("money > 0")),
        ("beg", Some(TargetAbsent), Some("target.money > 0")),
        ("run", Some(Banned), Some("limping")),
        ("sulk", Some(Pointless), None),
        ("brag", Some(Vetoed), Some("wealth")),
        ("chore", Some(OnlyWhenRequired), None),
        ("hum", None, None),
    ];
    for (action, why, because) in expected {
        let option = play.option(action);
        assert_eq!((option.excluded, option.because.as_deref()), (why, because), "{action}");
    }
}

#[test]
fn hours_are_judged_on_arrival() {
    let mut play = Play::steered(
        r#"place.inn.hours = [1, 2]
        action.drink = { appeal = 1, at = "inn" }
        action.grind = { appeal = 1, at = "mill", hours = [1, 2] }"#,
    );
    // The inn is 10 minutes off and the mill 30.
    let expected = [
        (29.0, Some(Closed), Some(OutsideHours)),
        (30.0, Some(Closed), None),
        (50.0, None, None),
        (90.0, None, Some(OutsideHours)),
        (110.0, Some(Closed), Some(OutsideHours)),
    ];
    for (minute, drink, grind) in expected {
        play.to(minute);
        assert_eq!((play.obstacle("drink"), play.obstacle("grind")), (drink, grind), "at {minute}");
    }
}

#[test]
fn a_cooldown_runs_from_the_end() {
    let mut play = Play::steered("action.nap = { appeal = 1, minutes = 30, cooldown = 60 }");
    play.apply(Act::new("ann", "nap"));
    assert_eq!(play.to(89.0).obstacle("nap"), Some(CoolingDown));
    assert_eq!(play.to(90.0).obstacle("nap"), None);
}

#[test]
fn a_full_slot_does_not_rule_out_its_holder() {
    let play = Play::new("place.house.slots.stool = 1\naction.sit = { appeal = 1, slot = 'stool' }");
    assert_eq!((play.doing("ann"), play.obstacle("sit")), ("sit at house".into(), None));
}

#[test]
fn finding_a_place_closed_backs_off_there_and_only_there() {
    let mut play = Play::new("settings.core.top = 1\naction.drink = { appeal = 1, at = ['inn', 'mill'] }");
    play.to(5.0).apply(Close::new("inn", true)).to(11.0).apply(Close::new("inn", false));
    assert_eq!(play.diary("ann"), "0 to inn, 10 fail closed, 10 to mill");
    assert_eq!(play.all("decided", "occasion"), json!(["start", "failure"]));
    let at_the_inn = |play: &Play| {
        let options = play.why_not("ann", "drink").unwrap().options;
        options.iter().find(|option| option.place.as_deref() == Some("inn")).unwrap().excluded
    };
    // 10 + 15
    assert_eq!(at_the_inn(play.to(24.9)), Some(BackingOff));
    assert_eq!(at_the_inn(play.to(25.0)), None);
}

#[test]
fn a_start_condition_and_the_target_are_checked_again_on_arrival() {
    let mut play =
        Play::new("facts.ale = true\naction.drink = { appeal = 1, at = 'inn', requires = 'fact.ale' }");
    play.apply(SetFact::new("ale", false)).to(10.0);
    assert_eq!(play.diary("ann"), "0 to inn, 10 fail cannot_start");

    let mut play = Play::new(
        "person.bob = { at = 'inn', player = true }
        action.greet = { appeal = 1, at = 'inn', target = true }",
    );
    play.apply(Go::new("bob", "mill")).to(10.0);
    assert_eq!(play.diary("ann"), "0 to inn, 10 fail target_absent");
}

#[test]
fn an_action_that_left_the_pack_fails_on_arrival() {
    let play = Play::new("action.drink = { appeal = 1, at = 'inn' }");
    let mut world = World::load(&play.save(), Reload::default().pack(pack(""))).unwrap().world;
    let mut events = Vec::new();
    world.advance(10.0, &mut events).unwrap();
    assert!(events.iter().any(|event| json!(event)["why"] == "undeclared"), "{events:?}");
}

#[test]
fn a_failed_walk_ends_at_the_nearer_end() {
    for (minute, place) in [(4.0, "house"), (5.0, "house"), (6.0, "inn")] {
        let mut play = Play::new("action.drink = { appeal = 1, at = 'inn' }");
        play.to(minute).apply(Fail::new("ann"));
        assert_eq!(play.doing("ann"), format!("wait at {place}"));
        assert_eq!(play.all("failed", "why"), json!(["reported"]));
    }
}

#[test]
fn over_ten_failures_at_one_instant_force_a_wait() {
    let mut play = Play::new("settings.core.backoff = 0\naction.hum.appeal = 1");
    for _ in 0..10 {
        assert_eq!(play.apply(Fail::new("ann")).doing("ann"), "hum at house");
    }
    assert_eq!(play.apply(Fail::new("ann")).doing("ann"), "wait at house");
    assert_eq!(play.to(19.9).doing("ann"), "wait at house");
    assert_eq!(play.to(20.0).doing("ann"), "hum at house");
}
