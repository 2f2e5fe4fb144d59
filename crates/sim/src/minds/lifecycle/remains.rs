//! Letting go of what the departed leave in the state, so that generations of them weigh little.

use std::sync::Arc;

use fateloom_model::defs::Profile;
use fateloom_model::id::PersonId;
use fateloom_model::state::lives::{Fate, Life};
use fateloom_model::state::{Person, Social};
use fateloom_model::time::Span;

use super::departures;
use crate::core::Sim;

/// At the first midnight a day after they went, leaves only who they were and how they ended.
pub fn lay_to_rest(sim: &mut Sim, who: PersonId) {
    let Some(departure) = &sim.realm.life(who).departure else { return };
    if departure.at_rest || sim.now() - departure.at < Span::DAY {
        return;
    }
    let Life { children, mut departure, .. } = std::mem::take(sim.social_mut(who)).life;
    departure.iter_mut().for_each(|departure| Arc::make_mut(departure).at_rest = true);
    *sim.social_mut(who) =
        Social { life: Life { children, departure, ..Life::default() }, ..Social::default() };

    let old = std::mem::take(sim.person_mut(who));
    sim.realm.membership.shift(who, &old.profile.groups, &[]);
    let Profile { name, age, aged_at, ageless, parents, home, player, .. } = Profile::clone(&old.profile);
    *sim.person_mut(who) = Person {
        profile: Arc::new(Profile {
            name,
            age,
            aged_at,
            ageless,
            parents,
            home,
            player,
            ..Profile::default()
        }),
        joined: old.joined,
        place: old.place,
        activity: old.activity,
        // What is still queued for them must go on being passed over.
        serial: old.serial,
        stay: old.stay,
        // An expression about them may still read a need.
        needs: old.needs,
        needs_at: old.needs_at,
        ..Person::default()
    };
}

/// Drops what someone holds on those who have lately gone. Memories and beliefs fade by themselves.
pub fn let_go(sim: &mut Sim, who: PersonId) {
    if sim.realm.state.lives.last_departure.is_none_or(|last| sim.now() - last > Span::DAY) {
        return;
    }
    let realm = &sim.realm;
    let is_mourned =
        |other: &PersonId| realm.life(*other).departure.as_ref().is_some_and(|it| it.fate != Fate::Removed);
    let lost =
        Vec::from_iter(realm.social(who).circle.ties.iter().map(|(other, _)| other).filter(is_mourned));
    lost.into_iter().for_each(|departed| departures::mourn(sim, who, departed));

    let mut social = std::mem::take(sim.social_mut(who));
    let remains = |other| sim.realm.remains(other);
    social.circle.ties.retain(|other, _| remains(other));
    social.psyche.files.retain(|other, _| remains(other));
    social.repute.owes.retain(|other, _| remains(other));
    social.repute.repeats.retain(|(other, _), _| remains(other));
    social.dealings.grudges.retain(|other, _| remains(other));
    social.dealings.feuds.retain(|other, _| remains(other));
    social.dealings.pasts.retain(|other, _| remains(other));
    social.life.old_household.retain(|other| remains(*other));
    *sim.social_mut(who) = social;
}
