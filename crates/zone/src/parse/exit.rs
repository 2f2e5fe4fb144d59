//! An exit, from its direction to its `;`.

use super::Parser;
use crate::error::{Fault, Result};
use crate::number::{CLIMB, CLOSED, DOOR, FALL, HIDDEN, INSIDE_OPEN, LOCKED, PICKPROOF};
use crate::room::{Door, Exit};
use crate::skipped::SkipKind;
use crate::text::one_line;
use crate::token::{Kind, Token};

pub const PARTS: [&str; 6] = ["to", "difficulty", "open", "key", "keyword", "descr"];

impl Parser<'_, '_> {
    /// `first` is the token that began it.
    pub(super) fn exit(&mut self, first: &Token, direction: &'static str) -> Result<Exit> {
        let mut exit = Exit { direction, ..Exit::default() };
        let mut flags = 0;
        loop {
            let so_far = self.cursor.since(first);
            let part = self.cursor.take();
            match (part.kind, &*part.text) {
                (Kind::Mark, ";") => break,
                (Kind::Word, "to") => exit.to = Some(self.reference()?),
                (Kind::Word, "key") => exit.key = Some(self.reference()?),
                (Kind::Word, "difficulty") => {
                    exit.difficulty = self.number_in("a difficulty", 0..=250)? as u8
                }
                (Kind::Word, "open") => flags |= self.number_in("a set of exit flags", 0..=255)?,
                (Kind::Word, "descr") => exit.about = self.text()?,
                (Kind::Word, "keyword") => {
                    let keywords = self.texts()?.into_iter().map(|keyword| one_line(&keyword));
                    exit.keywords.extend(keywords.filter(|keyword| !keyword.is_empty()));
                }
                // Before a second `to`, it is more likely the start of another exit.
                _ if part.is_capitals() && !(exit.to.is_some() && self.cursor.peek().is("to")) => {
                    self.skip_macro(part)?
                }
                (Kind::Miscall, _) => return Err(part.unexpected("`;`")),
                _ => {
                    let help = format!("an exit has `{}`, and ends in `;`", PARTS.join("`, `"));
                    return Err(
                        Fault::new(&so_far, format!("expected `;` after this exit, found {part}")).help(help)
                    );
                }
            }
        }
        Ok(self.flagged(exit, flags))
    }

    fn flagged(&mut self, exit: Exit, flags: i64) -> Exit {
        let has = |flag: i64| flags & flag != 0;
        // A closed exit without `EX_OPEN_CLOSE` waits for a script. With none left, it must open by hand.
        let door = match (has(CLOSED), has(LOCKED)) {
            (true, true) => Some(Door::Locked),
            (true, false) => Some(Door::Closed),
            (false, _) => has(DOOR).then_some(Door::Open),
        };
        let meaningless = [
            (has(INSIDE_OPEN), "EX_INSIDE_OPEN"),
            (has(LOCKED) && !has(CLOSED), "EX_LOCKED without EX_CLOSED"),
            (has(PICKPROOF) && door.is_none(), "EX_PICKPROOF without a door"),
            (exit.key.is_some() && door.is_none(), "key without a door"),
        ];
        for (_, name) in meaningless.into_iter().filter(|(found, _)| *found) {
            self.skipped.add(SkipKind::ExitPart, name);
        }
        let pickproof = has(PICKPROOF) && door.is_some();
        Exit { door, pickproof, hidden: has(HIDDEN), climb: has(CLIMB), fall: has(FALL), ..exit }
    }
}
