//! The days that a run touches.

use crate::words::{DAY, clock};

/// A run that stops at midnight ends at 24:00, and does not open another day.
#[derive(Clone, Copy)]
pub struct Days {
    first: u64,
    last: u64,
}

impl Days {
    pub fn between(start: f64, end: f64) -> Self {
        let first = (start / DAY) as u64;
        Self { first, last: first.max(((end / DAY).ceil() as u64).saturating_sub(1)) }
    }

    pub fn of(self, minute: f64) -> u64 {
        ((minute / DAY) as u64).clamp(self.first, self.last)
    }

    pub fn clock(self, minute: f64) -> String {
        clock(minute - self.of(minute) as f64 * DAY)
    }
}
