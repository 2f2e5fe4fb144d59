//! Passes over what is not imported, without mistaking any of it for a room.

use super::Parser;
use crate::error::Result;
use crate::skipped::SkipKind;
use crate::token::{Kind, Token};

const OPENERS: [&str; 3] = ["(", "{", "["];
const CLOSERS: [&str; 3] = [")", "}", "]"];
const OPERATORS: [&str; 10] = ["+", "-", "*", "/", "|", "&", ",", "@", "<<", ">>"];

impl<'a> Parser<'a, '_> {
    /// Counts each `end` as one of `entry`.
    pub(super) fn skip_section(&mut self, entry: Option<SkipKind>) -> Result<()> {
        while let Some(token) = self.next_in_section()? {
            if let Some(entry) = entry.filter(|_| token.is("end")) {
                self.skipped.add(entry, "");
            }
        }
        Ok(())
    }

    /// Takes the next token that is in no script, unless the section ends first.
    pub(super) fn next_in_section(&mut self) -> Result<Option<&'a Token<'a>>> {
        while self.cursor.peek().is("dilbegin") {
            let opening = self.cursor.take();
            while !self.cursor.eat("dilend") {
                let token = self.cursor.take();
                if token.kind == Kind::End || token.is("dilbegin") {
                    return Err(opening.fault("this script has no `dilend`"));
                }
            }
            self.skipped.add(SkipKind::Script, "");
        }
        Ok((!self.cursor.peek().ends_section()).then(|| self.cursor.take()))
    }

    /// After the name of a macro from a header, passes its arguments.
    pub(super) fn skip_macro(&mut self, name: &Token) -> Result<()> {
        self.skipped.add(SkipKind::Macro, &name.text);
        if self.cursor.peek().is("(") { self.skip_brackets() } else { Ok(()) }
    }

    /// Passes numbers, strings and brackets, and constants wherever one is due. Says if there were any.
    pub(super) fn skip_values(&mut self, mut constant_due: bool) -> Result<bool> {
        let (mut any, mut name_due) = (false, false);
        loop {
            let token = self.cursor.peek();
            if token.is_any(&OPENERS) {
                self.skip_brackets()?;
            } else if matches!(token.kind, Kind::Number | Kind::Text)
                || token.is_any(&OPERATORS)
                || (constant_due && token.is_capitals())
                || (name_due && token.kind == Kind::Word)
            {
                self.cursor.take();
            } else {
                return Ok(any);
            }
            (any, constant_due, name_due) = (true, token.is_any(&OPERATORS), token.is_any(&["@", "/"]));
        }
    }

    /// From an opening bracket to the one that closes it.
    pub(super) fn skip_brackets(&mut self) -> Result<()> {
        let opening = self.cursor.take();
        let mut open = 1;
        while open > 0 {
            let token = self.next_in_section()?;
            let token = token.ok_or_else(|| opening.fault(format!("this {opening} is never closed")))?;
            open += i32::from(token.is_any(&OPENERS)) - i32::from(token.is_any(&CLOSERS));
        }
        Ok(())
    }

    pub(super) fn skip_affect(&mut self, affect: &Token) -> Result<()> {
        loop {
            match self.next_in_section()? {
                Some(token) if token.is(";") => return Ok(()),
                Some(token) if !token.is_any(&["end", "to", "title", "descr"]) => {}
                _ => return Err(affect.fault("this `affect` does not end in `;`")),
            }
        }
    }
}
