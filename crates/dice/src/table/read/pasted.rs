//! Text pasted from a book or typed as a list: a range, a gap, and words that may run on over several lines.

use super::cell::{self, Heading};
use super::{Record, SAMPLE};

/// Two points for each line that starts a row, as for a delimited file.
pub(super) fn likeness(text: &str) -> usize {
    2 * text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).filter_map(row).count()
}

pub(super) fn records(text: &str) -> Vec<Record> {
    let lines: Vec<(u32, &str)> = (1..).zip(text.lines()).collect();
    let Some(first) = first_row(&lines) else { return bulleted(&lines) };
    let above = lines[..first].iter().filter(|(_, line)| !line.trim().is_empty());
    let mut records: Vec<Record> = above.map(|&(number, line)| Record::new(number, [line])).collect();
    // Rows that do not start at 1 may have lost their first to a typing mistake, which the headings then stand above.
    let starts_late =
        row(lines[first].1).and_then(|(key, _)| cell::range(key)).is_some_and(|span| span.from > 1);
    for record in records.iter_mut().rev().take(if starts_late { 3 } else { 1 }) {
        if let Some(heading) = key_heading(record.cell(0)) {
            *record = Record::new(record.line, [heading, "result"]);
            break;
        }
    }

    // What comes after the last row and a blank line is a note, not more of the row.
    let last = lines.iter().rposition(|(_, line)| row(line).is_some()).unwrap_or(first);
    let end = last + lines[last..].iter().take_while(|(_, line)| !line.trim().is_empty()).count();
    let mut text_column = usize::MAX;
    for &(number, line) in lines[first..end].iter().filter(|(_, line)| !line.trim().is_empty()) {
        let runs_on = column_of(line, line.trim_start()) >= text_column;
        match (row(line).filter(|_| !runs_on), records.last_mut().and_then(|record| record.cells.last_mut()))
        {
            (Some((key, words)), _) => {
                text_column = if words.is_empty() { usize::MAX } else { column_of(line, words) };
                records.push(Record::new(number, [key, words]));
            }
            (None, Some(words)) => {
                words.push_str(if words.is_empty() { "" } else { " " });
                words.push_str(line.trim());
            }
            (None, None) => {}
        }
    }
    records
}

fn column_of(line: &str, rest: &str) -> usize {
    line[..line.len() - rest.len()].chars().count()
}

/// The range or weight that a line starts with, and the words after it.
fn row(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let line = bullet(line).unwrap_or(line);
    let word = line.split(char::is_whitespace).next().unwrap_or("");
    let rest = match cell::leading_range(line.trim_start_matches('*')) {
        Some((_, rest)) => rest.trim_start_matches(['%', '*']),
        None => line,
    };
    let key = &line[..line.len() - rest.len()];
    let after = rest.strip_prefix(['.', ')', ':']).unwrap_or(rest).trim_start_matches('*');
    let (key, words) = if !key.is_empty() && (after.is_empty() || after.starts_with(char::is_whitespace)) {
        (key, after)
    } else if cell::is_key(word) {
        line.split_at(word.len())
    } else {
        return None;
    };
    let words = words.trim_start();
    let undashed = words.strip_prefix(['-', '–', '—', ':', '=']).filter(|rest| rest.starts_with(' '));
    Some((key, undashed.map_or(words, str::trim_start)))
}

fn bullet(line: &str) -> Option<&str> {
    line.trim_start()
        .strip_prefix(['-', '*', '+', '•'])
        .filter(|rest| rest.starts_with(' '))
        .map(str::trim_start)
}

/// The place of the first row, past a title such as "100 Trinkets" that looks like one.
fn first_row(lines: &[(u32, &str)]) -> Option<usize> {
    let mut rows =
        lines.iter().enumerate().filter_map(|(at, (_, line))| Some((at, cell::range(row(line)?.0))));
    let (first, span) = rows.next()?;
    match (span, rows.next()) {
        (Some(title), Some((second, Some(next))))
            if title.from > 2 && next.from == 1 && second > first + 1 =>
        {
            Some(second)
        }
        _ => Some(first),
    }
}

/// The part of the line above the rows that heads their first column: the `d20` of `d20 Encounter`.
fn key_heading(line: &str) -> Option<&str> {
    let ends = line.match_indices(char::is_whitespace).map(|(end, _)| end).take(8).chain([line.len()]);
    let starts = ends.map(|end| &line[..end]);
    // Of the words for weights, "chance" and "odds" start too many titles.
    let weights =
        starts.clone().next().filter(|word| ["weight", "gewicht"].contains(&word.to_lowercase().as_str()));
    // Of the starts of `Roll 2d6 + 1 Result`, the one to take is that with the most dice notation in it.
    let with_dice = starts.filter_map(|start| match cell::heading(start) {
        Heading::Dice(dice) if announces(start, dice.source()) => Some((dice.source().len(), start)),
        _ => None,
    });
    with_dice.max().map(|(_, start)| start).or(weights)
}

/// Whether these are the table's dice, as in `d6`, `Roll 1d6` or `Loot (d6)`, and not those of `Each takes 1d6`.
fn announces(words: &str, dice: &str) -> bool {
    let before = words.split_once(dice).map_or("", |(before, _)| before).trim_matches(['#', '*', ':', ' ']);
    before.is_empty()
        || before.ends_with('(')
        || matches!(cell::heading(before), Heading::Roll | Heading::Number)
}

/// A list without numbers, whose items are equally likely. Other lines are its title and notes.
fn bulleted(lines: &[(u32, &str)]) -> Vec<Record> {
    let first = lines.iter().position(|(_, line)| bullet(line).is_some()).unwrap_or(0);
    let titles = lines[..first].iter().map(|&(number, line)| Record::new(number, [line]));
    let items = lines.iter().filter_map(|&(number, line)| Some((number, bullet(line)?)));
    let rows = (1..)
        .zip(items)
        .map(|(roll, (number, item)): (u32, _)| Record::new(number, [&*roll.to_string(), item]));
    titles.chain(rows).collect()
}
