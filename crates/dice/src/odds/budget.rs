//! A cap on the work of one calculation. It counts steps, not time, so every machine refuses the same odds.

use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// The cost of finding a place in a sorted map, where a multiplication and addition in a tight loop cost 1.
pub(super) const LOOKUP: usize = 400;

/// A second or two of work.
const STEPS: u64 = 5_000_000_000;

#[derive(Default)]
pub(super) struct Budget {
    spent: u64,
}

impl Budget {
    /// Pays for `count` things at `each` steps, before they are done.
    pub(super) fn spend(&mut self, count: usize, each: usize) -> Result<()> {
        self.afford(count, each)?;
        self.spent += count as u64 * each as u64;
        Ok(())
    }

    /// Refuses work that could not be paid for, without paying yet.
    pub(super) fn afford(&self, count: usize, each: usize) -> Result<()> {
        if (count as u64).saturating_mul(each as u64) > STEPS - self.spent {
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
