//! Going through an exit: on foot, swimming or climbing.

use fateloom_model::check::Trial;
use fateloom_model::choice::Exclusion;
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{PersonId, SkillId};
use fateloom_model::map::Exit;
use fateloom_model::time::Span;

use super::{lose, roll};
use crate::core::agenda::Journey;
use crate::core::pools::{self, Injury};
use crate::core::{Sim, activity};

/// Has someone, already stopped, try an exit on their way. Says whether they are now going through it.
///
/// The caller has made sure that they can walk and have the endurance, which a failure does not cost.
pub fn pass(sim: &mut Sim, who: PersonId, exit: Exit, journey: Journey) -> bool {
    let passed = match sim.realm.crossing(exit) {
        Some(trial) if trial.skill == SkillId::SWIM => swim(sim, who, &trial),
        Some(trial) => climb(sim, who, exit, &trial),
        None => true,
    };
    if passed {
        lose(sim, who, Pool::Endurance, sim.realm.move_cost(exit));
        set_out(sim, who, exit, journey);
    }
    passed
}

/// Like [`pass`], for a mind that has come to a crossing by itself, and needs a moment after a failure.
pub fn brave(sim: &mut Sim, who: PersonId, exit: Exit, journey: Journey) {
    if pass(sim, who, exit, journey) || !sim.person(who).is_active() {
        return;
    }
    if sim.realm.is_afloat(sim.person(who)) {
        // Backing off would leave them treading water.
        let action = journey.intent.map(|intent| intent.action);
        sim.emit(Happening::failed(who, action, journey.goal, Exclusion::Thwarted));
    } else {
        activity::note_failure(sim, who, journey.intent, Exclusion::Thwarted);
    }
    activity::wait(sim, who, sim.now() + Span::from_minutes(sim.realm.settings.checks.retry));
}

/// Starts the walk through an exit, with no check and at no cost.
pub(super) fn set_out(sim: &mut Sim, who: PersonId, exit: Exit, journey: Journey) {
    let time = sim.realm.walk_time(sim.person(who), sim.realm.link(exit).length).unwrap_or(Span::MINUTE);
    activity::walk(sim, who, exit.to, sim.now() + time, journey);
}

/// Makes a swim check, with the mouthful or the harm of failing it. Says whether it was passed.
pub(super) fn swim(sim: &mut Sim, who: PersonId, trial: &Trial) -> bool {
    let (shortfall, checks) = (-roll(sim, who, trial), &sim.realm.settings.checks);
    if shortfall > checks.swim_grace.into() {
        lose(sim, who, Pool::Health, (shortfall / i64::from(checks.swim_harm)) as f64);
    } else if shortfall >= 0 {
        sim.emit(Happening::swallowed_water(who, sim.person(who).place));
    }
    shortfall < 0
}

fn climb(sim: &mut Sim, who: PersonId, exit: Exit, trial: &Trial) -> bool {
    let (shortfall, realm) = (-roll(sim, who, trial), &sim.realm);
    if shortfall > realm.settings.checks.climb_grace.into() {
        let (from, harm) = (realm.person(who).place, shortfall / i64::from(realm.settings.checks.climb_harm));
        let drop = realm.exits(exit.from).find(|exit| realm.link(*exit).fall && !realm.is_shut(*exit));
        sim.emit(Happening::fell(who, from, drop.map_or(from, |drop| drop.to)));
        drop.into_iter().for_each(|drop| activity::land(sim, who, drop.to));
        pools::injure(sim, who, harm as f64, Injury::by_way_of(Way::Fall));
    }
    shortfall < 0
}
