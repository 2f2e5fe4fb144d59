//! Inputs that change what someone feels, remembers or believes.

use fateloom_model::id::{MemoryId, PersonId};
use fateloom_model::input::{AddStress, Believe, Feel, Forget, Hush, Recall, Remember, Revise};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::check_id;
use fateloom_model::state::{Belief, Claim, Matter, Source, Telling};

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::psyche::memories::{self, Details};
use crate::minds::psyche::{beliefs, feelings};

pub fn feel(sim: &mut Sim, input: &Feel) -> Outcome {
    let (who, feeling) = (find(sim, &input.person)?, sim.find("feeling", &input.feeling)?);
    feelings::feel(sim, who, feeling, sim.maybe_person("about", &input.about)?, input.cause.clone());
    Ok(())
}

pub fn add_stress(sim: &mut Sim, input: &AddStress) -> Outcome {
    feelings::add_stress(sim, find(sim, &input.person)?, input.amount.0);
    Ok(())
}

pub fn remember(sim: &mut Sim, input: &Remember) -> Outcome {
    let who = find(sim, &input.person)?;
    let (about, place) = (sim.maybe_person("about", &input.about)?, sim.maybe_place("place", &input.place)?);
    check_id(&input.kind).map_err(|mistake| mistake.under("kind"))?;
    let (kind, importance) = (sim.coin(&input.kind), input.importance.map(|importance| importance.0));
    memories::remember(
        sim,
        who,
        kind,
        Details { importance, about, place, text: input.text.clone(), deed: None },
    );
    Ok(())
}

pub fn recall(sim: &mut Sim, input: &Recall) -> Outcome {
    let who = find(sim, &input.person)?;
    let (about, place) = (sim.maybe_person("about", &input.about)?, sim.maybe_place("place", &input.place)?);
    let kind: Option<MemoryId> = input.kind.as_ref().map(|kind| sim.find("kind", kind)).transpose()?;
    memories::recall(sim, who, input.count.map_or(memories::RECALLED, |count| count.0 as usize), |memory| {
        (about.is_none() || memory.about == about)
            && kind.is_none_or(|kind| memory.kind == kind)
            && place.is_none_or(|place| memory.place == place)
    });
    Ok(())
}

pub fn believe(sim: &mut Sim, input: &Believe) -> Outcome {
    let (who, teller, at) =
        (find(sim, &input.person)?, sim.maybe_person("teller", &input.teller)?, sim.now());
    check_id(&input.key).map_err(|mistake| mistake.under("key"))?;
    if teller.is_some() && input.source.is_some_and(|source| source != Source::Told) {
        return Err(Mistake::impossible("only what was `told` has a teller").under("source"));
    }
    let (claim, strength) =
        (Claim::fact(sim.coin(&input.key), input.value.clone()), input.strength.map_or(1.0, |share| share.0));
    let origin = input.source.filter(|_| teller.is_none()).unwrap_or_default();
    let chain = teller.map(|teller| Telling { teller, at, shielded: None }).into_iter().collect();
    beliefs::believe(sim, who, Belief { chain, ..Belief::first_hand(claim, origin, strength, at) });
    Ok(())
}

pub fn revise(sim: &mut Sim, input: &Revise) -> Outcome {
    let (who, blamed) = (find(sim, &input.person)?, sim.maybe_person("blamed", &input.blamed)?);
    let held = find_belief(sim, who, &None, Some(input.incident))?;
    if let Claim::Deed { deed, .. } = held.claim {
        let claim = Claim::Deed { deed, blamed, denied: input.denied };
        beliefs::believe(sim, who, Belief::first_hand(claim, Source::Assumed, held.strength, sim.now()));
    }
    Ok(())
}

pub fn forget(sim: &mut Sim, input: &Forget) -> Outcome {
    let who = find(sim, &input.person)?;
    beliefs::forget(sim, who, find_belief(sim, who, &input.key, input.incident)?.claim.matter());
    Ok(())
}

pub fn hush(sim: &mut Sim, input: &Hush) -> Outcome {
    let who = find(sim, &input.person)?;
    let matter = find_belief(sim, who, &input.key, input.incident)?.claim.matter();
    beliefs::silence(sim, who, !input.release, |belief| belief.claim.matter() == matter);
    Ok(())
}

/// What someone believes about a fact or an incident, of which just one must be given.
pub(super) fn find_belief(
    sim: &Sim,
    who: PersonId,
    key: &Option<Name>,
    incident: Option<u64>,
) -> Result<Belief, Mistake> {
    let (matter, words) = match (key, incident) {
        (Some(key), None) => (Matter::Fact(sim.find("key", key)?), format!("`{key}`")),
        (None, Some(incident)) => (Matter::Incident(incident), format!("incident {incident}")),
        (key, _) => {
            return Err(Mistake::expected(
                "either `key` or `incident`",
                if key.is_some() { "both" } else { "neither" },
            ));
        }
    };
    let belief = sim.realm.social(who).psyche.belief(matter).cloned();
    belief.ok_or_else(|| {
        Mistake::impossible(format!("{} has no belief about {words}", sim.person(who).profile.name))
    })
}

fn find(sim: &Sim, person: &str) -> Result<PersonId, Mistake> {
    require_module(sim.realm.settings.modules.psyche, "psyche")?;
    sim.find_person("person", person)
}
