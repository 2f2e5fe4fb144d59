//! State: everything that changes, as plain data.
//!
//! It is what a save holds and the hash covers, so it has no `usize`, no NaN and nothing whose order
//! could vary. A field added later needs only a `Default` that means "as before". Cloning it is
//! cheap, as the large parts are shared until written.

pub mod activities;
mod activity;
mod barks;
pub mod combat;
mod dialogue;
pub mod director;
pub mod economy;
pub mod exchanges;
pub mod harm;
pub mod illness;
pub mod lives;
mod log;
mod person;
pub mod planner;

mod psyche;
mod queue;
mod relations;
mod rumor;
mod shelf;
mod social;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use activity::{Act, Activity, Doing, Intent};
pub use barks::Asking;
pub use dialogue::{Acquaintance, Farewell, Offer, Pick, Pledge, Speech, Talk, Talks};
pub use log::{Log, Tally};
pub use person::{
    Affliction, Directive, Habit, HeldWish, NeedLevel, Person, Practice, Recovery, Setback, Status, Tolerance,
};
pub use psyche::{Belief, Claim, File, HeldFeeling, Matter, Memory, Psyche, Shift, Source, Stress, Telling};
pub use queue::{Due, Queue, Timer};
pub use relations::{Circle, Influence, Reason, Sentiment, Standing, Tie};
pub use rumor::{Repeat, Report, Repute, Rumors, Secret};
use serde::{Deserialize, Serialize};
pub use shelf::Shelved;
pub use social::{Deed, Social};

use crate::collections::{Paged, Sparse};
use crate::fact::Fact;
use crate::id::{FactId, ItemId, KeptId, PersonId, PlaceId, RegionId};
use crate::map::{DoorState, Exit, MapEdits};
use crate::name::Name;
use crate::names::Names;
use crate::random::{Key, Luck};
use crate::spec::is_default;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub now: Time,
    /// How many steps have run. With `now`, it says exactly where an input came.
    pub steps: u64,
    pub luck: Luck,
    pub queue: Queue,
    /// Whose turn it is in the hourly upkeep, while that is under way.
    pub upkeep: Option<PersonId>,

    /// The pack's names and those coined since. The hash leaves them out and covers `coined` instead.
    #[serde(skip_serializing_if = "is_default")]
    pub names: Names,
    /// A digest of the names that inputs have coined.
    pub coined: Key,

    pub people: Paged<PersonId, Person>,
    /// A row for each of `people`.
    pub social: Paged<PersonId, Social>,
    pub rumors: Rumors,
    #[serde(skip_serializing_if = "is_default")]
    pub lives: lives::Lives,
    #[serde(skip_serializing_if = "is_default")]
    pub director: Arc<director::Direction>,
    /// The latest social acts, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub askings: Arc<VecDeque<Asking>>,
    #[serde(skip_serializing_if = "is_default")]
    pub exchanges: exchanges::Exchanges,
    #[serde(skip_serializing_if = "is_default")]
    pub books: economy::Books,
    #[serde(skip_serializing_if = "is_default")]
    pub perils: harm::Perils,
    #[serde(skip_serializing_if = "is_default")]
    pub fights: combat::Fights,
    #[serde(skip_serializing_if = "is_default")]
    pub ventures: activities::Ventures,
    /// How many courses have been caught from someone.
    #[serde(skip_serializing_if = "is_default")]
    pub infections: u64,
    /// Has rows only as far as the last place that anything has happened to.
    pub places: Paged<PlaceId, PlaceState>,
    /// The places that have been closed whatever their hours.
    pub closed: Arc<BTreeSet<PlaceId>>,
    /// The doors that do not stand as they started.
    pub doors: Arc<BTreeMap<Exit, DoorState>>,
    pub map_edits: Arc<MapEdits>,
    pub facts: Paged<FactId, Fact>,
    pub kept: Paged<KeptId, serde_json::Value>,
    /// By key, the values that `tune` has put over the declared settings.
    pub tuning: BTreeMap<Name, serde_json::Value>,

    /// Recent values of `core.crowds`, each with the time when it stopped applying.
    pub past_crowds: Vec<(Time, f64)>,
    pub promoted: BTreeSet<StrangerId>,

    pub log: Log,
    pub tally: Tally,
    pub incidents: u64,
    /// How many wishes and dreams have come by themselves.
    pub wishes_come: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaceState {
    /// Where it differs from what the place started with.
    #[serde(skip_serializing_if = "is_default")]
    pub stock: Sparse<ItemId, f64>,
    /// That of its stock which its current is carrying, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub adrift: Vec<Flotsam>,
    #[serde(skip_serializing_if = "is_default")]
    pub turnover: Sparse<ItemId, economy::Turnover>,
    /// The last day on which its rent was asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub rent_day: i64,
}

/// Items that came into a current together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flotsam {
    pub item: ItemId,
    pub count: f64,
    pub leaves: Time,
}

/// All that there is to a stranger; the rest follows from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StrangerId {
    /// The start of the hour in which they set out.
    pub hour: Time,
    pub region: RegionId,
    pub index: u32,
}
