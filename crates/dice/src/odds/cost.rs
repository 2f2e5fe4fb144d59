//! How many throws and draws a roll takes on average, worked out without rolling.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::solve::Solver;
use crate::syntax::{Amount, Dice, Faces, Kind, Node, Point, Tree};
use crate::table::{Table, Tables};
use crate::{limits, open_ended};

pub(crate) fn cost(tables: &Tables, tree: &Tree) -> f64 {
    let mut solver = Solver::new(tables, tree, Budget::default());
    let roll = Bill::of_roll(tree, &mut solver);

    let mut bills = BTreeMap::new();
    let mut unbilled: Vec<&str> = roll.draws.keys().copied().collect();
    while let Some(key) = unbilled.pop() {
        if let Some(table) = tables.get(key).filter(|_| !bills.contains_key(key)) {
            let bill = Bill::of_draw(table, &mut solver);
            unbilled.extend(bill.draws.keys());
            bills.insert(key, bill);
        }
    }
    // Each round follows the draws one table deeper, and no roll goes past the limit.
    let mut costs = BTreeMap::new();
    for _ in 0..limits::DEPTH {
        costs = bills.iter().map(|(&key, bill)| (key, bill.total(&costs))).collect();
    }
    roll.total(&costs)
}

/// The average throws of a roll, and its average draws from each table, without what those lead to.
#[derive(Default)]
struct Bill<'a> {
    throws: f64,
    draws: BTreeMap<&'a str, f64>,
}

impl<'a> Bill<'a> {
    fn of_roll(tree: &'a Tree, solver: &mut Solver<'_>) -> Self {
        let mut bill = Self::default();
        bill.add_roll(tree, solver);
        bill
    }

    fn of_draw(table: &'a Table, solver: &mut Solver<'_>) -> Self {
        let mut bill = Self::of_roll(&table.dice().0, solver);
        let rolls = |row: usize| table.script(row).rolls();
        if (0..table.rows().len()).all(|row| rolls(row).next().is_none()) {
            return bill;
        }
        let chances = solver.rounded_if_known(&table.dice().0.root).map(|rolls| {
            let mut chances = vec![0.0; table.rows().len()];
            rolls.into_iter().for_each(|(roll, chance)| chances[table.place_of(roll)] += chance);
            chances
        });
        let mut rows = Self::default();
        for place in 0..table.rows().len() {
            let mut row = Self::default();
            rolls(place).for_each(|tree| row.add_roll(tree, solver));
            match &chances {
                Some(chances) => rows.merge(row, |sum, more| sum + more * chances[place]),
                None => rows.merge(row, f64::max),
            }
        }
        bill.merge(rows, |sum, more| sum + more);
        bill
    }

    fn add_roll(&mut self, tree: &'a Tree, solver: &mut Solver<'_>) {
        tree.root.each(|node: &'a Node| match &node.kind {
            Kind::Dice(dice) => self.throws += mean_count(&dice.count, solver) * throws_per_die(dice, solver),
            Kind::Draw(draw) => *self.draws.entry(&draw.key).or_default() += mean_count(&draw.count, solver),
            _ => {}
        });
    }

    fn merge(&mut self, other: Self, join: impl Fn(f64, f64) -> f64) {
        self.throws = join(self.throws, other.throws);
        for (key, more) in other.draws {
            let draws = self.draws.entry(key).or_default();
            *draws = join(*draws, more);
        }
    }

    /// All the throws and draws, given what one draw from each table leads to.
    fn total(&self, costs: &BTreeMap<&str, f64>) -> f64 {
        let drawing = self.draws.iter().map(|(key, draws)| draws * (1.0 + costs.get(key).unwrap_or(&0.0)));
        self.throws + drawing.sum::<f64>()
    }
}

/// The average of what an amount leads to, if its odds can be had.
fn mean(amount: &Amount, solver: &mut Solver<'_>, of: impl Fn(i64) -> f64) -> Option<f64> {
    match amount {
        Amount::Fixed(amount) => Some(of(*amount)),
        Amount::Bracketed(node) => {
            Some(solver.rounded_if_known(node)?.into_iter().map(|(amount, chance)| of(amount) * chance).sum())
        }
    }
}

fn mean_count(count: &Amount, solver: &mut Solver<'_>) -> f64 {
    mean(count, solver, |count| count.clamp(0, limits::DICE.into()) as f64).unwrap_or(limits::DICE.into())
}

fn throws_per_die(dice: &Dice, solver: &mut Solver<'_>) -> f64 {
    if dice.open_ended {
        let high = f64::from(101 - open_ended::HIGH);
        return 1.0 + (f64::from(open_ended::LOW) + high) / (100.0 - high);
    }
    if dice.rerolls.is_empty() && dice.explode.is_none() {
        return 1.0;
    }
    // A die that is refused is never thrown.
    let throws = |sides| dice.checked_faces(sides, true).map_or(0.0, |faces| throws_with(dice, faces));
    mean(dice.sides.how_many(), solver, throws).unwrap_or(limits::THROWS.into())
}

fn throws_with(dice: &Dice, faces: Faces) -> f64 {
    let explodes = || dice.explode.iter().map(|&(_, point)| point);
    let rerolls = || dice.rerolls.iter().copied();
    let rerolled = share_matching(faces, rerolls());
    let stops_at_once = 1.0 - share_matching(faces, rerolls().chain(explodes()));
    if dice.reroll_once {
        (1.0 + rerolled) / (stops_at_once + rerolled * (1.0 - share_matching(faces, explodes())))
    } else {
        1.0 / stops_at_once
    }
}

/// The share of the faces that match any of the points.
fn share_matching(faces: Faces, points: impl Iterator<Item = Point>) -> f64 {
    let mut ranges: Vec<_> = points.map(|point| faces.matching(point)).collect();
    ranges.sort_unstable();
    let (mut matching, mut next) = (0, faces.lowest);
    for (from, to) in ranges {
        let (from, to) = (from.max(next), to.min(faces.highest));
        if from <= to {
            matching += to - from + 1;
            next = to + 1;
        }
    }
    matching as f64 / f64::from(faces.sides())
}
