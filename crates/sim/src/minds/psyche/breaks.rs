//! When a low mood becomes too much.

use fateloom_model::choice::Layer;
use fateloom_model::defs::{Break, BreakLevel};
use fateloom_model::event::Happening;
use fateloom_model::id::{BreakId, PersonId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::Cast;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Act, Stress};

use super::{feelings, psyche_mut};
use crate::core::Sim;

/// The break that comes over someone as they are about to decide, if one does.
pub fn test(sim: &mut Sim, who: PersonId) -> Option<BreakId> {
    let (realm, person, psyche) = (&sim.realm, sim.person(who), &sim.realm.settings.psyche);
    let is_plan_of_a_break = || realm.undertaking(who).is_some_and(|plan| plan.layer == Layer::Break);
    if realm.defs.breaks.is_empty() || person.activity.layer == Layer::Break || is_plan_of_a_break() {
        return None;
    }
    let mood = realm.mood(who);
    let levels = [
        (BreakLevel::Extreme, psyche.extreme),
        (BreakLevel::Major, psyche.major),
        (BreakLevel::Minor, psyche.minor),
    ];
    let worst = levels.iter().position(|(_, [under, _])| mood < *under)?;
    // Every decision tests, so the last one was the last test.
    let days = (sim.now() - person.decided_at.unwrap_or(person.joined)).days().min(1.0);
    let exposure = days * realm.knob(person, Knob::Breaks);
    let mut stream = sim.social_stream(who, Purpose::Feeling);
    if exposure == 0.0 || !stream.chance(1.0 - libm::exp(-exposure / levels[worst].1[1])) {
        return None;
    }

    let realm = &sim.realm;
    levels[worst..].iter().find_map(|(level, _)| {
        let weigh = |(id, each): (BreakId, &Break)| {
            (id, each.weight * realm.consider_all(&each.considerations, Cast::of(who), &mut stream))
        };
        let weighed =
            Vec::from_iter(realm.defs.breaks.iter().filter(|(_, each)| each.level == *level).map(weigh));
        stream.weighted(weighed.into_iter())
    })
}

/// The break has won their decision.
pub fn begin(sim: &mut Sim, who: PersonId, id: BreakId) {
    psyche_mut(sim, who).breaking = Some(id);
    sim.emit(Happening::broke(who, id, sim.realm.defs.breaks[id].level, sim.realm.mood(who)));
}

/// An act that a break called for has ended.
pub fn ended(sim: &mut Sim, who: PersonId, act: &Act, done: f64) {
    let Some(id) = psyche_mut(sim, who).breaking.take() else { return };
    let (psyche, Break { action, feeling, .. }) = (&sim.realm.settings.psyche, &sim.realm.defs.breaks[id]);
    if *action == act.intent.action && done >= psyche.break_done {
        let (stress, feeling) = (sim.realm.stress_parts(who), *feeling);
        psyche_mut(sim, who).stress =
            Stress { short: 0.0, long: stress.long * psyche.catharsis_keep, ..stress };
        feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, None, None));
    }
}
