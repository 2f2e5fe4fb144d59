//! Dice notation, roll tables and exact odds.

pub mod text;
