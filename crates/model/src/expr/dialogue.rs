//! The terms and effects of `dialogue`. The person is the partner, and their target the speaker.

use super::Expr;
use crate::id::{LearnedId, PromiseId, ThemeId, ThreadId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TalkTerm {
    Talks,
    /// Minutes since their last talk ended.
    Since,
    Talked(ThreadId),
    Talking,
    Familiar,
    Warmth,
    Patience,
    Landed,
    Learned(LearnedId),
    Sore(ThreadId),
    Promise(PromiseId),
    About(ThemeId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TalkEffect {
    Learn(LearnedId, Expr),
    Promise(PromiseId),
    /// A thread, or else the one under way, and for how many days.
    Sore(Option<ThreadId>, Option<Expr>),
    About(ThemeId),
}
