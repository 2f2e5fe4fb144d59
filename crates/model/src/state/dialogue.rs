//! Talks, and what has come of them. All of it is kept on the speaker's side.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Sparse;
use crate::defs::{Settlement, Voice};
use crate::fact::Fact;
use crate::id::{BeatId, LearnedId, LineId, PersonId, PromiseId, ThemeId, ThreadId};
use crate::name::Name;
use crate::time::Time;

/// All that `dialogue` keeps of one speaker.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talks {
    /// Their latest, which stays once it has ended so that its last words can be shown.
    pub talk: Option<Talk>,
    /// By partner, what lasts from one talk to the next.
    pub acquaintances: Sparse<PersonId, Acquaintance>,
    /// Oldest first, and at most one of a kind to each person.
    pub promises: Vec<Pledge>,
}

/// A thread is offered and an answer given only once in a talk, so that none of this grows for ever.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Talk {
    /// Whom the speaker is talking to.
    pub partner: PersonId,
    /// The one under way. `None` between subjects.
    pub thread: Option<ThreadId>,
    /// All that has been said in it, oldest first.
    pub speeches: Vec<Speech>,
    /// How many of them came before the speaker's last choice.
    pub earlier: u32,
    /// What the speaker can choose now, by position. Empty once it has ended.
    pub options: Vec<Offer>,
    /// How well it is going.
    /// It starts from the partner's regard, unless the pack says, and each remark adds how it landed.
    pub warmth: f64,
    /// Each beat takes 1. With none left, the partner closes the talk once the subject is over.
    pub patience: f64,
    /// The score of the speaker's last remark.
    /// `None` before any, or if it had no approach and recalled nothing.
    pub landed: Option<f64>,
    /// The threads that have come up, and so are not offered again.
    pub raised: Vec<ThreadId>,
    /// The answers that have been given, each by its beat and its position there.
    pub given: Vec<(BeatId, u32)>,
    /// The themes of the latest thread, and any that effects have added. Dropping the subject clears them.
    pub about: Vec<ThemeId>,
    /// Whether the partner has run out of patience, which leaves only goodbye.
    pub closed: bool,
    /// `None` while it is under way.
    pub ended: Option<Farewell>,
}

/// One thing said in a talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    /// Whether it is the speaker's, the partner's or the narrator's.
    pub by: Voice,
    /// The words, with their blanks filled in.
    pub text: Name,
    /// The pack's line that they came from, if they came from one.
    pub line: Option<LineId>,
    /// What it is the note of, if it is one.
    pub learned: Option<LearnedId>,
}

/// An option on show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// What choosing it does.
    pub pick: Pick,
    /// The words to show for it, with their blanks filled in.
    pub label: Name,
    /// The gate that disables it.
    pub needs: Option<Name>,
}

/// What the speaker can do with their turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// Raise this thread.
    Subject(ThreadId),
    /// The difficulty of its check is fixed on offering it, so that the odds shown are those rolled.
    Answer {
        /// The one being answered.
        beat: BeatId,
        /// A position in that beat's answers, counting those that are not on show.
        index: u32,
        /// 0 if it has no check.
        difficulty: i32,
    },
    /// Let the subject lie, without running its thread's `then`.
    Drop,
    /// End the talk with a goodbye.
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

/// What a speaker's talks with one partner have left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Acquaintance {
    /// How many have ended, in whatever way.
    pub talks: u32,
    /// When the last one ended.
    pub last: Option<Time>,
    /// When each thread last came up.
    pub raised: Sparse<ThreadId, Time>,
    /// Until when.
    pub sore: Sparse<ThreadId, Time>,
    /// What the speaker has learned of them, each at its latest value.
    pub learned: Sparse<LearnedId, Fact>,
    /// When each line was last used between them.
    pub heard: Sparse<LineId, Time>,
}

/// A promise that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pledge {
    /// Which of the pack's it is.
    pub promise: PromiseId,
    /// Whom the speaker made it to.
    pub to: PersonId,
    /// When they gave their word.
    pub made: Time,
    /// When its days run out. If nothing has settled it by then, the next hour's upkeep does.
    pub due: Time,
    /// How it ended, and when. `None` while it is open.
    pub settled: Option<(Settlement, Time)>,
}
