//! Tiring of a kind of amusement.

use fateloom_model::id::{PastimeId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Act, Person, Tolerance};

use crate::core::Sim;

pub fn ended(sim: &mut Sim, who: PersonId, act: &Act, done: f64) {
    let realm = &sim.realm;
    if let Some(pastime) = realm.defs.actions[act.intent.action].pastime
        && done > realm.settings.core.pall_done
    {
        let gain = realm.defs.pastimes[pastime].gain.unwrap_or(realm.settings.core.pall_gain);
        let level = (realm.tolerance(realm.person(who), pastime) + gain).min(1.0);
        let at = realm.now();
        sim.person_mut(who).tolerances.set(pastime, Tolerance { level, at });
    }
}

#[inline]
pub fn palling(realm: &Realm, person: &Person, pastime: PastimeId) -> f64 {
    let (core, tolerance) = (&realm.settings.core, realm.tolerance(person, pastime));
    let penalty = realm.defs.pastimes[pastime].penalty.unwrap_or(core.pall_penalty);
    if tolerance > core.pall_from { 1.0 - penalty * tolerance } else { 1.0 }
}

/// Stores each tolerance as it is now. Call it before changing how they wear off.
pub fn settle(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    let settled = |(id, _)| (id, Tolerance { level: realm.tolerance(person, id), at: realm.now() });
    sim.person_mut(who).tolerances = person.tolerances.iter().map(settled).collect();
}
