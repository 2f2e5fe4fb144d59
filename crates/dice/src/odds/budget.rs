//! A cap on the work of one calculation. It counts steps, not time, so every machine refuses the same odds.

use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// The cost of finding a place in a sorted map, where a multiplication and addition in a tight loop cost 1.
pub(super) const LOOKUP: usize = 400;

/// The cap on work whose cost shows only on the way: a few tenths of a second, which is all that a refusal wastes.
const STEPS: u64 = 800_000_000;

/// The cap on work whose whole cost is forecast: a second or two, spent only where an answer will come of it.
const FORECAST_STEPS: u64 = 5_000_000_000;

pub(super) struct Budget {
    left: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: STEPS }
    }
}

impl Budget {
    /// Enough for work that is forecast to take this many steps, with room for the forecast to be out.
    pub(super) fn for_forecast(steps: f64) -> Result<Self> {
        Self { left: FORECAST_STEPS }.afford_steps(steps as u64)?;
        Ok(Self { left: STEPS + 3 * steps as u64 })
    }

    /// Pays for `count` things at `each` steps, before they are done.
    pub(super) fn spend(&mut self, count: usize, each: usize) -> Result<()> {
        self.afford(count, each)?;
        self.left -= count as u64 * each as u64;
        Ok(())
    }

    /// Refuses work that could not be paid for, without paying yet.
    pub(super) fn afford(&self, count: usize, each: usize) -> Result<()> {
        self.afford_steps((count as u64).saturating_mul(each as u64))
    }

    pub(super) fn afford_steps(&self, steps: u64) -> Result<()> {
        if steps > self.left {
            return Err(too_costly("these odds are too costly to compute"));
        }
        Ok(())
    }
}

pub(super) fn check_size(outcomes: u64) -> Result<()> {
    if outcomes > limits::OUTCOMES as u64 {
        return Err(too_costly("these odds have too many outcomes").with_limit(limits::OUTCOMES as u64));
    }
    Ok(())
}

fn too_costly(message: &str) -> Error {
    Error::new(ErrorKind::TooCostly, message)
        .with_fix("use fewer or smaller dice, or roll many times instead")
}
