//! Real time, how game time follows it, and deadlines in it.

use std::collections::{BTreeMap, BTreeSet};

use fateloom::Name;

/// Milliseconds since the Unix epoch, or a span of them.
pub type Millis = u64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

/// The engine's calendar ends here.
const LAST_MINUTE: f64 = 1e9;

/// A straight line from real time to game time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// The game was due to reach `minute` at this time.
    pub at: Millis,
    pub minute: f64,
    pub rate: f64,
}

impl Clock {
    pub fn minute_at(&self, time: Millis) -> f64 {
        (self.minute + (time as f64 - self.at as f64) * self.rate / MINUTE as f64).min(LAST_MINUTE)
    }

    /// When the game is due to reach a minute. `None` if it stands still.
    pub fn time_of(&self, minute: f64) -> Option<Millis> {
        let span = (minute - self.minute) * MINUTE as f64 / self.rate;
        // Without the allowance, the last bit of a minute could cost a whole millisecond.
        (self.rate > 0.0 && minute <= LAST_MINUTE).then(|| (self.at as f64 + (span - 1e-4).ceil()) as Millis)
    }
}

/// At most one deadline for each character.
#[derive(Debug, Default)]
pub struct Deadlines {
    by_name: BTreeMap<Name, Millis>,
    in_order: BTreeSet<(Millis, Name)>,
}

impl Deadlines {
    pub fn get(&self, who: &str) -> Option<Millis> {
        self.by_name.get(who).copied()
    }

    pub fn set(&mut self, who: &Name, deadline: Option<Millis>) {
        if let Some(old) = self.by_name.remove(who) {
            self.in_order.remove(&(old, who.clone()));
        }
        self.by_name.extend(deadline.map(|deadline| (who.clone(), deadline)));
        self.in_order.extend(deadline.map(|deadline| (deadline, who.clone())));
    }

    pub fn first(&self) -> Option<&(Millis, Name)> {
        self.in_order.first()
    }

    pub fn count(&self) -> usize {
        self.by_name.len()
    }
}
