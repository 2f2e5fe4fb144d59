//! Needs: storing their levels before a slope changes, and foreseeing when one will press.

use fateloom_model::choice::Occasion;
use fateloom_model::id::{Id, NeedId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Due, NeedLevel, Person};
use fateloom_model::time::{Span, Time};

use super::Sim;

/// Stores each level as it is now. Call it before changing a slope.
#[inline]
pub fn settle(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    if sim.person(who).needs_at != now {
        sim.person_mut(who).settle_needs(now);
    }
}

/// Works out how fast each need rises now, and queues a check for the next threshold.
pub fn rerate(sim: &mut Sim, who: PersonId) {
    settle(sim, who);
    let (realm, person) = (&sim.realm, sim.person(who));
    let mut rises = realm.resting_rises(person);
    if let Some(act) = person.activity.act() {
        realm.defs.actions[act.intent.action]
            .rates
            .iter()
            .for_each(|(need, rate)| rises[need.index()] *= rate);
    }
    let urge_at = next_urge(realm, person, &rises);

    let person = sim.person_mut(who);
    person.needs.iter_mut().zip(&rises).for_each(|((_, need), rise)| need.rise = *rise);
    if std::mem::replace(&mut person.urge_at, urge_at) != urge_at
        && let Some(at) = urge_at
    {
        sim.schedule(at, Due::Check(who, sim.person(who).serial, Occasion::Urge));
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
}

/// When a need will next turn urgent, turn desperate or reach 1, if that can break off this activity.
fn next_urge(realm: &Realm, person: &Person, rises: &[f64]) -> Option<Time> {
    if !person.thinks() || person.activity.is_walk() {
        return None;
    }
    let mut soonest = f64::INFINITY;
    for ((id, need), rise) in person.needs.iter().zip(rises) {
        let (slope, [urgent, desperate]) = (rise - need.relief, realm.thresholds(id));
        if slope > 0.0 && urgent <= 1.0 && need.level < 1.0 {
            let next = [urgent, desperate].into_iter().find(|threshold| *threshold > need.level);
            soonest = soonest.min((next.unwrap_or(1.0).min(1.0) - need.level) / slope);
        }
    }
    // A moment later, so that rounding cannot leave the level just short.
    let at = soonest.is_finite().then(|| realm.now() + Span::from_hours(soonest) + Span::INSTANT);
    at.filter(|at| *at < person.activity.end)
}
