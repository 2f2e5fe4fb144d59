//! The limits that a world's settings can change, each met at its default in `docs/limits.md`.

use serde_json::{Value, json};

use crate::rig::{ADMIN, Rig};

fn camp() -> (Rig, String) {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    (rig, ada)
}

/// Asks until the answer is `error`, and gives how many times it was not.
fn taken_before(error: &str, mut ask: impl FnMut(usize) -> Value) -> Option<usize> {
    (0..20_000).position(|count| ask(count)["error"] == error)
}

#[test]
fn a_character_has_1200_requests_a_minute_with_20_sessions_and_30_results() {
    let mine = json!({ "activity_type": "gather", "activity_ref_id": "mine" });
    for (line, body, most) in [
        ("GET /api/inventory", json!({}), 1200),
        ("POST /api/minigame/session", mine, 20),
        ("POST /api/minigame/result", json!({}), 30),
    ] {
        let (mut rig, ada) = camp();
        assert_eq!(taken_before("rate_limited", |_| rig.ask(&ada, line, body.clone())), Some(most), "{line}");
    }
}

#[test]
fn a_character_has_10_orders_of_a_week_each() {
    let (mut rig, ada) = camp();
    let mut post =
        |minutes| rig.ask(&ada, "POST /api/orders", json!({ "venture": "mine", "minutes": minutes }));
    let week = 7 * 24 * 60;
    assert_eq!(post(week + 1)["message"], "minutes: expected at most 10080, found 10081");
    assert_eq!(taken_before("limit_reached", |_| post(week)), Some(10));
}

#[test]
fn a_world_has_10000_characters() {
    let mut rig = Rig::new(json!({}));
    let join = |count| rig.ask(ADMIN, "POST /api/characters", json!({ "id": format!("p{count}") }));
    assert_eq!(taken_before("limit_reached", join), Some(10_000));
}

#[test]
fn the_latest_500_events_are_kept_for_a_player() {
    let (mut rig, ada) = camp();
    rig.get(&ada, "/api/inventory");
    let checks = vec![json!({ "do": "check", "person": "ada", "skill": "mining" }); 600];
    rig.ok(ADMIN, "POST /api/inputs", json!({ "inputs": checks }));
    let mut page = rig.get(&ada, "/api/events?after=0");
    assert_eq!(page["missed"], true);
    let mut kept = 0;
    while let Some(events) = page["events"].as_array().filter(|events| !events.is_empty()) {
        kept += events.len();
        page = rig.get(&ada, &format!("/api/events?after={}", page["cursor"]));
    }
    assert_eq!(kept, 500);
}
