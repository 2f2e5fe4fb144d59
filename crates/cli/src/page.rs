//! Text laid out for reading. All that goes on a page is cleaned, and wrapped to its width.

use std::fmt::Display;

use anstyle::Style;
use comfy_table::{CellAlignment, ContentArrangement, Table, presets};

use crate::terminal::clean;

const WIDTH: u16 = 100;
const GUTTER: u16 = 2;

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

#[derive(Default)]
pub struct Page(String);

/// A column of a table, with its title.
#[derive(Clone, Copy)]
pub enum Column {
    Left(&'static str),
    Right(&'static str),
}

impl Page {
    /// Starts a section.
    pub fn heading(&mut self, text: impl Display) {
        self.gap();
        self.paragraph(BOLD, text);
    }

    pub fn line(&mut self, text: impl Display) {
        self.paragraph(PLAIN, text);
    }

    /// Moves all that is on `other` to the end of this page.
    pub fn append(&mut self, other: &mut Self) {
        self.0 += &std::mem::take(&mut other.0);
    }

    pub fn gap(&mut self) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
    }

    /// Indented columns, under their titles if they have any.
    pub fn table<const N: usize>(
        &mut self,
        columns: [Column; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let columns = columns.map(|column| match column {
            Column::Left(title) => (title, false),
            Column::Right(title) => (title, true),
        });
        self.grid(&columns, rows.into_iter().map(Vec::from));
    }

    /// The same for any number of columns, each a title and whether it is set to the right.
    pub fn grid(&mut self, columns: &[(&str, bool)], rows: impl Iterator<Item = Vec<String>>) {
        let titled = columns.iter().any(|(title, _)| !title.is_empty());
        let mut table = bare_table();
        if titled {
            table.set_header(columns.iter().map(|(title, _)| clean(title)));
        }
        table.add_rows(rows.map(|row| row.into_iter().map(wrappable)));
        if table.is_empty() {
            return;
        }
        for (laid_out, (_, is_right)) in table.column_iter_mut().zip(columns) {
            laid_out.set_padding((GUTTER, 0));
            if *is_right {
                laid_out.set_cell_alignment(CellAlignment::Right);
            }
        }
        for (index, line) in table.lines().enumerate() {
            self.push(if titled && index == 0 { DIM } else { PLAIN }, &line);
        }
    }

    /// A label and its text on each line. Those with no text are left out.
    pub fn list(&mut self, items: impl IntoIterator<Item = (impl Display, impl Display)>) {
        let rows = items.into_iter().map(|(label, text)| [label.to_string(), text.to_string()]);
        self.table([Column::Left(""); 2], rows.filter(|[_, text]| !text.is_empty()));
    }

    /// A heading over a [list](Page::list), or nothing if the list is empty.
    pub fn section(&mut self, heading: &str, items: impl IntoIterator<Item = (impl Display, impl Display)>) {
        let mut body = Self::default();
        body.list(items);
        if !body.0.is_empty() {
            self.heading(heading);
            self.0 += &body.0;
        }
    }

    /// A command to try, after what it is for. It is never wrapped, so that it can be copied.
    pub fn hint(&mut self, purpose: &str, command: impl Display) {
        self.0 += &format!("  {DIM}{purpose:<24}{DIM:#}  fateloom {}\n", clean(command));
    }

    fn paragraph(&mut self, style: Style, text: impl Display) {
        let mut table = bare_table();
        table.add_row([wrappable(text)]);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 0)));
        table.lines().for_each(|line| self.push(style, &line));
    }

    fn push(&mut self, style: Style, line: &str) {
        self.0 += &format!("{style}{}{style:#}\n", line.trim_end());
    }
}

impl From<Page> for String {
    fn from(page: Page) -> Self {
        page.0
    }
}

fn bare_table() -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH);
    table
}

/// Cleaned, and with a space in any word of many lines, since wrapping one takes the square of its length.
fn wrappable(text: impl Display) -> String {
    const LONGEST_WORD: usize = 1_000;
    let text = clean(text);
    let mut broken = String::with_capacity(text.len());
    let mut length = 0;
    for c in text.chars() {
        length = if c == ' ' { 0 } else { length + 1 };
        if length > LONGEST_WORD {
            broken.push(' ');
            length = 1;
        }
        broken.push(c);
    }
    broken
}
