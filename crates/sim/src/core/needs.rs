//! Needs: storing their levels before a slope changes, and foreseeing when one will press.

use fateloom_model::choice::Occasion;
use fateloom_model::id::{NeedId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Due, NeedLevel, Person};
use fateloom_model::time::{Span, Time};

use super::Sim;

/// Stores each level as it is now. Call it before changing a slope.
pub fn settle(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    if sim.person(who).needs_at != now {
        let person = sim.person_mut(who);
        let hours = (now - person.needs_at).hours();
        person.needs.iter_mut().for_each(|(_, need)| need.level = need.after(hours));
        person.needs_at = now;
    }
}

/// Works out how fast each need rises now, and queues a check for the next threshold.
pub fn rerate(sim: &mut Sim, who: PersonId) {
    settle(sim, who);
    let realm = &sim.realm;
    let person = realm.person(who);
    let rates = person.activity.act().map(|act| &realm.defs.actions[act.intent.action].rates);
    let rise = |(need, _)| realm.resting_rise(person, need) * rates.map_or(1.0, |rates| rates.or(need, 1.0));
    let rises: smallvec::SmallVec<[f64; 12]> = person.needs.iter().map(rise).collect();
    sim.person_mut(who).needs.iter_mut().zip(rises).for_each(|((_, need), rise)| need.rise = rise);

    let urge_at = next_urge(&sim.realm, sim.person(who));
    if std::mem::replace(&mut sim.person_mut(who).urge_at, urge_at) != urge_at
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
fn next_urge(realm: &Realm, person: &Person) -> Option<Time> {
    if !person.thinks() || person.activity.is_walk() {
        return None;
    }
    let hours_to_threshold = |(id, need): (NeedId, &NeedLevel)| {
        let (slope, [urgent, desperate]) = (need.rise - need.relief, realm.thresholds(id));
        let next = [urgent, desperate.min(1.0), 1.0].into_iter().find(|threshold| *threshold > need.level)?;
        (slope > 0.0 && urgent <= 1.0).then(|| (next - need.level) / slope)
    };
    let hours = person.needs.iter().filter_map(hours_to_threshold).min_by(f64::total_cmp)?;
    // A moment later, so that rounding cannot leave the level just short.
    Some(realm.now() + Span::from_hours(hours) + Span::INSTANT).filter(|at| *at < person.activity.end)
}
