//! Inputs that tell the world of something.

use std::collections::BTreeSet;
use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::expr::Subject;
use fateloom_model::fact::Fact;
use fateloom_model::id::{PersonId, VerbId};
use fateloom_model::input::{Deed, Keep, Log, SetFact, Signal, Stimulus, Timer};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::{List, check_id};
use fateloom_model::state::{self, Due};
use fateloom_model::time::Span;

use super::Outcome;
use crate::core::agenda::{Roles, Scene};
use crate::core::incidents::Visibility;
use crate::core::{Sim, belongings, incidents};

pub fn set_fact(sim: &mut Sim, input: &SetFact) -> Outcome {
    check_id(&input.fact).map_err(|mistake| mistake.under("fact"))?;
    let fact = sim.coin(&input.fact);
    belongings::set_fact(sim, fact, input.value.clone());
    Ok(())
}

pub fn keep(sim: &mut Sim, input: &Keep) -> Outcome {
    check_id(&input.key).map_err(|mistake| mistake.under("key"))?;
    let key = sim.coin(&input.key);
    *sim.realm.state.kept.entry(key) = input.value.clone();
    Ok(())
}

pub fn deed(sim: &mut Sim, input: &Deed) -> Outcome {
    let roles = Roles {
        person: sim.find_active("person", &input.person)?,
        target: sim.maybe_person("receiver", &input.receiver)?,
        place: sim.maybe_place("place", &input.place)?,
        topic: input.object.clone().map(|object| Subject::Plain(Fact::Text(object))),
    };
    let (verb, witnesses) =
        (find_verb(sim, "verb", &input.verb)?, find_all(sim, "witnesses", &input.witnesses)?);
    incidents::deed(sim, verb, roles, Visibility { witnesses, clarity: 1.0, disguise: input.disguise.0 });
    Ok(())
}

/// One of the pack's own, as against the name of a stimulus.
pub fn find_verb(sim: &Sim, field: &'static str, name: &str) -> Result<VerbId, Mistake> {
    let verb = sim.find(field, name)?;
    let undeclared = || Mistake::impossible(format!("`{name}` is not one of the pack's verbs")).under(field);
    sim.realm.defs.verbs.get(verb).map(|_| verb).ok_or_else(undeclared)
}

pub fn stimulus(sim: &mut Sim, input: &Stimulus) -> Outcome {
    let who = sim.maybe_person("person", &input.person)?;
    let place = sim.maybe_place("place", &input.place)?.or(who.map(|who| sim.person(who).footing(sim.now())));
    let place = place
        .ok_or_else(|| Mistake::from(Cause::Missing("place".into())).with_help("give it or `person`"))?;
    let perceivers = find_all(sim, "perceivers", &input.perceivers)?;
    let perceivers = perceivers.unwrap_or_else(|| incidents::onlookers(&sim.realm, place, &[who]));
    let memory = format!("saw:{}", input.name);
    check_id(&input.name).map_err(|mistake| mistake.under("name"))?;

    let (verb, sight) = (sim.coin(&input.name), sim.coin(&memory));
    let (clarity, disguise) = (input.clarity.map_or(1.0, |share| share.0), input.disguise.0);
    let severity = input.severity.map(|share| share.0).or(sim.realm.crime(verb).map(|crime| crime.severity));
    incidents::open(sim, |sim| {
        let (incident, at, object) = (sim.realm.state.incidents, sim.now(), input.object.clone());
        sim.emit(Happening::stimulus(
            input.name.clone(),
            who,
            object.clone(),
            place,
            clarity,
            disguise,
            perceivers.clone(),
        ));
        let deed =
            Arc::new(state::Deed { incident, verb, actor: who, receiver: None, object, place, at, severity });
        incidents::show(sim, Scene { deed, is_deed: false, witnesses: perceivers, clarity, disguise, sight });
    });
    Ok(())
}

pub fn timer(sim: &mut Sim, input: &Timer) -> Outcome {
    let timer = state::Timer { name: input.name.clone(), data: input.data.clone() };
    sim.schedule(sim.now() + Span::from_minutes(input.minutes.0), Due::Timer(Arc::new(timer)));
    Ok(())
}

pub fn signal(sim: &mut Sim, input: &Signal) -> Outcome {
    let who = sim.maybe_person("person", &input.person)?;
    sim.emit(Happening::signal(input.name.clone(), who, Box::new(input.data.clone())));
    Ok(())
}

pub fn log(sim: &mut Sim, input: &Log) -> Outcome {
    sim.emit(Happening::note(sim.maybe_person("person", &input.person)?, input.text.clone()));
    Ok(())
}

fn find_all(sim: &Sim, field: &str, names: &Option<List<Name>>) -> Result<Option<Vec<PersonId>>, Mistake> {
    let found = |names: &List<Name>| names.iter().map(|name| sim.find_active(field, name)).collect();
    let people: Option<BTreeSet<PersonId>> = names.as_ref().map(found).transpose()?;
    Ok(people.map(Vec::from_iter))
}
