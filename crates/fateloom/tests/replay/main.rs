//! The promise of replay: one pack, seed and sequence of inputs give the same bytes, however the run is
//! paced, watched, saved or rewound on the way.

mod activities;
mod combat;
mod economy;
mod exchanges;
mod focus;
mod frames;
mod harm;
mod lives;
mod properties;
mod saves;
mod social;
mod talk;
mod timeline;

use std::sync::LazyLock;

use fateloom::{Event, EventKind, Pack, Setup, World};

/// Small, but with something of every kind for inputs to get hold of.
const HAMLET: &str = concat!(
    include_str!("hamlet.toml"),
    include_str!("talk.toml"),
    include_str!("exchanges.toml"),
    include_str!("harm.toml"),
    include_str!("combat.toml"),
    include_str!("economy.toml"),
    include_str!("activities.toml"),
    include_str!("lives.toml")
);

fn hamlet() -> World {
    static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::from_toml(HAMLET).unwrap());
    World::new(&PACK, Setup::default()).unwrap()
}

fn hamlet_at(minute: f64) -> World {
    let mut world = hamlet();
    world.advance_to(minute, &mut ()).unwrap();
    world
}

fn money(world: &World, person: &str) -> f64 {
    world.describe(person).unwrap().variables.get("money").copied().unwrap_or(0.0)
}

fn kinds(events: &[Event]) -> Vec<EventKind> {
    events.iter().map(|event| event.what.kind()).collect()
}
