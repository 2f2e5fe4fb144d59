//! Cuts text into tokens and directives, and drops its comments.

use std::ops::Range;

use crate::error::{Fault, Result};
use crate::token::{Kind, Token};

const SECTIONS: [&str; 7] = ["%zone", "%rooms", "%mobiles", "%objects", "%reset", "%dil", "%end"];
const PAIRS: [&str; 9] = ["##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>"];

pub enum Piece<'a> {
    Token(Token<'a>),
    /// What follows the `#` on its line.
    Directive(Vec<Token<'a>>),
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// Whether no token stands before this point on its line.
    fresh_line: bool,
    /// The first string that seems to have run on into the next one's opening quote.
    run_on: Option<Range<usize>>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, fresh_line: true, run_on: None }
    }

    pub fn piece(&mut self) -> Result<Option<Piece<'a>>> {
        while !self.reach_token(false)? {
            if self.rest().is_empty() {
                return Ok(None);
            }
            self.at += 1;
            self.fresh_line = true;
        }
        let fresh_line = self.fresh_line;
        let first = self.token()?;
        if !(fresh_line && first.is("#")) {
            return Ok(Some(Piece::Token(first)));
        }
        let mut line = Vec::new();
        while self.reach_token(true)? {
            line.push(self.token()?);
        }
        Ok(Some(Piece::Directive(line)))
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes spaces and comments. False if the line ends first.
    fn reach_token(&mut self, in_directive: bool) -> Result<bool> {
        loop {
            let rest = self.rest().trim_start_matches(is_blank);
            self.at = self.text.len() - rest.len();
            if let Some(comment) = rest.strip_prefix("/*") {
                let unclosed = || Fault::new(&(self.at..self.at + 2), "this comment is never closed by `*/`");
                self.at += comment.find("*/").ok_or_else(unclosed)? + 4;
            } else if rest.starts_with("//") {
                let comment = rest.split('\n').next().unwrap_or(rest);
                // Elsewhere a last backslash is more likely part of a map than meant to join lines.
                let goes_on = in_directive && comment.trim_end().ends_with('\\');
                self.at += (comment.len() + usize::from(goes_on)).min(rest.len());
            } else if let Some(after) = after_splice(rest) {
                self.at = self.text.len() - after.len();
            } else {
                return Ok(!rest.is_empty() && !rest.starts_with('\n'));
            }
        }
    }

    fn token(&mut self) -> Result<Token<'a>> {
        let (start, rest) = (self.at, self.rest());
        let word_end = |from: usize| rest[from..].find(|c| !is_word(c)).map_or(rest.len(), |at| from + at);
        let is_section = |word: &str| SECTIONS.contains(&word) || (self.fresh_line && word.len() > 1);
        if let Some((section, after)) = spaced_section(rest).filter(|_| self.fresh_line) {
            (self.at, self.fresh_line) = (self.text.len() - after.len(), false);
            return Ok(Token { kind: Kind::Section, text: section.into(), span: start..self.at, depth: 0 });
        }
        let (kind, length) = match rest.chars().next().unwrap_or_default() {
            '"' => (Kind::Text, self.string_length()?),
            '0'..='9' => (Kind::Number, word_end(0)),
            '%' if is_section(&rest[..word_end(1)]) => (Kind::Section, word_end(1)),
            first if is_word(first) => (Kind::Word, word_end(0)),
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => (Kind::Mark, 2),
            first => (Kind::Mark, first.len_utf8()),
        };
        self.at += length;
        self.fresh_line = false;
        let text = if kind == Kind::Text { &rest[1..length - 1] } else { &rest[..length] };
        Ok(Token { kind, text: text.into(), span: start..self.at, depth: 0 })
    }

    /// One missing quote turns every later string inside out, so the last is seldom the one at fault.
    fn string_length(&mut self) -> Result<usize> {
        let quote = self.at..self.at + 1;
        let Some((inside, after)) = self.rest()[1..].split_once('"') else {
            let fault = Fault::new(self.run_on.as_ref().unwrap_or(&quote), "this string is never closed");
            return Err(fault.help("a string ends at the next `\"`, which cannot be escaped"));
        };
        if self.run_on.is_none() && after.starts_with(is_word) && inside.contains('\n') {
            self.run_on = Some(quote);
        }
        Ok(inside.len() + 2)
    }
}

/// The section and what follows it, if `text` starts as `% rooms` does.
fn spaced_section(text: &str) -> Option<(&'static str, &str)> {
    let word = text.strip_prefix('%')?.trim_start_matches(is_blank);
    let after = |section: &str| word.strip_prefix(&section[1..]).filter(|after| !after.starts_with(is_word));
    SECTIONS.into_iter().find_map(|section| Some((section, after(section)?)))
}

/// What follows, if `text` starts with a backslash that joins its line to the next.
pub fn after_splice(text: &str) -> Option<&str> {
    text.strip_prefix('\\')?.trim_start_matches(is_blank).strip_prefix('\n')
}

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Files that were joined into one may have a byte-order mark in the middle.
fn is_blank(c: char) -> bool {
    (c.is_whitespace() && c != '\n') || c == '\u{feff}'
}
