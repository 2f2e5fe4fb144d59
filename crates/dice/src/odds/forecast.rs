//! Foretells the steps that the odds of a plain expression will take, before any is taken.
//!
//! Plain means sums and differences of whole numbers and `NdM`, with or without keeps and drops. For those, the
//! size of every stage follows from the notation.

use super::budget::{Budget, LOOKUP, check_size};
use super::dense::{self, PASS, WINDOW};
use super::rank;
use crate::error::Result;
use crate::syntax::{Amount, Dice, Kind, Node, Unary};

/// How many standard deviations a sum spans between the ends where its chances level off at [`dense::TINY`].
const DEVIATIONS: f64 = 53.0;

/// The steps that one outcome costs on its way into or out of a convolution.
const FILING: f64 = (LOOKUP / 4) as f64;

/// The budget for an expression, unless it is plain and too costly.
pub(super) fn budget(root: &Node) -> Result<Budget> {
    match Stage::of(root)? {
        Some(stage) => Budget::for_forecast(stage.steps),
        None => Ok(Budget::default()),
    }
}

/// The size of the odds of one part of an expression, and the steps that lead to them.
#[derive(Clone, Copy)]
struct Stage {
    /// From the least total to the greatest.
    span: f64,
    variance: f64,
    /// Whether all its totals are equally likely.
    flat: bool,
    steps: f64,
}

impl Stage {
    const CONSTANT: Self = Self { span: 0.0, variance: 0.0, flat: true, steps: 0.0 };

    /// `None` unless the node is plain. The error is for the first part that is too costly by itself.
    fn of(node: &Node) -> Result<Option<Self>> {
        let stage = match &node.kind {
            Kind::Number(number) => number.to_i64().map(|_| Self::CONSTANT),
            Kind::Dice(dice) => Self::of_dice(dice),
            Kind::Unary(Unary::Brackets | Unary::Negate, inner) => {
                Self::of(inner)?.map(|stage| stage.and_for_each_outcome(LOOKUP as f64))
            }
            Kind::Chain(first, rest) => {
                let mut sum = Self::of(first)?;
                for (operator, node) in rest {
                    let both = sum.zip(Self::of(node)?).filter(|_| !operator.scales());
                    sum = both.map(|(sum, term)| {
                        sum.and_for_each_outcome(FILING)
                            .plus(term.and_for_each_outcome(FILING))
                            .and_for_each_outcome(FILING)
                    });
                }
                sum
            }
            Kind::Unary(..) | Kind::Group(_) | Kind::Draw(_) => None,
        };
        stage.map(|stage| stage.checked().map_err(|error| error.at(node.span))).transpose()
    }

    fn checked(self) -> Result<Self> {
        check_size(self.span as u64 + 1)?;
        Budget::for_forecast(self.steps).map(|_| self)
    }

    fn of_dice(dice: &Dice) -> Option<Self> {
        let (&Amount::Fixed(count), &Amount::Fixed(sides)) = (&dice.count, dice.sides.how_many()) else {
            return None;
        };
        if dice.open_ended
            || !dice.rerolls.is_empty()
            || dice.explode.is_some()
            || dice.selection.count.is_some()
        {
            return None;
        }
        let kept = dice.selection.kept(count as usize);
        if kept.is_empty() {
            return Some(Self::CONSTANT);
        }
        let faces = sides as f64;
        let die = Self { span: faces - 1.0, variance: (faces * faces - 1.0) / 12.0, flat: true, steps: 0.0 };
        let stage = if dice.selection.keeps.is_empty() {
            die.repeated(count as u32)
        } else {
            let taken = kept.len() as f64;
            let steps = rank::plain_steps(&dice.selection, count as u32, faces);
            Self { span: die.span * taken, variance: die.variance * taken, flat: false, steps }
        };
        Some(Self { steps: stage.steps + faces * FILING / 2.0, ..stage }.and_for_each_outcome(FILING))
    }

    /// Takes the same course as [`dense::Dense::repeated`].
    fn repeated(self, count: u32) -> Self {
        if dense::adds_one_by_one(self.span as usize + 1, self.cost_per_entry() as usize) {
            return (1..count).fold(self, |sum, _| sum.plus(self));
        }
        (0..count.ilog2()).rev().fold(self, |sum, bit| {
            let doubled = sum.plus(Self { steps: 0.0, ..sum });
            if count >> bit & 1 == 1 { doubled.plus(self) } else { doubled }
        })
    }

    fn plus(self, other: Self) -> Self {
        let convolving =
            f64::min(self.cost_per_entry() * (other.span + 1.0), other.cost_per_entry() * (self.span + 1.0));
        let sum = Self {
            span: self.span + other.span,
            variance: self.variance + other.variance,
            flat: self.flat && other.flat && self.span.min(other.span) == 0.0,
            steps: self.steps + other.steps + convolving,
        };
        sum.and_for_each_outcome(PASS as f64)
    }

    fn cost_per_entry(self) -> f64 {
        let unequal = if self.flat { WINDOW as f64 } else { DEVIATIONS * libm::sqrt(self.variance) };
        unequal.min(self.span + 1.0)
    }

    fn and_for_each_outcome(self, steps: f64) -> Self {
        Self { steps: self.steps + steps * (self.span + 1.0), ..self }
    }
}
