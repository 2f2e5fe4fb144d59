//! Getting from one step of a plan to the next.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::planner::{Chore, StepKind};
use fateloom_model::event::Happening;
use fateloom_model::id::{FactId, ItemId, PersonId, PlaceId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, Leg, suffices};
use fateloom_model::state::planner::{PlanEnding, Progress, Search, Snag, Undertaking};
use fateloom_model::state::{Belief, Claim, Doing, Intent, Source};
use fateloom_model::time::Span;

use super::scout::{Scout, snag};
use super::{methods, search};
use crate::core::agenda::{Journey, Motive};
use crate::core::gates::Gate;
use crate::core::record::Scratch;
use crate::core::{Sim, activity};
use crate::minds::psyche::beliefs;

/// How many steps can pass in no time before a plan is given up. Only tasks that multiply each other come near it.
const MOST_AT_ONCE: usize = 4096;

/// A step that takes time.
pub enum Move {
    Act(Intent),
    Walk(PlaceId, Leg),
    Wait(Span),
}

impl Move {
    pub fn take(self, sim: &mut Sim, who: PersonId, motive: Motive) {
        let (now, here) = (sim.now(), sim.person(who).place);
        match self {
            Self::Act(intent) => activity::pursue(sim, who, intent, motive),
            Self::Walk(to, leg) => activity::travel(sim, who, Some(leg), Journey::to(to, motive)),
            Self::Wait(length) => {
                activity::begin(sim, who, here, motive.activity(Doing::Wait, now, now + length))
            }
        }
    }
}

pub fn motive(plan: &Undertaking) -> Motive {
    Motive { rank: plan.rank, layer: Layer::Plan }
}

/// Moves past a step that is done, or round one that failed. Fails with how the plan ends, if it does.
pub fn settle(sim: &mut Sim, who: PersonId, plan: &mut Undertaking) -> Result<(), PlanEnding> {
    if matches!(plan.progress, Progress::Ahead | Progress::UnderWay) {
        return Ok(());
    }
    let mut progress = std::mem::take(&mut plan.progress);
    if let Some(misled) = plan.misled.take()
        && finds_shut(sim, who, misled)
    {
        progress = Progress::Failed(Exclusion::Closed);
    }
    if let Progress::Failed(why) = progress {
        return methods::replan(sim, who, plan, (why, plan.action.map(|action| sim.realm.name(action))));
    }
    plan.route.pop();
    while plan.route.is_empty() {
        let frame = plan.frames.last_mut().ok_or(PlanEnding::Done)?;
        frame.step += 1;
        if sim.realm.step_of(frame).is_some() {
            break;
        }
        let task = frame.task;
        plan.frames.pop();
        if !plan.frames.is_empty() {
            methods::finish(sim, who, task, Cast { target: plan.target, ..Cast::of(who) });
        }
    }
    Ok(())
}

/// The next step that takes time, which is then under way.
pub fn next(sim: &mut Sim, who: PersonId, plan: &mut Undertaking) -> Result<Move, PlanEnding> {
    for _ in 0..MOST_AT_ONCE {
        settle(sim, who, plan)?;
        plan.action = None;
        match attempt(sim, who, plan) {
            Ok(Some(step)) => {
                plan.progress = Progress::UnderWay;
                return Ok(step);
            }
            Ok(None) => {}
            Err(snag) => methods::replan(sim, who, plan, snag)?,
        }
    }
    Err(PlanEnding::GaveUp)
}

/// Puts right the belief of someone who has come to a place and found it closed.
fn finds_shut(sim: &mut Sim, who: PersonId, (place, key): (PlaceId, FactId)) -> bool {
    let is_shut = sim.realm.is_around(who, place) && !sim.realm.is_open(place, sim.now());
    if is_shut {
        beliefs::believe(sim, who, Belief::first_hand(Claim::fact(key, false), Source::Saw, 1.0, sim.now()));
    }
    is_shut
}

/// `None` if the step took no time: it was done already, or it only opened up more steps.
fn attempt(sim: &mut Sim, who: PersonId, plan: &mut Undertaking) -> Result<Option<Move>, Snag> {
    let defs = sim.realm.defs.clone();
    let step = plan.frames.last().and_then(|frame| {
        defs.actions[frame.task].methods.get(frame.method as usize)?.steps.get(frame.step as usize)
    });
    match &step.ok_or((Exclusion::Undeclared, None))?.kind {
        StepKind::Wait(length) => Ok(Some(Move::Wait(*length))),
        StepKind::Do(chore) if defs.actions[chore.action].is_task() => {
            let stream = || sim.person(who).stream(Purpose::Planning);
            Gate::new(&sim.realm, who, chore.action).eligible(stream).map_err(snag)?;
            let entered = methods::enter(&sim.realm, who, plan, chore.action);
            entered.map(|_| None).ok_or_else(|| (Exclusion::Unplannable, Some(sim.realm.name(chore.action))))
        }
        StepKind::Do(chore) => act(sim, who, plan, chore),
        StepKind::Get(item) if suffices(sim.realm.at_hand(who, *item), 1.0) => {
            plan.route.clear();
            plan.progress = Progress::Done;
            Ok(None)
        }
        StepKind::Get(item) => match plan.route.last() {
            Some(&action) => act(sim, who, plan, &Chore { action, ..Chore::default() }),
            None => find_route(sim, who, plan, *item).map(|()| None),
        },
        StepKind::Go(spot) => {
            let mut scratch = Scratch::default();
            let (to, leg, misled) = Scout::new(&sim.realm, who, &mut scratch).way_to(*spot, plan.target)?;
            plan.misled = misled.map(|key| (to, key));
            if leg != Leg::There {
                return Ok(Some(Move::Walk(to, leg)));
            }
            if to != sim.person(who).place {
                activity::land(sim, who, to);
            }
            plan.progress = Progress::Done;
            Ok(None)
        }
    }
}

fn act(sim: &Sim, who: PersonId, plan: &mut Undertaking, chore: &Chore) -> Result<Option<Move>, Snag> {
    let (action, mut scratch) = (&sim.realm.defs.actions[chore.action], Scratch::default());
    let mut scout = Scout::new(&sim.realm, who, &mut scratch);
    let venue =
        scout.venue(chore.action, action, sim.person(who).place, &chore.at, chore.target.or(plan.target))?;
    (plan.action, plan.misled) = (Some(chore.action), venue.misled.map(|key| (venue.intent.place, key)));
    Ok(Some(Move::Act(venue.intent)))
}

fn find_route(sim: &mut Sim, who: PersonId, plan: &mut Undertaking, item: ItemId) -> Result<(), Snag> {
    let search = plan.search.insert(Search { item, routes: search::routes(&sim.realm, who, item) });
    let best = search.routes.first().filter(|best| best.snag.is_none());
    let best = best.ok_or_else(|| (Exclusion::NoRoute, Some(sim.realm.name(item))))?;
    let actions = Vec::from_iter(best.steps.iter().map(|(action, _)| *action));
    plan.route = actions.iter().rev().copied().collect();
    sim.emit(Happening::route_found(who, item, actions, best.effort.total()));
    Ok(())
}
