//! Fields that can be written in more than one way.

use fateloom_model::name::Name;
use fateloom_model::spec::{Amount, Bounded, List, Whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A length of time.
pub type Minutes = Bounded<0, 1_000_000_000>;

/// A number such as `30`, or two to draw between such as `[30, 90]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
#[non_exhaustive]
pub enum RangeSpec<const LOW: i64, const HIGH: i64> {
    /// Always this.
    Exactly(Bounded<LOW, HIGH>),
    /// Drawn evenly from the first to the second.
    Between([Bounded<LOW, HIGH>; 2]),
}

impl<const LOW: i64, const HIGH: i64> From<f64> for RangeSpec<LOW, HIGH> {
    fn from(number: f64) -> Self {
        Self::Exactly(number.into())
    }
}

impl<const LOW: i64, const HIGH: i64> From<i32> for RangeSpec<LOW, HIGH> {
    fn from(number: i32) -> Self {
        Self::Exactly(number.into())
    }
}

impl<N: Into<Bounded<LOW, HIGH>>, const LOW: i64, const HIGH: i64> From<[N; 2]> for RangeSpec<LOW, HIGH> {
    fn from(ends: [N; 2]) -> Self {
        Self::Between(ends.map(Into::into))
    }
}

/// Whom an action is aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum TargetSpec {
    /// Anyone, or with `false` nobody.
    Anyone(bool),
    /// Anyone for whom these conditions hold.
    Where(List<Name>),
}

impl From<bool> for TargetSpec {
    fn from(aimed: bool) -> Self {
        Self::Anyone(aimed)
    }
}

impl From<&str> for TargetSpec {
    fn from(condition: &str) -> Self {
        Self::Where(condition.into())
    }
}

impl<const N: usize> From<[&str; N]> for TargetSpec {
    fn from(conditions: [&str; N]) -> Self {
        Self::Where(conditions.into())
    }
}

/// A day of the week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Day {
    /// Counting from 0.
    Number(Whole<999>),
    /// One of the pack's `weekdays`, in any case.
    Named(Name),
}

impl From<u32> for Day {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&str> for Day {
    fn from(name: &str) -> Self {
        Self::Named(name.into())
    }
}

/// How many strangers set out in an hour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Departures {
    /// The same all day.
    Steady(Bounded<0, 1000>),
    /// For each hour from midnight.
    Hourly(Box<[Bounded<0, 1000>; 24]>),
}

impl From<f64> for Departures {
    fn from(count: f64) -> Self {
        Self::Steady(count.into())
    }
}

impl From<i32> for Departures {
    fn from(count: i32) -> Self {
        Self::Steady(count.into())
    }
}

impl<N: Into<Bounded<0, 1000>>> From<[N; 24]> for Departures {
    fn from(counts: [N; 24]) -> Self {
        Self::Hourly(Box::new(counts.map(Into::into)))
    }
}

/// A number, or an expression that gives one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum NumberSpec {
    /// Always this.
    Fixed(Amount),
    /// Read each time.
    Expression(Name),
}

impl From<i32> for NumberSpec {
    fn from(number: i32) -> Self {
        Self::Fixed(number.into())
    }
}

impl From<f64> for NumberSpec {
    fn from(number: f64) -> Self {
        Self::Fixed(number.into())
    }
}

impl From<&str> for NumberSpec {
    fn from(text: &str) -> Self {
        Self::Expression(text.into())
    }
}
