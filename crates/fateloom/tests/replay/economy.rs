//! The inputs of `economy` and those that start plans, for the script.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, place: &str, x: f64) -> Vec<Value> {
    let shop = json!({ "owner": "cottagers", "rent": { "amount": 3, "days": 1 }, "restock": { "cider": { "amount": 2, "hours": 1 } } });
    vec![
        json!({ "do": "pay", "from": if x < 0.5 { "world" } else { who }, "to": other, "amount": x * 30.0 }),
        json!({ "do": "rent", "person": who, "amount": x * 30.0, "days": 1, "to": other }),
        json!({ "do": "income", "person": who, "amount": x * 9.0, "from": "watch" }),
        json!({ "do": "restock", "place": place, "item": "cider", "count": x * 9.0 - 2.0 }),
        json!({ "do": "buy", "person": who, "item": "cider" }),
        json!({ "do": "hand_over", "person": who, "other": other, "item": (x < 0.5).then_some("apple") }),
        json!({ "do": "change_place", "place": place, "with": shop }),
        json!({ "do": "direct", "person": who, "action": "tipple", "repeat": x < 0.3 }),
        json!({ "do": "act", "person": who, "action": "round" }),
        json!({ "do": "believe", "person": who, "key": "open:inn", "value": true }),
        json!({ "do": "tune", "set": { "modules.economy": x < 0.7, "modules.planner": x > 0.3 } }),
    ]
}
