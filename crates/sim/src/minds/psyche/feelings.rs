//! Giving feelings and stress.

use fateloom_model::collections::Snug;
use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{FeelingId, PersonId};
use fateloom_model::name::Name;
use fateloom_model::settings::Knob;
use fateloom_model::state::{HeldFeeling, Stress};

use super::psyche_mut;
use crate::core::Sim;

/// At its stack limit, the oldest copy is renewed.
pub fn feel(sim: &mut Sim, who: PersonId, id: FeelingId, about: Option<PersonId>, cause: Option<Name>) {
    if !sim.realm.settings.modules.psyche {
        return;
    }
    let (now, feeling) = (sim.now(), &sim.realm.defs.feelings[id]);
    let stress =
        feeling.stress.unwrap_or((-feeling.weight).max(0.0) * sim.realm.settings.psyche.feeling_stress);
    let (stack, new) = (
        feeling.stack as usize,
        HeldFeeling { feeling: id, until: now + feeling.lasts, about, cause: cause.clone() },
    );

    let held = &mut psyche_mut(sim, who).feelings;
    held.retain(|held| now < held.until);
    let (first, end) =
        (held.partition_point(|held| held.feeling < id), held.partition_point(|held| held.feeling <= id));
    held.squeeze_in(end, new);
    held.drain(first..(end + 1).saturating_sub(stack).max(first));
    sim.emit(Happening::felt(who, id, about, cause));
    add_stress(sim, who, stress);
}

/// A negative amount eases the short term, and is not multiplied by `psyche.stress`.
pub fn add_stress(sim: &mut Sim, who: PersonId, amount: f64) {
    if amount == 0.0 || !sim.realm.settings.modules.psyche {
        return;
    }
    let (Stress { mut short, mut long, at }, psyche) =
        (sim.realm.stress_parts(who), &sim.realm.settings.psyche);
    let amount = if amount > 0.0 { amount * sim.realm.knob(sim.person(who), Knob::Stress) } else { amount };
    if amount > 0.0 {
        long += amount * psyche.stress_carry + if short > psyche.strain_at { psyche.strain } else { 0.0 };
    }
    short = (short + amount).max(0.0);
    psyche_mut(sim, who).stress = Stress { short: tame(short), long: tame(long), at };
}
