//! What people think of each other, and the groups that they belong to.

use fateloom_model::collections::Ordered;
use fateloom_model::id::{GroupId, Id, Kind, PersonId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::state::{Reason, Tie};
use fateloom_model::time::Time;
use schemars::JsonSchema;
use serde::Serialize;

use super::provenance;
use crate::world::World;

/// Someone's place among others.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RelationsView {
    /// Their partner.
    pub partner: Option<Name>,
    /// The first of their groups that is a household.
    pub household: Option<Name>,
    /// Everyone they know, the best liked first.
    pub ties: Vec<TieView>,
    /// What each group that has heard of them makes of them.
    pub standing: Vec<StandingView>,
}

/// What one person thinks of another.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TieView {
    /// Of whom.
    pub other: Name,
    /// Whether they know them at all.
    pub known: bool,
    /// From −1 to 1: the base and the sentiments.
    pub regard: f64,
    /// The regard before sentiments.
    pub base: f64,
    /// From −1 to 1.
    pub attraction: f64,
    /// From −1 to 1, and the same both ways round.
    pub compatibility: f64,
    /// How often they have met.
    pub meetings: u32,
    /// The minute when they last did.
    pub last: Option<f64>,
    /// Those that have not run out.
    pub sentiments: Vec<SentimentView>,
    /// The weightiest things that have moved the base, oldest first.
    pub causes: Vec<CauseView>,
    /// The regard and its causes, as a sentence.
    pub why: String,
}

/// What one person thinks of another, with none of the reasons.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RegardView {
    /// Who.
    pub person: Name,
    /// Of whom.
    pub other: Name,
    /// From −1 to 1.
    pub regard: f64,
    /// Whether the two are a couple.
    pub partners: bool,
}

/// A named part of a regard.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SentimentView {
    /// What it is.
    pub label: Name,
    /// What it adds.
    pub amount: f64,
    /// The minute when it runs out, if it does.
    pub until: Option<f64>,
}

/// Something that moved a regard.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CauseView {
    /// What it was, for a reader.
    pub words: String,
    /// By how much.
    pub amount: f64,
    /// When.
    pub minute: f64,
    /// Its incident, if it was a deed.
    pub incident: Option<u64>,
}

/// What a group makes of someone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StandingView {
    /// Which group.
    pub group: Name,
    /// From 0 to 1.
    pub fame: f64,
    /// From 0 to 1.
    pub infamy: f64,
    /// The two in a word, from `relations.labels`.
    pub label: Name,
}

/// People who belong together.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GroupView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// `household`, `authority`, another word or none.
    pub kind: Name,
    /// Those who have not left for good.
    pub members: Vec<Name>,
}

impl World {
    /// Whom someone knows, and how they stand.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn relations(&self, person: &str) -> Result<RelationsView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let circle = &realm.social(who).circle;
        let mut ties = Vec::from_iter(
            circle.ties.iter().map(|(other, _)| self.tie_view(who, other)).filter(|tie| tie.known),
        );
        ties.order_by(|a, b| b.regard.total_cmp(&a.regard));
        Ok(RelationsView {
            partner: realm.partner(who).map(|partner| realm.name(partner)),
            household: realm.household(who).map(|household| realm.name(household)),
            ties,
            standing: Vec::from_iter(circle.standing.iter().map(|(group, _)| {
                let standing = realm.standing(who, group);
                let label = realm.standing_label(standing).clone();
                StandingView { group: realm.name(group), fame: standing.fame, infamy: standing.infamy, label }
            })),
        })
    }

    /// What someone thinks of another, and why.
    ///
    /// # Errors
    /// If either is unknown.
    pub fn tie(&self, person: &str, other: &str) -> Result<TieView, Mistake> {
        let names = &self.realm().state.names;
        Ok(self.tie_view(names.find(person)?, names.find(other)?))
    }

    /// At most `count` of those whom someone likes more than `relations.like_above`, the best first.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn friends(&self, person: &str, count: usize) -> Result<Vec<TieView>, Mistake> {
        let liked = |tie: &TieView| tie.regard > self.realm().settings.relations.like_above;
        Ok(self.relations(person)?.ties.into_iter().take_while(liked).take(count).collect())
    }

    /// Every regard that is at least this far from 0, and those of couples, for drawing the whole society.
    pub fn regards(&self, at_least: f64) -> Vec<RegardView> {
        let realm = self.realm();
        let mut regards = Vec::new();
        for who in realm.remaining() {
            for (other, _) in realm.social(who).circle.ties.iter().filter(|(other, _)| realm.remains(*other))
            {
                let (regard, partners) = (realm.regard(who, other), realm.partner(who) == Some(other));
                if partners || regard.abs() >= at_least {
                    let (person, other) = (realm.name(who), realm.name(other));
                    regards.push(RegardView { person, other, regard, partners });
                }
            }
        }
        regards
    }

    /// Every group.
    pub fn groups(&self) -> Vec<GroupView> {
        let realm = self.realm();
        let view = |id: GroupId| GroupView {
            id: realm.name(id),
            label: provenance::group(realm, id).into(),
            kind: realm.defs.groups.get(id).map(|group| group.kind.clone()).unwrap_or_default(),
            members: realm.members(id).map(|member| realm.name(member)).collect(),
        };
        (0..realm.state.names.count(Kind::Group)).map(GroupId::new).map(view).collect()
    }

    fn tie_view(&self, who: PersonId, other: PersonId) -> TieView {
        let (realm, blank) = (self.realm(), Tie::default());
        let tie = realm.tie(who, other).unwrap_or(&blank);
        TieView {
            other: realm.name(other),
            known: realm.tie(who, other).is_some(),
            regard: tie.regard(realm.now()),
            base: tie.base,
            attraction: tie.attraction,
            compatibility: realm.compatibility(who, other),
            meetings: tie.meetings,
            last: (tie.meetings > 0).then(|| tie.last.minutes()),
            sentiments: Vec::from_iter(tie.live_sentiments(realm.now()).map(|sentiment| SentimentView {
                label: sentiment.label.clone(),
                amount: sentiment.amount,
                until: sentiment.until.map(Time::minutes),
            })),
            causes: Vec::from_iter(tie.causes.iter().map(|cause| CauseView {
                words: provenance::of_reason(realm, &cause.reason),
                amount: cause.amount,
                minute: cause.at.minutes(),
                incident: if let Reason::Deed(deed) = &cause.reason { Some(deed.incident) } else { None },
            })),
            why: provenance::of_regard(self, who, other),
        }
    }
}
