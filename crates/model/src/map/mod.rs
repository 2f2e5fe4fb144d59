//! The map: how places lie, and the ways between them.

mod layout;
mod routes;

pub use layout::{Layout, Link, MapEdits, Place};
pub use routes::{Reach, Routes, Stop};
