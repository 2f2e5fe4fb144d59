//! What hurt, fear and resentment do to the choices that people make.

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::defs::Action;
use fateloom_model::id::{ActionId, PersonId, PlaceId};
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::Intent;
use fateloom_model::state::harm::{Plot, Ploy, Wrong};
use fateloom_model::time::Span;

use super::scars_mut;
use crate::core::{Sim, activity};

/// Gives `factor` what harm makes of an option, or for an aimed one with no target yet, the most that it could.
#[inline(always)]
pub fn sway(
    realm: &Realm,
    who: PersonId,
    action: &Action,
    intent: &Intent,
    factor: &mut impl FnMut(&str, f64),
) {
    if realm.usages.swayed.contains(intent.action) {
        sway_by_kind(realm, who, action, intent, factor);
    }
    if realm.social(who).scars.is_some() || realm.hazards_around(intent.place).next().is_some() {
        sway_by_place(realm, who, action, intent, factor);
    }
}

#[inline(never)]
fn sway_by_kind(
    realm: &Realm,
    who: PersonId,
    action: &Action,
    intent: &Intent,
    factor: &mut dyn FnMut(&str, f64),
) {
    let (usages, set, person, id) = (&realm.usages, &realm.settings.harm, realm.person(who), intent.action);
    let is_aimed = action.target.is_some();
    let wish = match intent.target {
        Some(target) => realm.vengeance(who, target),
        None => realm.nemesis(who).filter(|_| is_aimed).map_or(0.0, |(_, wish)| wish),
    };
    if usages.harmful.contains(id) || usages.avenge == Some(id) {
        factor("violence", realm.knob(person, Knob::Violence));
        let pull = wish * set.venge_pull;
        let of_revenge = if wish >= set.venge_at { pull } else { 0.0 };
        factor("revenge", if usages.avenge == Some(id) { of_revenge } else { 1.0 + pull });
    }
    if usages.flights.contains(id) {
        let feared = feared_at(realm, who, person.place).map(|(_, wrong)| wrong.fear);
        factor("flight", 1.0 + feared.fold(0.0, f64::max) * set.flee_pull);
    }
    if usages.caring.contains(id) && is_aimed {
        let (hurt, regard) =
            intent.target.map_or((1.0, 1.0), |it| (realm.hurt(it).min(1.0), realm.regard(who, it)));
        factor("care", (1.0 + hurt * set.care_pull * (0.5 + regard)).max(set.floor));
    }
}

#[inline(never)]
fn sway_by_place(
    realm: &Realm,
    who: PersonId,
    action: &Action,
    intent: &Intent,
    factor: &mut dyn FnMut(&str, f64),
) {
    let (set, place) = (&realm.settings.harm, intent.place);
    let dread = feared_at(realm, who, place).map(|(other, _)| realm.dread(who, other)).fold(0.0, f64::max);
    if dread > 0.0 {
        factor("fear", (1.0 - dread * set.flee_place).max(set.floor));
    }
    let danger = realm.danger(who, place);
    if danger > 0.0 {
        let caution = set.caution_place * realm.knob(realm.person(who), Knob::Wariness);
        factor("danger", (1.0 - danger * caution).max(set.floor));
    }
    let is_served = |plot: &Plot| match plot.ploy {
        Ploy::Trap(_) => false,
        Ploy::Taint(_, None) => realm.usages.eating.contains(intent.action),
        Ploy::Taint(_, Some(item)) => {
            action.trade.as_ref().is_some_and(|trade| trade.buys.get(item).is_some())
        }
    };
    let mut plots = realm.hazards_around(place).map(|hazard| &*hazard.plot);
    if plots.any(|plot| is_served(plot) && plot.threatens(who) && realm.knows_of(who, plot)) {
        factor("tainted food", 0.0);
    }
}

fn feared_at(realm: &Realm, who: PersonId, place: PlaceId) -> impl Iterator<Item = (PersonId, &Wrong)> {
    let wrongs = realm.scars(who).into_iter().flat_map(|scars| scars.wrongs.iter());
    wrongs.filter(move |(other, wrong)| wrong.fear > 0.0 && realm.is_around(*other, place))
}

/// The revenge that is open to someone, and on whom.
#[inline]
pub fn revenge(realm: &Realm, who: PersonId) -> Option<(ActionId, PersonId)> {
    let (action, (foe, wish)) = (realm.usages.avenge?, realm.nemesis(who)?);
    // A free action is already weighed against everyone who is at hand.
    let is_listed = realm.defs.actions[action].is_free() && realm.is_around(foe, realm.person(who).place);
    (wish >= realm.settings.harm.venge_at && !is_listed).then_some((action, foe))
}

/// Has someone who meets a person that they dread drop what they are doing.
pub(super) fn take_fright(sim: &mut Sim, who: PersonId, other: PersonId) {
    let (realm, dread) = (&sim.realm, sim.realm.dread(who, other));
    // Someone who has come for this very person has already weighed their fear.
    let has_come_for = realm.person(who).activity.intent().is_some_and(|intent| intent.target == Some(other));
    let is_startled = !realm.is_fleeing(who) && !realm.is_asleep(who) && !has_come_for;
    if dread > 0.0 && dread >= realm.settings.harm.flee_at && is_startled {
        flee(sim, who);
    }
}

pub(super) fn flee(sim: &mut Sim, who: PersonId) {
    // Never for no time at all, or they could be frightened again in the same instant.
    let until =
        sim.now() + Span::from_minutes(sim.realm.settings.harm.flee_minutes).max(crate::core::SHORTEST);
    scars_mut(sim, who).fleeing = Some(until);
    let person = sim.person(who);
    if person.thinks() && !matches!(person.activity.layer, Layer::Down | Layer::Fight) {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Change);
    }
}
