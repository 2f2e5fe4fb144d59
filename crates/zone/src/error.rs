//! Why a zone cannot be imported.

use std::fmt;
use std::ops::Range;

/// How many bytes of a line are kept on each side of a mistake's start.
const WIDEST: usize = 200;

/// The first mistake in the files. It quotes them, so clean it before it reaches a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The file at fault, by the name that it was given.
    pub file: String,
    /// Where in it, unless the whole file is at fault.
    pub spot: Option<Box<Spot>>,
    /// What is wrong.
    pub message: String,
    /// What would probably put it right.
    pub help: Option<String>,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// From 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The line, or the nearby part of a very long one.
    pub snippet: String,
    /// The bytes of the snippet that are at fault.
    pub marked: Range<usize>,
}

impl Error {
    pub(crate) fn whole(file: &str, message: impl fmt::Display) -> Self {
        Self { file: file.to_owned(), spot: None, message: message.to_string(), help: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(spot) = &self.spot {
            write!(f, ":{}:{}", spot.line, spot.column)?;
        }
        write!(f, ": {}", self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}

impl Spot {
    pub(crate) fn new(text: &str, span: &Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(WIDEST)));
        let to = text.floor_char_boundary(line_end.min(start + WIDEST));
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            snippet: text[from..to].to_owned(),
            marked: start - from..text.floor_char_boundary(span.end.clamp(start, to)) - from,
        }
    }
}

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A mistake at some bytes of the file being read.
#[derive(Debug)]
pub struct Fault {
    span: Range<usize>,
    message: String,
    help: Option<String>,
}

impl Fault {
    pub fn new(span: &Range<usize>, message: impl Into<String>) -> Self {
        Self { span: span.clone(), message: message.into(), help: None }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn in_file(self, file: &str, text: &str) -> Error {
        let spot = Some(Box::new(Spot::new(text, &self.span)));
        Error { file: file.to_owned(), spot, message: self.message, help: self.help }
    }
}
