//! Ventures under way and lately settled, the board, and town projects.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::activities::{Charting, Reckoning};
use crate::id::{PartyRoleId, PersonId, PlaceId, SkillId, VentureId};
use crate::spec::is_default;
use crate::time::Time;

/// The world's part in `activities`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ventures {
    /// How many have been numbered, from 1.
    pub begun: u64,
    /// Nobody is in two.
    pub live: Arc<BTreeMap<u64, Arc<Run>>>,
    /// Oldest first.
    pub settled: Arc<VecDeque<Arc<Run>>>,
    /// How many orders have been numbered, from 1.
    pub posted: u64,
    /// By number: those on the board, and up to `activities.history` that are closed.
    pub orders: Arc<BTreeMap<u64, Order>>,
    /// The work done toward each project, by the outermost place where it stands.
    pub projects: Arc<BTreeMap<(VentureId, PlaceId), f64>>,
    /// Whether those that have a player in them wait for the game to settle them.
    #[serde(skip_serializing_if = "is_default")]
    pub await_rulings: bool,
}

/// One go at a venture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// From 1. It is 0 for work that a non-player settles at the end of an action, which is not kept.
    pub number: u64,
    /// What it is a go at.
    pub venture: VentureId,
    /// The number of the order that it is to fill, if it is for one.
    pub order: Option<u64>,
    /// The leader first. It is never empty.
    pub members: Vec<Member>,
    /// Whom it is done to, such as the pupil of a lesson.
    pub target: Option<PersonId>,
    /// Where its leader stood on starting it.
    pub place: PlaceId,
    /// When it was started, or for an expedition that has set out, when it did.
    pub began: Time,
    /// Only an expedition is ever kept as mustering or waiting.
    pub stage: Stage,
    /// When the stage ends by itself, or once settled when that was.
    pub due: Option<Time>,
    /// That of the phase under way, or of the last.
    pub modifier: Option<f64>,
    /// The price of the goods that it used.
    pub worth: f64,
    /// What an expedition has left to eat, for the whole party.
    pub supplies: f64,
    /// The loads that an expedition is carrying.
    pub cargo: f64,
    /// Encounters won and lost.
    pub tally: [u32; 2],
    /// One for each phase that is over.
    pub phases: Vec<Reckoning>,
    /// What it all came to. `None` until it is settled.
    pub outcome: Option<Reckoning>,
    /// Whether a non-player began it with no input.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unprompted: bool,
}

/// How far a venture has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// A party is forming, and others can join it.
    Mustering,
    /// The next phase waits for members' results.
    Waiting,
    /// It, or a phase of it, is being done.
    Running,
    /// It is over.
    Settled,
}

/// One person's part in a [`Run`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Who it is. On an expedition they are away from the world until it is over, or they leave it.
    pub person: PersonId,
    /// `None` unless the venture goes by roles.
    pub role: Option<PartyRoleId>,
    /// What gives their band.
    pub skill: Option<SkillId>,
    /// Their result for the next phase, once they have played.
    pub modifier: Option<f64>,
    /// What an expedition has taken out of them, in hundredths of their full health.
    #[serde(default, skip_serializing_if = "is_default")]
    pub toll: u32,
}

/// A call on the board for a venture to be done, at a reward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// The one that fills it.
    pub venture: VentureId,
    /// The one that it calls for: what its poster named, or else the venture's own.
    pub skill: Option<SkillId>,
    /// `None` for the world.
    pub poster: Option<PersonId>,
    /// The world holds it until the order is closed.
    pub reward: f64,
    /// When it went up. Non-players leave it alone for `activities.first_pick` minutes from then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub posted: Time,
    /// When it expires, unless someone has begun on it by then.
    pub deadline: Time,
    /// Where it stands. A closed order is kept for a while, for the record.
    pub status: OrderStatus,
}

/// Where an order on the board stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OrderStatus {
    /// Anyone can take it.
    Open,
    /// Someone is at it. If they fail, it is open again.
    Taken,
    /// It was done, and the reward paid.
    Filled,
    /// Its deadline passed.
    Expired,
    /// It was taken down.
    Cancelled,
}

/// What `activities` keeps of one person.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Venturer {
    /// Whether a player has chosen to play no minigames. Non-players never do, whatever this says.
    pub passive: bool,
    /// The number of the venture that they are in, or were in last.
    pub latest: Option<u64>,
    /// How many minigames they have handed in.
    pub played: u64,
    /// By outermost place, the stage that their last success at charting it reached.
    pub charts: Sparse<PlaceId, Charting>,
}

impl OrderStatus {
    /// Whether it is still on the board.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Open | Self::Taken)
    }
}

impl Run {
    /// `None` if they are not in it.
    pub fn member(&self, who: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.person == who)
    }

    /// An expedition's running quality, as of its last phase. `None` until one is over.
    pub fn quality(&self) -> Option<f64> {
        self.phases.last()?.quality
    }
}
