use fateloom::Pack;
use serde_json::{Value, json};

use crate::folder::{BELLS, Folder, assert_has};

#[test]
fn a_new_pack_runs_as_the_one_it_copies() {
    let folder = Folder::new();
    for (line, copy, original) in [("new a/b", "a/b", "starter"), ("new c --from town", "c", "town")] {
        folder.text(line);
        assert!(folder.read(&format!("{copy}/pack.toml")).starts_with(b"#:schema ./pack.schema.json\n"));
        let schema: Value =
            serde_json::from_slice(&folder.read(&format!("{copy}/pack.schema.json"))).unwrap();
        assert_eq!(schema, Pack::schema());
        assert_eq!(folder.json(&format!("validate {copy}")), json!({ "valid": true, "diagnostics": [] }));
        assert_eq!(
            folder.json(&format!("run {copy} --days 1")),
            folder.json(&format!("run {original} --days 1"))
        );
    }
    assert_eq!(folder.json("schema"), Pack::schema());
}

#[test]
fn new_overwrites_nothing_and_writes_all_or_none() {
    let folder = Folder::new();
    folder.write("work.toml", "mine");
    folder.refuses("new . --from town", "work.toml already exists");
    assert_eq!(folder.read("work.toml"), b"mine");
    assert!(!folder.path("pack.toml").exists());
    folder.refuses("new work.toml", "is a file, not a folder");
    folder.refuses("new x --from village", "starter, station, town");
}

#[test]
fn the_station_can_be_won_and_lost() {
    let report = Folder::new().text("audit station --days 1 --seeds 2");
    assert_has(&report, "scenario the_right_arrest_wins");
    assert_has(&report, "scenario the_wrong_arrest_loses");
    assert_has(&report, "The audit passed.");
}

#[test]
fn what_editors_and_pasting_do_to_a_file_is_named() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mine")).unwrap();
    folder.write("mine/pack.toml.txt", "place.a = {}");
    assert_has(&folder.exits(2, "validate mine").1, "rename `pack.toml.txt` to `pack.toml`");
    folder.write("mine/empty.toml", "\r\n");
    let (summary, warnings) = folder.exits(0, "validate mine");
    ["pack.toml.txt", "is not read", "this file is empty"]
        .iter()
        .for_each(|part| assert_has(&warnings, part));
    assert_has(&summary, "2 warnings");

    for (text, help) in [("{“title”: 1}", "straight quotes"), ("```json\n{}\n```", "code fence")] {
        folder.write("pasted.json", text);
        assert_has(&folder.exits(2, "validate pasted.json").1, help);
        assert_has(&folder.exits(2, "run starter --inputs pasted.json").1, help);
    }
}

#[test]
fn validate_gives_every_error_with_its_line() {
    let folder = Folder::new();
    folder.write("bad.toml", "place.a = {}\nperson.x = { home = \"b\" }\nperson.y = { home = \"c\" }\n");
    let (summary, errors) = folder.exits(2, "validate bad.toml");
    assert_eq!(summary, "bad.toml has 2 errors.\n");
    ["bad.toml:2:", "bad.toml:3:"].iter().for_each(|place| assert_has(&errors, place));
    assert!(!errors.contains('\u{1b}'));
    let verdict: Value = serde_json::from_str(&folder.exits(2, "validate bad.toml --json").0).unwrap();
    assert_eq!((&verdict["valid"], &verdict["diagnostics"][1]["line"]), (&json!(false), &json!(3)));
}

#[test]
fn a_need_that_nothing_relieves_is_a_warning_and_fails_the_audit() {
    let folder = Folder::new();
    folder.write("bells.toml", format!("{BELLS}need.hunger = {{ rise = 0.5 }}"));
    let (summary, warnings) = folder.exits(0, "validate bells.toml");
    assert_has(&summary, "3 people and 2 places, with 1 warning");
    assert_has(&warnings, "hunger");
    let (report, notes) = folder.exits(1, "audit bells.toml");
    assert_has(&report, "FAIL starvation");
    assert_has(&notes, "see `fateloom validate bells.toml`");
    let report: Value = serde_json::from_str(&folder.exits(1, "audit bells.toml --json").0).unwrap();
    assert_eq!(report["passed"], false);
}

#[test]
fn an_audit_fails_on_drift_from_its_baseline() {
    let folder = Folder::new();
    let mut report = folder.json("audit starter");
    folder.write("base", report.to_string());
    assert_has(&folder.text("audit starter --baseline base --tolerance 0"), "The audit passed.");

    report["shares"]["juggle"] = json!(0.1);
    folder.write("base", report.to_string());
    assert_has(&folder.exits(1, "audit starter --baseline base").0, "juggle 10.0% 0.0%");
    assert_eq!(folder.json("audit starter --baseline base --tolerance 0.11")["drift"], json!([]));

    folder.write("base", "{}");
    folder.refuses("audit --baseline base", "base is not a report");
    folder.refuses("audit --tolerance 0.1", "--baseline");
    folder.refuses("audit --days 0", "--days");
}
