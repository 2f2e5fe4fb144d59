//! The words in which choices are explained.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What called for an activity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layer {
    /// Nothing: they are waiting.
    #[default]
    Idle,
    /// Their own free choice.
    Free,
    /// Their routine.
    Routine,
    /// An urgent need.
    Urgent,
    /// A shift at their job.
    Job,
    /// A desperate need.
    Desperate,
    /// A directive.
    Story,
    /// The person they follow.
    Following,
    /// An input, as with all that a player does.
    Input,
    /// A break, brought on by a low mood.
    Break,
    /// A step of a plan.
    Plan,
    /// A fight, which holds them while it lasts.
    Fight,
    /// Harm, which has put them down.
    Down,
}

/// What made someone think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Occasion {
    /// They had just joined, come back, been put somewhere or been let go.
    Start,
    /// They had come to the end of something.
    Done,
    /// Something had failed.
    Failure,
    /// They had been given a directive, or one had ended.
    Directive,
    /// Their routine had moved on.
    Routine,
    /// A shift had started or ended.
    Shift,
    /// A need had crossed a threshold.
    Urge,
    /// The game had changed them or their surroundings.
    Change,
}

/// Why something cannot be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Exclusion {
    /// The pack no longer has the action.
    Undeclared,
    /// It is for holders of another job.
    WrongJob,
    /// Its `when` does not hold.
    Ineligible,
    /// Its cooldown is running.
    CoolingDown,
    /// It failed at that place a short while ago.
    BackingOff,
    /// There is no place for it, or no way there.
    Unreachable,
    /// They would arrive outside its hours.
    OutsideHours,
    /// They would find the place closed.
    Closed,
    /// They may not use its slot.
    SlotBarred,
    /// Its slots are all taken.
    SlotFull,
    /// Its `requires` does not hold.
    CannotStart,
    /// There is nobody there to aim it at.
    TargetAbsent,
    /// A lingering effect forbids it.
    Banned,
    /// It would do them no good.
    Pointless,
    /// One of its factors is 0.
    Vetoed,
    /// It is done only when a routine, job or directive asks.
    OnlyWhenRequired,
    /// The game said that it failed.
    Reported,
    /// They failed a swim or a climb on the way.
    Thwarted,
    /// Its price is more than they can spend.
    Unaffordable,
    /// The place has too little of what it buys.
    OutOfStock,
    /// They, or its store, have too little of what it uses.
    Lacking,
    /// None of the task's methods fits, or `planner` is off.
    Unplannable,
    /// The task came to nothing a short while ago.
    Shelved,
    /// There is no way to get an item that it needs.
    NoRoute,
    /// They are too honest for it, or hold a value too dear.
    Unthinkable,
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Idle => "nothing to do",
            Self::Free => "free choice",
            Self::Routine => "routine",
            Self::Urgent => "urgent need",
            Self::Job => "job",
            Self::Desperate => "desperate need",
            Self::Story => "directive",
            Self::Following => "following",
            Self::Input => "input",
            Self::Break => "break",
            Self::Plan => "plan",
            Self::Fight => "fight",
            Self::Down => "harm",
        })
    }
}

impl fmt::Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Start => "on starting out",
            Self::Done => "on finishing or waiting",
            Self::Failure => "after a failure",
            Self::Directive => "over a directive",
            Self::Routine => "as the routine moved on",
            Self::Shift => "as a shift started or ended",
            Self::Urge => "as a need grew pressing",
            Self::Change => "after a change",
        })
    }
}

impl fmt::Display for Exclusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Undeclared => "no longer in the pack",
            Self::WrongJob => "not their job",
            Self::Ineligible => "not eligible",
            Self::CoolingDown => "done too recently",
            Self::BackingOff => "failed there just now",
            Self::Unreachable => "nowhere within reach",
            Self::OutsideHours => "outside its hours",
            Self::Closed => "closed",
            Self::SlotBarred => "not allowed a slot",
            Self::SlotFull => "no room",
            Self::CannotStart => "requirement not met",
            Self::TargetAbsent => "nobody there for it",
            Self::Banned => "ruled out by a lingering effect",
            Self::Pointless => "nothing to gain",
            Self::Vetoed => "a factor is 0",
            Self::OnlyWhenRequired => "only done when required",
            Self::Reported => "stopped by the game",
            Self::Thwarted => "could not get across",
            Self::Unaffordable => "too dear",
            Self::OutOfStock => "out of stock",
            Self::Lacking => "lacking what it uses",
            Self::Unplannable => "no way to go about it",
            Self::Shelved => "came to nothing just now",
            Self::NoRoute => "no way to get what it needs",
            Self::Unthinkable => "out of the question",
        })
    }
}
