//! Reads words and numbers, forgiving case, spaces and typographic signs.

use super::Span;
use crate::error::{Error, ErrorKind, Result};
use crate::number::{Number, overflow};

pub(super) struct Cursor<'a> {
    text: &'a str,
    /// The end of the last thing read, so that no span takes in the spaces after it.
    at: usize,
    /// What is left, from its first character that is not a space.
    rest: &'a str,
    /// That character, in its plain form.
    next: Option<char>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, at: 0, rest: text, next: None };
        cursor.move_to(0);
        cursor
    }

    fn move_to(&mut self, at: usize) {
        self.at = at;
        self.rest = self.text[at..].trim_start_matches(is_space);
        self.next = self.rest.chars().next().map(plain);
    }

    /// Where the next thing starts.
    pub(super) fn start(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    pub(super) fn since(&self, start: usize) -> Span {
        Span { start, end: self.at.max(start) }
    }

    pub(super) fn after_space(&self) -> bool {
        self.start() > self.at
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.next
    }

    pub(super) fn sees(&self, word: &str) -> bool {
        self.end_of(word).is_some()
    }

    #[inline]
    pub(super) fn eat(&mut self, word: &str) -> bool {
        self.end_of(word).map(|end| self.move_to(end)).is_some()
    }

    /// Reads the first of these words that comes next, and gives what it stands for.
    #[inline]
    pub(super) fn eat_any<T: Copy>(&mut self, words: &[(&str, T)]) -> Option<T> {
        words.iter().find(|(word, _)| self.eat(word)).map(|&(_, meaning)| meaning)
    }

    #[inline]
    fn end_of(&self, word: &str) -> Option<usize> {
        if word.chars().next() != self.next {
            return None;
        }
        let mut rest = self.rest.chars();
        word.chars().all(|c| rest.next().map(plain) == Some(c)).then(|| self.text.len() - rest.as_str().len())
    }

    /// The digits and decimal points that come next.
    pub(super) fn digits(&self) -> &'a str {
        let rest = self.rest;
        &rest[..rest.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count()]
    }

    pub(super) fn number(&mut self) -> Result<Option<Number>> {
        let (start, digits) = (self.start(), self.digits());
        if digits.is_empty() {
            return Ok(None);
        }
        self.move_to(start + digits.len());
        if let Ok(whole) = digits.parse::<i64>() {
            return Ok(Some(whole.into()));
        }
        match Number::decimal(digits) {
            Some(Ok(number)) => Ok(Some(number)),
            Some(Err(_)) => Err(overflow().at(self.since(start))),
            None => Err(self.malformed(start, "this is not a number")),
        }
    }

    pub(super) fn whole(&mut self) -> Result<Option<i64>> {
        let (start, decimal) = (self.start(), self.digits().contains('.'));
        let number = self.number()?;
        if decimal {
            return Err(self.malformed(start, "expected a whole number"));
        }
        Ok(number.map(Number::floor))
    }

    /// Reads `[text]`, up to the first `]`.
    pub(super) fn bracketed_text(&mut self) -> Result<Option<&'a str>> {
        let start = self.start();
        if !self.eat("[") {
            return Ok(None);
        }
        let Some((text, _)) = self.text[self.at..].split_once(']') else {
            self.move_to(self.text.len());
            return Err(self.malformed(start, "this \"[\" is never closed").with_fix("add \"]\""));
        };
        self.move_to(self.at + text.len() + 1);
        Ok(Some(text))
    }

    /// An error over everything read since `start`.
    pub(super) fn malformed(&self, start: usize, message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Malformed, message).at(self.since(start))
    }

    /// The word, number or sign that comes next, which may be nothing.
    pub(super) fn next_word(&self) -> &'a str {
        let rest = self.rest;
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        &rest[..word.max(rest.chars().next().map_or(0, char::len_utf8))]
    }

    /// Whether a word such as the last of `1d6 fire` is next, with a letter that no modifier has.
    pub(super) fn sees_prose(&self) -> bool {
        let word =
            self.after_space().then(|| self.next_word()).filter(|word| word.chars().all(char::is_alphabetic));
        word.is_some_and(|word| word.chars().any(|c| !"acdefhkloprs".contains(plain(c))))
    }

    /// An error over whatever comes next.
    pub(super) fn unexpected(&self, message: impl Into<String>) -> Error {
        let start = self.start();
        Error::new(ErrorKind::Malformed, message).at(start..start + self.next_word().len())
    }
}

/// Zero-width spaces come along unseen when text is copied from a page.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn plain(c: char) -> char {
    match c {
        '−' | '–' => '-',
        '×' => '*',
        '÷' => '/',
        _ => c.to_ascii_lowercase(),
    }
}
