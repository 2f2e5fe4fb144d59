//! Tasks, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, List, Named, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::ConsiderationSpec;
use super::forms::{Minutes, RangeSpec, TargetSpec};

/// Something that takes several steps. It is chosen as an action is, and can be named wherever one can.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct TaskSpec {
    /// As it would stand after "is": "fetching bread". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell in the past tense that it was done.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// What kind of task it is.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// Where it is reckoned to be done when it is weighed. Its steps have their own places. Default: `here`.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<List<Name>>,
    /// When it may be chosen. Default: always.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<fateloom_model::spec::HoursSpec>,
    /// The jobs of which one is needed. Default: anyone may.
    #[serde(skip_serializing_if = "is_default")]
    pub job: List<Name>,
    /// Conditions on who may consider it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// Minutes from its end until it can be done again.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Option<Minutes>,
    /// `true` if it is aimed at someone, or conditions on them. It is then never a free choice.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<TargetSpec>,
    /// The relief that it promises when it is weighed. Only its steps give any.
    #[serde(skip_serializing_if = "is_default")]
    pub relieves: Named<RangeSpec<-10, 10>>,
    /// What it is worth apart from any relief.
    #[serde(skip_serializing_if = "is_default")]
    pub appeal: Option<Bounded<-1000, 1000>>,
    /// A higher rank always beats a lower one. Below 0, it is done only when required.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Option<Bounded<-1000, 1000>>,
    /// Factors on its weight; at most 32.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// One or more ways to do it. The first that fits is taken.
    #[serde(skip_serializing_if = "is_default")]
    pub methods: List<MethodSpec>,
    /// Effects of finishing it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// One way of doing a task.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MethodSpec {
    /// What it is called. Default: "way 1", "way 2" and so on.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// Conditions for taking it.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// One or more steps, in order.
    #[serde(rename = "do", skip_serializing_if = "is_default")]
    pub steps: List<StepSpec>,
}

/// A step of a method.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum StepSpec {
    /// An action, a task, `go:PLACE`, `wait:MINUTES` or `get:ITEM`.
    Named(Name),
    /// An action with some of its fields replaced.
    Chore(ChoreSpec),
}

/// An action as a step, with some of its fields replaced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["action"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ChoreSpec {
    /// Which.
    pub action: Name,
    /// Where it is done. Default: the action's own places.
    #[serde(skip_serializing_if = "is_default")]
    pub at: List<Name>,
    /// The person whom it is aimed at. Default: the task's target.
    #[serde(skip_serializing_if = "is_default")]
    pub target: Option<Name>,
    /// How long it takes. Default: the action's own.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<RangeSpec<0, 1_000_000>>,
}

impl From<&str> for StepSpec {
    fn from(step: &str) -> Self {
        Self::Named(step.into())
    }
}

impl From<ChoreSpec> for StepSpec {
    fn from(chore: ChoreSpec) -> Self {
        Self::Chore(chore)
    }
}
