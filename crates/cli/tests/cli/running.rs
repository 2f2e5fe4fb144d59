use std::collections::BTreeMap;
use std::process::Stdio;

use fateloom::{Pack, Setup, World};
use serde_json::{Value, json};

use crate::folder::{BELLS, Folder, assert_has};

#[test]
fn with_no_arguments_it_tells_a_week_of_the_town_in_two_screens() {
    let account = Folder::new().text("run");
    let mut world = World::new(&Pack::bundled("town").unwrap(), Setup::default()).unwrap();
    world.advance(7.0 * 1440.0, &mut ()).unwrap();
    assert_has(&account, &format!("hash {}", world.hash()));

    let (story, _) = account.split_once("\nWhere the time went").unwrap();
    let sections: Vec<&str> = story.split("\n\n").skip(1).collect();
    assert!(sections.len() == 7 && sections[6].starts_with("Meanwhile\n"), "{account}");
    assert!(!story.contains('_'), "{account}");
    assert!(account.lines().count() <= 100 && account.lines().all(|line| line.chars().count() <= 100));
}

#[test]
fn watching_a_run_does_not_change_it() {
    let folder = Folder::new();
    let run = "run --days 0.7 --seed x --people 40";
    let plain = folder.json(run);
    assert_eq!((&plain["minute"], &plain["people"]), (&json!(1008.0), &json!(40)));
    assert_eq!(folder.json(&format!("{run} --log events.jsonl")), plain);
    assert_has(&folder.text(run), plain["hash"].as_str().unwrap());
}

#[test]
fn a_loaded_run_counts_just_the_events_in_its_log() {
    let folder = Folder::new();
    folder.text("run --days 1 --save w");
    let summary = folder.json("run --load w --days 0.5 --log events.jsonl");
    let mut counts = BTreeMap::<String, u64>::new();
    for line in String::from_utf8(folder.read("events.jsonl")).unwrap().lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        *counts.entry(event["kind"].as_str().unwrap().to_owned()).or_default() += 1;
    }
    assert_eq!(summary["events"], json!(counts));
    assert_eq!(summary["decisions"], counts["decided"]);
    assert_eq!(summary["hash"], folder.json("run --days 1.5")["hash"]);
}

#[test]
fn a_rewind_counts_nothing_and_says_where_history_ends() {
    let folder = Folder::new();
    folder.text("run bells.toml --days 5 --save w");
    let back = folder.json("run --load w --until 6500");
    assert_eq!((&back["decisions"], &back["events"]), (&json!(0), &json!({})));
    assert_eq!(back["hash"], folder.json("run bells.toml --until 6500")["hash"]);
    assert_eq!(folder.notes("run --load w --until 6500"), "");
    assert_has(&folder.notes("run --load w --until 10"), "history reaches back only to minute");
}

#[test]
fn a_diary_folds_each_walk_into_its_act() {
    let folder = Folder::new();
    let diary = folder.text("run bells.toml --days 1 --follow ANN");
    assert_has(&diary, "00:00 8h Slept at the house");
    assert_has(&diary, "08:10 50m Rang the bell at the tower, with Bo Lee and Bo Ström (10m walk)");
    assert_has(&diary, "09:10 14h50 Sleeping at the house, with Bo Lee and Bo Ström (10m walk, still at it)");
    let entries = folder.json("run bells.toml --days 1 --follow ann")["diary"].take();
    assert_eq!(entries.as_array().unwrap().len(), 3);
    assert_eq!((&entries[1]["action"], &entries[1]["walked"]), (&json!("ring"), &json!(10.0)));
}

#[test]
fn a_diary_does_not_call_finished_what_goes_on() {
    let folder = Folder::new();
    folder.write("yard.toml", "place.yard = {}\nperson.ann.home = 'yard'\naction.rest.appeal = 1");
    assert_has(&folder.text("run yard.toml --until 100 --follow ann"), "1h40 Rest at yard (still at it)");
}

#[test]
fn shares_of_time_do_not_fall_in_step_with_routines() {
    let account = Folder::new().text("run bells.toml --days 13");
    let line = |label| account.lines().find(|line| line.trim_start().starts_with(label)).unwrap();
    assert_has(line("ringing"), "3% 50m a day");
    assert_has(line("walking"), "1% 20m a day");
}

#[test]
fn a_run_of_under_a_day_tells_its_own_minutes() {
    // Ann sleeps to eight, walks ten minutes to the tower, and rings until nine.
    let account = Folder::new().text("run bells.toml --until 500 --follow ann");
    let (_, shares) = account.split_once("Where the time went").unwrap();
    let line = |label| shares.lines().find(|line| line.trim_start().starts_with(label)).unwrap();
    assert!(line("walking").ends_with(" 10m") && line("ringing").ends_with(" 10m"), "{shares}");
}

#[test]
fn a_save_loads_under_an_edited_pack_or_other_settings() {
    let folder = Folder::new();
    folder.text("run bells.toml --days 1 --save w");
    folder.write("bells.toml", format!("{BELLS}person.cy = {{ home = \"house\" }}"));
    assert_has(&folder.notes("run bells.toml --load w --days 0"), "the person `cy` is new");
    assert_eq!(folder.json("run bells.toml --load w --days 0")["people"], 4);
    assert_eq!(folder.json("run --load w --days 0")["people"], 3);
    assert_has(&folder.notes("run --load w --set core.needs=2"), "the setting `core.needs` has changed");
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let folder = Folder::new();
    folder.write("notes.txt", "not a save");
    for (line, cause) in [
        ("run --days -1", "--days"),
        ("run --days NaN", "--days"),
        ("run --days 1e30", "--days: a world cannot run past"),
        ("run --days 1 --until 5", "cannot be used with"),
        ("run --people 100001", "100"),
        ("run --set core.needs", "KEY=VALUE"),
        ("run --set core.neds=1", "did you mean `core.needs`"),
        ("run twon", "did you mean `town`"),
        ("run --load missing", "missing: "),
        ("run --load notes.txt", "notes.txt: this is not a Fateloom save"),
        ("run --load w --seed a", "--seed"),
        ("run --load w --people 50", "--people"),
        ("run --follow nobody", "unknown person `nobody`"),
    ] {
        folder.refuses(line, cause);
    }
}

#[test]
fn a_save_that_was_cut_short_or_copied_as_text_is_refused() {
    let folder = Folder::new();
    folder.text("run bells.toml --days 1 --save w");
    let save = folder.read("w");
    let as_text = String::from_utf8_lossy(&save).into_owned().into_bytes();
    for broken in [save[..save.len() - 1].to_vec(), [&save[..], b"\r\n"].concat(), as_text] {
        folder.write("broken", broken);
        folder.refuses("show --load broken", "broken: this save is damaged");
    }
}

#[test]
fn outputs_are_checked_before_the_run_and_destroy_nothing() {
    let folder = Folder::new();
    folder.text("run bells.toml --days 1 --save w");
    folder.write("in.jsonl", "\n");
    std::fs::hard_link(folder.path("w"), folder.path("alias")).unwrap();
    let before = ["w", "in.jsonl", "bells.toml"].map(|name| folder.read(name));
    for (options, cause) in [
        ("--save nowhere/w", "cannot write in `nowhere`"),
        ("--save .", "not an ordinary file"),
        ("--load w --log ./w", "would overwrite the save"),
        ("--load w --log alias", "would overwrite the save"),
        ("--save new --log ./new", "would overwrite the save"),
        ("--inputs in.jsonl --log in.jsonl", "would overwrite the inputs"),
        ("--inputs in.jsonl --save in.jsonl", "would overwrite the inputs"),
        ("bells.toml --log bells.toml", "would overwrite a file of the pack"),
        (". --save bells.toml", "would overwrite a file of the pack"),
    ] {
        // Only a refusal that comes first lets so long a run end.
        folder.refuses(&format!("run --days 600000 {options}"), cause);
    }
    assert_eq!(["w", "in.jsonl", "bells.toml"].map(|name| folder.read(name)), before);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Folder::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = folder.command("run --days 1 --save w").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &b""[..]));
    assert!(folder.path("w").exists());
}

#[test]
fn a_save_tells_its_story_and_so_does_anyone_in_it() {
    let folder = Folder::new();
    let blow = r#"{"at": 60, "do": "deed", "person": "col_dunn", "verb": "assault", "receiver": "tam_reed", "place": "crypt"}"#;
    folder.write("blow.jsonl", blow);
    folder.text("run --days 3 --inputs blow.jsonl --save w");
    assert_has(&folder.text("story --load w --top 100"), "hurt Tam");
    assert_has(&folder.text("story tam --first-person --load w"), "hurt me at the crypt");
    assert_eq!(folder.json("story --load w --top 1")["threads"].as_array().unwrap().len(), 1);
}
