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

/// A world at one moment. With its definitions and declared settings, it decides all that follows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// The world's clock, which only goes forward.
    pub now: Time,
    /// How many steps have run. With `now`, it says exactly where an input came.
    pub steps: u64,
    /// The world's own, from its seed. Each person's key is derived from it as they join.
    pub luck: Luck,
    /// What is due. It always holds the next hour, at the least.
    pub queue: Queue,
    /// Whose turn it is in the hourly upkeep, while that is under way.
    pub upkeep: Option<PersonId>,

    /// The pack's names and those coined since. The hash leaves them out and covers `coined` instead.
    #[serde(skip_serializing_if = "is_default")]
    pub names: Names,
    /// A digest of the names that inputs have coined.
    pub coined: Key,

    /// A row for everyone who has ever been named, the departed included.
    pub people: Paged<PersonId, Person>,
    /// A row for each of `people`.
    pub social: Paged<PersonId, Social>,
    /// Reports, secrets, and the counts of crimes and lies.
    pub rumors: Rumors,
    /// The counts of births and arrivals, and the jobs and homes that stand vacant.
    #[serde(skip_serializing_if = "is_default")]
    pub lives: lives::Lives,
    /// Storylets, decks and tensions.
    #[serde(skip_serializing_if = "is_default")]
    pub director: Arc<director::Direction>,
    /// The latest social acts, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub askings: Arc<VecDeque<Asking>>,
    /// Those under way and lately over, and the feuds between groups.
    #[serde(skip_serializing_if = "is_default")]
    pub exchanges: exchanges::Exchanges,
    /// Groups' purses and pantries, and the ledger.
    #[serde(skip_serializing_if = "is_default")]
    pub books: economy::Books,
    /// The latest harms, and the traps and taints that lie in wait.
    #[serde(skip_serializing_if = "is_default")]
    pub perils: harm::Perils,
    /// Those of `combat`. A fight that goes blow by blow is an exchange.
    #[serde(skip_serializing_if = "is_default")]
    pub fights: combat::Fights,
    /// Those under way and lately settled, the board, and town projects.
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
    /// The places and links that inputs have changed, to be laid over the pack's map.
    pub map_edits: Arc<MapEdits>,
    /// The world's facts, as they really are. Has rows only as far as the last that has been set.
    pub facts: Paged<FactId, Fact>,
    /// Any JSON that the game has stored with `keep`, or a pack with an effect.
    pub kept: Paged<KeptId, serde_json::Value>,
    /// By key, the values that `tune` has put over the declared settings.
    pub tuning: BTreeMap<Name, serde_json::Value>,

    /// Recent values of `core.crowds`, each with the time when it stopped applying.
    pub past_crowds: Vec<(Time, f64)>,
    /// The strangers who have been made people, and so are no longer shown.
    /// Each is dropped after a day or so.
    pub promoted: BTreeSet<StrangerId>,

    /// The latest events, and the story.
    pub log: Log,
    /// Counts every event, logged or not.
    pub tally: Tally,
    /// How many have been opened, which is the number of the latest.
    pub incidents: u64,
    /// How many wishes and dreams have come by themselves.
    pub wishes_come: u64,
}

/// What play has changed about one place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaceState {
    /// Where it differs from what the place started with.
    #[serde(skip_serializing_if = "is_default")]
    pub stock: Sparse<ItemId, f64>,
    /// That of its stock which its current is carrying, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub adrift: Vec<Flotsam>,
    /// By good. It is counted only with `economy` on, in a pack that has any production.
    #[serde(skip_serializing_if = "is_default")]
    pub turnover: Sparse<ItemId, economy::Turnover>,
    /// The last day on which its rent was asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub rent_day: i64,
}

/// Items that came into a current together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flotsam {
    /// What they are.
    pub item: ItemId,
    /// How many are left of the lot. What is taken from the stock comes off the oldest first.
    pub count: f64,
    /// When the current carries them off, if its way out is open.
    pub leaves: Time,
}

/// All that there is to a stranger; the rest follows from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StrangerId {
    /// The start of the hour in which they set out.
    pub hour: Time,
    /// The one whose traffic they are part of.
    pub region: RegionId,
    /// Which of that hour's strangers there, from 0.
    pub index: u32,
}
