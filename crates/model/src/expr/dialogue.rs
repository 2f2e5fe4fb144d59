//! The terms and effects of `dialogue`. The person is the partner, and their target the speaker.

use super::Expr;
use crate::id::{LearnedId, PromiseId, ThemeId, ThreadId};

/// Each is null with no target, or if that is the person themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TalkTerm {
    /// How many talks the two have had, whichever was the speaker.
    Talks,
    /// Minutes since their last talk ended.
    Since,
    /// Whether the thread has ever come up between them.
    Talked(ThreadId),
    /// Whether they are in a talk with each other, either way round.
    Talking,
    /// Their familiarity, which grows with each talk and each thing learned.
    Familiar,
    /// Of the talk under way; null outside one.
    Warmth,
    /// How many more beats the partner has patience for; null outside a talk.
    Patience,
    /// How the latest words landed, above 0 if well; null outside a talk.
    Landed,
    /// What the speaker has learned of the partner under this key, or null.
    Learned(LearnedId),
    /// Whether the thread is still sore for the speaker to raise with the partner.
    Sore(ThreadId),
    /// How the speaker's promise to the partner stands, as text; null if none is remembered.
    Promise(PromiseId),
    /// Whether the talk under way is on this theme.
    About(ThemeId),
}

/// Each does nothing with no target to be the speaker.
#[derive(Clone, Debug, PartialEq)]
pub enum TalkEffect {
    /// Teaches the speaker this value about the partner, for good.
    Learn(LearnedId, Expr),
    /// Has the speaker promise the partner, unless its like is open.
    Promise(PromiseId),
    /// A thread, or else the one under way, and for how many days.
    Sore(Option<ThreadId>, Option<Expr>),
    /// Adds a theme to those of the thread under way.
    About(ThemeId),
}
