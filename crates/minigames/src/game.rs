//! The names and lengths of the games.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::BadValue;
use crate::names::NAMES;

/// A kind of minigame. It prints, parses and serializes as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Minigame")]
#[non_exhaustive]
pub enum Game {
    // The order keys each game's draws, so new games go last.
    /// Tap as each beat reaches the line.
    Rhythm,
    /// Find the odd glyph in a grid.
    Spot,
    /// Hook a fish, then keep it inside a bar.
    Fishing,
    /// Strike cracks and leave decoys.
    Whack,
    /// Take each target while it is ripe.
    Harvest,
    /// Repeat a pattern on four pads.
    Sequence,
    /// Recall five ingredients and pour each to a line.
    Recipe,
    /// Follow a moving ring.
    Steady,
    /// Stop a needle at the median of three sales.
    Price,
    /// Creep up on an animal, and freeze when it looks.
    Patience,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[
        Self::Rhythm,
        Self::Spot,
        Self::Fishing,
        Self::Whack,
        Self::Harvest,
        Self::Sequence,
        Self::Recipe,
        Self::Steady,
        Self::Price,
        Self::Patience,
    ];

    /// Its name, such as `rhythm`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// No play of it is shorter than this, whatever the seed, band and inputs.
    pub fn min_duration_ms(self) -> u32 {
        self.seconds().0 * 1_000
    }

    /// No play of it is longer than this.
    pub fn max_duration_ms(self) -> u32 {
        self.seconds().1 * 1_000
    }

    fn seconds(self) -> (u32, u32) {
        match self {
            Self::Rhythm => (8, 45),
            Self::Spot => (6, 36),
            Self::Fishing => (16, 24),
            Self::Whack => (16, 16),
            Self::Harvest => (17, 17),
            Self::Sequence => (11, 41),
            Self::Recipe => (6, 33),
            Self::Steady => (14, 14),
            Self::Price => (9, 33),
            Self::Patience => (14, 28),
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = BadValue;

    fn from_str(name: &str) -> Result<Self, BadValue> {
        Self::ALL.iter().copied().find(|game| game.name() == name).ok_or_else(|| BadValue::Game(name.into()))
    }
}
