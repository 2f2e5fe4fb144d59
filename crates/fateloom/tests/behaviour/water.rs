//! Swimming, and currents.

use fateloom::input::{ChangePlace, CloseDoor, DropItem, Hold, Link, Move, OpenDoor, Put, Swim, TakeItem};
use fateloom::pack::{CurrentSpec, PlaceSpec};
use fateloom::{Direction, DoorState};
use serde_json::json;

use crate::checks::{margins, parts};
use crate::exits::{endurance, outing};
use crate::play::Play;

/// house — ford → race → pool, with a current of 30 seconds in the ford and one of 15 in the race.
fn river(more: &str) -> Play {
    let water = r#"
        place.ford = { sector = "water_swim", current = { direction = "east", beats = 6, drifting = "You drift.", moved = "Off you go.", left = "{name} floats off.", entered = "{name} floats in." } }
        place.race = { sector = "water_sail", current = { direction = "east", beats = 3 } }
        place.pool.sector = "water_swim"
    "#;
    let east = |from, to| Link::new(from, to, 1).direction(Direction::East);
    outing(
        &format!("{water}{more}"),
        [Link::new("house", "ford", 1), east("ford", "race").difficulty(15), east("race", "pool")],
    )
}

fn seconds(play: &Play, kind: &str) -> Vec<f64> {
    play.events(kind).map(|event| (event["minute"].as_f64().unwrap() * 60.0).round()).collect()
}

#[test]
fn a_failed_swim_costs_no_endurance_but_a_mouthful_or_health() {
    let mut play =
        river("person.ann.health = 9999\nperson.ann.endurance = 9999\nperson.ann.skills.swim = 10");
    play.refuses(Move::new("ann", "ford"), "has to be swum");
    assert_eq!(
        parts(play.apply(Put::new("ann", "ford")), Swim::new("ann", "east")),
        "swim 10, difficulty -15, even odds -50"
    );
    for _ in 0..400 {
        let (before, gulps) = (play.apply(Put::new("ann", "ford")).ann(), play.count("swallowed_water"));
        let margin = *margins(play.apply(Swim::new("ann", "east"))).last().unwrap();
        let expected = match margin {
            1.. => ("walk to race", 0, 0, 20.0),
            -20..=0 => ("wait at ford", 1, 0, 0.0),
            _ => ("wait at ford", 0, -margin / 10, 0.0),
        };
        let (lost, spent) =
            ((before.health.left - play.ann().health.left) as i64, before.endurance.left - endurance(&play));
        assert_eq!(
            (play.doing("ann").as_str(), play.count("swallowed_water") - gulps, lost, spent),
            expected,
            "{margin}"
        );
    }
    assert!([1, 0, -20, -21].iter().all(|edge| margins(&play).contains(edge)));
}

#[test]
fn a_current_counts_afresh_in_each_place_and_moves_any_survivor() {
    let mut play = river("person.ann.health = 9999");
    play.apply(Put::new("ann", "ford")).to(5.0);
    assert_eq!(
        (seconds(&play, "drifted"), seconds(&play, "swept")),
        (vec![10.0, 20.0, 40.0], vec![30.0, 45.0])
    );
    assert_eq!((play.doing("ann"), endurance(&play)), ("wait at pool".into(), 100.0));
    let difficulties =
        Vec::from_iter(play.events("checked").map(|event| event["attempt"]["parts"][1][1].clone()));
    assert_eq!(difficulties, [-15, 0]);
    assert_eq!(play.all("drifted", "text"), json!(["You drift.", "You drift.", null]));
    let swept = play.events("swept").next().unwrap();
    assert_eq!(
        [&swept["moved"], &swept["left"], &swept["entered"]],
        ["Off you go.", "Ann floats off.", "Ann floats in."]
    );
}

#[test]
fn someone_who_drowns_is_not_moved() {
    let mut play = river("settings.checks.even = 1000");
    play.apply(Put::new("ann", "ford")).to(5.0);
    assert_eq!((play.all("died", "place"), play.count("swept")), (json!(["ford"]), 0));
}

#[test]
fn a_failed_swim_does_not_restart_the_count_but_leaving_ends_it() {
    let mut play = river("person.ann.health = 9999\nsettings.checks.even = 1000");
    play.apply(Put::new("ann", "ford")).to(0.25).apply(Swim::new("ann", "house")).to(0.6);
    assert_eq!(seconds(&play, "swept"), [30.0]);
    play.apply(Put::new("ann", "house")).to(0.7).apply(Put::new("ann", "race")).to(2.0);
    assert_eq!(seconds(&play, "swept"), [30.0, 57.0]);
}

#[test]
fn each_lot_of_items_has_its_own_count() {
    let mut play = river("person.ann.items.brass_key = 5\nperson.ann.at = 'ford'");
    let drop = |count: i32| DropItem::new("ann", "brass_key").count(count);
    play.apply(Hold::new("ann"))
        .apply(drop(2))
        .to(0.1)
        .apply(drop(3))
        .apply(TakeItem::new("ann", "brass_key"));
    play.refuses(drop(2), "Ann has only 1 brass key").refuses(drop(0), "above 0").to(5.0);
    assert_eq!(seconds(&play, "item_swept"), [30.0, 36.0, 45.0, 51.0]);
    assert_eq!(play.all("item_swept", "count"), json!([1.0, 3.0, 1.0, 3.0]));
    assert_eq!(play.events("item_swept").next().unwrap()["left"], "brass key floats off.");
    let stock = |place| play.place(place).unwrap().stock["brass_key"];
    assert_eq!(
        (["ford", "race", "pool"].map(stock), play.doing("ann")),
        ([0.0, 0.0, 4.0], "wait at ford".into())
    );
}

#[test]
fn a_current_does_nothing_without_an_open_exit() {
    let mut play = river("person.ann.health = 9999");
    let sluice = Link::new("ford", "race", 1).direction(Direction::East).door(DoorState::Open);
    play.apply(sluice).apply(Put::new("ann", "ford")).apply(CloseDoor::new("ann", "east")).to(10.0);
    assert_eq!((play.count("drifted"), play.count("checked")), (0, 0));
    assert_eq!(play.apply(OpenDoor::new("ann", "east")).to(12.0).doing("ann"), "wait at pool");

    let toward =
        |direction| ChangePlace::new("pool", PlaceSpec::default().current(CurrentSpec::new(direction)));
    assert_eq!(play.apply(toward(Direction::Up)).to(20.0).doing("ann"), "wait at pool");
    assert_eq!(play.apply(toward(Direction::West)).to(20.5).doing("ann"), "wait at race");
}

#[test]
fn a_current_runs_from_the_start_and_from_being_switched_on() {
    let still = "settings.modules.checks = false\nperson.ann.health = 9999\nperson.ann.at = 'log'
        place.log = { stock.brass_key = 1, current.direction = 'down' }";
    let mut play = river(still);
    play.apply(Link::new("log", "house", 1).direction(Direction::Down))
        .to(1.0)
        .tune("modules.checks", true)
        .to(2.0);
    assert_eq!([seconds(&play, "swept"), seconds(&play, "item_swept")], [[85.0], [85.0]]);

    let mut play = river(&still.replace("false", "true"));
    play.apply(Link::new("log", "house", 1).direction(Direction::Down)).to(1.0);
    assert_eq!([seconds(&play, "swept"), seconds(&play, "item_swept")], [[25.0], [25.0]]);
}

#[test]
fn items_that_pile_up_behind_a_shut_sluice_leave_as_one_lot() {
    let mut play = river("person.ann.items.brass_key = 40\nperson.ann.at = 'ford'");
    let sluice = Link::new("ford", "race", 1).direction(Direction::East).door(DoorState::Closed);
    play.apply(Hold::new("ann")).apply(sluice);
    for minute in 1..=40 {
        play.apply(DropItem::new("ann", "brass_key")).to(f64::from(minute) * 1.01);
    }
    play.apply(OpenDoor::new("ann", "east")).to(50.0);
    assert_eq!(play.all("item_swept", "count"), json!([40.0, 40.0]));
}

#[test]
fn past_sixteen_lots_items_join_the_newest() {
    let mut play = river("person.ann.items.brass_key = 20\nperson.ann.at = 'race'");
    play.apply(Hold::new("ann"));
    for step in 1..=20 {
        play.apply(DropItem::new("ann", "brass_key")).to(f64::from(step) / 100.0);
    }
    assert_eq!(play.to(1.0).all("item_swept", "count"), json!([&[1.0; 15][..], &[5.0]].concat()));
}
