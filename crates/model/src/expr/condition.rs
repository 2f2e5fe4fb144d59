//! Conditions, and the short cut that most of them allow.

use super::value::TOLERANCE;
use super::{Comparison, Expr, Own, WorldTerm};
use crate::fact::Fact;
use crate::name::Name;

/// An expression that must hold, with its text for saying why not.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// The full test, which is read wherever the `bracket` will not do.
    pub expr: Expr,
    /// As the pack wrote it.
    pub text: Name,
    /// The same test in a form that is several times quicker, if it has one.
    pub bracket: Option<Bracket>,
}

/// Whether one thing about a person lies between two numbers, as in `money >= 2` or `not target.tag.child`.
#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    /// A number, or a truth as 1 or 0.
    pub term: Own,
    /// Whether the term is read from the target, rather than from the person.
    pub of_target: bool,
    low: f64,
    high: f64,
    /// Whether it must lie inside, rather than outside.
    inside: bool,
}

impl Condition {
    /// Works out the bracket, so that play does not have to.
    pub fn new(expr: Expr, text: Name) -> Self {
        Self { bracket: Bracket::of(&expr), expr, text }
    }
}

impl Bracket {
    /// Whether the condition holds when its term reads `measure`.
    #[inline]
    pub fn admits(&self, measure: f64) -> bool {
        ((self.low <= measure) & (measure <= self.high)) == self.inside
    }

    /// `None` unless it is one truth about the person or the target, or one of their numbers compared with a
    /// literal on its right. A `not` may stand before either.
    pub fn of(expr: &Expr) -> Option<Self> {
        let (subject, how, limit) = match expr {
            Expr::Not(inner) => {
                return Self::of(inner).map(|bracket| Self { inside: !bracket.inside, ..bracket });
            }
            Expr::Compare(how, sides) => match &**sides {
                [subject, Expr::Literal(Fact::Number(limit))] => (subject, *how, Some(*limit)),
                _ => return None,
            },
            _ => (expr, Comparison::Unequal, None),
        };
        let (term, of_target) = match subject {
            Expr::Own(term) => (term, false),
            Expr::As(whose, what) => match (&**whose, &**what) {
                (Expr::World(WorldTerm::Target), Expr::Own(term)) => (term, true),
                _ => return None,
            },
            _ => return None,
        };
        let fits = if limit.is_some() { term.is_number() } else { term.is_truth() };
        let (under, over) = (limit.unwrap_or(0.0) - TOLERANCE, limit.unwrap_or(0.0) + TOLERANCE);
        let (low, high, inside) = match how {
            Comparison::Equal => (under, over, true),
            Comparison::Unequal => (under, over, false),
            Comparison::AtLeast => (under, f64::INFINITY, true),
            Comparison::Less => (under, f64::INFINITY, false),
            Comparison::AtMost => (f64::NEG_INFINITY, over, true),
            Comparison::Greater => (f64::NEG_INFINITY, over, false),
        };
        fits.then(|| Self { term: term.clone(), of_target, low, high, inside })
    }
}
