//! What the clock asks of people: routines and jobs.

use super::action::Spot;
use crate::expr::Condition;
use crate::id::{ActionId, PersonId, PlaceId};
use crate::name::Name;
use crate::time::{Shift, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routine {
    /// The first that fits applies.
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variant {
    /// Weekdays, from 0; empty for all.
    pub days: Vec<u32>,
    pub when: Vec<Condition>,
    /// In order of time, each at a different one. Each holds until the next, and the last overnight.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Since midnight.
    pub from: Span,
    pub plan: Plan,
    /// Empty for wherever the action is done.
    pub at: Vec<Spot>,
    pub rank: Option<f64>,
    /// A hint for the game to stand two bodies together.
    pub companion: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Plan {
    #[default]
    Free,
    Do(ActionId),
    /// Whatever can be done at the entry's place.
    Anything,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    pub label: Name,
    /// Overrides the action's places.
    pub at: Option<PlaceId>,
    pub action: ActionId,
    pub shifts: Vec<Shift>,
    /// The weekdays on which shifts start, from 0; empty for all.
    pub days: Vec<u32>,
    /// Money for each hour worked.
    pub wage: f64,
}
