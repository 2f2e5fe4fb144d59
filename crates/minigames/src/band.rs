//! How a character's skill eases a game.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::BadValue;

/// A character's skill, from 0 (Untrained) to 6 (Master). It serializes as that number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "u8", into = "u8")]
#[schemars(extend("maximum" = 6))]
pub struct Band(u8);

impl Band {
    /// Every band, lowest first.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The band of this number.
    ///
    /// # Errors
    /// If it is above 6.
    pub fn new(number: u8) -> Result<Self, BadValue> {
        Self::ALL.get(usize::from(number)).copied().ok_or(BadValue::Band(number))
    }

    /// Its number, from 0 to 6.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its name, such as `Journeyman`.
    pub fn name(self) -> &'static str {
        ["Untrained", "Novice", "Apprentice", "Journeyman", "Adept", "Expert", "Master"][usize::from(self.0)]
    }

    /// The timing window W, from which each game derives its own.
    pub fn window_ms(self) -> u32 {
        120 + 20 * u32::from(self.0)
    }

    /// The diameter T of a round target, in units of the field.
    pub fn diameter(self) -> i32 {
        50 + 10 * i32::from(self.0)
    }

    /// How many marks of zero are left out of the mean.
    pub fn free_misses(self) -> u32 {
        u32::from(self.0) / 3
    }

    /// The thousandths added to the mean of the marks.
    pub fn bonus(self) -> u32 {
        u32::from(self.0) * 100 / 3
    }
}

impl TryFrom<u8> for Band {
    type Error = BadValue;

    fn try_from(number: u8) -> Result<Self, BadValue> {
        Self::new(number)
    }
}

impl From<Band> for u8 {
    fn from(band: Band) -> Self {
        band.0
    }
}
