//! Rolling an expression, with or without a record of how.

mod breakdown;
mod draw;
mod throw;

use std::ops::Range;

pub use breakdown::{Drawn, Mark, Roll, Term, Throw};
use rand_core::Rng;
use smallvec::SmallVec;

use crate::error::Result;
use crate::number::Number;
use crate::syntax::{Amount, Group, Kind, Node, Selection, Started, Tree};
use crate::table::{Tables, Trail};

/// One roll in progress. It throws the same dice whether or not it is `RECORDING`.
pub(crate) struct Roller<'a, R: ?Sized, const RECORDING: bool> {
    rng: &'a mut R,
    trail: Trail<'a>,
    started: Started,
    thrown: u32,
    drawn_text: usize,
    terms: Vec<Term>,
}

impl<'a, R: Rng + ?Sized, const RECORDING: bool> Roller<'a, R, RECORDING> {
    #[inline]
    pub(crate) fn new(tables: &'a Tables, rng: &'a mut R) -> Self {
        let trail = Trail::new(tables);
        Self { rng, trail, started: Started::default(), thrown: 0, drawn_text: 0, terms: Vec::new() }
    }

    #[inline]
    pub(crate) fn total(&mut self, tree: &Tree) -> Result<Number> {
        self.value(&tree.root).map_err(|error| error.quoting(&tree.source))
    }

    /// The roll is empty but for its total unless `RECORDING`.
    pub(crate) fn roll(&mut self, tree: &Tree) -> Result<Roll> {
        if !RECORDING {
            return Ok(Roll { total: self.total(tree)?, breakdown: String::new(), terms: Vec::new() });
        }
        let outer = std::mem::take(&mut self.terms);
        let total = self.total(tree)?;
        Ok(Roll::new(&tree.root, total, std::mem::replace(&mut self.terms, outer)))
    }

    /// Numbers and dice, most of any expression, are settled here without the cost of recursion.
    #[inline(always)]
    fn value(&mut self, node: &Node) -> Result<Number> {
        let value = match &node.kind {
            Kind::Number(number) => *number,
            Kind::Dice(dice) => self.dice(node, dice).map_err(|error| error.at(node.span))?.into(),
            _ => self.compound(node).map_err(|error| error.at(node.span))?,
        };
        if RECORDING && node.label.is_some() {
            self.record(node, value);
        }
        Ok(value)
    }

    fn compound(&mut self, node: &Node) -> Result<Number> {
        match &node.kind {
            Kind::Chain(first, rest) => {
                let mut total = self.value(first)?;
                for (operator, operand) in rest {
                    total = operator.apply(total, self.value(operand)?)?;
                }
                Ok(total)
            }
            Kind::Unary(unary, inner) => unary.apply(self.value(inner)?),
            Kind::Group(group) => self.group(node, group),
            Kind::Draw(draw) => self.draw(node, draw),
            Kind::Number(_) | Kind::Dice(_) => self.value_apart(node),
        }
    }

    /// [`Self::value`] as a call of its own, for the rare paths.
    #[inline(never)]
    fn value_apart(&mut self, node: &Node) -> Result<Number> {
        self.value(node)
    }

    #[inline]
    fn amount(&mut self, amount: &Amount) -> Result<i64> {
        match amount {
            Amount::Fixed(amount) => Ok(*amount),
            Amount::Bracketed(node) => self.value_apart(node).map(Number::round),
        }
    }

    /// The term of the node that was just rolled, added if it has none yet.
    fn record(&mut self, node: &Node, value: Number) -> &mut Term {
        if self.terms.last().is_none_or(|term| term.span != node.span.into()) {
            self.terms.push(Term::new(node, value));
        }
        let last = self.terms.len() - 1;
        &mut self.terms[last]
    }

    #[inline(never)]
    fn group(&mut self, node: &Node, group: &Group) -> Result<Number> {
        let first_term = self.terms.len();
        let total = match group.pool_bonus {
            Some(bonus) => self.pooled(group, bonus)?,
            None => self.itemised(group)?,
        };
        if RECORDING {
            let terms = &mut self.terms[first_term..];
            match group.pool_bonus {
                Some(bonus) => {
                    let members = terms_of(terms, group.pooled().map(|(node, _)| node));
                    breakdown::mark_dice(members, &group.selection, bonus);
                }
                None => breakdown::mark_items(terms_of(terms, group.items.iter()), &group.selection),
            }
            self.record(node, total);
        }
        Ok(total)
    }

    fn itemised(&mut self, group: &Group) -> Result<Number> {
        let mut totals = SmallVec::<[Number; 16]>::new();
        let mut sum = Number::ZERO;
        for item in &group.items {
            let total = self.value_apart(item)?;
            if RECORDING {
                self.record(item, total);
            }
            if group.selection.keeps.is_empty() {
                sum = sum.plus(group.selection.score(total))?;
            } else {
                totals.push(total);
            }
        }
        kept(&mut totals, &group.selection)
            .iter()
            .try_fold(sum, |sum, &total| sum.plus(group.selection.score(total)))
    }

    #[inline(never)]
    fn pooled(&mut self, group: &Group, bonus: Number) -> Result<Number> {
        let mut pool = throw::Pool::new();
        for (node, dice) in group.pooled() {
            self.kept_dice(node, dice, &mut pool).map_err(|error| error.at(node.span))?;
        }
        let mut values = kept(&mut pool, &group.selection).iter();
        values
            .try_fold(Number::ZERO, |sum, &value| sum.plus(group.selection.score(bonus.plus(value.into())?)))
    }
}

/// The members of a pool that a selection keeps.
#[inline]
fn kept<'a, T: Ord>(pool: &'a mut [T], selection: &Selection) -> &'a [T] {
    if !selection.keeps.is_empty() {
        pool.sort_unstable();
    }
    &pool[selection.kept(pool.len())]
}

/// Picks out the terms of these nodes, which were rolled in this order.
fn terms_of<'a>(
    terms: &mut [Term],
    nodes: impl Iterator<Item = &'a Node>,
) -> impl Iterator<Item = &mut Term> {
    let mut spans = nodes.map(|node| Range::from(node.span)).peekable();
    terms.iter_mut().filter(move |term| spans.next_if_eq(&term.span).is_some())
}
