//! A mistake in an expression, shown under the text at fault.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fateloom_dice::Error;
use indicatif::HumanCount;

use crate::failure::Failure;
use crate::terminal::clean;

/// Shows `error` under the expression that it is about. The failure has nothing left to say.
pub fn show(expression: &str, error: &Error) -> Failure {
    let limit = error.limit().map(|limit| format!("; the limit is {}", HumanCount(limit)));
    let title = clean(error.message()) + &limit.unwrap_or_default();
    let mut group = Group::with_title(Level::ERROR.primary_title(title));
    if let Some(span) = error.span().filter(|_| !expression.is_empty()) {
        // Cleaning changes how many bytes a character takes.
        let cleaned = |at: usize| clean(&expression[..expression.floor_char_boundary(at)]).len();
        let mark = AnnotationKind::Primary.span(cleaned(span.start)..cleaned(span.end));
        group = group.element(Snippet::source(clean(expression)).annotation(mark));
    }
    if let Some(help) = help(error) {
        group = group.element(Level::HELP.message(clean(help)));
    }
    // If standard error is closed, there is nowhere left to say so.
    _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
    Failure::Messages(Vec::new())
}

/// The error's own fix, or else the one that only a command line has.
pub fn help(error: &Error) -> Option<&str> {
    let lacks_table = error.message().contains("there is no table named");
    error.fix().or(lacks_table.then_some("give its file with `--table FILE`"))
}
