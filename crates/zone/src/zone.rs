//! What is kept of a zone.

use serde::Serialize;

/// A zone that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Zone {
    /// What follows the `@` in its ids.
    pub name: String,
    /// Its `title`, or nothing.
    pub title: String,
    /// How many rooms it has.
    pub rooms: usize,
}
