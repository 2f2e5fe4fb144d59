//! Marks, and the one way in which they become a score.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::band::Band;
use crate::error::{BadValue, Reason, Refusal};
use crate::field::Point;
use crate::limits::GRACE_MS;

/// The best mark and the best score.
pub(crate) const FULL: u32 = 1_000;

/// How well a game was played, in whole thousandths. It serializes as a plain number from 0 to 1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(try_from = "f64", into = "f64")]
pub struct Score(u32);

impl Score {
    /// The score of so many thousandths, or 1 if that is more.
    pub fn from_thousandths(thousandths: u32) -> Self {
        Self(thousandths.min(FULL))
    }

    /// The score nearest to a number, which is clamped to 0-1.
    ///
    /// # Errors
    /// If it is NaN.
    pub fn from_fraction(fraction: f64) -> Result<Self, BadValue> {
        if fraction.is_nan() {
            return Err(BadValue::Score);
        }
        Ok(Self((fraction.clamp(0.0, 1.0) * f64::from(FULL)).round() as u32))
    }

    /// From 0 to 1,000.
    pub fn thousandths(self) -> u32 {
        self.0
    }

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(FULL)
    }

    /// The mean of the marks without the band's free misses, plus its bonus.
    pub(crate) fn of(marks: &[Mark], band: Band) -> Self {
        let zeros = marks.iter().filter(|mark| mark.value == 0).count() as u32;
        let counted = marks.len() as u32 - zeros.min(band.free_misses());
        let sum: u32 = marks.iter().map(|mark| mark.value).sum();
        Self::from_thousandths(sum / counted.max(1) + band.bonus())
    }
}

impl TryFrom<f64> for Score {
    type Error = BadValue;

    fn try_from(fraction: f64) -> Result<Self, BadValue> {
        Self::from_fraction(fraction)
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        score.fraction()
    }
}

/// What a [`Mark`] was given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A task that earned something.
    Hit,
    /// A task that earned nothing.
    Miss,
    /// A press that should not have been made. It adds a zero to the marks.
    Stray,
}

/// One hit, miss or stray: a part of the score, and feedback for a scene to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mark {
    /// Its place among the game's marks, from 0.
    pub serial: u32,
    /// When it was given, in ms from the start.
    pub t: u32,
    /// What it was given for.
    pub verdict: Verdict,
    /// From 0 to 1,000.
    pub value: u32,
    /// The `id` of the beat, pop-up or crop, or the number of the pad or jar that was picked.
    pub id: Option<u32>,
    /// Where it happened, in games that are played on the field.
    pub at: Option<Point>,
    /// How late a timed press was, in ms. It is negative if early.
    pub error_ms: Option<i32>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MinigameOutcome")]
#[non_exhaustive]
pub struct Outcome {
    /// The score, with the band's help.
    pub score: Score,
    /// How long the game lasted.
    pub duration_ms: u32,
    /// The marks that make the score, in order.
    pub marks: Vec<Mark>,
}

impl Outcome {
    /// Checks that there was time to play, given the ms between issuing the challenge and receiving its trace.
    ///
    /// # Errors
    /// [`Reason::TooSoon`], if the game is longer than that by more than [`GRACE_MS`].
    pub fn check_elapsed(&self, elapsed_ms: u64) -> Result<(), Refusal> {
        let length = self.duration_ms;
        if elapsed_ms < u64::from(length.saturating_sub(GRACE_MS)) {
            let message = format!("a game of {length} ms cannot be played in {elapsed_ms} ms");
            return Err(Refusal::new(Reason::TooSoon, message));
        }
        Ok(())
    }
}
