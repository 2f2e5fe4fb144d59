//! CSV and TSV, with whichever separator makes the most rows of the file.

use super::{Record, SAMPLE, cell};
use crate::error::Result;

/// In order of preference. Those who write `0,5` part their cells with something other than commas.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// `None` unless the text is at least as much like a delimited table as `rival`, on the scale of [`likeness`].
pub(super) fn records(text: &str, rival: usize) -> Result<Option<Vec<Record>>> {
    let first_line = text.lines().find(|line| !line.is_empty()).unwrap_or("");
    let declared = first_line.trim_matches(['"', ' ']).strip_prefix("sep=").filter(|sign| sign.len() == 1);
    let separator = match declared {
        Some(sign) => sign.as_bytes()[0],
        None => {
            let scored = SEPARATORS.map(|separator| (likeness(text, separator), separator));
            match scored.into_iter().rev().max_by_key(|&(likeness, _)| likeness) {
                Some((likeness, separator)) if likeness >= rival.max(1) => separator,
                _ => return Ok(None),
            }
        }
    };
    // Windows PowerShell's `Export-Csv` starts with the type of its rows, which is no title.
    let has_preamble = declared.is_some() || first_line.starts_with("#TYPE ");
    let records: Vec<Record> = split(text, separator).skip(usize::from(has_preamble)).collect();
    records.iter().try_for_each(|record| check_quotes(record, separator))?;
    Ok(Some(records))
}

/// Two points for each row that starts with a range or weight, and one for each that has it later.
fn likeness(text: &str, separator: u8) -> usize {
    let rows = split(text, separator).take(SAMPLE).filter(|record| record.filled().count() >= 2);
    let places = rows.filter_map(|record| record.filled().position(|(_, cell)| cell::is_key(cell)));
    places.map(|place| if place == 0 { 2 } else { 1 }).sum()
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text that is already UTF-8 and may be ragged gives the reader nothing to refuse.
    reader.into_records().map_while(Result::ok).map(move |cells| {
        // A record's position is where the last one ended, before any empty lines.
        let (line, byte) = cells.position().map_or((1, 0), |position| (position.line(), position.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|&byte| byte == b'\n').count();
        Record::new(line as u32 + skipped as u32, rejoin_quoted(&cells, separator).iter().map(String::as_str))
    })
}

/// People put a space after the separator, and then the reader does not see the quote that follows as one.
fn rejoin_quoted(cells: &csv::StringRecord, separator: u8) -> Vec<String> {
    let cells: Vec<&str> = cells.iter().collect();
    let opens = |cell: &str| cell.starts_with(' ') && cell.trim_start().starts_with('"');
    let last_close = cells.iter().rposition(|cell| cell.trim_end().ends_with('"'));
    let (mut joined, mut at) = (Vec::new(), 0);
    while at < cells.len() {
        let closes =
            |&end: &usize| cells[end].trim().ends_with('"') && (end > at || cells[at].trim().len() > 1);
        let end = last_close.filter(|_| opens(cells[at])).and_then(|last| (at..=last).find(closes));
        joined.push(match end {
            Some(end) => {
                let quoted = cells[at..=end].join(&char::from(separator).to_string());
                let quoted = quoted.trim();
                quoted[1..quoted.len() - 1].replace("\"\"", "\"")
            }
            None => cells[at].to_owned(),
        });
        at = end.unwrap_or(at) + 1;
    }
    joined
}

/// A quote that is never closed would make one cell of all the rows below it.
fn check_quotes(record: &Record, separator: u8) -> Result<()> {
    let is_row =
        |line: &str| line.split_once(char::from(separator)).is_some_and(|(key, _)| cell::is_key(key));
    if record.cells.iter().any(|cell| cell.lines().skip(1).any(is_row)) {
        let error = record.error("a quotation mark opens here, and takes in the rows below");
        return Err(error.with_fix("close it, or double it if it is part of the text"));
    }
    Ok(())
}
