//! A parsed expression.

use std::fmt;
use std::str::FromStr;

use rand_core::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, Result};
use crate::syntax::Tree;
use crate::{Number, Odds, Roll, Tables};

/// A dice expression, parsed and checked once and then rolled as often as you like.
///
/// It prints, and serializes, as tidy notation that parses back to an equal expression.
/// One that draws from tables is rolled through [`Tables`].
///
/// ```
/// use fateloom_dice::Expr;
///
/// let attack = Expr::parse("/roll 2W20k+5 # advantage")?;
/// assert_eq!(attack.to_string(), "2d20kh1 + 5");
/// # Ok::<(), fateloom_dice::Error>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline, with = "String"))]
pub struct Expr(pub(crate) Tree);

impl Expr {
    /// Reads dice notation.
    ///
    /// # Errors
    /// For every mistake that does not depend on a throw or on which tables there are.
    pub fn parse(text: &str) -> Result<Self> {
        Tree::parse(text).map(Self)
    }

    /// Rolls for the total alone. It uses the same throws as [`roll`](Self::roll).
    ///
    /// It allocates nothing, unless it must rank over 64 dice or 16 items of a group.
    ///
    /// # Errors
    /// If the throws lead to a bad value or past a limit, as `1/(1d6-1)` can, or if it draws from a table.
    #[inline]
    pub fn total<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Number> {
        Tables::NONE.total(self, rng)
    }

    /// Rolls, and keeps every throw.
    ///
    /// # Errors
    /// As for [`total`](Self::total).
    pub fn roll<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Roll> {
        Tables::NONE.roll(self, rng)
    }

    /// Computes the chance of every total.
    ///
    /// # Errors
    /// If any outcome is a bad value, if the odds are too costly, or if it draws from a table.
    pub fn odds(&self) -> Result<Odds> {
        Tables::NONE.odds(self)
    }

    /// The text that was parsed, which the spans of errors and terms point into.
    pub fn source(&self) -> &str {
        &self.0.source
    }
}

impl FromStr for Expr {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.0.root == other.0.root
    }
}

impl Eq for Expr {}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Expr({self})")
    }
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
