//! Mistakes and warnings, as an author sees them.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use fateloom_model::mistake::Mistake;
use schemars::JsonSchema;
use serde::Serialize;

use crate::source::{File, Origin};

/// How many bytes of a line are shown on each side of a mistake's start.
const WIDEST: usize = 400;

/// Whether a [`Diagnostic`] stops the pack from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not, but this is probably not what was meant.
    Warning,
}

/// One thing that is wrong with a pack.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// The file at fault, if one is.
    pub file: Option<String>,
    /// The line, from 1.
    pub line: Option<u32>,
    /// The character in that line, from 1.
    pub column: Option<u32>,
    /// The field at fault, such as `action.drink.when[0]`, if one is.
    pub field: Option<String>,
    /// What is wrong.
    pub message: String,
    /// What would probably put it right.
    pub help: Option<String>,
    #[serde(skip)]
    excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, PartialEq)]
struct Excerpt {
    text: String,
    marked: Range<usize>,
    starts_line: bool,
}

impl Diagnostic {
    /// An error that is in no file yet.
    pub(crate) fn new(mistake: &Mistake) -> Self {
        Self {
            severity: Severity::Error,
            file: None,
            line: None,
            column: None,
            field: mistake.field().as_deref().map(printable),
            message: printable(&mistake.cause.to_string()),
            help: mistake.help.as_deref().map(printable),
            excerpt: None,
        }
    }

    /// Points at some bytes of a file. `root` is the pack's folder as its author named it.
    pub(crate) fn at(mut self, root: &Path, file: &File, span: &Range<usize>) -> Self {
        let name = match file.origin {
            Origin::Written => root.join(&file.name).display().to_string(),
            Origin::Bundled => file.name.clone(),
            Origin::Built => {
                if let Some(field) = &self.field {
                    self.message = format!("{field}: {}", self.message);
                }
                return self;
            }
        };
        let text = &file.text;
        let start = text.floor_char_boundary(span.start.min(text.trim_end().len()));
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(WIDEST)));
        let to = text.floor_char_boundary(line_end.min(start + WIDEST));
        let end = text.floor_char_boundary(span.end.clamp(start, to));

        self.file = Some(printable(&name));
        self.line = Some(text[..start].matches('\n').count() as u32 + 1);
        self.column = Some(text[line_start..start].chars().count() as u32 + 1);
        self.excerpt = Some(Excerpt {
            // The renderer defuses ASCII controls only. These take two bytes, as does their stand-in.
            text: text[from..to].replace(|c: char| c.is_control() && !c.is_ascii(), "¿"),
            marked: start - from..end - from,
            starts_line: from == line_start,
        });
        self
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Blames a file as a whole.
    pub(crate) fn in_file(self, path: &Path) -> Self {
        Self { file: Some(printable(&path.display().to_string())), ..self }
    }

    /// The message beside the line at fault, with terminal colours if `color` is set.
    pub fn render(&self, color: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        let line = self.line.unwrap_or(1) as usize;
        // A snippet works its column out for itself, which it can do only from the start of the line.
        let snippet_names_file = self.excerpt.as_ref().is_some_and(|excerpt| excerpt.starts_line);
        if let Some(file) = self.file.as_ref().filter(|_| !snippet_names_file) {
            let origin = annotate_snippets::Origin::path(file);
            group = group.element(match self.column {
                Some(column) => origin.line(line).char_column(column as usize),
                None => origin,
            });
        }
        if let Some(excerpt) = &self.excerpt {
            let path = self.file.as_deref().filter(|_| snippet_names_file);
            let mark = AnnotationKind::Primary.span(excerpt.marked.clone());
            group =
                group.element(Snippet::source(&excerpt.text).line_start(line).path(path).annotation(mark));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(help));
        }
        if color { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// Messages quote what authors wrote, which must neither command nor flood a terminal.
fn printable(text: &str) -> String {
    const LONGEST: usize = 1000;
    let shown =
        text.chars().take(LONGEST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

/// Why a pack could not be loaded: every mistake found in it.
#[derive(Clone, PartialEq)]
pub struct PackError {
    diagnostics: Vec<Diagnostic>,
}

impl PackError {
    pub(crate) fn new(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics }
    }

    /// The mistakes, of which there is at least one, in order of file and line.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Each mistake beside the line at fault, with terminal colours if `color` is set.
    pub fn render(&self, color: bool) -> String {
        let rendered: Vec<String> = self.diagnostics.iter().map(|mistake| mistake.render(color)).collect();
        rendered.join("\n\n")
    }
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

// `unwrap` and a `main` that returns this error both print it this way.
impl fmt::Debug for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the pack has mistakes\n\n{self}")
    }
}

impl std::error::Error for PackError {}

#[doc(hidden)]
impl From<Mistake> for PackError {
    fn from(mistake: Mistake) -> Self {
        Self::new(vec![Diagnostic::new(&mistake)])
    }
}
