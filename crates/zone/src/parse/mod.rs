//! Finds the zones and rooms among a file's tokens.

mod exit;
mod room;
mod skip;
mod value;

use std::ops::Range;

use crate::error::Result;
use crate::room::Room;
use crate::skipped::{SkipKind, Tally};
use crate::text::{one_line, prose};
use crate::token::{Cursor, Kind, Token};
use crate::zone::Zone;

const HEADERS: [&str; 7] = ["title", "lifespan", "reset", "creators", "notes", "help", "weather"];

/// A room, with the bytes that name it.
type Declared = (Room, Range<usize>);

/// `stem` names a zone that does not name itself.
pub fn parse(tokens: &[Token], stem: &str, skipped: &mut Tally) -> Result<(Vec<Zone>, Vec<Declared>)> {
    let zone = Zone { name: stem.to_owned(), ..Zone::default() };
    let mut parser = Parser { cursor: Cursor::new(tokens), zone, rooms: Vec::new(), skipped };
    let mut zones = Vec::new();

    // Rooms may stand bare, but not before sections.
    let has_sections = tokens.iter().any(|token| token.is_any(&["%zone", "%rooms"]));
    if has_sections {
        parser.header_fields()?
    } else {
        parser.rooms()?
    }
    let mut opening = None;
    let mut begun = !parser.rooms.is_empty();
    loop {
        let section = parser.cursor.take();
        match &*section.text {
            "%zone" if opening.is_none() => {
                opening = Some(section);
                parser.header()?;
            }
            "%zone" | "" if let Some(opening) = opening => {
                let fault = opening.fault("this zone has no `%end`");
                return Err(fault.help("add one after its last section, unless the file was cut short"));
            }
            "%end" | "" => {
                let next = Zone { name: stem.to_owned(), ..Zone::default() };
                zones.extend(Some(std::mem::replace(&mut parser.zone, next)).filter(|_| begun));
                while !parser.cursor.peek().ends_section() {
                    parser.cursor.take();
                }
                if parser.cursor.peek().kind == Kind::End {
                    return Ok((zones, parser.rooms));
                }
                if !parser.cursor.peek().is_any(&["%zone", "%end"]) {
                    return Err(parser.cursor.peek().fault("this section comes after `%end`"));
                }
                opening = None;
            }
            "%rooms" => parser.rooms()?,
            "%mobiles" => parser.skip_section(Some(SkipKind::Mobile))?,
            "%objects" => parser.skip_section(Some(SkipKind::Object))?,
            "%dil" => parser.skip_section(None)?,
            "%reset" => {
                parser.skipped.add(SkipKind::ResetSection, "");
                parser.skip_section(None)?;
            }
            _ => {
                let help = "the sections are `%rooms`, `%mobiles`, `%objects`, `%reset` and `%dil`";
                return Err(section.fault(format!("there is no section {section}")).help(help));
            }
        }
        begun = !section.is("%end");
    }
}

struct Parser<'a, 't> {
    cursor: Cursor<'a>,
    /// The one being read.
    zone: Zone,
    rooms: Vec<Declared>,
    skipped: &'t mut Tally,
}

impl Parser<'_, '_> {
    fn header(&mut self) -> Result<()> {
        let (first, second) = (self.cursor.peek(), self.cursor.ahead(1));
        // A zone may be called `help` or `weather`, and then no value follows.
        let is_name = !first.is_any(&HEADERS) || second.is_any(&HEADERS) || second.ends_section();
        if first.kind == Kind::Word && is_name && !first.is("dilbegin") {
            self.zone.name = self.cursor.take().text.to_string();
            if second.is_any(&["-", ".", "/", "\\", "@"]) {
                return Err(second.fault("a zone's name has only letters, digits and `_`"));
            }
        } else if !first.is_any(&HEADERS) && !first.ends_section() && !first.is("dilbegin") {
            return Err(first.unexpected("the zone's name, of letters, digits and `_`"));
        }
        self.header_fields()
    }

    fn header_fields(&mut self) -> Result<()> {
        while let Some(token) = self.next_in_section()? {
            if token.is("title") && self.cursor.peek().kind == Kind::Text {
                self.zone.title = one_line(&prose(&self.cursor.take().text));
            } else if token.is("end") {
                let help = "put `%rooms` before the first room";
                return Err(token.fault("this `end` is in no section").help(help));
            }
        }
        Ok(())
    }
}
