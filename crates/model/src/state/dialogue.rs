//! Talks, and what has come of them. All of it is kept on the speaker's side.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::{Settlement, Voice};
use crate::fact::Fact;
use crate::id::{BeatId, LearnedId, LineId, PersonId, PromiseId, ThemeId, ThreadId};
use crate::name::Name;
use crate::time::Time;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talks {
    /// Their latest, which stays once it has ended so that its last words can be shown.
    pub talk: Option<Talk>,
    pub acquaintances: Sparse<PersonId, Acquaintance>,
    /// Oldest first, and at most one of a kind to each person.
    pub promises: Vec<Pledge>,
}

/// A thread is offered and an answer given only once in a talk, so that none of this grows for ever.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talk {
    pub partner: PersonId,
    pub started: Time,
    pub thread: Option<ThreadId>,
    pub speeches: Vec<Speech>,
    /// How many of them came before the speaker's last choice.
    pub earlier: u32,
    pub options: Vec<Offer>,
    pub warmth: f64,
    pub patience: f64,
    pub landed: Option<f64>,
    pub raised: Vec<ThreadId>,
    pub given: Vec<(BeatId, u32)>,
    pub about: Vec<ThemeId>,
    pub closed: bool,
    pub ended: Option<Farewell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    pub by: Voice,
    pub text: Name,
    pub line: Option<LineId>,
    /// What it is the note of, if it is one.
    pub learned: Option<LearnedId>,
}

/// An option on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub pick: Pick,
    pub label: Name,
    /// The gate that disables it.
    pub needs: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Subject(ThreadId),
    /// The difficulty of its check is fixed on offering it, so that the odds shown are those rolled.
    Answer {
        beat: BeatId,
        index: u32,
        difficulty: i32,
    },
    Drop,
    Bye,
}

/// Why a talk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Farewell {
    /// They said goodbye.
    Bye,
    /// The speaker broke it off, or turned to someone else.
    Left,
    /// One of the two is no longer in the world.
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Acquaintance {
    pub talks: u32,
    /// When the last one ended.
    pub last: Option<Time>,
    /// When each thread last came up.
    pub raised: Sparse<ThreadId, Time>,
    /// Until when.
    pub sore: Sparse<ThreadId, Time>,
    pub learned: Sparse<LearnedId, Fact>,
    /// When each line was last used between them.
    pub heard: Sparse<LineId, Time>,
}

/// A promise that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pledge {
    pub promise: PromiseId,
    pub to: PersonId,
    pub made: Time,
    pub due: Time,
    pub settled: Option<(Settlement, Time)>,
}
