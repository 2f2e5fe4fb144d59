//! Places on the field.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::limits::{FIELD, SLACK};

/// A place on the field, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Point {
    /// Units to the right.
    pub x: i32,
    /// Units down.
    pub y: i32,
}

impl Point {
    pub(crate) const MIDDLE: Self = Self { x: FIELD / 2, y: FIELD / 2 };

    /// The middle of a cell of a square grid that fills the field, counting along the rows.
    pub(crate) fn of_cell(cell: u32, side: u32) -> Self {
        let middle = |index: u32| (2 * index + 1) as i32 * FIELD / (2 * side as i32);
        Self { x: middle(cell % side), y: middle(cell / side) }
    }

    pub(crate) fn squared_distance(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether a touch here is on a round target.
    pub(crate) fn touches(self, centre: Self, diameter: i32) -> bool {
        self.squared_distance(centre) <= (diameter / 2 + SLACK).pow(2)
    }
}
