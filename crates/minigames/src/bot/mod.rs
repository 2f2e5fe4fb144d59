//! Players for tests and balancing.

use crate::challenge::Challenge;
use crate::error::BadValue;
use crate::score::Outcome;
use crate::trace::Trace;

/// A player of adjustable skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    clumsiness: u32,
}

impl Bot {
    /// A bot with a skill from 0 to 1.
    pub fn new(skill: f64) -> Result<Self, BadValue> {
        if !(0.0..=1.0).contains(&skill) {
            return Err(BadValue::Skill(skill));
        }
        Ok(Self { clumsiness: ((1.0 - skill) * 1_000.0).round() as u32 })
    }

    /// Plays a whole game.
    pub fn play(self, challenge: Challenge) -> (Outcome, Trace) {
        challenge.start().finish()
    }
}
