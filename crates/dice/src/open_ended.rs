//! The open-ended d100, and the skill check made with it.

use std::sync::{Arc, LazyLock};

use rand_core::Rng;
use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorKind, Result};
use crate::{limits, sample};

/// The standard die subtracts on this face or less.
pub(crate) const LOW: u8 = 4;
/// The standard die adds on this face or more.
pub(crate) const HIGH: u8 = 96;
/// What a check's roll must beat when skill and difficulty are equal.
const EVEN: i64 = 50;

/// The open-ended d100, which the notation calls `d100oe`.
///
/// On 96-100 a second throw is added, and on 1-4 it is subtracted. Whenever an extra throw is 96-100,
/// another follows with the same sign. Cloning is cheap.
///
/// ```
/// use fateloom_dice::OpenEnded;
///
/// let die = OpenEnded::default();
/// assert_eq!(die.chance(75, 50), 0.75);
/// assert_eq!(die.chance_above(100), 0.049);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct OpenEnded {
    low: u8,
    high: u8,
    /// The chance that the extra throws add up to more than the index.
    extra_above: Arc<[f64]>,
}

/// One skill check, and the odds it had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// The open-ended roll.
    pub roll: i32,
    /// Its throws in order, the subtracted ones negative.
    pub throws: Vec<i32>,
    /// `roll + skill - difficulty - 50`.
    pub margin: i64,
    /// Whether the margin is above 0.
    pub success: bool,
    /// The chance of success before the roll.
    pub chance: f64,
}

impl Default for OpenEnded {
    fn default() -> Self {
        static STANDARD: LazyLock<OpenEnded> = LazyLock::new(|| OpenEnded::tabulate(LOW, HIGH));
        STANDARD.clone()
    }
}

impl OpenEnded {
    /// A die that subtracts on `low` or less and adds on `high` or more. The default is 4 and 96.
    ///
    /// A `low` of 0 closes the lower end, and a `high` of 101 the upper.
    ///
    /// # Errors
    /// Unless `low` is at most 50 and `high` is from 51 to 101.
    pub fn new(low: u8, high: u8) -> Result<Self> {
        if low > 50 || !(51..=101).contains(&high) {
            let message = format!("an open-ended d100 cannot subtract on {low} and add on {high}");
            return Err(Error::new(ErrorKind::BadValue, message).with_fix("choose 0 to 50, and 51 to 101"));
        }
        Ok(Self::tabulate(low, high))
    }

    fn tabulate(low: u8, high: u8) -> Self {
        const NEGLIGIBLE: f64 = 1e-40;
        let mut extra_above: Vec<f64> = Vec::new();
        while extra_above.last().is_none_or(|&chance| chance > NEGLIGIBLE) {
            let sum = extra_above.len() as i64;
            let stopping = (i64::from(high) - 1 - sum).max(0) as f64;
            let going_on: f64 = (high..=100).map(|face| look_up(&extra_above, sum - i64::from(face))).sum();
            extra_above.push((stopping + going_on) / 100.0);
        }
        Self { low, high, extra_above: extra_above.into() }
    }

    /// Rolls the die, without allocating.
    pub fn roll<R: Rng + ?Sized>(&self, rng: &mut R) -> i32 {
        throws(self.low, self.high, rng).sum()
    }

    /// Rolls the die throw by throw, the subtracted ones negative. Their sum is the roll.
    pub fn throws<R: Rng + ?Sized>(&self, rng: &mut R) -> impl Iterator<Item = i32> {
        throws(self.low, self.high, rng)
    }

    /// The exact chance of rolling more than `target`, in constant time.
    pub fn chance_above(&self, target: i64) -> f64 {
        let target = target.clamp(i32::MIN.into(), i32::MAX.into());
        let (low, high) = (i64::from(self.low), i64::from(self.high));
        let plain = (high - 1 - target.max(low)).max(0) as f64;
        let raised: f64 = (high..=100).map(|face| look_up(&self.extra_above, target - face)).sum();
        let lowered: f64 = (1..=low).map(|face| 1.0 - look_up(&self.extra_above, face - target - 1)).sum();
        (plain + raised + lowered) / 100.0
    }

    /// The exact chance that a [`check`](Self::check) succeeds, in constant time.
    pub fn chance(&self, skill: i32, difficulty: i32) -> f64 {
        self.chance_above(target(skill, difficulty))
    }

    /// Makes a check: it succeeds if `roll + skill - difficulty - 50` is above 0.
    ///
    /// For an opposed check, give the attacker's total as the skill and the defender's as the difficulty.
    pub fn check<R: Rng + ?Sized>(&self, skill: i32, difficulty: i32, rng: &mut R) -> Check {
        let throws: Vec<i32> = self.throws(rng).collect();
        let roll = throws.iter().sum();
        let margin = i64::from(roll) - target(skill, difficulty);
        Check { roll, throws, margin, success: margin > 0, chance: self.chance(skill, difficulty) }
    }
}

fn target(skill: i32, difficulty: i32) -> i64 {
    EVEN + i64::from(difficulty) - i64::from(skill)
}

fn look_up(extra_above: &[f64], sum: i64) -> f64 {
    usize::try_from(sum).map_or(1.0, |sum| extra_above.get(sum).copied().unwrap_or(0.0))
}

/// The signed throws of one roll. Only a stuck generator reaches the limit on their number.
pub(crate) fn throws<R: Rng + ?Sized>(low: u8, high: u8, rng: &mut R) -> impl Iterator<Item = i32> {
    let (mut first, mut next_sign) = (true, Some(1));
    let throws = std::iter::from_fn(move || {
        let sign = next_sign?;
        let face = sample::below(rng, 100) as i32 + 1;
        let subtracts = std::mem::take(&mut first) && face <= low.into();
        next_sign = if subtracts { Some(-1) } else { (face >= high.into()).then_some(sign) };
        Some(sign * face)
    });
    throws.take(limits::THROWS as usize + 1)
}
