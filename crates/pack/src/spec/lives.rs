//! Stages of life, newcomers, genes and blended values, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{
    Amount, Bounded, Count, Factor, List, Named, PersonSpec, Share, Whole, is_default,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::RangeSpec;

/// What reaching a stage of life does to someone. `lifecycle.stages` says when they do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct StageSpec {
    /// In the past tense: "came of age".
    #[serde(skip_serializing_if = "is_default")]
    pub says: Option<Name>,
    /// Tags that they carry until the next stage.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: List<Name>,
    /// The routine that they take up, unless they keep a job.
    #[serde(skip_serializing_if = "is_default")]
    pub routine: Option<Name>,
    /// Their full health until the next stage.
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<Bounded<1, 1_000_000>>,
    /// `true` to look for a vacant job, and `false` to give theirs up.
    #[serde(skip_serializing_if = "is_default")]
    pub works: Option<bool>,
    /// Effects of reaching it.
    #[serde(skip_serializing_if = "is_default")]
    pub then: List<Name>,
}

/// A kind of person whom `arrive` brings in. A name and a home are found for them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct NewcomerSpec {
    /// In years. Default: from 20 to 35.
    #[serde(skip_serializing_if = "is_default")]
    pub age: Option<RangeSpec<0, 100_000>>,
    /// What they all have in common.
    #[serde(skip_serializing_if = "is_default")]
    pub with: PersonSpec,
}

/// Something that comes in kinds, of which a child has a copy from each parent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct GeneSpec {
    /// Its kinds, the most dominant first. There must be some.
    #[serde(skip_serializing_if = "is_default")]
    pub alleles: List<Name>,
    /// How common each is. Default: all alike.
    #[serde(skip_serializing_if = "is_default")]
    pub weights: List<Factor>,
    /// How many each person carries, 1 or 2. Default: 2.
    #[serde(skip_serializing_if = "is_default")]
    pub copies: Option<Whole<2>>,
    /// The chance that one copy in a child turns into another allele.
    #[serde(skip_serializing_if = "is_default")]
    pub mutate: Option<Share>,
    /// An expression for the text that shows. Default: the most dominant copy.
    #[serde(skip_serializing_if = "is_default")]
    pub express: Option<Name>,
}

/// The numbers that children get from their parents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BlendsSpec {
    /// By trait.
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Named<BlendSpec>,
    /// By skill.
    #[serde(skip_serializing_if = "is_default")]
    pub talents: Named<BlendSpec>,
    /// By action.
    #[serde(skip_serializing_if = "is_default")]
    pub instincts: Named<BlendSpec>,
    /// By any name, such as `height`, for the game to draw them by.
    #[serde(skip_serializing_if = "is_default")]
    pub looks: Named<BlendSpec>,
}

/// How one number is drawn and passed on. The defaults are settings, such as `genetics.trait_blend`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct BlendSpec {
    /// The range in which it is drawn for someone with no parents.
    #[serde(skip_serializing_if = "is_default")]
    pub founders: Option<[Amount; 2]>,
    /// The range in which it is kept.
    #[serde(skip_serializing_if = "is_default")]
    pub bounds: Option<[Amount; 2]>,
    /// The share that comes from one parent. The rest is the mean of both.
    #[serde(skip_serializing_if = "is_default")]
    pub cross: Option<Share>,
    /// The most that luck adds or takes off.
    #[serde(skip_serializing_if = "is_default")]
    pub noise: Option<Count>,
    /// Whether it is a whole number.
    #[serde(skip_serializing_if = "is_default")]
    pub round: bool,
    /// An expression for the person's value, which can read `inherited`.
    #[serde(skip_serializing_if = "is_default")]
    pub express: Option<Name>,
}
