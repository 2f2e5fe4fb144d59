//! Spans of time, in minutes.

pub const DAY: f64 = 1440.0;
/// How often a condition is looked at.
pub const HOUR: f64 = 60.0;
