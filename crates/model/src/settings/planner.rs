//! The settings of plans and searches.

use super::Scope::Person;
use super::{Knob, settings};

settings! {
    /// How people go about tasks, and what they will do to get something.
    Planner in planner as mentat {
        /// Multiplies `max_tries`. At 0, the first step that fails ends a plan.
        persistence: f64 = 1.0, "times" [0, 1000] => Person(Knob::Persistence);
        /// Multiplies the surcharges on a route that is illegal or against their values.
        scruples: f64 = 1.0, "times" [0, 1000] => Person(Knob::Scruples);

        /// Number of failed steps that a plan can survive.
        max_tries: u32 = 3, "tries" [0, 1000];
        /// Number of actions that a search may chain, each getting what the next one needs.
        depth: u32 = 3, "actions" [1, 16];
        /// Effort that one coin is worth to someone of middling thrift and a full purse.
        price_weight: f64 = 1.0, "minutes" [0, 1e6];
        /// Least wait before a task that was given up can be chosen again.
        give_up: f64 = 120.0, "minutes" [0, 1e9];
        /// Number of interrupted plans that someone keeps in mind.
        set_aside: u32 = 2, "plans" [0, 100];
        /// Age from which an interrupted plan is no longer taken up again.
        stale: f64 = 1440.0, "minutes" [0, 1e9];
        /// Honesty from which an illegal route is out of the question.
        honest_never: f64 = 0.8, "trait" [0, 2];
        /// Surcharge on any illegal route.
        risk_base: f64 = 60.0, "minutes" [0, 1e9];
        /// Further surcharge on an illegal route, at full honesty.
        risk_honesty: f64 = 300.0, "minutes" [0, 1e9];
        /// Further surcharge on an illegal route, for each point of heat.
        risk_heat: f64 = 20.0, "minutes" [0, 1e9];
        /// Strength of a value from which a route against it is out of the question.
        values_never: f64 = 0.9, "value" [0, 2];
        /// Surcharge on a route that goes against a value, at its full strength.
        values_cost: f64 = 200.0, "minutes" [0, 1e9];
    }
}
