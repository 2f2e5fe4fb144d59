//! The map.

mod layout;

pub use layout::{Layout, Link, MapEdits, Place};
