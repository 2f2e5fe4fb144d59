//! Feelings, stress, breaks, memories and beliefs. With the module off, each of these does nothing.

pub mod beliefs;
pub mod breaks;
pub mod feelings;
pub mod memories;

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::defs::Action;
use fateloom_model::id::{ActionId, FeelingId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Deed, File, Person, Psyche};

use crate::core::Sim;

/// Going against one's values is a strain, and weighs on the conscience.
pub fn started(sim: &mut Sim, who: PersonId) {
    let person = sim.person(who);
    let held =
        person.activity.act().map_or(0.0, |act| scruples(person, &sim.realm.defs.actions[act.intent.action]));
    if held > 0.0 {
        feelings::add_stress(sim, who, held * sim.realm.settings.psyche.against_stress);
        feelings::feel(sim, who, FeelingId::CONSCIENCE, None, None);
    }
}

pub fn met(sim: &mut Sim, who: PersonId, other: PersonId) {
    let file = file_on(sim, who, other);
    file.meetings = file.meetings.saturating_add(1);
}

/// Enters a deed in someone's file on its doer.
pub fn file_deed(sim: &mut Sim, who: PersonId, deed: &Arc<Deed>) {
    let Some(actor) = deed.actor.filter(|actor| sim.realm.settings.modules.psyche && *actor != who) else {
        return;
    };
    let kept = sim.realm.settings.psyche.file_deeds as usize;
    let file = file_on(sim, who, actor);
    file.counts.edit(|counts| match counts.iter_mut().find(|(verb, _)| *verb == deed.verb) {
        Some((_, count)) => *count = count.saturating_add(1),
        None => counts.push((deed.verb, 1)),
    });
    file.deeds.edit(|deeds| {
        deeds.push(deed.clone());
        deeds.keep_latest(kept);
    });
}

pub fn midnight(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    psyche_mut(sim, who).feelings.retain(|held| now < held.until);
    memories::fade(sim, who);
    beliefs::fade(sim, who);
}

/// Stores what is worked out on reading. Call it before changing a setting.
pub fn settle(sim: &mut Sim, who: PersonId) {
    if sim.realm.social(who).psyche != Psyche::default() {
        psyche_mut(sim, who).stress = sim.realm.stress_parts(who);
        memories::settle(sim, who);
    }
}

/// Gives `factor` what feelings and values make of an action.
#[inline]
pub fn sway(realm: &Realm, who: PersonId, id: ActionId, action: &Action, factor: &mut impl FnMut(&str, f64)) {
    let mut last = None;
    for held in realm.feelings(who).filter(|held| last.replace(held.feeling) != Some(held.feeling)) {
        let feeling = &realm.defs.feelings[held.feeling];
        feeling.weights.get(id).into_iter().for_each(|weight| factor(&feeling.label, *weight));
    }
    if !action.against.is_empty() {
        let psyche = &realm.settings.psyche;
        factor(
            "values",
            (1.0 - scruples(realm.person(who), action) * psyche.against_pull).max(psyche.against_floor),
        );
    }
}

/// How strongly someone holds the values that an action goes against, added up.
fn scruples(person: &Person, action: &Action) -> f64 {
    action.against.iter().map(|value| person.profile.values.or(*value, 0.0)).sum()
}

fn file_on(sim: &mut Sim, who: PersonId, other: PersonId) -> &mut File {
    let (now, cap) = (sim.now(), sim.realm.settings.psyche.file_cap as usize);
    let files = &mut psyche_mut(sim, who).files;
    if files.seek(other).is_none() {
        files.make_room(cap, |_, file| file.last.0 as f64);
        files.set(other, File { first: now, ..File::default() });
    }
    let file = files.seek_entry(other);
    file.last = now;
    file
}

fn psyche_mut(sim: &mut Sim, who: PersonId) -> &mut Psyche {
    &mut sim.social_mut(who).psyche
}
