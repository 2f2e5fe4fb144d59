//! Ventures: gathering, crafts, attempts, lessons and expeditions, settled on the world's clock by its dice.

pub mod board;
mod outcomes;
pub mod parties;
mod phases;
pub mod rulings;
pub mod runs;
pub mod volunteers;
mod work;

use std::sync::Arc;

use fateloom_model::defs::activities::Ending;
use fateloom_model::id::{ActionId, PersonId};
use fateloom_model::state::Due;
use fateloom_model::state::activities::{OrderStatus, Run, Stage, Venturer};

use crate::core::Sim;
use crate::core::agenda::Notice;

#[inline]
pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    match notice {
        Notice::Ended(act, done, layer) if done >= 1.0 && is_work(sim, act.intent.action) => {
            work::finished(sim, who, &act.intent, layer);
        }
        Notice::Gone => {
            parties::leave(sim, who);
            sim.social_mut(who).venturer = None;
        }
        _ => {}
    }
}

fn is_work(sim: &Sim, action: ActionId) -> bool {
    sim.realm.defs.activities.work.get(action).is_some()
}

/// Ends a venture's stage, if this is its time.
pub fn fall_due(sim: &mut Sim, number: u64) {
    let Some(run) = runs::copy(sim, number).filter(|run| run.due == Some(sim.now())) else { return };
    let has_player = || run.members.iter().any(|member| sim.person(member.person).profile.player);
    match run.stage {
        Stage::Waiting => parties::proceed(sim, run),
        _ if sim.realm.state.ventures.await_rulings && has_player() => {}
        _ if sim.realm.template(run.venture).is_expedition() => phases::settle(sim, run),
        _ => outcomes::settle(sim, run),
    }
}

/// Once players' ventures no longer wait for the game, those that are overdue fall due.
pub fn await_rulings(sim: &mut Sim, enabled: bool) {
    sim.realm.state.ventures.await_rulings = enabled;
    let now = sim.now();
    for run in sim.realm.state.ventures.live.clone().values() {
        if !enabled && run.due.is_some_and(|due| due <= now) {
            runs::store(sim, Run { due: Some(now), ..(**run).clone() });
            sim.schedule(now, Due::Venture(run.number));
        }
    }
}

/// An order that was begun in time can still be filled after its deadline. Forming a party is no beginning.
pub fn lapse(sim: &mut Sim, number: u64) {
    let ventures = &sim.realm.state.ventures;
    let is_lingering = |run: &&Arc<Run>| run.order == Some(number) && run.stage == Stage::Mustering;
    if ventures.orders.get(&number).is_some_and(|order| order.status == OrderStatus::Open) {
        board::mark(sim, number, OrderStatus::Expired);
    } else if let Some(party) = ventures.live.values().find(is_lingering).map(|run| (**run).clone()) {
        runs::call_off(sim, party, Ending::Abandoned);
    }
}

/// Ends what the settings, or an edited pack, no longer allow.
pub fn refit(sim: &mut Sim) {
    for run in sim.realm.state.ventures.live.clone().values() {
        let venture = sim.realm.template(run.venture);
        let fits = match venture.is_expedition() {
            true => run.phases.len() < venture.phases.len(),
            false => venture.gate.is_some() && run.stage == Stage::Running && run.members.len() == 1,
        };
        if !(fits && sim.realm.settings.modules.activities) {
            runs::call_off(sim, (**run).clone(), Ending::Abandoned);
        }
    }
}

pub fn venturer(sim: &mut Sim, who: PersonId) -> &mut Venturer {
    sim.social_mut(who).venturer.get_or_insert_default()
}
