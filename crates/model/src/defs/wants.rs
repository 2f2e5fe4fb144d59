//! What drives people and what they get better at. A `None` falls back on a core setting.

use super::action::ActionSet;
use crate::curve::Curve;
use crate::expr::{Condition, Consideration, Effects, Expr};
use crate::id::{AbilityId, EmotionId, ModifierId, WishId};
use crate::name::Name;
use crate::settings::Core;

#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub label: Name,
    /// Level gained in an hour.
    pub rise: f64,
    pub start: Option<f64>,
    pub curve: Option<Curve>,
    pub urgent: Option<f64>,
    /// What it shows as when it presses.
    pub emotion: Option<EmotionId>,
}

impl Need {
    /// The levels from which it is urgent and desperate.
    #[inline]
    pub fn thresholds(&self, core: &Core) -> [f64; 2] {
        let urgent = self.urgent.unwrap_or(core.urgent);
        [urgent, if core.desperate > urgent { core.desperate } else { urgent }]
    }

    #[inline]
    pub fn urgency(&self, level: f64, core: &Core) -> f64 {
        self.curve.as_ref().unwrap_or(&core.need_curve).at(level)
    }
}

impl Default for Need {
    fn default() -> Self {
        Self {
            label: Name::default(),
            rise: 0.0,
            start: Some(0.0),
            curve: None,
            urgent: Some(f64::MAX),
            emotion: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    pub label: Name,
    /// Above 0.
    pub max: f64,
    /// Share of `max` that a beginner gains in an hour.
    pub rate: Option<f64>,
    /// How sharply learning slows toward `max`: the `d` of `(1 − level / max)^d`.
    pub slowing: f64,
    /// Multiply the rate.
    pub considerations: Vec<Consideration>,
    /// In days.
    pub grace: Option<f64>,
    /// Share of `max` lost each day after the grace.
    pub decay: f64,
    /// The level at which decay stops.
    pub floor: f64,
    /// Lowest first.
    pub milestones: Vec<Milestone>,
    /// Stands in for it in a non-player, and is added to it in an opposed check.
    pub ability: Option<AbilityId>,
    /// The modifier of the same name, which is added to its checks.
    pub modifier: Option<ModifierId>,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            label: Name::default(),
            max: 100.0,
            rate: None,
            slowing: 1.0,
            considerations: Vec::new(),
            grace: None,
            decay: 0.0,
            floor: 0.0,
            milestones: Vec::new(),
            ability: None,
            modifier: None,
        }
    }
}

/// A named level of a skill.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Milestone {
    pub title: Name,
    pub level: f64,
    pub then: Effects,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pastime {
    pub gain: Option<f64>,
    pub decay: Option<f64>,
    pub penalty: Option<f64>,
}

/// A wish or a dream. Its expressions see the subject as `topic`, and as `target` if it is a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    /// As it would stand after "wishes to": "see the river". `{subject}` stands for the subject.
    pub label: Name,
    pub dream: bool,
    /// Once granted, it never comes again. True of every dream.
    pub once: bool,
    /// At 0 it comes only when given.
    pub weight: f64,
    pub when: Vec<Condition>,
    /// Multiply the weight.
    pub considerations: Vec<Consideration>,
    pub subject: Option<Expr>,
    pub toward: ActionSet,
    pub pull: Option<f64>,

    pub granted_by: ActionSet,
    /// Grants it once all hold, if there are any.
    pub granted_when: Vec<Condition>,
    /// Grants it on reaching 1.
    pub progress: Option<Expr>,
    pub then: Effects,
    pub next: Option<WishId>,

    pub minutes: Option<f64>,
    pub faded: Effects,
}
