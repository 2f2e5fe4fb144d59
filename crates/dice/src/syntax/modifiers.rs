//! Text to tree: the modifiers after dice and groups.

use super::cursor::Cursor;
use super::{Amount, Count, Dice, Explosion, Keep, Point, Selection, Sides, Sort};
use crate::error::{Error, Result};

pub(super) fn of_dice(text: &mut Cursor<'_>, start: usize, dice: &mut Dice) -> Result<()> {
    let mut reader = Reader::new(text, start);
    while reader.may_follow() && (reader.throwing(dice)? || reader.showing(dice)? || reader.selecting()?) {}
    if dice.open_ended && dice.sides != Sides::Numbered(Amount::Fixed(100)) {
        return Err(reader.error("only a d100 can be open-ended").with_fix("other dice explode with \"!\""));
    }
    if dice.open_ended && (dice.explode.is_some() || !dice.rerolls.is_empty()) {
        return Err(reader.error("an open-ended die takes no reroll or explosion"));
    }
    dice.selection = reader.finish()?;
    Ok(())
}

pub(super) fn of_group(text: &mut Cursor<'_>, start: usize) -> Result<Selection> {
    let mut reader = Reader::new(text, start);
    while reader.selecting()? {}
    if matches!(reader.text.peek(), Some('!' | 'r' | 's' | 'c')) {
        return Err(reader.text.unexpected("a group takes only keep, drop and count"));
    }
    reader.finish()
}

struct Reader<'a, 'text> {
    text: &'a mut Cursor<'text>,
    /// Where the term began.
    start: usize,
    keeps: Vec<Keep>,
    success: Option<Point>,
    failure: Option<Point>,
}

impl<'a, 'text> Reader<'a, 'text> {
    fn new(text: &'a mut Cursor<'text>, start: usize) -> Self {
        Self { text, start, keeps: Vec::new(), success: None, failure: None }
    }

    fn error(&self, message: impl Into<String>) -> Error {
        self.text.malformed(self.start, message)
    }

    fn once(&self, repeated: bool, what: &str) -> Result<()> {
        if repeated { Err(self.error(format!("a term takes only one {what}"))) } else { Ok(()) }
    }

    fn may_follow(&self) -> bool {
        !matches!(self.text.peek(), None | Some('+' | '-' | '*' | '/' | ')')) && !self.text.sees_prose()
    }

    /// Reads one reroll, explosion or `oe`, if that is next.
    fn throwing(&mut self, dice: &mut Dice) -> Result<bool> {
        const EXPLOSIONS: [(&str, Explosion); 3] =
            [("!!", Explosion::Compound), ("!p", Explosion::Penetrate), ("!", Explosion::Separate)];
        if let Some(once) = self.text.eat_any(&[("ro", true), ("r", false)]) {
            let point = self.point()?.unwrap_or(Point::Lowest);
            if !dice.rerolls.is_empty() && dice.reroll_once != once {
                return Err(self.error("\"r\" and \"ro\" do not mix"));
            }
            dice.reroll_once = once;
            dice.rerolls.push(point);
        } else if let Some(explosion) = self.text.eat_any(&EXPLOSIONS) {
            let point = self.point()?.unwrap_or(Point::Highest);
            self.once(dice.explode.replace((explosion, point)).is_some(), "explosion")?;
        } else if self.text.eat("oe") {
            self.once(std::mem::replace(&mut dice.open_ended, true), "\"oe\"")?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads one of the modifiers that change only the breakdown, if that is next.
    fn showing(&mut self, dice: &mut Dice) -> Result<bool> {
        const SORTS: [(&str, Sort); 3] =
            [("sa", Sort::Ascending), ("sd", Sort::Descending), ("s", Sort::Ascending)];
        if self.text.eat("cs") {
            dice.criticals.push(self.point()?.unwrap_or(Point::Highest));
        } else if self.text.eat("cf") {
            dice.fumbles.push(self.point()?.unwrap_or(Point::Lowest));
        } else {
            // In `sdl1` the "d" belongs to the drop.
            let sorts = if self.text.sees("sdl") || self.text.sees("sdh") { &SORTS[2..] } else { &SORTS };
            let Some(sort) = self.text.eat_any(sorts) else { return Ok(false) };
            self.once(dice.sort.replace(sort).is_some(), "sort")?;
        }
        Ok(true)
    }

    /// Reads one keep, drop or count, if that is next.
    fn selecting(&mut self) -> Result<bool> {
        type Make = fn(u64) -> Keep;
        const KEEPS: [(&str, Make); 5] = [
            ("kh", Keep::Highest),
            ("kl", Keep::Lowest),
            ("k", Keep::Highest),
            ("dh", Keep::DropHighest),
            ("dl", Keep::DropLowest),
        ];
        if let Some(keep) = self.text.eat_any(&KEEPS) {
            self.keeps.push(keep(self.text.whole()?.map_or(1, i64::unsigned_abs)));
        } else if !self.text.after_space() && self.text.eat("d") {
            let missing = || "expected how many dice to drop after \"d\"";
            let dice = self.text.whole()?.ok_or_else(|| self.error(missing()).with_fix("`dl` drops one"))?;
            self.keeps.push(Keep::DropLowest(dice.unsigned_abs()));
        } else if self.text.eat("f") {
            let point = self.point()?.ok_or_else(|| self.error("expected a number after \"f\""))?;
            let repeated = self.failure.replace(point).is_some();
            self.once(repeated, "count of failures")?;
        } else if let Some(point) = self.comparison()? {
            let repeated = self.success.replace(point).is_some();
            self.once(repeated, "count of successes")?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn point(&mut self) -> Result<Option<Point>> {
        match self.text.whole()? {
            Some(face) => Ok(Some(Point::Exactly(face))),
            None => self.comparison(),
        }
    }

    fn comparison(&mut self) -> Result<Option<Point>> {
        let (sign, point): (_, fn(i64) -> Point) = match self.text.peek() {
            Some(sign @ ('>' | '≥')) => (sign, Point::AtLeast),
            Some(sign @ ('<' | '≤')) => (sign, Point::AtMost),
            Some(sign @ '=') => (sign, Point::Exactly),
            _ => return Ok(None),
        };
        self.text.eat(sign.encode_utf8(&mut [0; 4]));
        let equals = if matches!(sign, '>' | '<') && self.text.eat("=") { "=" } else { "" };
        let negative = self.text.eat("-");
        match self.text.whole()? {
            Some(number) => Ok(Some(point(if negative { -number } else { number }))),
            None => Err(self.error(format!("expected a number after \"{sign}{equals}\""))),
        }
    }

    fn finish(self) -> Result<Selection> {
        if self.failure.is_some() && self.success.is_none() {
            let error = self.error("\"f\" subtracts failures from a count of successes, and there is none");
            return Err(error.with_fix("write it as `6d10>8f1`"));
        }
        let count = self.success.map(|success| Count { success, failure: self.failure });
        Ok(Selection { keeps: self.keeps, count })
    }
}
