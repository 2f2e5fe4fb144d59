//! Games, bands, scores and skills: their figures, their JSON and what they refuse.

use fateloom_minigames::{BadValue, Band, Bot, Challenge, Game, Score, Trace, View};
use serde_json::{from_value, json, to_value};

use crate::{challenge, down};

#[test]
fn the_bands_have_their_figures() {
    assert_eq!(Band::ALL.map(Band::window_ms), [120, 140, 160, 180, 200, 220, 240]);
    assert_eq!(Band::ALL.map(Band::diameter), [50, 60, 70, 80, 90, 100, 110]);
    assert_eq!(Band::ALL.map(Band::free_misses), [0, 0, 0, 1, 1, 1, 2]);
    assert_eq!(Band::ALL.map(Band::bonus), [0, 33, 66, 100, 133, 166, 200]);
    assert_eq!((Band::ALL[0].name(), Band::ALL[6].name()), ("Untrained", "Master"));
    assert_eq!(Band::new(7), Err(BadValue::Band(7)));
    assert!(from_value::<Band>(json!(7)).is_err());
}

#[test]
fn a_score_is_clamped_unless_it_is_no_number() {
    let of = |fraction| Score::from_fraction(fraction).map(Score::thousandths);
    assert_eq!([-3.0, 0.8196, 7.0, f64::INFINITY].map(of), [Ok(0), Ok(820), Ok(1_000), Ok(1_000)]);
    assert_eq!(of(f64::NAN), Err(BadValue::Score));
    for score in (0..=1_000).map(Score::from_thousandths) {
        assert_eq!(from_value::<Score>(to_value(score).unwrap()).unwrap(), score);
    }
}

#[test]
fn a_skill_runs_from_0_to_1() {
    assert!([-0.01, 1.01, f64::NAN].iter().all(|&skill| Bot::new(skill).is_err()));
}

#[test]
fn a_game_has_one_name() {
    for &game in Game::ALL {
        assert_eq!((game.to_string().parse(), to_value(game).unwrap()), (Ok(game), json!(game.name())));
    }
    let error = "chess".parse::<Game>().unwrap_err().to_string();
    assert!(error.starts_with("there is no minigame `chess`; the games are rhythm, spot,"), "{error}");
}

#[test]
fn the_wire_forms_are_plain() {
    let read: Challenge = from_value(json!({"game": "spot", "seed": -4, "band": 2})).unwrap();
    assert_eq!(read, challenge(Game::Spot, -4, 2));
    assert_eq!(to_value(Score::from_thousandths(800)).unwrap(), json!(0.8));
    let trace = to_value(Trace::new(vec![down(5, 1, 2)])).unwrap();
    assert_eq!(trace, json!({"events": [{"t": 5, "kind": "down", "x": 1, "y": 2}]}));
    let schema = to_value(schemars::schema_for!(View)).unwrap();
    assert_eq!(schema["$defs"]["Score"]["type"], "number");
    assert_eq!(schema["$defs"]["MinigameScene"]["oneOf"].as_array().unwrap().len(), Game::ALL.len());
}
