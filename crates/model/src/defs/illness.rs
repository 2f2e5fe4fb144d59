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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// As it would stand after "has": "a cold".
    pub label: Name,
    pub tags: Vec<TagId>,
    pub phases: Vec<Phase>,
    /// The chance of catching it in an hour with a carrier.
    pub contagion: f64,
    pub resist: Vec<Consideration>,
    /// The chance in a day that it comes on by itself.
    pub onset: Option<Expr>,
    /// In minutes.
    pub immunity: f64,
    pub again: Option<Relapse>,
    pub sev_at: Option<f64>,
    pub sev_stretch: Option<f64>,
    pub sev_depth: Option<f64>,
    /// Run when it runs out, but not when it is cured.
    pub then: Effects,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phase {
    pub name: Name,
    /// What holds its label, rates, weights and bans. It also stands for the phase in the state.
    pub effect: LingeringId,
    pub minutes: Range,
    pub scale: Vec<Consideration>,
    pub feel: Option<FeelingId>,
    pub then: Effects,
    pub stop: bool,
    pub spreads: bool,
    /// The first whose conditions hold is taken. The last has none.
    pub next: Vec<Branch>,
    /// Why they die when it ends, if they do.
    pub dies: Option<Name>,
    pub quiet: bool,
    pub tells: bool,
    /// The share of a wound's severity that counts as hurt meanwhile.
    pub hurts: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    pub when: Vec<Condition>,
    /// A position among the course's phases, or `None` for its end.
    pub to: Option<usize>,
}

impl Course {
    pub fn phase(&self, effect: LingeringId) -> Option<&Phase> {
        self.phases.iter().find(|phase| phase.effect == effect)
    }
}
