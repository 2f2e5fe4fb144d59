//! Readings of talks: how well two people know each other, how words land, and what is worth raising.

use super::{Cast, Realm};
use crate::check::Trial;
use crate::collections::Ordered;
use crate::defs::{Answer, Reception, Remark, Route, Thread};
use crate::expr::{TalkTerm, Value, tame};
use crate::fact::Fact;
use crate::id::{ApproachId, Id, LearnedId, PersonId, ThreadId};
use crate::name::{Name, fill};
use crate::random::{Purpose, Stream};
use crate::state::{Acquaintance, Pick, Pledge, Talk, Talks};

/// Sums of landings are compared with this much slack, as expressions are.
const SLACK: f64 = 1e-9;

/// The two in a talk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Talkers {
    /// The one who chooses what to say, and whose state keeps the talk.
    pub speaker: PersonId,
    /// The one who is talked to, and whose side conditions are read from.
    pub partner: PersonId,
}

impl Talkers {
    /// With the person as the partner. `None` with no target, or if that is the person.
    pub fn of(cast: &Cast<'_>) -> Option<Self> {
        Some(Self { speaker: cast.target.filter(|target| *target != cast.person)?, partner: cast.person })
    }

    /// From the partner's side, with the speaker as their target.
    pub fn cast(self) -> Cast<'static> {
        Cast::of(self.speaker).turned_to(self.partner)
    }

    fn swapped(self) -> Self {
        Self { speaker: self.partner, partner: self.speaker }
    }
}

impl Talk {
    /// How the latest words went down; even if none have landed.
    pub fn landing(&self) -> Reception {
        Reception::of(self.landed.unwrap_or(0.0))
    }

    fn is_as_warm_as(&self, least: Option<f64>) -> bool {
        least.is_none_or(|least| self.warmth + SLACK >= least)
    }
}

impl Realm {
    /// `None` if they have never been the speaker in one, or the module is off.
    pub fn talks(&self, speaker: PersonId) -> Option<&Talks> {
        self.social(speaker).talks.as_deref().filter(|_| self.settings.modules.dialogue)
    }

    /// What has passed with this speaker and this partner. The other way round has its own.
    pub fn acquaintance(&self, pair: Talkers) -> Option<&Acquaintance> {
        self.talks(pair.speaker)?.acquaintances.get(pair.partner)
    }

    /// The talk that someone is the speaker in, unless it has ended.
    pub fn live_talk(&self, speaker: PersonId) -> Option<&Talk> {
        self.talks(speaker)?.talk.as_ref().filter(|talk| talk.ended.is_none())
    }

    /// The one under way with the two in just these parts, not the other way round.
    pub fn talk_between(&self, pair: Talkers) -> Option<&Talk> {
        self.live_talk(pair.speaker).filter(|talk| talk.partner == pair.partner)
    }

    /// Whether both are in the world now, however far apart.
    pub fn are_present(&self, pair: Talkers) -> bool {
        self.person(pair.speaker).is_active() && self.person(pair.partner).is_active()
    }

    /// Those that are open, or were settled lately enough to be remembered.
    pub fn pledges(&self, speaker: PersonId) -> impl Iterator<Item = &Pledge> {
        let keep = self.settings.dialogue.promise_keep;
        let all = self.talks(speaker).into_iter().flat_map(|talks| &talks.promises);
        all.filter(move |pledge| pledge.settled.is_none_or(|(_, at)| (self.now() - at).days() < keep))
    }

    /// The same both ways round.
    pub fn familiarity(&self, one: PersonId, other: PersonId) -> f64 {
        let dialogue = &self.settings.dialogue;
        self.both_sides(Talkers { speaker: one, partner: other }).fold(0.0, |sum, known| {
            let learned = known.learned.as_slice().len() as f64;
            sum + f64::from(known.talks) * dialogue.familiar_talk + learned * dialogue.familiar_learned
        })
    }

    /// What the speaker has learned of the partner under this key.
    pub fn learned(&self, pair: Talkers, key: LearnedId) -> Option<&Fact> {
        self.acquaintance(pair)?.learned.get(key)
    }

    /// Whether a thread was made sore between this speaker and partner, and has yet to heal.
    pub fn is_sore(&self, pair: Talkers, thread: ThreadId) -> bool {
        self.acquaintance(pair)
            .and_then(|known| known.sore.get(thread))
            .is_some_and(|until| self.now() < *until)
    }

    /// `None` for words that have no approach and recall nothing.
    pub fn reception(&self, pair: Talkers, remark: &Remark, stream: &mut Stream) -> Option<f64> {
        let approach = remark.approach.map(|id| self.approach_score(pair, id, stream));
        approach
            .into_iter()
            .chain(remark.recalls.map(|_| self.settings.dialogue.recall_land))
            .reduce(|a, b| tame(a + b))
    }

    /// How well it lands with the partner: its base, its rules that hold, and a capped bonus for familiarity.
    pub fn approach_score(&self, pair: Talkers, id: ApproachId, stream: &mut Stream) -> f64 {
        let (dialogue, approach) = (&self.settings.dialogue, &self.defs.dialogue.approaches[id]);
        let met = approach.rules.iter().filter(|(when, _)| self.all_hold(when, pair.cast(), stream));
        let trust = self.familiarity(pair.speaker, pair.partner) * dialogue.familiar_land * approach.familiar;
        met.fold(approach.base + trust.min(dialogue.familiar_land_max), |sum, (_, amount)| sum + amount)
    }

    /// The threads that could come up now, leaving out those that already have in this talk.
    pub fn open_threads(
        &self,
        pair: Talkers,
        wanted: impl Fn(&Thread) -> bool,
        stream: &mut Stream,
    ) -> Vec<(ThreadId, &Thread)> {
        let raised = self.talk_between(pair).map_or(&[][..], |talk| &talk.raised);
        let is_open = |(id, thread): &(ThreadId, &Thread)| {
            thread.weight > 0.0
                && wanted(thread)
                && !raised.contains(id)
                && thread.opener.recalls.is_none_or(|key| self.learned(pair, key).is_some())
                && self.all_hold(&thread.when, pair.cast(), stream)
        };
        self.defs.dialogue.threads.iter().filter(is_open).collect()
    }

    /// How many of its cooldowns have passed since a thread came up. `None` if it is as good as new.
    pub fn cooldowns_since(&self, pair: Talkers, id: ThreadId) -> Option<f64> {
        let own = self.defs.dialogue.threads[id].cooldown.map(|cooldown| cooldown.minutes());
        let cooldown =
            Some(own.unwrap_or(self.settings.dialogue.cooldown)).filter(|minutes| *minutes > 0.0)?;
        Some((self.now() - *self.acquaintance(pair)?.raised.get(id)?).minutes() / cooldown)
    }

    /// The subjects to offer the speaker, best first.
    pub fn subjects(&self, pair: Talkers, stream: &mut Stream) -> Vec<ThreadId> {
        let dialogue = &self.settings.dialogue;
        let [one, other] = [pair.speaker, pair.partner].map(|who| self.person(who).luck.key);
        let today = one.paired(other).of(Purpose::Talking).nth(self.now().day() as u64);
        let mut ranked = Vec::new();
        for (id, thread) in self.open_threads(pair, |thread| !thread.theirs && !thread.opens, stream) {
            let worth = self.worth(pair, id, thread);
            if worth >= dialogue.salient_floor {
                let luck = if dialogue.reshuffle {
                    stream.unit()
                } else {
                    today.nth_stream(id.index() as u64).unit()
                };
                ranked.push((id, worth + luck * dialogue.variety));
            }
        }
        ranked.order_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|(id, _)| id).take(dialogue.offers as usize).collect()
    }

    /// The first of an answer's gates that fails, in words.
    pub fn shut_gate(&self, pair: Talkers, answer: &Answer, stream: &mut Stream) -> Option<Name> {
        if let Some(key) = answer.remark.recalls.filter(|key| self.learned(pair, *key).is_none()) {
            return Some(format!("learned.{}", self.state.names[key]).into());
        }
        if !self.talk_between(pair)?.is_as_warm_as(answer.warmth) {
            return answer.warmth.map(|least| format!("warmth >= {least}").into());
        }
        self.first_unmet(&answer.when, pair.cast(), stream).map(|condition| condition.text.clone())
    }

    /// Whether the talk meets all that the route asks. `passed` is the result of the answer's check, if it
    /// had one.
    pub fn takes_route(
        &self,
        pair: Talkers,
        route: &Route,
        passed: Option<bool>,
        stream: &mut Stream,
    ) -> bool {
        let fits = |talk: &Talk| {
            talk.is_as_warm_as(route.warmth) && route.landed.is_none_or(|landed| landed == talk.landing())
        };
        (route.passed.is_none() || route.passed == passed)
            && self.talk_between(pair).is_some_and(fits)
            && self.all_hold(&route.when, pair.cast(), stream)
    }

    /// The answer behind an option and its check. An edited pack may no longer have it.
    pub fn answer(&self, pair: Talkers, pick: Pick) -> Option<(&Answer, Option<Trial>)> {
        let Pick::Answer { beat, index, difficulty } = pick else { return None };
        let answer = self.defs.dialogue.beats[beat].answers.get(index as usize)?;
        let trial = answer.check.as_ref().map(|(test, _)| Trial {
            opponent: test.against.map(|skill| (pair.partner, skill)),
            ..Trial::new(test.skill, difficulty)
        });
        Some((answer, trial))
    }

    /// Fills in `{learned.key}` and `{learned.key:form}`, for the keys that the speaker has learned.
    pub fn with_learned(&self, pair: Talkers, text: &Name) -> Name {
        let Some(known) = self.acquaintance(pair).filter(|_| text.contains('{')) else { return text.clone() };
        let mut blanks = Vec::new();
        for (key, value) in known.learned.iter() {
            let (blank, plain) = (format!("learned.{}", self.state.names[key]), plain_words(value));
            for (form, words) in &self.defs.dialogue.learned[key].forms {
                let words = words.get(plain.as_str()).map_or_else(|| plain.clone(), Name::to_string);
                blanks.push((format!("{blank}:{form}"), words));
            }
            blanks.push((blank, plain));
        }
        fill(text, &Vec::from_iter(blanks.iter().map(|(blank, words)| (&**blank, &**words)))).into()
    }

    /// A text of a thread's own, with all of its blanks filled.
    pub fn in_talk(&self, pair: Talkers, text: &str) -> Name {
        self.with_learned(pair, &self.spoken(text, pair.cast()))
    }

    pub(super) fn talk_term(&self, term: TalkTerm, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Bool, Null, Number};

        let Some(pair) = Talkers::of(cast) else { return Null };
        let talk = self.talk_between(pair);
        match term {
            TalkTerm::Talks => {
                Number(self.both_sides(pair).fold(0.0, |sum, known| sum + f64::from(known.talks)))
            }
            TalkTerm::Since => {
                let last = self.both_sides(pair).filter_map(|known| known.last).max();
                last.map_or(Null, |last| Number((self.now() - last).minutes()))
            }
            TalkTerm::Talked(thread) => {
                Bool(self.both_sides(pair).any(|known| known.raised.get(thread).is_some()))
            }
            TalkTerm::Talking => {
                Bool(talk.or(self.talk_between(pair.swapped())).is_some() && self.are_present(pair))
            }
            TalkTerm::Familiar => Number(self.familiarity(pair.speaker, pair.partner)),
            TalkTerm::Warmth => talk.map_or(Null, |talk| Number(talk.warmth)),
            TalkTerm::Patience => talk.map_or(Null, |talk| Number(talk.patience)),
            TalkTerm::Landed => talk.map_or(Null, |talk| Number(talk.landed.unwrap_or(0.0))),
            TalkTerm::Learned(key) => self.learned(pair, key).map_or(Null, Value::from),
            TalkTerm::Sore(thread) => Bool(self.is_sore(pair, thread)),
            TalkTerm::Promise(promise) => self
                .pledges(pair.speaker)
                .find(|pledge| (pledge.promise, pledge.to) == (promise, pair.partner))
                .map_or(Null, |pledge| {
                    Value::Text(pledge.settled.map_or("open", |(result, _)| result.name()))
                }),
            TalkTerm::About(theme) => Bool(talk.is_some_and(|talk| talk.about.contains(&theme))),
        }
    }

    fn both_sides(&self, pair: Talkers) -> impl Iterator<Item = &Acquaintance> {
        [pair, pair.swapped()].into_iter().filter_map(|side| self.acquaintance(side))
    }

    fn worth(&self, pair: Talkers, id: ThreadId, thread: &Thread) -> f64 {
        let dialogue = &self.settings.dialogue;
        let freshness = self.cooldowns_since(pair, id).map_or(1.0, |passed| 1.0 - libm::exp(-passed));
        let follows = |talk: &Talk| thread.about.iter().any(|theme| talk.about.contains(theme));
        let factors = [
            (self.is_sore(pair, id), dialogue.sore_weight),
            (thread.reveals.is_some_and(|key| self.learned(pair, key).is_none()), dialogue.reveal_pull),
            (self.talk_between(pair).is_some_and(follows), dialogue.follow_pull),
        ];
        let applying = factors.into_iter().filter(|(applies, _)| *applies);
        applying.fold(thread.weight * freshness, |worth, (_, factor)| worth * factor)
    }
}

fn plain_words(value: &Fact) -> String {
    match value {
        Fact::Null => "nothing".to_owned(),
        Fact::Bool(value) => value.to_string(),
        Fact::Number(value) => value.to_string(),
        Fact::Text(value) => value.to_string(),
    }
}
