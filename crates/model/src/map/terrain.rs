//! The ground or water of a place.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Direction;
use crate::name::Name;

/// What a place is like underfoot, which decides what it costs to move through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Sector {
    /// Indoors.
    Inside,
    /// Streets.
    #[default]
    City,
    /// Open country.
    Field,
    /// Woodland.
    Forest,
    /// Rolling ground.
    Hills,
    /// Steep ground.
    Mountain,
    /// Sand.
    Desert,
    /// Marsh.
    Swamp,
    /// Water to swim in.
    WaterSwim,
    /// Open water, which nobody flees into.
    WaterSail,
    /// Below the surface.
    UnderWater,
    /// Lying snow.
    Snow,
    /// Melting snow.
    Slush,
    /// Frozen ground or water.
    Ice,
}

impl Sector {
    /// Whether it takes swimming to get into or out of.
    pub fn is_water(self) -> bool {
        matches!(self, Self::WaterSwim | Self::WaterSail | Self::UnderWater)
    }
}

/// Carries whatever is in a place out of it. In each message, `{name}` stands for who or what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Current {
    /// Of the exit that it flows through. It does nothing while that is missing or shut.
    pub direction: Direction,
    /// At least 1.
    pub beats: u16,
    /// What the one who is carried off is told.
    pub moved: Option<Name>,
    /// What those left behind are told.
    pub left: Option<Name>,
    /// What someone is told as they drift.
    pub drifting: Option<Name>,
    /// What those downstream are told.
    pub entered: Option<Name>,
}
