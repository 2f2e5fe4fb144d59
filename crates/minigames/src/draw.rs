//! Seeded draws. Stored traces depend on these never changing.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::field::Point;
use crate::limits::FIELD;

#[derive(Clone, Debug)]
pub(crate) struct Draw(Pcg32);

impl Draw {
    pub fn new(seed: i32, stream: u32) -> Self {
        Self(Pcg32::seed_from_u64(u64::from(stream) << 32 | u64::from(seed.cast_unsigned())))
    }

    /// A number below `count`. Counts are a few thousand at most, so the bias is under one in a million.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// A number below `count` that is not `not`.
    pub fn other(&mut self, count: u32, not: u32) -> u32 {
        (not + self.between(1, count - 1)) % count
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A point that `fits`, far enough from the edges for the largest target. A fair share of the field must fit.
    pub fn point(&mut self, fits: impl Fn(Point) -> bool) -> Point {
        const MARGIN: u32 = 70;
        let mut along = || self.between(MARGIN, FIELD as u32 - MARGIN) as i32;
        loop {
            let point = Point { x: along(), y: along() };
            if fits(point) {
                return point;
            }
        }
    }
}
