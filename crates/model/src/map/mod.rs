//! The map: how places lie, and the ways between them.

mod graph;
mod layout;
mod link;
mod routes;
mod terrain;

pub use graph::{Stop, Way};
pub use layout::{Layout, MapEdits, Place, Recurring};
pub use link::{Direction, Door, DoorState, Exit, Link};
pub use routes::{Reach, Routes};
pub use terrain::{Current, Sector};
