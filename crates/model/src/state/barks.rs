//! The record of social acts.

use serde::{Deserialize, Serialize};

use crate::id::{PersonId, SocialActId};
use crate::time::Time;

/// A social act that has had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asking {
    /// What was asked.
    pub act: SocialActId,
    /// Who put it to the other.
    pub asker: PersonId,
    /// Who gave the answer, and from whose side it was weighed.
    pub asked: PersonId,
    /// What the act's considerations came to, or 0 if its `requires` did not hold.
    pub score: f64,
    /// Whether the answer was yes.
    pub accepted: bool,
    /// When it was answered.
    pub at: Time,
}
