//! The inputs of `barks` and `dialogue`, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    vec![
        json!({ "do": "say", "person": who, "listener": other, "topic": "chat", "exact": x < 0.5 }),
        json!({ "do": "resolve", "person": who, "other": other, "act": "borrow" }),
        json!({ "do": "start_talk", "person": "pip", "other": other }),
        json!({ "do": "answer", "person": "pip", "option": 0 }),
        json!({ "do": "answer", "person": "pip", "option": (x * 3.0) as u32 }),
        json!({ "do": "end_talk", "person": "pip" }),
    ]
}
