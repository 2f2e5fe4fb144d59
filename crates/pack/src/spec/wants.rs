//! What drives people and what they get better at, as written.

use derive_setters::Setters;
use fateloom_model::curve::Curve;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Factor, Level, List, Share, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::ConsiderationSpec;
use super::forms::Minutes;

/// A level that rises from 0 (met) to 1, and that actions relieve.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct NeedSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// The level gained in an hour. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub rise: Option<Bounded<0, 100>>,
    /// The level at which people start. Default: `core.need_start`.
    #[serde(skip_serializing_if = "is_default")]
    pub start: Option<Share>,
    /// How its level becomes an urgency. Default: `core.need_curve`.
    #[serde(skip_serializing_if = "is_default")]
    pub curve: Option<Curve>,
    /// The level from which it interrupts; over 1, it never does. Default: `core.urgent`.
    #[serde(skip_serializing_if = "is_default")]
    pub urgent: Option<Bounded<0, 10>>,
    /// The emotion that it shows as when it presses.
    #[serde(skip_serializing_if = "is_default")]
    pub emotion: Option<Name>,
}

/// Something that people get better at with practice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct SkillSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// The highest level. Default: 100.
    #[serde(skip_serializing_if = "is_default")]
    pub max: Option<Bounded<1, 250>>,
    /// The share of `max` that a beginner gains in an hour. Default: `core.skill_rate`.
    #[serde(skip_serializing_if = "is_default")]
    pub rate: Option<Factor>,
    /// How sharply learning slows toward `max`; at 0 it never does. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub slowing: Option<Bounded<0, 10>>,
    /// Days without practice before it decays. Default: `core.skill_grace`.
    #[serde(skip_serializing_if = "is_default")]
    pub grace: Option<Bounded<0, 100_000>>,
    /// The share of `max` lost each day after that. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub decay: Option<Share>,
    /// The level at which decay stops. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub floor: Option<Level>,
    /// Factors on the rate; at most 32.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// The ability that stands in for it in a non-player, and is added to it in an opposed check.
    #[serde(skip_serializing_if = "is_default")]
    pub ability: Option<Name>,
    /// Its named levels.
    #[serde(skip_serializing_if = "is_default")]
    pub milestones: List<MilestoneSpec>,
}

/// A named level of a skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["title", "level"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MilestoneSpec {
    /// What someone who reaches it is: "a journeyman".
    #[setters(skip)]
    pub title: Name,
    /// The level, which is at most the skill's `max`.
    #[setters(skip)]
    pub level: Level,
    /// Effects of reaching it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

impl MilestoneSpec {
    /// One with no effects.
    pub fn new(title: impl Into<Name>, level: impl Into<Level>) -> Self {
        Self { title: title.into(), level: level.into(), ..Self::default() }
    }
}

/// A kind of action that people tire of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PastimeSpec {
    /// The tolerance gained each time. Default: `core.pall_gain`.
    #[serde(skip_serializing_if = "is_default")]
    pub gain: Option<Share>,
    /// The tolerance lost in an hour. Default: `core.pall_decay`.
    #[serde(skip_serializing_if = "is_default")]
    pub decay: Option<Share>,
    /// The share of its weight that full tolerance takes away. Default: `core.pall_penalty`.
    #[serde(skip_serializing_if = "is_default")]
    pub penalty: Option<Share>,
}

/// A wish or a dream. Its expressions see its subject as `topic`, and as `target` if that is a person.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct WishSpec {
    /// As it would stand after "wishes to". `{subject}` stands for the subject. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Whether it is a dream: held singly, never fading, and granted once in a life.
    #[serde(skip_serializing_if = "is_default")]
    pub dream: Option<bool>,
    /// Whether it never comes again once granted.
    #[serde(skip_serializing_if = "is_default")]
    pub once: Option<bool>,
    /// How likely it is to be drawn. At 0 it comes only when given. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Conditions on who may take it up.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Factors on the weight; at most 32.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// An expression for what it is about. If that gives nothing, there is no wish.
    #[serde(skip_serializing_if = "is_default")]
    pub subject: Option<Name>,
    /// The actions that it pulls toward, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub toward: List<Name>,
    /// The factor on their weight. Default: `core.wish_pull`.
    #[serde(skip_serializing_if = "is_default")]
    pub pull: Option<Factor>,
    /// The actions that grant it on finishing, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub granted_by: List<Name>,
    /// Conditions that grant it once all hold.
    #[serde(skip_serializing_if = "is_default")]
    pub granted_when: List<Name>,
    /// An expression that grants it on reaching 1.
    #[serde(skip_serializing_if = "is_default")]
    pub progress: Option<Name>,
    /// Effects of its being granted.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// The wish that follows once it is granted.
    #[serde(skip_serializing_if = "is_default")]
    pub next: Option<Name>,
    /// How long until it fades; at 0 it never does. Default: `core.wish_minutes`.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Minutes>,
    /// Effects of its fading.
    #[serde(skip_serializing_if = "is_default")]
    pub faded: List<Name>,
}
