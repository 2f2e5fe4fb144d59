//! Roll tables.

mod build;
mod read;
mod script;
mod set;

use std::ops::RangeInclusive;

use build::Draft;
use rand_core::Rng;
use script::Script;
pub(crate) use script::{Piece, Worth};
use serde::{Deserialize, Deserializer, Serialize, de};
pub use set::Tables;
pub(crate) use set::Trail;

use crate::error::Result;
use crate::roll::Roller;
use crate::syntax::Tree;
use crate::{Drawn, Expr};

/// Rows of text, and the dice that choose among them.
///
/// It serializes as `{title, dice, rows: [{from, to, text}]}`.
///
/// ```
/// use fateloom_dice::Table;
///
/// let weather = Table::parse("d6,Weather\n1-4,Clear\n5-6,Rain for [[1d4]] hours")?;
/// assert_eq!(weather.row(2).text, "Clear");
/// # Ok::<(), fateloom_dice::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Table {
    title: Option<String>,
    dice: Expr,
    rows: Vec<Row>,
    /// One for each row.
    #[serde(skip)]
    scripts: Vec<Script>,
    /// How deep brackets nest in its dice and rows.
    #[serde(skip)]
    depth: usize,
}

/// One row of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    /// The least roll that chooses it.
    pub from: i64,
    /// The greatest roll that chooses it.
    pub to: i64,
    /// What it says, with any `[[ ]]` rolls still in it.
    pub text: String,
}

impl Table {
    /// A table whose rows are chosen by ranges of a roll of `dice`. The rows may come in any order.
    ///
    /// # Errors
    /// If there is no row, the ranges have a gap or an overlap, or a row holds a bad roll.
    pub fn ranged<S: Into<String>>(
        dice: Expr,
        rows: impl IntoIterator<Item = (RangeInclusive<i64>, S)>,
    ) -> Result<Self> {
        build::ranged(
            Some(dice),
            rows.into_iter().map(|(range, text)| Draft::new(range, text, None)).collect(),
        )
    }

    /// A table whose rows come up in proportion to their weights. Rows of weight 0 are left out.
    ///
    /// # Errors
    /// If no row has weight, the weights add up to over a million in lowest terms, or a row holds a bad roll.
    pub fn weighted<S: Into<String>>(rows: impl IntoIterator<Item = (u32, S)>) -> Result<Self> {
        let draft = |(weight, text)| Draft::new(i64::from(weight).into(), text, None);
        build::weighted(rows.into_iter().map(draft).collect())
    }

    /// Reads a file's bytes, whatever their encoding: CSV, TSV, Markdown, pasted text or Foundry VTT's JSON.
    ///
    /// # Errors
    /// If the file is too large, is not text or is not a sound table. The error gives the line where it can.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        read::table(bytes)
    }

    /// As [`read`](Self::read), for text.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(text.as_bytes())
    }

    /// The title that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The roll that chooses a row.
    pub fn dice(&self) -> &Expr {
        &self.dice
    }

    /// Its rows, lowest first. There is at least one.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The row that a roll chooses. A roll beyond either end takes the end row.
    pub fn row(&self, roll: i64) -> &Row {
        &self.rows[self.place_of(roll)]
    }

    /// Draws a row and makes the rolls in its text.
    ///
    /// # Errors
    /// If a roll fails, or the row draws from a table; for that, use [`Tables::draw`].
    pub fn draw<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Drawn> {
        Roller::<R, true>::new(Tables::NONE, rng).row(self).map_err(crate::Error::unplaced)
    }

    pub(crate) fn place_of(&self, roll: i64) -> usize {
        self.rows.partition_point(|row| row.to < roll).min(self.rows.len() - 1)
    }

    pub(crate) fn script(&self, row: usize) -> &Script {
        &self.scripts[row]
    }

    /// Its dice, and every roll in its rows.
    pub(crate) fn trees(&self) -> impl Iterator<Item = &Tree> {
        std::iter::once(&self.dice.0).chain(self.scripts.iter().flat_map(Script::rolls))
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.dice, &self.rows) == (&other.title, &other.dice, &other.rows)
    }
}

/// A table as it serializes, not yet checked.
#[derive(Deserialize)]
struct Saved {
    title: Option<String>,
    dice: Option<Expr>,
    rows: Vec<Row>,
}

impl Saved {
    fn build(self) -> Result<Table> {
        let rows = self.rows.into_iter().map(|row| Draft::new(row.from..=row.to, row.text, None));
        Ok(Table { title: self.title, ..build::ranged(self.dice, rows.collect())? })
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.build().map_err(de::Error::custom)
    }
}
