//! What goes wrong, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The sort of mistake that an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not dice notation.
    Malformed,
    /// A reroll or an explosion would go on for ever.
    NeverEnds,
    /// Something is past one of the [`limits`](crate::limits), or a number is beyond 64 bits.
    TooLarge,
    /// Brackets or tables nest too deep.
    TooDeep,
    /// A negative count, a die without sides, a division by zero or an unknown table.
    BadValue,
    /// The odds would take too much time or memory to compute.
    TooCostly,
    /// A table cannot be read, or its rows have gaps or overlaps.
    BadTable,
}

/// Why an expression, a roll or a table was refused. `Display` gives all of it on one line.
///
/// ```
/// use fateloom_dice::{ErrorKind, Expr};
///
/// let error = Expr::parse("2 + 20000d6").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::TooLarge);
/// assert_eq!(error.span(), Some(4..11));
/// assert_eq!(error.limit(), Some(10_000));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Details {
    kind: ErrorKind,
    message: String,
    span: Option<Range<usize>>,
    excerpt: Option<String>,
    table: Option<String>,
    line: Option<u32>,
    limit: Option<u64>,
    fix: Option<String>,
}

impl Error {
    /// The sort of mistake.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause alone, without place, limit or fix.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The bytes at fault in the text given to [`Expr::parse`](crate::Expr::parse).
    ///
    /// A fault inside a table points at the term that drew from it.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The name of the table whose dice or rows are at fault.
    pub fn table(&self) -> Option<&str> {
        self.0.table.as_deref()
    }

    /// The line at fault in a table file, from 1.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    /// The limit that was broken.
    pub fn limit(&self) -> Option<u64> {
        self.0.limit
    }

    /// What to do instead, where that is plain.
    pub fn fix(&self) -> Option<&str> {
        self.0.fix.as_deref()
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            span: None,
            excerpt: None,
            table: None,
            line: None,
            limit: None,
            fix: None,
        }))
    }

    #[cold]
    pub(crate) fn too_large(message: impl Into<String>, limit: u64) -> Self {
        Self::new(ErrorKind::TooLarge, message).with_limit(limit)
    }

    pub(crate) fn bad_table(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::BadTable, message)
    }

    pub(crate) fn with_limit(mut self, limit: u64) -> Self {
        self.0.limit = Some(limit);
        self
    }

    pub(crate) fn with_fix(mut self, fix: impl Into<String>) -> Self {
        self.0.fix = Some(fix.into());
        self
    }

    pub(crate) fn on_line(mut self, line: impl Into<Option<u32>>) -> Self {
        self.0.line = line.into();
        self
    }

    /// Places the error, unless a narrower place is already known.
    #[cold]
    pub(crate) fn at(mut self, span: impl Into<Range<usize>>) -> Self {
        self.0.span.get_or_insert(span.into());
        self
    }

    /// Copies in the text that the span points at, for `Display`.
    #[cold]
    pub(crate) fn quoting(mut self, source: &str) -> Self {
        self.0.excerpt = self.span().and_then(|span| source.get(span)).filter(|s| !s.is_empty()).map(quote);
        self
    }

    /// Moves the place into the message, for an error that is leaving the text its span belongs to.
    #[cold]
    pub(crate) fn unplaced(mut self) -> Self {
        self.0.span = None;
        if let Some(excerpt) = self.0.excerpt.take() {
            self.0.message = format!("{excerpt}: {}", self.0.message);
        }
        self
    }

    /// Takes the error out of a table's own text. Only the innermost table is named.
    #[cold]
    pub(crate) fn in_table(mut self, name: &str) -> Self {
        // An error about nesting already lists the tables.
        if self.0.table.is_none() && self.0.kind != ErrorKind::TooDeep {
            self = self.unplaced();
            self.0.message = format!("in table {}, {}", quote(name), self.0.message);
            self.0.table = Some(name.to_owned());
        }
        (self.0.span, self.0.excerpt) = (None, None);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(excerpt) = &self.0.excerpt {
            write!(f, "{excerpt}: ")?;
        }
        f.write_str(&self.0.message)?;
        if let Some(limit) = self.0.limit {
            write!(f, "; the limit is {}", grouped(limit))?;
        }
        self.0.fix.iter().try_for_each(|fix| write!(f, "; {fix}"))
    }
}

impl std::error::Error for Error {}

/// The user's text in backticks: short, on one line, and with nothing a terminal would act on.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 60;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let more = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{shown}{more}`")
}

/// A count with commas between its thousands.
pub(crate) fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}
