//! What someone is doing.

use serde::{Deserialize, Serialize};

use crate::choice::Layer;
use crate::id::{ActionId, PersonId, PlaceId, SlotId};
use crate::time::Time;

/// A walk, an act or a wait. Everyone has just one at any time, even when away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    /// Which of the three it is, and what it is for.
    pub doing: Doing,
    /// When it began, or for a walk when this leg did.
    pub start: Time,
    /// When it is due to end. [`Time::NEVER`] for a wait that only something else can end.
    pub end: Time,
    /// Only something of a higher rank breaks it off.
    pub rank: f64,
    /// What called for it.
    pub layer: Layer,
}

/// The three sorts of [`Activity`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    /// Standing where they are: idle, held, away, or between two things.
    #[default]
    Wait,
    /// From the person's `place`.
    Walk {
        /// Where this leg ends.
        to: PlaceId,
        /// What they mean to do at the end of the way. `None` if they are only going there.
        intent: Option<Intent>,
        /// Where they are bound, if this is only one leg of the way.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        onward: Option<PlaceId>,
    },
    /// An action under way, at the person's `place`.
    Act(Act),
}

/// An action that someone has settled on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    /// What to do.
    pub action: ActionId,
    /// Where to do it, which may be a walk away.
    pub place: PlaceId,
    /// Whom it is aimed at, if anyone.
    pub target: Option<PersonId>,
    /// When the requirement behind it expires.
    pub until: Option<Time>,
    /// Whether the act should last until then.
    pub stretch: bool,
}

/// An [`Intent`] that is being carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    /// What is being done, where and at whom.
    pub intent: Intent,
    /// The slot that it takes up at its place. A follower who found none free joins in without one.
    pub slot: Option<SlotId>,
    /// The relief drawn for this go over the relief expected, weighted by urgency. `None` if no
    /// relief was expected.
    pub payoff: Option<f64>,
}

impl Activity {
    /// Below every option, so that anything at all ends a wait.
    const IDLE_RANK: f64 = -1.0;

    /// An idle wait, which any option outranks.
    pub fn wait(start: Time, end: Time) -> Self {
        Self { doing: Doing::Wait, start, end, rank: Self::IDLE_RANK, layer: Layer::Idle }
    }

    /// `None` while they walk or wait.
    pub fn act(&self) -> Option<&Act> {
        if let Doing::Act(act) = &self.doing { Some(act) } else { None }
    }

    /// What they are doing or on their way to do.
    pub fn intent(&self) -> Option<&Intent> {
        match &self.doing {
            Doing::Wait => None,
            Doing::Walk { intent, .. } => intent.as_ref(),
            Doing::Act(act) => Some(&act.intent),
        }
    }

    /// Like [`Activity::intent`], for changing how long it is to last.
    pub fn intent_mut(&mut self) -> Option<&mut Intent> {
        match &mut self.doing {
            Doing::Wait => None,
            Doing::Walk { intent, .. } => intent.as_mut(),
            Doing::Act(act) => Some(&mut act.intent),
        }
    }

    /// Whether they are between two things, with the last one's books closed.
    pub fn is_over(&self, now: Time) -> bool {
        matches!(self.doing, Doing::Wait) && self.end <= now
    }

    /// Where they are walking to, if they are.
    pub fn destination(&self) -> Option<PlaceId> {
        if let Doing::Walk { to, .. } = self.doing { Some(to) } else { None }
    }

    /// Where they are bound, which lies further on if there is a crossing on the way.
    pub fn goal(&self) -> Option<PlaceId> {
        if let Doing::Walk { to, onward, .. } = self.doing { onward.or(Some(to)) } else { None }
    }

    /// Whether they are on the way, and so at no place.
    pub fn is_walk(&self) -> bool {
        matches!(self.doing, Doing::Walk { .. })
    }

    /// The share that has passed by `now`.
    pub fn progress(&self, now: Time) -> f64 {
        if now >= self.end { 1.0 } else { (now - self.start).0 as f64 / (self.end - self.start).0 as f64 }
    }
}
