//! What a deed or a stimulus does to those who are there for it, across the social modules.

use std::sync::Arc;

use fateloom_model::defs::Verb;
use fateloom_model::id::PersonId;
use fateloom_model::state::Deed;

use super::psyche::memories::{self, Details};
use super::psyche::{self, feelings};
use super::{relations, rumor};
use crate::core::Sim;
use crate::core::agenda::Scene;

pub fn take_in(sim: &mut Sim, scene: &Scene) {
    let (defs, deed) = (sim.realm.defs.clone(), &scene.deed);
    let on = &sim.realm.settings.modules;
    let (counts, is_seen) = (on.rumor, on.rumor && on.psyche);
    sim.realm.state.rumors.crimes += u64::from(counts && deed.severity.is_some());
    // A stimulus is only seen, whatever its verb would mean as a deed.
    let verb = defs.verbs.get(deed.verb).filter(|_| scene.is_deed);

    let onlookers = scene.witnesses.iter().copied().filter(|witness| deed.receiver != Some(*witness));
    for who in deed.receiver.into_iter().chain(onlookers).filter(|who| deed.actor != Some(*who)) {
        let is_receiver = deed.receiver == Some(who);
        let is_plain = match verb.map(|verb| &verb.crime) {
            Some(Some(crime)) => is_receiver && !crime.covert,
            Some(None) => true,
            None => false,
        };
        let plainness = scene.clarity * (1.0 - scene.disguise);
        let blamed =
            deed.actor.filter(|actor| is_plain || !is_seen || rumor::recognises(sim, who, *actor, plainness));
        // The report is weighed by what they thought of the doer until now.
        if is_seen {
            let sight =
                Some(scene.sight).filter(|_| !is_receiver || verb.is_none_or(|verb| verb.memory.is_none()));
            rumor::witness(sim, who, deed, blamed, if is_plain { 1.0 } else { scene.clarity }, sight);
        }
        match verb {
            Some(verb) if is_receiver => receive(sim, who, blamed, verb, deed),
            Some(verb) => look_on(sim, who, blamed, verb, deed),
            None => {}
        }
    }
}

fn receive(sim: &mut Sim, who: PersonId, blamed: Option<PersonId>, verb: &Verb, deed: &Arc<Deed>) {
    verb.feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, blamed, None));
    if let Some((kind, importance)) = verb.memory {
        memories::remember(sim, who, kind, Details::of_deed(deed, blamed, importance));
    }
    if let Some(actor) = blamed {
        psyche::file_deed(sim, who, deed);
        relations::received(sim, who, actor, verb, deed);
    }
}

fn look_on(sim: &mut Sim, who: PersonId, blamed: Option<PersonId>, verb: &Verb, deed: &Arc<Deed>) {
    verb.witness_feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, blamed, None));
    if let Some(actor) = blamed {
        psyche::file_deed(sim, who, deed);
        relations::witnessed(sim, who, actor, verb, deed);
    }
}
