//! What is kept of a room.

use serde::Serialize;

/// In the order of their numbers.
pub const DIRECTIONS: [&str; 10] =
    ["north", "east", "south", "west", "up", "down", "northeast", "northwest", "southeast", "southwest"];

/// In the order of their numbers, as a pack spells them.
pub const SECTORS: [&str; 14] = [
    "inside",
    "city",
    "field",
    "forest",
    "hills",
    "mountain",
    "desert",
    "swamp",
    "water_swim",
    "water_sail",
    "under_water",
    "snow",
    "slush",
    "ice",
];

pub const DEFAULT_SECTOR: &str = "city";

/// A room, which becomes a place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Room {
    /// `room@zone`.
    pub id: String,
    /// Its `title`, or nothing.
    pub title: String,
    /// Its `descr`, or nothing.
    pub about: String,
    /// Its `movement`, as a pack spells it: `city`, `water_swim` and so on.
    pub sector: &'static str,
    /// The current that runs through it.
    pub current: Option<Current>,
    /// At most one in each direction, whether or not it leads to an imported room.
    pub exits: Vec<Exit>,
}

/// A way out of a room, which becomes a one-way link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Exit {
    /// A whole lower-case word, such as `northwest`.
    pub direction: &'static str,
    /// `room@zone`, unless the exit is only there to be looked at.
    pub to: Option<String>,
    /// Whether it leads to an imported room. If not, the pack has it only as a comment.
    pub resolved: bool,
    /// From 0 to 250, for its lock, climb, swim and search alike.
    pub difficulty: u8,
    /// Its `descr`, or nothing.
    pub about: String,
    /// What else it can be called by.
    pub keywords: Vec<String>,
    /// How its door starts, if it has one.
    pub door: Option<Door>,
    /// The item that unlocks it, as `key@zone`.
    pub key: Option<String>,
    /// Whether its lock cannot be picked.
    pub pickproof: bool,
    /// Whether it must be searched for.
    pub hidden: bool,
    /// Whether it must be climbed.
    pub climb: bool,
    /// Whether a fall goes this way.
    pub fall: bool,
}

/// How a door starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Door {
    /// It can be closed.
    Open,
    /// It blocks the way until it is opened.
    Closed,
    /// It is closed, and must be unlocked first.
    Locked,
}

/// Water that carries things off. In its messages, `{name}` stands for the one carried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Current {
    /// The exit that it runs through.
    pub direction: &'static str,
    /// How many beats it takes, from 1 to 1,000.
    pub beats: u16,
    /// Told to the one moved.
    pub moved: String,
    /// Told in the room that they leave.
    pub left: String,
    /// Told to them before they are moved.
    pub drifting: String,
    /// Told in the room that they enter.
    pub entered: String,
}
