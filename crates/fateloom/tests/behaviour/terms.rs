//! What each term of the expression language reads in a running world.

use fateloom::input::{Act, GiveWish, Go, GrantWish, Keep, Linger, Reward};
use serde_json::{Value, json};

use crate::play::{DAY, Play};

const SCENE: &str = r#"
    traits = ["bold", "kind"]
    values = ["gold", "honour"]
    items = ["bread", "iron key", "ale"]
    variables = ["debt", "fame"]
    tags = "noble"
    groups = "court"
    facts = { rain = true, tax = 3, king = "Olaf" }
    settings.core.week = 2
    settings.modules.lifecycle = false # so that ages stay whole
    settings.checks = { health_recovery = 0, endurance_recovery = 0 }
    need.hunger.start = 0.3
    skill.lute.max = 200
    pastime.music = { gain = 0.5, decay = 0 }
    lingering = { limp.modifiers.attack = -2, cold.modifiers.attack = -1 }
    wish = { see.minutes = 0, win = {}, fame.dream = true }
    job = { brewer = { at = "mill", action = "sit", shifts = [6, 7] }, guard = { action = "sit", shifts = [1, 2] } }
    place.inn.tags = "tavern"
    place.inn.region = "centre"
    place.mill.hours = [12, 13]
    place.mill.stock.ale = 2
    place.cellar = { parent = "inn", quality = 1.5, owner = "cat", stock.ale = 7, slots = { stool = 4, floor = 0 } }
    person.ann.at = "cellar"
    person.ann.age = 41
    person.ann.tags = "poor"
    person.ann.groups = "guild"
    person.ann.job = "brewer"
    person.ann.money = 12
    person.ann.health = 30
    person.ann.level = 7
    person.ann.abilities.brain = 66
    person.ann.traits.bold = 0.9
    person.ann.values.gold = 0.7
    person.ann.items = { bread = 2, "iron key" = 1 }
    person.ann.variables.debt = 5
    person.ann.skills.lute = 50
    person.ann.talents.lute = 2
    person.ann.instincts.sit = 3
    person.bob = { home = "cellar", player = true, age = 60, money = 8 }
    person.cat = { at = "house", money = 99 }
    person.dan = { at = "house", player = true }
    action.sit = { slot = "stool", tags = "rest", minutes = 100 }
    action.sing = { pastime = "music", then = ["health -= 4", "endurance -= 25"] }
"#;

/// Reads each expression as Ann ends an act aimed at Bob, in the cellar of the inn at 06:30 on day 3.
#[track_caller]
fn read(cases: Value) {
    let cases = cases.as_object().unwrap();
    let emits = Vec::from_iter(cases.keys().map(|expression| format!("emit(reading, {expression})")));
    let mut play = Play::steered(&format!(
        "{SCENE}action.ask = {{ target = true, minutes = 10, then = {} }}",
        json!(emits)
    ));
    play.apply(Act::new("ann", "sing")).to(3.0 * DAY + 380.0);
    play.apply(Reward::new("ann", "sit", 0.8)).apply(Linger::new("ann", "limp"));
    play.apply(GiveWish::new("ann", "win")).apply(GrantWish::new("ann", "win"));
    play.apply(GiveWish::new("ann", "see").about("bob")).apply(GiveWish::new("ann", "fame"));
    play.apply(Keep::new("score", json!(7)));
    play.apply(Act::new("bob", "sit")).apply(Act::new("ann", "ask").target("bob"));
    play.to(3.0 * DAY + 385.0).apply(Go::new("dan", "inn")).to(3.0 * DAY + 390.0);

    assert_eq!(play.count("signal"), cases.len());
    for ((expression, expected), signal) in cases.iter().zip(play.events("signal")) {
        let expected = expected.as_f64().map_or(expected.clone(), Value::from);
        assert_eq!(signal["data"], expected, "{expression}");
    }
}

#[test]
fn operators_and_functions() {
    read(json!({
        "1 + 2 * 3 - 4 / 8": 6.5, "(1 + 2) * -age": -123, "age % 7": 6, "-age % 7": 1, "age / 0": 0,
        "min(age, 3, 5)": 3, "max(age, 3)": 41, "clamp(age, 0, 10)": 10, "abs(1 - age)": 40,
        "floor(age / 2)": 20, "ceil(age / 2)": 21, "round(age / 2)": 21, "1e15 * age": 1e15,
        "if age > 40 then 'old' else 'young'": "old", "player + player": 2,
    }));
    read(json!({
        "age < 41": false, "age <= 41": true, "age > 41": false, "age >= 41": true, "age != 41": false,
        "need.hunger == 0.1 + 0.2": true, "need.hunger < 0.1 + 0.2": false,
        "player or walking and walking": true, "not player and walking": false,
        "kept.missing == null": true, "kept.missing == 0": false, "kept.missing < 1": true,
    }));
}

#[test]
fn what_a_person_is() {
    read(json!({
        "id": "ann", "age": 41, "player": true, "tag.poor": true, "tag.noble": false,
        "group.guild": true, "group.court": false, "trait.bold": 0.9, "trait.kind": 0.5,
        "value.gold": 0.7, "value.honour": 0, "employed": true, "job.brewer": true, "job.guard": false,
        "on_shift": true, "home": "house", "work": "mill", "talent.lute": 2, "instinct.sit": 3,
        "instinct.sing": 1, "max_health": 30, "max_endurance": 100, "level": 7, "ability.brain": 66,
        "ability.dexterity": 40, "odds(lute, 25)": 0.75, "margin": 0,
    }));
}

#[test]
fn how_a_person_stands() {
    read(json!({
        "need.hunger": 0.3, "money": 12, "var.debt": 5, "var.fame": 0, "item.bread": 2,
        "item.'iron key'": 1, "item.ale": 0, "health": 26, "endurance": 75, "level.lute": 50,
        "skill.lute": 0.25, "habit.sit": 1.5, "tolerance.music": 0.5, "wish.see": true, "wish.win": false,
        "subject.see": "bob", "subject.win": null, "granted.win": 1, "wishes": 1, "dreaming": true,
        "lingering.limp": true, "lingering.cold": false, "modifier.attack": -2,
    }));
}

#[test]
fn other_people() {
    read(json!({
        "self": "ann", "target": "bob", "owner": "cat", "person.dan": "dan", "target == bob": true,
        "target.money": 8, "owner.money": 99, "target.employed": false, "target.on_shift": false,
        "owner.home": null, "owner.player": false, "target.doing.sit": true, "target.doing.sing": false,
        "target.doing(tag.rest)": true, "person.dan.walking": true, "person.dan.here": null,
        "with(bob)": true, "with(owner)": false, "target.with(target)": true, "owner.at(house)": true,
        "someone(target.age > 50)": "bob", "someone(target.money > 50)": null,
    }));
}

#[test]
fn the_world() {
    read(json!({
        "hour": 6.5, "minute": 4710, "day": 3, "weekday": 1, "during(22, 7)": true, "during(22, 6.5)": false,
        "fact.rain": true, "fact.tax * 2": 6, "fact.king == 'Olaf'": true, "kept.score": 7, "topic": null,
        "chance(1)": true, "chance(0)": false, "random() == random()": false,
    }));
}

#[test]
fn places() {
    read(json!({
        "here": "cellar", "place": "cellar", "place.mill": "mill", "travel": 0, "at(inn)": true,
        "at(tag.tavern)": true, "at(home)": false, "at(work)": false, "is(place, inn)": true,
        "is(home, tag.tavern)": false, "is(place.inn, here)": false, "region.centre": true,
        "owner.region.centre": false, "quality": 1.5, "open()": true, "open(mill)": false, "company": 1,
        "company(house)": 1, "stock.ale": 7, "stock(ale, work)": 2, "free(stool)": 3, "free(floor)": 1e6,
        "free(stool, cellar)": 3, "taken()": 0.25, "taken(house)": 0,
    }));
}

#[test]
fn chance_and_random_are_even() {
    let mut play = Play::new(
        r#"variables = "sum"
        action.toss = { appeal = 1, minutes = 1, then = ["if chance(0.3) then money += 1", "var.sum += random()"] }"#,
    );
    // 300 ± 14.5 and 500 ± 9.1, within four deviations.
    assert!((242.0..=358.0).contains(&play.to(1000.0).money("ann")));
    assert!((463.0..=537.0).contains(&play.ann().variables["sum"]));
}
