//! The record of social acts.

use serde::{Deserialize, Serialize};

use crate::id::{PersonId, SocialActId};
use crate::time::Time;

/// A social act that has had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asking {
    pub act: SocialActId,
    pub asker: PersonId,
    pub asked: PersonId,
    pub score: f64,
    pub accepted: bool,
    pub at: Time,
}
