//! Works out the odds of each part of an expression from those of its parts.

use std::collections::BTreeMap;

use super::budget::{Budget, LOOKUP, check_size};
use super::dense::{Cut, Dense, TINY};
use super::die::Die;
use super::pool::Source;
use super::rank;
use super::sparse::Sparse;
use crate::error::Result;
use crate::number::Number;
use crate::syntax::{Amount, Dice, Draw, Faces, Group, Kind, Node, Operator, Selection, Started, Tree};
use crate::table::{Piece, Table, Tables, Trail, Worth};

/// The chance that may be cut from the endless end of a sum. It leaves room for thousands of cuts,
/// at values in the millions, before the mean is out by 1e-12.
const TAIL: f64 = 1e-24;
/// The same, where the tail may be multiplied up to the largest value that there is.
const SCALED_TAIL: f64 = 1e-38;

pub(super) struct Solver<'a> {
    trail: Trail<'a>,
    /// The odds of one draw from each table met so far, by its name.
    draws: BTreeMap<&'a str, Sparse>,
    tail: f64,
    budget: Budget,
}

impl<'a> Solver<'a> {
    pub(super) fn new(tables: &'a Tables, tree: &Tree, budget: Budget) -> Self {
        let scaled = tree.root.any(|node| match &node.kind {
            Kind::Chain(_, rest) => rest.iter().any(|(operator, _)| operator.scales()),
            Kind::Dice(dice) => matches!(dice.count, Amount::Bracketed(_)),
            Kind::Draw(_) | Kind::Group(_) => true,
            Kind::Number(_) | Kind::Unary(..) => false,
        });
        let tail = if scaled { SCALED_TAIL } else { TAIL };
        Self { trail: Trail::new(tables), draws: BTreeMap::new(), tail, budget }
    }

    pub(super) fn tree(&mut self, tree: &Tree) -> Result<Sparse> {
        self.node(&tree.root).map_err(|error| error.quoting(&tree.source))
    }

    fn node(&mut self, node: &Node) -> Result<Sparse> {
        self.kind(&node.kind).map_err(|error| error.at(node.span))
    }

    fn kind(&mut self, kind: &Kind) -> Result<Sparse> {
        match kind {
            Kind::Number(number) => Ok(Sparse::certain(*number)),
            Kind::Dice(dice) => self.dice(dice, &dice.selection),
            Kind::Group(group) => self.group(group),
            Kind::Draw(draw) => self.draw(draw),
            Kind::Unary(unary, inner) => {
                self.node(inner)?.mapped(&mut self.budget, |value| unary.apply(value))
            }
            Kind::Chain(first, rest) => rest.iter().try_fold(self.node(first)?, |left, (operator, node)| {
                left.combined(*operator, &self.node(node)?, &mut self.budget)
            }),
        }
    }

    /// The whole numbers that an amount can be, lowest first.
    fn amounts(&mut self, amount: &Amount) -> Result<Vec<(i64, f64)>> {
        match amount {
            Amount::Fixed(amount) => Ok(vec![(*amount, 1.0)]),
            Amount::Bracketed(node) => self.rounded(node),
        }
    }

    fn rounded(&mut self, node: &Node) -> Result<Vec<(i64, f64)>> {
        let rounded = self.node(node)?.mapped(&mut self.budget, |value| Ok(value.round().into()))?;
        Ok(rounded.outcomes().map(|(value, chance)| (value.numerator(), chance)).collect())
    }

    /// The whole numbers that a node rounds to, if it has odds. If not, the solver can still be asked about others.
    pub(super) fn rounded_if_known(&mut self, node: &Node) -> Option<Vec<(i64, f64)>> {
        self.rounded(node).inspect_err(|_| self.trail.leave_all()).ok()
    }

    fn counts(&mut self, amount: &Amount) -> Result<Vec<(u32, f64)>> {
        let checked = |(count, chance)| Ok((Started::default().add(count)?, chance));
        self.amounts(amount)?.into_iter().map(checked).collect()
    }

    /// Visits each die that a term can turn out to use, with the counts it can have and the chance of both.
    fn each_die(
        &mut self,
        dice: &Dice,
        mut visit: impl FnMut(&Die, &[(u32, f64)], &mut Budget) -> Result<()>,
    ) -> Result<()> {
        let counts = self.counts(&dice.count)?;
        let thrown = counts.iter().any(|&(count, _)| count > 0);
        let sides = self.amounts(dice.sides.how_many())?;
        let checked = |(sides, chance)| Ok((dice.checked_faces(sides, thrown)?, chance));
        let all: Vec<(Faces, f64)> = sides.into_iter().map(checked).collect::<Result<_>>()?;
        self.budget.afford(
            all.iter().fold(0, |sum: usize, (faces, _)| sum.saturating_add(faces.sides() as usize)),
            LOOKUP / 10,
        )?;
        for (faces, chance) in all {
            self.budget.spend(counts.len(), LOOKUP)?;
            let die = match thrown {
                true => Die::new(dice, faces, self.tail, &mut self.budget)?,
                false => Die::Single(Dense::certain(0), Cut::default()),
            };
            let counts: Vec<_> =
                counts.iter().map(|&(count, share)| (count, (chance * share).max(TINY))).collect();
            visit(&die, &counts, &mut self.budget)?;
        }
        Ok(())
    }

    fn source<'d>(&mut self, dice: &Dice, selection: Option<&'d Selection>) -> Result<Source<'d>> {
        let (mut source, tail) = (Source::new(selection), self.tail);
        self.each_die(dice, |die, counts, budget| source.add(die, counts, tail, budget))?;
        Ok(source)
    }

    /// The odds of a term under a selection, which is not its own if a group counts its dice.
    fn dice(&mut self, dice: &Dice, selection: &Selection) -> Result<Sparse> {
        if !selection.keeps.is_empty() {
            return rank::total(&[self.source(dice, None)?], selection, &mut self.budget);
        }
        let (mut total, tail) = (Dense::default(), self.tail);
        self.each_die(dice, |die, counts, budget| {
            let (one, cut) = die.scored(&|value| selection.score(value.into()).numerator(), tail, budget)?;
            let (mut sum, mut so_far) = (Dense::certain(0), 0);
            for &(count, chance) in counts {
                sum = sum.plus(&one.repeated(count - so_far, cut, budget)?, cut, budget)?;
                so_far = count;
                // Rounding moves the mass of a sum a little further from 1 with each die.
                total.mix_in(&sum, 0, chance / sum.mass())?;
            }
            Ok(())
        })?;
        Sparse::from_dense(&total, &mut self.budget)
    }

    fn group(&mut self, group: &Group) -> Result<Sparse> {
        let selection = &group.selection;
        let mut parts = Vec::new();
        match group.pool_bonus {
            Some(_) if !selection.keeps.is_empty() => {
                let sources = group.pooled().map(|(node, dice)| {
                    self.source(dice, Some(&dice.selection)).map_err(|error| error.at(node.span))
                });
                return rank::total(&sources.collect::<Result<Vec<_>>>()?, selection, &mut self.budget);
            }
            Some(bonus) => {
                let count = selection.count.map(|count| count.before_adding(bonus));
                for (node, dice) in group.pooled() {
                    let counted = Selection { keeps: dice.selection.keeps.clone(), count };
                    parts.push(self.dice(dice, &counted).map_err(|error| error.at(node.span))?);
                }
            }
            None if !selection.keeps.is_empty() => return self.ranked_items(group),
            None => {
                for item in &group.items {
                    parts
                        .push(self.node(item)?.mapped(&mut self.budget, |total| Ok(selection.score(total)))?);
                }
            }
        }
        let nothing = Sparse::certain(Number::ZERO);
        parts.iter().try_fold(nothing, |sum, part| sum.combined(Operator::Add, part, &mut self.budget))
    }

    fn ranked_items(&mut self, group: &Group) -> Result<Sparse> {
        let mut kinds: Vec<(Sparse, u32)> = Vec::new();
        for item in &group.items {
            let total = self.node(item)?;
            match kinds.iter_mut().find(|(kind, _)| *kind == total) {
                Some((_, count)) => *count += 1,
                None => kinds.push((total, 1)),
            }
            check_size(kinds.iter().map(|(kind, _)| kind.len() as u64).sum())?;
        }
        let sources: Vec<_> = kinds.iter().map(|(total, count)| Source::items(total, *count)).collect();
        rank::total(&sources, &group.selection, &mut self.budget)
    }

    fn draw(&mut self, draw: &Draw) -> Result<Sparse> {
        let counts = self.counts(&draw.count)?;
        let mut sum = Sparse::certain(Number::ZERO);
        if counts.iter().all(|&(count, _)| count == 0) {
            return Ok(sum);
        }
        let entry = self.trail.enter(&draw.name, &draw.key)?;
        if !self.draws.contains_key(entry.name.as_str()) {
            let one = self.table(&entry.table).map_err(|error| error.in_table(&entry.name))?;
            self.draws.insert(&entry.name, one);
        }
        self.trail.leave();
        let (one, budget) = (&self.draws[entry.name.as_str()], &mut self.budget);
        let (mut total, mut so_far) = (Sparse::default(), 0);
        for (count, chance) in counts {
            sum = sum.combined(Operator::Add, &one.repeated(count - so_far, budget)?, budget)?;
            so_far = count;
            total.mix_in(&sum, chance, budget, Ok)?;
        }
        Ok(total)
    }

    fn table(&mut self, table: &Table) -> Result<Sparse> {
        let place = |roll: Number| Ok((table.place_of(roll.round()) as i64).into());
        let rows = self.tree(&table.dice().0)?.mapped(&mut self.budget, place)?;
        let mut total = Sparse::default();
        for (row, chance) in rows.outcomes() {
            let script = table.script(row.numerator() as usize);
            let worth = match (script.worth, script.pieces.as_slice()) {
                (Worth::Fixed(value), _) => {
                    // These rolls add nothing, but can still be bad values.
                    script
                        .rolls()
                        .filter(|tree| can_fail(tree))
                        .try_for_each(|tree| self.tree(tree).map(drop))?;
                    Sparse::certain(value)
                }
                (_, [Piece::Roll(tree)]) => self.tree(tree)?,
                (_, pieces) => self.spliced(pieces)?,
            };
            total.mix_in(&worth, chance, &mut self.budget, Ok)?;
        }
        Ok(total)
    }

    /// The odds of the number that a row such as `[[1d6]][[1d6]]` spells.
    fn spliced(&mut self, pieces: &[Piece]) -> Result<Sparse> {
        let mut spellings = vec![(String::new(), 1.0)];
        for piece in pieces {
            let totals = match piece {
                Piece::Roll(tree) => self.tree(tree)?,
                Piece::Text(_) => Sparse::certain(Number::ZERO),
            };
            let mut longer = Vec::new();
            for (start, chance) in &spellings {
                for (total, share) in totals.outcomes() {
                    let mut spelled = start.clone();
                    piece.splice(&mut spelled, total);
                    self.budget.spend(spelled.len() + 10, LOOKUP / 4)?;
                    longer.push((spelled, (chance * share).max(TINY)));
                }
            }
            spellings = longer;
        }
        let mut worth = Sparse::default();
        for (spelled, chance) in spellings {
            worth.add(Number::signed(&spelled).unwrap_or(Number::ZERO), chance)?;
        }
        Ok(worth)
    }
}

/// Whether a roll that draws from no table has a division, count or sides that depend on a throw.
fn can_fail(tree: &Tree) -> bool {
    let bracketed = |amount: &Amount| matches!(amount, Amount::Bracketed(_));
    let risky = |node: &Node| match &node.kind {
        Kind::Chain(_, rest) => rest.iter().any(|(operator, _)| *operator == Operator::Divide),
        Kind::Dice(dice) => bracketed(&dice.count) || bracketed(dice.sides.how_many()),
        _ => false,
    };
    !tree.has_draws && tree.root.any(risky)
}
