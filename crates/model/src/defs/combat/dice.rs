//! Dice whose range is known, so that a number typed in their place can be checked.

use std::ops::RangeInclusive;

use fateloom_dice::Expr;
use serde::{Deserialize, Serialize};

use super::{RollKind, Rolled};
use crate::mistake::Mistake;
use crate::name::Name;
use crate::random::Stream;

/// A dice expression, with the least and most that it can come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    expr: Expr,
    /// Tidied for showing: `1d6+1`.
    pub notation: Name,
    /// The least that they can come to, `plus` included.
    pub low: i64,
    /// The most that they can come to, `plus` included.
    pub high: i64,
    /// The number that the notation ends by adding, which is no part of what the dice show.
    pub plus: i64,
}

impl Dice {
    /// Either way from 0.
    pub const MOST: i64 = 100_000;

    /// Refuses dice whose odds cannot be worked out, or that can pass [`Self::MOST`].
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let expr = Expr::parse(text).map_err(Mistake::impossible)?;
        let odds = expr.odds().map_err(Mistake::impossible)?;
        let [low, high] =
            [odds.pmf().first(), odds.pmf().last()].map(|end| end.map_or(0, |end| end.0.round()));
        if low < -Self::MOST || high > Self::MOST {
            return Err(Mistake::expected(format!("dice that come to at most {}", Self::MOST), text));
        }
        let tidy = expr.to_string();
        let plus = match tidy.rsplitn(3, ' ').collect::<Vec<_>>()[..] {
            [number, sign @ ("+" | "-"), _] => format!("{sign}{number}").parse().unwrap_or(0),
            _ => 0,
        };
        Ok(Self { expr, notation: tidy.replace(" + ", "+").replace(" - ", "-").into(), low, high, plus })
    }

    /// What real dice can show in their place.
    pub fn faces(&self) -> RangeInclusive<i64> {
        self.low - self.plus..=self.high - self.plus
    }

    /// Whether they always come to the same, so that there is nothing to throw.
    pub fn is_fixed(&self) -> bool {
        self.low == self.high
    }

    /// Throws them. The total is rounded, and lies from `low` to `high`.
    pub fn roll(&self, kind: RollKind, stream: &mut Stream) -> Rolled {
        // Their odds could be worked out, so no throw makes them fail.
        let roll = self.expr.roll(stream.generator()).ok();
        let throws = roll.iter().flat_map(|roll| &roll.terms).flat_map(|term| &term.throws);
        let total = roll.as_ref().map_or(self.low, |roll| roll.total.round().clamp(self.low, self.high));
        Rolled::new(kind, self.notation.clone(), throws.map(|throw| throw.face).collect(), total)
    }
}
