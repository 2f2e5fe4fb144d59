//! The words that completion offers after each verb.

use fateloom::view::ExitView;
use fateloom::{Direction, Name};

use crate::commands::play::matching::short;
use crate::commands::play::player::{Player, SKILLS};

pub fn nothing(_: &Player, _: &[&str]) -> Vec<String> {
    Vec::new()
}

pub fn all(_: &Player, _: &[&str]) -> Vec<String> {
    vec!["all".to_owned()]
}

/// Every one, so that none stands out.
pub fn directions(_: &Player, _: &[&str]) -> Vec<String> {
    Direction::all().map(|direction| direction.to_string()).collect()
}

pub fn exits(player: &Player, _: &[&str]) -> Vec<String> {
    words_for(player.exits())
}

pub fn doors(player: &Player, _: &[&str]) -> Vec<String> {
    words_for(player.exits().into_iter().filter(|exit| exit.link.door.is_some()))
}

pub fn swims(player: &Player, between: &[&str]) -> Vec<String> {
    [exits(player, between), vec!["on".to_owned(), "off".to_owned()]].concat()
}

pub fn destinations(player: &Player, between: &[&str]) -> Vec<String> {
    [exits(player, between), ids(player.known_places().into_iter().map(|place| place.id))].concat()
}

pub fn sights(player: &Player, between: &[&str]) -> Vec<String> {
    [exits(player, between), company(player, between)].concat()
}

pub fn company(player: &Player, _: &[&str]) -> Vec<String> {
    ids(player.company().into_iter().map(|person| person.id))
}

pub fn loot(player: &Player, between: &[&str]) -> Vec<String> {
    [lying_here(player, between), company(player, between)].concat()
}

pub fn everyone(player: &Player, _: &[&str]) -> Vec<String> {
    ids(player.world.people().into_iter().map(|person| person.id))
}

pub fn lying_here(player: &Player, between: &[&str]) -> Vec<String> {
    [ids(player.lying_here().into_iter().map(|(item, _)| item)), all(player, between)].concat()
}

pub fn carried(player: &Player, between: &[&str]) -> Vec<String> {
    [ids(player.carried().into_iter().map(|(item, _)| item)), all(player, between)].concat()
}

pub fn actions(player: &Player, between: &[&str]) -> Vec<String> {
    match between {
        [] => ids(player.world.actions().into_iter().map(|action| action.id)),
        _ => company(player, between),
    }
}

pub fn attempts(player: &Player, between: &[&str]) -> Vec<String> {
    match between.first().map(|skill| skill.to_lowercase()).as_deref() {
        None => {
            let trained = player.describe().into_iter().flat_map(|me| me.skills).map(|skill| skill.id);
            ids(trained.chain(SKILLS.map(Name::from)))
        }
        Some("swim" | "climb") => exits(player, between),
        Some("pick") => doors(player, between),
        Some("flee") => company(player, between),
        Some(_) => Vec::new(),
    }
}

fn words_for(exits: impl IntoIterator<Item = ExitView>) -> Vec<String> {
    ids(exits.into_iter().flat_map(|exit| exit.link.keywords.into_iter().chain([exit.exit])))
}

fn ids(ids: impl Iterator<Item = Name>) -> Vec<String> {
    ids.map(|id| short(&id).to_owned()).collect()
}
