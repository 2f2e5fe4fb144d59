//! Roll tables, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{List, Whole, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::RangeSpec;

/// Rows of text to draw from. It gives either `rows` or `file`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct TableSpec {
    /// Its rows.
    #[serde(skip_serializing_if = "is_default")]
    pub rows: List<Row>,
    /// The dice that choose a row by its `roll`. Default: rows are chosen by weight.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Option<Name>,
    /// A file that holds the table, relative to this one: CSV, TSV, Markdown, plain text or Foundry VTT's JSON.
    #[serde(skip_serializing_if = "is_default")]
    #[setters(skip)]
    pub(crate) file: Option<Name>,
    /// The text of `file`.
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) contents: Option<Name>,
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Row {
    /// Its text, with a weight of 1.
    Text(Name),
    /// Its text, and a weight or a roll.
    Full(RowSpec),
}

impl From<&str> for Row {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<RowSpec> for Row {
    fn from(row: RowSpec) -> Self {
        Self::Full(row)
    }
}

/// A row of a table, and how often it comes up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
#[schemars(extend("required" = ["text"]))]
pub struct RowSpec {
    /// What it says. Dice in `[[ ]]` are rolled on each draw.
    #[serde(default)]
    #[setters(skip)]
    pub text: Name,
    /// How common it is, in a table without `dice`. Default: 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Option<Whole<1_000_000>>,
    /// The total of the table's `dice` that chooses it, or the least and the greatest that do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<RangeSpec<-1_000_000_000, 1_000_000_000>>,
}

impl RowSpec {
    /// A row that says this.
    pub fn new(text: impl Into<Name>) -> Self {
        Self { text: text.into(), weight: None, roll: None }
    }
}
