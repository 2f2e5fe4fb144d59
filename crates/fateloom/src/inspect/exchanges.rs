//! Who is talking to whom, and who holds what against whom.

use fateloom_model::collections::Ordered;
use fateloom_model::defs::Role;
use fateloom_model::defs::exchanges::{Bond, Landing, Parting, ScorePart};
use fateloom_model::id::{ExchangeId, PersonId, TopicId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::realm::exchanges::Utterance;
use fateloom_model::state::exchanges::Feud;
use fateloom_model::state::{Influence, Reason};
use schemars::JsonSchema;
use serde::Serialize;

use super::relations::CauseView;
use super::{grievances, provenance};
use crate::world::World;

/// An exchange under way.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExchangeView {
    /// The number that its events have.
    pub number: u64,
    /// Its kind.
    pub exchange: Name,
    /// Its members, with the one who leads first.
    pub people: Vec<Name>,
    /// Where it is.
    pub place: Name,
    /// The minute when it began.
    pub began: f64,
    /// How many turns this kind has had.
    pub turns: u32,
    /// What they are talking about.
    pub topic: Option<Name>,
    /// Its running score.
    pub score: f64,
    /// How it is going.
    pub outcome: Landing,
    /// Who is to blame for it, if anyone.
    pub blamed: Option<Name>,
}

/// An exchange that is over.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EncounterView {
    /// The number that its events have.
    pub number: u64,
    /// Its kind at the end.
    pub exchange: Name,
    /// The kind that it began as, if it escalated.
    pub began_as: Option<Name>,
    /// Its members at the end, with the one who led first.
    pub people: Vec<Name>,
    /// Where it was.
    pub place: Name,
    /// The minute when it ended.
    pub ended: f64,
    /// How it went.
    pub outcome: Landing,
    /// Why it ended.
    pub parting: Parting,
    /// Who was to blame for it, if anyone.
    pub blamed: Option<Name>,
}

/// What one person holds against another.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GrudgeView {
    /// Against whom.
    pub other: Name,
    /// From 0 to 1.
    pub strength: f64,
    /// The minute when they took it up, if they hold one.
    pub since: Option<f64>,
    /// The weightiest things that have fed or mended it, oldest first.
    pub causes: Vec<CauseView>,
    /// The grudge and how it came about, as a sentence.
    pub why: String,
}

/// A feud between two people or two groups.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FeudView {
    /// Their ids.
    pub sides: [Name; 2],
    /// Whether they are groups.
    pub groups: bool,
    /// From 0 to 1.
    pub strength: f64,
    /// The minute when it began.
    pub since: f64,
    /// What it is over.
    pub reason: Option<Name>,
}

/// How one person stands with another, by their exchanges.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BondView {
    /// In a word.
    pub bond: Bond,
    /// The manner that they would take with them.
    pub manner: Option<Name>,
    /// The strongest feud that divides them.
    pub feud: f64,
    /// How many exchanges they have had.
    pub exchanges: u32,
    /// The minute of their last row, unless they have made up since.
    pub row: Option<f64>,
    /// The minute when they last made up.
    pub made_up: Option<f64>,
    /// Their latest topics, the latest last.
    pub topics: Vec<Name>,
}

/// How the first turn of an exchange would land, luck aside.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ScoreView {
    /// The sum of the parts.
    pub score: f64,
    /// What that amounts to.
    pub landing: Landing,
    /// Each part that is not 0.
    pub parts: Vec<(ScorePart, f64)>,
    /// Whom or what the topic would be about, in words.
    pub subject: Option<Name>,
}

impl World {
    /// The exchanges under way, oldest first.
    pub fn exchanges(&self) -> Vec<ExchangeView> {
        let realm = self.realm();
        Vec::from_iter(realm.state.exchanges.live.iter().map(|(number, live)| ExchangeView {
            number: *number,
            exchange: realm.name(live.kind),
            people: live.people().map(|who| realm.name(who)).collect(),
            place: realm.name(live.place),
            began: live.began.minutes(),
            turns: live.turn,
            topic: live.thread.as_ref().map(|thread| realm.name(thread.topic)),
            score: live.score.unwrap_or(0.0),
            outcome: realm.landing(live.score.unwrap_or(0.0)),
            blamed: live.blamed.map(|who| realm.name(who)),
        }))
    }

    /// The last `exchanges.recent` that have ended, the latest last.
    pub fn encounters(&self) -> Vec<EncounterView> {
        let realm = self.realm();
        Vec::from_iter(realm.state.exchanges.recent.iter().map(|record| EncounterView {
            number: record.number,
            exchange: realm.name(record.kind),
            began_as: record.was.map(|kind| realm.name(kind)),
            people: record.people.iter().map(|who| realm.name(*who)).collect(),
            place: realm.name(record.place),
            ended: record.ended.minutes(),
            outcome: record.outcome,
            parting: record.parting,
            blamed: record.blamed.map(|who| realm.name(who)),
        }))
    }

    /// Someone's grudges, the strongest first.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn grudges(&self, person: &str) -> Result<Vec<GrudgeView>, Mistake> {
        let who = self.realm().state.names.find(person)?;
        let held =
            self.realm().social(who).dealings.grudges.iter().map(|(other, _)| self.grudge_view(who, other));
        let mut grudges = Vec::from_iter(held.filter(|grudge| grudge.strength > 0.0));
        grudges.order_by(|a, b| b.strength.total_cmp(&a.strength));
        Ok(grudges)
    }

    /// What someone holds against another, and why.
    ///
    /// # Errors
    /// If either is unknown.
    pub fn grudge(&self, person: &str, other: &str) -> Result<GrudgeView, Mistake> {
        let names = &self.realm().state.names;
        Ok(self.grudge_view(names.find(person)?, names.find(other)?))
    }

    /// Every feud: those of people, and then those of groups.
    pub fn feuds(&self) -> Vec<FeudView> {
        let realm = self.realm();
        let view = |sides, groups, feud: &Feud| FeudView {
            sides,
            groups,
            strength: realm.feud_strength(feud),
            since: feud.since.minutes(),
            reason: feud.reason.clone(),
        };
        let of_people = realm.remaining().flat_map(|who| {
            let own = realm.social(who).dealings.feuds.iter().filter(move |(other, _)| who < *other);
            own.map(move |(other, feud)| view([who, other].map(|each| realm.name(each)), false, feud))
        });
        let feuds = realm.state.exchanges.feuds.iter();
        let of_groups = feuds.map(|((a, b), feud)| view([a, b].map(|each| realm.name(each)), true, feud));
        of_people.chain(of_groups).filter(|feud| feud.strength > 0.0).collect()
    }

    /// How someone stands with another, and what has passed between them.
    ///
    /// # Errors
    /// If either is unknown.
    pub fn bond(&self, person: &str, other: &str) -> Result<BondView, Mistake> {
        let realm = self.realm();
        let (who, other) = (realm.state.names.find(person)?, realm.state.names.find(other)?);
        let past = realm.past(who, other).cloned().unwrap_or_default();
        Ok(BondView {
            bond: realm.bond(who, other),
            manner: realm.manner(who, other).map(|manner| realm.name(manner)),
            feud: realm.feud(who, other),
            exchanges: past.count,
            row: past.row.as_ref().map(|at| at.minutes()),
            made_up: past.made_up.as_ref().map(|at| at.minutes()),
            topics: past.topics.iter().map(|(topic, _)| realm.name(*topic)).collect(),
        })
    }

    /// A side of someone's nature, such as `temper`, from 0 to 1.
    ///
    /// # Errors
    /// If they or the role are unknown.
    pub fn nature(&self, person: &str, role: &str) -> Result<f64, Mistake> {
        Ok(self.realm().nature(self.realm().state.names.find(person)?, Role::find(role)?))
    }

    /// How it would land if `person` opened an exchange of this kind with `other` now.
    ///
    /// # Errors
    /// If any of the names is unknown.
    pub fn score(
        &self,
        person: &str,
        other: &str,
        exchange: &str,
        topic: Option<&str>,
    ) -> Result<ScoreView, Mistake> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let (speaker, hearer, kind): (PersonId, PersonId, ExchangeId) =
            (names.find(person)?, names.find(other)?, names.find(exchange)?);
        let topic = topic.map(|topic| names.find::<TopicId>(topic)).transpose()?;
        let gist =
            topic.and_then(|id| realm.gist(realm.defs.repertoire.topics[id].subject?, speaker, hearer));
        let (place, manner) = (realm.person(speaker).footing(realm.now()), realm.manner(speaker, hearer));
        let said = Utterance {
            kind,
            speaker,
            hearer,
            place,
            room: realm.room_mood(place),
            manner,
            topic,
            gist: gist.as_ref(),
        };
        let parts = realm.score(&said, &mut realm.person(speaker).stream(Purpose::Query));
        let score = parts.iter().map(|(_, points)| points).sum();
        Ok(ScoreView {
            score,
            landing: realm.landing(score),
            parts: parts.into_iter().filter(|(_, points)| *points != 0.0).collect(),
            subject: gist.map(|gist| realm.gist_words(&gist)),
        })
    }

    fn grudge_view(&self, who: PersonId, other: PersonId) -> GrudgeView {
        let (realm, strength) = (self.realm(), self.realm().grudge(who, other));
        let held = realm.social(who).dealings.grudges.get(other).filter(|_| strength > 0.0);
        let view = |cause: &Influence| CauseView {
            words: provenance::of_reason(realm, &cause.reason),
            amount: cause.amount,
            minute: cause.at.minutes(),
            incident: match &cause.reason {
                Reason::Exchange(record) => record.seen.as_ref().map(|deed| deed.incident),
                _ => None,
            },
        };
        GrudgeView {
            other: realm.name(other),
            strength,
            since: held.map(|held| held.since.minutes()),
            causes: held.into_iter().flat_map(|held| &held.causes).map(view).collect(),
            why: grievances::of_grudge(self, who, other),
        }
    }
}

/// How many grudges are held, by and against those who have not left for good.
pub(super) fn grudges_held(realm: &Realm) -> usize {
    let held = |who| {
        let grudges = realm.social(who).dealings.grudges.iter();
        grudges
            .filter(|(other, held)| realm.remains(*other) && realm.grudge_strength(who, held) > 0.0)
            .count()
    };
    realm.remaining().map(held).sum()
}
