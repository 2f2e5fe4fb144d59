//! Why a trace or a value is refused.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rule that a refused trace broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The text is not a trace, or is too long to read.
    Malformed,
    /// There are more events than [`MAX_EVENTS`](crate::limits::MAX_EVENTS).
    TooManyEvents,
    /// An event is earlier than the one before it.
    OutOfOrder,
    /// A point is off the field, or a pick is not one of the nine.
    OutOfRange,
    /// A `down` follows a `down`.
    AlreadyDown,
    /// An `up` has no `down` before it.
    NotDown,
    /// Two moves are closer than [`MOVE_GAP_MS`](crate::limits::MOVE_GAP_MS).
    MovesTooClose,
    /// An event is later than the longest that the game can last.
    PastTheEnd,
    /// The result arrived before the game could have been played.
    TooSoon,
    /// One second holds more presses than [`MAX_PRESSES`](crate::limits::MAX_PRESSES).
    TooManyPresses,
}

impl Reason {
    /// The name of the error on the wire: `invalid_request`, `invalid_trace`, `invalid_duration` or
    /// `implausible_input`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Malformed => "invalid_request",
            Self::TooManyEvents
            | Self::OutOfOrder
            | Self::OutOfRange
            | Self::AlreadyDown
            | Self::NotDown
            | Self::MovesTooClose => "invalid_trace",
            Self::PastTheEnd | Self::TooSoon => "invalid_duration",
            Self::TooManyPresses => "implausible_input",
        }
    }
}

/// Why a trace earns no score. `Display` gives the place and the cause on one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Refusal {
    /// The rule that was broken.
    pub reason: Reason,
    /// The index, from 0, of the first event that breaks it, if one is to blame.
    pub event: Option<u32>,
    /// The cause in words.
    pub message: String,
}

impl Refusal {
    pub(crate) fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self { reason, event: None, message: message.into() }
    }

    pub(crate) fn at(self, index: usize) -> Self {
        Self { event: Some(index as u32), ..self }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(index) = self.event {
            write!(f, "events[{index}]: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// A value that is not a game, a band, a score or a skill.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BadValue {
    /// No game has this name.
    #[error("there is no minigame `{0}`; the games are {names}", names = crate::names::NAMES.join(", "))]
    Game(String),
    /// The band is above 6.
    #[error("a band runs from 0 to 6, not {0}")]
    Band(u8),
    /// The score is not a number.
    #[error("a score must be a number")]
    Score,
    /// A bot's skill is outside 0 to 1.
    #[error("a bot's skill runs from 0 to 1, not {0}")]
    Skill(f64),
}
