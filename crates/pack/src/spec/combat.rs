//! Critical tables, as written.

use derive_setters::Setters;
use fateloom_model::defs::combat::{Expiry, Mishap, Party, Text, Toward, Trigger};
use fateloom_model::name::Name;
use fateloom_model::spec::{List, Share, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RangeSpec;

/// A table of criticals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CriticalSpec {
    /// What it is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Text>,
    /// The natural rolls that call for it. Of two tables for one roll, the later is used.
    #[serde(skip_serializing_if = "is_default")]
    pub on: List<Trigger>,
    /// What is rolled on it. Default: `1d100`.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Option<Name>,
    /// Its rows, with exactly one for each roll.
    #[serde(skip_serializing_if = "is_default")]
    pub row: Vec<CriticalRowSpec>,
}

/// A row of a critical table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["rolls", "text"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CriticalRowSpec {
    /// The roll that gives it, or the least and the greatest.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: Option<RangeSpec<-100_000, 100_000>>,
    /// What happens, with `{self}` for whoever rolled and `{foe}` for their opponent.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<Text>,
    /// The path or address of a picture, which is handed to the game as it is.
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<Name>,
    /// What it does, in order.
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<MishapSpec>,
    /// What happens instead in certain circumstances. The first that fits is taken.
    #[serde(skip_serializing_if = "is_default")]
    pub case: Vec<CaseSpec>,
}

/// A branch of a row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["when"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CaseSpec {
    /// Circumstances that must all hold, such as `brawl`, `foe.helmet` or `not sharp`.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// What happens. Default: the row's.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<Text>,
    /// A picture. Default: the row's.
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<Name>,
    /// What it does, in place of the row's effects.
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<MishapSpec>,
}

/// One effect of a critical.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct MishapSpec {
    /// What it does. Default: `linger`.
    #[serde(skip_serializing_if = "is_default", rename = "do")]
    pub does: Option<Mishap>,
    /// To whom. Default: `self`.
    #[serde(skip_serializing_if = "is_default")]
    pub to: Option<Party>,
    /// The lingering effect of `linger` or `fall`.
    #[serde(skip_serializing_if = "is_default")]
    pub effect: Option<Name>,
    /// When that ends. Default: `lifted`.
    #[serde(skip_serializing_if = "is_default")]
    pub until: Option<Expiry>,
    /// The damage, the squares that a weapon flies, or the rounds or minutes of `until`.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Option<Name>,
    /// Where a weapon flies. Default: it drops on their own square.
    #[serde(skip_serializing_if = "is_default")]
    pub toward: Option<Toward>,
    /// An ability. They escape the effect on a d100 at or under theirs.
    #[serde(skip_serializing_if = "is_default")]
    pub test: Option<Name>,
    /// The chance that it happens at all, to the nearest percent.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<Share>,
}
