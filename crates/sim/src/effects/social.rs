//! The effects of the social modules.

use fateloom_model::expr::{SocialEffect, SocialField};
use fateloom_model::random::Stream;
use fateloom_model::realm::Cast;
use fateloom_model::state::{Belief, Claim, Matter, Source, Standing};

use crate::core::Sim;
use crate::core::incidents::{self, Visibility};
use crate::minds::exchanges::{grudges, starting};
use crate::minds::psyche::memories::{self, Details};
use crate::minds::psyche::{beliefs, feelings};
use crate::minds::relations::{groups, ties};
use crate::minds::rumor;

pub fn apply(sim: &mut Sim, effect: &SocialEffect, cast: Cast<'_>, stream: &mut Stream) {
    let Cast { person: who, target, place, .. } = cast;
    match *effect {
        SocialEffect::Feel(feeling) => feelings::feel(sim, who, feeling, target, None),
        SocialEffect::Life(ref effect) => super::lives::apply(sim, effect, cast),
        SocialEffect::Director(ref effect) => super::storylets::apply(sim, effect, cast, stream),
        SocialEffect::Believe(key, ref value) => {
            let claim = Claim::fact(key, sim.realm.to_store(value, &cast, stream));
            beliefs::believe(sim, who, Belief::first_hand(claim, Source::Knew, 1.0, sim.now()));
        }
        SocialEffect::Talk(ref effect) => super::dialogue::apply(sim, effect, cast, stream),
        SocialEffect::Pay(ref amount, ref to) => super::economy::pay(sim, amount, to.as_ref(), cast, stream),
        SocialEffect::Illness(ref effect) => super::harm::of_illness(sim, effect, cast, stream),
        SocialEffect::Harm(ref effect) => super::harm::of_harm(sim, effect, cast, stream),
        SocialEffect::Forget(key) => beliefs::forget(sim, who, Matter::Fact(key)),
        SocialEffect::Remember(kind) => {
            memories::remember(sim, who, kind, Details { about: target, place, ..Details::default() })
        }
        SocialEffect::Recall => memories::recall(sim, who, memories::RECALLED, |memory| {
            target.is_none() || memory.about == target
        }),
        SocialEffect::Exchange(kind) => {
            target.into_iter().for_each(|other| starting::effected(sim, kind, [who, other]))
        }
        SocialEffect::Reconcile => target.into_iter().for_each(|other| grudges::reconcile(sim, who, other)),
        SocialEffect::Deed(verb) => incidents::deed(sim, verb, cast.into(), Visibility::of_act(&sim.realm)),
    }
}

/// Adds to a field what it would take for its reading to become `wanted` of it.
pub fn change(sim: &mut Sim, cast: Cast<'_>, field: SocialField, wanted: impl Fn(f64) -> f64) {
    let (who, realm, gap) = (cast.person, &sim.realm, |old: f64| wanted(old) - old);
    let local = |group| realm.local_group(group, realm.venue(&cast));
    match (field, cast.target) {
        (SocialField::Stress, _) => feelings::add_stress(sim, who, gap(realm.stress(who))),
        (SocialField::Warmth, _) => super::dialogue::change_warmth(sim, cast, wanted),
        (SocialField::Purse, _) => super::economy::change_purse(sim, cast, gap(realm.spendable(who))),
        (SocialField::Heat, _) => rumor::add_heat(sim, who, gap(realm.heat(who))),
        (SocialField::Fame(group), _) => {
            let fame = gap(realm.standing(who, local(group)).fame);
            groups::add_standing(sim, who, local(group), Standing { fame, infamy: 0.0 });
        }
        (SocialField::Infamy(group), _) => {
            let infamy = gap(realm.standing(who, local(group)).infamy);
            groups::add_standing(sim, who, local(group), Standing { fame: 0.0, infamy });
        }
        (SocialField::Regard, Some(other)) => {
            ties::move_regard(sim, who, other, gap(realm.regard(who, other)), None)
        }
        (SocialField::Attraction, Some(other)) => {
            ties::move_attraction(sim, who, other, gap(realm.attraction(who, other)))
        }
        (SocialField::Owes, Some(other)) => rumor::owe(sim, who, other, gap(realm.favors_owed(who, other))),
        (SocialField::Grudge, Some(other)) => {
            grudges::add(sim, who, other, gap(realm.grudge(who, other)), None)
        }
        (_, None) => {}
    }
}
