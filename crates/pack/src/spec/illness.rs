//! Courses and their phases, as written.

use derive_setters::Setters;
use fateloom_model::defs::illness::Relapse;
use fateloom_model::name::Name;
use fateloom_model::spec::{Amount, Bounded, Factor, List, Named, Share, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::ConsiderationSpec;
use super::forms::{Minutes, NumberSpec, RangeSpec};

/// An illness, a wound or a poison, which runs through phases.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CourseSpec {
    /// As it would stand after "has": "a cold". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// What kind of course it is.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// Its phases by id, in order. It starts at the first.
    #[serde(skip_serializing_if = "is_default")]
    pub phase: Named<PhaseSpec>,
    /// How it is caught. Default: it is not.
    #[serde(skip_serializing_if = "is_default")]
    pub contagion: Option<ContagionSpec>,
    /// The chance, each midnight, that it comes on by itself: a number or an expression. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub onset: Option<NumberSpec>,
    /// How long it cannot be had again, once it is over. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub immunity: Option<Minutes>,
    /// What it does to someone who already has it. Default: `ignore`.
    #[serde(skip_serializing_if = "is_default")]
    pub again: Option<Relapse>,
    /// Its own values for the settings on severity.
    #[serde(skip_serializing_if = "is_default")]
    pub severity: SeveritySpec,
    /// Effects of its running out, but not of its being cured.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// How a course passes between people who meet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["chance"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ContagionSpec {
    /// The chance for an hour together.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<Share>,
    /// Factors on the chance of a whole meeting, read for the catcher with the carrier as target.
    #[serde(skip_serializing_if = "is_default")]
    pub resist: List<ConsiderationSpec>,
}

/// What severity does to a course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct SeveritySpec {
    /// In place of `illness.sev_at`. Above 0.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Share>,
    /// In place of `illness.sev_stretch`. Above 0.
    #[serde(skip_serializing_if = "is_default")]
    pub stretch: Option<Factor>,
    /// In place of `illness.sev_depth`.
    #[serde(skip_serializing_if = "is_default")]
    pub depth: Option<Bounded<0, 10>>,
}

/// One stage of a course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["minutes"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PhaseSpec {
    /// As it would stand after "is": "running a fever". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// How long it lasts. At 0 it only branches.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<RangeSpec<0, 1_000_000_000>>,
    /// Factors on that length, read as it starts.
    #[serde(skip_serializing_if = "is_default")]
    pub scale: List<ConsiderationSpec>,
    /// Factors on how fast needs rise.
    #[serde(skip_serializing_if = "is_default")]
    pub rates: Named<Factor>,
    /// Factors on options. Each takes that of its id, or else of its first `tag:x`, or else of `*`.
    #[serde(skip_serializing_if = "is_default")]
    pub weights: Named<Factor>,
    /// The actions that it rules out, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub bans: List<Name>,
    /// A factor on walking speed.
    #[serde(skip_serializing_if = "is_default")]
    pub pace: Option<Factor>,
    /// Numbers that add up by name with those of all else that lingers on them.
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Named<Amount>,
    /// A feeling that they get as it starts.
    #[serde(skip_serializing_if = "is_default")]
    pub feel: Option<Name>,
    /// Effects of its starting. The target is whoever gave them the course.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// Whether they drop what they are doing as it starts, and choose afresh.
    #[serde(skip_serializing_if = "is_default")]
    pub stop: bool,
    /// Whether it is catching. Default: true.
    #[serde(skip_serializing_if = "is_default")]
    pub spreads: Option<bool>,
    /// What follows it. Default: the next phase written.
    #[serde(skip_serializing_if = "is_default")]
    pub next: Option<NextSpec>,
    /// `true`, or the cause of death in words, if they die when it ends.
    #[serde(skip_serializing_if = "is_default")]
    pub dies: Option<DeathSpec>,
    /// Whether it is hidden: it gives no feeling, and `under` passes over it.
    #[serde(skip_serializing_if = "is_default")]
    pub quiet: bool,
    /// Whether the course shows itself as it starts.
    #[serde(skip_serializing_if = "is_default")]
    pub tells: bool,
    /// The share of a wound's severity that counts as hurt. Default: 1, or 0 if it is quiet.
    #[serde(skip_serializing_if = "is_default")]
    pub hurts: Option<Factor>,
}

/// One way on from a phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["to"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BranchSpec {
    /// Conditions for taking it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// A phase of the course, or `""` for its end.
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<Name>,
}

/// What follows a phase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum NextSpec {
    /// This phase, or with `""` the end of the course.
    Phase(Name),
    /// The first of these whose conditions hold, or else the next phase written.
    Branches(Vec<BranchSpec>),
}

impl From<&str> for NextSpec {
    fn from(phase: &str) -> Self {
        Self::Phase(phase.into())
    }
}

impl<const N: usize> From<[BranchSpec; N]> for NextSpec {
    fn from(branches: [BranchSpec; N]) -> Self {
        Self::Branches(branches.into())
    }
}

/// Whether a phase ends in death.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum DeathSpec {
    /// With the reason `died`.
    Plain(bool),
    /// With this reason.
    Because(Name),
}

impl From<bool> for DeathSpec {
    fn from(dies: bool) -> Self {
        Self::Plain(dies)
    }
}

impl From<&str> for DeathSpec {
    fn from(reason: &str) -> Self {
        Self::Because(reason.into())
    }
}
