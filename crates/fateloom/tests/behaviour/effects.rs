//! What each effect does in a running world.

use fateloom::Fact;
use fateloom::input::Act;
use serde_json::json;

use crate::play::{Play, near};

/// The world after Ann ends an act with these effects, aimed at Bob in Cat's house.
#[track_caller]
fn after(effects: &[&str]) -> Play {
    let mut play = Play::steered(&format!(
        r#"items = ["bread", "ale"]
        variables = "debt"
        cues = "round"
        facts = {{ tax = 3, king = "Olaf" }}
        need.hunger.start = 0.5
        skill.lute.slowing = 0
        wish = {{ see = {{}}, win = {{}} }}
        lingering = {{ limp = {{}}, cold = {{}}, stunned.until = "round" }}
        place.house.owner = "cat"
        place.house.stock.ale = 5
        person.ann.money = 10
        person.bob = {{ name = "Bob", home = "house", player = true }}
        person.cat = {{ home = "mill", player = true }}
        action.try = {{ target = true, then = {} }}"#,
        json!(effects)
    ));
    play.apply(Act::new("ann", "try")).to(30.0);
    play
}

#[test]
fn changes_run_in_order() {
    let play = after(&["money += 5", "money *= 2", "money -= 40", "var.debt = -money"]);
    assert_eq!(json!(play.ann().variables), json!({ "money": -10.0, "debt": 10.0 }));
}

#[test]
fn each_field_keeps_its_limits() {
    let play = after(&["item.bread -= 3", "item.bread += 2", "stock.ale -= 9", "stock.ale += 1"]);
    assert_eq!((play.ann().items["bread"], play.place("house").unwrap().stock["ale"]), (2.0, 1.0));
    let play = after(&["need.hunger += 2", "need.hunger -= 0.25", "level.lute = 500", "level.lute *= 0.5"]);
    assert_eq!((play.need("ann", "hunger"), play.level("ann", "lute")), (0.75, 50.0));
    let ann = after(&["health += 9", "health -= 3", "endurance *= 0.5"]).ann();
    assert_eq!((ann.health.left, ann.endurance.left), (17.0, 50.0));
}

#[test]
fn facts_and_kept_values_hold_any_type() {
    let play =
        after(&["fact.tax *= 2", "fact.tax = 6", "fact.king = target.id", "kept.n += 2", "kept.seen = true"]);
    assert_eq!([play.fact("tax"), play.fact("king")], [Fact::from(6.0), Fact::from("bob")]);
    assert_eq!([play.kept("n"), play.kept("seen")], [Some(&json!(2.0)), Some(&json!(true))]);
    assert_eq!(play.all("fact_set", "fact"), json!(["tax", "king"]));
    assert_eq!(after(&["fact.king = null"]).fact("king"), Fact::Null);
}

#[test]
fn a_change_aimed_at_another_is_read_from_the_actors_side() {
    let play = after(&["target.money += money", "owner.money += 2", "person.cat.money *= 3"]);
    assert_eq!(["ann", "bob", "cat"].map(|who| play.money(who)), [10.0, 10.0, 6.0]);
}

#[test]
fn calls_reach_skills_wishes_and_what_lingers() {
    let play = after(&["practise(lute, money / 2)", "target.practise(lute, target.money)"]);
    // 2 levels an hour.
    near(play.level("ann", "lute"), 10.0);
    near(play.level("bob", "lute"), 20.0);

    let play = after(&["wish(see)", "wish(see)", "target.wish(win)", "grant(win)", "target.grant(win)"]);
    assert_eq!(
        [play.all("wished", "person"), play.all("wish_granted", "person")],
        [json!(["ann", "bob"]), json!(["bob"])]
    );

    let play = after(&["linger(limp)", "linger(cold)", "linger(stunned)", "lift(limp)", "cue(round)"]);
    assert_eq!(Vec::from_iter(play.ann().lingering.into_iter().map(|effect| effect.id)), ["cold"]);
}

#[test]
fn places_close_and_reopen() {
    let open = |play: Play| ["house", "inn", "mill"].map(|place| play.place(place).unwrap().open);
    assert_eq!(open(after(&["close()", "close(inn)", "close(mill)", "reopen(mill)"])), [false, false, true]);
    assert_eq!(open(after(&["close()", "reopen()"])), [true; 3]);
}

#[test]
fn notes_and_signals_reach_the_game_if_their_condition_holds() {
    let play = after(&[
        "log('{name} teased {target} at {place}')",
        "if money > 5 then emit(rich)",
        "if money > 50 then emit(richer)",
        "emit(purse, money)",
    ]);
    assert_eq!(play.all("note", "text"), json!(["Ann teased Bob at the house"]));
    assert_eq!(
        [play.all("signal", "name"), play.all("signal", "data")],
        [json!(["rich", "purse"]), json!([null, 10.0])]
    );
}

#[test]
fn nothing_more_happens_to_someone_an_effect_has_killed() {
    let play = after(&["health = 0", "money += 1", "linger(limp)", "health = 20", "target.money += 1"]);
    assert_eq!((play.money("ann"), play.money("bob"), play.count("lingering_began")), (0.0, 1.0, 0));
    // She has no family and has met nobody, so the 10 that she died with leave the world.
    assert_eq!(play.all("paid", "amount"), json!([1.0, 10.0]));
    assert_eq!((play.count("died"), play.population()), (1, 2));
}
