//! Plans under way and set aside.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::choice::{Exclusion, Layer};
use crate::collections::Sparse;
use crate::id::{ActionId, FactId, ItemId, PersonId, PlaceId};
use crate::name::Name;
use crate::time::Time;

/// One person's part in `planner`. It is dropped once it holds nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plans {
    /// The one that they are following now.
    pub running: Option<Undertaking>,
    /// The latest is last.
    pub aside: Vec<Undertaking>,
    /// Until when each task that came to nothing cannot be chosen.
    pub barred: Sparse<ActionId, Time>,
}

/// One go at a task.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Undertaking {
    /// The action that they chose. It has methods in place of an act of its own.
    pub task: ActionId,
    /// Whom it is aimed at. Its steps are too, unless they name another.
    pub target: Option<PersonId>,
    /// That of the choice behind it. Each step has it, and only something higher sets the plan aside.
    pub rank: f64,
    /// What called for it.
    pub layer: Layer,
    /// When it was chosen. Once it is `planner.stale` minutes old, it is dropped if it lies aside.
    pub began: Time,
    /// When that expires.
    pub until: Option<Time>,
    /// How many steps have failed.
    pub tries: u32,
    /// The task itself first, and then each that a step of the one before names.
    pub frames: Vec<Frame>,
    /// The methods of any of its tasks that were passed over, in order. One that failed is not tried again.
    pub passed: Vec<Passed>,
    /// That of the step which the last frame is at.
    pub progress: Progress,
    /// The action of the step under way, if it has one.
    pub action: Option<ActionId>,
    /// The closed place that they are bound for, and their belief that it is open.
    pub misled: Option<(PlaceId, FactId)>,
    /// What is left of the route of a `get`, last step first.
    pub route: Vec<ActionId>,
    /// The latest search, kept to explain it.
    pub search: Option<Search>,
}

/// How far a plan has got in one task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The plan's own, or one that a step names.
    pub task: ActionId,
    /// A position in that task's methods.
    pub method: u32,
    /// A position in that method's steps.
    pub step: u32,
}

/// A method that did not fit, or failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passed {
    /// Whose method it is.
    pub task: ActionId,
    /// A position in that task's methods.
    pub method: u32,
    /// Whether it was tried. If not, it may yet fit.
    pub failed: bool,
    /// The condition that did not hold, or what stopped the step that failed.
    pub snag: Snag,
}

/// Why not, with the condition, item or value at fault if there is one.
pub type Snag = (Exclusion, Option<Name>);

/// How the current step stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// It has yet to start, or must start over after being set aside.
    #[default]
    Ahead,
    /// Its walk, act or wait is the person's activity.
    UnderWay,
    /// It ran its course. The plan moves on when they next think.
    Done,
    /// For this reason. They look for another method when they next think.
    Failed(Exclusion),
}

/// What a `get` step found on looking for ways to an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// What was sought.
    pub item: ItemId,
    /// One for each provider: the cheapest first, and those that are impossible last.
    pub routes: Vec<Sourcing>,
}

/// A way to get an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sourcing {
    /// The one that brings it.
    pub action: ActionId,
    /// Each action and its place, in order, ending with `action`. Empty if it is impossible.
    pub steps: Vec<(ActionId, PlaceId)>,
    /// The cost of all the steps together.
    pub effort: Effort,
    /// What makes it impossible. `None` if it can be done.
    pub snag: Option<Snag>,
}

/// What something costs someone, in minutes of effort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Effort {
    /// How long the actions take, and their `cost`.
    pub doing: f64,
    /// How long the walks take.
    pub walking: f64,
    /// What the prices are worth to them.
    pub paying: f64,
    /// The surcharge for breaking the law.
    pub risk: f64,
    /// The surcharge for going against their values.
    pub values: f64,
}

impl Effort {
    /// All of it together.
    pub fn total(&self) -> f64 {
        self.doing + self.walking + self.paying + self.risk + self.values
    }

    #[doc(hidden)]
    pub fn include(&mut self, other: Self) {
        self.doing += other.doing;
        self.walking += other.walking;
        self.paying += other.paying;
        self.risk += other.risk;
        self.values += other.values;
    }
}

/// How a plan came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanEnding {
    /// Its last step was finished.
    Done,
    /// They ran out of methods or of tries.
    GaveUp,
    /// What called for it no longer does.
    Lapsed,
    /// It was set aside, and then grew stale, was crowded out or was begun afresh.
    Dropped,
}

impl fmt::Display for PlanEnding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Done => "done",
            Self::GaveUp => "given up",
            Self::Lapsed => "no longer called for",
            Self::Dropped => "dropped",
        })
    }
}
