//! Every setting that only a server reads does something. A new one fails here until it has a row.

use serde_json::{Value, json};

use crate::rig::{ADMIN, DAY, MINUTE, Rig, SECOND, flawless};

type Probe = fn(&mut Rig, &str) -> Value;

fn session(rig: &mut Rig, token: &str) -> Value {
    rig.ask(
        token,
        "POST /api/minigame/session",
        json!({ "activity_type": "gather", "activity_ref_id": "mine" }),
    )
}

fn second_error(rig: &mut Rig, token: &str, line: &str, body: Value) -> Value {
    rig.ask(token, line, body.clone());
    rig.ask(token, line, body)["error"].take()
}

/// Each setting with another value, a probe, and what that finds by default and with the value.
fn cases() -> Vec<(&'static str, Value, Probe, [Value; 2])> {
    let limited = || [Value::Null, json!("rate_limited")];
    vec![
        (
            "online.rate",
            json!(6),
            |rig, _| rig.pass(MINUTE).get(ADMIN, "")["minute"].take(),
            [json!(1.0), json!(6.0)],
        ),
        (
            "online.catch_up",
            json!(5),
            |rig, _| rig.pass(60 * MINUTE).get(ADMIN, "")["minute"].take(),
            [json!(60.0), json!(5.0)],
        ),
        (
            "online.away_seconds",
            json!(10),
            |rig, ada| {
                rig.get(ada, "/api/inventory");
                rig.pass(10 * SECOND).get(ADMIN, "")["online"].take()
            },
            [json!(1), json!(0)],
        ),
        (
            "online.turn_seconds",
            json!(5),
            |rig, ada| {
                let fight = rig.ok(ada, "POST /api/commands", json!({ "do": "fight", "target": "cat" }));
                json!(fight["surroundings"]["fight"]["turn_ends_ms"].as_u64().unwrap() - rig.now)
            },
            [json!(60_000), json!(5000)],
        ),
        (
            "online.pvp",
            json!(true),
            |rig, ada| {
                let bo = rig.join("bo");
                rig.get(&bo, "/api/inventory");
                rig.ask(ada, "POST /api/commands", json!({ "do": "fight", "target": "bo" }))["error"].take()
            },
            [json!("not_possible"), Value::Null],
        ),
        (
            "online.token_seconds",
            json!(60),
            |rig, ada| json!(session(rig, ada)["expires_at"].as_u64().unwrap() - rig.now / SECOND),
            [json!(300), json!(60)],
        ),
        (
            "online.sessions",
            json!(1),
            |rig, ada| [(); 2].map(|()| session(rig, ada))[1]["error"].take(),
            limited(),
        ),
        (
            "online.results",
            json!(1),
            |rig, ada| second_error(rig, ada, "POST /api/minigame/result", json!({})),
            [json!("invalid_request"), json!("rate_limited")],
        ),
        (
            "online.requests",
            json!(1),
            |rig, ada| second_error(rig, ada, "GET /api/offers", json!({})),
            limited(),
        ),
        (
            "online.orders",
            json!(1),
            |rig, ada| second_error(rig, ada, "POST /api/orders", json!({ "venture": "mine", "minutes": 9 })),
            [Value::Null, json!("limit_reached")],
        ),
        (
            "online.order_minutes",
            json!(5),
            |rig, ada| {
                rig.ask(ada, "POST /api/orders", json!({ "venture": "mine", "minutes": 9 }))["error"].take()
            },
            [Value::Null, json!("invalid_request")],
        ),
        (
            "online.home",
            json!("yard"),
            |rig, _| rig.query("describe", json!({ "person": "ada" }))["home"].take(),
            [Value::Null, json!("yard")],
        ),
        (
            "online.characters",
            json!(1),
            |rig, _| rig.ask(ADMIN, "POST /api/characters", json!({ "id": "bo" }))["error"].take(),
            [Value::Null, json!("limit_reached")],
        ),
        (
            "online.backlog",
            json!(1),
            |rig, ada| {
                rig.start(ada, "gather", "mine");
                rig.get(ada, "/api/events?after=0")["missed"].take()
            },
            [json!(false), json!(true)],
        ),
        (
            "online.trace_days",
            json!(1),
            |rig, ada| {
                for _ in 0..2 {
                    rig.start(ada, "gather", "mine");
                    rig.pass(10 * MINUTE);
                }
                // The first is on the leaderboard.
                json!(rig.pass(2 * DAY).rows("traces").len())
            },
            [json!(2), json!(1)],
        ),
        ("online.journal", json!(2), |rig, _| json!(rig.rows("journal").len()), [json!(2), json!(0)]),
        (
            "online.snapshot_seconds",
            json!(9),
            |rig, _| json!(rig.pass(9 * SECOND).rows("journal").len()),
            [json!(2), json!(0)],
        ),
        (
            "activities.verify",
            json!("score"),
            |rig, ada| {
                let mut result = flawless(&session(rig, ada));
                result["score"] = json!(0.5);
                rig.pass(MINUTE).ok(ada, "POST /api/minigame/result", result)["score"].take()
            },
            [json!(1.0), json!(0.5)],
        ),
    ]
}

#[test]
fn each_has_its_effect_whether_declared_or_tuned() {
    for (key, value, probe, expected) in cases() {
        let found =
            [(json!({}), json!({})), (json!({ key: value }), json!({})), (json!({}), json!({ key: value }))]
                .map(|(declared, tuned)| {
                    let mut rig = Rig::new(declared);
                    if tuned != json!({}) {
                        rig.ok(ADMIN, "PATCH /api/settings", json!({ "set": tuned }));
                        rig.call(|service, disk| service.close(disk)).unwrap();
                        rig.service.forget();
                    }
                    let ada = rig.join("ada");
                    probe(&mut rig, &ada)
                });
        assert_eq!(found, [expected[0].clone(), expected[1].clone(), expected[1].clone()], "{key}");
    }
}

#[test]
fn each_has_a_case() {
    let settings = Rig::new(json!({})).query("settings", json!({}));
    let keys = settings.as_array().unwrap().iter().map(|setting| setting["key"].as_str().unwrap());
    let missing = keys.filter(|key| key.starts_with("online.") && cases().iter().all(|case| case.0 != *key));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
