//! Finds, before any roll, every mistake that does not depend on a throw.

use super::{Amount, Group, Kind, Node, Operator, Started};
use crate::error::Result;
use crate::number::{Number, division_by_zero};

pub(super) fn check(root: &Node) -> Result<()> {
    Checker::default().constant(root).map(drop)
}

#[derive(Default)]
struct Checker {
    started: Started,
}

impl Checker {
    /// Checks a node, and gives its value if no throw can change that.
    fn constant(&mut self, node: &Node) -> Result<Option<Number>> {
        self.kind(&node.kind).map_err(|error| error.at(node.span))
    }

    fn kind(&mut self, kind: &Kind) -> Result<Option<Number>> {
        let nothing_if_none = |count: Option<u32>| (count == Some(0)).then_some(Number::ZERO);
        match kind {
            Kind::Number(number) => Ok(Some(*number)),
            Kind::Dice(dice) => {
                let count = self.count(&dice.count)?;
                if let Some(sides) = self.amount(dice.sides.how_many())? {
                    dice.checked_faces(sides, count != Some(0))?;
                }
                Ok(nothing_if_none(count))
            }
            Kind::Draw(draw) => self.count(&draw.count).map(nothing_if_none),
            Kind::Group(group) => self.group(group),
            Kind::Unary(unary, inner) => self.constant(inner)?.map(|value| unary.apply(value)).transpose(),
            Kind::Chain(first, rest) => {
                rest.iter().try_fold(self.constant(first)?, |left, (operator, node)| {
                    match (left, self.constant(node)?) {
                        (_, Some(Number::ZERO)) if *operator == Operator::Divide => Err(division_by_zero()),
                        (Some(left), Some(right)) => operator.apply(left, right).map(Some),
                        _ => Ok(None),
                    }
                })
            }
        }
    }

    fn amount(&mut self, amount: &Amount) -> Result<Option<i64>> {
        match amount {
            Amount::Fixed(amount) => Ok(Some(*amount)),
            Amount::Bracketed(node) => Ok(self.constant(node)?.map(Number::round)),
        }
    }

    fn count(&mut self, amount: &Amount) -> Result<Option<u32>> {
        self.amount(amount)?.map(|count| self.started.add(count)).transpose()
    }

    fn group(&mut self, group: &Group) -> Result<Option<Number>> {
        let values = group.items.iter().map(|item| self.constant(item)).collect::<Result<Vec<_>>>()?;
        let Some(mut values) = values.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };
        if group.pool_bonus.is_some() {
            // Only a pool without dice is constant.
            return Ok(Some(Number::ZERO));
        }
        values.sort_unstable();
        let mut kept = values[group.selection.kept(values.len())].iter();
        kept.try_fold(Number::ZERO, |sum, &value| sum.plus(group.selection.score(value))).map(Some)
    }
}
