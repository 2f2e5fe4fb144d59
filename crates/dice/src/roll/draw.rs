//! Drawing rows from tables.

use std::fmt::Write;

use rand_core::Rng;

use super::{Drawn, Roll, Roller};
use crate::error::{Error, Result};
use crate::limits;
use crate::number::Number;
use crate::syntax::{Draw, Kind, Node, Tree};
use crate::table::{Piece, Table, Worth};

impl<R: Rng + ?Sized, const RECORDING: bool> Roller<'_, R, RECORDING> {
    #[inline(never)]
    pub(super) fn draw(&mut self, node: &Node, draw: &Draw) -> Result<Number> {
        let count = self.amount(&draw.count)?;
        let (mut total, mut rows) = (Number::ZERO, Vec::new());
        for _ in 0..self.started.add(count)? {
            let drawn = self.row_of(&draw.name, &draw.key)?;
            total = total.plus(drawn.value)?;
            if RECORDING {
                rows.push(drawn);
            }
        }
        if RECORDING {
            self.record(node, total).rows = rows;
        }
        Ok(total)
    }

    pub(crate) fn row_of(&mut self, name: &str, key: &str) -> Result<Drawn> {
        let entry = self.trail.enter(name, key)?;
        let drawn = self.row(&entry.table).map_err(|error| error.in_table(&entry.name))?;
        self.trail.leave();
        Ok(drawn)
    }

    /// Only the value and the row's place are filled in unless `RECORDING`.
    pub(crate) fn row(&mut self, table: &Table) -> Result<Drawn> {
        // The draw has been counted, and stands for the dice that choose its row.
        let started = std::mem::take(&mut self.started);
        let roll = self.roll(&table.dice().0)?;
        self.started = started;

        let row = table.place_of(roll.total.round());
        self.drawn_text += table.dice().source().len() + table.rows()[row].text.len();
        if self.drawn_text > limits::DRAWN_TEXT {
            return Err(Error::too_large("the roll draws too many bytes of text", limits::DRAWN_TEXT as u64));
        }

        let script = table.script(row);
        let (mut text, mut spliced, mut inline) = (String::new(), String::new(), Vec::new());
        let mut last_total = Number::ZERO;
        for piece in &script.pieces {
            match piece {
                Piece::Text(words) if RECORDING => text.push_str(words),
                Piece::Text(_) => {}
                Piece::Roll(tree) => {
                    let roll = self.roll(tree)?;
                    last_total = roll.total;
                    if RECORDING {
                        write_result(&mut text, tree, &roll);
                        inline.push(roll);
                    }
                }
            }
            if script.worth == Worth::Spliced {
                piece.splice(&mut spliced, last_total);
            }
        }
        let value = match script.worth {
            Worth::Fixed(value) => value,
            Worth::Rolled => last_total,
            Worth::Spliced => Number::signed(&spliced).unwrap_or(Number::ZERO),
        };
        Ok(Drawn { text, value, row, roll, inline })
    }
}

/// A lone draw stands for the text of its rows, and any other roll for its total.
fn write_result(text: &mut String, tree: &Tree, roll: &Roll) {
    match (&tree.root.kind, roll.terms.last()) {
        (Kind::Draw(_), Some(term)) => {
            let rows: Vec<&str> = term.rows.iter().map(|row| row.text.as_str()).collect();
            text.push_str(&rows.join(", "));
        }
        _ => _ = write!(text, "{}", roll.total),
    }
}
