//! The inputs of `lifecycle`, `genetics` and `director`, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    vec![
        json!({ "do": "pair", "person": who, "other": other }),
        json!({ "do": "birth", "parents": [who, other] }),
        json!({ "do": "depart", "person": who, "dies": x > 0.5 }),
        json!({ "do": "set_genome", "person": who, "genes": { "eyes": "blue" }, "looks": { "height": x } }),
        json!({ "do": "trigger", "storylet": "visit", "cast": { "host": who } }),
        json!({ "do": "bump", "by": x, "subject": other }),
        json!({ "do": "draw_card", "deck": "omens" }),
    ]
}
