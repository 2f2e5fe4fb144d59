//! The small shapes that written fields share.

use std::borrow::Cow;
use std::ops::Deref;

use fateloom_cbor as cbor;
use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::name::Name;
use crate::time::{Hours, Shift};

/// A list. In a file, one item may stand for a list of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct List<T>(pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

// By way of JSON, which can be tried as either.
impl<'de, T: DeserializeOwned> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl<T: DeserializeOwned> List<T> {
    fn from_json(json: &Value) -> serde_json::Result<Self> {
        // The one item may itself be a list.
        let many = json.is_array().then(|| cbor::from_json(json).ok()).flatten();
        many.map_or_else(|| cbor::from_json(json).map(|one| vec![one]), Ok).map(Self)
    }
}

impl<T: JsonSchema> JsonSchema for List<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "List".into()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("List<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        one_or_many(generator.subschema_for::<T>())
    }
}

fn one_or_many(item: Schema) -> Schema {
    json_schema!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

impl<T, U: Into<T>> FromIterator<U> for List<T> {
    fn from_iter<I: IntoIterator<Item = U>>(items: I) -> Self {
        Self(items.into_iter().map(Into::into).collect())
    }
}

impl<T, U: Into<T>, const N: usize> From<[U; N]> for List<T> {
    fn from(items: [U; N]) -> Self {
        items.into_iter().collect()
    }
}

impl<T, U: Into<T>> From<Vec<U>> for List<T> {
    fn from(items: Vec<U>) -> Self {
        items.into_iter().collect()
    }
}

impl From<&str> for List<Name> {
    fn from(item: &str) -> Self {
        [item].into()
    }
}

/// Values by name, in the order written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Named<T>(pub IndexMap<Name, T>);

impl<T: JsonSchema> JsonSchema for Named<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Named".into()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("Named<{}>", T::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        table_of(generator.subschema_for::<T>())
    }
}

fn table_of(entry: Schema) -> Schema {
    json_schema!({ "type": "object", "additionalProperties": entry })
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<T> Deref for Named<T> {
    type Target = IndexMap<Name, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T, K: Into<Name>, U: Into<T>> FromIterator<(K, U)> for Named<T> {
    fn from_iter<I: IntoIterator<Item = (K, U)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl<T, K: Into<Name>, U: Into<T>, const N: usize> From<[(K, U); N]> for Named<T> {
    fn from(entries: [(K, U); N]) -> Self {
        entries.into_iter().collect()
    }
}

/// A number that must lie from `LOW` to `HIGH`. That is checked when the pack or input is read.
///
/// Make one with `into`, and leave its type unnamed: a later version may widen a field's limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bounded<const LOW: i64, const HIGH: i64>(pub f64);

/// From 0 to 1.
pub type Share = Bounded<0, 1>;
/// A multiplier.
pub type Factor = Bounded<0, 1000>;
/// A point on the scale of skills and difficulties.
pub type Level = Bounded<0, 250>;
/// An hour of the day; 8.5 is half past eight.
pub type Hour = Bounded<0, 24>;
/// How many of something there are.
pub type Count = Bounded<0, 1_000_000_000_000_000>;
/// Any number small enough to count in exactly.
pub type Amount = Bounded<-1_000_000_000_000_000, 1_000_000_000_000_000>;

impl<const LOW: i64, const HIGH: i64> From<f64> for Bounded<LOW, HIGH> {
    fn from(value: f64) -> Self {
        Self(value)
    }
}

impl<const LOW: i64, const HIGH: i64> From<i32> for Bounded<LOW, HIGH> {
    fn from(value: i32) -> Self {
        Self(value.into())
    }
}

impl<const LOW: i64, const HIGH: i64> JsonSchema for Bounded<LOW, HIGH> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Number_from_{LOW}_to_{HIGH}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        between("number", LOW, HIGH)
    }
}

fn between(kind: &str, low: i64, high: i64) -> Schema {
    json_schema!({ "type": kind, "minimum": low, "maximum": high })
}

/// A whole number that must be at most `HIGH`. That is checked when the pack or input is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Whole<const HIGH: u32>(pub u32);

impl<const HIGH: u32> From<u32> for Whole<HIGH> {
    fn from(value: u32) -> Self {
        Self(value)
    }
}

impl<const HIGH: u32> JsonSchema for Whole<HIGH> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Whole_to_{HIGH}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        between("integer", 0, HIGH.into())
    }
}

/// Hours of the day: `[8, 17]`, or several such as `[[8, 12], [22, 2]]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum HoursSpec {
    /// From the first hour up to the second, past midnight if need be.
    One([Hour; 2]),
    /// Any of these.
    Several(Vec<[Hour; 2]>),
}

impl<H: Into<Hour>> From<[H; 2]> for HoursSpec {
    fn from(hours: [H; 2]) -> Self {
        Self::One(hours.map(Into::into))
    }
}

impl From<&HoursSpec> for Hours {
    fn from(spec: &HoursSpec) -> Self {
        let pairs = match spec {
            HoursSpec::One(pair) => std::slice::from_ref(pair),
            HoursSpec::Several(pairs) => pairs,
        };
        Self(pairs.iter().map(|[from, to]| Shift::between(from.0, to.0)).collect())
    }
}
