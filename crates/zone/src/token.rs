//! The tokens of a zone, and a cursor over them.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::error::{Fault, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number,
    /// A string. Its text is what stands between the quotes.
    Text,
    /// Such as `%rooms`.
    Section,
    Mark,
    /// The name of a macro that was given too few or too many arguments. It matters only in a room.
    Miscall,
    /// What a cursor gives past the last token.
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: Cow<'a, str>,
    /// Where it is written or, if it comes from a macro's body, where the macro is used.
    pub span: Range<usize>,
    /// How many macros it has come through.
    pub depth: u8,
}

impl Token<'_> {
    /// Whether it is this word, mark or section, and not a string that says the same.
    pub fn is(&self, text: &str) -> bool {
        self.kind != Kind::Text && self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }

    /// Whether it is a word in capitals, as the macros and constants of header files are.
    pub fn is_capitals(&self) -> bool {
        self.kind == Kind::Word && self.text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_lowercase())
    }

    pub fn ends_section(&self) -> bool {
        matches!(self.kind, Kind::Section | Kind::End)
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(&self.span, message)
    }

    pub fn unexpected(&self, wanted: &str) -> Fault {
        match self.kind {
            Kind::Miscall => self.fault(format!("the macro {self} is given the wrong number of arguments")),
            _ => self.fault(format!("expected {wanted}, found {self}")),
        }
    }
}

/// As a message would name it.
impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            Kind::Text => f.write_str("a string"),
            Kind::End => f.write_str("nothing more"),
            _ => write!(f, "`{:.80}`", self.text),
        }
    }
}

/// Reads tokens that end in one of [`Kind::End`], and stays on that one.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// `tokens` must have been through [`terminated`].
    pub fn new(tokens: &'a [Token<'a>]) -> Self {
        Self { tokens, at: 0 }
    }

    pub fn peek(&self) -> &'a Token<'a> {
        self.ahead(0)
    }

    pub fn ahead(&self, count: usize) -> &'a Token<'a> {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub fn take(&mut self) -> &'a Token<'a> {
        let token = self.peek();
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().is(text);
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.peek().unexpected(&format!("`{text}`"))) }
    }

    pub fn take_kind(&mut self, kind: Kind, wanted: &str) -> Result<&'a Token<'a>> {
        let token = self.take();
        if token.kind == kind { Ok(token) } else { Err(token.unexpected(wanted)) }
    }

    /// From `first` to the last token taken.
    pub fn since(&self, first: &Token) -> Range<usize> {
        first.span.start..self.tokens[self.at.saturating_sub(1)].span.end.max(first.span.end)
    }
}

/// With a token of [`Kind::End`] just after the last, or else at `fallback`.
pub fn terminated(mut tokens: Vec<Token>, fallback: usize) -> Vec<Token> {
    let at = tokens.last().map_or(fallback, |last| last.span.end);
    tokens.push(Token { kind: Kind::End, text: Cow::Borrowed(""), span: at..at, depth: 0 });
    tokens
}
