//! Inputs about courses.

use fateloom_model::id::{CourseId, LingeringId, PersonId};
use fateloom_model::input::{Afflict, Cure, Hasten, Tend};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::minds::harm::wounds;
use crate::minds::illness::{self, Exposure};

pub fn afflict(sim: &mut Sim, input: &Afflict) -> Outcome {
    require_module(sim.realm.settings.modules.illness, "illness")?;
    let (who, course) = (sim.find_person("person", &input.person)?, sim.find("course", &input.course)?);
    let (from, severity) =
        (sim.maybe_person("from", &input.from)?, input.severity.map(|severity| severity.0));
    illness::afflict(sim, who, course, Exposure { from, severity, ..Exposure::default() });
    Ok(())
}

pub fn cure(sim: &mut Sim, input: &Cure) -> Outcome {
    require_module(sim.realm.settings.modules.illness, "illness")?;
    let who = sim.find_person("person", &input.person)?;
    illness::cure(sim, who, input.course.as_ref().map(|course| find_case(sim, who, course)).transpose()?);
    Ok(())
}

pub fn hasten(sim: &mut Sim, input: &Hasten) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    illness::hasten(sim, who, find_case(sim, who, &input.course)?, input.minutes.0);
    Ok(())
}

pub fn tend(sim: &mut Sim, input: &Tend) -> Outcome {
    let who = sim.find_active("person", &input.person)?;
    let course = input.course.as_ref().map(|course| find_case(sim, who, course)).transpose()?;
    let by = input.by.as_ref().map(|by| sim.find_active("by", by)).transpose()?;
    if let Some(by) = by {
        sim.require_upright(by)?;
        if by != who {
            sim.require_reach(by, who)?;
        }
    }
    if !wounds::needs_tending(sim, who, course) {
        return Err(Mistake::impossible(format!("{} has nothing to tend", sim.person(who).profile.name)));
    }
    wounds::tend(sim, who, by, course);
    Ok(())
}

/// A lingering effect that inputs may put on and take off, which a phase is not.
pub fn find_plain_effect(sim: &Sim, name: &Name) -> Result<LingeringId, Mistake> {
    let id = sim.find("effect", name)?;
    if sim.realm.defs.lingering[id].course.is_some() {
        let phase = Mistake::impossible(format!("`{name}` is a phase of a course"));
        return Err(phase.with_help("use `afflict` and `cure`").under("effect"));
    }
    Ok(id)
}

fn find_case(sim: &Sim, who: PersonId, name: &Name) -> Result<CourseId, Mistake> {
    require_module(sim.realm.settings.modules.illness, "illness")?;
    let course = sim.find("course", name)?;
    let lacking = || Mistake::impossible(format!("{} does not have `{name}`", sim.person(who).profile.name));
    sim.realm.case(who, course).map(|_| course).ok_or_else(|| lacking().under("course"))
}
