//! Health and endurance coming back. Like a need, each moves in a straight line until its slope changes.

use fateloom_model::choice::Layer;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Doing, Due, Person, Recovery, Status};
use fateloom_model::time::Span;

use super::Sim;
use super::agenda::Work;

/// Stores what is missing now, and works out how fast it comes back.
pub fn rerate(sim: &mut Sim, who: PersonId) {
    let (person, now) = (sim.person(who), sim.now());
    set_lost(sim, who, person.lost(Pool::Health, now), person.lost(Pool::Endurance, now));
}

/// Sets what is missing from now on, and has the cue `healed` given if health has become whole.
pub fn set_lost(sim: &mut Sim, who: PersonId, health_lost: f64, endurance_lost: f64) {
    let (realm, person, now) = (&sim.realm, sim.person(who), sim.now());
    let (checks, rest) = (&realm.settings.checks, restfulness(realm, person));
    let health = rest * checks.health_recovery * realm.full(person, Pool::Health);
    let endurance = rest * checks.endurance_recovery * realm.full(person, Pool::Endurance);
    // A moment later, so that rounding cannot leave it just short.
    let whole_at = (health_lost > 0.0 && health > 0.0)
        .then(|| now + Span::from_hours(health_lost / health) + Span::INSTANT)
        .filter(|at| *at < person.activity.end);

    if let Some(at) = whole_at.filter(|_| whole_at != person.recovery.as_ref().and_then(|old| old.whole_at)) {
        sim.schedule(at, Due::Mending(who));
    }
    if health_lost == 0.0 && sim.person(who).health_lost > 0.0 {
        sim.agenda.add(sim.incident, Work::Healed(who));
    }
    let is_low =
        sim.realm.full(sim.person(who), Pool::Health) - health_lost <= sim.realm.settings.core.dead_at;
    let person = sim.person_mut(who);
    let felled = is_low && person.recovery.as_ref().is_some_and(|old| old.felled);
    (person.health_lost, person.endurance_lost) = (health_lost, endurance_lost);
    if health_lost > 0.0 || endurance_lost > 0.0 {
        **person.recovery.get_or_insert_default() =
            Recovery { since: now, health, endurance, whole_at, felled };
    } else {
        person.recovery = None;
    }
}

/// Notices that someone's health is whole, if this is when it was due to be.
pub fn mend(sim: &mut Sim, who: PersonId) {
    if sim.person(who).recovery.as_ref().is_some_and(|recovery| recovery.whole_at == Some(sim.now())) {
        rerate(sim, who);
    }
}

fn restfulness(realm: &Realm, person: &Person) -> f64 {
    let checks = &realm.settings.checks;
    match person.activity.doing {
        _ if !realm.settings.modules.checks || person.status == Status::Gone => 0.0,
        Doing::Wait if person.activity.layer == Layer::Fight => 0.0,
        Doing::Walk { .. } => checks.recovery_walking,
        _ if person.is_active() && realm.is_afloat(person) => checks.recovery_afloat,
        Doing::Act(act) if realm.defs.actions[act.intent.action].is_sleep() => checks.recovery_asleep,
        Doing::Act(_) => checks.recovery_busy,
        Doing::Wait => 1.0,
    }
}
