//! The limits past which an expression, a roll or a table is refused.

/// Characters in an expression.
pub const LENGTH: usize = 1_000;
/// Starting dice and table draws in one roll, in all.
pub const DICE: u32 = 10_000;
/// Sides of a die, and so also the sum of a table's weights.
pub const SIDES: u32 = 1_000_000;
/// Throws in one roll, rerolls and explosions included.
pub const THROWS: u32 = 100_000;
/// Brackets within brackets, and tables within tables.
pub const DEPTH: usize = 32;
/// Brackets within brackets, added up over all the tables that a draw passes through.
pub const DEPTH_ACROSS_TABLES: usize = 128;
/// Bytes of table text that one roll draws.
pub const DRAWN_TEXT: usize = 2_000_000;
/// Bytes in a table file.
pub const FILE_SIZE: usize = 4_000_000;
/// Lines of a table file that are not empty, unless it is JSON.
pub const LINES: usize = 100_000;
/// Different outcomes at any stage of computing odds.
pub const OUTCOMES: usize = 2_000_000;
