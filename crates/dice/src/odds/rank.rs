//! The odds of keeping and dropping, by a recurrence over order statistics.
//!
//! Values are visited from one end. At each, a binomial tells how many of the dice not yet placed show it. Their
//! ranks are then known, and so whether they are kept. All that must be remembered is how many dice remain and
//! how many are still to be skipped or taken; each such state holds the chances of the score so far.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::budget::{Budget, LOOKUP, check_size};
use super::dense::{Cut, Dense, TINY};
use super::pool::Source;
use super::sparse::Sparse;
use crate::error::Result;
use crate::number::Number;
use crate::syntax::Selection;

/// Past this many new scores in one step, memory is no longer reused, and each costs [`FRESH`] steps more.
const REUSED: usize = 4_000_000;
const FRESH: usize = 32;

/// The odds of the total of a pool, after each source's own keeps and then those of `selection`, which also scores.
pub(super) fn total(sources: &[Source<'_>], selection: &Selection, budget: &mut Budget) -> Result<Sparse> {
    let values = sources.iter().flat_map(|source| source.kinds.iter().flatten()).map(|&(value, _)| value);
    let scores: Option<Vec<i64>> = values.map(|value| selection.score(value).to_i64()).collect();
    let compact = scores.is_some_and(|scores| {
        let (least, most) = (scores.iter().min().unwrap_or(&0), scores.iter().max().unwrap_or(&0));
        least.abs_diff(*most) <= 16 * scores.len() as u64 && least.unsigned_abs() < 1 << 32
    });
    let pool = Pool::new(sources, selection);
    pool.check_cost(budget)?;
    if compact {
        Sparse::from_dense(&pool.rank::<Dense>(budget)?, budget)
    } else {
        pool.rank::<Sparse>(budget)
    }
}

/// The work ends with the last die kept, so it starts from the end that the kept dice are nearer to.
fn starts_from_the_top(selection: &Selection) -> bool {
    const LARGE: usize = 1 << 30;
    let kept = selection.kept(LARGE);
    kept.start >= LARGE - kept.end
}

/// The least that ranking like dice with this many values can cost: moving between states, and adding up scores.
fn least_steps(selection: &Selection, dice: u32, values: f64) -> f64 {
    let Window { skip, take } = Window::new(Some(selection), dice, starts_from_the_top(selection));
    let (placed, taken, values) = (f64::from(skip + take), f64::from(take), (values - 2.0).max(0.0));
    let moves = values * placed * (placed * LOOKUP as f64 / 2.0 + f64::from(dice) * 12.0);
    let sums =
        if selection.count.is_some() { 0.0 } else { values * values * taken * (taken * taken - 1.0) / 12.0 };
    if take == 0 { 0.0 } else { moves + sums }
}

/// About what ranking and summing fair dice costs: the least, and making each state's scores anew at each face.
pub(super) fn plain_steps(selection: &Selection, dice: u32, faces: f64) -> f64 {
    let taken = selection.kept(dice as usize).len() as f64;
    let scores = faces * taken * (taken - 1.0) / 4.0;
    least_steps(selection, dice, faces) + faces * (9.0 * scores + (2.0 * taken + 1.0) * LOOKUP as f64)
}

/// What filing a state costs on top, once there are too many for the cache: it grows with each doubling past 1,024.
fn crowding(states: usize) -> usize {
    (states >> 10).max(1).ilog2() as usize * LOOKUP / 2
}

/// The chances of the score so far.
trait Scores: Default {
    fn nothing_yet() -> Self;
    fn absorb(&mut self, other: &Self, gain: Number, weight: f64, budget: &mut Budget) -> Result<()>;
    /// Readies the chances for the next step.
    fn settle(&mut self) {}
    fn size(&self) -> usize;
}

impl Scores for Dense {
    fn nothing_yet() -> Self {
        Self::certain(0)
    }

    fn absorb(&mut self, other: &Self, gain: Number, weight: f64, budget: &mut Budget) -> Result<()> {
        let before = self.len();
        self.mix_in(other, gain.numerator(), weight)?;
        budget.spend(other.len() + (self.len() - before) * 8 + LOOKUP, 1)
    }

    fn settle(&mut self) {
        self.tidy(Cut::default());
    }

    fn size(&self) -> usize {
        self.len()
    }
}

impl Scores for Sparse {
    fn nothing_yet() -> Self {
        Self::certain(Number::ZERO)
    }

    fn absorb(&mut self, other: &Self, gain: Number, weight: f64, budget: &mut Budget) -> Result<()> {
        self.mix_in(other, weight, budget, |score| score.plus(gain))
    }

    fn size(&self) -> usize {
        self.len()
    }
}

/// Of the dice still to come, how many are passed over before any is kept, and how many are then kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Window {
    skip: u32,
    take: u32,
}

impl Window {
    fn new(selection: Option<&Selection>, size: u32, from_the_top: bool) -> Self {
        let kept = selection.map_or(0..size as usize, |selection| selection.kept(size as usize));
        let skip = if from_the_top { size as usize - kept.end } else { kept.start };
        Self { skip: skip as u32, take: kept.len() as u32 }
    }

    /// Lets `dice` more go by, and tells how many of them are kept.
    fn pass(&mut self, dice: u32) -> u32 {
        let skipped = dice.min(self.skip);
        let taken = (dice - skipped).min(self.take);
        *self = Self { skip: self.skip - skipped, take: self.take - taken };
        taken
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    pool: Window,
    sources: SmallVec<[Window; 2]>,
    /// The dice of each kind that are not yet placed.
    left: SmallVec<[u32; 4]>,
}

/// One value of one kind of die.
struct Step {
    value: Number,
    source: usize,
    kind: usize,
    /// The odds that a die not yet placed shows this value, against a later one.
    here: f64,
    later: f64,
}

struct Pool<'a> {
    sources: &'a [Source<'a>],
    selection: &'a Selection,
    /// Where each source's kinds start in [`State::left`], and where the last one's end.
    kinds_at: Vec<usize>,
    from_the_top: bool,
}

impl<'a> Pool<'a> {
    fn new(sources: &'a [Source<'a>], selection: &'a Selection) -> Self {
        let mut kinds_at = vec![0];
        sources.iter().for_each(|source| kinds_at.push(kinds_at[kinds_at.len() - 1] + source.kinds.len()));
        Self { sources, selection, kinds_at, from_the_top: starts_from_the_top(selection) }
    }

    fn window(&self, selection: Option<&Selection>, size: u32) -> Window {
        Window::new(selection, size, self.from_the_top)
    }

    /// The cost of copying and filing a state.
    fn state_cost(&self) -> usize {
        LOOKUP + 16 * (self.sources.len() + self.kinds_at[self.sources.len()])
    }

    /// Refuses a plain pool at once if the least that it can cost is too much. Others are stopped on the way.
    fn check_cost(&self, budget: &Budget) -> Result<()> {
        let [Source { selection: None, kinds, makeups }] = self.sources else { return Ok(()) };
        let ([values], [makeup]) = (kinds.as_slice(), makeups.as_slice()) else { return Ok(()) };
        budget.afford_steps(least_steps(self.selection, makeup.counts[0], values.len() as f64) as u64)
    }

    /// A state for each way that the sources can turn out together.
    fn openings(&self, budget: &mut Budget) -> Result<Vec<(State, f64)>> {
        let mut openings = vec![(State::default(), 1.0)];
        for source in self.sources {
            let count = openings.len() as u64 * source.makeups.len() as u64;
            check_size(count * self.state_cost() as u64 / 100)?;
            budget.spend(count as usize, self.state_cost())?;
            let mut longer = Vec::new();
            for (opening, chance) in &openings {
                for makeup in &source.makeups {
                    let mut state = opening.clone();
                    state.sources.push(self.window(source.selection, makeup.counts.iter().sum()));
                    state.left.resize(opening.left.len() + makeup.first_kind, 0);
                    state.left.extend_from_slice(&makeup.counts);
                    state.left.resize(opening.left.len() + source.kinds.len(), 0);
                    longer.push((state, (chance * makeup.chance).max(TINY)));
                }
            }
            openings = longer;
        }
        for (state, _) in &mut openings {
            state.pool =
                self.window(Some(self.selection), state.sources.iter().map(|window| window.take).sum());
        }
        Ok(openings)
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (source, (dice, &first)) in self.sources.iter().zip(&self.kinds_at).enumerate() {
            for (kind, values) in (first..).zip(&dice.kinds) {
                let unit = values.iter().map(|&(_, chance)| chance).fold(0.0, f64::max);
                let mut later = 0.0;
                for from_the_end in 0..values.len() {
                    let at = if self.from_the_top { from_the_end } else { values.len() - 1 - from_the_end };
                    // In units of one value's chance, the sums of a fair die are whole and so exact.
                    let (value, here) = (values[at].0, values[at].1 / unit);
                    steps.push(Step { value, source, kind, here, later });
                    later += here;
                }
            }
        }
        steps.sort_by_key(|step| step.value);
        if self.from_the_top {
            steps.reverse();
        }
        steps
    }

    fn rank<S: Scores>(&self, budget: &mut Budget) -> Result<S> {
        let mut finished = S::default();
        let mut states = BTreeMap::<State, S>::new();
        for (state, chance) in self.openings(budget)? {
            let scores = if state.pool.take == 0 { &mut finished } else { states.entry(state).or_default() };
            scores.absorb(&S::nothing_yet(), Number::ZERO, chance, budget)?;
        }
        let mut showing = Vec::new();
        for step in self.steps() {
            let score = self.selection.score(step.value);
            budget.spend(states.len(), self.state_cost())?;
            let moving: Vec<_> = states.extract_if(.., |state, _| state.left[step.kind] > 0).collect();
            let (mut held, mut grown) = (0, 0);
            for (state, mut scores) in moving {
                scores.settle();
                held += scores.size() as u64;
                check_size((held + (states.len() * self.state_cost() / 16) as u64) / 16)?;
                let left = state.left[step.kind];
                // Past this many, more dice on the value change nothing.
                let own = state.sources[step.source];
                let enough = own.skip + own.take.min(state.pool.skip + state.pool.take);
                budget.spend(left as usize + 1, 24)?;
                binomial(left, step.here, step.later, enough, &mut showing);
                for (dice, &chance) in (0..).zip(&showing).filter(|(_, chance)| **chance > 0.0) {
                    budget.spend(1, self.state_cost() - LOOKUP + crowding(states.len()))?;
                    let (next, kept) = self.place(&state, &step, dice);
                    let target =
                        if next.pool.take == 0 { &mut finished } else { states.entry(next).or_default() };
                    let before = target.size();
                    target.absorb(&scores, score.times(i64::from(kept).into())?, chance, budget)?;
                    grown += target.size() - before;
                    if grown > REUSED {
                        budget.spend(target.size() - before, FRESH)?;
                    }
                }
            }
        }
        finished.settle();
        Ok(finished)
    }

    /// The state after `dice` dice show the step's value, and how many of them are kept.
    fn place(&self, state: &State, step: &Step, dice: u32) -> (State, u32) {
        let mut next = state.clone();
        next.left[step.kind] -= dice;
        let joining = next.sources[step.source].pass(dice);
        let kept = next.pool.pass(joining);
        if next.sources[step.source].take == 0 {
            next.left[self.kinds_at[step.source]..self.kinds_at[step.source + 1]].fill(0);
        }
        (next, kept)
    }
}

/// The chances that 0, 1, ... of `dice` show a value whose odds are `here` to `later`.
/// The entry at `enough` stands for that many or more.
fn binomial(dice: u32, here: f64, later: f64, enough: u32, chances: &mut Vec<f64>) {
    let dice = dice as usize;
    chances.clear();
    chances.resize(dice + 1, 0.0);
    if later == 0.0 {
        chances[dice] = 1.0;
    } else {
        // Working outward from the likeliest count, nothing overflows however many dice there are.
        let likeliest = (((dice + 1) as f64 * here / (here + later)) as usize).min(dice);
        chances[likeliest] = 1.0;
        for count in likeliest..dice {
            let ratio = (dice - count) as f64 / (count + 1) as f64 * (here / later);
            chances[count + 1] = (chances[count] * ratio).max(TINY);
        }
        for count in (0..likeliest).rev() {
            let ratio = (count + 1) as f64 / (dice - count) as f64 * (later / here);
            chances[count] = (chances[count + 1] * ratio).max(TINY);
        }
        let sum: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= sum);
    }
    if (enough as usize) < dice {
        chances[enough as usize] = chances[enough as usize..].iter().sum();
        chances.truncate(enough as usize + 1);
    }
}
