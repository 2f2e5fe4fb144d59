//! The byte that starts each item: three bits for its major type, and five for a number or that number's width.

pub const UNSIGNED: u8 = 0x00;
pub const NEGATIVE: u8 = 0x20;
pub const BYTES: u8 = 0x40;
pub const TEXT: u8 = 0x60;
pub const ARRAY: u8 = 0x80;
pub const MAP: u8 = 0xa0;
pub const MAJOR: u8 = 0xe0;

/// The number is in the next byte. The three codes after this one mean 2, 4 and 8 bytes.
pub const ONE_BYTE: u8 = 24;
/// An array or a map that runs until [`BREAK`].
pub const OPEN: u8 = 31;

pub const FALSE: u8 = 0xf4;
pub const TRUE: u8 = 0xf5;
pub const NULL: u8 = 0xf6;
/// Holds the place of a field that a struct without names leaves out.
pub const UNDEFINED: u8 = 0xf7;
pub const HALF: u8 = 0xf9;
pub const SINGLE: u8 = 0xfa;
pub const DOUBLE: u8 = 0xfb;
pub const BREAK: u8 = 0xff;
