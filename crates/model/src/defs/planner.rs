//! Tasks, and the ways in which items can be got.

use super::{Action, Spot};
use crate::collections::Table;
use crate::expr::Condition;
use crate::id::{ActionId, ItemId, PersonId};
use crate::name::Name;
use crate::random::Range;
use crate::time::Span;

/// What is worked out for the planner once all the actions are known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlannerDefs {
    /// Without any, deciding never looks for a plan.
    pub has_tasks: bool,
    /// By item, the actions that give or buy it, in the order written.
    pub providers: Table<ItemId, Vec<Provider>>,
}

/// One way of doing a task.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method {
    /// For the inspector. Unless the pack names it, "way 1", "way 2" and so on.
    pub name: Name,
    /// Must all hold for it to be taken. A task takes the first method that fits.
    pub when: Vec<Condition>,
    /// The pack's `do`, in order. Never empty.
    pub steps: Vec<Step>,
}

/// One entry of a method's `do`.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// As it was written.
    pub text: Name,
    /// What that text resolved to.
    pub kind: StepKind,
}

/// What a step has someone do.
#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// An action, or a task to expand.
    Do(Chore),
    /// `go:PLACE`: a walk there.
    Go(Spot),
    /// `wait:MINUTES`: a pause of that length.
    Wait(Span),
    /// `get:ITEM`: a search for a way to have one to hand, unless they already do.
    Get(ItemId),
}

/// An action, with what a step says in place of the action's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chore {
    /// It may be a task, but then the other fields are empty.
    pub action: ActionId,
    /// Empty for the action's own places.
    pub at: Vec<Spot>,
    /// `None` for the task's target.
    pub target: Option<PersonId>,
    /// `None` for the action's own length.
    pub minutes: Option<Range>,
}

/// An action as a search sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Provider {
    /// The real action, which is the one that a plan starts.
    pub id: ActionId,
    /// The action as it would be for someone who had all that it `needs`.
    pub supplied: Action,
    /// What it uses, and what its conditions ask to be had.
    pub needs: Vec<Ingredient>,
    /// How many of the item one go brings.
    pub brings: f64,
}

/// Something that must be to hand before a provider can be started.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ingredient {
    /// What a search goes on to look for, if they have too few.
    pub item: ItemId,
    /// How many one go takes, or a condition asks for if that is more.
    pub count: f64,
    /// Whether each go needs it afresh.
    pub is_used_up: bool,
}

impl Method {
    /// The places that its steps name themselves, which routes must be ready for.
    pub fn spots(&self) -> impl Iterator<Item = &Spot> {
        self.steps.iter().flat_map(|step| match &step.kind {
            StepKind::Do(chore) => &chore.at[..],
            StepKind::Go(spot) => std::slice::from_ref(spot),
            StepKind::Wait(_) | StepKind::Get(_) => &[],
        })
    }

    /// The actions and tasks that its steps name.
    pub fn actions(&self) -> impl Iterator<Item = ActionId> {
        let named =
            |step: &Step| if let StepKind::Do(chore) = &step.kind { Some(chore.action) } else { None };
        self.steps.iter().filter_map(named)
    }
}
