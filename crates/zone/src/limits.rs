//! How much an import may ask for.

/// The most bytes that a zone file may have, which is ten times those of a large one.
pub const LARGEST_FILE: usize = 4 << 20;

/// The bytes that macros may add to one file.
pub const MOST_EXPANDED: usize = 4 << 20;

/// The bytes of all files together, with what their macros add.
pub const MOST_IN_ALL: usize = 64 << 20;

/// Of macros within macros, and of brackets in a number.
pub const DEEPEST: u8 = 64;

/// The characters of `room@zone`, which a pack must take as an id.
pub const LONGEST_ID: usize = 200;
