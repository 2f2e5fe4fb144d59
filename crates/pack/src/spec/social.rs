//! Feelings, breaks, memories, groups and deeds, as written.

use derive_setters::Setters;
use fateloom_model::defs::BreakLevel;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Count, Factor, List, Named, Share, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::ConsiderationSpec;
use super::forms::Minutes;

/// Something that moves a mood for a while. A built-in one keeps whatever this leaves out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct FeelingSpec {
    /// As it would stand after "is": "glad of the help". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell of its coming, in the past tense. `{target}` stands for whom it is about.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// What it adds to mood. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Bounded<-1, 1>>,
    /// How long it lasts. Default: a day.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<Minutes>,
    /// How many copies one person can hold: at least 1, which is the default.
    #[serde(skip_serializing_if = "is_default")]
    pub stack: Option<Whole<100>>,
    /// What each further copy counts beside the one before. Default: `psyche.stack_mul`.
    #[serde(skip_serializing_if = "is_default")]
    pub stack_mul: Option<Share>,
    /// The emotion that it shows as.
    #[serde(skip_serializing_if = "is_default")]
    pub emotion: Option<Name>,
    /// The stress that it brings. Default: `psyche.feeling_stress` of a bad one's weight.
    #[serde(skip_serializing_if = "is_default")]
    pub stress: Option<Bounded<-10, 10>>,
    /// Factors on the weight of actions while it is held, by id or as `tag:x`.
    #[serde(skip_serializing_if = "is_default")]
    pub weights: Named<Factor>,
}

/// Something that people do when their mood is too low.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["action"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BreakSpec {
    /// As it would stand after "is": "sulking". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// Ways to tell of its coming, in the past tense.
    #[serde(skip_serializing_if = "is_default")]
    pub says: List<Name>,
    /// How low a mood it takes. Default: `minor`.
    #[serde(skip_serializing_if = "is_default")]
    pub level: BreakLevel,
    /// What they do.
    #[serde(skip_serializing_if = "is_default")]
    pub action: Name,
    /// Where. Default: wherever the action is done.
    #[serde(skip_serializing_if = "is_default")]
    pub at: List<Name>,
    /// How likely it is among those of its level. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Factors on the weight; at most 32.
    #[serde(skip_serializing_if = "is_default")]
    pub considerations: List<ConsiderationSpec>,
    /// What going through with it leaves them with. Default: `catharsis`.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
}

/// A kind of memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MemorySpec {
    /// As it would stand after "remembers". `{target}` stands for whom it is about. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// How strong it starts. Default: `psyche.memory_importance`.
    #[serde(skip_serializing_if = "is_default")]
    pub importance: Option<Bounded<0, 10>>,
    /// What its turning core adds to traits.
    #[serde(skip_serializing_if = "is_default")]
    pub shifts: Named<Bounded<-1, 1>>,
}

/// People who belong together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct GroupSpec {
    /// What it is called: "the watch". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// `household`, `authority`, or any other word.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<Name>,
    /// Its members, besides those who list it in their `groups`.
    #[serde(skip_serializing_if = "is_default")]
    pub members: List<Name>,
    /// The money in a purse that its members share, along with a pantry. Default: they share nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub purse: Option<fateloom_model::spec::Amount>,
}

/// A kind of deed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct VerbSpec {
    /// In the past tense: "stole from {target}". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub says: Option<Name>,
    /// Effects for the doer, with the receiver as `target` and the object as `topic`.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
    /// What the receiver feels.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
    /// What those who see it feel.
    #[serde(skip_serializing_if = "is_default")]
    pub witness_feeling: Option<Name>,
    /// The importance of the receiver's memory of it.
    #[serde(skip_serializing_if = "is_default")]
    pub memory: Option<Bounded<0, 10>>,
    /// What it adds to the receiver's regard for the doer. Witnesses take a share.
    #[serde(skip_serializing_if = "is_default")]
    pub regard: Option<Bounded<-1, 1>>,
    /// The label of a sentiment that it leaves in the receiver, worth that regard again.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiment: Option<Name>,
    /// How long that lasts. Default: for good.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiment_minutes: Option<Minutes>,
    /// What it adds to the doer's fame with each of the receiver's groups.
    #[serde(skip_serializing_if = "is_default")]
    pub fame: Option<Share>,
    /// What it adds to their infamy.
    #[serde(skip_serializing_if = "is_default")]
    pub infamy: Option<Share>,
    /// What makes it a crime.
    #[serde(skip_serializing_if = "is_default")]
    pub crime: Option<CrimeSpec>,
}

/// What the law makes of a deed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["severity"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CrimeSpec {
    /// How grave it is, from 0 to 1.
    pub severity: Share,
    /// The heat from each report. Default: its severity times `rumor.heat_per_severity`.
    #[serde(skip_serializing_if = "is_default")]
    pub heat: Option<Count>,
    /// Whom it is reported to. Default: the first group whose kind is `authority`.
    #[serde(skip_serializing_if = "is_default")]
    pub group: Option<Name>,
    /// What a witness feels. Default: `witnessed`.
    #[serde(skip_serializing_if = "is_default")]
    pub feeling: Option<Name>,
    /// The chance of a report, before the nature of the witness. Default: `rumor.report_chance`.
    #[serde(skip_serializing_if = "is_default")]
    pub report: Option<Share>,
    /// Whether the receiver is no surer who did it than any witness.
    #[serde(skip_serializing_if = "is_default")]
    pub covert: bool,
}
