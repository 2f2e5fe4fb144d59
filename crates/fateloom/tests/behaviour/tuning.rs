//! Changing settings in play.

use fateloom::Setup;
use fateloom::input::{Act, Tune};
use serde_json::{Value, json};

use crate::play::{DAY, HOUR, Play, near};

fn value(play: &Play, key: &str) -> Value {
    play.setting(key).unwrap()
}

#[test]
fn a_tune_lies_over_the_host_over_the_pack_and_null_lifts_it() {
    let mut play =
        Play::with("settings.core = { needs = 2, cut = 0.5 }", Setup::default().set("core.needs", 3));
    assert_eq!([value(&play, "core.needs"), value(&play, "core.cut")], [3.0, 0.5]);
    play.tune("core.needs", 4).tune("core.cut", 0.1).tune("core.travelScale", 5);
    assert_eq!([value(&play, "core.needs"), value(&play, "core.travel_scale")], [4.0, 5.0]);
    play.tune("core.needs", Value::Null);
    assert_eq!([value(&play, "core.needs"), value(&play, "core.cut")], [3.0, 0.1]);
    play.tune("core", Value::Null);
    assert_eq!([value(&play, "core.cut"), value(&play, "core.travel_scale")], [0.5, 30.0]);
}

#[test]
fn a_personal_knob_multiplies_the_worlds_from_that_moment() {
    let mut play = Play::new(
        r#"need.hunger = { rise = 0.01, start = 0 }
        person.ann.tune = { "core.needs" = 2 }
        person.bob.home = "house""#,
    );
    let hers = |value: Value| Tune::new([("core.needs", value)]).person("ann");
    play.to(HOUR).tune("core.needs", 3).to(2.0 * HOUR).apply(hers(json!(5)));
    assert_eq!(
        [play.tuning("ann").unwrap()["core.needs"], play.tuning("bob").unwrap()["core.needs"]],
        [15.0, 3.0]
    );
    play.to(3.0 * HOUR).apply(hers(Value::Null)).to(4.0 * HOUR);
    // 0.01 × (2 + 6 + 15 + 6), and 0.01 × (1 + 3 + 3 + 3).
    near(play.need("ann", "hunger"), 0.29);
    near(play.need("bob", "hunger"), 0.1);
}

#[test]
fn a_bad_tune_is_refused_whole() {
    let mut play = Play::new("");
    play.refuses(Tune::new([("core.cut", json!(0.5)), ("core.neds", json!(1))]), "core.needs");
    play.refuses(Tune::new([("core.budget_ms", json!(9)), ("core.top", json!("many"))]), "core.top");
    play.refuses(Tune::new([("core.needs", json!(-1))]).person("ann"), "core.needs");
    play.refuses(Tune::new([("core.cut", json!(0.5))]).person("ann"), "same for everyone");
    play.refuses(Tune::new([("core.needs", json!(2))]).person("zed"), "zed");
    assert!(play.settings().iter().all(|setting| setting.value == setting.default));
}

#[test]
fn what_wore_off_before_a_tune_did_so_at_the_old_rate() {
    let mut play = Play::steered(
        "pastime.music.gain = 1
        action.sing = { pastime = 'music', minutes = 60 }
        skill.lute.decay = 0.1
        person.ann.skills.lute = 90",
    );
    play.apply(Act::new("ann", "sing")).to(3.0 * HOUR).tune("core.pall_decay", 0.2).to(4.0 * HOUR);
    // 1 − 2 × 0.08 − 0.2
    near(play.ann().tolerances["music"], 0.64);
    // Day 3 costs 10 levels, days 4 and 5 are then spared, and day 6 costs 10 more.
    near(play.to(4.0 * DAY).tune("core.skill_grace", 6).to(7.0 * DAY).level("ann", "lute"), 70.0);
}

#[test]
fn a_tune_moves_the_moment_when_a_need_interrupts() {
    // Untuned, hunger is urgent after (0.85 − 0.45) / 0.1 = 4 hours. After one hour it is 0.55.
    for (key, value, minute) in
        [("core.needs", 3.0, 120.0), ("core.urgent", 0.6, 90.0), ("core.urgent", 0.5, 60.0)]
    {
        let mut play = Play::new(
            "need.hunger = { start = 0.45, rise = 0.1 }
            action = { eat.relieves.hunger = 0.9, hum = { appeal = 99, minutes = 999 } }",
        );
        assert_eq!(play.to(HOUR).tune(key, value).to(5.0 * HOUR).times("interrupted")[0], minute, "{key}");
    }
}

#[test]
fn own_knobs_lists_what_is_declared_or_tuned_for_one_person() {
    let mut play = Play::new("person.ann.tune.core.needs = 2\nperson.bob.home = 'house'");
    play.tune("core.needs", 5).apply(Tune::new([("rumor.gossip", 3)]).person("bob"));
    let rows = play.own_knobs().into_iter().map(|it| json!([it.person, it.key, it.declared, it.value]));
    assert_eq!(
        Vec::from_iter(rows),
        [json!(["ann", "core.needs", 2.0, 2.0]), json!(["bob", "rumor.gossip", 1.0, 3.0])]
    );
}
