//! Describes a pool as independent dice of a few kinds, which is what ranking needs.
//!
//! Exploding makes a pool's size random, and ties it to the faces. But once it is known how many throws
//! exploded, the pool is just so many dice that show an exploding face and so many that do not.

use super::budget::{Budget, LOOKUP};
use super::dense::{Cut, Dense, TINY};
use super::die::{Die, Split};
use super::sparse::Sparse;
use crate::error::Result;
use crate::number::Number;
use crate::syntax::Selection;

/// Dice from one source, which a selection of their own thins out before they join the pool.
pub(super) struct Source<'a> {
    pub(super) selection: Option<&'a Selection>,
    /// The values of each kind of die, lowest first. Only the ratios of a kind's chances matter.
    pub(super) kinds: Vec<Vec<(Number, f64)>>,
    pub(super) makeups: Vec<Makeup>,
}

/// One way that a source can turn out.
pub(super) struct Makeup {
    pub(super) chance: f64,
    /// How many dice there are of each kind, from `first_kind` on.
    pub(super) counts: Vec<u32>,
    pub(super) first_kind: usize,
}

impl<'a> Source<'a> {
    pub(super) fn new(selection: Option<&'a Selection>) -> Self {
        Self { selection, kinds: Vec::new(), makeups: Vec::new() }
    }

    /// The like items of a group, each total acting as one die.
    pub(super) fn items(total: &Sparse, count: u32) -> Self {
        let makeups = vec![Makeup { chance: 1.0, counts: vec![count], first_kind: 0 }];
        Self { selection: None, kinds: vec![total.outcomes().collect()], makeups }
    }

    /// Adds the cases in which the source is this die, thrown each of these numbers of times with these chances.
    pub(super) fn add(
        &mut self,
        die: &Die,
        counts: &[(u32, f64)],
        tail: f64,
        budget: &mut Budget,
    ) -> Result<()> {
        let first_kind = self.kinds.len();
        let kinds = match die {
            Die::Single(value, _) => vec![value.clone()],
            Die::Spawning { throw, reduction: 0 } => vec![throw.stops.clone(), throw.goes_on.clone()],
            Die::Spawning { throw: Split { stops, goes_on }, reduction } => {
                vec![stops.clone(), goes_on.clone(), stops.shifted(-reduction), goes_on.shifted(-reduction)]
            }
        };
        for kind in kinds {
            budget.spend(kind.len(), LOOKUP)?;
            self.kinds.push(kind.outcomes().map(|(value, chance)| (value.into(), chance)).collect());
        }
        for &(count, chance) in counts {
            for (counts, share) in makeups(die, count, tail, budget)? {
                self.makeups.push(Makeup { chance: (chance * share).max(TINY), counts, first_kind });
            }
        }
        Ok(())
    }
}

/// How many dice of each kind `count` starting dice can lead to, and how likely each case is.
fn makeups(die: &Die, count: u32, tail: f64, budget: &mut Budget) -> Result<Vec<(Vec<u32>, f64)>> {
    let Die::Spawning { throw, reduction } = die else { return Ok(vec![(vec![count], 1.0)]) };
    let cut = Cut { low: 0.0, high: tail };
    let tally = Split { stops: throw.stops.mapped(|_| 0), goes_on: throw.goes_on.mapped(|_| 1) };
    let explosions_in_a_chain = tally.chain(tail, budget)?;
    if *reduction == 0 {
        let explosions = explosions_in_a_chain.repeated(count, cut, budget)?;
        budget.spend(explosions.len(), LOOKUP)?;
        return Ok(explosions
            .outcomes()
            .map(|(exploded, chance)| (vec![count, exploded as u32], chance))
            .collect());
    }
    // Added dice are worth less than starting ones, so the two are counted apart.
    let first = Dense { least: 0, chances: vec![tally.stops.mass(), tally.goes_on.mass()] };
    let mut makeups = Vec::new();
    let mut later = Dense::certain(0);
    for (chains, chance) in (0..).zip(first.repeated(count, cut, budget)?.chances) {
        budget.spend(later.len(), LOOKUP * 4)?;
        let likely = later.outcomes().filter(|(_, share)| chance * share > tail * 1e-3);
        makeups.extend(
            likely.map(|(more, share)| (vec![count - chains, chains, chains, more as u32], chance * share)),
        );
        later = later.plus(&explosions_in_a_chain, cut, budget)?;
    }
    Ok(makeups)
}
