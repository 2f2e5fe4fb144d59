//! History: snapshots, and the inputs that came between them.

mod position;
mod snapshot;
mod tape;

use std::collections::BTreeMap;

use fateloom_model::input::Input;
use fateloom_model::name::Name;
use fateloom_model::settings;
use fateloom_model::state::State;
use fateloom_model::time::{Span, Time};
use serde::{Deserialize, Serialize};

pub use self::position::Position;
use self::snapshot::Snapshot;
pub use self::tape::Move;
use self::tape::{Recorded, Tape};

// Roughly what a snapshot comes to once it shares nothing with the present.
const BYTES_PER_PERSON: f64 = 6000.0;
const BYTES_PER_EVENT: f64 = 100.0;
/// Snapshots this many minutes apart share next to nothing, and are few enough to be worth packing.
const FAR_APART: f64 = 720.0;
/// A snapshot that is to be packed is taken this many minutes late, clear of the upkeep on the hour and at midnight.
const LULL: f64 = 30.0;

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
    /// No snapshot is needed or let go before a step at this time.
    #[serde(skip)]
    next_look: Time,
    /// Of the stretch that the last step was in, if that is known.
    #[serde(skip)]
    stretch_ends: Option<Time>,
    /// Snapshots that are no longer wanted, being freed a little at each step.
    #[serde(skip)]
    spent: Vec<State>,
    /// Whether snapshots are being packed: a page at each step, and more in a frame's spare time.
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
        self.next_look = Time::default();
    }

    /// Records an input just applied to `state`, in place of whatever future there was.
    pub fn record(&mut self, state: &State, input: Input) {
        self.drop_future(state);
        self.tape.push(Recorded { at: state.now, steps: state.steps, input });
        self.applied += 1;
        if self.snapshots.is_empty() {
            self.tape.forget_first(self.applied);
        }
    }

    pub fn drop_future(&mut self, state: &State) {
        let present = self.position(state);
        self.tape.forget_after(self.applied);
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
        if at >= self.next_look {
            self.keep_up(state, at, settings);
        }
        if self.packing {
            self.pack_a_page();
        }
    }

    /// Gets ahead with packing, so that little is left for the steps.
    pub fn pack_while(&mut self, mut has_time: impl FnMut() -> bool) {
        while self.packing && has_time() {
            self.pack_a_page();
        }
    }

    fn pack_a_page(&mut self) {
        self.packing = self.snapshots.iter_mut().rev().any(Snapshot::pack_a_page);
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
        let (spacing, keep) = (spacing(state, settings), Span::from_minutes(settings.keep));
        self.packing = room(state, settings) < 2.0 && spacing.minutes() >= FAR_APART;
        let late = if self.packing && at.0 >= spacing.0 { Span::from_minutes(LULL).0 } else { 0 };
        let stretch = Time(at.0 - (at.0 - late) % spacing.0);
        // Frames may have carried the clock into the stretch before its first step.
        let is_first = state.now < stretch || self.stretch_ends.is_some_and(|ends| ends <= stretch);
        (self.next_look, self.stretch_ends) = (stretch + spacing, Some(stretch + spacing));
        if self.snapshots.is_empty() {
            return;
        }
        let present = self.position(state);
        if is_first && self.snapshots.iter().all(|snapshot| snapshot.position.steps != present.steps) {
            // A large map with few people has too few steps to free them by, and they would pile up.
            self.spent.clear();
            let index = self.snapshots.partition_point(|snapshot| snapshot.position.is_by(present));
            self.snapshots.insert(index, Snapshot::new(state.clone(), self.applied));
            self.forget_outlived(state.now, at, keep);
            self.thin(state.now, settings);
        } else if self.packing {
            self.forget_outlived(state.now, at, keep);
        }
        if self.packing {
            // If the oldest of three is needed for a moment more, it must not stay for a whole stretch.
            let outlived = self.snapshots.get(1).map(|next| next.position.time + keep);
            self.next_look =
                outlived.filter(|then| (at..self.next_look).contains(then)).unwrap_or(self.next_look);
        }
    }

    /// One snapshot must stay at or before the oldest time that can be asked for. No question can
    /// come before the step `at`, which is about to run.
    fn forget_outlived(&mut self, now: Time, at: Time, keep: Span) {
        let horizon = at.max(self.frontier) - keep;
        let too_old = |snapshot: &Snapshot| snapshot.position.time <= horizon.min(now);
        let outlived = self.snapshots.partition_point(too_old).saturating_sub(1);
        self.spent.extend(self.snapshots.drain(..outlived).map(Snapshot::into_remains));
        self.tape.forget_first(self.snapshots[0].position.inputs);
    }

    fn thin(&mut self, now: Time, settings: &settings::Timeline) {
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
