//! What the world remembers of its own events.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::collections::{Filed, Recent, Rolling};
use crate::event::{ById, Event, EventKind};

/// Events of the kinds that have a weight, as many as `core.log_size` and `core.story_size` allow.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    /// The latest events, oldest first.
    pub recent: Rolling<Event<ById>>,
    /// The weightiest events with their weights, oldest first.
    pub story: Vec<(f64, Event<ById>)>,
}

impl Log {
    /// Adds to `recent`, which holds at most `size`.
    #[inline]
    pub fn add(&mut self, event: Event<ById>, size: u32) {
        self.recent.push(event);
        self.recent.keep_latest(size as usize);
    }

    /// Drops the oldest of `recent` and the lightest of `story` until they fit.
    pub fn trim(&mut self, recent: u32, story: u32) {
        self.recent.keep_latest(recent as usize);
        while self.story.len() > story as usize {
            let weights = self.story.iter().map(|(weight, _)| weight).enumerate();
            // Of several equally light, `min_by` gives the first, which is the oldest.
            let lightest = weights.min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index);
            self.story.remove(lightest);
        }
    }
}

/// How many events of each kind there have been.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally([u64; EventKind::ALL.len()]);

impl Default for Tally {
    fn default() -> Self {
        Self([0; EventKind::ALL.len()])
    }
}

impl Tally {
    /// Since the world began, whether or not they were logged.
    pub fn count(&self, kind: EventKind) -> u64 {
        self.0[kind as usize]
    }

    /// Counts one more.
    pub fn add(&mut self, kind: EventKind) {
        self.0[kind as usize] += 1;
    }

    /// The kinds that there have been any of.
    pub fn counts(&self) -> BTreeMap<EventKind, u64> {
        EventKind::ALL.iter().copied().zip(self.0).filter(|(_, count)| *count > 0).filed()
    }
}

// Saved by kind rather than by position, so that a later version can add kinds.
impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counts().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tally = Self::default();
        for (kind, count) in BTreeMap::<EventKind, u64>::deserialize(deserializer)? {
            tally.0[kind as usize] = count;
        }
        Ok(tally)
    }
}
