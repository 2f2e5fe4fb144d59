//! Grudges and feuds: feeding them, mending them and letting them go.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::id::{ExchangeId, PersonId};
use fateloom_model::name::Name;
use fateloom_model::state::exchanges::{Feud, Foes, Grudge};
use fateloom_model::state::{Influence, Reason, Sentiment};

use super::past_mut;
use crate::core::Sim;
use crate::minds::psyche::feelings;
use crate::minds::psyche::memories::{self, Details};
use crate::minds::relations::ties;

/// What rounding may leave of a grudge that amends have matched exactly.
const TRACE: f64 = 1e-9;

/// A negative amount takes from it, with none of the rewards of making up.
pub fn add(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Option<Reason>) {
    if amount == 0.0 || who == other || !sim.realm.settings.modules.exchanges {
        return;
    }
    let words = if let Some(Reason::Words(words)) = &reason { Some(words.clone()) } else { None };
    let exchange = reason.as_ref().and_then(kind_of);
    let strength = shift(sim, who, other, amount, reason);
    if amount < 0.0 {
        return;
    }
    sim.emit(Happening::grudge(
        who,
        other,
        strength,
        exchange,
        words.clone(),
        sim.person(who).footing(sim.now()),
    ));
    let (mutual, foes) = (strength.min(sim.realm.grudge(other, who)), Foes::People(who, other));
    if mutual > strength_of(sim, foes) && mutual >= sim.realm.settings.exchanges.feud_at {
        let reason = exchange.map(|kind| sim.realm.defs.repertoire.kinds[kind].label.clone()).or(words);
        set_feud(sim, foes, mutual, reason);
    }
}

/// Takes `amount` off a grudge and off the feuds between the two.
pub(super) fn mend(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Reason) {
    if amount <= 0.0 {
        return;
    }
    for foes in Vec::from_iter(sim.realm.feuds(who, other).map(|(foes, _)| foes)) {
        let share = if let Foes::Groups(..) = foes { sim.realm.settings.exchanges.feud_mends } else { 1.0 };
        set_feud(sim, foes, strength_of(sim, foes) - amount * share, None);
    }
    forgive(sim, who, other, amount, reason);
}

pub fn reconcile(sim: &mut Sim, one: PersonId, other: PersonId) {
    if one != other && sim.realm.settings.modules.exchanges {
        set_feud(sim, Foes::People(one, other), 0.0, None);
        for (who, foe) in [(one, other), (other, one)] {
            forgive(sim, who, foe, 1.0, Reason::Words("making up".into()));
        }
    }
}

/// With no `reason`, it keeps the one that it has.
pub fn set_feud(sim: &mut Sim, foes: Foes, strength: f64, reason: Option<Name>) {
    let (now, old, strength) = (sim.now(), sim.realm.feud_between(foes).cloned(), strength.clamp(0.0, 1.0));
    let reason = reason.or_else(|| old.as_ref()?.reason.clone());
    let since = old.as_ref().map_or(now, |old| old.since);
    let new = (strength > TRACE).then(|| Feud { strength, at: now, since, reason: reason.clone() });
    // A feud that dies with one of its sides ends in no peace.
    let is_outlived =
        matches!(foes, Foes::People(one, other) if !sim.realm.remains(one) || !sim.realm.remains(other));
    if old.is_some() != new.is_some() && !is_outlived {
        let strength = new.as_ref().map_or(0.0, |new| new.strength);
        sim.emit(match foes {
            Foes::People(one, other) => Happening::feud(vec![one, other], Vec::new(), strength, reason),
            Foes::Groups(one, other) => Happening::feud(Vec::new(), vec![one, other], strength, reason),
        });
    }
    match foes {
        Foes::People(one, other) => {
            for (who, foe) in [(one, other), (other, one)] {
                let feuds = &mut sim.social_mut(who).dealings.feuds;
                feuds.remove(foe);
                feuds.extend(new.clone().map(|feud| (foe, feud)));
            }
        }
        Foes::Groups(one, other) => {
            let (feuds, key) =
                (Arc::make_mut(&mut sim.realm.state.exchanges.feuds), (one.min(other), one.max(other)));
            feuds.remove(key);
            feuds.extend(new.map(|feud| (key, feud)));
        }
    }
}

/// Sets the households of two who have come to blows against each other.
pub(super) fn spread(sim: &mut Sim, [one, other]: [PersonId; 2]) {
    let amount = sim.realm.settings.exchanges.feud_spread;
    if let Some((ours, theirs)) =
        sim.realm.household(one).zip(sim.realm.household(other)).filter(|(a, b)| a != b)
        && amount > 0.0
    {
        let [one, other] = [one, other].map(|who| &sim.person(who).profile.name);
        let (foes, reason) = (Foes::Groups(ours, theirs), format!("what {one} did to {other}"));
        set_feud(sim, foes, strength_of(sim, foes) + amount, Some(reason.into()));
    }
}

/// Drops what has faded too far to matter, and what is held against those who have gone.
pub(super) fn let_go(sim: &mut Sim, who: PersonId) {
    let (realm, floor) = (&sim.realm, sim.realm.settings.exchanges.grudge_floor.max(TRACE));
    let dealings = &realm.social(who).dealings;
    let is_spent = |foe, strength: f64| strength < floor || !realm.remains(foe);
    let grudges =
        dealings.grudges.iter().filter(|(foe, held)| is_spent(*foe, realm.grudge_strength(who, held)));
    let own = dealings.feuds.iter().filter(|(foe, feud)| is_spent(*foe, realm.feud_strength(feud)));
    let of_groups = realm.state.exchanges.feuds.iter().filter(|(_, feud)| realm.feud_strength(feud) < floor);
    let feuds =
        own.map(|(foe, _)| Foes::People(who, foe)).chain(of_groups.map(|((a, b), _)| Foes::Groups(a, b)));
    let (grudges, feuds) = (Vec::from_iter(grudges.map(|(foe, _)| foe)), Vec::from_iter(feuds));
    grudges.into_iter().for_each(|foe| _ = sim.social_mut(who).dealings.grudges.remove(foe));
    feuds.into_iter().for_each(|foes| set_feud(sim, foes, 0.0, None));
}

/// Stores the strength of someone's grudges and feuds as it is now. Call it before changing how fast they fade.
pub fn settle(sim: &mut Sim, who: PersonId) {
    let (realm, at) = (&sim.realm, sim.now());
    let dealings = &realm.social(who).dealings;
    if !realm.settings.modules.exchanges {
        return;
    }
    let faded = |held: &Grudge| Grudge { strength: realm.grudge_strength(who, held), at, ..held.clone() };
    let grudges = Vec::from_iter(dealings.grudges.iter().map(|(foe, held)| (foe, faded(held))));
    let own = dealings.feuds.iter().map(|(foe, feud)| (Foes::People(who, foe), feud));
    let of_groups = realm.state.exchanges.feuds.iter().map(|((a, b), feud)| (Foes::Groups(a, b), feud));
    let stale = own.chain(of_groups).filter(|(_, feud)| feud.at < at);
    let feuds = Vec::from_iter(stale.map(|(foes, feud)| (foes, realm.feud_strength(feud))));
    grudges.into_iter().for_each(|(foe, held)| sim.social_mut(who).dealings.grudges.set(foe, held));
    feuds.into_iter().for_each(|(foes, strength)| set_feud(sim, foes, strength, None));
}

fn forgive(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Reason) {
    let (exchange, now) = (kind_of(&reason), sim.now());
    if sim.realm.grudge(who, other) <= TRACE || shift(sim, who, other, -amount, Some(reason)) > 0.0 {
        return;
    }
    sim.emit(Happening::mended(who, other, exchange, sim.person(who).footing(now)));
    let past = past_mut(sim, who, other);
    (past.made_up, past.row) = (Some(now.into()), None);
    let (set, memory) = (&sim.realm.settings.exchanges, sim.realm.defs.repertoire.made_up);
    let sentiment =
        Sentiment { label: set.reconcile_label.clone(), amount: set.reconcile_sentiment, until: None };
    let (importance, feeling) = (set.reconcile_memory, sim.realm.customs.reconcile_feeling);
    ties::add_sentiment(sim, who, other, sentiment);
    feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, Some(other), None));
    if importance >= 1.0 {
        let details = Details { importance: Some(importance), about: Some(other), ..Details::default() };
        memories::remember(sim, who, memory, details);
    }
}

/// Gives the strength that it is left with.
fn shift(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Option<Reason>) -> f64 {
    let (at, before, settings) = (sim.now(), sim.realm.grudge(who, other), &sim.realm.settings);
    let (cap, kept, strength) =
        (settings.exchanges.grudge_cap as usize, settings.relations.causes, (before + amount).min(1.0));
    let mut grudges = std::mem::take(&mut sim.social_mut(who).dealings.grudges);
    let old = grudges.remove(other).filter(|_| before > 0.0);
    if strength > TRACE {
        let mut grudge = Grudge { strength, at, ..old.unwrap_or(Grudge { since: at, ..Grudge::default() }) };
        grudge.causes.extend(reason.map(|reason| Influence { reason, amount: strength - before, at }));
        ties::keep_largest(&mut grudge.causes, kept, |cause| cause.amount);
        grudges.make_room(cap, |_, held| sim.realm.grudge_strength(who, held));
        grudges.set(other, grudge);
    }
    sim.social_mut(who).dealings.grudges = grudges;
    if strength > TRACE { strength } else { 0.0 }
}

fn strength_of(sim: &Sim, foes: Foes) -> f64 {
    sim.realm.feud_between(foes).map_or(0.0, |feud| sim.realm.feud_strength(feud))
}

fn kind_of(reason: &Reason) -> Option<ExchangeId> {
    if let Reason::Exchange(encounter) = reason { Some(encounter.kind) } else { None }
}
