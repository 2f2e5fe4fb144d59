//! Checks rows, wherever they came from, and makes a table of them.

use std::ops::RangeInclusive;

use super::script::Script;
use super::{Row, Table};
use crate::error::{Error, Result, quote};
use crate::number::{Number, common_denominator, gcd};
use crate::{Expr, limits};

/// A row that is not yet checked, keyed by its range or its weight.
pub(super) struct Draft<Key> {
    pub(super) key: Key,
    pub(super) text: String,
    pub(super) line: Option<u32>,
}

pub(super) type Ranged = Draft<RangeInclusive<i64>>;

impl<Key> Draft<Key> {
    pub(super) fn new(key: Key, text: impl Into<String>, line: Option<u32>) -> Self {
        Self { key, text: text.into(), line }
    }

    fn error(&self, message: String) -> Error {
        Error::bad_table(message).on_line(self.line)
    }
}

/// Without `dice`, they are worked out from the ranges.
pub(super) fn ranged(dice: Option<Expr>, mut drafts: Vec<Ranged>) -> Result<Table> {
    if let Some(row) = drafts.iter().find(|row| row.key.is_empty()) {
        return Err(row.error(format!("the range {}-{} runs backwards", row.key.start(), row.key.end())));
    }
    drafts.sort_by_key(|row| *row.key.start());
    drafts.windows(2).try_for_each(|pair| check_join(&pair[0], &pair[1]))?;
    let (Some(first), Some(last)) = (drafts.first(), drafts.last()) else {
        return Err(Error::bad_table("the table has no rows"));
    };
    let dice = match dice {
        Some(dice) => dice,
        None => dice_for(*first.key.start(), *last.key.end()).map_err(|error| error.on_line(first.line))?,
    };
    let (mut rows, mut scripts) = (Vec::new(), Vec::new());
    for Draft { key, text, line } in drafts {
        let text = text.trim().to_owned();
        scripts.push(Script::parse(&text).map_err(|error| error.on_line(line))?);
        rows.push(Row { from: *key.start(), to: *key.end(), text });
    }
    let table = Table { title: None, dice, rows, scripts, depth: 0 };
    Ok(Table { depth: table.trees().map(|tree| tree.depth).max().unwrap_or(0), ..table })
}

fn check_join(before: &Ranged, after: &Ranged) -> Result<()> {
    let (end, start) = (*before.key.end(), *after.key.start());
    let (earlier, later) = (quote(&before.text), quote(&after.text));
    if start <= end {
        let shared = range(start, end.min(*after.key.end()));
        Err(after.error(format!("the rows {earlier} and {later} overlap on {shared}")))
    } else if start - 1 > end {
        Err(after
            .error(format!("there is a gap at {}, between {earlier} and {later}", range(end + 1, start - 1))))
    } else {
        Ok(())
    }
}

fn range(from: i64, to: i64) -> String {
    if from == to { from.to_string() } else { format!("{from}-{to}") }
}

/// The usual dice that span a table: `1d20` for 1-20, `2d6` for 2-12, `1d10 - 1` for 0-9.
fn dice_for(from: i64, to: i64) -> Result<Expr> {
    let notation = match from {
        0 => format!("1d{} - 1", i128::from(to) + 1),
        1 => format!("1d{to}"),
        2..=10 if [4, 6, 8, 10, 12, 20].iter().any(|sides| sides * from == to) => {
            format!("{from}d{}", to / from)
        }
        _ => {
            let message = format!("the rows run from {from} to {to}, and nothing says which dice to roll");
            return Err(Error::bad_table(message).with_fix("head the first column with them, as in `2d6`"));
        }
    };
    Expr::parse(&notation).map_err(Error::unplaced)
}

/// Gives each row as many faces of one die as it has weight.
pub(super) fn weighted(mut drafts: Vec<Draft<Number>>) -> Result<Table> {
    if let Some(row) = drafts.iter().find(|row| row.key < Number::ZERO) {
        return Err(row.error(format!("the weight of {} is negative", quote(&row.text))));
    }
    drafts.retain(|row| row.key > Number::ZERO);
    if drafts.is_empty() {
        return Err(Error::bad_table("no row of the table has any weight"));
    }
    let faces = faces(&drafts).ok_or_else(|| {
        Error::too_large("as whole numbers, the weights add up to too much", limits::SIDES.into())
            .with_fix("round them to fewer digits")
    })?;
    let mut last = 0;
    let rows = drafts.into_iter().zip(faces).map(|(row, faces)| {
        last += faces;
        Draft::new(last - faces + 1..=last, row.text, row.line)
    });
    ranged(None, rows.collect())
}

/// The weights as whole numbers, as written if they fit on one die and otherwise in lowest terms.
fn faces(drafts: &[Draft<Number>]) -> Option<Vec<i64>> {
    let scale = common_denominator(drafts.iter().map(|row| row.key))?;
    let whole: Vec<i64> =
        drafts.iter().map(|row| row.key.times(scale.into()).ok()?.to_i64()).collect::<Option<_>>()?;
    let sum: i128 = whole.iter().copied().map(i128::from).sum();
    let common = whole.iter().fold(0, |common, &weight| gcd(common, weight.into()));
    let divisor = [1, common].into_iter().find(|divisor| sum / divisor <= limits::SIDES.into())?;
    Some(whole.into_iter().map(|weight| weight / divisor as i64).collect())
}
