//! What a current does when a count runs out.

use fateloom_model::check::Trial;
use fateloom_model::choice::Occasion;
use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, PlaceId, SkillId};
use fateloom_model::map::{Current, Exit};
use fateloom_model::name::{Name, fill};
use fateloom_model::realm::Realm;
use fateloom_model::state::Flotsam;

use super::crossings;
use crate::core::{Sim, activity, belongings, drift};

/// Someone has been `beats` in a current, unless that was on an earlier `stay`.
pub fn beat(sim: &mut Sim, who: PersonId, stay: u32, beats: u16) {
    let person = sim.person(who);
    let Some(place) = person.here().filter(|_| person.stay == stay) else { return };
    let Some(current) = drift::current(&sim.realm, place).cloned() else { return };
    let name = person.profile.name.clone();
    match outflow(&sim.realm, place, &current).filter(|_| !person.held) {
        // The way may yet open.
        None => drift::queue_beat(sim, who, place, 0),
        Some(_) if beats < current.beats => {
            sim.emit(Happening::drifted(who, place, told(&current.drifting, &name)));
            drift::queue_beat(sim, who, place, beats);
        }
        Some(exit) => sweep(sim, who, exit, &current, &name),
    }
}

/// Carries off the items whose count has run out.
pub fn wash(sim: &mut Sim, place: PlaceId) {
    let Some(current) = drift::current(&sim.realm, place).cloned() else { return };
    let (now, exit) = (sim.now(), outflow(&sim.realm, place, &current));
    let adrift = &mut sim.realm.state.places.entry(place).adrift;
    let due: Vec<_> = adrift.extract_if(.., |flotsam| flotsam.leaves <= now).collect();
    for Flotsam { item, count, .. } in due {
        let Some(Exit { to, .. }) = exit else { return drift::recount(sim, place) };
        // Not `set_stock`, which would take them off the counts of those that came later too.
        let left = sim.realm.stock(place, item) - count;
        sim.realm.state.places.entry(place).stock.set(item, left.max(0.0));
        belongings::set_stock(sim, to, item, sim.realm.stock(to, item) + count);
        let [left, entered] =
            [&current.left, &current.entered].map(|text| told(text, &sim.realm.item_label(item)));
        sim.emit(Happening::item_swept(item, count, place, to, left, entered));
    }
}

fn sweep(sim: &mut Sim, who: PersonId, exit: Exit, current: &Current, name: &str) {
    crossings::swim(sim, who, &Trial::new(SkillId::SWIM, sim.realm.link(exit).difficulty));
    if sim.person(who).is_active() {
        let [moved, left, entered] =
            [&current.moved, &current.left, &current.entered].map(|text| told(text, name));
        activity::stop(sim, who);
        sim.emit(Happening::swept(who, sim.person(who).place, exit.to, moved, left, entered));
        activity::land(sim, who, exit.to);
        // Even if the exit led back to the same place.
        drift::enter(sim, who, exit.to);
        sim.prompt(who, Occasion::Change);
    }
}

fn outflow(realm: &Realm, place: PlaceId, current: &Current) -> Option<Exit> {
    realm.exit_toward(place, current.direction).filter(|exit| !realm.is_shut(*exit))
}

fn told(message: &Option<Name>, name: &str) -> Option<Name> {
    message.as_ref().map(|message| fill(message, &[("name", name)]).into())
}
