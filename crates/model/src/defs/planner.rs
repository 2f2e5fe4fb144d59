//! Tasks, and the ways in which items can be got.

use super::{Action, Spot};
use crate::collections::Table;
use crate::expr::Condition;
use crate::id::{ActionId, ItemId, PersonId};
use crate::name::Name;
use crate::random::Range;
use crate::time::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlannerDefs {
    pub has_tasks: bool,
    /// By item, the actions that give or buy it, in the order written.
    pub providers: Table<ItemId, Vec<Provider>>,
}

/// One way of doing a task.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Method {
    pub name: Name,
    pub when: Vec<Condition>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// As it was written.
    pub text: Name,
    pub kind: StepKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// An action, or a task to expand.
    Do(Chore),
    Go(Spot),
    Wait(Span),
    Get(ItemId),
}

/// An action, with what a step says in place of the action's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chore {
    pub action: ActionId,
    pub at: Vec<Spot>,
    pub target: Option<PersonId>,
    pub minutes: Option<Range>,
}

/// An action as a search sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Provider {
    pub id: ActionId,
    /// The action as it would be for someone who had all that it `needs`.
    pub supplied: Action,
    /// What it uses, and what its conditions ask to be had.
    pub needs: Vec<Ingredient>,
    /// How many of the item one go brings.
    pub brings: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ingredient {
    pub item: ItemId,
    pub count: f64,
    /// Whether each go needs it afresh.
    pub is_used_up: bool,
}

impl Method {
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
