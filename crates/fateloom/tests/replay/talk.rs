//! The inputs of `barks`, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    vec![
        json!({ "do": "say", "person": who, "listener": other, "topic": "chat", "exact": x < 0.5 }),
        json!({ "do": "resolve", "person": who, "other": other, "act": "borrow" }),
    ]
}
