//! Means, wounds and traps, as written.

use derive_setters::Setters;
use fateloom_model::defs::harm::{Usage, Way};
use fateloom_model::name::Name;
use fateloom_model::spec::{List, Share, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that does harm. It is carried as the item of the same id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MeansSpec {
    /// The kinds of harm that it does, the usual one first.
    #[serde(skip_serializing_if = "is_default")]
    pub kinds: List<Name>,
    /// How it is used. Default: `strike`.
    #[serde(skip_serializing_if = "is_default", rename = "use")]
    pub usage: Option<Usage>,
    /// How bad its harm is.
    #[serde(skip_serializing_if = "is_default")]
    pub severity: Option<Share>,
    /// The course that it brings, in place of a wound's. A `dose` or a `coat` needs one.
    #[serde(skip_serializing_if = "is_default")]
    pub course: Option<Name>,
}

/// Which harms leave a course. A harm takes the first wound written that it fits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["course"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct WoundSpec {
    /// The course.
    #[serde(skip_serializing_if = "is_default")]
    pub course: Option<Name>,
    /// Only harm of these kinds.
    #[serde(skip_serializing_if = "is_default")]
    pub kinds: List<Name>,
    /// Only harm from this severity to this, both included.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<[Share; 2]>,
    /// Only harm by these means.
    #[serde(skip_serializing_if = "is_default")]
    pub what: List<Name>,
    /// Only harm that comes in these ways.
    #[serde(skip_serializing_if = "is_default")]
    pub via: Vec<Way>,
}

/// A kind of trap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct TrapSpec {
    /// With its article: "a snare". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// What it is made with. Default: the means of the same id, if there is one.
    #[serde(skip_serializing_if = "is_default")]
    pub means: Option<Name>,
    /// The kind of harm that it does. Default: that of its means.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<Name>,
    /// How bad that is. Default: that of its means, or else 0.2.
    #[serde(skip_serializing_if = "is_default")]
    pub severity: Option<Share>,
    /// Whether it is out of sight. Default: true.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: Option<bool>,
    /// How many it can catch. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub uses: Option<Whole<1000>>,
    /// In place of `harm.catch`.
    #[serde(skip_serializing_if = "is_default")]
    pub catch: Option<Share>,
}
