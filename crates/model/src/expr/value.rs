//! What expressions give.

use serde::{Deserialize, Serialize};

use super::{Comparison, Function, Operator};
use crate::fact::Fact;
use crate::id::{PersonId, PlaceId};
use crate::name::Name;

/// Numbers this close are equal, so that `0.1 + 0.2 == 0.3`.
pub(super) const TOLERANCE: f64 = 1e-9;
const LARGEST: f64 = 1e15;

/// Keeps a number finite, as state must be.
pub fn tame(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
}

/// The result of an expression, borrowing any text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Value<'a> {
    /// What is missing. It equals only itself, counts as 0, and does not hold.
    #[default]
    Null,
    /// It also does as a number, 1 or 0.
    Bool(bool),
    /// Finite, as [`tame`] keeps it.
    Number(f64),
    /// Lent by the expression, the definitions or the state, so that reading allocates nothing.
    Text(&'a str),
    /// It holds as a condition, and a fact stores it as the person's id.
    Person(PersonId),
    /// It holds as a condition, and a fact stores it as the place's id.
    Place(PlaceId),
}

impl Value<'_> {
    /// As a condition: all but null, false, 0 and empty text do.
    #[inline]
    pub fn holds(self) -> bool {
        match self {
            Self::Null => false,
            Self::Bool(value) => value,
            Self::Number(number) => number != 0.0,
            Self::Text(text) => !text.is_empty(),
            Self::Person(_) | Self::Place(_) => true,
        }
    }

    /// True is 1, and whatever else is not a number is 0.
    #[inline]
    pub fn number(self) -> f64 {
        match self {
            Self::Number(number) => number,
            Self::Bool(value) => value.into(),
            _ => 0.0,
        }
    }

    /// `None` for anything else, even text that is a person's id.
    pub fn person(self) -> Option<PersonId> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    /// `None` for anything else, even text that is a place's id.
    pub fn place(self) -> Option<PlaceId> {
        if let Self::Place(place) = self { Some(place) } else { None }
    }
}

impl<'a> From<&'a Fact> for Value<'a> {
    #[inline]
    fn from(fact: &'a Fact) -> Self {
        match fact {
            Fact::Null => Self::Null,
            Fact::Bool(value) => Self::Bool(*value),
            Fact::Number(number) => Self::Number(*number),
            Fact::Text(text) => Self::Text(text),
        }
    }
}

impl<'a> From<&'a serde_json::Value> for Value<'a> {
    fn from(json: &'a serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(*value),
            Json::Number(number) => Self::Number(tame(number.as_f64().unwrap_or(0.0))),
            Json::String(text) => Self::Text(text),
            Json::Array(_) | Json::Object(_) => Self::Bool(true),
        }
    }
}

/// A [`Value`] that is kept: what a wish or a deed is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// They are also the target when a wish about them is read.
    Person(PersonId),
    /// It is also the place in question when a wish about it is read.
    Place(PlaceId),
    /// A number, a text or a truth.
    Plain(Fact),
}

impl Subject {
    /// `None` for null, which is no subject.
    pub fn keep(value: Value<'_>) -> Option<Self> {
        Some(match value {
            Value::Null => return None,
            Value::Bool(value) => Self::Plain(value.into()),
            Value::Number(number) => Self::Plain(number.into()),
            Value::Text(text) => Self::Plain(Fact::Text(Name::from(text))),
            Value::Person(person) => Self::Person(person),
            Value::Place(place) => Self::Place(place),
        })
    }

    /// What the terms `topic` and `subject.X` give for it.
    pub fn value(&self) -> Value<'_> {
        match self {
            Self::Person(person) => Value::Person(*person),
            Self::Place(place) => Value::Place(*place),
            Self::Plain(fact) => fact.into(),
        }
    }
}

impl Comparison {
    /// Null equals only null, but orders as 0.
    #[inline]
    pub fn test(self, left: Value<'_>, right: Value<'_>) -> bool {
        match (self, left, right) {
            (_, Value::Number(left), Value::Number(right)) => self.test_numbers(left, right),
            (Self::Equal, ..) => left == right,
            (Self::Unequal, ..) => left != right,
            _ => self.test_numbers(left.number(), right.number()),
        }
    }

    #[inline]
    fn test_numbers(self, left: f64, right: f64) -> bool {
        let gap = left - right;
        match self {
            Self::Equal => gap.abs() <= TOLERANCE,
            Self::Unequal => gap.abs() > TOLERANCE,
            Self::Less => gap < -TOLERANCE,
            Self::AtMost => gap <= TOLERANCE,
            Self::Greater => gap > TOLERANCE,
            Self::AtLeast => gap >= -TOLERANCE,
        }
    }
}

impl Operator {
    /// The result is kept finite, and is the same on every platform.
    pub fn apply(self, left: f64, right: f64) -> f64 {
        tame(match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide | Self::Remainder if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Remainder => left.rem_euclid(right),
            // `f64::min` may give either of 0 and −0, depending on the platform.
            Self::Min if left <= right => left,
            Self::Max if left >= right => left,
            Self::Min | Self::Max => right,
        })
    }
}

impl Function {
    /// A finite number stays finite, so the result needs no taming.
    pub fn apply(self, number: f64) -> f64 {
        match self {
            Self::Negate => 0.0 - number,
            Self::Abs => number.abs(),
            Self::Floor => number.floor(),
            Self::Ceil => number.ceil(),
            Self::Round => libm::round(number),
        }
    }
}
