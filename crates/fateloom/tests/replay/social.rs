//! The inputs of `psyche`, `relations` and `rumor`, for the properties to mix in.

use serde_json::{Value, json};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    let incident = (x * 8.0) as u64;
    vec![
        json!({ "do": "feel", "person": who, "feeling": "grief", "about": other }),
        json!({ "do": "add_stress", "person": who, "amount": x - 0.2 }),
        json!({ "do": "remember", "person": who, "kind": "fire", "importance": x * 10.0 }),
        json!({ "do": "recall", "person": who }),
        json!({ "do": "believe", "person": who, "key": "rain", "value": x < 0.5, "teller": other, "strength": x }),
        json!({ "do": "revise", "person": who, "incident": incident, "blamed": other }),
        json!({ "do": "forget", "person": who, "incident": incident }),
        json!({ "do": "hush", "person": who, "key": "rain", "release": x < 0.5 }),
        json!({ "do": "adjust_tie", "person": who, "other": other, "regard": x - 0.8, "reason": "a whim" }),
        json!({ "do": "add_sentiment", "person": who, "other": other, "label": "odd", "amount": x, "minutes": 90 }),
        json!({ "do": "join_group", "person": who, "group": "watch" }),
        json!({ "do": "leave_group", "person": who, "group": "watch" }),
        json!({ "do": "set_partner", "person": who, "partner": (x < 0.7).then_some(other) }),
        json!({ "do": "add_standing", "person": who, "group": "watch", "fame": x }),
        json!({ "do": "add_heat", "person": who, "amount": x }),
        json!({ "do": "bribe", "person": who, "witness": other, "amount": x }),
        json!({ "do": "threaten", "person": who, "witness": other }),
        json!({ "do": "tell", "person": who, "listener": other }),
        json!({ "do": "report", "person": who, "incident": incident }),
        json!({ "do": "secret", "subject": who, "key": "shame", "value": x, "knowers": other }),
        json!({ "do": "owe", "person": who, "creditor": other, "count": x - 0.3 }),
        json!({ "do": "warn", "person": who, "other": other, "verb": "tease" }),
        json!({ "do": "tune", "set": { "psyche.forgetting": x * 9.0, "psyche.stress_short": 1.0 + x * 99.0, "rumor.repeat_days": x } }),
        json!({ "do": "tune", "set": { "modules.psyche": x < 0.6, "modules.relations": x > 0.3, "psyche.breaks": 99 } }),
    ]
}
