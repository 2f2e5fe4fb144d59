//! What someone thinks of others, and how they stand with groups.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Deed;
use crate::collections::{Few, Sparse};
use crate::id::{GroupId, PersonId};
use crate::name::Name;
use crate::spec::is_default;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Circle {
    /// Everyone they know.
    pub ties: Sparse<PersonId, Tie>,
    /// Always mutual.
    pub partner: Option<PersonId>,
    pub standing: Sparse<GroupId, Standing>,
}

/// One person's side of knowing another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tie {
    /// Regard before sentiments.
    pub base: f64,
    pub attraction: f64,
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
    pub fn regard(&self, now: Time) -> f64 {
        self.live_sentiments(now).fold(self.base, |sum, sentiment| sum + sentiment.amount).clamp(-1.0, 1.0)
    }

    pub fn live_sentiments(&self, now: Time) -> impl Iterator<Item = &Sentiment> {
        self.sentiments.iter().filter(move |sentiment| sentiment.until.is_none_or(|until| now < until))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sentiment {
    pub label: Name,
    pub amount: f64,
    pub until: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Influence {
    pub reason: Reason,
    pub amount: f64,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub fame: f64,
    pub infamy: f64,
}
