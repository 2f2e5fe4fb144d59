//! Choosing a task's method, and another when one fails.

use fateloom_model::choice::Exclusion;
use fateloom_model::event::Happening;
use fateloom_model::id::{ActionId, PersonId};
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::settings::Knob;
use fateloom_model::state::planner::{Frame, Passed, PlanEnding, Snag, Undertaking};
use fateloom_model::time::Span;

use crate::core::Sim;

/// Begins the first method of `task` that has not failed and fits, and gives its name.
pub fn enter(realm: &Realm, who: PersonId, plan: &mut Undertaking, task: ActionId) -> Option<Name> {
    let cast = Cast { target: plan.target, ..Cast::of(who) };
    let mut stream = realm.person(who).luck.peek(Purpose::Planning).nth_stream(plan.frames.len() as u64);
    plan.passed.retain(|passed| passed.failed || passed.task != task);
    for (method, written) in (0..).zip(&realm.defs.actions[task].methods) {
        if plan.passed.iter().any(|passed| (passed.task, passed.method) == (task, method)) {
            continue;
        }
        let Some(unmet) = realm.first_unmet(&written.when, cast, &mut stream) else {
            plan.frames.push(Frame { task, method, step: 0 });
            return Some(written.name.clone());
        };
        let snag = (Exclusion::Ineligible, Some(unmet.text.clone()));
        plan.passed.push(Passed { task, method, failed: false, snag });
    }
    None
}

/// The step under way has failed. Turns to its task's next method, or failing that, to an outer task's.
pub fn replan(sim: &mut Sim, who: PersonId, plan: &mut Undertaking, snag: Snag) -> Result<(), PlanEnding> {
    plan.tries += 1;
    plan.route.clear();
    let most =
        f64::from(sim.realm.settings.planner.max_tries) * sim.realm.knob(sim.person(who), Knob::Persistence);
    while let Some(Frame { task, method, .. }) = plan.frames.pop() {
        plan.passed.push(Passed { task, method, failed: true, snag: snag.clone() });
        if f64::from(plan.tries) > most {
            break;
        }
        if let Some(method) = enter(&sim.realm, who, plan, task) {
            sim.emit(Happening::replanned(who, plan.task, method, snag.0));
            return Ok(());
        }
    }
    plan.frames.clear();
    Err(PlanEnding::GaveUp)
}

/// A task has been done, whether it is the plan's own or one inside it.
pub fn finish(sim: &mut Sim, who: PersonId, id: ActionId, cast: Cast<'_>) {
    let (now, defs) = (sim.now(), sim.realm.defs.clone());
    if defs.actions[id].cooldown > Span::ZERO {
        sim.person_mut(who).cooling.set(id, now);
    }
    sim.run(&defs.actions[id].then, cast.into());
}
