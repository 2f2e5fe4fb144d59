//! Where in a run something is.

use fateloom_model::time::Time;
use serde::{Deserialize, Serialize};

/// An exact point in a run. Along one run, none of the three ever goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub time: Time,
    pub steps: u64,
    pub inputs: u64,
}

impl Position {
    /// After everything that is due by `time`.
    pub fn end_of(time: Time) -> Self {
        Self { time, steps: u64::MAX, inputs: u64::MAX }
    }

    pub fn is_by(self, other: Self) -> bool {
        self.time <= other.time && self.steps <= other.steps && self.inputs <= other.inputs
    }
}
