//! Players, and the inputs by which a game steers bodies and adds to the record.

use fateloom::input::{
    Act, AwaitArrivals, Direct, Fail, Finish, Give, Go, Hold, Keep, Log, PatchPerson, Put, Release, SetFact,
    SetNeed, Signal, Timer,
};
use fateloom::pack::PersonSpec;
use fateloom::{Error, Layer};
use serde_json::json;

use crate::play::{DAY, Play, near};

const DRINK: &str = "action.drink = { at = 'inn', appeal = 1, pose = 'sit' }\n";

#[test]
fn a_player_does_nothing_unasked_however_hungry() {
    let mut play = Play::steered(
        "need.hunger.rise = 1
        action.eat.relieves.hunger = 1
        person.ann.routine = 'day'
        routine.day.entries = { hour = 3, do = 'eat' }
        settings.core.wish_chance = 1
        wish.feast = {}",
    );
    assert_eq!((play.to(DAY).diary("ann"), play.count("wished")), (String::new(), 0));
    assert_eq!((play.need("ann", "hunger"), play.body("ann").unwrap().end), (1.0, None));
    assert!(matches!(play.why("ann"), Err(Error::NoDecision(_))));
    play.apply(PatchPerson::new("ann", PersonSpec::default().player(false)));
    assert_eq!(play.doing("ann"), "eat at house");
}

#[test]
fn a_body_shows_the_walk_and_then_the_act() {
    let mut play = Play::steered(&format!("{DRINK}person.ann.data.sprite = 7"));
    let body = play.apply(Act::new("ann", "drink")).to(4.0).body("ann").unwrap();
    assert_eq!(
        json!([body.place, body.walking_to, body.intended, body.action, body.pose, body.progress, body.data]),
        json!(["house", "inn", "drink", null, "walk", 0.4, { "sprite": 7 }])
    );
    let body = play.to(25.0).body("ann").unwrap();
    assert_eq!(
        json!([body.place, body.intended, body.action, body.pose, body.start, body.end, body.progress]),
        json!(["inn", null, "drink", "sit", 10.0, 40.0, 0.5])
    );
    assert_eq!(body.layer, Layer::Input);
}

#[test]
fn a_player_is_bound_by_what_can_be_done_but_not_by_taste() {
    let mut play = Play::steered(
        r#"place.mill.hours = [8, 9]
        place.house.hours = [8, 9]
        action.buy.requires = "money > 0"
        action.drink.at = "inn"
        action.chore = { at = "inn", appeal = -1, rank = -1, considerations = { of = "0" } }"#,
    );
    play.refuses(Act::new("ann", "buy"), "money > 0").refuses(Go::new("ann", "mill"), "closed");
    play.refuses(Act::new("ann", "drink").place("mill"), "cannot").refuses(Act::new("ann", "drnk"), "drink");
    assert_eq!(play.apply(Act::new("ann", "chore")).to(10.0).doing("ann"), "chore at inn");
    assert_eq!(play.apply(Go::new("ann", "house")).to(20.0).doing("ann"), "wait at house");
}

#[test]
fn someone_held_stays_still_through_needs_and_orders_until_released() {
    let mut play = Play::new("need.hunger = {}\naction = { eat.relieves.hunger = 0.5, guard = {} }");
    play.to(5.0).apply(Hold::new("ann")).apply(SetNeed::new("ann", "hunger", 1));
    play.apply(Direct::new("ann", "guard")).apply(Put::new("ann", "mill"));
    assert_eq!(play.to(500.0).doing("ann"), "wait at mill");
    assert_eq!(play.apply(Release::new("ann")).diary("ann"), "0 start eat, 5 drop eat, 500 start guard");
}

#[test]
fn someone_released_in_the_middle_of_an_act_minds_their_needs_and_hours_again() {
    let needy = "need.hunger = { start = 0.75, rise = 0.1 }\naction.eat.relieves.hunger = 0.5";
    let due = "person.ann.job = 'cook'\njob.cook = { action = 'eat', shifts = [1, 2] }\naction.eat = {}";
    for more in [needy, due] {
        let mut play = Play::new(&format!("settings.core.story_rank = 1\naction.pose.minutes = 600\n{more}"));
        play.apply(Hold::new("ann")).apply(Act::new("ann", "pose")).apply(Release::new("ann"));
        assert!(play.to(61.0).diary("ann").ends_with("0 start pose, 60 drop pose, 60 start eat"));
    }
}

#[test]
fn someone_put_elsewhere_thinks_again_from_there() {
    let mut play = Play::new(DRINK);
    play.to(3.0).apply(Put::new("ann", "mill")).to(23.0);
    assert_eq!(play.diary("ann"), "0 to inn, 3 to inn, 23 start drink");
}

#[test]
fn an_awaited_arrival_comes_when_the_game_says() {
    for minute in [4.0, 50.0] {
        let mut play = Play::new(DRINK);
        play.apply(AwaitArrivals::new("ann", true)).to(minute);
        assert_eq!(play.doing("ann"), "walk to inn");
        play.apply(Finish::new("ann")).to(minute + 30.0);
        assert!(play.diary("ann").starts_with(&format!("0 to inn, {minute} start drink")));
        assert_eq!(play.times("finished"), [minute + 30.0]);
    }
    let mut play = Play::new(DRINK);
    play.apply(AwaitArrivals::new("ann", true)).to(50.0).apply(AwaitArrivals::new("ann", false));
    assert_eq!(play.doing("ann"), "drink at inn");
}

#[test]
fn a_failed_act_is_broken_off_and_backed_away_from() {
    let mut play = Play::new("action.dig = { appeal = 1, then = 'money += 1' }");
    play.to(10.0).apply(Fail::new("ann"));
    play.refuses(Fail::new("ann"), "neither").refuses(Finish::new("ann"), "neither");
    assert_eq!(play.to(31.0).diary("ann"), "0 start dig, 10 drop dig, 10 fail reported, 30 start dig");
    near(play.money("ann"), 0.0);
}

#[test]
fn timers_come_in_order_of_time_and_then_of_asking() {
    let mut play = Play::new("");
    play.apply(Timer::new("c", 20))
        .apply(Timer::new("a", 10).data(json!({ "n": 1 })))
        .apply(Timer::new("b", 10));
    assert_eq!(play.to(20.0).all("timer", "name"), json!(["a", "b", "c"]));
    assert_eq!(play.all("timer", "data"), json!([{ "n": 1 }, null, null]));
    assert_eq!(play.to(2.0 * DAY).all("midnight", "day"), json!([1, 2]));
}

#[test]
fn the_game_sets_facts_keeps_data_gives_items_and_writes_in_the_log() {
    let mut play = Play::new("items = 'bread'");
    play.apply(SetFact::new("rain", true)).apply(SetFact::new("rain", true));
    assert_eq!(play.count("fact_set"), 1);
    assert_eq!(play.apply(Keep::new("quest", json!([1, 2]))).kept("quest"), Some(&json!([1, 2])));
    assert_eq!(play.apply(Keep::new("quest", json!(null))).kept("quest"), None);
    play.apply(Give::new("ann", "bread", -5)).apply(Give::new("ann", "bread", 2));
    assert_eq!(play.ann().items["bread"], 2.0);
    play.apply(Log::new("she sneezed").person("ann")).apply(Signal::new("gong").person("ann"));
    let lines = Vec::from_iter(play.chronicle("ann").unwrap().into_iter().map(|line| line.text));
    assert_eq!(lines, ["She sneezed.", "Ann gave the signal `gong`."]);
}
