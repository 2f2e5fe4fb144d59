//! Plans: starting, setting aside, resuming and ending them.
//!
//! A plan moves only when its person thinks. `core::steps` notes how a step went, [`review`] takes
//! that in before the options are weighed, and [`go_on`] starts the next step if nothing outranked it.

mod methods;
mod scout;
mod search;
mod stepping;

use fateloom_model::choice::{Exclusion, Layer, Occasion};
use fateloom_model::event::Happening;
use fateloom_model::id::{ActionId, FeelingId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::planner::{PlanEnding, Plans, Progress, Undertaking};
use fateloom_model::state::{Act, Doing, Intent};
use fateloom_model::time::Span;

pub use self::search::{appraise, routes};
use crate::core::agenda::Notice;
use crate::core::record::Choice;
use crate::core::{SHORTEST, Sim, activity, gates};
use crate::minds::psyche::feelings;

/// Where someone stands with their plan as they come to think.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// They have none running.
    Free,
    /// It goes on unless something outranks this.
    Bound(f64),
    /// It has just ended, and they will think again once that has had its effects.
    Ended,
}

/// Takes in what has become of their plan since they last thought.
pub fn review(sim: &mut Sim, who: PersonId) -> Standing {
    tidy(sim, who);
    let has_lapsed = sim.realm.undertaking(who).is_some_and(|plan| !is_called_for(&sim.realm, who, plan));
    // While the plan still runs, so that a shift is paid to its end.
    if has_lapsed && sim.person(who).activity.layer == Layer::Plan {
        activity::stop(sim, who);
    }
    let Some(mut plan) = take_running(sim, who) else { return Standing::Free };
    let (now, activity) = (sim.now(), sim.person(who).activity);
    let is_own = activity.layer == Layer::Plan;
    if plan.progress == Progress::UnderWay && is_own && activity.is_over(now) {
        plan.progress = Progress::Done;
    }
    if let Err(ending) = stepping::settle(sim, who, &mut plan) {
        conclude(sim, who, plan, ending);
        return Standing::Ended;
    }
    if has_lapsed {
        conclude(sim, who, plan, PlanEnding::Lapsed);
        return Standing::Ended;
    }
    if !is_own && (plan.progress == Progress::UnderWay || activity.doing != Doing::Wait) {
        put_aside(sim, who, plan);
        return Standing::Free;
    }
    let rank = plan.rank;
    plans(sim, who).running = Some(plan);
    Standing::Bound(rank)
}

/// Goes on with a plan, or back to one, unless what was `drawn` comes first. Says whether it did.
pub fn go_on(sim: &mut Sim, who: PersonId, drawn: Option<&Choice>, is_free: bool) -> bool {
    let is_again = |plan: &Undertaking| {
        drawn.is_some_and(|choice| (choice.intent.action, choice.intent.target) == (plan.task, plan.target))
    };
    if let Some(plan) = sim.realm.undertaking(who) {
        if drawn.is_some() && !is_again(plan) {
            return false;
        }
        if let Some((plan, choice)) = plans(sim, who).running.as_mut().zip(drawn) {
            (plan.rank, plan.layer, plan.until) = (choice.rank, choice.layer, choice.intent.until);
            sim.person_mut(who).activity.rank = choice.rank;
        }
        if let Some(plan) = plans(sim, who).running.take_if(|plan| plan.progress != Progress::UnderWay) {
            proceed(sim, who, plan);
        }
        return true;
    }
    let wins = |plan: &mut Undertaking| {
        is_free && !is_again(plan) && drawn.is_none_or(|choice| choice.rank <= plan.rank)
    };
    let Some(plan) = plans(sim, who).aside.pop_if(wins) else { return false };
    sim.emit(Happening::plan_resumed(who, plan.task));
    proceed(sim, who, plan);
    true
}

/// Has someone whose choices come from inputs go on with what they were told to do. Says whether they did.
pub fn go_on_unthinking(sim: &mut Sim, who: PersonId) -> bool {
    match review(sim, who) {
        Standing::Bound(_) => sim.person(who).is_active() && go_on(sim, who, None, false),
        standing => standing == Standing::Ended,
    }
}

/// Sets aside the plan that is running, if one is.
pub fn interrupt(sim: &mut Sim, who: PersonId) {
    if let Some(plan) = take_running(sim, who) {
        put_aside(sim, who, plan);
    }
}

/// Sets about the task that someone, already stopped, has chosen.
pub fn start(sim: &mut Sim, who: PersonId, choice: &Choice) {
    let Intent { action: task, target, until, .. } = choice.intent;
    drop_aside(sim, who, |_, plan| (plan.task, plan.target) == (task, target));
    let (rank, layer, began) = (choice.rank, choice.layer, sim.now());
    let mut plan = Undertaking { task, target, rank, layer, began, until, ..Undertaking::default() };
    match methods::enter(&sim.realm, who, &mut plan, task) {
        Some(method) => {
            sim.emit(Happening::planned(who, task, target, method));
            proceed(sim, who, plan);
        }
        None => {
            sim.emit(Happening::no_plan(who, task));
            bar(sim, who, task, Span::from_minutes(sim.realm.settings.core.backoff));
            explain(sim, who, &plan);
            activity::fail(sim, who, Some(choice.intent), Exclusion::Unplannable);
        }
    }
}

/// Starts the next step that takes any time, or ends the plan.
fn proceed(sim: &mut Sim, who: PersonId, mut plan: Undertaking) {
    activity::stop(sim, who);
    match stepping::next(sim, who, &mut plan) {
        Ok(step) => {
            explain(sim, who, &plan);
            let motive = stepping::motive(&plan);
            plans(sim, who).running = Some(plan);
            step.take(sim, who, motive);
        }
        Err(ending) => {
            explain(sim, who, &plan);
            conclude(sim, who, plan, ending);
        }
    }
}

/// Ends a plan that has run its course, and has its person think again.
fn conclude(sim: &mut Sim, who: PersonId, plan: Undertaking, ending: PlanEnding) {
    let (now, defs, settings) = (sim.now(), sim.realm.defs.clone(), &sim.realm.settings);
    let (task, place) = (&defs.actions[plan.task], sim.person(who).place);
    let (give_up, backoff) =
        (Span::from_minutes(settings.planner.give_up), Span::from_minutes(settings.core.backoff));
    let intent = Intent { action: plan.task, place, target: plan.target, until: None, stretch: false };
    let (layer, took_no_time) = (plan.layer, plan.began == now);
    end(sim, who, plan, ending);
    if ending == PlanEnding::GaveUp {
        bar(sim, who, intent.action, give_up.max(task.cooldown));
        feelings::feel(sim, who, FeelingId::FRUSTRATED, None, None);
    }
    if ending == PlanEnding::Done {
        let person = sim.person_mut(who);
        person.directive.take_if(|directive| {
            (directive.action, directive.target) == (intent.action, intent.target) && !directive.repeat
        });
        person.last_act = Some((intent.action, now));
        methods::finish(sim, who, intent.action, gates::cast_for(who, &intent));
        // Otherwise it could be chosen again and again without the clock moving.
        if took_no_time {
            bar(sim, who, intent.action, backoff);
        }
    }
    let done = f64::from(ending == PlanEnding::Done);
    sim.notify(who, Notice::Ended(Act { intent, slot: None, payoff: None }, done, layer));
    sim.prompt(who, if ending == PlanEnding::GaveUp { Occasion::Failure } else { Occasion::Done });
}

fn end(sim: &mut Sim, who: PersonId, plan: Undertaking, ending: PlanEnding) {
    let failure = plan.passed.iter().rfind(|passed| passed.failed && ending == PlanEnding::GaveUp);
    sim.emit(Happening::plan_ended(who, plan.task, plan.target, ending, failure.map(|passed| passed.snag.0)));
}

fn put_aside(sim: &mut Sim, who: PersonId, mut plan: Undertaking) {
    if plan.progress == Progress::UnderWay {
        (plan.progress, plan.misled) = (Progress::Ahead, None);
    }
    sim.emit(Happening::plan_set_aside(who, plan.task));
    plans(sim, who).aside.push(plan);
    while plans(sim, who).aside.len() > sim.realm.settings.planner.set_aside as usize {
        let oldest = plans(sim, who).aside.remove(0);
        end(sim, who, oldest, PlanEnding::Dropped);
    }
}

fn drop_aside(sim: &mut Sim, who: PersonId, is_unwanted: impl Fn(&Realm, &Undertaking) -> bool) {
    let first = |realm: &Realm| realm.plans(who)?.aside.iter().position(|plan| is_unwanted(realm, plan));
    while let Some(index) = first(&sim.realm) {
        let plan = plans(sim, who).aside.remove(index);
        end(sim, who, plan, PlanEnding::Dropped);
    }
}

/// Forgets what no longer matters, so that most people have no plans to look at.
fn tidy(sim: &mut Sim, who: PersonId) {
    drop_aside(sim, who, |realm, plan| {
        (realm.now() - plan.began).minutes() >= realm.settings.planner.stale
            || !is_called_for(realm, who, plan)
    });
    let now = sim.now();
    sim.social_mut(who).plans.take_if(|plans| {
        plans.barred.retain(|_, until| now < *until);
        **plans == Plans::default()
    });
}

fn is_called_for(realm: &Realm, who: PersonId, plan: &Undertaking) -> bool {
    let person = realm.person(who);
    let is_asked = match plan.layer {
        Layer::Story => (person.directive.as_ref())
            .is_some_and(|directive| (directive.action, directive.target) == (plan.task, plan.target)),
        Layer::Job => person.profile.job.is_some_and(|job| realm.defs.jobs[job].action == plan.task),
        _ => true,
    };
    let is_declared = plan.frames.iter().all(|frame| realm.method(frame.task, frame.method).is_some());
    is_asked
        && is_declared
        && realm.settings.modules.planner
        && plan.until.is_none_or(|until| realm.now() < until)
}

fn bar(sim: &mut Sim, who: PersonId, task: ActionId, length: Span) {
    let until = sim.now() + length.max(SHORTEST);
    plans(sim, who).barred.set(task, until);
}

/// Adds the plan to the account of the decision that someone watched has just made.
fn explain(sim: &mut Sim, who: PersonId, plan: &Undertaking) {
    let now = sim.now();
    if let Some(record) =
        sim.watched.get_mut(&who).and_then(|all| all.back_mut()).filter(|last| last.at == now)
    {
        record.plan = Some(Box::new(plan.clone()));
    }
}

fn take_running(sim: &mut Sim, who: PersonId) -> Option<Undertaking> {
    sim.realm.undertaking(who)?;
    plans(sim, who).running.take()
}

fn plans(sim: &mut Sim, who: PersonId) -> &mut Plans {
    sim.social_mut(who).plans.get_or_insert_default()
}
