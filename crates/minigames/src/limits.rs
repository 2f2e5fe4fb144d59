//! The size of the field, and what a trace may hold.

/// The field is this many units wide and tall. `x` runs right and `y` down, from 0 to this.
pub const FIELD: i32 = 600;
/// A round target accepts a touch this many units beyond its edge.
pub const SLACK: i32 = 12;
/// The highest `i` of a `pick`.
pub const MAX_PICK: i32 = 8;
/// The most events in a trace.
pub const MAX_EVENTS: usize = 4_000;
/// The most bytes that [`Trace::from_json`](crate::Trace::from_json) reads.
pub const MAX_BYTES: usize = 1 << 20;
/// The least time between two moves, in ms.
pub const MOVE_GAP_MS: u32 = 20;
/// The most presses (`down` or `pick`) in any second.
pub const MAX_PRESSES: usize = 20;
/// A result may arrive this many ms sooner than its game could have ended.
pub const GRACE_MS: u32 = 1_000;
