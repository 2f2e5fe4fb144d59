//! Courses: illnesses, wounds and poisons, each a run of phases. A `None` falls back on a setting.

use crate::expr::{Condition, Consideration, Effects, Expr};
use crate::id::{FeelingId, LingeringId, TagId};
use crate::name::Name;
use crate::random::Range;

super::exchanges::words! {
    /// What a course does to someone who already has it.
    Relapse {
        /// Nothing.
        Ignore "ignore",
        /// Their phase gains its length again.
        Extend "extend",
        /// It goes back to its first phase.
        Restart "restart",
        /// The two severities add up, and their phase is resized to suit.
        Worsen "worsen",
    }
}

/// An illness, a wound or a poison. From `[course.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// As it would stand after "has": "a cold".
    pub label: Name,
    /// What `under(tag)` and `sev(tag)` pick it by.
    pub tags: Vec<TagId>,
    /// In the order written. A case starts at the first. Empty only once it is retired.
    pub phases: Vec<Phase>,
    /// The chance of catching it in an hour with a carrier.
    pub contagion: f64,
    /// Multiply the chance of a whole meeting. Read for the catcher, with the carrier as target.
    pub resist: Vec<Consideration>,
    /// The chance in a day that it comes on by itself.
    pub onset: Option<Expr>,
    /// In minutes.
    pub immunity: f64,
    /// What a repeat does to someone who has it. `None` ignores it.
    pub again: Option<Relapse>,
    /// The severity at which it runs just as written. `None` for `illness.sev_at`.
    pub sev_at: Option<f64>,
    /// Multiplies a phase's length for each 0.5 of severity over that. `None` for `illness.sev_stretch`.
    pub sev_stretch: Option<f64>,
    /// How far severity sharpens a phase's rates and weights. `None` for `illness.sev_depth`.
    pub sev_depth: Option<f64>,
    /// Run when it runs out, but not when it is cured.
    pub then: Effects,
}

/// One stage of a course.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phase {
    /// Its id within the course, which `under.X` gives.
    pub name: Name,
    /// What holds its label, rates, weights and bans. It also stands for the phase in the state.
    pub effect: LingeringId,
    /// Drawn on entry, before `scale` and severity. At 0 it only branches.
    pub minutes: Range,
    /// Multiply its length. Read on entry.
    pub scale: Vec<Consideration>,
    /// Felt on entry, unless it is quiet.
    pub feel: Option<FeelingId>,
    /// Run on entry, with whoever gave them the course as target.
    pub then: Effects,
    /// Whether they drop what they are doing on entry, and choose afresh.
    pub stop: bool,
    /// Whether the course is catching meanwhile.
    pub spreads: bool,
    /// The first whose conditions hold is taken. The last has none.
    pub next: Vec<Branch>,
    /// Why they die when it ends, if they do.
    pub dies: Option<Name>,
    /// Whether it is hidden from `under` and from descriptions. Its rates, weights and bans still act.
    pub quiet: bool,
    /// Whether the course shows itself on entry, with the event `showed`.
    pub tells: bool,
    /// The share of a wound's severity that counts as hurt meanwhile.
    pub hurts: f64,
}

/// One way on from a phase.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    /// Must all hold, as the phase ends, for it to be taken.
    pub when: Vec<Condition>,
    /// A position among the course's phases, or `None` for its end.
    pub to: Option<usize>,
}

impl Course {
    /// The one that a lingering effect stands for. `None` if it is no phase of this course.
    pub fn phase(&self, effect: LingeringId) -> Option<&Phase> {
        self.phases.iter().find(|phase| phase.effect == effect)
    }
}
