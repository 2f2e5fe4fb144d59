//! The passers-by of a region.

use super::action::Goal;
use crate::id::ActionId;
use crate::name::Name;
use crate::random::Range;
use crate::time::Hours;

/// The traffic of strangers through a region. From `[region.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Region {
    /// How many strangers set out in each hour of the day.
    pub departures: [f64; 24],
    /// Each stranger draws one of those whose hours allow it. With none to draw, nobody comes.
    pub errands: Vec<Errand>,
}

/// A trip that strangers make: there, a stay, and back.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    /// Who runs it: "a pedlar".
    pub label: Name,
    /// How common it is among the region's errands.
    pub weight: f64,
    /// One of the region's places that match is drawn for each end, or any that match if it has none.
    pub from: Goal,
    /// Where they walk to, drawn as `from` is.
    pub to: Goal,
    /// What they are seen doing during the stay, to no effect. With none, they wait.
    pub action: Option<ActionId>,
    /// In minutes. With no stay, they vanish on arriving.
    pub stay: Range,
    /// When they may set out.
    pub hours: Hours,
}
