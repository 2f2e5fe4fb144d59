//! A preprocessor like C's, whose strings may span lines and which opens no other file.

mod lexer;
mod macros;

use std::collections::BTreeMap;
use std::rc::Rc;

use lexer::{Lexer, Piece};
pub use lexer::{after_splice, is_word};
use macros::Macro;

use crate::error::Result;
use crate::number;
use crate::skipped::{SkipKind, Tally};
use crate::token::{Cursor, Kind, Token, terminated};

/// The tokens of `text` once its directives are obeyed, and how many bytes its macros added.
pub fn preprocess<'a>(text: &'a str, skipped: &mut Tally) -> Result<(Vec<Token<'a>>, usize)> {
    let mut preprocessor = Preprocessor {
        lexer: Lexer::new(text),
        macros: BTreeMap::new(),
        conditions: Vec::new(),
        pending: Vec::new(),
        spent: 0,
        skipped,
    };
    let mut tokens: Vec<Token> = Vec::new();
    let mut ended = false;
    loop {
        match preprocessor.expanded(Reach::File) {
            Ok(Some(token)) => {
                ended = token.is("%end") || (ended && token.kind != Kind::Section);
                tokens.push(token);
            }
            Ok(None) => break,
            // What follows `%end` is free text, which need not close its quotes.
            Err(_) if ended && !preprocessor.lexer.rest().contains("%zone") => {
                return Ok((terminated(tokens, 0), preprocessor.spent));
            }
            Err(fault) => return Err(fault),
        }
    }
    match preprocessor.conditions.last() {
        Some(open) => Err(open.directive.fault(format!("this `#{}` has no `#endif`", open.directive.text))),
        None => Ok((terminated(tokens, 0), preprocessor.spent)),
    }
}

struct Preprocessor<'a, 't> {
    lexer: Lexer<'a>,
    macros: BTreeMap<String, Rc<Macro<'a>>>,
    conditions: Vec<Condition<'a>>,
    /// What is to be read before any more of the file, last first.
    pending: Vec<Token<'a>>,
    spent: usize,
    skipped: &'t mut Tally,
}

struct Condition<'a> {
    directive: Token<'a>,
    branch: Branch,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Taken,
    /// Not this one, but a later one may be.
    Awaited,
    /// None from here on.
    Past,
}

/// How far reading may go.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    File,
    Pending,
}

impl<'a> Preprocessor<'a, '_> {
    fn expanded(&mut self, reach: Reach) -> Result<Option<Token<'a>>> {
        while let Some(token) = self.unexpanded(reach)? {
            let known = if token.kind == Kind::Word { self.macros.get(&*token.text).cloned() } else { None };
            let Some(known) = known else { return Ok(Some(token)) };
            let mut arguments = Vec::new();
            if known.arity.is_some() {
                let Some(given) = self.arguments(&token, reach)? else { return Ok(Some(token)) };
                if !known.takes(&given) {
                    return Ok(Some(Token { kind: Kind::Miscall, ..token }));
                }
                arguments = given;
            }
            self.pending.extend(known.expand(&token, &arguments, &mut self.spent)?.into_iter().rev());
        }
        Ok(None)
    }

    /// What is in the brackets after `call`, if any follow.
    fn arguments(&mut self, call: &Token, reach: Reach) -> Result<Option<Vec<Vec<Token<'a>>>>> {
        let next = self.unexpanded(reach)?;
        if !next.as_ref().is_some_and(|token| token.is("(")) {
            self.pending.extend(next);
            return Ok(None);
        }
        let (mut arguments, mut argument, mut open) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = self.unexpanded(reach)? {
            if open == 0 && token.is_any(&[",", ")"]) {
                arguments.push(std::mem::take(&mut argument));
                if token.is(")") {
                    return Ok(Some(arguments));
                }
            } else {
                open += i32::from(token.is("(")) - i32::from(token.is(")"));
                argument.push(token);
            }
        }
        Err(call.fault(format!("the arguments of {call} are never closed by `)`")))
    }

    fn unexpanded(&mut self, reach: Reach) -> Result<Option<Token<'a>>> {
        if !self.pending.is_empty() || reach == Reach::Pending {
            return Ok(self.pending.pop());
        }
        while let Some(piece) = self.lexer.piece()? {
            match piece {
                Piece::Token(token) if self.is_active() => return Ok(Some(token)),
                Piece::Token(_) => {}
                Piece::Directive(line) => self.obey(&line)?,
            }
        }
        Ok(None)
    }

    fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.branch == Branch::Taken)
    }

    fn obey(&mut self, line: &[Token<'a>]) -> Result<()> {
        let [directive, rest @ ..] = line else { return Ok(()) };
        let unopened = || directive.fault(format!("this `#{}` has no `#if`", directive.text));
        match &*directive.text {
            "if" | "ifdef" | "ifndef" => {
                let branch = if self.is_active() { self.branch(directive, rest)? } else { Branch::Past };
                self.conditions.push(Condition { directive: directive.clone(), branch, has_else: false });
            }
            "elif" | "else" => {
                let mut condition = self.conditions.pop().ok_or_else(unopened)?;
                if condition.has_else {
                    return Err(directive.fault(format!("this `#{}` follows an `#else`", directive.text)));
                }
                condition.has_else = directive.is("else");
                if condition.branch == Branch::Taken {
                    self.skipped.add(SkipKind::InactiveBlock, "");
                }
                let awaited = condition.branch == Branch::Awaited;
                condition.branch = if awaited { self.branch(directive, rest)? } else { Branch::Past };
                self.conditions.push(condition);
            }
            "endif" => _ = self.conditions.pop().ok_or_else(unopened)?,
            _ if !self.is_active() => {}
            "define" => {
                let name = macro_name(directive, rest)?;
                self.macros.insert(name.text.to_string(), Rc::new(Macro::define(name, &rest[1..])?));
            }
            "undef" => _ = self.macros.remove(&*macro_name(directive, rest)?.text),
            "include" => {
                let path: String = rest.iter().map(|token| &*token.text).collect();
                self.skipped.add(SkipKind::Include, path.trim_matches(['<', '>']));
            }
            "error" => return Err(directive.fault("the zone stops itself with `#error`")),
            other => self.skipped.add(SkipKind::Directive, other),
        }
        Ok(())
    }

    /// Decides on a branch, when none before it was taken.
    fn branch(&mut self, directive: &Token, rest: &[Token<'a>]) -> Result<Branch> {
        let holds = match &*directive.text {
            "else" => true,
            "if" | "elif" => self.holds(directive, rest)?,
            _ => self.macros.contains_key(&*macro_name(directive, rest)?.text) == directive.is("ifdef"),
        };
        if !holds {
            self.skipped.add(SkipKind::InactiveBlock, "");
        }
        Ok(if holds { Branch::Taken } else { Branch::Awaited })
    }

    fn holds(&mut self, directive: &Token, condition: &[Token<'a>]) -> Result<bool> {
        // A directive is reached only when nothing is pending.
        self.pending.extend(condition.iter().rev().cloned());
        let mut tokens = Vec::new();
        while let Some(mut token) = self.expanded(Reach::Pending)? {
            if token.is("defined") {
                let bracketed = self.pending.pop_if(|open| open.is("(")).is_some();
                let name = self.pending.pop_if(|name| name.kind == Kind::Word);
                let closed = !bracketed || self.pending.pop_if(|close| close.is(")")).is_some();
                let name = name.filter(|_| closed).ok_or_else(|| token.fault("`defined` needs one name"))?;
                let value = if self.macros.contains_key(&*name.text) { "1" } else { "0" };
                (token.kind, token.text) = (Kind::Number, value.into());
            }
            tokens.push(token);
        }
        let tokens = terminated(tokens, directive.span.end);
        let mut cursor = Cursor::new(&tokens);
        let holds = number::condition(&mut cursor)?;
        cursor.take_kind(Kind::End, "the end of the condition")?;
        Ok(holds)
    }
}

fn macro_name<'l, 'a>(directive: &Token, rest: &'l [Token<'a>]) -> Result<&'l Token<'a>> {
    let name = rest.first().filter(|name| name.kind == Kind::Word);
    name.ok_or_else(|| directive.fault(format!("`#{}` needs the name of a macro", directive.text)))
}
