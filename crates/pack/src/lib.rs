//! Reads Fateloom packs: the TOML or JSON files, or the code, that say what a world is made of.
//!
//! ```
//! use fateloom_pack::Pack;
//!
//! let mistaken = Pack::from_toml(
//!     r#"
//!     need.hunger = { rise = 0.05 }
//!     action.eat = { relieves = { hunger = 0.6 }, when = "need.hugner > 0.3" }
//!     "#,
//! );
//! let error = mistaken.unwrap_err();
//! assert_eq!(error.diagnostics()[0].line, Some(3));
//! assert_eq!(error.diagnostics()[0].help.as_deref(), Some("did you mean `hunger`?"));
//! ```
//!
//! A pack goes through these passes. Each carries on past a mistake, so that an
//! author sees them all at once.
//!
//! 1. `read::gather` follows folders, includes and table files to a list of files.
//! 2. `read::parse` turns each into a tree that remembers its lines.
//! 3. `read::merge` lays the trees over one another.
//! 4. `read` holds the result to the schema of the [`spec`] types, and then reads it as them.
//! 5. `define` turns names into ids, and `language` expressions into typed terms.
//! 6. `doubts` finds what deserves a warning.
//! 7. `growth` adds districts, if a world asks for more people.

mod builder;
mod define;
mod diagnostic;
mod doubts;
mod growth;
#[doc(hidden)]
pub mod language;
mod pack;
mod read;
mod schema;
mod source;
pub mod spec;
mod texts;

pub use builder::PackBuilder;
#[doc(hidden)]
pub use define::late;
pub use diagnostic::{Diagnostic, PackError, Severity};
#[doc(hidden)]
pub use growth::earlier_neighbours;
pub use pack::Pack;
#[doc(hidden)]
pub use source::Source;
pub use texts::Texts;
