//! Exact odds.

mod budget;
mod cost;
mod dense;
mod die;
mod forecast;
mod pool;
mod rank;
mod solve;
mod sparse;

pub(crate) use cost::cost;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::number::Number;
use crate::syntax::Tree;
use crate::table::Tables;

/// Under this, a chance may owe something to the floor that keeps rare outcomes from underflowing.
const SMALLEST_TRUSTED: f64 = 1e-120;

/// The chance of every total of an expression. It serializes as `{mean, std_dev, pmf: [[value, chance]]}`.
///
/// ```
/// let odds = fateloom_dice::Expr::parse("2d20kh")?.odds()?;
/// assert!((odds.at_least(11.0) - 0.75).abs() < 1e-12);
/// assert_eq!(odds.quantile(0.5), 15.into());
/// # Ok::<(), fateloom_dice::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Odds {
    mean: f64,
    std_dev: f64,
    pmf: Vec<(Number, f64)>,
}

impl Odds {
    /// Every possible total, lowest first, with its chance.
    ///
    /// An endless tail stops where the rest is negligible. A chance under 1e-120 is given as 0.
    pub fn pmf(&self) -> &[(Number, f64)] {
        &self.pmf
    }

    /// The average total.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The standard deviation of the total.
    pub fn std_dev(&self) -> f64 {
        self.std_dev
    }

    /// The chance of this very total.
    pub fn exactly(&self, total: f64) -> f64 {
        self.chance(|value| value == total)
    }

    /// The chance of this total or more.
    pub fn at_least(&self, total: f64) -> f64 {
        self.chance(|value| value >= total)
    }

    /// The chance of this total or less.
    pub fn at_most(&self, total: f64) -> f64 {
        self.chance(|value| value <= total)
    }

    /// The least total that this share of rolls do not exceed: 0.5 gives the median, and 0 and 1 the ends.
    pub fn quantile(&self, share: f64) -> Number {
        let mut so_far = 0.0;
        let reached = self.pmf.iter().find(|(_, chance)| {
            so_far += chance;
            // Rounding must not carry the median of a d6 from 3 to 4.
            share < 1.0 && so_far >= share * (1.0 - 1e-12)
        });
        reached.or(self.pmf.last()).map_or(Number::ZERO, |&(value, _)| value)
    }

    fn chance(&self, of: impl Fn(f64) -> bool) -> f64 {
        sum(self.pmf.iter().filter(|(value, _)| of(value.to_f64())).map(|&(_, chance)| chance)).min(1.0)
    }
}

pub(crate) fn compute(tables: &Tables, tree: &Tree) -> Result<Odds> {
    let budget = forecast::budget(&tree.root).map_err(|error| error.quoting(&tree.source))?;
    let totals = solve::Solver::new(tables, tree, budget).tree(tree)?;
    // Every throw rounds its chances the same way, so with many dice their sum drifts from 1.
    let mass = sum(totals.outcomes().map(|(_, chance)| chance));
    let trusted = |chance: f64| if chance < SMALLEST_TRUSTED { 0.0 } else { chance / mass };
    let pmf: Vec<_> = totals.outcomes().map(|(value, chance)| (value, trusted(chance))).collect();

    let expected = |of: &dyn Fn(Number) -> f64| sum(pmf.iter().map(|&(value, chance)| of(value) * chance));
    let rough = expected(&Number::to_f64);
    let mean = rough + expected(&|value| value.to_f64() - rough);
    // Floats cannot tell huge totals apart, so the spread is measured from the likeliest one.
    let likeliest = pmf.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Number::ZERO, |&(value, _)| value);
    let centre = expected(&|value| value.above(likeliest));
    let std_dev = libm::sqrt(expected(&|value| {
        let deviation = value.above(likeliest) - centre;
        deviation * deviation
    }));
    Ok(Odds { mean, std_dev, pmf })
}

/// A sum that carries its rounding errors along and adds them back (Neumaier's method).
fn sum(terms: impl Iterator<Item = f64>) -> f64 {
    let (sum, lost) = terms.fold((0.0_f64, 0.0), |(sum, lost), term| {
        let next = sum + term;
        (next, lost + if sum.abs() >= term.abs() { (sum - next) + term } else { (term - next) + sum })
    });
    sum + lost
}
