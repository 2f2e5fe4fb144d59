//! Talks, and what has come of them.

use std::collections::BTreeMap;

use fateloom_model::collections::{Filed, Ordered};
use fateloom_model::defs::{Settlement, Voice};
use fateloom_model::fact::Fact;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, Realm, Talkers};
use fateloom_model::state::{Acquaintance, Farewell, Offer, Pick};
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A talk as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TalkView {
    /// Who is being talked to.
    pub partner: Name,
    /// The subject under way.
    pub thread: Option<Name>,
    /// All that has been said, in order.
    pub lines: Vec<SpeechView>,
    /// How many of those came before the speaker's last choice.
    pub earlier: usize,
    /// What the speaker can do. The `answer` input takes a position in this.
    pub options: Vec<OfferView>,
    /// How well it is going.
    pub warmth: f64,
    /// The beats left before the partner has had enough.
    pub patience: f64,
    /// How the speaker's last words landed, if they had an approach or recalled something.
    pub landed: Option<f64>,
    /// Whether the partner has had enough.
    pub closed: bool,
    /// Why it is over, if it is.
    pub ended: Option<Farewell>,
}

/// Something said in a talk.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpeechView {
    /// Whose words they are.
    pub by: Voice,
    /// The words.
    pub text: Name,
    /// The line that they come from, if any.
    pub line: Option<Name>,
    /// What has been learned, if this is the note of it.
    pub learned: Option<Name>,
}

/// An option in a talk.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OfferView {
    /// What sort it is.
    pub kind: OfferKind,
    /// What to show.
    pub label: Name,
    /// Whether it can be taken.
    pub enabled: bool,
    /// If not, the condition that it lacks.
    pub needs: Option<Name>,
    /// The skill that it tests, if it calls for a check.
    pub skill: Option<Name>,
    /// The chance of passing that check.
    pub chance: Option<f64>,
}

/// The sorts of option in a talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    /// Raises a thread.
    Subject,
    /// Answers a beat.
    Answer,
    /// Leaves the thread unfinished.
    Drop,
    /// Ends the talk.
    Bye,
}

/// A speaker's history with one partner.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AcquaintanceView {
    /// The partner.
    pub other: Name,
    /// How many talks the speaker has finished with them.
    pub talks: u32,
    /// The minute when the last one ended.
    pub last: Option<f64>,
    /// How well the two know each other.
    pub familiarity: f64,
    /// What the speaker has learned about them.
    pub learned: BTreeMap<Name, Fact>,
    /// By thread, the minute when it last came up.
    pub raised: BTreeMap<Name, f64>,
    /// The threads that are sore.
    pub sore: Vec<Name>,
}

/// A promise that someone has made.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PromiseView {
    /// Which.
    pub promise: Name,
    /// As it would stand after "promised to".
    pub label: Name,
    /// To whom.
    pub other: Name,
    /// The minute when it was made.
    pub made: f64,
    /// The minute when it falls due.
    pub due: f64,
    /// How it turned out, unless it is still open.
    pub result: Option<Settlement>,
}

impl World {
    /// The latest talk in which this person was the speaker, even if it has ended.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn talk(&self, person: &str) -> Result<Option<TalkView>, Mistake> {
        let (realm, speaker) = (self.realm(), self.realm().state.names.find(person)?);
        let Some(talk) = realm.talks(speaker).and_then(|talks| talks.talk.as_ref()) else {
            return Ok(None);
        };
        let pair = Talkers { speaker, partner: talk.partner };
        let ended = talk.ended.or((!realm.are_present(pair)).then_some(Farewell::Gone));
        let lines = talk.speeches.iter().map(|speech| SpeechView {
            by: speech.by,
            text: speech.text.clone(),
            line: speech.line.map(|line| realm.name(line)),
            learned: speech.learned.map(|key| realm.name(key)),
        });
        let options = talk.options.iter().filter(|_| ended.is_none());
        Ok(Some(TalkView {
            partner: realm.name(talk.partner),
            thread: talk.thread.map(|thread| realm.name(thread)),
            lines: lines.collect(),
            earlier: talk.earlier as usize,
            options: options.map(|offer| offer_view(realm, pair, offer)).collect(),
            warmth: talk.warmth,
            patience: talk.patience,
            landed: talk.landed,
            closed: talk.closed,
            ended,
        }))
    }

    /// Everyone whom this person has talked to as the speaker, latest first.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn acquaintances(&self, person: &str) -> Result<Vec<AcquaintanceView>, Mistake> {
        let (realm, speaker) = (self.realm(), self.realm().state.names.find(person)?);
        let mut known =
            Vec::from_iter(realm.talks(speaker).into_iter().flat_map(|all| all.acquaintances.iter()));
        let is_live = |partner| realm.talk_between(Talkers { speaker, partner }).is_some();
        known.order_by_key(|(partner, known)| std::cmp::Reverse((is_live(*partner), known.last)));
        Ok(Vec::from_iter(
            known.into_iter().map(|(partner, known)| history(realm, Talkers { speaker, partner }, known)),
        ))
    }

    /// A speaker's history with one partner, which is blank if they have none.
    ///
    /// # Errors
    /// If either is unknown.
    pub fn acquaintance(&self, person: &str, other: &str) -> Result<AcquaintanceView, Mistake> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let pair = Talkers { speaker: names.find(person)?, partner: names.find(other)? };
        Ok(history(realm, pair, realm.acquaintance(pair).unwrap_or(&Acquaintance::default())))
    }

    /// The promises that someone has open or lately settled, oldest first.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn promises(&self, person: &str) -> Result<Vec<PromiseView>, Mistake> {
        let realm = self.realm();
        Ok(Vec::from_iter(realm.pledges(realm.state.names.find(person)?).map(|pledge| PromiseView {
            promise: realm.name(pledge.promise),
            label: realm.defs.dialogue.promises[pledge.promise].label.clone(),
            other: realm.name(pledge.to),
            made: pledge.made.minutes(),
            due: pledge.due.minutes(),
            result: pledge.settled.map(|(result, _)| result),
        })))
    }

    /// Reads an expression as a pack would, for a game whose stories are scripted elsewhere, as in ink.
    ///
    /// # Errors
    /// If the expression has a mistake, or either person is unknown or has left.
    pub fn evaluate(&self, expression: &str, person: &str, target: Option<&str>) -> Result<Fact, Mistake> {
        let realm = self.realm();
        let target = target.map(|target| realm.find_person(target)).transpose()?;
        let cast = Cast { target, ..Cast::of(realm.find_person(person)?) };
        let expr = fateloom_pack::late::expression(&realm.defs, &realm.state.names, expression)?;
        let key = realm.person(cast.person).luck.peek(Purpose::Query).named(expression);
        Ok(realm.to_store(&expr, &cast, &mut key.nth_stream(realm.now().0 as u64)))
    }
}

fn offer_view(realm: &Realm, pair: Talkers, offer: &Offer) -> OfferView {
    let trial = realm.answer(pair, offer.pick).and_then(|(_, trial)| trial);
    OfferView {
        kind: match offer.pick {
            Pick::Subject(_) => OfferKind::Subject,
            Pick::Answer { .. } => OfferKind::Answer,
            Pick::Drop => OfferKind::Drop,
            Pick::Bye => OfferKind::Bye,
        },
        label: offer.label.clone(),
        enabled: offer.needs.is_none(),
        needs: offer.needs.clone(),
        skill: trial.map(|trial| realm.name(trial.skill)),
        chance: trial.map(|trial| realm.chance(realm.person(pair.speaker), &trial)),
    }
}

fn history(realm: &Realm, pair: Talkers, known: &Acquaintance) -> AcquaintanceView {
    let sore = known.sore.iter().filter(|(thread, _)| realm.is_sore(pair, *thread));
    AcquaintanceView {
        other: realm.name(pair.partner),
        talks: known.talks,
        last: known.last.map(|last| last.minutes()),
        familiarity: realm.familiarity(pair.speaker, pair.partner),
        learned: known.learned.iter().map(|(key, value)| (realm.name(key), value.clone())).filed(),
        raised: known.raised.iter().map(|(thread, at)| (realm.name(thread), at.minutes())).filed(),
        sore: sore.map(|(thread, _)| realm.name(thread)).collect(),
    }
}
