//! Standard output and standard error. Colours reach them only if they are terminals.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use fateloom::pack::Diagnostic;

use crate::failure::{Blame, Failure, Result};

/// Writes a command's answer. A reader that stops early, as `head` does, is no failure.
pub fn print(text: &str) -> Result<()> {
    offer(text).map(drop)
}

/// Like [`print`], and says whether the reader is still there.
pub fn offer(text: &str) -> Result<bool> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true).blame("standard output"),
    }
}

/// Tells of something that the user may not expect, apart from the answer.
pub fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

pub fn error(message: impl Display) {
    labelled("error", AnsiColor::Red, message);
}

pub fn report(failure: &Failure) {
    match failure {
        Failure::Messages(messages) => messages.iter().for_each(error),
        Failure::Pack(mistakes) => diagnostics(mistakes),
    }
}

/// Shows a pack's mistakes or warnings beside the lines at fault.
pub fn diagnostics(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        // The renderer disarms the escapes that it quotes, so any that are left are its colours.
        let keep = |c| if matches!(c, '\n' | '\u{1b}') { c } else { harmless(c) };
        aside(diagnostic.render(true).chars().map(keep).chain(['\n']).collect::<String>());
    }
}

/// Text from a user, with nothing left in it that could command a terminal or reorder a line.
pub fn clean(text: impl Display) -> String {
    text.to_string().chars().map(harmless).collect()
}

pub fn is_hazard(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn harmless(c: char) -> char {
    match c {
        '\n' | '\t' => ' ',
        _ if is_hazard(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

fn labelled(label: &str, color: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    aside(format!("{style}{label}{style:#}: {}", clean(message)));
}

fn aside(line: String) {
    // If standard error is closed, there is nowhere left to say so.
    _ = writeln!(anstream::stderr(), "{line}");
}
