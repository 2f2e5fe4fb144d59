//! What the clock asks of people: routines and jobs.

use super::action::Spot;
use crate::expr::Condition;
use crate::id::{ActionId, PersonId, PlaceId};
use crate::name::Name;
use crate::time::{Shift, Span};

/// What someone does at each hour of the day. From `[routine.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routine {
    /// The first that fits applies. The usual day, if there is one, comes last and always fits.
    pub variants: Vec<Variant>,
}

/// One way that a routine's day can go.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variant {
    /// Weekdays, from 0; empty for all.
    pub days: Vec<u32>,
    /// Must all hold for it to apply. A chance in them is drawn once for the whole day.
    pub when: Vec<Condition>,
    /// In order of time, each at a different one. Each holds until the next, and the last overnight.
    pub entries: Vec<Entry>,
}

/// One part of a routine's day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Since midnight.
    pub from: Span,
    /// The pack's `do`.
    pub plan: Plan,
    /// Empty for wherever the action is done.
    pub at: Vec<Spot>,
    /// How hard it is to draw someone away. `None` for `core.routine_rank`.
    pub rank: Option<f64>,
    /// A hint for the game to stand two bodies together.
    pub companion: Option<PersonId>,
}

/// What a routine's entry asks of someone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Plan {
    /// Nothing: they choose for themselves.
    #[default]
    Free,
    /// This action or task.
    Do(ActionId),
    /// Whatever can be done at the entry's place.
    Anything,
}

/// Work that someone is due at in shifts. From `[job.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Job {
    /// What its holder is called.
    pub label: Name,
    /// Overrides the action's places.
    pub at: Option<PlaceId>,
    /// What its holder does on shift.
    pub action: ActionId,
    /// The hours of work. Empty only once it is retired.
    pub shifts: Vec<Shift>,
    /// The weekdays on which shifts start, from 0; empty for all.
    pub days: Vec<u32>,
    /// Money for each hour worked.
    pub wage: f64,
}
