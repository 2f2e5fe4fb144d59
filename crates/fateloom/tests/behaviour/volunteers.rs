//! What non-players take up with nobody telling them to.

use std::collections::BTreeSet;

use fateloom::activities::OrderStatus;
use fateloom::input::{
    AddPerson, Direct, Hold, Linger, PostOrder, SetVariable, Signal, StartTalk, Undertake,
};
use fateloom::pack::PersonSpec;
use fateloom::{Input, Pack, Setup, World};
use serde_json::{Value, json};

use crate::activities::{held, purse};
use crate::play::{DAY, HOUR, Play};

const YARD: &str = r#"
    items = ["ore", "herbs"]
    action.potter = { appeal = 1, minutes = 50 }
    skill.scouting = {}
    activity.gather = { minigame = "whack", settles = "yield" }
    activity.trip.categories.patrol = { minigame = "spot", skill = "scouting" }
    venture.mine = { activity = "gather", gives.ore = 3, minutes = 10 }
    venture.patrol = { activity = "trip", category = "patrol", phases = [{ minutes = 10 }, { minutes = 10 }] }
"#;

/// The yard, where everyone sets out at every turn, with more fields for the patrol.
fn restless(fields: &str, more: &str) -> Play {
    let yard =
        YARD.replace("category = \"patrol\",", &format!("category = 'patrol', work = 'potter', {fields}"));
    Play::new(&format!("{yard}settings.activities.outing_chance = 1\n{more}"))
}

#[test]
fn players_have_first_pick_of_an_order_and_then_anyone_may_fill_it() {
    let mut play = Play::new(&format!("{YARD}person.bob = {{ home = 'inn', player = true, money = 9 }}"));
    play.to(30.0).apply(PostOrder::new(DAY).venture("mine").poster("bob").reward(4));
    assert_eq!(play.to(13.0 * HOUR - 1.0).board()[0].status, OrderStatus::Open);
    assert_eq!(play.to(13.0 * HOUR + 10.0).board()[0].status, OrderStatus::Filled);
    assert_eq!(play.venture(1).unwrap().outcome.unwrap().modifier, 1.0);
    assert_eq!([purse(&play, "ann"), held(&play, "bob", "ore")], [4.0, 3.0]);
}

#[test]
fn an_order_is_left_by_its_poster_the_unwilling_and_those_who_are_elsewhere() {
    let order = || PostOrder::new(DAY).venture("mine");
    for (fields, order) in
        [("", order().poster("ann")), ("willing = 'age > 90',", order()), ("at = 'mill',", order())]
    {
        let mut play = Play::new(&YARD.replace("gives.ore", &format!("{fields} gives.ore")));
        assert_eq!(play.apply(order).to(DAY).board()[0].status, OrderStatus::Expired, "{fields}");
    }
}

#[test]
fn a_party_forms_of_those_who_are_there_and_willing() {
    let people = "person.bob.home = 'house'
        person.cat = { home = 'house', age = 70 }
        person.dan.home = 'mill'";
    let mut play = restless("party = [2, 4], willing = 'age < 60',", people);
    play.to(DAY);
    assert!(play.count("venture_settled") > 5);
    for event in play.events("venture_settled") {
        let party = json!([event["person"], event["others"]]);
        assert!([json!(["ann", ["bob"]]), json!(["bob", ["ann"]])].contains(&party), "{party}");
        assert_eq!(event["reckoning"]["modifier"], 1.0);
    }
}

#[test]
fn nobody_goes_who_is_essential_held_directed_under_age_or_a_player() {
    let people = "person.bob = { home = 'house', essential = true }
        person.cat = { home = 'house', age = 17 }
        person.dan.home = 'house'
        person.eve.home = 'house'
        person.fay = { home = 'house', player = true }";
    let mut play = restless("", people);
    play.apply(Hold::new("dan"))
        .apply(Direct::new("eve", "potter").repeat(true))
        .tune("activities.first_pick", 0);
    for venture in ["mine", "mine", "mine", "patrol", "patrol"] {
        play.apply(PostOrder::new(DAY).venture(venture));
    }
    assert!(play.to(DAY).count("venture_began") > 10);
    assert!(
        play.events("venture_began").all(|event| event["person"] == "ann" && event["others"] == json!([]))
    );
}

#[test]
fn nobody_goes_who_is_being_spoken_to_or_cannot_walk() {
    let more = "person.bob = { home = 'house', player = true }
        lingering.bound.pace = 0
        line.hello = { topic = 'greet', text = 'Hello.' }
        thread.boat = { label = 'The boat?', beat.boast.text = 'Sound.' }";
    let claims: [(Input, bool); 3] = [
        (Signal::new("nothing").into(), true),
        (StartTalk::new("bob", "ann").into(), false),
        (Linger::new("ann", "bound").into(), false),
    ];
    for (claim, goes) in claims {
        let mut play = Play::new(&format!("{YARD}{more}"));
        play.tune("activities.first_pick", 0).to(59.0).apply(PostOrder::new(DAY).venture("patrol"));
        assert_eq!(play.apply(claim.clone()).to(61.0).count("venture_began") > 0, goes, "{claim:?}");
    }
}

#[test]
fn nobody_fills_a_persons_order_at_a_loss() {
    let yard = YARD.replace("gives.ore", "price = 5, gives.ore");
    for (reward, status) in [(4, OrderStatus::Expired), (5, OrderStatus::Filled)] {
        let mut play = Play::new(&format!("{yard}person.bob = {{ home = 'inn', player = true, money = 9 }}"));
        play.apply(SetVariable::new("ann", "money", 100));
        play.apply(PostOrder::new(DAY).venture("mine").poster("bob").reward(reward));
        assert_eq!((play.to(DAY).board()[0].status, purse(&play, "ann")), (status, 100.0));
    }
}

#[test]
fn what_townsfolk_do_is_forgotten_before_what_a_player_did() {
    let mut play = restless("", "person.bob = { home = 'inn', player = true }");
    play.tune("activities.history", 3).apply(Undertake::new("bob", "mine").score(1.0));
    assert!(play.to(DAY).count("venture_settled") > 10);
    assert!(play.venture(1).is_some() && play.venture(2).is_none());
}

#[test]
fn an_action_draws_evenly_among_its_ventures_and_one_that_does_not_suit_comes_to_nothing() {
    let more = "venture.dig = { activity = 'gather', gives.ore = 1, work = 'potter' }
        venture.pick = { activity = 'gather', gives.herbs = 1, work = 'potter' }
        venture.far = { activity = 'gather', gives.herbs = 1, work = 'potter', at = 'mill' }
        venture.dull = { activity = 'gather', gives.herbs = 1, work = 'potter', willing = 'age > 90' }";
    let mut play = Play::new(&format!("{YARD}{more}"));
    play.to(10.0 * DAY);
    for (venture, chance) in [("dig", 0.25), ("pick", 0.25), ("far", 0.0), ("dull", 0.0)] {
        let times = play.events("worked").filter(|event| event["venture"] == venture).count();
        crate::activities::agrees(times, play.count("finished"), chance);
    }
}

#[test]
fn the_town_does_most_of_its_ventures_and_leaves_a_newcomer_some() {
    let mut world = World::new(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
    let mut events = Vec::new();
    world.advance(28.0 * DAY, &mut events).unwrap();
    let events = Vec::from_iter(events.iter().map(|event| serde_json::to_value(event).unwrap()));
    let of_kind = |kind: &'static str| events.iter().filter(move |event| event["kind"] == kind);
    let ventures =
        |kind| BTreeSet::from_iter(of_kind(kind).map(|event: &Value| event["venture"].to_string()));
    assert!(ventures("worked").len() >= 20, "{:?}", ventures("worked"));
    assert!(ventures("phase_settled").len() >= 3, "{:?}", ventures("phase_settled"));
    assert!(of_kind("order_changed").any(|event| event["status"] == "filled"));

    world.apply(AddPerson::new("sam", PersonSpec::default().player(true))).unwrap();
    let offers = world.offers("sam").unwrap();
    assert!(offers.iter().any(|offer| offer.reference == "salvage_scrap" && offer.deadline.is_none()));
}
