//! Deeds and stimuli, and the ids that tie their consequences to them.

use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, PlaceId, VerbId};
use fateloom_model::realm::Realm;

use super::Sim;
use super::agenda::Roles;

/// Runs `happen` as a new incident.
pub fn open(sim: &mut Sim, happen: impl FnOnce(&mut Sim)) {
    sim.realm.state.incidents += 1;
    let outer = sim.incident.replace(sim.realm.state.incidents);
    happen(sim);
    sim.incident = outer;
}

/// The doer is `roles.person`, the receiver its target and the object its topic.
pub fn deed(sim: &mut Sim, verb: VerbId, roles: Roles, witnesses: Option<Vec<PersonId>>) {
    let place = sim.realm.venue(&roles.cast());
    let witnesses =
        witnesses.unwrap_or_else(|| onlookers(&sim.realm, place, &[Some(roles.person), roles.target]));
    let object = roles.topic.as_ref().map(|object| sim.realm.subject_name(object));
    open(sim, |sim| {
        sim.emit(Happening::deed(roles.person, verb, roles.target, object, place, witnesses));
        sim.run(&sim.realm.defs.verbs[verb].then.clone(), roles);
    });
}

/// Those who would notice something at `place`, apart from the people `involved` in it.
pub fn onlookers(realm: &Realm, place: PlaceId, involved: &[Option<PersonId>]) -> Vec<PersonId> {
    realm
        .people_in(place)
        .filter(|other| !involved.contains(&Some(*other)) && is_about(realm, *other))
        .collect()
}

/// Whether someone is busy and awake. A player takes notice even when standing still.
fn is_about(realm: &Realm, who: PersonId) -> bool {
    let person = realm.person(who);
    person
        .activity
        .act()
        .map_or(person.profile.player, |act| !realm.defs.actions[act.intent.action].is_sleep())
}
