//! What someone thinks of others, and how they stand with groups.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Deed;
use crate::collections::{Few, Sparse};
use crate::id::{GroupId, PersonId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

/// One person's part in `relations`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Circle {
    /// Everyone they know.
    pub ties: Sparse<PersonId, Tie>,
    /// Always mutual.
    pub partner: Option<PersonId>,
    /// What each group thinks of them. They need not belong to it.
    pub standing: Sparse<GroupId, Standing>,
}

/// One person's side of knowing another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tie {
    /// Regard before sentiments.
    pub base: f64,
    /// From -1 to 1. It moves only between those who may court.
    pub attraction: f64,
    /// How many times they have met since the tie began.
    pub meetings: u32,
    /// When they last met, or else when the tie began.
    pub last: Time,
    /// Those that have run out stay until midnight.
    #[serde(skip_serializing_if = "is_default")]
    pub sentiments: Few<Sentiment>,
    /// The weightiest of what has moved `base`, apart from meetings and fading, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub causes: Few<Influence>,
}

impl Tie {
    /// `base` and the sentiments that have not run out, held within -1 and 1.
    pub fn regard(&self, now: Time) -> f64 {
        self.live_sentiments(now).fold(self.base, |sum, sentiment| sum + sentiment.amount).clamp(-1.0, 1.0)
    }

    /// Those that have not run out by `now`.
    pub fn live_sentiments(&self, now: Time) -> impl Iterator<Item = &Sentiment> {
        self.sentiments.iter().filter(move |sentiment| sentiment.until.is_none_or(|until| now < until))
    }
}

/// A named part of a regard. Unlike `base`, it counts in full for as long as it lasts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentiment {
    /// Such as "my partner". A new one takes the place of one with the same label.
    pub label: Name,
    /// What it adds to the regard, or if negative takes off.
    pub amount: f64,
    /// When it runs out. `None` if it never does.
    pub until: Option<Time>,
}

/// One thing that moved a regard or a grudge, kept to explain it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    /// What it was.
    pub reason: Reason,
    /// How far it pushed. A negative one lowered the regard, or mended the grudge.
    pub amount: f64,
    /// When it did.
    pub at: Time,
}

/// Why a regard moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// Done to them, or in their sight.
    Deed(Arc<Deed>),
    /// As it would stand after "because of": "a threat".
    Words(Name),
    /// One that they had a part in.
    Exchange(Arc<super::exchanges::Encounter>),
}

/// What one group thinks of someone. Neither part cancels the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 0 to 1. Good deeds done to its members raise it.
    pub fame: f64,
    /// From 0 to 1. Misdeeds done to its members raise it, and so does being reported.
    pub infamy: f64,
}
