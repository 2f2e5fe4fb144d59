//! The cases of `economy` and `planner`.

use serde_json::json;

use crate::cases::{Case, cases};
use crate::scenarios::Scenario;

pub fn cases() -> Vec<Case> {
    cases! {
        SHOPPING {
            "economy.prices" = 2,
            "economy.price_share" = 0.1,
            "economy.price_thrift" = 0.1,
            "economy.price_floor" = 1,
            "modules.economy" = false,
            "planner.depth" = 1,
            "planner.price_weight" = 3,
            "planner.scruples" = 2,
            "planner.honest_never" = 0.1,
            "planner.risk_base" = 1,
            "planner.risk_honesty" = 1,
            "planner.risk_heat" = 1,
            "planner.values_never" = 0.1,
            "planner.values_cost" = 1,
        }
        THWARTED {
            "planner.persistence" = 0,
            "planner.max_tries" = 0,
            "planner.give_up" = 5,
            "modules.planner" = false,
        }
        INTERRUPTED {
            "planner.set_aside" = 0,
            "planner.stale" = 5,
        }
    }
}

static SHOPPING: Scenario = Scenario {
    pack: r#"
        values = "faith"
        items = ["rod", "fish"]
        person.ann.player = true
        person.ann.money = 40
        person.ann.values.faith = 0.5
        action.buy_rod = { price = 10, gives.rod = 1, appeal = 1 }
        action.poach = { requires = "has.rod >= 1", gives.fish = 1, tags = "illegal", against = "faith" }
    "#,
    script: || json!([[2, { "do": "add_heat", "person": "ann", "amount": 3 }]]),
    ask: |world| json!([world.why_not("ann", "buy_rod").unwrap(), world.ways_to_get("ann", "fish").unwrap()]),
    minutes: 10.0,
};

static THWARTED: Scenario = Scenario {
    pack: r#"
        items = "moon"
        task.reach.methods = [{ do = "get:moon" }, { do = ["wait:5", "get:moon"] }]
    "#,
    script: || json!([[2, { "do": "direct", "person": "ann", "action": "reach" }]]),
    ask: |_| json!(null),
    minutes: 100.0,
};

static INTERRUPTED: Scenario = Scenario {
    pack: r#"
        action.sneeze.minutes = 20
        task.vigil = { appeal = 1, methods.do = "wait:500" }
    "#,
    script: || json!([[2, { "do": "direct", "person": "ann", "action": "sneeze" }]]),
    ask: |_| json!(null),
    minutes: 100.0,
};
