//! Health and endurance.

use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;

use super::agenda::Notice;
use super::{Sim, incidents, recovery, roster};

/// Sets what is left of a pool, as far as its limits allow.
pub fn set(sim: &mut Sim, who: PersonId, pool: Pool, wanted: f64) {
    let person = sim.person(who);
    let (full, before) = (sim.realm.full(person, pool), sim.realm.left(person, pool));
    if pool == Pool::Endurance {
        return recovery::set_lost(
            sim,
            who,
            person.lost(Pool::Health, sim.now()),
            full - wanted.clamp(0.0, full),
        );
    }

    let dead_at = sim.realm.settings.core.dead_at;
    let least = if person.profile.essential { before.min(dead_at + 1.0) } else { f64::MIN };
    let health = wanted.clamp(least, full);
    recovery::set_lost(sim, who, full - health, person.lost(Pool::Endurance, sim.now()));
    if health < before {
        let wound = |sim: &mut Sim| {
            sim.emit(Happening::hurt(who, before - health, ((before - health) / full).min(1.0)));
            if health <= dead_at {
                sim.notify(who, Notice::Died);
                roster::remove(sim, who, |place| Happening::died(who, place));
            }
        };
        if sim.incident.is_some() { wound(sim) } else { incidents::open(sim, wound) }
    }
}
