//! Chances over any exact values, and arithmetic between them.

use std::collections::BTreeMap;

use super::budget::{Budget, LOOKUP, check_size};
use super::dense::{Cut, Dense, TINY};
use crate::error::Result;
use crate::limits;
use crate::number::{Number, common_denominator, gcd};
use crate::syntax::Operator;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sparse(BTreeMap<Number, f64>);

impl Sparse {
    pub(super) fn certain(value: Number) -> Self {
        Self([(value, 1.0)].into())
    }

    pub(super) fn from_dense(dense: &Dense, budget: &mut Budget) -> Result<Self> {
        budget.spend(dense.len(), LOOKUP / 4)?;
        check_size(dense.outcomes().count() as u64)?;
        Ok(Self(dense.outcomes().map(|(value, chance)| (value.into(), chance.max(TINY))).collect()))
    }

    /// The possible values, lowest first, and their chances.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (Number, f64)> + Clone {
        self.0.iter().map(|(&value, &chance)| (value, chance))
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn add(&mut self, value: Number, chance: f64) -> Result<()> {
        let sum = self.0.entry(value).or_default();
        *sum = (*sum + chance).max(TINY);
        check_size(self.len() as u64)
    }

    /// Adds `other`, with each value changed by `map` and each chance scaled by `weight`.
    pub(super) fn mix_in(
        &mut self,
        other: &Self,
        weight: f64,
        budget: &mut Budget,
        map: impl Fn(Number) -> Result<Number>,
    ) -> Result<()> {
        budget.spend(other.len(), LOOKUP)?;
        other.outcomes().try_for_each(|(value, chance)| self.add(map(value)?, chance * weight))
    }

    pub(super) fn mapped(&self, budget: &mut Budget, map: impl Fn(Number) -> Result<Number>) -> Result<Self> {
        let mut mapped = Self::default();
        mapped.mix_in(self, 1.0, budget, map)?;
        Ok(mapped)
    }

    /// The chances of `self operator other`, for independent values.
    pub(super) fn combined(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Result<Self> {
        if !operator.scales()
            && let Some(sum) = self.on_grid(other, operator == Operator::Subtract, budget)?
        {
            return Ok(sum);
        }
        budget.spend(self.len(), other.len().saturating_mul(LOOKUP))?;
        let mut pairs = Vec::with_capacity(self.len() * other.len());
        for (right, weight) in other.outcomes() {
            for (left, chance) in self.outcomes() {
                pairs.push((operator.apply(left, right)?, chance * weight));
            }
        }
        // Merging these sorted runs costs the same for each pair, where a map slows down as it outgrows the cache.
        pairs.sort_by_key(|&(value, _)| value);
        let alike = pairs.chunk_by(|a, b| a.0 == b.0);
        let summed = |run: &[(Number, f64)]| run.iter().map(|(_, chance)| chance).sum::<f64>().max(TINY);
        check_size(alike.clone().count() as u64)?;
        Ok(Self(alike.map(|run| (run[0].0, summed(run))).collect()))
    }

    /// The chances of the sum of `count` independent values like this one.
    pub(super) fn repeated(&self, count: u32, budget: &mut Budget) -> Result<Self> {
        let mut sum = Self::certain(Number::ZERO);
        for bit in (0..u32::BITS - count.leading_zeros()).rev() {
            sum = sum.combined(Operator::Add, &sum, budget)?;
            if count >> bit & 1 == 1 {
                sum = sum.combined(Operator::Add, self, budget)?;
            }
        }
        Ok(sum)
    }

    /// Adds by convolution, if the values of both lie evenly spaced and close enough for that to pay.
    fn on_grid(&self, other: &Self, subtract: bool, budget: &mut Budget) -> Result<Option<Self>> {
        let Some(scale) = common_denominator(self.0.keys().chain(other.0.keys()).copied()) else {
            return Ok(None);
        };
        budget.spend(self.len() + other.len(), LOOKUP / 4)?;
        let whole = |odds: &Self, sign: i64| -> Option<Vec<(i128, f64)>> {
            let scaled =
                |value: Number| value.times((scale * sign).into()).ok().map(|whole| whole.numerator());
            odds.outcomes().map(|(value, chance)| Some((scaled(value)?.into(), chance))).collect()
        };
        let (Some(left), Some(mut right)) = (whole(self, 1), whole(other, if subtract { -1 } else { 1 }))
        else {
            return Ok(None);
        };
        if subtract {
            right.reverse();
        }
        let gaps = left.windows(2).chain(right.windows(2)).map(|pair| pair[1].0 - pair[0].0);
        let step = gaps.fold(0, |step, gap| if step == 1 { 1 } else { gcd(step, gap) }).max(1);
        let width = |side: &[(i128, f64)]| (side[side.len() - 1].0 - side[0].0) / step;
        let pairs = left.len() as i128 * right.len() as i128;
        if width(&left) + width(&right) >= (pairs * 16).min(limits::OUTCOMES as i128) {
            return Ok(None);
        }

        let dense = |side: &[(i128, f64)]| {
            Dense::collect(side.iter().map(|&(value, chance)| (((value - side[0].0) / step) as i64, chance)))
        };
        let sum = dense(&left).plus(&dense(&right), Cut::default(), budget)?;
        budget.spend(sum.len(), LOOKUP / 4)?;
        let value =
            |steps: i64| Number::fraction(left[0].0 + right[0].0 + i128::from(steps) * step, scale.into());
        let outcomes = sum.outcomes().map(|(steps, chance)| Ok((value(steps)?, chance)));
        Ok(Some(Self(outcomes.collect::<Result<_>>()?)))
    }
}
