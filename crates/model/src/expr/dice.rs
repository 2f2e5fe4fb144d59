//! Rolls and draws from tables.

use std::sync::Arc;

use fateloom_dice::{Number, Table, Tables};

use super::{Expr, tame};
use crate::name::Name;
use crate::random::Stream;

/// Dice notation, whose cost the pack reader has checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    /// Parsed when the pack loads, and rolled afresh at each reading.
    pub dice: fateloom_dice::Expr,
    /// How many rolls to add up, if not one.
    pub times: Option<Expr>,
}

impl Roll {
    /// The cap on `times`, which bounds what one reading can cost.
    pub const MOST_TIMES: f64 = 100.0;

    /// The sum of so many rolls. One that its throws make fail, as by dividing by 0, counts as 0.
    pub fn total(&self, times: f64, tables: &Tables, stream: &mut Stream) -> f64 {
        let times = libm::round(times).clamp(0.0, Self::MOST_TIMES) as u32;
        let mut roll = || tables.total(&self.dice, stream.generator()).map_or(0.0, Number::to_f64);
        tame((0..times).fold(0.0, |sum, _| sum + roll()))
    }
}

/// A draw of one row's text.
#[derive(Clone, Debug)]
pub struct Draw {
    /// Which of the pack's tables. Two draws are equal if this is.
    pub name: Name,
    /// The table itself, if its rows hold no rolls and so can be lent as they stand.
    pub plain: Option<Arc<Table>>,
}

impl Draw {
    /// `None` if the throws make it fail. The pack reader lets only a plain table be read this way.
    pub fn borrowed(&self, tables: &Tables, stream: &mut Stream) -> Option<&str> {
        let table = self.plain.as_ref()?;
        let roll = tables.total(table.dice(), stream.generator()).ok()?;
        Some(&table.row(roll.round()).text)
    }

    /// The text with its rolls made, or `None` if the throws make it fail.
    pub fn written(&self, tables: &Tables, stream: &mut Stream) -> Option<String> {
        tables.draw(&self.name, stream.generator()).ok().map(|row| row.text)
    }
}

// Editing a table changes the table, and not each action that draws from it.
impl PartialEq for Draw {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
