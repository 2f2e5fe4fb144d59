//! Hours, nesting, slots and the ways between places.

use fateloom::Exclusion;
use fateloom::input::{Act, Close, Fail, Go, Hold, Link, Put, RemovePerson, SendAway, SetFact};
use serde_json::json;

use crate::play::{HOUR, Play, near, part};

#[test]
fn a_place_is_open_in_half_open_hours_that_all_around_it_share() {
    let mut play = Play::new(
        r#"place.inn.hours = [20, 4]
        place.cellar = { parent = "inn", hours = [[2, 6], [21, 22]] }"#,
    );
    let expected = [
        (0.0, true, false),
        (2.0, true, true),
        (4.0, false, false),
        (20.0, true, false),
        (21.0, true, true),
        (22.0, true, false),
    ];
    for (hour, inn, cellar) in expected {
        play.to(hour * HOUR);
        assert_eq!(["inn", "cellar"].map(|id| play.place(id).unwrap().open), [inn, cellar], "at {hour}");
    }
}

#[test]
fn a_fact_or_an_input_closes_a_place_and_its_rooms_but_evicts_nobody() {
    let mut play = Play::new(
        r#"facts.fire = false
        place.inn.closed_by = "fire"
        place.cellar.parent = "inn"
        person.ann.at = "cellar"
        action.taste = { at = "cellar", appeal = 1 }"#,
    );
    assert!(!play.apply(SetFact::new("fire", true)).place("cellar").unwrap().open);
    assert!(play.apply(SetFact::new("fire", false)).place("cellar").unwrap().open);
    assert!(!play.apply(Close::new("inn", true)).place("cellar").unwrap().open);
    assert_eq!(play.to(35.0).diary("ann"), "0 start taste, 30 finish taste");
    assert_eq!(play.doing("ann"), "wait at cellar");
    assert!(play.apply(Close::new("inn", false)).place("cellar").unwrap().open);
}

#[test]
fn someone_inside_a_closed_place_may_still_pass_the_time() {
    let play = Play::new("place.house.hours = [8, 9]\naction.hum.appeal = 1");
    assert_eq!(play.doing("ann"), "hum at house");
}

#[test]
fn a_room_takes_its_region_and_owner_from_around_it_but_not_its_quality_or_searches() {
    let play = Play::new(
        r#"place.inn.tags = "tavern"
        place.inn.region = "centre"
        place.inn.owner = "ann"
        place.inn.quality = 2
        place.cellar.parent = "inn"
        person.ann.at = "cellar"
        action.sing = { at = "tag:tavern", appeal = 1 }
        person.bob = { at = "cellar", player = true }"#,
    );
    let cellar = play.place("cellar").unwrap();
    assert_eq!((&*cellar.region, cellar.owner.as_deref(), cellar.quality), ("centre", Some("ann"), 1.0));
    assert_eq!(play.place("mill").unwrap().region, "world");
    assert_eq!(play.why_not("ann", "sing").unwrap().options.len(), 1);
    assert_eq!((play.diary("ann"), play.doing("ann")), ("0 start sing".into(), "sing at inn".into()));
    assert_eq!(play.place("inn").unwrap().people, ["ann", "bob"]);
    assert_eq!(cellar.people, ["bob"]);
}

#[test]
fn each_kind_of_reference_finds_its_places() {
    let mut play = Play::steered(
        r#"place.inn.tags = "tavern"
        place.mill.offers = "offered"
        person.ann.at = "inn"
        person.ann.work = "mill"
        person.bob = { at = "mill", player = true }
        action.by_id = { at = "mill", appeal = 1 }
        action.by_tag = { at = "tag:tavern", appeal = 1 }
        action.at_home = { at = "home", appeal = 1 }
        action.at_work = { at = "work", appeal = 1 }
        action.here = { appeal = 1 }
        action.visit = { at = "with:bob", appeal = 1 }
        action.listed = { at = ["work", "home"], appeal = 1 }
        action.offered = { at = [], appeal = 1 }"#,
    );
    let expected = [
        ("by_id", "mill"),
        ("by_tag", "inn"),
        ("at_home", "house"),
        ("at_work", "mill"),
        ("here", "inn"),
        ("visit", "mill"),
        ("listed", "house mill"),
        ("offered", "mill"),
    ];
    for (action, places) in expected {
        let options = play.why_not("ann", action).unwrap().options;
        let found: Vec<&str> = options.iter().filter_map(|option| option.place.as_deref()).collect();
        assert_eq!(found.join(" "), places, "{action}");
    }
    // Someone on the road is nowhere.
    assert_eq!(play.apply(Go::new("bob", "house")).obstacle("visit"), Some(Exclusion::Unreachable));
}

#[test]
fn only_the_nearest_places_are_weighed() {
    let play = Play::steered(
        r#"settings.core.places_per_action = 2
        action.sit = { at = ["mill", "inn", "house"], appeal = 1 }"#,
    );
    let options = play.why_not("ann", "sit").unwrap().options;
    assert_eq!(
        json!(options.iter().map(|option| &option.place).collect::<Vec<_>>()),
        json!(["house", "inn"])
    );
}

const ONE_STOOL: &str = r#"
    place.inn.slots = { stool = 1, floor = 0 }
    person.bob.at = "mill"
    action.sit = { at = "inn", slot = "stool", appeal = 1, minutes = 60 }
"#;

#[test]
fn a_slot_is_claimed_on_starting_so_the_later_arrival_fails() {
    let mut play = Play::new(ONE_STOOL);
    assert_eq!(play.to(9.0).place("inn").unwrap().slots["stool"].taken, 0);
    assert_eq!(play.to(21.0).diary("bob"), "0 to inn, 20 fail slot_full");
    assert_eq!(play.body("ann").unwrap().slot.unwrap(), "stool");
    assert_eq!(
        json!(play.place("inn").unwrap().slots),
        json!({ "stool": { "taken": 1, "capacity": 1 }, "floor": { "taken": 0, "capacity": null } })
    );
}

#[test]
fn a_slot_is_freed_however_the_act_ends() {
    let endings: [fateloom::Input; 6] = [
        Fail::new("ann").into(),
        Hold::new("ann").into(),
        Go::new("ann", "house").into(),
        Put::new("ann", "mill").into(),
        SendAway::new("ann", 60).into(),
        RemovePerson::new("ann").into(),
    ];
    for ending in endings {
        let mut play = Play::new(ONE_STOOL);
        assert_eq!(play.to(15.0).apply(ending).to(21.0).diary("bob"), "0 to inn, 20 start sit");
    }
}

#[test]
fn a_slot_of_no_capacity_or_not_listed_fits_everyone() {
    let play = Play::new(
        r#"place.house.slots.floor = 0
        person.bob.home = "house"
        person.cat.home = "inn"
        person.dan.home = "inn"
        action.lie = { slot = "floor", appeal = 1 }"#,
    );
    assert_eq!(play.count("started"), 4);
}

#[test]
fn travel_takes_the_quickest_chain_of_passable_links() {
    let mut play = Play::steered("place.cellar.parent = 'inn'\nplace.isle = {}");
    let way = |play: &Play, from, to| play.distance(from, to).unwrap();
    assert_eq!(way(&play, "house", "mill"), Some(30.0));
    assert_eq!(way(&play, "house", "cellar"), Some(10.0));
    assert_eq!(way(&play, "inn", "cellar"), Some(0.0));
    assert_eq!(way(&play, "house", "isle"), None);

    play.apply(Link::new("house", "mill", 5).one_way(true));
    assert_eq!((way(&play, "house", "mill"), way(&play, "mill", "house")), (Some(5.0), Some(30.0)));

    play.apply(Link::new("house", "isle", 7).climb(true));
    assert_eq!(way(&play, "house", "isle"), None);
    assert_eq!(way(play.apply(Link::new("mill", "isle", 9)), "house", "isle"), Some(14.0));
}

#[test]
fn a_walk_takes_half_a_minute_at_least() {
    let mut play = Play::steered("action.drink = { at = 'inn', appeal = 1 }");
    play.apply(Link::new("house", "inn", 0));
    // 1 / (1 + 0.5 / 30)
    near(part(&play.option("drink"), "distance"), 60.0 / 61.0);
    assert_eq!(play.apply(Act::new("ann", "drink")).to(1.0).diary("ann"), "0 to inn, 0.5 start drink");
}
