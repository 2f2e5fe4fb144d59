//! Reading a file of inputs: JSON Lines, each an input with the minute when it comes.

use std::fmt;
use std::path::Path;

use fateloom::{Input, Mistake};
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::failure::{Blame, Failure, Result};
use crate::words::count;
use crate::{files, terminal};

const MOST_MISTAKES: usize = 20;
const EXAMPLE: &str = r#"{"at": 600, "do": "tune", "set": {"core.needs": 2}}"#;

/// An input with its time. It displays as where it was written.
pub struct Timed<'a> {
    pub at: f64,
    pub input: Input,
    file: &'a Path,
    line: usize,
}

/// The inputs of a run from `start` to `end`, in order of time and then of line.
///
/// Every line is checked, even those that come too late to be applied.
pub fn read(file: &Path, start: f64, end: f64) -> Result<Vec<Timed<'_>>> {
    let text = files::read_text(file)?;
    check_is_lines(&text).blame(file.display())?;
    let (mut inputs, mut mistakes) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.lines()) {
        // Files that were joined end to end keep the byte-order mark of each.
        let text = text.trim_start_matches('\u{feff}').trim_end();
        if text.is_empty() {
            continue;
        }
        match parse(text, start) {
            Ok((at, input)) => inputs.push(Timed { at, input, file, line }),
            Err(_) if mistakes.len() == MOST_MISTAKES => {
                mistakes.push(format!("{}: there are more mistakes from line {line} on", file.display()));
                break;
            }
            Err(why) => mistakes.push(format!("{}:{line}: {why}", file.display())),
        }
    }
    if !mistakes.is_empty() {
        return Err(Failure::Messages(mistakes));
    }
    if inputs.is_empty() {
        terminal::note(format!("{} has no inputs", file.display()));
    }

    inputs.sort_by(|a, b| a.at.total_cmp(&b.at));
    let late = inputs.split_off(inputs.partition_point(|timed| timed.at <= end));
    if let Some(first) = late.first() {
        let late = count(late.len(), "input is", "inputs are");
        terminal::note(format!("{late} not applied, as the run ends at minute {end}; the first is {first}"));
    }
    Ok(inputs)
}

/// An indented JSON document would otherwise get a complaint about each of its lines.
fn check_is_lines(text: &str) -> Result<(), String> {
    if text.trim().contains('\n') && serde_json::from_str::<IgnoredAny>(text).is_ok() {
        return Err(format!(
            "this is one JSON document; write each input on a line of its own, as {EXAMPLE}"
        ));
    }
    Ok(())
}

fn parse(line: &str, start: f64) -> Result<(f64, Input), String> {
    let mut json: Value = serde_json::from_str(line).map_err(|error| {
        let whole = error.to_string();
        let cause = whole.rsplit_once(" at line ").map_or(&*whole, |(cause, _)| cause);
        let column = line[..line.floor_char_boundary(error.column())].chars().count();
        let usual = format!("each line is one JSON object, such as {EXAMPLE}");
        format!("{cause} at column {column}; {}", Mistake::help_for_pasted(line).unwrap_or(&usual))
    })?;
    let fields = json.as_object_mut().ok_or_else(|| format!("expected an object, such as {EXAMPLE}"))?;
    let Some(at) = fields.shift_remove("at") else {
        return Err(match fields.keys().find(|key| key.eq_ignore_ascii_case("at")) {
            Some(key) => format!("`{key}` must be `at`: the names of fields are in lower case"),
            None => "`at` is missing: the minute when the input comes".to_owned(),
        });
    };
    let Some(at) = at.as_f64().filter(|at| *at >= 0.0).map(f64::abs) else {
        return Err(format!(
            "at: expected minutes since the start, a number from 0, found {at:.40}",
            at = at.to_string()
        ));
    };
    if at < start {
        return Err(format!(
            "minute {at} is past, as the save is at minute {start}; rewind it first with `--until {at} --save FILE`"
        ));
    }
    Ok((at, Input::from_json(json).map_err(|mistake| mistake.to_string())?))
}

impl fmt::Display for Timed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{} (minute {})", self.file.display(), self.line, self.at)
    }
}
