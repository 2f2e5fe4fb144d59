//! Kinds of exchange, topics and manners, as written.

use derive_setters::Setters;
use fateloom_model::defs::exchanges::{Side, SubjectSource};
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Factor, List, Named, Share, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Minutes, RangeSpec};

/// Something added to a score.
pub type Points = Bounded<-1000, 1000>;

/// Something that people do with each other, turn by turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ExchangeSpec {
    /// As a noun: "an argument". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell it in the past tense: "argued with {target}".
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// What must hold for someone to start it unprompted, with the other as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// How likely it is among those that could start. Default: 1. At 0, no meeting starts it.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// `hostile` and `romantic` have a meaning to the engine.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// What is talked of: ids, `tag:x` or `any`. With none, the members simply take turns.
    #[serde(skip_serializing_if = "is_default")]
    pub topics: List<Name>,
    /// The topic that comes first, if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub opens_with: Option<Name>,
    /// How long it is. Default: by the bond, or with no topics `exchanges.quick_turns`.
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Option<Whole<1000>>,
    /// Minutes between turns. Default: `exchanges.turn_gap`.
    #[serde(skip_serializing_if = "is_default")]
    pub gap: Option<RangeSpec<0, 1440>>,
    /// Whether bystanders join in.
    #[serde(skip_serializing_if = "is_default")]
    pub group: bool,
    /// Whether a group goes on when a member leaves.
    #[serde(skip_serializing_if = "is_default")]
    pub stays: bool,
    /// What must hold for a member at each turn, or else they have left.
    #[serde(skip_serializing_if = "is_default")]
    pub lasts_while: List<Name>,
    /// The kind that a bad turn can turn it into.
    #[serde(skip_serializing_if = "is_default")]
    pub escalates_to: Option<Name>,
    /// Factor on the chance of that. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub escalation: Option<Factor>,
    /// The verb that its breaking out amounts to.
    #[serde(skip_serializing_if = "is_default")]
    pub crime: Option<Name>,
    /// Whether onlookers notice when it goes badly. Default: true.
    #[serde(skip_serializing_if = "is_default")]
    pub seen: Option<bool>,
    /// What must hold for an onlooker to notice, with whoever is to blame as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub seen_by: List<Name>,
    /// What each turn scores before all else.
    #[serde(skip_serializing_if = "is_default")]
    pub base: Points,
    /// An approach of the pack's talks, which adds to each turn as it would to an answer.
    #[serde(skip_serializing_if = "is_default")]
    pub approach: Option<Name>,
    /// Rules for a turn's score, read for the listener with the speaker as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub listener: List<ScoreRuleSpec>,
    /// The same, the other way round.
    #[serde(skip_serializing_if = "is_default")]
    pub speaker: List<ScoreRuleSpec>,
    /// By role, what it adds when the listener has it in full, and takes off when they lack it.
    #[serde(skip_serializing_if = "is_default")]
    pub listener_roles: Named<Points>,
    /// The same for the speaker.
    #[serde(skip_serializing_if = "is_default")]
    pub speaker_roles: Named<Points>,
    /// By need, the relief of going through with it.
    #[serde(skip_serializing_if = "is_default")]
    pub relieves: Named<Share>,
    /// Factor on `exchanges.regard`. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub regard: Option<Factor>,
    /// Factor on `exchanges.attraction`. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub attraction: Option<Factor>,
    /// Factor on `exchanges.grudge`. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub grudge: Option<Factor>,
    /// What it takes off the other's grudge, if it goes well.
    #[serde(skip_serializing_if = "is_default")]
    pub mends: Share,
    /// Whether it mends the starter's too.
    #[serde(skip_serializing_if = "is_default")]
    pub mutual: bool,
    /// The verb that it amounts to, if it goes at least fine for the other. So too the next three.
    #[serde(skip_serializing_if = "is_default")]
    pub deed: Option<Name>,
    /// Items. The starter gives one of the first that they have.
    #[serde(skip_serializing_if = "is_default")]
    pub gift: List<Name>,
    /// Favours that the starter then owes the other.
    #[serde(skip_serializing_if = "is_default")]
    pub owes: Bounded<-1000, 1000>,
    /// Hours of practice that the other gets, in the skill where the starter leads most.
    #[serde(skip_serializing_if = "is_default")]
    pub teaches: Factor,
    /// What members are left with: by their outcome, and for `long`, `left` and `end`.
    #[serde(skip_serializing_if = "is_default")]
    pub on: Named<UpshotSpec>,
}

/// What an exchange leaves a member with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct UpshotSpec {
    /// For an outcome, ways to tell of it in place of the kind's own.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// Whom the rest is for. Default: every member.
    #[serde(skip_serializing_if = "is_default")]
    pub only: Option<Side>,
    /// Default: as `exchanges.feel` says. `""` is none.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
    /// The label of a sentiment toward the other.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiment: Option<Name>,
    /// What that is worth. Default: 0.05.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiment_regard: Option<Bounded<-2, 2>>,
    /// How long it lasts. Default: for good.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiment_minutes: Option<Minutes>,
    /// The importance of a memory. Default: as `exchanges.memory` says.
    #[serde(skip_serializing_if = "is_default")]
    pub memory: Option<Bounded<0, 10>>,
    /// Effects, with the other as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// Something to talk about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct TopicSpec {
    /// As it would stand after "about": "the weather". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// For kinds to pick it by. One tagged `romantic` is only for those who may court.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// The only kinds that it suits. Default: any that lists it.
    #[serde(skip_serializing_if = "is_default")]
    pub kinds: List<Name>,
    /// What must hold for someone to raise it, with the listener as `target`.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// How likely it is among those that could be raised. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Rules for how much someone cares for it.
    #[serde(skip_serializing_if = "is_default")]
    pub taste: List<ScoreRuleSpec>,
    /// 2 for an opening and replies, 3 to add `more`, or 4, the default, to add `back`.
    #[serde(skip_serializing_if = "is_default")]
    pub steps: Option<Whole<4>>,
    /// Effects on each member, once it has been talked through.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// Where it finds something to be about. If there is nothing there, it is not raised.
    #[serde(skip_serializing_if = "is_default")]
    pub subject: Option<SubjectSource>,
}

/// A way of speaking. Each member of an exchange takes the one that fits them best.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MannerSpec {
    /// What must hold for someone to take it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Its fit before all else.
    #[serde(skip_serializing_if = "is_default")]
    pub base: Points,
    /// Rules for its fit.
    #[serde(skip_serializing_if = "is_default")]
    pub fit: List<ScoreRuleSpec>,
    /// By role, what having it in full adds to the fit, and lacking it takes off.
    #[serde(skip_serializing_if = "is_default")]
    pub roles: Named<Points>,
    /// Rules for what it adds to a turn, read for the listener.
    #[serde(skip_serializing_if = "is_default")]
    pub lands: List<ScoreRuleSpec>,
}

/// An amount that counts while some conditions hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ScoreRuleSpec {
    /// The conditions.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// The amount.
    #[serde(skip_serializing_if = "is_default")]
    pub add: Points,
}
