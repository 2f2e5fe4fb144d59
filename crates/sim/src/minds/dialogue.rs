//! What comes of talks: things learned, sore subjects and promises. `inputs` conducts the talks themselves.

use std::sync::Arc;

use fateloom_model::defs::{Etiquette, Settlement, Voice};
use fateloom_model::event::Happening;
use fateloom_model::expr::Condition;
use fateloom_model::fact::Fact;
use fateloom_model::id::{Id, LearnedId, PersonId, PromiseId, ThemeId, ThreadId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Realm, Talkers};
use fateloom_model::state::{Acquaintance, Farewell, Pledge, Speech, Talk, Talks};
use fateloom_model::time::Span;

use crate::core::Sim;
use crate::core::agenda::Roles;
use crate::core::incidents::{self, Visibility};

/// No subject is sore for longer, so that the time stays in range.
const LONGEST_DAYS: f64 = 100_000.0;

pub fn talks_mut(sim: &mut Sim, speaker: PersonId) -> &mut Talks {
    sim.realm.speakers.insert(speaker);
    Arc::make_mut(sim.social_mut(speaker).talks.get_or_insert_default())
}

pub fn acquaintance_mut(sim: &mut Sim, pair: Talkers) -> &mut Acquaintance {
    talks_mut(sim, pair.speaker).acquaintances.entry(pair.partner)
}

/// The talk between these two, if it is under way.
pub fn talk_mut(sim: &mut Sim, pair: Talkers) -> Option<&mut Talk> {
    sim.realm.talk_between(pair)?;
    talks_mut(sim, pair.speaker).talk.as_mut()
}

/// What the settings name, resolved afresh only if they have changed.
pub fn etiquette(sim: &mut Sim) -> Arc<Etiquette> {
    let Realm { defs, settings, .. } = &sim.realm;
    sim.etiquette.take_if(|resolved| resolved.0 != settings.dialogue);
    let resolve =
        || (settings.dialogue.clone(), Arc::new(fateloom_pack::late::etiquette(defs, &settings.dialogue).0));
    sim.etiquette.get_or_insert_with(|| Box::new(resolve())).1.clone()
}

/// Ends the speaker's talk, if they are in one.
pub fn end(sim: &mut Sim, speaker: PersonId, parting: Farewell) {
    let Some(&Talk { partner, warmth, .. }) = sim.realm.live_talk(speaker) else { return };
    let (pair, now) = (Talkers { speaker, partner }, sim.now());
    let parting = if sim.realm.are_present(pair) { parting } else { Farewell::Gone };
    if let Some(talk) = talk_mut(sim, pair) {
        (talk.ended, talk.thread, talk.options) = (Some(parting), None, Vec::new());
    }
    let known = acquaintance_mut(sim, pair);
    (known.talks, known.last) = (known.talks.saturating_add(1), Some(now));
    sim.emit(Happening::talk_ended(speaker, partner, parting, warmth));
    if let Some(verb) = etiquette(sim).deed.filter(|_| parting != Farewell::Gone) {
        let roles = Roles { target: Some(partner), ..Roles::of(speaker) };
        incidents::deed(sim, verb, roles, Visibility::of_act(&sim.realm));
    }
}

pub fn learn(sim: &mut Sim, pair: Talkers, key: LearnedId, value: Fact) {
    let old = sim.realm.learned(pair, key);
    if old == Some(&value) {
        return;
    }
    let is_new = old.is_none();
    acquaintance_mut(sim, pair).learned.set(key, value.clone());
    sim.emit(Happening::learned(pair.speaker, pair.partner, key, value));
    let text = sim.realm.in_talk(pair, &sim.realm.defs.dialogue.learned[key].note);
    if let Some(talk) = talk_mut(sim, pair).filter(|_| is_new) {
        talk.speeches.push(Speech { by: Voice::Narrator, text, line: None, learned: Some(key) });
    }
}

/// With no thread, it is the one under way.
pub fn make_sore(sim: &mut Sim, pair: Talkers, thread: Option<ThreadId>, days: Option<f64>) {
    let until = sim.now() + span(days.unwrap_or(sim.realm.settings.dialogue.sore_days));
    if let Some(thread) = thread.or_else(|| sim.realm.talk_between(pair)?.thread) {
        acquaintance_mut(sim, pair).sore.set(thread, until);
    }
}

pub fn touch_on(sim: &mut Sim, pair: Talkers, theme: ThemeId) {
    if let Some(talk) = talk_mut(sim, pair).filter(|talk| !talk.about.contains(&theme)) {
        talk.about.push(theme);
    }
}

/// Has the speaker make a promise, unless its like is open.
pub fn promise(sim: &mut Sim, pair: Talkers, promise: PromiseId) {
    let is_alike = |pledge: &Pledge| (pledge.promise, pledge.to) == (promise, pair.partner);
    if sim.realm.pledges(pair.speaker).any(|pledge| is_alike(pledge) && pledge.settled.is_none()) {
        return;
    }
    let days =
        sim.realm.defs.dialogue.promises[promise].days.unwrap_or(sim.realm.settings.dialogue.promise_days);
    let (made, due) = (sim.now(), sim.now() + span(days));
    let promises = &mut talks_mut(sim, pair.speaker).promises;
    promises.retain(|pledge| !is_alike(pledge));
    promises.push(Pledge { promise, to: pair.partner, made, due, settled: None });
    sim.emit(Happening::promised(pair.speaker, pair.partner, promise, due.minutes()));
}

/// Ends a talk whose partner has gone, and settles the promises that can be.
#[inline(never)]
pub fn hourly(sim: &mut Sim, speaker: PersonId) {
    let Some(talks) = sim.realm.talks(speaker) else { return };
    let (defs, now, count) = (sim.realm.defs.clone(), sim.now(), talks.promises.len());
    let mut pledges = Vec::from_iter(sim.realm.pledges(speaker).copied());
    let mut changed = pledges.len() < count;
    for pledge in pledges.iter_mut().filter(|pledge| pledge.settled.is_none()) {
        let pair = Talkers { speaker, partner: pledge.to };
        let Some(result) = settlement(&sim.realm, pair, pledge) else { continue };
        (pledge.settled, changed) = (Some((result, now)), true);
        sim.emit(Happening::promise_settled(speaker, pledge.to, pledge.promise, result));
        let promise = &defs.dialogue.promises[pledge.promise];
        let then = match result {
            Settlement::Kept => &promise.on_kept,
            Settlement::Broken => &promise.on_broken,
            _ => &promise.on_lapsed,
        };
        sim.run(then, pair.cast().into());
    }
    if changed {
        talks_mut(sim, speaker).promises = pledges;
    }
    if sim.realm.live_talk(speaker).is_some_and(|talk| !sim.person(talk.partner).is_active()) {
        end(sim, speaker, Farewell::Gone);
    }
}

fn settlement(realm: &Realm, pair: Talkers, pledge: &Pledge) -> Option<Settlement> {
    // Nobody is held to a promise to someone who has left for good.
    if !realm.remains(pair.partner) {
        return Some(Settlement::Lapsed);
    }
    let promise = &realm.defs.dialogue.promises[pledge.promise];
    let [one, other] = [pair.speaker, pair.partner].map(|who| realm.person(who).luck.key);
    let key = one.of(Purpose::Talking).paired(other).nth(pledge.promise.index() as u64);
    let mut stream = key.nth_stream(realm.now().0 as u64);
    let mut hold = |all: &[Condition]| !all.is_empty() && realm.all_hold(all, pair.cast(), &mut stream);
    if hold(&promise.kept) {
        Some(Settlement::Kept)
    } else if hold(&promise.broken) {
        Some(Settlement::Broken)
    } else {
        (realm.now() >= pledge.due).then(|| promise.due.unwrap_or(Settlement::Lapsed))
    }
}

fn span(days: f64) -> Span {
    Span::from_hours(days.clamp(0.0, LONGEST_DAYS) * 24.0)
}
