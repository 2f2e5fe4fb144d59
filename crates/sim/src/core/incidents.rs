//! Deeds and stimuli, and the ids that tie their consequences to them.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, PlaceId, VerbId};
use fateloom_model::realm::Realm;
use fateloom_model::state::Deed;

use super::Sim;
use super::agenda::{Roles, Scene, Work};

/// Runs `happen` as a new incident.
pub fn open(sim: &mut Sim, happen: impl FnOnce(&mut Sim)) {
    sim.realm.state.incidents += 1;
    let outer = sim.incident.replace(sim.realm.state.incidents);
    happen(sim);
    sim.incident = outer;
}

/// Who can see a deed, and if it is a crime, how well.
#[derive(Clone, Debug)]
pub struct Visibility {
    /// `None` for the others who are busy there and awake.
    pub witnesses: Option<Vec<PersonId>>,
    pub clarity: f64,
    pub disguise: f64,
}

impl Visibility {
    pub fn of_act(realm: &Realm) -> Self {
        Self { witnesses: None, clarity: realm.settings.rumor.crime_seen, disguise: 0.0 }
    }
}

/// The doer is `roles.person`, the receiver its target and the object its topic.
pub fn deed(
    sim: &mut Sim,
    id: VerbId,
    roles: Roles,
    Visibility { witnesses, clarity, disguise }: Visibility,
) {
    let (defs, place) = (sim.realm.defs.clone(), sim.realm.venue(&roles.cast()));
    let (actor, receiver, verb) = (roles.person, roles.target, &defs.verbs[id]);
    let witnesses = witnesses.unwrap_or_else(|| onlookers(&sim.realm, place, &[Some(actor), receiver]));
    let object = roles.topic.as_ref().map(|object| sim.realm.subject_name(object));
    open(sim, |sim| {
        sim.emit(Happening::deed(actor, id, receiver, object.clone(), place, witnesses.clone()));
        let (incident, at, severity) =
            (sim.realm.state.incidents, sim.now(), verb.crime.as_ref().map(|crime| crime.severity));
        let deed =
            Arc::new(Deed { incident, verb: id, actor: Some(actor), receiver, object, place, at, severity });
        show(sim, Scene { deed, is_deed: true, witnesses, clarity, disguise, sight: verb.sight });
        sim.run(&verb.then, roles);
    });
}

/// Has the social modules take in a scene before the next step.
pub fn show(sim: &mut Sim, scene: Scene) {
    if sim.realm.settings.modules.any_social() {
        sim.agenda.add(sim.incident, Work::Witness(Box::new(scene)));
    }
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
