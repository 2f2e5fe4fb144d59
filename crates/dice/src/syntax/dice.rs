//! A dice term and what its modifiers mean, for rolls and odds alike.

use std::ops::Range;

use super::Amount;
use crate::error::{Error, ErrorKind, Result, grouped};
use crate::limits;
use crate::number::Number;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    pub(crate) count: Amount,
    pub(crate) sides: Sides,
    pub(crate) open_ended: bool,
    pub(crate) rerolls: Vec<Point>,
    pub(crate) reroll_once: bool,
    pub(crate) explode: Option<(Explosion, Point)>,
    pub(crate) selection: Selection,
    pub(crate) criticals: Vec<Point>,
    pub(crate) fumbles: Vec<Point>,
    pub(crate) sort: Option<Sort>,
}

impl Dice {
    pub(super) fn new(count: Amount, sides: Sides) -> Self {
        Self {
            count,
            sides,
            open_ended: false,
            rerolls: Vec::new(),
            reroll_once: false,
            explode: None,
            selection: Selection::default(),
            criticals: Vec::new(),
            fumbles: Vec::new(),
            sort: None,
        }
    }

    /// The faces of a die with this many sides, whether or not it can be thrown.
    #[inline]
    pub(crate) fn faces(&self, sides: i64) -> Faces {
        match self.sides {
            Sides::Fate => Faces { lowest: -1, highest: 1 },
            Sides::Numbered(_) => Faces { lowest: 1, highest: sides },
        }
    }

    /// As [`Self::faces`], but refuses a die that cannot be thrown or never comes to rest.
    pub(crate) fn checked_faces(&self, sides: i64, thrown: bool) -> Result<Faces> {
        if sides > limits::SIDES.into() {
            let message = format!("this die has {} sides", grouped(sides.unsigned_abs()));
            return Err(Error::too_large(message, limits::SIDES.into()));
        }
        if sides < 1 {
            let refusal = || Error::new(ErrorKind::BadValue, "a die needs at least 1 side");
            return if thrown { Err(refusal()) } else { Ok(self.faces(1)) };
        }
        let faces = self.faces(sides);
        let rerolls = if self.reroll_once { &[] } else { self.rerolls.as_slice() };
        if faces.all_match(rerolls.iter().copied()) {
            let message = format!("this rerolls every face{}", inclusive_note(rerolls));
            return Err(Error::new(ErrorKind::NeverEnds, message).with_fix("try `ro`, which rerolls once"));
        }
        if let Some((_, point)) = self.explode
            && faces.all_match(rerolls.iter().copied().chain([point]))
        {
            let left = if rerolls.is_empty() { "" } else { " that is not rerolled" };
            let message = format!("this explodes on every face{left}{}", inclusive_note(&[point]));
            return Err(Error::new(ErrorKind::NeverEnds, message));
        }
        Ok(faces)
    }
}

/// The usual cause of a roll that never ends is reading `<6` as "under 6".
fn inclusive_note(points: &[Point]) -> String {
    let note = points.iter().find_map(|point| match point {
        Point::AtLeast(n) | Point::AtMost(n) => Some(format!(" (\"{point}\" includes {n})")),
        _ => None,
    });
    note.unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sides {
    Numbered(Amount),
    Fate,
}

impl Sides {
    const OF_FATE_DIE: &Amount = &Amount::Fixed(3);

    pub(super) fn amount(&self) -> Option<&Amount> {
        match self {
            Self::Numbered(amount) => Some(amount),
            Self::Fate => None,
        }
    }

    #[inline]
    pub(crate) fn how_many(&self) -> &Amount {
        match self {
            Self::Numbered(amount) => amount,
            Self::Fate => Self::OF_FATE_DIE,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Faces {
    pub(crate) lowest: i64,
    pub(crate) highest: i64,
}

impl Faces {
    #[inline]
    pub(crate) fn sides(self) -> u32 {
        (self.highest - self.lowest + 1) as u32
    }

    /// The least and greatest face that a compare point matches.
    #[inline]
    pub(crate) fn matching(self, point: Point) -> (i64, i64) {
        match point {
            Point::Lowest => (self.lowest, self.lowest),
            Point::Highest => (self.highest, self.highest),
            Point::Exactly(n) => (n, n),
            Point::AtLeast(n) => (n, i64::MAX),
            Point::AtMost(n) => (i64::MIN, n),
        }
    }

    #[inline]
    pub(crate) fn matches(self, points: &[Point], face: i64) -> bool {
        points.iter().map(|&point| self.matching(point)).any(|(from, to)| (from..=to).contains(&face))
    }

    fn all_match(self, points: impl Iterator<Item = Point> + Clone) -> bool {
        let mut face = self.lowest;
        let ranges = points.map(|point| self.matching(point));
        while let Some((_, to)) = ranges.clone().find(|&(from, to)| (from..=to).contains(&face)) {
            if to >= self.highest {
                return true;
            }
            face = to + 1;
        }
        false
    }
}

/// A compare point. `Lowest` and `Highest` stand for one that was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    Lowest,
    Highest,
    Exactly(i64),
    AtLeast(i64),
    AtMost(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Explosion {
    Separate,
    Compound,
    Penetrate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Ascending,
    Descending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Highest(u64),
    Lowest(u64),
    DropHighest(u64),
    DropLowest(u64),
}

/// Which dice of a pool count, and for how much.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Selection {
    pub(crate) keeps: Vec<Keep>,
    pub(crate) count: Option<Count>,
}

impl Selection {
    #[inline]
    pub(crate) fn is_plain_sum(&self) -> bool {
        self.keeps.is_empty() && self.count.is_none()
    }

    /// The ranks, lowest die first, that stay in a pool of this size. Any run of keeps and drops leaves one range.
    #[inline]
    pub(crate) fn kept(&self, size: usize) -> Range<usize> {
        self.keeps.iter().fold(0..size, |kept, keep| {
            let at_most = |dice: u64| dice.min(kept.len() as u64) as usize;
            match *keep {
                Keep::Highest(dice) => kept.end - at_most(dice)..kept.end,
                Keep::Lowest(dice) => kept.start..kept.start + at_most(dice),
                Keep::DropHighest(dice) => kept.start..kept.end - at_most(dice),
                Keep::DropLowest(dice) => kept.start + at_most(dice)..kept.end,
            }
        })
    }

    /// What a kept die of this value adds to the total.
    #[inline]
    pub(crate) fn score(&self, value: Number) -> Number {
        self.count
            .map_or(value, |count| (i64::from(count.succeeds(value)) - i64::from(count.fails(value))).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) success: Point,
    pub(crate) failure: Option<Point>,
}

impl Count {
    /// The count that treats a whole value as this one treats that value plus `bonus`.
    pub(crate) fn before_adding(self, bonus: Number) -> Self {
        let moved = |point| match point {
            Point::AtLeast(n) => Point::AtLeast(n.saturating_sub(bonus.floor())),
            Point::AtMost(n) => Point::AtMost(n.saturating_sub(bonus.ceil())),
            // With a fraction added, no die is whole, and so none matches.
            Point::Exactly(n) => {
                Point::Exactly(bonus.to_i64().map_or(i64::MAX, |bonus| n.saturating_sub(bonus)))
            }
            Point::Lowest | Point::Highest => point,
        };
        Self { success: moved(self.success), failure: self.failure.map(moved) }
    }

    #[inline]
    pub(crate) fn succeeds(self, value: Number) -> bool {
        meets(value, self.success)
    }

    #[inline]
    pub(crate) fn fails(self, value: Number) -> bool {
        self.failure.is_some_and(|point| meets(value, point))
    }
}

#[inline]
fn meets(value: Number, point: Point) -> bool {
    match point {
        Point::Exactly(n) => value == n.into(),
        Point::AtLeast(n) => value >= n.into(),
        Point::AtMost(n) => value <= n.into(),
        // A count always spells out its number.
        Point::Lowest | Point::Highest => false,
    }
}
