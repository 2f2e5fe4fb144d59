//! Needs: storing their levels before a slope changes, and foreseeing when one will press.

use fateloom_model::choice::Occasion;
use fateloom_model::id::{NeedId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Due, NeedLevel, Person};
use fateloom_model::time::Span;

use super::{Sim, recovery};

/// Stores each level as it is now. Call it before changing a slope.
#[inline]
pub fn settle(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    sim.person_mut(who).settle_needs(now);
}

/// Works out how fast each need rises and each pool refills now, and queues a check for the next threshold.
pub fn rerate(sim: &mut Sim, who: PersonId) {
    if sim.person(who).recovery.is_some() {
        recovery::rerate(sim, who);
    }
    let knob = if sim.person(who).offline { 0.0 } else { sim.realm.knob(sim.person(who), Knob::Needs) };
    let Realm { defs, settings, state, .. } = &mut sim.realm;
    let person = &mut state.people[who];
    person.settle_needs(state.now);

    let rates = person.activity.act().map(|act| &defs.actions[act.intent.action].rates);
    let mut soonest = f64::INFINITY;
    for (id, def) in defs.needs.iter() {
        let rise = person.resting_rise(id, knob, defs) * rates.map_or(1.0, |rates| rates.or(id, 1.0));
        person.needs[id].rise = rise;
        let hours = hours_to_threshold(person.needs[id], def.thresholds(&settings.core));
        soonest = if hours < soonest { hours } else { soonest };
    }

    // A moment later, so that rounding cannot leave the level just short.
    let urge_at = Some(state.now + Span::from_hours(soonest) + Span::INSTANT);
    let urge_at = urge_at.filter(|at| soonest.is_finite() && *at < person.activity.end && person.thinks());
    if std::mem::replace(&mut person.urge_at, urge_at) != urge_at
        && let Some(at) = urge_at.filter(|_| !person.activity.is_walk())
    {
        state.queue.push(at, Due::Check(who, person.serial, Occasion::Urge));
    }
}

pub fn set(sim: &mut Sim, who: PersonId, need: NeedId, level: f64) {
    settle(sim, who);
    let level = level.clamp(0.0, 1.0);
    let before = std::mem::replace(&mut sim.person_mut(who).needs[need].level, level);
    rerate(sim, who);
    let [urgent, _] = sim.realm.thresholds(need);
    if level > before && level >= urgent && !sim.person(who).activity.is_walk() {
        sim.prompt(who, Occasion::Urge);
    }
}

/// Gives someone, at its starting level, each need that they lack.
pub fn complete(realm: &Realm, person: &mut Person) {
    for (_, need) in realm.defs.needs.iter().skip(person.needs.len()) {
        let level = need.start.unwrap_or(realm.settings.core.need_start);
        person.needs.push(NeedLevel { level, ..NeedLevel::default() });
    }
    person.needs.shrink_to_fit();
}

/// How long until a need next turns urgent, turns desperate or reaches 1; infinite if it will not.
#[inline]
fn hours_to_threshold(need: NeedLevel, [urgent, desperate]: [f64; 2]) -> f64 {
    let slope = need.rise - need.relief;
    if slope <= 0.0 || urgent > 1.0 || need.level >= 1.0 {
        return f64::INFINITY;
    }
    let next = [urgent, desperate].into_iter().find(|threshold| need.level < *threshold && *threshold < 1.0);
    (next.unwrap_or(1.0) - need.level) / slope
}
