//! Meetings, strangers, and people coming and going.

use fateloom::Setup;
use fateloom::input::{Act, AddPerson, Direct, Go, PatchPerson, Promote, RemovePerson, SendAway};
use fateloom::pack::PersonSpec;
use fateloom::view::{Presence, Stranger};
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near};

#[test]
fn starting_an_act_meets_those_busy_at_or_inside_the_place_for_long_enough() {
    let mut play = Play::steered(
        r#"place.attic.parent = "house"
        person.bob = { home = "attic", player = true }
        person.cat = { home = "house", player = true }
        person.dan = { home = "house", player = true }
        person.eve = { home = "inn", player = true }
        action = { sit.minutes = 30, pause.minutes = 12 }"#,
    );
    play.apply(Act::new("cat", "pause")).apply(Act::new("bob", "sit")).apply(Act::new("eve", "sit"));
    // The house is not inside the attic.
    assert_eq!(play.count("met"), 0);
    // Cat has 2 minutes left, Dan is idle and Eve is elsewhere.
    play.to(10.0).apply(Act::new("ann", "sit"));
    assert_eq!([play.all("met", "other"), play.all("met", "minutes")], [json!(["bob"]), json!([20.0])]);
}

#[test]
fn in_a_crowd_three_are_met_and_anyone_may_be() {
    let crowd: String = (0..8).map(|n| format!("person.p{n}.home = 'house'\n")).collect();
    let mut play =
        Play::steered(&format!("{crowd}action = {{ sit = {{ appeal = 1, minutes = 999 }}, nod = {{}} }}"));
    for _ in 0..40 {
        play.apply(Act::new("ann", "nod"));
    }
    let hers = play.events("met").filter(|event| event["person"] == "ann");
    let mut others: Vec<&str> = hers.map(|event| event["other"].as_str().unwrap()).collect();
    assert_eq!(others.len(), 120);
    assert!(others.chunks(3).all(|met| met[0] != met[1] && met[1] != met[2] && met[0] != met[2]));
    others.sort_unstable();
    others.dedup();
    assert_eq!(others.len(), 8);
}

const TRAFFIC: &str = r#"
    place.inn.slots.stool = 1
    action.drink = { at = "inn", slot = "stool" }
    region.world.strangers = 6
    region.world.errands = { label = "a pedlar", from = "mill", to = "inn", action = "drink", stay = 30, hours = [1, 2] }
"#;

fn strangers(play: &Play) -> Vec<Stranger> {
    play.strangers("world").unwrap()
}

#[test]
fn a_stranger_walks_stays_walks_back_and_leaves_no_trace() {
    let mut play = Play::steered(TRAFFIC);
    assert_eq!(strangers(play.to(59.9)), []);
    let first = (60..120).find_map(|minute| strangers(play.to(minute.into())).pop()).unwrap();
    let start = first.body.start;
    let mut at = |minutes: f64| {
        let found =
            strangers(play.to(start + minutes)).into_iter().find(|it| it.body.person == first.body.person);
        assert_eq!(play.place("inn").unwrap().slots["stool"].taken, 0);
        found.map(|it| json!([it.body.place, it.body.walking_to, it.body.action, it.look == first.look]))
    };
    // 20 there, 30 staying and 20 back.
    assert_eq!(at(19.9), Some(json!(["mill", "inn", null, true])));
    assert_eq!(at(20.1), Some(json!(["inn", null, "drink", true])));
    assert_eq!(at(50.1), Some(json!(["inn", "mill", null, true])));
    assert_eq!(at(70.1), None);
    assert_eq!((play.population(), play.count("met")), (1, 0));
}

#[test]
fn crowds_multiplies_the_departures() {
    // At 02:00, everyone who left in the hour before is still about.
    for (crowds, count) in [(1.0, 6), (2.5, 15), (0.0, 0)] {
        let mut play = Play::with(TRAFFIC, Setup::default().set("core.crowds", crowds));
        assert_eq!(strangers(play.to(2.0 * HOUR)).len(), count);
    }
}

#[test]
fn tuning_crowds_leaves_those_on_their_way() {
    let mut play = Play::steered(TRAFFIC);
    let before = strangers(play.to(2.0 * HOUR));
    assert_eq!(strangers(play.tune("core.crowds", 0)), before);
    assert_eq!(strangers(play.to(DAY + 2.0 * HOUR)), []);
}

#[test]
fn strangers_with_no_stay_vanish_on_arrival_and_none_is_seen_after_four_hours() {
    let hourly = format!("region.world.strangers = [60{}]\n", ", 0".repeat(23));
    let mut play = Play::steered(&format!("{hourly}region.world.errands = {{ from = 'house', to = 'inn' }}"));
    assert!(!strangers(play.to(60.0)).is_empty());
    assert_eq!(strangers(play.to(70.0)), []);

    let mut play = Play::steered(&format!(
        "{hourly}region.world.errands = {{ from = 'house', to = 'inn', stay = 999 }}"
    ));
    assert_eq!(strangers(play.to(4.0 * HOUR)).len(), 60);
    assert_eq!(strangers(play.to(5.0 * HOUR)), []);
}

#[test]
fn a_promoted_stranger_is_a_person_with_the_same_look() {
    let mut play = Play::steered(TRAFFIC);
    let first = (60..120).find_map(|minute| strangers(play.to(minute.into())).pop()).unwrap();
    play.refuses(Promote::new(&first.body.person, "ann"), "ann");
    let pedlar = play.apply(Promote::new(&first.body.person, "ped")).describe("ped").unwrap();
    assert_eq!((&*pedlar.glance.name, pedlar.glance.place.as_deref()), ("a pedlar", Some("inn")));
    assert_eq!(pedlar.tags, ["promoted"]);
    assert_eq!(pedlar.body.unwrap().data["look"], first.look);
    assert!(strangers(&play).iter().all(|other| other.body.person != first.body.person));
    play.refuses(Promote::new(&first.body.person, "twin"), "no stranger");
}

#[test]
fn someone_away_has_no_body_and_comes_back_rested() {
    let mut play = Play::new(
        "need = { hunger = { start = 0.7, rise = 0.1 }, fun.start = 0.1 }
        person.ann.at = 'mill'
        action.hum.appeal = 1",
    );
    play.to(10.0).apply(SendAway::new("ann", 600));
    assert_eq!((play.ann().glance.status, play.ann().body), (Presence::Away, None));
    assert!(play.place("mill").unwrap().people.is_empty());
    play.refuses(Go::new("ann", "inn"), "ann");
    assert_eq!(play.to(610.0).diary("ann"), "0 start hum, 10 drop hum, 610 start hum");
    assert_eq!(play.doing("ann"), "hum at house");
    near(play.need("ann", "hunger"), 0.4);
    near(play.need("ann", "fun"), 0.1);
    near(play.to(670.0).need("ann", "hunger"), 0.5);
}

#[test]
fn an_absence_can_be_prolonged_and_end_elsewhere() {
    let mut play = Play::new("");
    play.apply(SendAway::new("ann", 60)).to(30.0).apply(SendAway::new("ann", 60).to("mill")).to(200.0);
    assert_eq!((play.times("returned"), play.doing("ann")), (vec![90.0], "wait at mill".into()));
}

#[test]
fn removal_is_for_good() {
    let mut play = Play::new("action.hum.appeal = 1");
    play.apply(SendAway::new("ann", 60)).apply(RemovePerson::new("ann")).to(DAY);
    assert_eq!((play.ann().glance.status, play.population(), play.count("returned")), (Presence::Gone, 0, 0));
    play.refuses(Direct::new("ann", "hum"), "ann")
        .refuses(AddPerson::new("ann", PersonSpec::default()), "ann");
}

#[test]
fn a_newcomer_decides_at_once_and_a_patch_changes_only_what_it_gives() {
    let mut play = Play::steered(
        "need.hunger.rise = 0.1
        action = { hum = { appeal = 1, minutes = 600 }, grind = {} }
        job.miller = { at = 'mill', action = 'grind', shifts = [2, 8] }",
    );
    play.to(HOUR).apply(AddPerson::new("bob", PersonSpec::default().home("inn").age(50)));
    assert_eq!((play.doing("bob"), play.need("bob", "hunger")), ("hum at inn".into(), 0.2));
    play.apply(PatchPerson::new("bob", PersonSpec::default().job("miller"))).to(150.0);
    assert_eq!(play.diary("bob"), "60 start hum, 120 drop hum, 120 to mill, 140 start grind");
    near(play.describe("bob").unwrap().age, 50.0 + 90.0 / (365.0 * 1440.0));
    play.refuses(PatchPerson::new("bob", PersonSpec::default().age(9).home("moon")), "moon");
}

#[test]
fn a_target_must_still_qualify_on_arrival() {
    let mut play = Play::new(
        "action.borrow = { at = 'inn', appeal = 1, target = 'target.money > 0' }
        person.bob = { home = 'inn', player = true, money = 5 }",
    );
    play.to(5.0)
        .send(json!({ "do": "set_variable", "person": "bob", "variable": "money", "value": 0 }))
        .to(15.0);
    assert_eq!((play.all("failed", "why"), play.count("started")), (json!(["target_absent"]), 0));
}
