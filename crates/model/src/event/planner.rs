//! The events of `planner`.

macro_rules! planner_events {
    ([$next:ident $($rest:ident)*] $($so_far:tt)*) => { $next! { [$($rest)*] $($so_far)*
        /// Someone set about a task.
        Planned planned (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// What.
            task: N::Of<ActionId>,
            /// Whom it is aimed at.
            target: Option<N::Of<PersonId>>,
            /// The name of the method that they chose.
            method: Name,
        }
        /// Someone chose a task of which no method fitted.
        NoPlan no_plan (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// What.
            task: N::Of<ActionId>,
        }
        /// Someone settled on a way to get an item.
        RouteFound route_found (0.1) {
            /// Who.
            person: N::Of<PersonId>,
            /// What they are after.
            item: N::Of<ItemId>,
            /// What they will do, in order.
            actions: Vec<N::Of<ActionId>>,
            /// In minutes of effort.
            cost: f64,
        }
        /// A step failed, and someone turned to another method.
        Replanned replanned (0.2) {
            /// Who.
            person: N::Of<PersonId>,
            /// The task of their plan.
            task: N::Of<ActionId>,
            /// The name of the new method.
            method: Name,
            /// Why the step failed.
            why: Exclusion,
        }
        /// Someone left a plan for something more pressing.
        PlanSetAside plan_set_aside (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// Its task.
            task: N::Of<ActionId>,
        }
        /// Someone went back to a plan.
        PlanResumed plan_resumed (0.05) {
            /// Who.
            person: N::Of<PersonId>,
            /// Its task.
            task: N::Of<ActionId>,
        }
        /// A plan ended.
        PlanEnded plan_ended (0.3) {
            /// Whose.
            person: N::Of<PersonId>,
            /// Its task.
            task: N::Of<ActionId>,
            /// Whom it was aimed at.
            target: Option<N::Of<PersonId>>,
            /// How.
            ending: crate::state::planner::PlanEnding,
            /// If it was given up, why its last step failed.
            why: Option<Exclusion>,
        }
    }};
}
pub(super) use planner_events;
