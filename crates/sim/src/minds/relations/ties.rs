//! Changing what one person thinks of another.

use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::state::{Influence, Reason, Sentiment, Tie};

use crate::core::Sim;

/// A `reason` is kept to explain the regard by, and one in words is logged too.
pub fn move_regard(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Option<Reason>) {
    if amount == 0.0 || !can_tie(sim, who, other) {
        return;
    }
    if let Some(Reason::Words(words)) = &reason {
        sim.emit(Happening::regard_moved(who, other, amount, words.clone()));
    }
    shift(sim, who, other, amount, reason);
}

/// Like [`move_regard`], with nothing in the log.
pub fn shift(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64, reason: Option<Reason>) {
    if !can_tie(sim, who, other) {
        return;
    }
    let (at, relations) = (sim.now(), &sim.realm.settings.relations);
    let (kept, reason) = (relations.causes, reason.filter(|_| amount.abs() >= relations.slight_cause));
    let tie = tie_mut(sim, who, other);
    tie.base = (tie.base + amount).clamp(-1.0, 1.0);
    if let Some(reason) = reason {
        tie.causes.edit(|causes| {
            causes.push(Influence { reason, amount, at });
            keep_largest(causes, kept, |cause| cause.amount);
        });
    }
}

/// Nothing comes of it between those who [may not court](fateloom_model::realm::Realm::may_court).
pub fn move_attraction(sim: &mut Sim, who: PersonId, other: PersonId, amount: f64) {
    if amount != 0.0 && can_tie(sim, who, other) && sim.realm.may_court(who, other) {
        let tie = tie_mut(sim, who, other);
        tie.attraction = (tie.attraction + amount).clamp(-1.0, 1.0);
    }
}

/// It takes the place of one with the same label.
pub fn add_sentiment(sim: &mut Sim, who: PersonId, other: PersonId, new: Sentiment) {
    if !can_tie(sim, who, other) {
        return;
    }
    sim.emit(Happening::sentiment(who, other, new.label.clone(), new.amount));
    let (now, kept) = (sim.now(), sim.realm.settings.relations.sentiments);
    tie_mut(sim, who, other).sentiments.edit(|sentiments| {
        sentiments.retain(|old| old.label != new.label && old.until.is_none_or(|until| now < until));
        sentiments.push(new);
        keep_largest(sentiments, kept, |sentiment| sentiment.amount);
    });
}

/// Leaves each one's former partner with none. The caller has made sure that both are grown.
pub fn set_partner(sim: &mut Sim, who: PersonId, partner: Option<PersonId>) {
    for one in [Some(who), partner].into_iter().flatten() {
        if let Some(former) = sim.social_mut(one).circle.partner.take() {
            sim.social_mut(former).circle.partner = None;
        }
    }
    for (one, other) in partner.into_iter().flat_map(|partner| [(who, partner), (partner, who)]) {
        sim.social_mut(one).circle.partner = Some(other);
        tie_mut(sim, one, other);
    }
}

pub(super) fn tie_mut(sim: &mut Sim, who: PersonId, other: PersonId) -> &mut Tie {
    let (now, cap) = (sim.now(), sim.realm.settings.relations.known as usize);
    let circle = &mut sim.social_mut(who).circle;
    if circle.ties.seek(other).is_none() {
        let partner = circle.partner;
        let weight = |known, tie: &Tie| {
            if partner == Some(known) { f64::MAX } else { tie.regard(now).abs() + tie.attraction.abs() }
        };
        circle.ties.make_room(cap, weight);
        circle.ties.set(other, Tie { last: now, ..Tie::default() });
    }
    circle.ties.seek_entry(other)
}

fn can_tie(sim: &Sim, who: PersonId, other: PersonId) -> bool {
    sim.realm.settings.modules.relations && who != other
}

/// Of those equally small, the oldest goes.
pub fn keep_largest<T>(items: &mut Vec<T>, kept: u32, amount: impl Fn(&T) -> f64) {
    while items.len() > kept as usize {
        let sizes = items.iter().map(|item| amount(item).abs()).enumerate();
        items.remove(sizes.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index));
    }
}
