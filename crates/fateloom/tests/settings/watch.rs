//! Runs a scenario and writes down what a game could see of it.

use fateloom::input::{Say, Tune};
use fateloom::{Budget, Event, EventKind, Happening, Hash, Input, LogFilter, Occasion, Pack, Setup, World};
use fateloom_cbor::to_vec;
use serde_json::{Value, json};

use crate::scenarios::{HAMLET, Scenario};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Declared,
    /// By an input, once people are under way.
    Tuned,
    /// Likewise, but for each person and not for the world.
    Personal,
}

pub struct Seen {
    /// Events and views, without anything that tuning changes merely by having happened.
    pub play: Vec<Vec<u8>>,
    /// How far frames got, what history there is, and what people would say.
    pub pace: Vec<Value>,
    /// Only for checking that pace leaves it alone: every other tune changes it.
    pub hash: Hash,
}

/// With no `value`, the setting is left alone, or tuned to what it is already.
pub fn run(scenario: &Scenario, change: Change, key: &str, value: Option<Value>) -> Seen {
    let pack =
        Pack::from_toml(&format!("{HAMLET}{}", scenario.pack)).unwrap_or_else(|error| panic!("{error}"));
    let declared = value.clone().filter(|_| change == Change::Declared);
    let setup = declared.into_iter().fold(Setup::default(), |setup, value| setup.set(key, value));
    let (mut world, mut events) = (World::new(&pack, setup).unwrap(), Vec::new());
    world.advance(1.0, &mut events).unwrap();
    if change == Change::Personal {
        for person in world.people() {
            world.apply(Tune::new([(key, value.clone().unwrap_or(json!(1)))]).person(person.id)).unwrap();
        }
    } else if change == Change::Tuned {
        let usual = || world.settings().into_iter().find(|setting| setting.key == key).unwrap().value;
        world.apply(Tune::new([(key, value.unwrap_or_else(usual))])).unwrap();
    }

    let mut play = Vec::new();
    let script: Vec<(f64, Value)> = serde_json::from_value((scenario.script)()).unwrap();
    for (minute, input) in script {
        world.advance_to(minute, &mut events).unwrap();
        // What a changed setting makes impossible shows in the events that then fail to come.
        world.apply(Input::from_json(input).unwrap()).ok();
        play.push(views(&world));
    }
    world.advance_to(scenario.minutes, &mut events).unwrap();
    play.extend([views(&world), to_vec(&untuned(events)), to_vec(&(scenario.ask)(&world))]);
    Seen { play, hash: world.hash(), pace: frames(&mut world) }
}

fn views(world: &World) -> Vec<u8> {
    let people = Vec::from_iter(world.people().iter().map(|person| world.describe(&person.id).unwrap()));
    let strangers = Vec::from_iter(world.regions().iter().map(|region| world.strangers(region).unwrap()));
    let [log, story] =
        [World::log, World::story].map(|read| untuned(read(world, &LogFilter::default()).unwrap()));
    to_vec(&(people, world.places(), strangers, log, story))
}

/// Some tunes also have everyone think again, which counts only if it leads to something.
fn untuned(mut events: Vec<Event>) -> Vec<Event> {
    events.retain(|event| {
        event.what.kind() != EventKind::Tuned
            && !matches!(event.what, Happening::Decided { occasion: Occasion::Change, action: None, .. })
    });
    events
}

/// The history so far, then a frame on a clock that gains a millisecond at each look, and a starved one.
fn frames(world: &mut World) -> Vec<Value> {
    let (history, mut now) = (world.history(), 0.0);
    let mut clock = || {
        now += 1.0;
        now
    };
    let timed = world.tick(600.0, 1.0, Budget::Clock(&mut clock), &mut ()).unwrap();
    let starved = world.tick(600.0, 1.0, Budget::Steps(1), &mut ()).unwrap();
    vec![
        json!(history),
        json!(timed),
        json!(starved),
        json!(world.bark("ann", "bob").ok()),
        json!(world.prompt(&Say::new("ann")).ok()),
    ]
}
