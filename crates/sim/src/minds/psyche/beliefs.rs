//! Coming to believe, and ceasing to.

use fateloom_model::collections::Snug;
use fateloom_model::id::PersonId;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Belief, Claim, Matter, Source};

use super::psyche_mut;
use crate::core::Sim;

/// Weighs a new belief against any on the same matter. Says whether they now believe something new.
pub fn believe(sim: &mut Sim, who: PersonId, new: Belief) -> bool {
    if !sim.realm.settings.modules.psyche {
        return false;
    }
    let cap = sim.realm.settings.psyche.belief_cap as usize;
    let beliefs = &mut psyche_mut(sim, who).beliefs;
    let Some(index) = beliefs.iter().rposition(|old| old.claim.matter() == new.claim.matter()) else {
        while beliefs.len() >= cap {
            beliefs.remove(least_worth_keeping(beliefs));
        }
        beliefs.squeeze_on(new);
        return true;
    };
    let old = &beliefs[index];
    let is_news = old.claim != new.claim;
    let outweighed =
        new.strength < old.strength || (new.strength == old.strength && old.source() == Source::Saw);
    if is_news && new.source() == Source::Told && outweighed {
        return false;
    }
    let old = beliefs.remove(index);
    let strength = old.strength.max(new.strength);
    beliefs.push(match new.source() {
        _ if is_news => new,
        Source::Saw => Belief { strength, silenced: old.silenced, ..new },
        _ => Belief { strength, at: new.at, ..old },
    });
    is_news
}

pub fn forget(sim: &mut Sim, who: PersonId, matter: Matter) {
    psyche_mut(sim, who).beliefs.retain(|belief| belief.claim.matter() != matter);
}

/// Keeps someone from passing on each belief that is `wanted`, or lets them again.
pub fn silence(sim: &mut Sim, who: PersonId, silenced: bool, wanted: impl Fn(&Belief) -> bool) {
    psyche_mut(sim, who)
        .beliefs
        .iter_mut()
        .filter(|belief| wanted(belief))
        .for_each(|belief| belief.silenced = silenced);
}

/// A day's fading.
pub(super) fn fade(sim: &mut Sim, who: PersonId) {
    let (psyche, forgetting) =
        (&sim.realm.settings.psyche, sim.realm.knob(sim.person(who), Knob::Forgetting));
    let seen = psyche.saw_decay.unwrap_or(psyche.belief_decay.sqrt());
    let ([seen, other], floor) =
        ([seen, psyche.belief_decay].map(|kept| libm::pow(kept, forgetting)), psyche.belief_floor);
    psyche_mut(sim, who).beliefs.retain_mut(|belief| {
        belief.strength *= if belief.source() == Source::Saw { seen } else { other };
        belief.strength >= floor
    });
}

/// The stalest of the slightest sort.
fn least_worth_keeping(beliefs: &[Belief]) -> usize {
    let worth = |(_, belief): &(usize, &Belief)| match &belief.claim {
        Claim::Deed { deed, .. } => u8::from(deed.severity.is_some()),
        Claim::Fact(..) => 2,
    };
    beliefs.iter().enumerate().min_by_key(worth).map_or(0, |(index, _)| index)
}
