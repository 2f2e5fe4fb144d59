//! Jobs, routines and the errands of strangers, as written.

use derive_setters::Setters;
use fateloom_model::name::Name;
use fateloom_model::spec::{Bounded, Count, Factor, Hour, HoursSpec, List, is_default};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Day, Departures, RangeSpec};

/// Work that someone is due at in shifts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["action", "shifts"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct JobSpec {
    /// What its holder is called. Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// The place where it is done. Default: wherever its action is.
    #[serde(skip_serializing_if = "is_default")]
    pub at: Option<Name>,
    /// What its holder does on shift.
    #[setters(skip)]
    pub action: Name,
    /// The hours of work.
    #[setters(skip)]
    pub shifts: Option<HoursSpec>,
    /// The weekdays on which shifts start. Default: all.
    #[serde(skip_serializing_if = "is_default")]
    pub days: List<Day>,
    /// Money for each hour worked. Default: 0.
    #[serde(skip_serializing_if = "is_default")]
    pub wage: Option<Count>,
}

impl JobSpec {
    /// An unpaid job that is done every day.
    pub fn new(action: impl Into<Name>, shifts: impl Into<HoursSpec>) -> Self {
        Self { action: action.into(), shifts: Some(shifts.into()), ..Self::default() }
    }
}

/// What someone does at each hour of the day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct RoutineSpec {
    /// The usual day. Each entry holds until the next, and the last overnight.
    #[serde(skip_serializing_if = "is_default")]
    pub entries: List<EntrySpec>,
    /// Other days. The first that fits applies, and `entries` only if none does.
    #[serde(skip_serializing_if = "is_default")]
    pub variants: List<VariantSpec>,
}

/// A day that differs from a routine's usual one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct VariantSpec {
    /// The weekdays that it is for. Default: all.
    #[serde(skip_serializing_if = "is_default")]
    pub days: List<Day>,
    /// Conditions for it to apply.
    #[serde(skip_serializing_if = "is_default")]
    pub when: List<Name>,
    /// The day. With none, it is all free time.
    #[serde(skip_serializing_if = "is_default")]
    pub entries: List<EntrySpec>,
}

/// One part of a routine's day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["hour"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct EntrySpec {
    /// When it begins; 8.5 is half past eight.
    #[setters(skip)]
    pub hour: Hour,
    /// An action, `free`, or `anything` that can be done at its place. Default: `free`.
    #[serde(rename = "do", skip_serializing_if = "is_default")]
    pub action: Option<Name>,
    /// Where. Default: wherever the action is done.
    #[serde(skip_serializing_if = "is_default")]
    pub at: List<Name>,
    /// How hard it is to draw someone away. Default: `core.routine_rank`.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Option<Bounded<0, 1000>>,
    /// A person for the game to stand them beside.
    #[serde(skip_serializing_if = "is_default")]
    pub with: Option<Name>,
}

impl EntrySpec {
    /// Free time from this hour on.
    pub fn new(hour: impl Into<Hour>) -> Self {
        Self { hour: hour.into(), ..Self::default() }
    }
}

/// The passers-by of a region.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct RegionSpec {
    /// How many set out in an hour: one number, or one for each hour of the day.
    #[serde(skip_serializing_if = "is_default")]
    pub strangers: Option<Departures>,
    /// What they come for.
    #[serde(skip_serializing_if = "is_default")]
    pub errands: List<ErrandSpec>,
}

/// A trip that strangers make.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["from", "to"]))]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct ErrandSpec {
    /// Who makes it. Default: "a stranger".
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<Name>,
    /// How common it is among the region's errands. Default: 1.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<Factor>,
    /// Where they set out from: a place, or `tag:x`.
    #[setters(skip)]
    pub from: Name,
    /// Where they go: a place, or `tag:x`.
    #[setters(skip)]
    pub to: Name,
    /// What they do there.
    #[serde(skip_serializing_if = "is_default")]
    pub action: Option<Name>,
    /// Minutes before they walk back. Default: 0, which is to vanish on arriving.
    #[serde(skip_serializing_if = "is_default")]
    pub stay: Option<RangeSpec<0, 1440>>,
    /// When they may set out. Default: always.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<HoursSpec>,
}

impl ErrandSpec {
    /// A walk from one place to another.
    pub fn new(from: impl Into<Name>, to: impl Into<Name>) -> Self {
        Self { from: from.into(), to: to.into(), ..Self::default() }
    }
}
