//! The recorded inputs, and replaying them between steps.

use std::collections::VecDeque;

use fateloom_model::input::Input;
use fateloom_model::time::Time;
use fateloom_sim::{Sim, clock, inputs};
use serde::{Deserialize, Serialize};

use super::position::Position;
use super::snapshot::Snapshot;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recorded {
    pub at: Time,
    /// How many steps had run.
    pub steps: u64,
    pub input: Input,
}

/// The inputs of a run, past and still ahead.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tape {
    /// How many were dropped from the front for being older than every snapshot.
    dropped: u64,
    recorded: VecDeque<Recorded>,
}

/// The next thing to happen on the way to some position.
pub enum Move<'a> {
    Step(Time),
    Replay(&'a Recorded),
}

impl Tape {
    /// The input that came after the first `count`.
    pub fn after(&self, count: u64) -> Option<&Recorded> {
        self.recorded.get(usize::try_from(count.checked_sub(self.dropped)?).ok()?)
    }

    pub fn len(&self) -> u64 {
        self.dropped + self.recorded.len() as u64
    }

    /// What `sim`, which has had `applied` inputs, does next, unless that would take it past `goal`.
    #[inline]
    pub fn next_move(&self, sim: &Sim, applied: u64, goal: Position) -> Option<Move<'_>> {
        let steps = sim.realm.state.steps;
        match self.after(applied).filter(|next| next.steps == steps) {
            Some(next) => (next.at <= goal.time && applied < goal.inputs).then_some(Move::Replay(next)),
            None => Some(clock::next_time(sim))
                .filter(|at| *at <= goal.time && steps < goal.steps)
                .map(Move::Step),
        }
    }

    /// Runs a spare `sim` from `snapshot` to `goal`, throwing its events away.
    pub fn rehearse(&self, sim: &mut Sim, snapshot: &Snapshot, goal: Position) {
        sim.realm.restore(snapshot.state());
        let mut applied = snapshot.position.inputs;
        while let Some(next) = self.next_move(sim, applied, goal) {
            match next {
                Move::Step(_) => clock::step(sim),
                Move::Replay(recorded) => {
                    recorded.replay(sim);
                    applied += 1;
                }
            }
            sim.events.clear();
            sim.stirred.clear();
        }
    }

    pub fn push(&mut self, recorded: Recorded) {
        self.recorded.push_back(recorded);
    }

    pub fn forget_after(&mut self, count: u64) {
        self.recorded.truncate((count - self.dropped) as usize);
    }

    pub fn forget_first(&mut self, count: u64) {
        self.recorded.drain(..(count - self.dropped) as usize);
        self.dropped = count;
    }
}

impl Recorded {
    pub fn replay(&self, sim: &mut Sim) {
        sim.realm.state.now = self.at;
        let outcome = inputs::apply(sim, &self.input);
        debug_assert_eq!(outcome, Ok(()), "the same state took this input before");
    }
}
