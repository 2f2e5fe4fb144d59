//! Tables from files as people have them. The format is told from the contents, never from a file's name.

mod cell;
mod delimited;
mod foundry;
mod grid;
mod markdown;
mod pasted;

use super::Table;
use crate::error::{Error, Result};
use crate::limits;
use crate::text::decode;

/// The records by which a file's layout is judged.
const SAMPLE: usize = 500;

/// The trimmed cells of one line, or of several if a cell runs on.
#[derive(Clone, Debug)]
struct Record {
    line: u32,
    cells: Vec<String>,
}

impl Record {
    fn new<'a>(line: u32, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
        Self { line, cells: cells.into_iter().map(|cell| cell.trim_matches(is_padding).to_owned()).collect() }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    fn error(&self, message: impl Into<String>) -> Error {
        Error::bad_table(message).on_line(self.line)
    }
}

pub(super) fn table(bytes: &[u8]) -> Result<Table> {
    if bytes.len() > limits::FILE_SIZE {
        return Err(Error::too_large("the file has too many bytes", limits::FILE_SIZE as u64));
    }
    let text = decode(bytes).map_err(|error| Error::bad_table(error.to_string()))?;
    let text = markdown::unfenced(&text);
    if let Some(json) = foundry::json(&text) {
        return foundry::table(&json);
    }
    if text.lines().filter(|line| !line.is_empty()).nth(limits::LINES).is_some() {
        return Err(Error::too_large("the file has too many lines", limits::LINES as u64));
    }
    if let Some(records) = markdown::records(&text) {
        return grid::table(records);
    }
    match delimited::records(&text, pasted::likeness(&text))? {
        Some(records) => grid::table(records),
        None => grid::table(pasted::records(&text)),
    }
}
