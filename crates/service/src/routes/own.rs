//! What a player knows of their own character, and their coming and going.

use fateloom::Name;
use fateloom::activities::Charting;
use fateloom::view::{NeedView, PoolView, Presence, SkillView};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::shapes::Nothing;
use crate::store::cells;
use crate::tidings::{self, EventPage};
use crate::turn::Turn;
use crate::wire::{Code, Outcome};
use crate::{passing, records};

#[derive(Deserialize, JsonSchema)]
pub struct EventsAfter {
    /// The cursor of the last event that the client has. Default: all that are kept.
    after: Option<u64>,
}

/// A character, as they know themselves.
#[derive(Serialize, JsonSchema)]
pub struct Character {
    /// Their id.
    id: Name,
    /// What they are called.
    name: Name,
    /// They are `away` while offline or on an expedition, and `gone` once dead.
    status: Presence,
    /// Where they are or set out from.
    place: Option<Name>,
    /// As it would stand after "is".
    doing: String,
    /// Their health.
    health: PoolView,
    /// Their endurance.
    endurance: PoolView,
    /// Every need.
    needs: Vec<NeedView>,
    /// The skills that they have any of.
    skills: Vec<SkillView>,
    /// The lingering effects that they can feel, in words.
    lingering: Vec<Name>,
    /// The places that they have scouted, surveyed or charted.
    charts: Vec<(Name, Charting)>,
    /// Whether they play no minigames.
    passive_mode: bool,
    /// The activity that they are at.
    activity: Option<u64>,
    /// The cursor of their latest event.
    cursor: u64,
    /// The game minute.
    minute: f64,
    /// The same in words.
    date: String,
}

/// What a character carries.
#[derive(Serialize, JsonSchema)]
pub struct Inventory {
    /// Their own money.
    money: f64,
    /// In order of id.
    items: Vec<ItemCount>,
}

/// Some of one item.
#[derive(Serialize, JsonSchema)]
pub struct ItemCount {
    /// Its id.
    pub item: Name,
    /// What it is called.
    pub label: String,
    /// How many.
    pub count: f64,
}

pub fn character(turn: &mut Turn, _: Nothing) -> Outcome<Character> {
    character_of(turn, &turn.me()?)
}

pub fn inventory(turn: &mut Turn, _: Nothing) -> Outcome<Inventory> {
    inventory_of(turn, &turn.me()?)
}

pub fn events(turn: &mut Turn, EventsAfter { after }: EventsAfter) -> Outcome<EventPage> {
    Ok(tidings::page(turn, turn.me()?, after)?)
}

pub fn go_offline(turn: &mut Turn, _: Nothing) -> Outcome<Nothing> {
    let me = turn.me()?;
    if turn.world().combatant(&me).is_ok_and(|me| me.post.is_some() || me.dies_at.is_some()) {
        return Err(Code::NotPossible.because("there is no going offline in a fight, or while dying"));
    }
    if turn.served.is_online(&me) {
        passing::send_offline(turn, &me)?;
    }
    Ok(Nothing {})
}

pub fn sign_out(turn: &mut Turn, _: Nothing) -> Outcome<Nothing> {
    turn.write("DELETE FROM tokens WHERE id = ?", cells![turn.token])?;
    turn.served.news.extend(turn.caller.clone());
    Ok(Nothing {})
}

pub fn character_of(turn: &mut Turn, who: &Name) -> Outcome<Character> {
    let activity = records::under_way(turn, who)?;
    let world = turn.world();
    let (person, venturer) = (world.describe(who)?, world.venturer(who)?);
    Ok(Character {
        id: person.glance.id,
        name: person.glance.name,
        status: person.glance.status,
        place: person.glance.place,
        doing: person.glance.doing,
        health: person.health,
        endurance: person.endurance,
        needs: person.needs,
        skills: person.skills,
        lingering: person.lingering.into_iter().map(|effect| effect.label).collect(),
        charts: venturer.charts,
        passive_mode: venturer.passive,
        activity,
        cursor: turn.served.cursor(who),
        minute: world.minute(),
        date: world.date(world.minute()),
    })
}

pub fn inventory_of(turn: &Turn, who: &Name) -> Outcome<Inventory> {
    let person = turn.world().describe(who)?;
    Ok(Inventory {
        money: person.variables.get("money").copied().unwrap_or_default(),
        items: counted(turn, person.items),
    })
}

pub fn counted(turn: &Turn, items: impl IntoIterator<Item = (Name, f64)>) -> Vec<ItemCount> {
    let held = items.into_iter().filter(|(_, count)| *count > 0.0);
    held.map(|(item, count)| ItemCount { label: turn.world().item_label(&item), item, count }).collect()
}
