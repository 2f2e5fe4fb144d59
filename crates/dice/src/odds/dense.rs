//! Chances over a run of whole numbers, and their convolution.

use super::budget::{Budget, check_size};
use crate::error::Result;

/// No possible outcome is given less chance than this. The product of two such chances is still a normal float,
/// so an outcome never underflows into an impossible one, and no loop slows down on subnormals.
pub(super) const TINY: f64 = 1e-150;

/// The steps that one entry costs in a pass that allocates, fills and tidies.
pub(super) const PASS: usize = 16;

/// The chances need not add up to 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Dense {
    /// The value of the first entry.
    pub(super) least: i64,
    pub(super) chances: Vec<f64>,
}

/// The chance that may be cut from each end of a distribution; none from an end that is not endless.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cut {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Dense {
    pub(super) fn certain(value: i64) -> Self {
        Self { least: value, chances: vec![1.0] }
    }

    pub(super) fn collect(outcomes: impl Iterator<Item = (i64, f64)> + Clone) -> Self {
        let values = outcomes.clone().map(|(value, _)| value);
        let (Some(least), Some(most)) = (values.clone().min(), values.max()) else { return Self::default() };
        let mut chances = vec![0.0; (most - least) as usize + 1];
        outcomes.for_each(|(value, chance)| chances[(value - least) as usize] += chance);
        Self { least, chances }
    }

    /// The possible values and their chances.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (i64, f64)> + Clone {
        (self.least..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    pub(super) fn len(&self) -> usize {
        self.chances.len()
    }

    pub(super) fn end(&self) -> i64 {
        self.least + self.len() as i64
    }

    pub(super) fn mass(&self) -> f64 {
        self.chances.iter().sum()
    }

    pub(super) fn shifted(&self, by: i64) -> Self {
        Self { least: self.least + by, chances: self.chances.clone() }
    }

    pub(super) fn mapped(&self, map: impl Fn(i64) -> i64) -> Self {
        Self::collect(self.outcomes().map(|(value, chance)| (map(value), chance)))
    }

    /// Adds `other`, moved along by `shift` and scaled by `weight`.
    pub(super) fn mix_in(&mut self, other: &Self, shift: i64, weight: f64) -> Result<()> {
        if other.chances.is_empty() {
            return Ok(());
        }
        let (least, end) = (other.least + shift, other.end() + shift);
        if self.chances.is_empty() {
            self.least = least;
        }
        if least < self.least {
            check_size((self.end() - least) as u64 / 2)?;
            // Spare room keeps a long run of ever lower values from copying everything each time.
            let room = (self.least - least) as usize + self.len() / 4;
            self.chances.splice(..0, std::iter::repeat_n(0.0, room));
            self.least -= room as i64;
        }
        if end > self.end() {
            check_size((end - self.least) as u64 / 2)?;
            self.chances.resize((end - self.least) as usize, 0.0);
        }
        add_scaled(&mut self.chances[(least - self.least) as usize..], &other.chances, weight);
        Ok(())
    }

    /// Drops the ends that are impossible or may be cut, and raises what is left to [`TINY`].
    pub(super) fn tidy(&mut self, cut: Cut) {
        fn within<'a>(chances: impl Iterator<Item = &'a f64>, allowed: f64) -> usize {
            let sums = chances.scan(0.0, |sum, chance| {
                *sum += chance;
                Some(*sum)
            });
            sums.take_while(|&sum| sum <= allowed).count()
        }
        self.chances.truncate(self.len() - within(self.chances.iter().rev(), cut.high));
        let low = within(self.chances.iter(), cut.low);
        self.chances.drain(..low);
        self.least += low as i64;
        for chance in &mut self.chances {
            *chance = if *chance > 0.0 { chance.max(TINY) } else { 0.0 };
        }
    }

    /// The chances of the sum of two independent values.
    pub(super) fn plus(&self, other: &Self, cut: Cut, budget: &mut Budget) -> Result<Self> {
        if self.chances.is_empty() || other.chances.is_empty() {
            return Ok(Self::default());
        }
        let length = self.len() + other.len() - 1;
        check_size(length as u64)?;
        budget.spend(length + 50, PASS)?;
        let (own_cost, other_cost) = (self.cost_per_entry(), other.cost_per_entry());
        let (kernel, cost, signal) =
            if own_cost as u64 * other.len() as u64 <= other_cost as u64 * self.len() as u64 {
                (self, own_cost, other)
            } else {
                (other, other_cost, self)
            };
        budget.spend(cost, signal.len())?;

        let mut chances = vec![0.0; length];
        for (at, run) in kernel.runs() {
            if run.len() > WINDOW {
                add_windows(&mut chances[at..], &signal.chances, run.len(), run[0]);
            } else {
                (at..at + run.len()).for_each(|at| add_scaled(&mut chances[at..], &signal.chances, run[0]));
            }
        }
        let mut sum = Self { least: self.least + other.least, chances };
        sum.tidy(cut);
        Ok(sum)
    }

    /// The chances of the sum of `count` independent values like this one.
    pub(super) fn repeated(&self, count: u32, cut: Cut, budget: &mut Budget) -> Result<Self> {
        let Some(top_bit) = count.checked_ilog2() else { return Ok(Self::certain(0)) };
        let endless = cut.low > 0.0 || cut.high > 0.0;
        if !endless {
            check_size(self.len().saturating_sub(1) as u64 * u64::from(count))?;
        }
        let mut sum = self.clone();
        if adds_one_by_one(self.len(), self.cost_per_entry()) {
            if !endless {
                let count = count as usize;
                budget.afford(
                    count * (count - 1) / 2,
                    self.len().saturating_mul(self.cost_per_entry() + PASS),
                )?;
            }
            for _ in 1..count {
                sum = sum.plus(self, cut, budget)?;
            }
            return Ok(sum);
        }
        for bit in (0..top_bit).rev() {
            sum = sum.plus(&sum, cut, budget)?;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, cut, budget)?;
            }
        }
        Ok(sum)
    }

    /// The stretches of possible values that are equally likely, each with its place.
    fn runs(&self) -> impl Iterator<Item = (usize, &[f64])> {
        let placed = self.chances.chunk_by(|a, b| a == b).scan(0, |at, run| {
            *at += run.len();
            Some((*at - run.len(), run))
        });
        placed.filter(|(_, run)| run[0] > 0.0)
    }

    /// What each entry of another distribution costs when this one is added to it.
    pub(super) fn cost_per_entry(&self) -> usize {
        self.runs().map(|(_, run)| run.len().min(WINDOW)).sum()
    }
}

/// Adding dice one by one costs their runs of equal chances, and doubling costs their sides.
pub(super) fn adds_one_by_one(sides: usize, cost_per_entry: usize) -> bool {
    cost_per_entry + PASS < sides / 2
}

/// The length of run past which [`add_windows`] is quicker than one [`add_scaled`] for each entry.
pub(super) const WINDOW: usize = 12;

fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance * weight);
}

/// Adds `chances` at each of `width` places in a row, in time that does not depend on `width`.
///
/// A running sum would have to subtract, and its rounding errors would drown the tails. Instead each window is
/// the start of one block of `width` entries plus the end of the block before.
fn add_windows(sums: &mut [f64], chances: &[f64], width: usize, weight: f64) {
    for (index, block) in chances.chunks(width).enumerate() {
        let (starts, ends) = sums[index * width..].split_at_mut(width);
        let mut running = 0.0;
        for (at, sum) in starts.iter_mut().enumerate() {
            running += block.get(at).unwrap_or(&0.0);
            *sum += running * weight;
        }
        running = 0.0;
        for (sum, chance) in ends.iter_mut().zip(&block[1..]).rev() {
            running += chance;
            *sum += running * weight;
        }
    }
}
