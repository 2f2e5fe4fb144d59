//! The `%rooms` section.

use super::Parser;
use super::exit::PARTS;
use crate::error::{Fault, Result};
use crate::room::{Current, DEFAULT_SECTOR, DIRECTIONS, Room, SECTORS};
use crate::skipped::SkipKind;
use crate::text::one_line;
use crate::token::{Kind, Token};

/// The fields that rooms start with. A lone word before one is a name, where a name can stand.
const OPENING_FIELDS: [&str; 3] = ["title", "names", "descr"];

/// Skipped fields whose value is a name, which may look like anything.
const REFERENCES: [&str; 3] = ["in", "link", "key"];

impl<'a> Parser<'a, '_> {
    pub(super) fn rooms(&mut self) -> Result<()> {
        while let Some(name) = self.room_name()? {
            let room = self.room(name)?;
            self.zone.rooms += 1;
            self.rooms.push((room, name.span.clone()));
        }
        Ok(())
    }

    /// Passes any macros that stand between rooms.
    ///
    /// A word in capitals is taken for one, unless a field comes before any other name does.
    fn room_name(&mut self) -> Result<Option<&'a Token<'a>>> {
        let mut capitals = Vec::new();
        let name = loop {
            if !capitals.is_empty() && self.at_field() {
                break Some(capitals.remove(0));
            }
            match self.next_in_section()? {
                None => break None,
                Some(token) if token.is(";") => {}
                Some(token) if token.kind != Kind::Word => return Err(token.unexpected("the name of a room")),
                Some(token) if self.cursor.peek().is("(") => self.skip_macro(token)?,
                Some(token) if token.is_capitals() => capitals.push(token),
                Some(token) => break Some(token),
            }
        };
        capitals.iter().for_each(|token| self.skipped.add(SkipKind::Macro, &token.text));
        Ok(name)
    }

    /// Whether the next word starts a field, and is not a room that is called the same.
    fn at_field(&self) -> bool {
        let (word, value) = (self.cursor.peek(), self.cursor.ahead(1));
        match &*word.text {
            _ if word.kind != Kind::Word || word.is_capitals() => false,
            "end" => !value.is_any(&OPENING_FIELDS),
            "movement" | "dilcopy" => !value.is_any(&OPENING_FIELDS),
            _ if word.is_any(&DIRECTIONS) => value.is_any(&PARTS),
            _ => matches!(value.kind, Kind::Text | Kind::Number) || value.is_any(&["{", "[", "-"]),
        }
    }

    fn room(&mut self, name: &Token) -> Result<Room> {
        let mut room = Room { id: self.id(name, None)?, sector: DEFAULT_SECTOR, ..Room::default() };
        let unended = || name.fault(format!("the room {name} has no `end`"));
        loop {
            let field = self.next_in_section()?.ok_or_else(unended)?;
            match (field.kind, &*field.text) {
                (Kind::Word, "end") => return Ok(room),
                (Kind::Word, "title") => room.title = one_line(&self.text()?),
                (Kind::Word, "descr") => room.about = self.text()?,
                (Kind::Word, "movement") => room.sector = self.one_of("a sector", &SECTORS)?,
                (Kind::Word, "dilcopy") => room.current = self.script_copy()?.or(room.current),
                (Kind::Word, "to") => return Err(field.fault("this `to` follows no direction")),
                (Kind::Word, _) => match self.exit_direction(field)? {
                    Some(direction) => {
                        if let Some(earlier) = room.exits.iter().position(|exit| exit.direction == direction)
                        {
                            room.exits.remove(earlier);
                            self.skipped.add(SkipKind::ReplacedExit, &format!("{direction} of {}", room.id));
                        }
                        room.exits.push(self.exit(field, direction)?);
                    }
                    None => self.skip_field(field, name)?,
                },
                (Kind::Mark, ";") => {}
                _ => return Err(field.unexpected("a field or `end`")),
            }
        }
    }

    /// The direction, if `field` starts an exit.
    fn exit_direction(&mut self, field: &Token) -> Result<Option<&'static str>> {
        if !field.is("exit") {
            return Ok(DIRECTIONS.into_iter().find(|direction| field.is(direction)));
        }
        self.cursor.expect("[")?;
        let direction = self.direction()?;
        self.cursor.expect("]").map(|()| Some(direction))
    }

    fn skip_field(&mut self, field: &Token, room: &Token) -> Result<()> {
        let before_to = self.cursor.peek().is("to");
        if field.is_capitals() && !before_to {
            self.skip_macro(field)?;
            return self.skip_values(false).map(drop);
        }
        if before_to && !field.is_any(&REFERENCES) {
            let help = format!("the directions are {}", DIRECTIONS.join(", "));
            return Err(field.fault(format!("{field} is not a direction")).help(help));
        }
        self.skipped.add(SkipKind::Field, &field.text);
        if field.is_any(&REFERENCES) {
            return self.names().map(drop);
        }
        if field.is("affect") {
            return self.skip_affect(field);
        }
        let has_value = self.skip_values(true)?;
        while field.is("special") && (self.cursor.eat("time") || self.cursor.eat("bits")) {
            self.skip_values(true)?;
        }
        if !has_value && self.cursor.peek().is_any(&OPENING_FIELDS) {
            return Err(field.fault(format!("the room {room} has no `end` before {field} starts")));
        }
        Ok(())
    }

    /// What follows `dilcopy`. Only a current is kept.
    fn script_copy(&mut self) -> Result<Option<Current>> {
        let (name, zone) = self.names()?;
        let script = format!("{}@{}", name.text, zone.map_or(&*self.zone.name, |zone| &zone.text));
        if script == "watercurrent@basemove" {
            return self.current().map(Some);
        }
        self.skipped.add(SkipKind::ScriptCopy, &script);
        if self.cursor.peek().is("(") {
            self.skip_brackets()?;
        }
        Ok(None)
    }

    fn current(&mut self) -> Result<Current> {
        self.cursor.expect("(")?;
        let direction = self.direction()?;
        self.cursor.expect(",")?;
        let first = self.cursor.peek();
        let messages = <[String; 4]>::try_from(self.texts()?).map_err(|messages| {
            let message = format!("a current has 4 messages, and this has {}", messages.len());
            Fault::new(&self.cursor.since(first), message)
        })?;
        self.cursor.expect(",")?;
        let beats = self.number_in("a current's count of beats", 1..=1000)? as u16;
        self.cursor.expect(")")?;
        let [moved, left, drifting, entered] =
            messages.map(|message| one_line(&message).replace("$1n", "{name}").replace("$1N", "{name}"));
        Ok(Current { direction, beats, moved, left, drifting, entered })
    }
}
