//! An upgrade that comes with no shutdown. An edited pack in the snapshot stands in for the new rules.

use serde_json::{Value, json};

use crate::rig::{ADMIN, CAMP, MINUTE, Rig};

/// Ada has mined 10 × 1.4 ore, and Bo has just begun to.
fn mining() -> (Rig, [String; 2]) {
    let mut rig = Rig::new(json!({}));
    let [ada, bo] = ["ada", "bo"].map(|id| rig.join(id));
    rig.start(&ada, "gather", "mine");
    rig.pass(11 * MINUTE).start(&bo, "gather", "mine");
    (rig, [ada, bo])
}

fn kinds(rig: &mut Rig, token: &str, kind: &str) -> usize {
    rig.get(token, "/api/events")["events"].as_array().unwrap().iter().filter(|it| it["kind"] == kind).count()
}

#[test]
fn what_had_settled_stands_and_what_had_not_goes_by_the_new_rules() {
    for (minutes, declared) in [(1, true), (10, true), (50, true), (10, false)] {
        let (mut rig, [ada, bo]) = mining();
        let told = rig.get(&ada, "/api/activities/1");
        rig.change_rules(
            &CAMP.replace("ore = 10, minutes = 10", &format!("ore = 100, minutes = {minutes}")),
            declared,
        );

        assert_eq!(rig.held("ada", "ore"), 14.0);
        assert_eq!((rig.logged("upgraded to the rules"), rig.rows("journal").len()), (1, 0));
        rig.pass(60 * MINUTE).service.forget();
        assert_eq!([rig.held("ada", "ore"), rig.held("bo", "ore")], [14.0, 140.0]);
        assert_eq!(rig.get(&ada, "/api/activities/1"), told);
        assert_eq!(rig.get(&bo, "/api/activities/2")["outcome"]["items"], json!([["ore", 140.0]]));
        assert_eq!([&ada, &bo].map(|token| kinds(&mut rig, token, "venture_settled")), [1, 1]);
        assert_eq!(rig.logged("upgraded to the rules"), 1);
    }
}

#[test]
fn a_venture_that_is_gone_is_still_paid_or_else_called_off() {
    let (mut rig, [ada, bo]) = mining();
    rig.change_rules(&CAMP.replace("venture.mine", "venture.quarry"), true);
    assert_eq!(rig.pass(60 * MINUTE).logged("2 were refused"), 1);
    assert_eq!([rig.held("ada", "ore"), rig.held("bo", "ore")], [14.0, 0.0]);
    assert_eq!(rig.get(&ada, "/api/activities/1")["outcome"]["ending"], "succeeded");
    assert_eq!(rig.get(&bo, "/api/activities/2")["outcome"]["ending"], "abandoned");
    assert_eq!(kinds(&mut rig, &bo, "venture_settled"), 1);
}

#[test]
fn what_the_new_rules_would_not_admit_goes_on_and_an_order_is_filled_once() {
    let (mut rig, [ada, _]) = mining();
    let cy = rig.join("cy");
    rig.ok(ADMIN, "POST /api/characters/cy/grants", json!({ "money": 50 }));
    rig.ok(&cy, "POST /api/orders", json!({ "venture": "mine", "reward": 50, "minutes": 99 }));
    rig.start(&ada, "gather", "order:1");
    rig.pass(10 * MINUTE).start(&ada, "gather", "mine");
    rig.change_rules(&CAMP.replace("gives.ore = 10", "band = 6, gives.ore = 10"), true);

    assert_eq!(rig.pass(10 * MINUTE).logged("0 were refused"), 1);
    let held =
        [("ada", "ore"), ("ada", "money"), ("cy", "ore"), ("cy", "money")].map(|(id, it)| rig.held(id, it));
    assert_eq!(held, [28.0, 50.0, 14.0, 0.0]);
    assert_eq!(rig.ask(&cy, "DELETE /api/orders/1", json!({}))["error"], "activity_unavailable");
}

#[test]
fn an_activity_keeps_its_id_when_the_engine_numbers_it_differently() {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    let sweep = json!({ "do": "undertake", "person": "cat", "venture": "sweep" });
    rig.ok(ADMIN, "POST /api/inputs", json!({ "inputs": [sweep] }));
    rig.start(&ada, "gather", "mine");
    rig.change_rules(&CAMP.replace("venture.sweep", "venture.mop"), true);
    assert_eq!(rig.query("ventures", json!({}))[0]["number"], 1);
    assert_eq!(
        rig.pass(10 * MINUTE).get(&ada, "/api/activities/1")["outcome"]["items"],
        json!([["ore", 14.0]])
    );
}

#[test]
fn an_expedition_goes_on_from_the_phase_that_it_had_reached() {
    let mut rig = Rig::new(json!({}));
    let ada = rig.join("ada");
    rig.start(&ada, "trek", "trek");
    let told: Value = rig.pass(11 * MINUTE).get(&ada, "/api/activities/1");
    rig.change_rules(&CAMP.replace("[{ minutes = 10 }", "[{ minutes = 99, cargo = 9, chance = 1 }"), true);
    assert_eq!(rig.get(&ada, "/api/activities/1"), told);
    assert_eq!((&told["status"], rig.logged("0 were refused")), (&json!("waiting"), 1));

    rig.start(&ada, "trek", "trek");
    let done = rig.pass(10 * MINUTE).get(&ada, "/api/activities/1");
    assert_eq!((&done["status"], &done["phases"][0]), (&json!("settled"), &told["phases"][0]));
}

#[test]
fn a_finished_expedition_and_a_filled_order_pay_what_they_paid() {
    let mut rig = Rig::new(json!({}));
    let [ada, bo] = ["ada", "bo"].map(|id| rig.join(id));
    rig.ok(ADMIN, "POST /api/orders", json!({ "venture": "mine", "reward": 7, "minutes": 99 }));
    rig.start(&bo, "gather", "order:1");
    for _ in 0..2 {
        rig.start(&ada, "trek", "trek");
        rig.pass(10 * MINUTE);
    }
    let pelts = rig.held("ada", "pelt");
    rig.change_rules(&CAMP.replace("pelt = 4", "pelt = 400").replace("ore = 10", "ore = 1"), true);
    assert!(pelts > 0.0);
    assert_eq!(
        [("ada", "pelt"), ("bo", "money"), ("bo", "ore")].map(|(id, it)| rig.held(id, it)),
        [pelts, 7.0, 0.0]
    );
    assert_eq!(rig.get(&bo, "/api/orders")["orders"][0]["status"], "filled");
}
