//! Doing as another does.

use fateloom::Layer;
use fateloom::input::{Act, Direct, Follow, Go, RemovePerson, SetNeed};

use crate::play::Play;

/// Bob follows Ann, who is a player.
fn pair(more: &str) -> Play {
    let mut play = Play::steered(&format!("person.bob.home = 'house'\n{more}"));
    play.apply(Follow::new("bob").leader("ann"));
    play
}

#[test]
fn a_follower_copies_each_walk_and_act_with_the_same_end() {
    let mut play = pair("action.drink = { at = 'inn', minutes = [20, 60] }");
    let bob = play.apply(Act::new("ann", "drink")).to(15.0).body("bob").unwrap();
    assert_eq!((bob.layer, bob.companion.as_deref()), (Layer::Following, Some("ann")));
    play.to(100.0);
    assert_eq!(play.diary("bob"), play.diary("ann"));
}

#[test]
fn a_follower_takes_a_slot_only_if_one_is_free() {
    for (stools, slot) in [(1, None), (2, Some("stool"))] {
        let mut play = pair(&format!("place.house.slots.stool = {stools}\naction.sit.slot = 'stool'"));
        let bob = play.apply(Act::new("ann", "sit")).body("bob").unwrap();
        assert_eq!((bob.action.as_deref(), bob.slot.as_deref()), (Some("sit"), slot));
    }
}

#[test]
fn a_follower_who_may_not_join_in_stands_by() {
    let mut play = pair("action = { reign = { at = 'inn', when = 'player' }, hum.appeal = 1 }");
    assert_eq!(play.apply(Act::new("ann", "reign")).to(39.0).doing("bob"), "wait at inn");
}

#[test]
fn a_follower_busy_at_a_higher_rank_joins_afterwards() {
    let mut play = pair("action = { guard = {}, drink = { at = 'inn', minutes = 100 } }");
    play.apply(Direct::new("bob", "guard").rank(4)).apply(Act::new("ann", "drink")).to(110.0);
    assert_eq!(
        play.diary("bob"),
        "0 start guard, 30 finish guard, 30 to inn, 40 start drink, 110 finish drink"
    );
}

#[test]
fn a_directive_draws_a_follower_from_a_leader_at_leisure() {
    let mut play =
        Play::new("person.bob.home = 'house'\naction = { guard = {}, hum = { appeal = 1, minutes = 100 } }");
    play.apply(Follow::new("bob").leader("ann")).to(10.0).apply(Direct::new("bob", "guard"));
    assert_eq!(play.doing("bob"), "guard at house");
    assert_eq!(play.to(40.0).body("bob").unwrap().layer, Layer::Following);
}

#[test]
fn a_follower_far_behind_catches_up_with_a_restless_leader() {
    let mut play = Play::new("person.bob.home = 'mill'\naction.fidget = { appeal = 1, minutes = 4 }");
    play.apply(Follow::new("bob").leader("ann"));
    assert_eq!(play.to(30.0).doing("bob"), "fidget at house");
}

#[test]
fn a_hungry_follower_breaks_away_to_eat() {
    let mut play = Play::new(
        "person.bob.home = 'house'
        need.hunger.start = 0
        action = { eat.relieves.hunger = 0.9, hum = { appeal = 1, minutes = 10 } }",
    );
    play.apply(Follow::new("bob").leader("ann")).to(5.0).apply(SetNeed::new("bob", "hunger", 0.9));
    assert_eq!(play.to(34.0).doing("bob"), "eat at house");
    assert_eq!(play.to(36.0).body("bob").unwrap().layer, Layer::Following);
}

#[test]
fn followers_chain_but_never_in_a_circle() {
    let mut play = pair("person.cat.home = 'house'");
    play.apply(Follow::new("cat").leader("bob")).apply(Go::new("ann", "mill"));
    assert_eq!(play.doing("cat"), "walk to mill");
    play.refuses(Follow::new("ann").leader("cat"), "leader")
        .refuses(Follow::new("ann").leader("ann"), "leader");
}

#[test]
fn following_ends_when_told_or_when_the_leader_is_removed() {
    let endings: [fateloom::Input; 2] = [Follow::new("bob").into(), RemovePerson::new("ann").into()];
    for ending in endings {
        let mut play = pair("action = { guard = {}, hum.appeal = 1 }");
        play.apply(Act::new("ann", "guard")).to(5.0).apply(ending);
        assert_eq!((play.doing("bob"), play.describe("bob").unwrap().leader), ("hum at house".into(), None));
    }
}
