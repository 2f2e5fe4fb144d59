//! The inputs of `exchanges`, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    vec![
        json!({ "do": "start_exchange", "person": who, "other": other, "exchange": "natter" }),
        json!({ "do": "strike_up", "person": who, "other": other }),
        json!({ "do": "join_exchange", "person": who, "other": other }),
        json!({ "do": "end_exchange", "person": who }),
        json!({ "do": "see_exchange", "person": who, "witnesses": [other] }),
        json!({ "do": "add_grudge", "person": who, "other": other, "amount": x, "reason": "a hat" }),
        json!({ "do": "set_feud", "one": who, "other": other, "strength": x }),
        json!({ "do": "reconcile", "person": who, "other": other }),
    ]
}
