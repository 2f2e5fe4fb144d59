//! Whole-number arithmetic, and the constants that the skipped headers would have defined.

use crate::error::{Fault, Result};
use crate::limits::DEEPEST;
use crate::room::{DIRECTIONS, SECTORS};
use crate::token::{Cursor, Kind, Token};

pub const DOOR: i64 = 1;
pub const CLOSED: i64 = 2;
pub const LOCKED: i64 = 4;
pub const PICKPROOF: i64 = 8;
pub const INSIDE_OPEN: i64 = 16;
pub const HIDDEN: i64 = 32;
pub const CLIMB: i64 = 64;
pub const FALL: i64 = 128;

/// Those that bind least come first, as in C.
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

/// A number in a room. An unknown name is a mistake, since a guess would change the map.
pub fn number(cursor: &mut Cursor) -> Result<i64> {
    Sum { cursor, unknown: None, idle: false }.binary(0, 0)
}

/// The condition of an `#if`, in which an unknown name is 0.
pub fn condition(cursor: &mut Cursor) -> Result<bool> {
    Ok(Sum { cursor, unknown: Some(0), idle: false }.binary(0, 0)? != 0)
}

struct Sum<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    unknown: Option<i64>,
    /// Whether `&&` or `||` has its answer already, so that this part cannot fail.
    idle: bool,
}

impl Sum<'_, '_> {
    fn binary(&mut self, loosest: usize, depth: u8) -> Result<i64> {
        let first = self.cursor.peek();
        let mut left = self.unary(depth)?;
        loop {
            let operator = self.cursor.peek();
            let level = OPERATORS.iter().position(|level| operator.is_any(level));
            let Some(level) = level.filter(|level| *level >= loosest) else { return Ok(left) };
            self.cursor.take();
            let idle = self.idle;
            self.idle |= operator.is(if left == 0 { "&&" } else { "||" });
            let right = self.binary(level + 1, depth)?;
            self.idle = idle;
            left = apply(&operator.text, left, right).or(idle.then_some(0)).ok_or_else(|| {
                let cause = if right == 0 { "this divides by zero" } else { "this number is too large" };
                Fault::new(&self.cursor.since(first), cause)
            })?;
        }
    }

    fn unary(&mut self, depth: u8) -> Result<i64> {
        let token = self.cursor.take();
        if depth >= DEEPEST {
            return Err(token.fault(format!("this number is nested too deeply; the limit is {DEEPEST}")));
        }
        match (token.kind, &*token.text) {
            (Kind::Number, _) => literal(token),
            (Kind::Word, name) => constant(name).or(self.unknown).ok_or_else(|| {
                let fault = token.unexpected("a number or a known constant");
                if token.is_capitals() {
                    fault
                        .help("included files are not read; check its spelling, or `#define` it in this file")
                } else {
                    fault
                }
            }),
            (Kind::Mark, "+") => self.unary(depth + 1),
            (Kind::Mark, "-") => Ok(self.unary(depth + 1)?.saturating_neg()),
            (Kind::Mark, "~") => Ok(!self.unary(depth + 1)?),
            (Kind::Mark, "!") => Ok((self.unary(depth + 1)? == 0).into()),
            (Kind::Mark, "(") => {
                let inner = self.binary(0, depth + 1)?;
                self.cursor.expect(")").map(|()| inner)
            }
            (Kind::Mark, "{") => {
                let mut bits = 0;
                while !self.cursor.eat("}") {
                    bits |= self.binary(0, depth + 1)?;
                    if !self.cursor.eat(",") && !self.cursor.peek().is("}") {
                        return Err(self.cursor.peek().unexpected("`,` or `}`"));
                    }
                }
                Ok(bits)
            }
            _ => Err(token.unexpected("a number")),
        }
    }
}

fn apply(operator: &str, left: i64, right: i64) -> Option<i64> {
    Some(match operator {
        "||" => (left != 0 || right != 0).into(),
        "&&" => (left != 0 && right != 0).into(),
        "|" => left | right,
        "^" => left ^ right,
        "&" => left & right,
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        "<<" => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?)?,
        ">>" => left.checked_shr(right.try_into().ok()?)?,
        "+" => left.checked_add(right)?,
        "-" => left.checked_sub(right)?,
        "*" => left.checked_mul(right)?,
        "/" => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    })
}

fn literal(token: &Token) -> Result<i64> {
    let hex = token.text.strip_prefix("0x").or(token.text.strip_prefix("0X"));
    let value = hex.map_or_else(|| token.text.parse(), |digits| i64::from_str_radix(digits, 16));
    value.map_err(|error| match error.kind() {
        std::num::IntErrorKind::PosOverflow => token.fault("this number is too large"),
        _ => token.unexpected("a decimal or `0x` number"),
    })
}

fn constant(name: &str) -> Option<i64> {
    let among = |names: &[&str], name: &str| {
        let capitals = |known: &&str| known.bytes().map(|byte| byte.to_ascii_uppercase()).eq(name.bytes());
        names.iter().position(capitals).map(|place| place as i64)
    };
    match name {
        // The short two are in no header, but the manual's own example has them.
        "EX_OPEN_CLOSE" | "EX_OPEN" => Some(DOOR),
        "EX_CLOSED" | "EX_CLOSE" => Some(CLOSED),
        "EX_LOCKED" => Some(LOCKED),
        "EX_PICKPROOF" => Some(PICKPROOF),
        "EX_INSIDE_OPEN" => Some(INSIDE_OPEN),
        "EX_HIDDEN" => Some(HIDDEN),
        "EX_CLIMB" => Some(CLIMB),
        "EX_FALL_THIS_WAY" => Some(FALL),
        _ => match name.strip_prefix("SECT_") {
            Some(sector) => among(&SECTORS, sector),
            None => among(&DIRECTIONS, name.strip_prefix("DIR_").unwrap_or(name)),
        },
    }
}
