//! What dice and tables give in a running world.

use std::collections::BTreeSet;
use std::fs;

use fateloom::input::Act;
use fateloom::{Fact, Pack, Reload, Setup, World};
use serde_json::{Value, json};

use crate::play::{DAY, Play, pack};

const ROLLS: usize = 2000;
const TABLES: &str = r#"
    facts.sky = "clear"
    person.ann.age = 41
    table.sky.rows = [{ text = "sun", weight = 3 }, "rain"]
    table.bell = { dice = "2d6", rows = [{ roll = [2, 6], text = "low" }, { roll = 7, text = "seven" }, { roll = [8, 12], text = "high" }] }
    table.coins.rows = ["0", "[[1d4*10]]"]
    table.find.rows = "[[1d2]] days of [[1t[sky]]]"
    table.never.rows = "[[1/(1d1-1)]]"
"#;

/// The world once Ann has had these effects `ROLLS` times.
#[track_caller]
fn repeated(effects: &[&str]) -> Play {
    let action = format!("action.throw = {{ appeal = 1, minutes = 1, then = {} }}", json!(effects));
    let mut play = Play::new(&format!("{TABLES}{action}"));
    play.to(ROLLS as f64);
    assert_eq!(play.count("finished"), ROLLS);
    play
}

#[track_caller]
fn readings(expression: &str) -> Vec<Value> {
    let play = repeated(&[&format!("emit(reading, {expression})")]);
    play.events("signal").map(|signal| signal["data"].clone()).collect()
}

fn texts(values: &[Value]) -> BTreeSet<&str> {
    values.iter().map(|value| value.as_str().unwrap()).collect()
}

/// Holds the mean to four standard errors, given the variance of one reading. Gives the least and the greatest.
#[track_caller]
fn averages(expression: &str, mean: f64, variance: f64) -> [f64; 2] {
    let numbers =
        Vec::from_iter(readings(&format!("0 + ({expression})")).iter().map(|n| n.as_f64().unwrap()));
    let found = numbers.iter().sum::<f64>() / ROLLS as f64;
    assert!((found - mean).abs() <= 4.0 * (variance / ROLLS as f64).sqrt(), "{expression}: {found}");
    [f64::min, f64::max].map(|end| numbers.iter().copied().reduce(end).unwrap())
}

#[track_caller]
fn holds_with_chance(expression: &str, chance: f64) {
    assert_eq!(averages(expression, chance, chance * (1.0 - chance)), [0.0, 1.0], "{expression}");
}

// A die of n sides has a mean of (n + 1) / 2 and a variance of (n² − 1) / 12.
#[test]
fn bare_dice_are_numbers() {
    assert_eq!(averages("2d6 + 3", 10.0, 35.0 / 6.0), [5.0, 15.0]);
    assert_eq!(averages("d20", 10.5, 33.25), [1.0, 20.0]);
    assert_eq!(averages("d%", 50.5, 833.25), [1.0, 100.0]);
    assert_eq!(averages("2W4*10-1", 49.0, 250.0), [19.0, 79.0]);
    assert_eq!(averages("2dF", 0.0, 4.0 / 3.0), [-2.0, 2.0]);
    assert_eq!(averages("d6%2", 0.5, 0.25), [0.0, 1.0]);
    // Each die is thrown by itself.
    assert_eq!(averages("d6 - d6", 0.0, 35.0 / 6.0), [-5.0, 5.0]);
}

#[test]
fn modifiers_cling_to_their_dice() {
    // The 1,296 throws add up to 15,869, with a standard deviation under 3.
    assert_eq!(averages("4d6kh3", 15869.0 / 1296.0, 9.0)[1], 18.0);
    // A die explodes 1/5 times on average, with a variance of 6/25, and then shows 1 to 5.
    assert!(averages("3d6!", 3.0 * (6.0 / 5.0 + 3.0), 3.0 * (36.0 * 6.0 / 25.0 + 2.0))[1] > 18.0);
    // Under 0 on 1 to 4 unless the next throw is as low, and over 100 on 96 to 100 unless the next is under 5.
    holds_with_chance("d100oe < 0", (99.0 + 98.0 + 97.0 + 96.0) / 10_000.0);
    holds_with_chance("d100oe > 100", (96.0 + 97.0 + 98.0 + 99.0 + 100.0) / 10_000.0);
}

#[test]
fn a_sign_after_bare_dice_compares_their_total() {
    holds_with_chance("1d6 != 3", 5.0 / 6.0);
    holds_with_chance("1d6!=3", 5.0 / 6.0);
    holds_with_chance("1d6!!=6 and d2==1", 0.5);
    holds_with_chance("2d6>10", 3.0 / 36.0);
    // In quotes it counts the dice of 5 or more.
    assert_eq!(averages("roll('3d6>5')", 1.0, 3.0 * 2.0 / 9.0), [0.0, 3.0]);
}

#[test]
fn the_world_can_say_how_many_times_to_roll() {
    assert_eq!(averages("roll('1d2', age / 10)", 6.0, 1.0), [4.0, 8.0]);
    assert_eq!(averages("roll('1d1', -age)", 0.0, 0.0), [0.0, 0.0]);
    assert_eq!(averages("roll('1d1', age * 1e9)", 100.0, 0.0), [100.0, 100.0]);
}

#[test]
fn a_roll_that_fails_gives_nothing() {
    assert_eq!(averages("roll('5 + 1/(1d2-1)')", 3.0, 9.0), [0.0, 6.0]);
    let play = repeated(&["fact.sky = draw(never)", "log('{name} found {table.never}')"]);
    assert_eq!((play.fact("sky"), &play.all("note", "text")[0]), (Fact::Null, &json!("Ann found something")));
}

#[test]
fn rows_come_up_by_their_weights_or_their_dice() {
    holds_with_chance("draw(sky) == 'rain'", 0.25);
    holds_with_chance("draw(table.bell) == 'seven'", 1.0 / 6.0);
    // One draw has a mean of 12.5 and a mean square of 375.
    assert_eq!(averages("roll('2t[coins]')", 25.0, 2.0 * (375.0 - 12.5 * 12.5)), [0.0, 80.0]);
}

#[test]
fn the_rolls_in_a_row_are_made_when_it_is_stored_emitted_or_logged() {
    let finds = BTreeSet::from(["1 days of rain", "1 days of sun", "2 days of rain", "2 days of sun"]);
    assert_eq!(texts(&readings("if age > 50 then 'old' else draw(find)")), finds);

    let play = repeated(&[
        "fact.sky = draw(find)",
        "kept.sky = draw(find)",
        "log('{table.sky}, {name}, {table.sky}')",
    ]);
    assert_eq!(texts(play.all("fact_set", "value").as_array().unwrap()), finds);
    assert!(finds.contains(play.kept("sky").unwrap().as_str().unwrap()));
    assert_eq!(
        texts(play.all("note", "text").as_array().unwrap()),
        BTreeSet::from(["rain, Ann, rain", "rain, Ann, sun", "sun, Ann, rain", "sun, Ann, sun"])
    );
}

#[test]
fn dice_can_decide_what_someone_may_do() {
    let mut play = Play::steered("action.win = { when = '1d6 < 7', then = 'money += 3d1' }");
    assert_eq!(play.apply(Act::new("ann", "win")).to(30.0).money("ann"), 3.0);
    let play = Play::new("action.lose = { appeal = 1, when = '1d6 > 6' }");
    assert_eq!(play.count("started"), 0);
}

#[test]
fn rolls_replay_and_a_save_needs_no_table_file() {
    let folder = tempfile::tempdir().unwrap();
    let toml = "place.hut = {}\nperson.ann.home = 'hut'\ntable.loot.file = 'loot.csv'\naction.nap.appeal = 1
        action.dig = { appeal = 1, when = 'd6 > 2', then = ['money += 3d6!', 'kept.find = draw(loot)'] }";
    fs::write(folder.path().join("pack.toml"), toml).unwrap();
    fs::write(folder.path().join("loot.csv"), "d6,Loot\n1-2,Rags\n3-6,[[d1000]] coins\n").unwrap();
    let pack = Pack::open(folder.path()).unwrap();
    folder.close().unwrap();
    let run = |mut world: World, minute| {
        world.advance_to(minute, &mut Vec::new()).unwrap();
        world
    };
    let world = |seed: &str| World::new(&pack, Setup::default().seed(seed)).unwrap();

    let straight = run(world("a"), 2.0 * DAY);
    let loaded = World::load(&run(world("a"), DAY).save(), Reload::default()).unwrap();
    assert_eq!(loaded.notices, []);
    assert_eq!(run(loaded.world, 2.0 * DAY).hash(), straight.hash());
    let money = |world: &World| world.describe("ann").unwrap().variables["money"];
    assert_ne!(money(&run(world("b"), 2.0 * DAY)), money(&straight));
}

#[test]
fn loading_tells_which_tables_were_edited() {
    let draws = "action.look.then = 'kept.sky = draw(sky)'\ntable.same.rows = 'a'\n";
    let save = Play::new(&format!("{draws}table.sky.rows = 'sun'\ntable.old.rows = 'a'")).save();
    let edited = pack(&format!("{draws}table.sky.rows = 'rain'\ntable.new.rows = 'a'"));
    let notices = World::load(&save, Reload::default().pack(edited)).unwrap().notices;
    assert_eq!(
        Vec::from_iter(notices.iter().map(ToString::to_string)),
        [
            "the table `new` is new",
            "the table `sky` has changed",
            "the table `old` is gone",
            "history starts afresh here, as the past could not be replayed"
        ]
    );
}

#[test]
fn a_note_can_show_a_value() {
    let notes = ["2 / 3", "0 - 0.001", "6 * 2", "1 < 2", "target", "draw(sky)"];
    let notes = notes.map(|value| format!("log('{{name}}: {{value}}.', {value})"));
    assert_eq!(
        texts(repeated(&notes.each_ref().map(String::as_str)).all("note", "text").as_array().unwrap()),
        ["Ann: 0.67.", "Ann: 0.", "Ann: 12.", "Ann: yes.", "Ann: nothing.", "Ann: rain.", "Ann: sun."].into()
    );
    let blankless = fateloom::Pack::from_toml("action.count.then = \"log('so many', 3)\"").unwrap_err();
    assert!(blankless.to_string().contains("`{value}` once"), "{blankless}");
}
