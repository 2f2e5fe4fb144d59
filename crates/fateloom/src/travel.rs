//! Moving about in history.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::event::{Event, Happening};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Error;
use crate::sink::Sink;
use crate::timeline::Position;
use crate::world::{World, time_of};

/// The stretch of time that a world can move about in. All times are minutes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct History {
    /// As far back as it can go.
    pub earliest: f64,
    /// As far as it has been.
    pub latest: f64,
    /// When the snapshots that are kept were taken.
    pub snapshots: Vec<f64>,
    /// How many recorded inputs will recur on going forward.
    pub inputs_ahead: u64,
    /// The marks that can still be reached.
    pub marks: BTreeMap<Name, f64>,
}

impl World {
    /// Jumps to `minute`, or as far back as history goes, and gives the minute reached.
    ///
    /// The sink hears nothing of the way there: only `Sought`, and then how the bodies in focus differ.
    ///
    /// # Errors
    /// If `minute` is not from 0 to 1,000,000,000, or is past and the world keeps no history.
    pub fn seek(&mut self, minute: f64, sink: &mut impl Sink) -> Result<f64, Error> {
        let earliest = self.timeline.snapshots.first().map(|first| first.position.time);
        let time = time_of(minute)?.max(earliest.unwrap_or_default());
        self.jump(Position::end_of(time), sink).ok_or(Error::NoHistory)?;
        Ok(self.minute())
    }

    /// Names this exact point, which may lie between two inputs of the same minute.
    pub fn mark(&mut self, name: impl Into<Name>) {
        self.timeline.marks.insert(name.into(), self.position());
    }

    /// Jumps to a mark, as [`World::seek`] does to a time.
    ///
    /// # Errors
    /// If there is no such mark, or history no longer reaches it. A mark is lost with the future it is in.
    pub fn seek_mark(&mut self, name: &str, sink: &mut impl Sink) -> Result<(), Error> {
        let marks = &self.timeline.marks;
        let mark =
            marks.get(name).ok_or_else(|| Mistake::unknown("mark", name, marks.keys().map(Name::as_str)))?;
        self.jump(*mark, sink).ok_or_else(|| Error::MarkExpired(name.into()))
    }

    /// A world with this one's past and present, and an open future. This one keeps its own.
    pub fn fork(&self) -> World {
        let mut fork = self.clone();
        fork.timeline.drop_future(&self.realm().state);
        fork.echoes = 0..0;
        fork
    }

    /// A [fork](World::fork) in which the dice fall otherwise from now on, by `seed`. Everyone is still who they
    /// were. Its history starts here.
    pub fn reroll(&self, seed: &str) -> World {
        let mut fork = self.fork();
        let state = &mut fork.sim.realm.state;
        state.luck.reroll(seed);
        state.people.ids().for_each(|who| state.people[who].luck.reroll(seed));
        fork.timeline = crate::timeline::Timeline::new(state, &fork.sim.realm.settings.timeline);
        fork
    }

    /// How far the world can move, and the marks on the way.
    pub fn history(&self) -> History {
        let timeline = &self.timeline;
        let snapshots: Vec<f64> =
            timeline.snapshots.iter().map(|snapshot| snapshot.position.time.minutes()).collect();
        let reachable = timeline.marks.iter().filter(|(_, mark)| timeline.snapshot_for(**mark).is_some());
        History {
            earliest: snapshots.first().copied().unwrap_or(self.minute()),
            latest: timeline.frontier.minutes(),
            snapshots,
            inputs_ahead: timeline.tape.len() - timeline.applied,
            marks: reachable.map(|(name, mark)| (name.clone(), mark.time.minutes())).filed(),
        }
    }

    /// `None`, with nothing changed, if `goal` cannot be reached.
    fn jump(&mut self, goal: Position, sink: &mut impl Sink) -> Option<()> {
        let present = self.position();
        let snapshot = self.timeline.snapshot_for(goal);
        let shortcut = snapshot.filter(|snapshot| !present.is_by(goal) || !snapshot.position.is_by(present));
        if let Some(snapshot) = shortcut {
            self.sim.realm.restore(snapshot.state());
            self.timeline.applied = snapshot.position.inputs;
            self.timeline.reconsider_spacing();
            self.sim.watched.values_mut().for_each(|records| records.clear());
            self.echoes = 0..0;
        } else if !present.is_by(goal) {
            return None;
        }

        self.empty_outbox(sink);
        let stage = std::mem::take(&mut self.stage);
        self.run(goal, &mut (), || true);
        self.stage = stage;
        self.owed = 0.0;
        if self.realm().now() == self.timeline.frontier {
            // Back where play left off, an input is a new one even if it looks like the last.
            self.echoes = 0..0;
        }

        let sought = Event::new(self.minute(), None, Happening::sought(present.time.minutes()));
        if sink.wants(sought.what.kind()) {
            sink.hear(sought.named(&self.realm().state.names));
        }
        self.stage.review_all(&self.sim.realm, sink);
        Some(())
    }
}
