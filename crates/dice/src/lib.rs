//! Dice notation, roll tables and exact odds.
