//! The passers-by of a region.

use super::action::Goal;
use crate::id::ActionId;
use crate::name::Name;
use crate::random::Range;
use crate::time::Hours;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// How many strangers set out in each hour of the day.
    pub departures: [f64; 24],
    pub errands: Vec<Errand>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    /// Who runs it: "a pedlar".
    pub label: Name,
    pub weight: f64,
    /// One of the region's places that match is drawn for each end, or any that match if it has none.
    pub from: Goal,
    pub to: Goal,
    pub action: Option<ActionId>,
    /// In minutes. With no stay, they vanish on arriving.
    pub stay: Range,
    pub hours: Hours,
}
