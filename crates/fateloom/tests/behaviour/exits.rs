//! Going through exits: their cost, doors and keys, climbing, searching and fleeing.

use fateloom::input::{
    Adjust, Climb, CloseDoor, Flee, Give, Go, Linger, Link, Lock, Move, OpenDoor, Pick, Put, Search, Swim,
    TakeItem, Unlink, Unlock,
};
use fateloom::{Direction, DoorState, Pack};
use serde_json::json;

use crate::checks::{margins, parts};
use crate::play::Play;

/// Ann is a player who recovers nothing, and `links` lead from her house.
#[track_caller]
pub fn outing(more: &str, links: impl IntoIterator<Item = Link>) -> Play {
    let mut play = Play::steered(&format!(
        "settings.checks.health_recovery = 0\nsettings.checks.endurance_recovery = 0\nitems = 'brass_key'\n{more}"
    ));
    links.into_iter().for_each(|link| _ = play.apply(link));
    play
}

pub fn endurance(play: &Play) -> f64 {
    play.ann().endurance.left
}

fn exits(play: &Play, person: &str) -> Vec<String> {
    play.exits(person).unwrap().iter().map(|exit| exit.exit.to_string()).collect()
}

fn door(play: &Play, place: &str, to: &str) -> Option<DoorState> {
    play.place(place).unwrap().links.iter().find(|link| link.to == to).unwrap().door
}

fn hatch() -> Link {
    Link::new("house", "cellar", 1).direction(Direction::Down).keywords("Trapdoor").difficulty(30)
}

#[test]
fn a_move_costs_the_mean_of_both_sectors_rounded_down() {
    let mut play = outing(
        "place.inn.sector = 'forest'\nplace.peak.sector = 'mountain'",
        [Link::new("inn", "peak", 5).direction(Direction::North)],
    );
    // (1 + 3) / 2, and (3 + 6) / 2
    assert_eq!(endurance(play.apply(Move::new("ann", "inn"))), 98.0);
    play.refuses(Move::new("ann", "north"), "still on the way to the inn");
    assert_eq!(endurance(play.to(10.0).apply(Move::new("ann", "N"))), 94.0);
    assert_eq!(play.to(15.0).doing("ann"), "wait at peak");

    play.apply(Adjust::new("ann").endurance(-91))
        .refuses(Move::new("ann", "south"), "takes 4 endurance, and Ann has 3");
    assert_eq!(endurance(play.apply(Adjust::new("ann").endurance(1)).apply(Move::new("ann", "south"))), 0.0);
}

#[test]
fn a_room_has_the_exits_of_the_place_around_it() {
    let mut play = outing("place.attic.parent = 'house'\nperson.ann.at = 'attic'", []);
    assert_eq!(exits(&play, "ann"), ["inn"]);
    play.refuses(Move::new("ann", "up"), "no exit `up` at attic");
    assert_eq!(play.apply(Move::new("ann", "inn")).to(10.0).doing("ann"), "wait at inn");
}

#[test]
fn a_closed_place_can_be_passed_through_but_nothing_taken_from_it_or_from_an_owner() {
    let mut play = outing(
        "place.inn.hours = [1, 2]\nplace.inn.stock.brass_key = 1\nperson.bob = {}
        place.mill.owner = 'bob'\nplace.mill.stock.brass_key = 1",
        [],
    );
    let take = TakeItem::new("ann", "brass_key");
    play.apply(Move::new("ann", "inn")).to(10.0).refuses(take.clone(), "the inn is closed");
    play.to(60.0)
        .apply(take.clone())
        .apply(Move::new("ann", "mill"))
        .to(80.0)
        .refuses(take, "belongs to bob");
}

#[test]
fn a_maze_may_have_many_exits_to_one_place_and_to_itself() {
    let toward = |to, direction| Link::new("house", to, 1).direction(direction).one_way(true);
    let mut play = outing(
        "",
        [toward("inn", Direction::North), toward("inn", Direction::East), toward("house", Direction::Up)],
    );
    assert_eq!(exits(&play, "ann"), ["north", "east", "up"]);
    assert_eq!(play.apply(Move::new("ann", "up")).to(1.0).doing("ann"), "wait at house");
    assert_eq!(play.apply(toward("mill", Direction::East)).exits("ann").unwrap()[1].link.to, "mill");
    assert_eq!(
        exits(play.apply(toward("inn", Direction::West)).apply(Unlink::new("house", "inn")), "ann"),
        ["east", "up"]
    );
}

#[test]
fn a_door_is_unlocked_with_its_key_then_opened_and_shows_on_both_sides() {
    let mut play =
        outing("place.cellar.stock.brass_key = 1", [hatch().door(DoorState::Locked).key("brass_key")]);
    play.refuses(Move::new("ann", "down"), "the way down is locked")
        .refuses(OpenDoor::new("ann", "down"), "locked, not closed")
        .refuses(Unlock::new("ann", "down"), "takes the brass key")
        .refuses(OpenDoor::new("ann", "inn"), "the way to the inn has no door")
        .refuses(TakeItem::new("ann", "brass_key"), "the house has no brass key")
        .refuses(Go::new("ann", "cellar"), "cannot go");
    play.apply(Give::new("ann", "brass_key", 1)).apply(Unlock::new("ann", "trapdoor"));
    assert_eq!(
        door(play.refuses(Move::new("ann", "down"), "is closed"), "cellar", "house"),
        Some(DoorState::Closed)
    );

    play.apply(OpenDoor::new("ann", "d")).apply(Move::new("ann", "cellar")).to(1.0);
    play.refuses(Lock::new("ann", "up"), "open, not closed")
        .apply(CloseDoor::new("ann", "up"))
        .apply(Lock::new("ann", "up"));
    assert_eq!(door(&play, "house", "cellar"), Some(DoorState::Locked));
    assert_eq!(play.all("door_changed", "door"), json!(["closed", "open", "closed", "locked"]));
    assert_eq!(play.apply(TakeItem::new("ann", "brass_key")).ann().items["brass_key"], 2.0);
    assert_eq!(play.apply(Go::new("ann", "inn")).to(12.0).doing("ann"), "wait at inn");
}

#[test]
fn picking_a_lock_is_a_check_against_the_exits_difficulty() {
    let mut play =
        outing("place.cellar = {}\nperson.ann.endurance = 1000", [hatch().door(DoorState::Locked)]);
    assert_eq!(parts(&play, Pick::new("ann", "down")), "pick 0, difficulty -30, even odds -50");
    while margins(&play).last().is_none_or(|margin| *margin <= 0) {
        assert_eq!(door(&play, "house", "cellar"), Some(DoorState::Locked));
        play.apply(Pick::new("ann", "down"));
    }
    assert_eq!(door(&play, "house", "cellar"), Some(DoorState::Closed));
    assert_eq!(endurance(&play), 1000.0 - 5.0 * margins(&play).len() as f64);
    play.refuses(Lock::new("ann", "down"), "has no key");
    play.apply(hatch().door(DoorState::Locked).pickproof(true))
        .refuses(Pick::new("ann", "down"), "cannot be picked");
}

#[test]
fn a_search_costs_the_same_whatever_comes_of_it_and_tells_only_the_searcher() {
    let mut play = outing(
        "place.cellar = {}\nperson.ann.endurance = 2000\nperson.bob = { home = 'house', player = true }",
        [hatch().hidden(true).door(DoorState::Closed)],
    );
    play.refuses(OpenDoor::new("ann", "down"), "no exit `down`")
        .refuses(Move::new("ann", "cellar"), "no exit");
    play.apply(Search::new("ann", "north")).apply(Search::new("ann", "cellar"));
    assert_eq!((endurance(&play), play.count("checked")), (1960.0, 0));

    // (2 × 0 + 40) / 3
    assert_eq!(parts(&play, Search::new("ann", "down")), "search 13, difficulty -30, even odds -50");
    while margins(&play).last().is_none_or(|margin| *margin <= 0) {
        assert_eq!(exits(&play, "ann"), ["inn"]);
        play.apply(Search::new("ann", "trapdoor"));
    }
    assert_eq!(endurance(&play), 2000.0 - 20.0 * play.count("searched") as f64);
    assert_eq!(play.events("searched").last().unwrap()["found"], "cellar");
    assert_eq!(
        (exits(&play, "ann"), exits(&play, "bob")),
        (vec!["down".into(), "inn".into()], vec!["inn".into()])
    );
    play.refuses(Move::new("ann", "down"), "is closed");
    assert_eq!(exits(play.apply(Put::new("bob", "cellar")), "bob"), ["up"]);
    play.apply(Adjust::new("bob").endurance(-81)).refuses(Search::new("bob", "up"), "takes 20 endurance");
}

#[test]
fn a_climb_failed_by_more_than_twenty_is_a_fall() {
    let links = [
        Link::new("house", "roof", 1).direction(Direction::Up).climb(true).difficulty(20),
        Link::new("house", "ditch", 1).one_way(true).fall(true),
    ];
    let mut play = outing(
        "place.roof = {}\nplace.ditch = {}\nperson.ann.health = 9999\nperson.ann.endurance = 9999",
        links,
    );
    play.refuses(Move::new("ann", "up"), "has to be climbed")
        .refuses(Swim::new("ann", "up"), "has to be climbed");
    play.refuses(Climb::new("ann", "inn"), "can simply be walked")
        .refuses(Go::new("ann", "roof"), "cannot go");
    for _ in 0..800 {
        let before = play.apply(Put::new("ann", "house")).ann();
        let margin = *margins(play.apply(Climb::new("ann", "up"))).last().unwrap();
        let expected = match margin {
            1.. => ("walk to roof", 0, 1.0),
            -20..=0 => ("wait at house", 0, 0.0),
            _ => ("wait at ditch", -margin / 10, 0.0),
        };
        let lost = (before.health.left - play.ann().health.left) as i64;
        assert_eq!(
            (play.doing("ann").as_str(), lost, before.endurance.left - endurance(&play)),
            expected,
            "{margin}"
        );
    }
    assert!([1, 0, -20, -21].iter().all(|edge| margins(&play).contains(edge)));
}

fn cornered(more: &str) -> Play {
    let water = "place.lake.sector = 'water_sail'\nplace.pond.sector = 'water_swim'";
    let more = format!("{water}\nplace.cellar = {{}}\nplace.roof = {{}}\nplace.closet = {{}}\n{more}");
    let to = |place| Link::new("house", place, 1);
    outing(
        &more,
        [
            to("lake"),
            to("cellar").hidden(true),
            to("roof").climb(true),
            to("closet").door(DoorState::Closed),
            to("pond"),
        ],
    )
}

#[test]
fn fleeing_takes_any_exit_that_is_known_open_and_quick() {
    let mut play = cornered("person.ann.endurance = 2000");
    (0..100).for_each(|_| _ = play.apply(Put::new("ann", "house")).apply(Flee::new("ann")));
    let to = |place: &str| play.events("fled").filter(|event| event["to"] == place).count();
    assert!(to("inn") > 30 && to("pond") > 30 && to("inn") + to("pond") == 100);
    assert_eq!((play.count("checked"), endurance(&play)), (0, 0.0));
    play.apply(Put::new("ann", "closet")).refuses(Flee::new("ann"), "takes 20 endurance");

    play.apply(Adjust::new("ann").endurance(20)).apply(Flee::new("ann"));
    assert_eq!((&play.events("fled").last().unwrap()["to"], endurance(&play)), (&json!(null), 0.0));
}

#[test]
fn fleeing_an_opponent_is_five_easier_a_level_and_a_bad_failure_leaves_an_opening() {
    let mut play = outing(
        "person.ann.level = 5\nperson.ann.endurance = 99999\nperson.ann.skills.flee = 10
        person.rabbit = { home = 'house', level = 1 }\nperson.far.home = 'mill'",
        [],
    );
    let flee = Flee::new("ann").opponent("rabbit");
    assert_eq!(parts(&play, flee.clone()), "flee 10, difficulty -30, even odds -50");
    assert_eq!(parts(&play, Flee::new("rabbit").opponent("ann")), "level 1, difficulty -70, even odds -50");
    play.refuses(Flee::new("ann").opponent("far"), "far is not here");
    (0..400).for_each(|_| _ = play.apply(Put::new("ann", "house")).apply(flee.clone()));
    for (event, margin) in play.events("fled").zip(margins(&play)) {
        assert_eq!((event["to"] == "inn", event["exposed"] == true), (margin > 0, margin <= -35), "{margin}");
    }
    assert!([1, 0, -34, -35].iter().all(|edge| margins(&play).contains(edge)));
}

#[test]
fn a_pack_is_told_of_links_that_make_no_sense() {
    let mistake = |links: &str| {
        let pack = format!("items = 'key'\nplace = {{ a = {{}}, b = {{}}, c = {{}} }}\nlink = [{links}]");
        Pack::from_toml(&pack).unwrap_err().to_string()
    };
    assert!(mistake("{ from = 'a', to = 'b', minutes = 1, key = 'key' }").contains("`door` is missing"));
    assert!(
        mistake("{ from = 'a', to = 'b', minutes = 1, direction = 'nort' }")
            .contains("did you mean `north`?")
    );
    let twice = "{ from = 'a', to = 'b', minutes = 1, direction = 'up' }, { from = 'c', to = 'a', minutes = 1, direction = 'down' }";
    assert!(mistake(twice).contains("up from `a` already leads to `b`"));
}

#[test]
fn a_refused_walk_says_why_there_is_no_way() {
    let island = "place.isle = {}\nlingering.stuck = { minutes = 60, pace = 0 }";
    Play::steered(island).refuses(Go::new("ann", "isle"), "no known way is open");
    let mut play = Play::new(island);
    play.refuses(Go::new("ann", "isle"), "they know of no open way");
    play.apply(Linger::new("ann", "stuck")).refuses(Go::new("ann", "inn"), "keeps them from walking");
}
