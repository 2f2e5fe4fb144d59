//! How minds get past obstacles, and what they make of the odds.

use fateloom::input::{Adjust, Follow, Give, Go, Link, Lock, Move, OpenDoor, Put, SetNeed};
use fateloom::{Direction, DoorState, Exclusion, Setup};
use serde_json::json;

use crate::play::{DAY, Play, near, part};

/// The mill is 30 minutes from the house by road, and 4 over a wall of this difficulty. Ann climbs at 50.
fn wall(difficulty: u32, more: &str) -> Play {
    let mut play = Play::new(&format!(
        "person.ann.skills.climb = 50\nfacts.go = false
        action.grind = {{ at = 'mill', appeal = 1, when = 'fact.go', minutes = 600 }}\n{more}"
    ));
    play.apply(Link::new("house", "mill", 4).climb(true).difficulty(difficulty));
    play.send(json!({ "do": "set_fact", "fact": "go", "value": true }));
    play
}

fn route(play: &Play, to: &str) -> Option<Vec<String>> {
    Some(play.route("ann", to).unwrap()?.iter().map(|exit| exit.link.to.to_string()).collect())
}

#[test]
fn a_crossing_is_weighed_by_its_odds_and_taken_if_it_beats_the_detour() {
    // 75%: 4 + 30 × 0.288 minutes, against 30.
    let play = wall(25, "");
    assert_eq!(route(&play, "mill").unwrap(), ["mill"]);
    near(part(&play.option("grind"), "risky crossing"), 0.75);
    near(part(&play.option("grind"), "distance"), 1.0 / (1.0 + 4.0 / 30.0));

    // With twice the caution: 4 + 17.3 minutes, and 0.75².
    let mut play = wall(25, "person.ann.tune.'checks.caution' = 2");
    near(part(&play.option("grind"), "risky crossing"), 0.5625);
    // With four times: 4 + 34.5 minutes.
    assert_eq!(route(play.tune("checks.caution", 2), "mill").unwrap(), ["inn", "mill"]);
    assert_eq!(
        [part(&play.option("grind"), "risky crossing"), part(&play.option("grind"), "distance")],
        [1.0, 0.5]
    );
}

#[test]
fn bad_odds_poor_health_and_tiredness_each_rule_a_crossing_out() {
    let is_climbed = |play: &Play| route(play, "mill").unwrap() == ["mill"];
    assert!(is_climbed(&wall(50, "")) && !is_climbed(&wall(51, "")));
    assert!(is_climbed(wall(0, "").apply(Adjust::new("ann").health(-5))));
    assert!(!is_climbed(wall(0, "").apply(Adjust::new("ann").health(-6))));
    assert!(!is_climbed(wall(0, "").apply(Adjust::new("ann").endurance(-100))));
    assert!(is_climbed(wall(51, "need.hunger = {}").apply(SetNeed::new("ann", "hunger", 0.98))));
    assert!(!is_climbed(wall(0, "").tune("modules.checks", false)));
}

#[test]
fn a_mind_walks_to_a_crossing_makes_its_check_and_walks_on() {
    let mut play = Play::new(
        "settings.checks.even = 0\nperson.ann.skills.swim = 100\nsettings.checks.open_low = 0
        place.river.sector = 'water_swim'\nplace.bank = {}\nplace.hut = {}\nplace.loft.parent = 'hut'
        action.visit = { at = 'loft', appeal = 1, minutes = 600 }",
    );
    assert_eq!(play.obstacle("visit"), Some(Exclusion::Unreachable));
    play.apply(Link::new("inn", "river", 1))
        .apply(Link::new("river", "bank", 2))
        .apply(Link::new("bank", "hut", 5));
    assert_eq!(play.to(60.0).diary("ann"), "20 to inn, 30 to river, 31 to bank, 33 to loft, 38 start visit");
    assert_eq!(play.all("checked", "place"), json!(["inn", "river"]));
}

#[test]
fn after_a_failure_on_land_a_mind_backs_off() {
    let mut play =
        wall(0, "settings.checks = { even = 400, climb_grace = 1000, least_odds = 0, caution = 0 }");
    // She looks again every 20 minutes while she has nothing to do.
    assert_eq!(play.to(45.0).diary("ann"), "20 fail thwarted, 40.25 fail thwarted");
}

#[test]
fn someone_in_the_water_takes_any_chance_to_get_out() {
    let mut play = Play::new(
        "person.ann.health = 9999\nplace.lake.sector = 'water_swim'
        action = { hum.appeal = 9, sit = { at = 'home', appeal = 1 } }",
    );
    play.apply(Link::new("house", "lake", 1).difficulty(30)).apply(Put::new("ann", "lake")).to(20.0);
    assert_eq!(play.doing("ann"), "sit at house");
    // 1 against 30 is 21%, and each try follows the last by a quarter of a minute.
    assert!(play.events("checked").all(|event| event["attempt"]["chance"] == 0.21));
    assert_eq!(
        play.times("checked"),
        Vec::from_iter((0..play.count("checked")).map(|tries| tries as f64 / 4.0))
    );
}

#[test]
fn someone_hurt_in_still_water_waits_rather_than_drown() {
    let mut play = Play::new("place.lake.sector = 'water_swim'\naction.sit = { at = 'home', appeal = 1 }");
    play.apply(Link::new("house", "lake", 1).difficulty(30)).apply(Adjust::new("ann").health(-6));
    assert_eq!(play.apply(Put::new("ann", "lake")).to(60.0).count("checked"), 0);
}

/// Bob holds the key of a vault, whose door Ann sees from the mill and he from within.
fn vault() -> Play {
    let mut play = Play::steered(
        "items = 'key'\nplace.vault = {}\nperson.bob = { player = true, at = 'vault', items.key = 1 }",
    );
    let side = |from, to, way| Link::new(from, to, 1).direction(way).one_way(true).door(DoorState::Closed);
    play.apply(side("mill", "vault", Direction::North))
        .apply(side("vault", "mill", Direction::South).key("key"));
    play
}

#[test]
fn a_door_locked_from_its_far_side_stops_someone_already_on_the_way() {
    assert_eq!(vault().apply(Go::new("ann", "vault")).to(40.0).doing("ann"), "wait at vault");
    let mut play = vault();
    play.apply(Go::new("ann", "vault")).to(1.0).apply(Lock::new("bob", "south")).to(40.0);
    assert_eq!((play.doing("ann"), route(&play, "vault")), ("wait at mill".into(), None));
}

#[test]
fn a_chute_beside_a_locked_door_is_no_side_of_it() {
    let mut play = vault();
    play.apply(
        Link::new("mill", "vault", 1).direction(Direction::Down).one_way(true).door(DoorState::Closed),
    );
    play.apply(Lock::new("bob", "south")).apply(Put::new("ann", "mill")).apply(OpenDoor::new("ann", "down"));
    play.refuses(Move::new("bob", "south"), "locked");
}

#[test]
fn a_lock_or_water_inside_one_place_is_warned_of() {
    let pack = fateloom::Pack::from_toml(
        "place = { inn = {}, cellar.parent = 'inn', well = { parent = 'inn', sector = 'water_swim' } }
        link = [{ from = 'inn', to = 'cellar', minutes = 1, door = 'locked' }]",
    );
    let warnings = Vec::from_iter(pack.unwrap().warnings().iter().map(ToString::to_string));
    assert_eq!(warnings.len(), 2);
    assert!(
        warnings[0].contains("`cellar` is inside `inn`") && warnings[1].contains("`well` is inside `inn`")
    );
}

#[test]
fn a_mind_passes_a_closed_door_and_a_locked_one_only_with_its_key() {
    let mut play = Play::new("items = 'key'");
    let door = |state| Link::new("house", "mill", 1).door(state);
    assert_eq!(route(play.apply(door(DoorState::Closed)), "mill").unwrap(), ["mill"]);
    assert_eq!(route(play.apply(door(DoorState::Locked).key("key")), "mill").unwrap(), ["inn", "mill"]);
    assert_eq!(play.distance("house", "mill"), Ok(Some(30.0)));
    assert_eq!(
        play.apply(Give::new("ann", "key", 1)).apply(Go::new("ann", "mill")).to(1.0).doing("ann"),
        "wait at mill"
    );
    assert_eq!(
        route(play.apply(Link::new("mill", "house", 1).hidden(true)), "house").unwrap(),
        ["inn", "house"]
    );
}

#[test]
fn a_follower_makes_their_own_check_or_goes_round() {
    let mut play = wall(
        25,
        "settings.checks = { even = 0, open_low = 0 }
        person.bob = { home = 'house', skills.climb = 90 }\nperson.cat = { home = 'house', skills.climb = 0 }
        settings.modules.meetings = false",
    );
    play.tune("checks.least_odds", 0.9)
        .apply(Follow::new("bob").leader("ann"))
        .apply(Follow::new("cat").leader("ann"));
    play.apply(Go::new("ann", "mill")).to(31.0);
    assert_eq!(
        (play.all("checked", "person"), play.all("arrived", "person")),
        (json!(["ann", "bob"]), json!(["ann", "bob", "cat"]))
    );
    assert_eq!(play.times("arrived"), [4.0, 4.0, 30.0]);
}

#[test]
fn townsfolk_swim_and_climb_and_live_to_tell_of_it() {
    let town = fateloom::Pack::bundled("town").unwrap();
    let (mut world, mut events) =
        (fateloom::World::new(&town, Setup::default().people(96)).unwrap(), Vec::new());
    world.advance(7.0 * DAY, &mut events).unwrap();
    let checked = |wanted: &str| {
        events
            .iter()
            .any(|event| matches!(&event.what, fateloom::Happening::Checked { skill, .. } if skill == wanted))
    };
    assert!(checked("swim") && checked("climb"));
    assert_eq!(world.population(), 96);
}
