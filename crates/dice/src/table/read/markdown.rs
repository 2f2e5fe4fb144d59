//! Markdown's pipe tables and code fences.

use super::{Record, cell};

/// The text with the lines that open and close code fences blanked, so that the others keep their numbers.
pub(super) fn unfenced(text: &str) -> String {
    let (mut open, mut in_quotes) = (None, false);
    let lines = text.lines().map(|line| {
        match (open, fence(line)) {
            // A fence within a quoted cell is part of that row's text.
            (None, Some((marks, _))) if !in_quotes => open = Some(marks),
            (Some(opening), Some((marks, ""))) if marks.starts_with(opening) => open = None,
            _ => {
                in_quotes ^= line.matches('"').count() % 2 == 1;
                return line;
            }
        }
        ""
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The backticks or tildes of a fence line, and the language named after them.
fn fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let (marks, language) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    (marks.len() >= 3 && !language.contains(mark)).then_some((marks, language))
}

/// The first table that has rows to roll on, under the heading before it. Any further such tables follow,
/// to be joined to it or refused, never lost. `None` if the text has no pipe table.
pub(super) fn records(text: &str) -> Option<Vec<Record>> {
    let lines: Vec<&str> =
        text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
    let mut records = Vec::new();
    let (mut found, mut title, mut at) = (false, None, 0);
    while at < lines.len() {
        if !(lines[at].contains('|') && lines.get(at + 1).is_some_and(|line| is_rule(line))) {
            title = if lines[at].starts_with('#') {
                Some(Record::new(at as u32 + 1, [lines[at]]))
            } else {
                title
            };
            at += 1;
            continue;
        }
        found = true;
        // Blank lines inside a table come of copying it; the table goes on after them.
        let body = lines[at + 2..].iter().take_while(|line| line.is_empty() || line.contains('|')).count();
        let table: Vec<Record> = (at..at + 2 + body)
            .filter(|&at| !lines[at].is_empty() && !is_rule(lines[at]))
            .map(|at| Record::new(at as u32 + 1, cells(lines[at]).iter().map(String::as_str)))
            .collect();
        if table.iter().any(|record| record.filled().any(|(_, cell)| cell::is_key(cell))) {
            let title = title.take().filter(|_| records.is_empty());
            records.extend(title.into_iter().chain(table));
        }
        at += 2 + body;
    }
    found.then_some(records)
}

/// The line under the headings: `|:--:|---|`.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-:+".contains(c) || c.is_whitespace())
}

fn cells(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for part in line.strip_prefix('|').unwrap_or(line).split('|') {
        match cells.last_mut() {
            Some(cell) if cell.ends_with('\\') => {
                cell.pop();
                cell.push('|');
                cell.push_str(part);
            }
            _ => cells.push(part.to_owned()),
        }
    }
    cells
}
