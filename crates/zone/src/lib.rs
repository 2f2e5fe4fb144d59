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
mod zone;

pub use error::{Error, Spot};
pub use import::{Import, import};
pub use limits::LARGEST_FILE;
pub use room::{Current, Door, Exit, Room};
pub use skipped::{SkipKind, Skipped};
pub use zone::Zone;
