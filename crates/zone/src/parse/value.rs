//! The values that fields take.

use std::ops::RangeInclusive;

use super::Parser;
use crate::error::{Fault, Result};
use crate::limits::LONGEST_ID;
use crate::number::number;
use crate::room::DIRECTIONS;
use crate::text::prose;
use crate::token::{Kind, Token};

impl<'a> Parser<'a, '_> {
    /// `what` names it in a mistake, as in "a difficulty".
    pub(super) fn number_in(&mut self, what: &str, range: RangeInclusive<i64>) -> Result<i64> {
        let first = self.cursor.peek();
        let value = number(&mut self.cursor)?;
        if range.contains(&value) {
            return Ok(value);
        }
        let message = format!("{what} runs from {} to {}, and this is {value}", range.start(), range.end());
        Err(Fault::new(&self.cursor.since(first), message))
    }

    /// One of `names`, by its number.
    pub(super) fn one_of(&mut self, what: &str, names: &[&'static str]) -> Result<&'static str> {
        Ok(names[self.number_in(what, 0..=names.len() as i64 - 1)? as usize])
    }

    pub(super) fn direction(&mut self) -> Result<&'static str> {
        self.one_of("a direction", &DIRECTIONS)
    }

    /// Strings joined by `+`. One that a header would have supplied is left out.
    pub(super) fn text(&mut self) -> Result<String> {
        let mut written = String::new();
        loop {
            match self.cursor.take() {
                token if token.kind == Kind::Text => written += &token.text,
                token if token.is_capitals() => self.skip_macro(token)?,
                token => return Err(token.unexpected("a string")),
            }
            if !self.cursor.eat("+") {
                return Ok(prose(&written));
            }
        }
    }

    /// One string, or any number in braces.
    pub(super) fn texts(&mut self) -> Result<Vec<String>> {
        if !self.cursor.eat("{") {
            return Ok(vec![self.text()?]);
        }
        let mut texts = Vec::new();
        while !self.cursor.eat("}") {
            texts.push(self.text()?);
            self.cursor.eat(",");
        }
        Ok(texts)
    }

    /// `name`, `name@zone` or `zone/name`, as `name@zone`. Any word will do, even `end` or `north`.
    pub(super) fn reference(&mut self) -> Result<String> {
        let (name, zone) = self.names()?;
        self.id(name, zone)
    }

    pub(super) fn id(&self, name: &Token, zone: Option<&Token>) -> Result<String> {
        let id = format!("{}@{}", name.text, zone.map_or(&*self.zone.name, |zone| &zone.text));
        if id.chars().count() > LONGEST_ID {
            return Err(name.fault(format!("`{id:.80}` is too long; the limit is {LONGEST_ID} characters")));
        }
        Ok(id)
    }

    /// The name in a reference, and its zone if it gives one.
    pub(super) fn names(&mut self) -> Result<(&'a Token<'a>, Option<&'a Token<'a>>)> {
        let first = self.cursor.take_kind(Kind::Word, "a name")?;
        Ok(if self.cursor.eat("@") {
            (first, Some(self.cursor.take_kind(Kind::Word, "the name of a zone")?))
        } else if self.cursor.eat("/") {
            (self.cursor.take_kind(Kind::Word, "a name")?, Some(first))
        } else {
            (first, None)
        })
    }
}
