//! Nothing acknowledged is lost, and nothing is done twice or by halves.

use fateloom_service::{Cell, Fault, Host};
use serde_json::{Value, json};

use crate::rig::{ADMIN, DAY, MINUTE, Rig, SECOND, flawless};

/// Some of everything, with each request made by `send`.
fn evening(rig: &mut Rig, send: &mut dyn FnMut(&mut Rig, &str, &str, Value) -> Value) {
    let [ada, bo] = ["ada", "bo"].map(|id| {
        send(rig, ADMIN, "POST /api/characters", json!({ "id": id }))["token"].as_str().unwrap().to_owned()
    });
    send(rig, ADMIN, "POST /api/characters/ada/grants", json!({ "money": 9, "items": { "ore": 1 } }));
    send(rig, ADMIN, "PATCH /api/settings", json!({ "set": { "online.rate": 2 } }));
    send(rig, &ada, "POST /api/orders", json!({ "venture": "mine", "reward": 5, "minutes": 500 }));
    for (who, activity_type, reference) in
        [(&bo, "gather", "order:1"), (&ada, "trek", "trek"), (&ada, "trek", "trek")]
    {
        let mut choice = json!({ "activity_type": activity_type, "activity_ref_id": reference });
        let session = send(rig, who, "POST /api/minigame/session", choice.clone());
        rig.now += 40 * SECOND;
        choice["result_token"] =
            send(rig, who, "POST /api/minigame/result", flawless(&session))["result_token"].take();
        send(rig, who, "POST /api/activities", choice);
        rig.now += 6 * MINUTE;
    }
    send(rig, &bo, "POST /api/commands", json!({ "do": "fight", "target": "cat" }));
    rig.now += DAY;
    // The order's 10 ore × 1.4, with the one that was granted.
    let inventory = send(rig, &ada, "GET /api/inventory", json!({}));
    assert_eq!((&inventory["money"], &inventory["items"][0]["count"]), (&json!(4.0), &json!(15.0)));
}

fn undisturbed() -> Rig {
    let mut rig = Rig::new(json!({}));
    evening(&mut rig, &mut |rig, token, line, body| rig.ok(token, line, body));
    rig
}

#[test]
fn a_crash_before_every_request_changes_nothing() {
    let mut rig = Rig::new(json!({}));
    evening(&mut rig, &mut |rig, token, line, body| {
        rig.service.forget();
        rig.ok(token, line, body)
    });
    assert_eq!(rig.history(), undisturbed().history());
    assert_eq!(rig.logged("upgraded"), 0);
}

#[test]
fn a_full_disk_at_any_statement_leaves_no_half_of_a_request() {
    let (mut rig, mut failures) = (Rig::new(json!({})), 0);
    evening(&mut rig, &mut |rig, token, line, body| {
        for statement in 0.. {
            // Opens the world as it was, without moving its clock.
            rig.call(|service, disk| service.wake(disk, 0)).unwrap();
            rig.disk.fails_in = Some(statement);
            match rig.send(token, line, &body) {
                Err(fault) => failures += usize::from(fault == Fault::Full),
                Ok(reply) => {
                    assert!(rig.disk.fails_in.take().is_some(), "{line} hid a failure");
                    return serde_json::from_slice(&reply.body).unwrap();
                }
            }
        }
        unreachable!()
    });
    assert!(failures > 100, "{failures}");
    assert_eq!(rig.history(), undisturbed().history());
}

#[test]
fn waking_early_or_twice_pays_once() {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    rig.start(&ada, "gather", "mine");
    for _ in 0..30 {
        rig.pass(MINUTE).pass(0).service.forget();
    }
    assert_eq!(rig.held("ada", "ore"), 14.0);
}

#[test]
fn it_asks_to_be_woken_for_a_settlement_with_nobody_online() {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    rig.start(&ada, "gather", "mine");
    rig.ok(&ada, "DELETE /api/presence", json!({}));
    assert_eq!(rig.service.rest(), Some(10 * MINUTE));
    assert_eq!(rig.pass(10 * MINUTE).rows("activities")[0][1], Cell::Null);
}

#[test]
fn a_clock_that_is_set_back_does_not_take_the_world_with_it() {
    let mut rig = Rig::new(json!({}));
    rig.pass(90 * MINUTE).join("ada");
    rig.service.forget();
    rig.now -= 60 * MINUTE;
    assert_eq!(rig.get(ADMIN, "")["minute"], 90.0);
    assert_eq!(rig.pass(61 * MINUTE).get(ADMIN, "")["minute"], 91.0);
}

#[test]
fn closing_and_midnight_each_leave_no_journal() {
    let mut rig = Rig::new(json!({ "online.rate": 2 }));
    rig.join("ada");
    assert_eq!(rig.rows("journal").len(), 2);
    rig.call(|service, disk| service.close(disk)).unwrap();
    assert_eq!(rig.rows("journal").len(), 0);

    rig.join("bo");
    assert_eq!(rig.pass(DAY / 2).rows("journal").len(), 0);
}

#[test]
fn a_database_from_a_newer_version_is_refused_and_left_alone() {
    let mut rig = Rig::new(json!({}));
    rig.disk.sql("UPDATE world SET format = 99", &[]).unwrap();
    rig.service.forget();
    let before = rig.rows("world");
    let fault = rig.send(ADMIN, "GET ", &json!({})).unwrap_err();
    assert!(fault.to_string().contains("newer Fateloom (format 99"), "{fault}");
    assert_eq!(rig.rows("world"), before);
}

#[test]
fn no_bearer_token_is_stored_or_logged() {
    let mut rig = Rig::new(json!({}));
    let token = rig.join("ada");
    rig.start(&token, "gather", "mine");
    let secret = token.split_once('.').unwrap().1;
    let stored = format!(
        "{:?}",
        (["tokens", "characters", "journal", "events"].map(|it| rig.rows(it)), &rig.disk.log)
    );
    assert!(stored.contains("ada") && !stored.contains(secret) && !stored.contains(ADMIN));
}

#[test]
fn what_one_player_can_pile_up_is_bounded() {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    for count in 0..105 {
        rig.key = Some(count.to_string());
        rig.ok(&ada, "PUT /api/character/passive-mode", json!({ "enabled": false }));
        rig.key = None;
        let id = rig.start(&ada, "gather", "mine")["id"].take();
        rig.ok(&ada, &format!("DELETE /api/activities/{id}"), json!({}));
    }
    // The first trace is their best.
    let tables = ["receipts", "traces", "activities", "members", "tickets"];
    assert_eq!(tables.map(|table| rig.rows(table).len()), [100, 101, 105, 105, 210]);
    rig.pass(8 * DAY);
    assert_eq!(tables.map(|table| rig.rows(table).len()), [0, 101, 1, 1, 0]);
    assert_eq!(rig.start(&ada, "gather", "mine")["id"], 106);
}
