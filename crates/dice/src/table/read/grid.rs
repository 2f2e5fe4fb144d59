//! Makes a table of cells: finds the title, the headings, and which column chooses the rows.

use std::ops::Range;

use super::cell::{self, Heading, Span};
use super::{Record, SAMPLE};
use crate::Expr;
use crate::error::{Error, Result, quote};
use crate::number::Number;
use crate::table::Table;
use crate::table::build::{self, Draft, Ranged};

/// No roll table is wider, and a file that is would take long to search.
const COLUMNS: usize = 256;

/// The numbers that spreadsheets give the days of the years 2000 to 2099.
const DAY_NUMBERS: Range<i64> = 36_526..73_051;

pub(super) fn table(mut records: Vec<Record>) -> Result<Table> {
    records.retain(|record| record.filled().next().is_some());
    if let Some(wide) = records.iter().find(|record| record.filled().any(|(column, _)| column >= COLUMNS)) {
        return Err(Error::too_large("this line has too many columns", COLUMNS as u64).on_line(wide.line));
    }
    let (above, header, body) = divide(&records).ok_or_else(|| {
        Error::bad_table("the file has no rows of a table")
            .with_fix("start each row with its roll or weight, as in `1-5,Rain`")
    })?;
    let layout = Layout::new(header, body);
    let rows = layout.rows(body)?;
    let table = if layout.weighted { weighted(rows) } else { layout.ranged(rows) }?;
    let title = above.iter().find_map(|record| record.filled().next());
    Ok(Table { title: title.map(|(_, title)| title.trim_matches(['#', '*', ' ']).to_owned()), ..table })
}

fn is_wide(record: &Record) -> bool {
    record.filled().nth(1).is_some()
}

fn has_key(record: &Record) -> bool {
    record.filled().any(|(_, cell)| cell::is_key(cell))
}

fn names_a_column(record: &Record) -> bool {
    is_wide(record)
        && !has_key(record)
        && record.filled().any(|(_, cell)| cell::heading(cell) != Heading::Other)
}

/// Parts the records into titles, the headings if there are any, and the rest.
fn divide(records: &[Record]) -> Option<(&[Record], Option<&Record>, &[Record])> {
    let first_row =
        records.iter().position(|record| has_key(record) && record.cells.len() > 1 && is_row(record))?;
    // Headings that we know come before any row, but perhaps after a line such as `Updated,2024-01-05`.
    let range_within = |cells: usize| {
        records.iter().position(|record| {
            is_wide(record) && record.filled().take(cells).any(|(_, cell)| cell::range(cell).is_some())
        })
    };
    let first_range = range_within(1).or_else(|| range_within(COLUMNS));
    let top = &records[..first_range.unwrap_or(first_row).min(SAMPLE)];
    let starts_with_a_name = |record: &Record| {
        record.filled().next().is_some_and(|(_, cell)| cell::heading(cell) != Heading::Other)
    };
    let named = top
        .iter()
        .rposition(|record| names_a_column(record) && starts_with_a_name(record))
        .or_else(|| top.iter().position(names_a_column));
    let header = named.or_else(|| {
        let last = first_row.checked_sub(1)?;
        let names_dice = || records[last].filled().any(|(_, cell)| cell::dice(cell).is_some());
        (is_wide(&records[last]) || names_dice()).then_some(last)
    });
    Some(match header {
        Some(at) => (&records[..at], Some(&records[at]), &records[at + 1..]),
        None => (&records[..first_row], None, &records[first_row..]),
    })
}

/// A row may have no text, but a lone date or year is a title.
fn is_row(record: &Record) -> bool {
    is_wide(record) || record.filled().any(|(_, cell)| cell::range(cell).is_some_and(|span| span.from <= 1))
}

/// The columns of one run of rows. Books set two or more runs side by side.
struct Run {
    key: usize,
    /// Where ranges end, if they take two columns.
    to: Option<usize>,
    text: Vec<usize>,
}

struct Layout<'a> {
    header: Option<&'a Record>,
    runs: Vec<Run>,
    weighted: bool,
    /// What the heading of the key column says.
    heading: Heading,
}

/// A row whose key is not yet read.
struct Cells<'a> {
    record: &'a Record,
    key: &'a str,
    to: Option<&'a str>,
    text: String,
}

impl<'a> Layout<'a> {
    fn new(header: Option<&'a Record>, body: &[Record]) -> Self {
        let widths = body.iter().chain(header).filter_map(|record| record.filled().last());
        let width = widths.map(|(column, _)| column + 1).max().unwrap_or(1);
        let name = |column: usize| header.map_or("", |header| header.cell(column));
        let headings: Vec<Heading> = (0..width).map(|column| cell::heading(name(column))).collect();
        let sample = || body.iter().take(SAMPLE);
        let keys = |column: usize| sample().filter(|record| cell::is_key(record.cell(column))).count();
        let counts: Vec<usize> = (0..width).map(keys).collect();
        let most = counts.iter().copied().max().unwrap_or(0);

        let spans_rolls = |column: usize| {
            sample().any(|record| cell::range(record.cell(column)).is_some_and(|span| span.from != span.to))
        };
        let rank = |&column: &usize| match headings[column] {
            Heading::Dice(_) | Heading::Roll | Heading::From => 0,
            Heading::Number if spans_rolls(column) => 0,
            Heading::Weight => 1,
            Heading::Number => 2,
            _ if header.is_some() && name(column).is_empty() => 4,
            _ => 3,
        };
        let key =
            (0..width).filter(|&column| counts[column] * 2 >= most.max(1)).min_by_key(rank).unwrap_or(0);
        let percentages =
            sample().all(|record| !cell::is_key(record.cell(key)) || record.cell(key).ends_with('%'));
        let weighted = (headings[key] == Heading::Weight || percentages) && !spans_rolls(key);

        // A `weight` beside the ranges may be their width, or what the row's item weighs.
        let restates_range = |column: usize| {
            let width = |record: &Record| {
                cell::range(record.cell(key)).and_then(|span| span.to.checked_sub(span.from)?.checked_add(1))
            };
            let restates = |record: &Record| {
                let given = record.cell(column);
                given.ends_with('%')
                    || width(record).is_none_or(|width| cell::weight(given) == Some(width.into()))
            };
            headings[column] == Heading::Weight && sample().all(restates)
        };
        let repeats = |&column: &usize| column == key || (!name(key).is_empty() && name(column) == name(key));
        let starts: Vec<usize> = (key..width).filter(repeats).collect();
        let runs = starts.iter().enumerate().map(|(index, &key)| {
            let columns = if index == 0 { 0 } else { key }..starts.get(index + 1).copied().unwrap_or(width);
            let to =
                columns.clone().find(|&to| headings[key] == Heading::From && headings[to] == Heading::To);
            // Beside ranges, a column of chances says nothing new; nor do row numbers, which a data frame leaves unnamed.
            let redundant = |column: usize| {
                let is_unnamed = header.is_some() && name(column).is_empty();
                let is_index =
                    (column < key && is_unnamed) || (weighted && headings[column] == Heading::Number);
                counts[column] * 2 >= most && (is_index || restates_range(column))
            };
            let text =
                columns.filter(|&column| column != key && Some(column) != to && !redundant(column)).collect();
            Run { key, to, text }
        });
        Self { header, runs: runs.collect(), weighted, heading: headings[key].clone() }
    }

    /// The rows, run by run, without repeated headings, comments and the notes below.
    fn rows<'b>(&self, body: &'b [Record]) -> Result<Vec<Cells<'b>>> {
        let first_key = self.runs[0].key;
        let last = body.iter().rposition(|record| cell::is_key(record.cell(first_key))).unwrap_or(0);
        let mut rows = Vec::new();
        for run in &self.runs {
            for (at, record) in body.iter().enumerate() {
                let key = record.cell(run.key);
                let words: Vec<&str> =
                    run.text.iter().map(|&at| record.cell(at)).filter(|c| !c.is_empty()).collect();
                let first = record.filled().next().map_or("", |(_, cell)| cell);
                // Text just below that of the last row is more likely a row with its key left out.
                let runs_on = at == last + 1 && record.line == body[last].line + 1 && !words.is_empty();
                let is_note = at > last
                    && !runs_on
                    && !is_wide(record)
                    && !first.starts_with(|c: char| c.is_ascii_digit());
                let is_total =
                    at >= last && ["total", "sum", "summe"].contains(&first.to_lowercase().as_str());
                let repeats_header = self.header.is_some_and(|header| header.filled().eq(record.filled()));
                // A spreadsheet's `#REF!` is no comment.
                let is_comment = (first.starts_with("# ") || first.starts_with('#') && !is_wide(record))
                    && !cell::is_key(key);
                if (key.is_empty() && words.is_empty()) || is_note || is_total || repeats_header || is_comment
                {
                    continue;
                }
                rows.push(Cells {
                    record,
                    key,
                    to: run.to.map(|to| record.cell(to)),
                    text: words.join(", "),
                });
            }
        }
        if rows.iter().all(|row| row.text.is_empty()) {
            return Err(Error::bad_table("no row of the table has any text"));
        }
        Ok(rows)
    }

    fn ranged(&self, rows: Vec<Cells<'_>>) -> Result<Table> {
        let mut drafts: Vec<Ranged> = Vec::new();
        for row in &rows {
            let Span { mut from, mut to } = row.span(row.key)?;
            if let Some(end) = row.to.filter(|end| !end.is_empty()) {
                to = row.span(end)?.to;
            }
            // A d10 shows 0 for 10, and a spreadsheet makes 0 of `00`.
            if let (0, 0, Some(before @ (9 | 99))) = (from, to, drafts.last().map(|row| *row.key.end())) {
                (from, to) = (before + 1, before + 1);
            }
            drafts.push(Draft::new(from..=to, row.text.as_str(), Some(row.record.line)));
        }
        let day_number = drafts.iter().zip(&rows).find(|(draft, _)| DAY_NUMBERS.contains(draft.key.start()));
        let day_number = day_number.map(|(_, row)| row.turned_into_a_date(row.key));
        let might_be_weights = matches!(self.heading, Heading::Other | Heading::Number)
            && drafts.iter().all(|row| row.key.start() == row.key.end());
        build::ranged(self.dice(), drafts).map_err(|error| match day_number {
            _ if error.kind() != crate::ErrorKind::BadTable => error,
            Some(date) => date,
            None if might_be_weights && error.fix().is_none() => {
                error.with_fix("if these numbers are weights, head their column `weight`")
            }
            None => error,
        })
    }

    fn dice(&self) -> Option<Expr> {
        match &self.heading {
            Heading::Dice(dice) => Some(dice.clone()),
            _ => None,
        }
    }
}

fn weighted(rows: Vec<Cells<'_>>) -> Result<Table> {
    // `1,500` and `1.500` are decimals only if another weight shows that this file writes them so.
    let unsure = [',', '.'].map(|mark| {
        let mut marked = rows.iter().filter(|row| row.key.contains(mark));
        marked.clone().next().filter(|_| marked.all(|row| cell::may_be_thousands(row.key)))
    });
    if let Some(row) = unsure.into_iter().flatten().next() {
        let message = format!("{} could be a decimal or a number of thousands", quote(row.key));
        return Err(row
            .record
            .error(message)
            .with_fix("write thousands as `1500`, and decimals as `1.5` or `1.1250`"));
    }
    let draft = |row: Cells<'_>| Ok(Draft::new(row.weight()?, row.text, Some(row.record.line)));
    build::weighted(rows.into_iter().map(draft).collect::<Result<_>>()?)
}

impl Cells<'_> {
    fn span(&self, cell: &str) -> Result<Span> {
        cell::range(cell).ok_or_else(|| self.not_a(cell, "roll or range", "write it as `7` or `2-5`"))
    }

    fn weight(&self) -> Result<Number> {
        cell::weight(self.key)
            .ok_or_else(|| self.not_a(self.key, "weight", "write it as `3`, `0.5` or `25%`"))
    }

    fn not_a(&self, cell: &str, what: &str, fix: &str) -> Error {
        if cell.is_empty() {
            self.record.error(format!("the row {} has no {what}", quote(&self.text)))
        } else if cell::is_date(cell) {
            self.turned_into_a_date(cell)
        } else if names_a_column(self.record) {
            self.record.error("a second table starts here").with_fix("give each table a file of its own")
        } else {
            self.record.error(format!("{} is not a {what}", quote(cell))).with_fix(fix)
        }
    }

    fn turned_into_a_date(&self, cell: &str) -> Error {
        let message = format!("{} looks like a range that a spreadsheet has turned into a date", quote(cell));
        self.record.error(message).with_fix("format the column as text, and type the range again")
    }
}
