//! For each setting, another value and the scenario in which that should show.

use serde_json::Value;

use crate::scenarios::*;

pub struct Case {
    pub key: &'static str,
    pub value: Value,
    pub scenario: &'static Scenario,
}

macro_rules! cases {
    ($($scenario:ident { $($key:literal = $value:expr,)* })*) => {
        vec![$($($crate::cases::Case { key: $key, value: serde_json::json!($value), scenario: &$scenario },)*)*]
    };
}
pub(crate) use cases;

pub fn of_core() -> Vec<Case> {
    cases! {
        LEISURE {
            "core.needs" = 3,
            "core.need_curve" = "step",
            "core.relief_floor" = 0.5,
            "core.trait_default" = 0.1,
            "core.cut" = 0.95,
            "core.top" = 1,
            "core.power" = 20,
            "core.repeat" = 0.1,
            "core.repeat_window" = 0,
            "core.travel_scale" = 1000,
            "core.compensate" = false,
            "core.places_per_action" = 1,
            "core.targets" = 1,
            "core.min_walk" = 25,
            "core.pall_penalty" = 0,
            "core.pall_from" = 1,
            "core.meet_max" = 1,
            "core.meet_minutes" = 20,
            "modules.meetings" = false,
        }
        INSPECTED {
            "core.decisions" = 3,
        }
        STEADY {
            "core.minutes_per_second" = 2,
            "core.budget_ms" = 1,
            "core.catch_up" = 30,
            "timeline.enabled" = false,
            "timeline.keep" = 600,
            "timeline.every" = 120,
            "timeline.thin_after" = 600,
            "timeline.thin_to" = 240,
            "timeline.memory" = 0,
        }
        DUTY {
            "core.week" = 1,
            "core.urgent" = 0.5,
            "core.desperate" = 0.9,
            "core.lift_relief" = 0.9,
            "core.routine_rank" = 2.2,
            "core.urgent_rank" = 0.5,
            "core.job_rank" = 0.5,
            "core.desperate_rank" = 1,
            "core.story_rank" = 1,
            "core.min_stretch" = 30,
        }
        STARVING {
            "core.desperate_slope" = 0,
        }
        SECOND_THOUGHTS {
            "core.inertia" = 1,
            "core.checks_once" = true,
        }
        SETBACKS {
            "core.idle" = 40,
            "core.backoff" = 60,
            "core.max_failures" = 0,
        }
        PRACTICE {
            "core.habits" = 2,
            "core.habit_fast" = 0.5,
            "core.habit_slow" = 0.5,
            "core.habit_drift" = 0.5,
            "core.habit_min" = 0.5,
            "core.habit_max" = 2,
            "core.habit_best" = 0.5,
            "core.habit_done" = 0.9,
            "core.nudge_slow" = 0.1,
            "core.pall_gain" = 0.1,
            "core.pall_decay" = 0.01,
            "core.pall_done" = 0.9,
            "core.learning" = 2,
            "core.skill_rate" = 0.05,
            "core.skill_grace" = 1,
            "modules.habits" = false,
            "modules.pastimes" = false,
        }
        LONGING {
            "core.wishes" = 0,
            "core.wish_max" = 1,
            "core.wish_hours" = [3],
            "core.wish_chance" = 1,
            "core.wish_minutes" = 60,
            "core.wish_pull" = 1.1,
            "modules.wishes" = false,
        }
        FORTUNES {
            "core.need_start" = 0.6,
            "core.away_needs" = 0.1,
            "core.health" = 30,
            "core.endurance" = 50,
            "core.dead_at" = -5,
        }
        ATTEMPTS {
            "modules.checks" = false,
            "checks.even" = 40,
            "checks.open_low" = 30,
            "checks.open_high" = 70,
            "checks.level" = 9,
            "checks.ability" = 10,
            "checks.swim_grace" = 0,
            "checks.swim_harm" = 1,
            "checks.fish" = 1,
            "checks.amphibian" = 1,
            "checks.arthropod" = 1,
            "checks.beat" = 9,
            "checks.drift_every" = 1,
            "checks.climb_grace" = 0,
            "checks.climb_harm" = 1,
            "checks.pick_cost" = 9,
            "checks.search_cost" = 9,
            "checks.search_weight" = 1,
            "checks.flee_cost" = 9,
            "checks.flee_difficulty" = 9,
            "checks.flee_per_level" = 9,
            "checks.flee_exposed" = 0,
        }
        SHORT_CUT {
            "checks.caution" = 9,
            "checks.least_odds" = 0.7,
            "checks.least_health" = 0.99,
            "checks.retry" = 9,
        }
        CONVALESCENCE {
            "checks.health_recovery" = 0.1,
            "checks.endurance_recovery" = 0.1,
            "checks.recovery_asleep" = 0.1,
            "checks.recovery_busy" = 0.1,
            "checks.recovery_walking" = 0.1,
            "checks.recovery_afloat" = 0.1,
        }
        RAMBLE {
            "checks.cost_inside" = 40,
            "checks.cost_city" = 40,
            "checks.cost_field" = 40,
            "checks.cost_forest" = 40,
            "checks.cost_hills" = 40,
            "checks.cost_mountain" = 40,
            "checks.cost_desert" = 40,
            "checks.cost_swamp" = 40,
            "checks.cost_water_swim" = 40,
            "checks.cost_water_sail" = 40,
            "checks.cost_under_water" = 40,
            "checks.cost_snow" = 40,
            "checks.cost_slush" = 40,
            "checks.cost_ice" = 40,
        }
        CHRONICLE {
            "core.log_size" = 3,
            "core.story_size" = 1,
            "core.story_min" = 0.05,
        }
        TRAFFIC {
            "core.crowds" = 2,
            "core.stranger_hours" = 1,
            "modules.strangers" = false,
        }
    }
}
