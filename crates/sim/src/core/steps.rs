//! Noting how the step of a plan went. What comes of that is up to `decide::planner`.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::planner::StepKind;
use fateloom_model::id::PersonId;
use fateloom_model::random::Range;
use fateloom_model::realm::Realm;
use fateloom_model::state::planner::{Progress, Undertaking};
use fateloom_model::state::{Activity, Doing, Intent};

use super::Sim;

/// An activity of a plan has run its course. A walk to somewhere further, or to do something, ends no step.
pub fn finished(sim: &mut Sim, who: PersonId, activity: &Activity) {
    let goes_on =
        matches!(activity.doing, Doing::Walk { intent, onward, .. } if intent.is_some() || onward.is_some());
    if let Some(plan) = under_way(sim, who).filter(|_| !goes_on) {
        plan.progress = Progress::Done;
    }
}

pub fn failed(sim: &mut Sim, who: PersonId, intent: Option<Intent>, why: Exclusion) {
    if let Some(plan) = under_way(sim, who).filter(|plan| plan.action == intent.map(|intent| intent.action)) {
        plan.progress = Progress::Failed(why);
    }
}

/// What called for an activity, or for the plan that it is a step of.
pub fn origin(realm: &Realm, who: PersonId, layer: Layer) -> Layer {
    if layer == Layer::Plan { realm.undertaking(who).map_or(layer, |plan| plan.layer) } else { layer }
}

/// How long the step under way says that its action takes, if it does.
pub fn minutes(realm: &Realm, who: PersonId) -> Option<Range> {
    let StepKind::Do(chore) = &realm.step_of(realm.undertaking(who)?.frames.last()?)?.kind else {
        return None;
    };
    chore.minutes
}

fn under_way(sim: &mut Sim, who: PersonId) -> Option<&mut Undertaking> {
    sim.realm.undertaking(who).filter(|plan| plan.progress == Progress::UnderWay)?;
    sim.social_mut(who).plans.as_mut()?.running.as_mut()
}
