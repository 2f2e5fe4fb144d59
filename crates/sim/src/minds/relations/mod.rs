//! Regard, attraction, partners and standing. With the module off, each of these does nothing.

pub mod groups;
pub mod ties;

use std::sync::Arc;

use fateloom_model::defs::Verb;
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::{Deed, Reason, Sentiment, Standing, Tie};

use super::habits;
use crate::core::Sim;

/// `meet_gain` is for this long together.
const HALF_HOUR: f64 = 30.0;

/// What some minutes together do to one side of a tie.
pub fn met(sim: &mut Sim, who: PersonId, other: PersonId, minutes: f64) {
    let (realm, person, relations) = (&sim.realm, sim.person(who), &sim.realm.settings.relations);
    let compatibility = realm.compatibility(who, other);
    let colour = 1.0 + compatibility * relations.meet_compat + (realm.mood(who) - 0.5) * relations.meet_mood;
    let gain =
        (relations.meet_gain * colour * minutes / HALF_HOUR).clamp(relations.meet_min, relations.meet_max);
    let is_drawn = gain > 0.0
        && compatibility > relations.attract_at
        && realm.partner(who).is_none()
        && realm.may_court(who, other);
    let attraction =
        if is_drawn { gain * relations.attract_gain * realm.knob(person, Knob::Romance) } else { 0.0 };
    let (gain, now) = (gain * realm.knob(person, Knob::Friendship), sim.now());

    let tie = ties::tie_mut(sim, who, other);
    tie.base = (tie.base + gain).clamp(-1.0, 1.0);
    tie.attraction = (tie.attraction + attraction).min(1.0);
    (tie.meetings, tie.last) = (tie.meetings.saturating_add(1), now);

    let (regard, relations) = (tie.regard(now), &sim.realm.settings.relations);
    if let Some(act) = sim.person(other).activity.act().filter(|_| regard > relations.imitate_at) {
        habits::imitate(sim, who, act.intent.action, relations.imitation * regard.max(0.0));
    }
}

/// What a deed does for its doer with the one that it was done to, and with their groups.
pub fn received(sim: &mut Sim, who: PersonId, actor: PersonId, verb: &Verb, deed: &Arc<Deed>) {
    ties::move_regard(sim, who, actor, verb.regard, Some(Reason::Deed(deed.clone())));
    if let Some((label, lasts)) = verb.sentiment.clone() {
        let amount =
            if verb.regard == 0.0 { sim.realm.settings.relations.deed_sentiment } else { verb.regard };
        ties::add_sentiment(
            sim,
            who,
            actor,
            Sentiment { label, amount, until: lasts.map(|lasts| sim.now() + lasts) },
        );
    }
    for group in sim.person(who).profile.groups.clone() {
        groups::add_standing(sim, actor, group, Standing { fame: verb.fame, infamy: verb.infamy });
    }
}

pub fn witnessed(sim: &mut Sim, who: PersonId, actor: PersonId, verb: &Verb, deed: &Arc<Deed>) {
    let amount = verb.regard * sim.realm.settings.relations.witness_regard;
    ties::move_regard(sim, who, actor, amount, Some(Reason::Deed(deed.clone())));
}

/// A day's fading and forgetting.
pub fn midnight(sim: &mut Sim, who: PersonId) {
    let (now, fading, relations) =
        (sim.now(), sim.realm.knob(sim.person(who), Knob::Fading), &sim.realm.settings.relations);
    let circle = &mut sim.realm.state.social[who].circle;
    let is_slight = |tie: &Tie| {
        tie.base.abs().max(tie.attraction.abs()) < relations.forget_below && tie.sentiments.is_empty()
    };
    let is_stale = |tie: &Tie| relations.forget > 0.0 && (now - tie.last).days() * fading > relations.forget;
    circle.ties.retain(|other, tie| {
        tie.base -= tie.base.clamp(-relations.decay * fading, relations.decay * fading);
        if tie.live_sentiments(now).count() < tie.sentiments.len() {
            tie.sentiments
                .edit(|all| all.retain(|sentiment| sentiment.until.is_none_or(|until| now < until)));
        }
        circle.partner == Some(other) || !(is_slight(tie) && is_stale(tie))
    });
}

/// The factor on a social action aimed at someone, or with no target yet, the most that it could be.
pub fn liking(realm: &Realm, who: PersonId, target: Option<PersonId>) -> f64 {
    let relations = &realm.settings.relations;
    let pull = |other| {
        realm.regard(who, other) * relations.social_regard
            + realm.compatibility(who, other) * relations.social_compat
    };
    // Not `clamp`, which panics if the two settings cross.
    (1.0 + target.map_or(f64::MAX, pull)).max(relations.social_min).min(relations.social_max)
}
