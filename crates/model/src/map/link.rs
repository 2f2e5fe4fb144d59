//! Links: which way they lead, and what stands in them.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::{ItemId, PlaceId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Span;

/// Which link: one direction of a way between two places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Exit {
    /// The very place that it leaves, which may be inside another.
    pub from: PlaceId,
    /// The very place that it enters. In a maze, it can be the same as `from`.
    pub to: PlaceId,
    /// Two links between the same places differ in this.
    pub direction: Option<Direction>,
}

impl Exit {
    /// One with no direction.
    pub fn between(from: PlaceId, to: PlaceId) -> Self {
        Self { from, to, direction: None }
    }

    /// The way back, whether or not there is one.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, direction: self.direction.map(Direction::opposite) }
    }

    /// `from`, then `to`.
    pub fn ends(self) -> [PlaceId; 2] {
        [self.from, self.to]
    }
}

/// What passing by one [`Exit`] is like. The way back has a link of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    /// How long it takes to walk.
    pub length: Span,
    // Most links have none of the rest, so saves leave it out.
    /// How hard it is to swim, climb, pick or find, from 0 to 250.
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: u32,
    /// What someone who looks that way sees.
    #[serde(skip_serializing_if = "is_default")]
    pub about: Option<Name>,
    /// Other words for it, such as `trapdoor`, matched in any case.
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Box<[Name]>,
    /// `None` for an open way.
    #[serde(skip_serializing_if = "is_default")]
    pub door: Option<Door>,
    /// Whether each person has to find it before they can use it.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// Whether passing takes a climb check. If it is wet, it is swum instead.
    #[serde(skip_serializing_if = "is_default")]
    pub climb: bool,
    /// Whether someone who falls from a climb at its start goes this way.
    #[serde(skip_serializing_if = "is_default")]
    pub fall: bool,
}

/// A door as it is built. How it stands now is in the state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// How it stands until someone changes it.
    pub start: DoorState,
    /// The item that locks and unlocks it.
    pub key: Option<ItemId>,
    /// Whether its lock is beyond picking.
    pub pickproof: bool,
}

impl Door {
    /// Whether it has a key or starts locked, going by this side alone.
    pub fn has_lock(self) -> bool {
        self.key.is_some() || self.start == DoorState::Locked
    }
}

/// How a door stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DoorState {
    /// Anyone can pass.
    Open,
    /// Anyone can open it.
    Closed,
    /// It takes its key, or picking.
    Locked,
}

impl fmt::Display for DoorState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Open => "open",
            Self::Closed => "closed",
            Self::Locked => "locked",
        })
    }
}

/// Which way an exit leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Direction {
    /// `n` for short.
    North,
    /// `e` for short.
    East,
    /// `s` for short.
    South,
    /// `w` for short.
    West,
    /// `u` for short.
    Up,
    /// `d` for short.
    Down,
    /// `ne` for short.
    Northeast,
    /// `nw` for short.
    Northwest,
    /// `se` for short.
    Southeast,
    /// `sw` for short.
    Southwest,
}

/// Each direction with its word, its short form and its opposite, in the order declared.
const COMPASS: [(Direction, &str, &str, Direction); 10] = {
    use Direction::*;
    [
        (North, "north", "n", South),
        (East, "east", "e", West),
        (South, "south", "s", North),
        (West, "west", "w", East),
        (Up, "up", "u", Down),
        (Down, "down", "d", Up),
        (Northeast, "northeast", "ne", Southwest),
        (Northwest, "northwest", "nw", Southeast),
        (Southeast, "southeast", "se", Northwest),
        (Southwest, "southwest", "sw", Northeast),
    ]
};

impl Direction {
    /// Every direction.
    pub fn all() -> impl Iterator<Item = Self> {
        COMPASS.iter().map(|(direction, ..)| *direction)
    }

    /// The direction that a word such as `north` or `NE` stands for.
    pub fn from_word(word: &str) -> Option<Self> {
        let fits = |spelling: &str| spelling.eq_ignore_ascii_case(word);
        COMPASS.iter().find(|(_, long, short, _)| fits(long) || fits(short)).map(|(direction, ..)| *direction)
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        COMPASS[self as usize].3
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(COMPASS[*self as usize].1)
    }
}
