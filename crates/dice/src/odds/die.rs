//! The odds of one starting die, with its rerolls and explosions.

use super::budget::Budget;
use super::dense::{Cut, Dense, PASS};
use crate::error::Result;
use crate::open_ended::{HIGH, LOW};
use crate::syntax::{Dice, Explosion, Faces};

/// One starting die and all that it adds.
pub(super) enum Die {
    /// It stays one die, with this value. The cut tells which of its ends are endless.
    Single(Dense, Cut),
    /// Each explosion adds a separate die, worth its face less `reduction`.
    Spawning { throw: Split, reduction: i64 },
}

/// The faces of one throw, parted into those that end a chain and those that bring another throw.
pub(super) struct Split {
    pub(super) stops: Dense,
    pub(super) goes_on: Dense,
}

impl Die {
    /// `tail` is the chance that may be cut from an endless end.
    pub(super) fn new(dice: &Dice, faces: Faces, tail: f64, budget: &mut Budget) -> Result<Self> {
        budget.spend(faces.sides() as usize, 40 + 8 * dice.rerolls.len())?;
        let face = after_rerolls(dice, faces);
        if dice.open_ended {
            return Ok(Self::Single(open_ended(&face, tail, budget)?, Cut { low: tail, high: tail }));
        }
        let Some((explosion, point)) = dice.explode else { return Ok(Self::Single(face, Cut::default())) };
        let throw = Split::new(&face, |face| faces.matches(&[point], face));
        Ok(match explosion {
            _ if throw.goes_on.len() == 0 => Self::Single(face, Cut::default()),
            Explosion::Compound => Self::Single(throw.chain(tail, budget)?, throw.cut(tail)),
            Explosion::Separate => Self::Spawning { throw, reduction: 0 },
            Explosion::Penetrate => Self::Spawning { throw, reduction: 1 },
        })
    }

    /// The sum of the scores of the die and all that it adds, and which ends of that are endless.
    pub(super) fn scored(
        &self,
        score: &dyn Fn(i64) -> i64,
        tail: f64,
        budget: &mut Budget,
    ) -> Result<(Dense, Cut)> {
        match self {
            Self::Single(value, cut) => {
                let scores = value.mapped(score);
                // Counting successes bounds even an endless die.
                let cut = if scores.len() > 3 { *cut } else { Cut::default() };
                Ok((scores, cut))
            }
            Self::Spawning { throw, reduction } => {
                let added = throw.mapped(|face| score(face - reduction));
                let mut scores = added.chain(tail, budget)?;
                if *reduction != 0 {
                    let first = throw.mapped(score);
                    scores = first.goes_on.plus(&scores, Cut::default(), budget)?;
                    scores.mix_in(&first.stops, 0, 1.0)?;
                    scores.tidy(Cut::default());
                }
                Ok((scores, added.cut(tail)))
            }
        }
    }
}

impl Split {
    fn new(face: &Dense, goes_on: impl Fn(i64) -> bool) -> Self {
        let part =
            |wanted: bool| Dense::collect(face.outcomes().filter(|&(face, _)| goes_on(face) == wanted));
        Self { stops: part(false), goes_on: part(true) }
    }

    pub(super) fn mapped(&self, map: impl Fn(i64) -> i64) -> Self {
        Self { stops: self.stops.mapped(&map), goes_on: self.goes_on.mapped(&map) }
    }

    /// A chain is endless downward if a throw that goes on can be negative, and upward if one can be positive.
    fn cut(&self, tail: f64) -> Cut {
        let allowed = |endless: bool| if endless { tail } else { 0.0 };
        Cut { low: allowed(self.goes_on.least < 0), high: allowed(self.goes_on.end() > 1) }
    }

    /// The sum of throws up to the first that stops: `stops * (1 + goes_on + goes_on² + ...)`.
    pub(super) fn chain(&self, tail: f64, budget: &mut Budget) -> Result<Dense> {
        let stopping = self.stops.mass();
        // Each power is some deviations wide, and a deviation grows with the root of the number of throws.
        let rounds = libm::log(tail) / libm::log1p(-stopping.min(1.0));
        let width = libm::sqrt(rounds) * self.goes_on.len().saturating_sub(1) as f64;
        budget.afford(rounds as usize, (width as usize).saturating_mul(2 * PASS))?;
        let negligible = Cut { low: tail * stopping * 1e-3, high: tail * stopping * 1e-3 };
        let (mut series, mut power) = (Dense::default(), Dense::certain(0));
        while power.mass() > tail {
            series.mix_in(&power, 0, 1.0)?;
            power = power.plus(&self.goes_on, negligible, budget)?;
        }
        series.tidy(Cut::default());
        series.plus(&self.stops, Cut::default(), budget)
    }
}

fn after_rerolls(dice: &Dice, faces: Faces) -> Dense {
    let all = faces.lowest..=faces.highest;
    let rerolled = |face: i64| faces.matches(&dice.rerolls, face);
    let sides = f64::from(faces.sides());
    let matching = all.clone().filter(|&face| rerolled(face)).count() as f64;
    let (if_rerolled, otherwise) = if dice.reroll_once {
        (matching / (sides * sides), (sides + matching) / (sides * sides))
    } else {
        (0.0, 1.0 / (sides - matching))
    };
    let chances = all.map(|face| if rerolled(face) { if_rerolled } else { otherwise }).collect();
    let mut face = Dense { least: faces.lowest, chances };
    face.tidy(Cut::default());
    face
}

fn open_ended(d100: &Dense, tail: f64, budget: &mut Budget) -> Result<Dense> {
    let upward = Split::new(d100, |face| face >= HIGH.into());
    let extra = upward.chain(tail, budget)?;
    let Split { stops: mut roll, goes_on: subtracting } =
        Split::new(&upward.stops, |face| face <= LOW.into());
    roll.mix_in(&upward.goes_on.plus(&extra, Cut::default(), budget)?, 0, 1.0)?;
    roll.mix_in(&subtracting.plus(&extra.mapped(|value| -value), Cut::default(), budget)?, 0, 1.0)?;
    roll.tidy(Cut::default());
    Ok(roll)
}
