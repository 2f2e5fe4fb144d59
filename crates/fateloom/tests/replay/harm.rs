//! The inputs of `illness` and `harm`, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, place: &str, x: f64) -> Vec<Value> {
    let number = (x * 6.0) as u64;
    vec![
        json!({ "do": "afflict", "person": who, "course": "ague", "severity": x }),
        json!({ "do": "cure", "person": who }),
        json!({ "do": "tend", "person": who }),
        json!({ "do": "hasten", "person": who, "course": "ague", "minutes": x * 200.0 - 100.0 }),
        json!({ "do": "harm", "person": who, "by": other, "severity": x }),
        json!({ "do": "strike", "person": who, "other": other }),
        json!({ "do": "start_exchange", "person": who, "other": other, "exchange": "fight" }),
        json!({ "do": "set_trap", "trap": "pit", "by": who, "place": place }),
        json!({ "do": "spring_trap", "number": number, "person": who }),
        json!({ "do": "disarm", "number": number }),
        json!({ "do": "taint", "course": "ague", "by": who, "place": "orchard", "item": "apple", "servings": 30 }),
        json!({ "do": "set_near", "regions": ["centre"] }),
    ]
}
