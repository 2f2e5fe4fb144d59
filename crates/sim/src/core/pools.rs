//! Health and endurance.

use fateloom_model::defs::harm::{Malice, Way};
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{HarmKindId, ItemId, PersonId};

use super::agenda::{Notice, Nudge};
use super::{Sim, incidents, recovery, roster};

/// How a harm or a loss of health came about. What is `None` is left to `harm` to fill in.
#[derive(Clone, Copy, Debug)]
pub struct Injury {
    pub by: Option<PersonId>,
    pub via: Way,
    pub intent: Option<Malice>,
    pub kind: Option<HarmKindId>,
    pub means: Option<ItemId>,
}

impl Injury {
    /// With nobody behind it.
    pub fn by_way_of(via: Way) -> Self {
        Self { by: None, via, intent: None, kind: None, means: None }
    }
}

/// Takes points of health. `harm` hears of it as a share of the whole, and the town reacts.
pub fn injure(sim: &mut Sim, who: PersonId, points: f64, injury: Injury) {
    change(sim, who, Pool::Health, sim.realm.left(sim.person(who), Pool::Health) - points, injury);
}

/// Sets what is left of a pool, as far as its limits allow.
pub fn set(sim: &mut Sim, who: PersonId, pool: Pool, wanted: f64) {
    change(sim, who, pool, wanted, Injury::by_way_of(Way::Other));
}

/// Takes points for `combat`, whose rules alone say who dies of it. Gives the share of their health that went.
pub fn drain(sim: &mut Sim, who: PersonId, health: f64, endurance: f64) -> f64 {
    let (realm, person) = (&sim.realm, sim.person(who));
    let [(full, before), (rested, fresh)] =
        [Pool::Health, Pool::Endurance].map(|pool| (realm.full(person, pool), realm.left(person, pool)));
    let after = (before - health).max(if person.is_safe() { before.min(1.0) } else { f64::MIN });
    recovery::set_lost(sim, who, full - after, rested - (fresh - endurance).max(0.0));
    note_if_felled(sim, who, after);
    (before - after) / full
}

fn note_if_felled(sim: &mut Sim, who: PersonId, health: f64) {
    let is_low = health <= sim.realm.settings.core.dead_at;
    sim.person_mut(who).recovery.iter_mut().for_each(|recovery| recovery.felled = is_low);
}

fn change(sim: &mut Sim, who: PersonId, pool: Pool, wanted: f64, injury: Injury) {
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
    let least = if person.is_safe() { before.min(dead_at + 1.0) } else { f64::MIN };
    let health = wanted.clamp(least, full);
    recovery::set_lost(sim, who, full - health, person.lost(Pool::Endurance, sim.now()));
    let is_fighting = sim.realm.is_fighting(who);
    if is_fighting {
        note_if_felled(sim, who, health);
    }
    if health < before {
        let wound = |sim: &mut Sim| {
            if sim.realm.usages.harms {
                let work = super::agenda::Work::Injured(who, (before - health) / full, Box::new(injury));
                sim.agenda.add(sim.incident, work);
            }
            sim.emit(Happening::hurt(who, before - health, ((before - health) / full).min(1.0)));
            if health <= dead_at && !is_fighting {
                sim.notify(who, Notice::Died(injury.via));
                roster::remove(sim, who, |place| Happening::died(who, place));
            }
        };
        if sim.incident.is_some() { wound(sim) } else { incidents::open(sim, wound) }
    }
    sim.nudge(who, if is_fighting && health < before { Nudge::Hurt } else { Nudge::Changed });
}
