//! A result laid out for people: as a table, as CSV, and as one HTML page with charts.

mod charts;
mod html;
mod layouts;

use std::fmt;

use self::charts::Chart;

/// What a study found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What was asked.
    pub title: String,
    /// What came of it, and how it was measured, a sentence or two each.
    pub notes: Vec<String>,
    /// The titles of its table.
    pub columns: Vec<String>,
    /// Its table.
    pub rows: Vec<Vec<Cell>>,
    charts: Vec<Chart>,
}

/// An entry in a table. It displays with about four figures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Words, which may be a pack's.
    Text(String),
    /// A number.
    Number(f64),
}

impl Report {
    /// The table, with every number in full. Text that a spreadsheet would run has a `'` before it.
    pub fn csv(&self) -> String {
        let field = |cell: &Cell| match cell {
            Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Cell::Text(text) => text.clone(),
            Cell::Number(number) => number.to_string(),
        };
        // Quoted throughout, since some spreadsheets split at a semicolon or a tab.
        let mut writer =
            csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
        for row in
            [&Vec::from_iter(self.columns.iter().cloned().map(Cell::Text))].into_iter().chain(&self.rows)
        {
            writer.write_record(row.iter().map(field)).expect("every row is as long as the first");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into_owned()
    }

    /// A page that needs no other file, and runs no script.
    pub fn html(&self) -> String {
        html::page(self)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => {
                let decimals = (3.0 - libm::log10(number.abs()).floor()).clamp(0.0, 6.0) as usize;
                let text = format!("{number:.decimals$}");
                let short =
                    if decimals > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
                f.write_str(if short == "-0" { "0" } else { short })
            }
        }
    }
}
