//! The plain values that facts hold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::name::Name;

/// What a fact holds. A fact that was never set is `Null`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Fact {
    /// Nothing.
    #[default]
    Null,
    /// Yes or no.
    Bool(bool),
    /// A number.
    Number(#[schemars(range(min = -1e15, max = 1e15))] f64),
    /// Text.
    Text(Name),
}

/// A number as it is told in a sentence, to two decimals.
pub fn rounded(number: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (number * 100.0).round() / 100.0 + 0.0
}

impl From<bool> for Fact {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<f64> for Fact {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<&str> for Fact {
    fn from(value: &str) -> Self {
        Self::Text(value.into())
    }
}

impl From<Fact> for serde_json::Value {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::Null => Self::Null,
            Fact::Bool(value) => value.into(),
            Fact::Number(value) => value.into(),
            Fact::Text(value) => value.as_str().into(),
        }
    }
}
