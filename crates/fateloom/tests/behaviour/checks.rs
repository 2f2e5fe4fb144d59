//! The check itself: what goes into it, its odds, and checks that a pack asks for.

use fateloom::input::{Act, Check, Linger};
use fateloom::{Input, Setup};
use serde_json::{Value, json};

use crate::play::{DAY, Play, near, part};

/// The parts of the check that an input would lead to, as "swim 40, difficulty -20, even odds -50".
#[track_caller]
pub fn parts(play: &Play, input: impl Into<Input>) -> String {
    let odds = play.odds(input).unwrap().unwrap();
    Vec::from_iter(odds.parts.iter().map(|(name, points)| format!("{name} {points}"))).join(", ")
}

/// The margin of each check so far.
pub fn margins(play: &Play) -> Vec<i64> {
    play.events("checked").map(|event| event["attempt"]["margin"].as_i64().unwrap()).collect()
}

#[test]
fn the_chance_follows_from_skill_less_difficulty() {
    let play = Play::steered("skill.swim.max = 250\nperson.ann.skills.swim = 100");
    let table = [
        (350, 0.0001175),
        (200, 0.024),
        (150, 0.049),
        (100, 0.5),
        (75, 0.75),
        (50, 0.9606),
        (0, 0.9806),
        (-150, 0.9999055),
    ];
    for (difficulty, chance) in table {
        let odds = play.odds(Check::new("ann", "swim").difficulty(difficulty)).unwrap().unwrap();
        assert!((odds.chance - chance).abs() < 1e-7, "{difficulty}: {odds:?}");
    }
}

#[test]
fn a_check_logs_a_roll_and_parts_that_add_up_and_passes_as_often_as_it_says() {
    let mut play = Play::steered("person.ann.skills.swim = 45.9");
    (0..2000).for_each(|_| _ = play.apply(Check::new("ann", "swim").difficulty(20)));
    let attempts = Vec::from_iter(play.events("checked").map(|event| &event["attempt"]));
    for attempt in &attempts {
        let roll: i64 =
            attempt["throws"].as_array().unwrap().iter().map(|throw| throw.as_i64().unwrap()).sum();
        assert_eq!([&attempt["roll"], &attempt["margin"]], [roll, roll + 45 - 20 - 50]);
        assert_eq!((&attempt["success"], &attempt["chance"]), (&json!(roll > 25), &json!(0.75)));
    }
    // Four standard deviations of a binomial(2000, 3/4) are 77.
    let passed = attempts.iter().filter(|attempt| attempt["success"] == true).count();
    assert!(passed.abs_diff(1500) < 77, "{passed}");
    assert!(margins(&play).contains(&0) && attempts.iter().any(|attempt| attempt["roll"].as_i64() < Some(0)));
}

#[test]
fn a_player_uses_the_skill_and_anyone_else_an_ability_or_their_level() {
    let play = Play::new(
        "person.pat = { player = true, level = 9, abilities = { constitution = 70, brain = 20 }, skills = { swim = 10, search = 51 } }
        person.orc = { level = 30, abilities = { constitution = 22, brain = 15 }, skills = { climb = 35, flee = 90, swim = 5 } }",
    );
    let first =
        |person, skill| parts(&play, Check::new(person, skill)).split(", ").next().unwrap().to_owned();
    // (2 × 51 + 20) / 3 = 40.67
    assert_eq!(
        ["swim", "pick", "search"].map(|skill| first("pat", skill)),
        ["swim 10", "pick 0", "search 40"]
    );
    assert_eq!(
        ["swim", "search", "pick", "climb", "flee"].map(|skill| first("orc", skill)),
        ["constitution 22", "brain 15", "level 30", "climb 35", "level 30"]
    );
    assert_eq!(first("ann", "swim"), "level 1");
}

#[test]
fn modifiers_and_kinds_of_swimmer_count_by_name() {
    let mut play = Play::new(
        "lingering.cramp.modifiers = { swim = -15, climb = 3 }
        person.pike.tags = 'fish'\nperson.frog.tags = 'amphibian'\nperson.crab.tags = 'arthropod'",
    );
    play.apply(Linger::new("frog", "cramp"));
    let swim = |person| parts(&play, Check::new(person, "swim").difficulty(20));
    assert_eq!(swim("pike"), "level 1, fish 100, difficulty -20, even odds -50");
    assert_eq!(swim("frog"), "level 1, cramp -15, amphibian 80, difficulty -20, even odds -50");
    assert_eq!(swim("crab"), "level 1, arthropod 50, difficulty -20, even odds -50");
    assert_eq!(parts(&play, Check::new("pike", "climb")), "level 1, difficulty 0, even odds -50");
}

#[test]
fn an_opposed_check_sets_ability_and_skill_against_ability_and_skill() {
    let mut play = Play::steered(
        "abilities = 'strength'
        skill = { shove.ability = 'strength', dodge.ability = 'dexterity' }
        person.ann.skills.shove = 30
        person.ann.abilities.strength = 60
        person.cat.abilities.strength = 50
        person.bob = { player = true, skills.dodge = 25 }",
    );
    let shove = Check::new("ann", "shove").opponent("bob").against("dodge");
    assert_eq!(
        parts(&play, shove.clone()),
        "shove 30, strength 60, their dodge -25, their dexterity -40, even odds -50"
    );
    assert_eq!(play.odds(shove.clone()).unwrap().unwrap().chance, 0.75);
    assert_eq!(play.apply(shove).all("checked", "opponent"), json!(["bob"]));
    assert_eq!(
        parts(&play, Check::new("cat", "shove").opponent("bob").against("dodge")),
        "shove (from strength) 50, strength 50, their dodge -25, their dexterity -40, even odds -50"
    );
    play.refuses(Check::new("ann", "shove").against("dodge"), "`opponent` is missing");
    play.refuses(Check::new("ann", "shove").opponent("ann"), "their own opponent");
}

#[test]
fn asking_the_odds_changes_nothing() {
    let play = Play::steered("");
    let hash = play.hash();
    assert!(play.odds(Check::new("ann", "swim")).unwrap().is_some());
    assert_eq!(play.odds(fateloom::input::Log::new("no check")), Ok(None));
    assert_eq!(play.hash(), hash);
}

const BUSKING: &str = r#"
    skill.lute = {}
    person.ann.skills.lute = 40
    [action.busk]
    appeal = 1
    then = "emit(after, margin)"
    check = { skill = "lute", difficulty = "age", success = ["emit(cheer, margin)", "check(swim, 999)"], failure = "emit(boo, margin)" }
"#;

#[test]
fn a_mind_weighs_an_action_by_its_odds_and_the_action_branches_on_the_margin() {
    let mut play = Play::new(BUSKING);
    // 40 against 30
    near(part(&play.weighed("busk"), "odds"), 0.6);
    play.to(DAY);
    let mut margins = margins(&play).into_iter();
    let mut expected: Vec<(Value, Value)> = Vec::new();
    while let Some(margin) = margins.next() {
        // The check inside `success` fails, which must not run `failure` as well.
        let (name, last) = if margin > 0 { ("cheer", margins.next().unwrap()) } else { ("boo", margin) };
        expected.extend(
            [(name, margin), ("after", last)].map(|(name, margin)| (json!(name), json!(margin as f64))),
        );
    }
    assert_eq!(
        Vec::from_iter(play.events("signal").map(|event| (event["name"].clone(), event["data"].clone()))),
        expected
    );
    assert_eq!(expected.len(), 2 * 48);
    assert!(["cheer", "boo"].iter().all(|name| expected.iter().any(|(given, _)| given == name)));
}

#[test]
fn an_aimed_action_can_be_resisted() {
    let mut play = Play::steered(
        "skill = { bluff = {}, sense = {} }
        person.ann.skills.bluff = 20
        person.bob = { home = 'house', player = true, skills.sense = 50 }
        action.trick = { target = true, check = { skill = 'bluff', against = 'sense' }, then = ['emit(odds, contest_odds(bluff, sense))', 'target.contest(sense, bluff)'] }",
    );
    play.apply(Act::new("ann", "trick").target("bob")).to(30.0);
    let chances = Vec::from_iter(play.events("checked").map(|event| event["attempt"]["chance"].clone()));
    assert_eq!((play.all("checked", "opponent"), json!(chances)), (json!(["bob", "ann"]), json!([0.2, 0.8])));
    assert_eq!(play.all("signal", "data"), json!([0.2]));
}

#[test]
fn with_the_module_off_a_packs_check_passes_unrolled() {
    let mut play = Play::with(BUSKING, Setup::default().set("modules.checks", false));
    near(part(&play.weighed("busk"), "odds"), 1.0);
    assert_eq!((play.to(30.0).all("signal", "name"), play.count("checked")), (json!(["cheer", "after"]), 0));
    play.refuses(Check::new("ann", "lute"), "`modules.checks` is off");
}
