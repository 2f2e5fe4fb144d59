//! History: snapshots, and the inputs that came between them.

mod snapshot;

use std::collections::{BTreeMap, VecDeque};

use fateloom_model::input::Input;
use fateloom_model::name::Name;
use fateloom_model::settings;
use fateloom_model::state::State;
use fateloom_model::time::{Span, Time};
use fateloom_sim::{Sim, clock, inputs};
use serde::{Deserialize, Serialize};

use self::snapshot::Snapshot;

// Roughly what a snapshot comes to once it shares nothing with the present.
const BYTES_PER_PERSON: f64 = 6000.0;
const BYTES_PER_EVENT: f64 = 100.0;
/// Snapshots this many minutes apart share next to nothing, and are few enough to be worth packing.
const FAR_APART: f64 = 720.0;

/// An exact point in a run. Along one run, none of the three ever goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub time: Time,
    pub steps: u64,
    pub inputs: u64,
}

impl Position {
    /// After everything that is due by `time`.
    pub fn end_of(time: Time) -> Self {
        Self { time, steps: u64::MAX, inputs: u64::MAX }
    }

    pub fn is_by(self, other: Self) -> bool {
        self.time <= other.time && self.steps <= other.steps && self.inputs <= other.inputs
    }
}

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

    fn forget_first(&mut self, count: u64) {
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Timeline {
    /// Oldest first. Empty only if history is off.
    pub snapshots: Vec<Snapshot>,
    pub tape: Tape,
    /// How many inputs the present has had.
    pub applied: u64,
    /// The latest time that this run has reached.
    pub frontier: Time,
    pub marks: BTreeMap<Name, Position>,
    /// No snapshot is needed before a step at this time.
    #[serde(skip)]
    next_snapshot: Time,
    /// Snapshots that are no longer wanted, being freed a little at each step.
    #[serde(skip)]
    spent: Vec<State>,
    /// Whether snapshots are being packed, a page at each step.
    #[serde(skip)]
    packing: bool,
}

impl Timeline {
    /// A history that starts at `state`.
    pub fn new(state: &State, settings: &settings::Timeline) -> Self {
        let first = settings.enabled.then(|| Snapshot::new(state.clone(), 0));
        Self { snapshots: first.into_iter().collect(), frontier: state.now, ..Self::default() }
    }

    pub fn position(&self, state: &State) -> Position {
        Position { time: state.now, steps: state.steps, inputs: self.applied }
    }

    /// The latest snapshot from which `goal` can be reached.
    pub fn snapshot_for(&self, goal: Position) -> Option<&Snapshot> {
        self.snapshots.iter().rev().find(|snapshot| snapshot.position.is_by(goal))
    }

    /// Call it after a jump in time or a change of settings.
    pub fn reconsider_spacing(&mut self) {
        self.next_snapshot = Time::default();
    }

    /// Records an input just applied to `state`, in place of whatever future there was.
    pub fn record(&mut self, state: &State, input: Input) {
        self.drop_future(state);
        self.tape.recorded.push_back(Recorded { at: state.now, steps: state.steps, input });
        self.applied += 1;
        if self.snapshots.is_empty() {
            self.tape.forget_first(self.applied);
        }
    }

    pub fn drop_future(&mut self, state: &State) {
        let present = self.position(state);
        self.tape.recorded.truncate((self.applied - self.tape.dropped) as usize);
        let future = self.snapshots.extract_if(.., |snapshot| !snapshot.position.is_by(present));
        self.spent.extend(future.map(Snapshot::into_remains));
        self.marks.retain(|_, mark| mark.is_by(present));
        self.frontier = state.now;
    }

    /// Does the timeline's share of the work before a step due `at` some time.
    #[inline]
    pub fn before_step(&mut self, state: &State, at: Time, settings: &settings::Timeline) {
        if self.spent.last_mut().is_some_and(|spent| {
            ![spent.people.shed_page(), spent.social.shed_page(), spent.places.shed_page()].contains(&true)
        }) {
            self.spent.pop();
        }
        if at >= self.next_snapshot {
            self.keep_up(state, at, settings);
        }
        if self.packing {
            self.packing = self.snapshots.iter_mut().rev().any(Snapshot::pack_a_page);
        }
    }

    /// What a save keeps: snapshots only as close as loading needs in order to let old ones go.
    pub fn for_saving(&self, state: &State, settings: &settings::Timeline) -> Self {
        let gap = Span::from_minutes(settings.keep / 2.0);
        let mut snapshots: Vec<Snapshot> = Vec::new();
        for snapshot in self.snapshots.iter().filter(|snapshot| snapshot.position.is_by(self.position(state)))
        {
            if snapshots.last().is_none_or(|last| snapshot.position.time - last.position.time >= gap) {
                snapshots.push(snapshot.clone());
            }
        }
        Self { snapshots, tape: self.tape.clone(), marks: self.marks.clone(), spent: Vec::new(), ..*self }
    }

    /// Snapshots lie on a grid: one before the first step of each stretch of `spacing`.
    #[cold]
    fn keep_up(&mut self, state: &State, at: Time, settings: &settings::Timeline) {
        let spacing = spacing(state, settings).0;
        self.packing = room(state, settings) < 2.0 && Span(spacing).minutes() >= FAR_APART;
        let stretch = Time(at.0 - at.0 % spacing);
        self.next_snapshot = stretch + Span(spacing);
        let present = self.position(state);
        let known = self.snapshots.iter().any(|snapshot| snapshot.position.steps == present.steps);
        if self.snapshots.is_empty() || known || state.now >= stretch {
            return;
        }
        let index = self.snapshots.partition_point(|snapshot| snapshot.position.is_by(present));
        self.snapshots.insert(index, Snapshot::new(state.clone(), self.applied));
        self.thin(state.now, at, settings);
    }

    fn thin(&mut self, now: Time, at: Time, settings: &settings::Timeline) {
        // One snapshot must stay at or before the oldest time that can be asked for. No question can
        // come before the step `at`, which is about to run.
        let horizon = at.max(self.frontier) - Span::from_minutes(settings.keep);
        let too_old = |snapshot: &Snapshot| snapshot.position.time <= horizon.min(now);
        let outlived = self.snapshots.partition_point(too_old).saturating_sub(1);
        self.spent.extend(self.snapshots.drain(..outlived).map(Snapshot::into_remains));
        self.tape.forget_first(self.snapshots[0].position.inputs);

        let (close, thin_to) =
            (Span::from_minutes(settings.thin_after), Span::from_minutes(settings.thin_to));
        let mut last_kept = None;
        let crowded = self.snapshots.extract_if(.., |snapshot| {
            let stretch = Some(snapshot.position.time.0 / thin_to.0);
            std::mem::replace(&mut last_kept, stretch) == stretch
                && (snapshot.position.time - now).0.abs() > close.0
        });
        self.spent.extend(crowded.map(Snapshot::into_remains));
    }
}

/// How many snapshots the memory holds, unpacked.
fn room(state: &State, settings: &settings::Timeline) -> f64 {
    let size = state.people.len() as f64 * BYTES_PER_PERSON + state.log.recent.len() as f64 * BYTES_PER_EVENT;
    (settings.memory * 1e6 / size.max(1.0)).floor()
}

/// The time between snapshots: what the settings ask for, if the memory allows.
fn spacing(state: &State, settings: &settings::Timeline) -> Span {
    let affordable = room(state, settings).max(2.0);
    let close = settings.thin_after.min(settings.keep);
    let wanted =
        close / settings.every + (settings.keep - close) / settings.thin_to.max(settings.every) + 1.0;
    let minutes = if wanted <= affordable { settings.every } else { settings.keep / (affordable - 1.0) };
    Span::from_minutes(minutes.max(settings.every))
}
