//! Keeping count for whatever is in a current. What the current then does is up to `rules::checks`.

use fateloom_model::id::{ItemId, PersonId, PlaceId};
use fateloom_model::map::Current;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Due, Flotsam};
use fateloom_model::time::Span;

use super::Sim;

/// Past this many lots in a place, items join the newest lot of their kind, so that a whirlpool costs little.
const MOST_LOTS: usize = 16;

/// The current that runs in a place, if any does.
pub fn current(realm: &Realm, place: PlaceId) -> Option<&Current> {
    realm.place(place).current.as_deref().filter(|_| realm.settings.modules.checks)
}

/// Starts the count afresh for someone who is now at `place`.
#[cold]
pub fn enter(sim: &mut Sim, who: PersonId, place: PlaceId) {
    let person = sim.person_mut(who);
    person.stay = person.stay.wrapping_add(1);
    queue_beat(sim, who, place, 0);
}

/// Queues the next beat on which something happens to someone who has been at `place` for `beats`.
pub fn queue_beat(sim: &mut Sim, who: PersonId, place: PlaceId, beats: u16) {
    if let Some(current) = current(&sim.realm, place) {
        let next = (beats + sim.realm.settings.checks.drift_every).min(current.beats).max(beats + 1);
        sim.schedule(
            sim.now() + length(&sim.realm, next - beats),
            Due::Beat(who, sim.person(who).stay, next),
        );
    }
}

/// Starts a count for items that have come into a place, or with a negative `change` ends the oldest.
pub fn restock(sim: &mut Sim, place: PlaceId, item: ItemId, change: f64) {
    let Some(current) = current(&sim.realm, place) else { return };
    let leaves = sim.now() + length(&sim.realm, current.beats);
    let adrift = &mut sim.realm.state.places.entry(place).adrift;
    if change > 0.0 {
        let is_full = adrift.len() >= MOST_LOTS;
        if let Some(newest) = adrift.iter_mut().rfind(|flotsam| is_full && flotsam.item == item) {
            newest.count += change;
            return;
        }
        adrift.push(Flotsam { item, count: change, leaves });
        return sim.schedule(leaves, Due::Wash(place));
    }
    let mut taken = -change;
    for flotsam in adrift.iter_mut().filter(|flotsam| flotsam.item == item) {
        let share = taken.min(flotsam.count);
        (flotsam.count, taken) = (flotsam.count - share, taken - share);
    }
    adrift.retain(|flotsam| flotsam.count > 0.0);
}

/// Gathers the items at a place into one lot of each kind, and starts their counts.
pub fn recount(sim: &mut Sim, place: PlaceId) {
    sim.realm.state.places.entry(place).adrift.clear();
    for (item, count) in sim.realm.all_stock(place).iter() {
        restock(sim, place, item, *count);
    }
}

/// Starts every count at a place afresh, for when its current has just begun to run.
pub fn restart(sim: &mut Sim, place: PlaceId) {
    if current(&sim.realm, place).is_none() {
        return;
    }
    recount(sim, place);
    let there = sim.realm.people_around(place).iter().filter(|who| sim.person(**who).place == place);
    for who in there.copied().collect::<Vec<_>>() {
        enter(sim, who, place);
    }
}

pub fn restart_everywhere(sim: &mut Sim) {
    sim.realm.layout.clone().places.iter().for_each(|(place, _)| restart(sim, place));
}

fn length(realm: &Realm, beats: u16) -> Span {
    Span::from_minutes(f64::from(beats) * realm.settings.checks.beat / 60.0)
}
