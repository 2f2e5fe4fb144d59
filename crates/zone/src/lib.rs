//! Reads DikuMUD3 zone files, and writes their rooms as a Fateloom pack.
//!
//! Games reach this crate as `fateloom::zone`.

mod error;
mod import;
mod limits;
mod number;
mod parse;
mod preprocess;
mod room;
mod skipped;
mod text;
mod token;
mod write;

pub use error::{Error, Spot};
pub use import::{Import, Zone, import};
pub use limits::LARGEST_FILE;
pub use room::{Current, Door, Exit, Room};
pub use skipped::{SkipKind, Skipped};
