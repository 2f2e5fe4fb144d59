//! What drives people and what they get better at. A `None` falls back on a core setting.

use super::action::ActionSet;
use crate::curve::Curve;
use crate::expr::{Condition, Consideration, Effects, Expr};
use crate::id::{AbilityId, EmotionId, ModifierId, WishId};
use crate::name::Name;
use crate::settings::Core;

/// A level that rises from 0 (met) to 1, and that actions relieve. From `[need.ID]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    /// What readers call it.
    pub label: Name,
    /// Level gained in an hour.
    pub rise: f64,
    /// The level at which people start. `None` for `core.need_start`.
    pub start: Option<f64>,
    /// Turns its level into an urgency. `None` for `core.need_curve`.
    pub curve: Option<Curve>,
    /// The level from which it interrupts; over 1, it never does. `None` for `core.urgent`.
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

    /// How hard it presses at this level, by its own curve or else the world's.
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

/// Something that people get better at with practice. From `[skill.ID]`, or built in.
#[derive(Clone, Debug, PartialEq)]
pub struct Skill {
    /// What readers call it.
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
    /// What someone who reaches it is: "a journeyman".
    pub title: Name,
    /// At most the skill's `max`.
    pub level: f64,
    /// Run for whoever reaches it.
    pub then: Effects,
}

/// A kind of action that people tire of, as their tolerance of it goes from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pastime {
    /// Tolerance gained each time. `None` for `core.pall_gain`.
    pub gain: Option<f64>,
    /// Tolerance lost in an hour. `None` for `core.pall_decay`.
    pub decay: Option<f64>,
    /// The share of an action's weight that full tolerance takes away. `None` for `core.pall_penalty`.
    pub penalty: Option<f64>,
}

/// A wish or a dream. Its expressions see the subject as `topic`, and as `target` if it is a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    /// As it would stand after "wishes to": "see the river". `{subject}` stands for the subject.
    pub label: Name,
    /// Whether it is a dream, which is held singly and never fades.
    pub dream: bool,
    /// Once granted, it never comes again. True of every dream.
    pub once: bool,
    /// At 0 it comes only when given.
    pub weight: f64,
    /// Who may take it up.
    pub when: Vec<Condition>,
    /// Multiply the weight.
    pub considerations: Vec<Consideration>,
    /// Gives what it is about. If that is nothing, there is no wish.
    pub subject: Option<Expr>,
    /// The actions whose weight `pull` multiplies while it is held.
    pub toward: ActionSet,
    /// Multiplies the weight of the actions in `toward`. `None` for `core.wish_pull`.
    pub pull: Option<f64>,

    /// Finishing one of these grants it. If it is about a person, they must be the target.
    pub granted_by: ActionSet,
    /// Grants it once all hold, if there are any.
    pub granted_when: Vec<Condition>,
    /// Grants it on reaching 1.
    pub progress: Option<Expr>,
    /// Run when it is granted.
    pub then: Effects,
    /// The wish that follows once it is granted.
    pub next: Option<WishId>,

    /// Until it fades; at 0 it never does. `None` for `core.wish_minutes`.
    pub minutes: Option<f64>,
    /// Run when it fades ungranted.
    pub faded: Effects,
}
