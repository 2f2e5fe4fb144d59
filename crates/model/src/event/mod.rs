//! What a world tells its game.
//!
//! Each event is declared once. Inside the engine it holds ids; the game gets it with names.

mod activities;
mod barks;
mod combat;
mod declare;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod harm;
mod illness;
mod list;
mod lives;
mod planner;
mod social;

pub use declare::{ById, ByName, Naming};
pub use list::{EventKind, Happening};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::names::Names;

/// Something that happened, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Event<N: Naming = ByName> {
    /// Minutes since midnight of day 0.
    pub minute: f64,
    /// The deed, stimulus or wound that this is or follows from. Events of one incident share it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub incident: Option<u64>,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening<N>,
}

#[doc(hidden)]
impl Event<ById> {
    pub fn new(minute: f64, incident: Option<u64>, what: Happening<ById>) -> Self {
        Self { minute, incident, what }
    }

    pub fn named(&self, names: &Names) -> Event {
        Event { minute: self.minute, incident: self.incident, what: self.what.named(names) }
    }
}
