//! Skill checks: what is asked, the odds, and how the roll fell.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::{PersonId, SkillId};
use crate::name::Name;

/// A check that someone is to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// What they roll on. Its level, and any modifier of its name, go into the [`Odds`].
    pub skill: SkillId,
    /// Taken off the roll, so a negative one helps.
    pub difficulty: i32,
    /// Who resists, and with what.
    pub opponent: Option<(PersonId, SkillId)>,
}

impl Trial {
    /// Far past any roll that will ever be made, and small enough to add up safely.
    const HARDEST: f64 = 1e6;

    /// Unopposed, with the difficulty rounded down by [`points`].
    pub fn new(skill: SkillId, difficulty: impl Into<f64>) -> Self {
        Self { skill, difficulty: points(difficulty.into()), opponent: None }
    }
}

/// A level, bonus or difficulty as the whole number that a check counts.
pub fn points(value: f64) -> i32 {
    // The nudge keeps 0.29 × 100 from counting as 28.
    (value.clamp(-Trial::HARDEST, Trial::HARDEST) + 1e-9).floor() as i32
}

/// What a check has going for it and against it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Odds {
    /// All that is added to the roll, by name: the skill, each modifier, the difficulty and `even odds`.
    pub parts: Vec<(Name, i64)>,
    /// The exact chance that the roll and the parts come to more than 0.
    pub chance: f64,
}

/// A check that has been made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Attempt {
    /// The open-ended d100.
    pub roll: i64,
    /// Its throws in order, the subtracted ones negative.
    pub throws: Vec<i32>,
    /// The roll and the parts, added up.
    pub margin: i64,
    /// Whether the margin is above 0.
    pub success: bool,
    /// The parts, and the chance before the roll.
    #[serde(flatten)]
    pub odds: Odds,
}

impl Attempt {
    pub(crate) fn new(odds: Odds, throws: Vec<i32>) -> Self {
        let roll = throws.iter().copied().map(i64::from).sum();
        let margin = odds.parts.iter().fold(roll, |sum, (_, part)| sum + part);
        Self { roll, throws, margin, success: margin > 0, odds }
    }
}
