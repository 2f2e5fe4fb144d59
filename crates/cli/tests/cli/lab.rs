use serde_json::{Value, json};

use crate::folder::{Folder, assert_has};

/// After a day, thirst is 0.24 × `core.needs`.
const WELL: &str = "place.yard = {}
person.ann.home = 'yard'
need.thirst = { rise = 0.01, start = 0 }
action.drink = { relieves.thirst = 1, rank = -1 }
metric.thirst.mean = 'need.thirst'
";
const SOLVE: &str = "solve --target thirst=0.48~1% --vary core.needs=0.5..4 --days 1 --seeds 2 --write";

fn well() -> Folder {
    let folder = Folder::new();
    folder.write("well.toml", WELL);
    folder
}

#[test]
fn a_sweep_gives_its_points_as_json_csv_and_html() {
    let folder = well();
    let sweep =
        folder.json("sweep core.needs=.5,2 well.toml --metric thirst --days 1 --csv a.csv --html a.html");
    let point = |at: usize| {
        (
            sweep["points"][at]["value"].as_f64(),
            sweep["points"][at]["high"].as_f64().map(|it| (it * 100.0).round()),
        )
    };
    assert_eq!([point(0), point(1)], [(Some(0.5), Some(12.0)), (Some(2.0), Some(48.0))]);
    assert_eq!(folder.read("a.csv").split(|byte| *byte == b'\n').count(), 4);
    assert!(folder.read("a.html").starts_with(b"<!doctype html>"));
    assert_has(
        &folder.text("sweep core.needs=1..2 well.toml --steps 3 --metric thirst --days 1"),
        "thirst 1.5 0.36 0.36 0.36",
    );
}

#[test]
fn a_comparison_forks_a_save() {
    let folder = well();
    folder.text("run well.toml --days 1 --save day.save");
    assert_has(
        &folder.text("compare --load day.save --set core.needs=2 --days 1"),
        "thirst 0.48 0.72 0.24 0.24 0.24 yes",
    );
}

#[test]
fn what_is_solved_goes_into_the_file_that_has_it_as_that_was_saved() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("well")).unwrap();
    folder.write("well/pack.toml", WELL);
    folder.write("well/pace.toml", "\u{feff}# Pace.\r\n[settings]\r\ncore.needs = 1 # Durst, café.\r\n");
    assert_has(&folder.text(&format!("{SOLVE} well")), "Wrote well/pace.toml.");

    let text = String::from_utf8(folder.read("well/pace.toml")).unwrap();
    let value = text
        .strip_prefix("\u{feff}# Pace.\r\n[settings]\r\ncore.needs = ")
        .and_then(|it| it.strip_suffix(" # Durst, café.\r\n"));
    assert!((value.unwrap().parse::<f64>().unwrap() - 2.0).abs() <= 0.0201, "{text}");
    assert_eq!(folder.read("well/pack.toml"), WELL.as_bytes());
}

#[test]
fn nothing_is_written_for_a_target_that_is_not_met_or_that_another_file_would_undo() {
    let folder = well();
    let (said, _) = folder.exits(1, &format!("{} well.toml --json", SOLVE.replace("0.48", "7")));
    assert_eq!(said.parse::<Value>().unwrap()["set"], json!({ "core.needs": 4.0 }));
    assert_eq!(folder.read("well.toml"), WELL.as_bytes());

    std::fs::create_dir(folder.path("two")).unwrap();
    folder.write("two/pack.toml", WELL);
    folder.write("two/z.json", r#"{ "include": "pack.toml", "settings": { "core.needs": 1 } }"#);
    assert_has(&folder.exits(1, &format!("{SOLVE} two")).1, "another file overrides `core.needs`");
    assert_eq!(folder.read("two/pack.toml"), WELL.as_bytes());
}

#[test]
fn a_study_that_cannot_be_made_is_refused() {
    let folder = well();
    for (line, cause) in [
        ("sweep core.needs= --metric mood", "expected KEY=V1,V2"),
        ("sweep core.needs=1,,2 well.toml --metric mood", "core.needs: expected a number"),
        ("sweep core.needs=1 well.toml --metric thirsty", "did you mean `thirst`?"),
        ("sweep core.needs=1 --and core.needs=2 well.toml --metric mood", "given twice"),
        ("sweep core.needs=1 well.toml --metric mood --csv well.toml", "also uses that file"),
        ("sweep core.needs=1 well.toml --metric mood --html no/where.html", "cannot write"),
        ("compare well.toml", "give the change to test"),
        ("solve --target mood=nan --vary core.needs=1..2", "expected NAME=X"),
        ("solve --target mood=1~0 --vary core.needs=1..2 well.toml", "a tolerance above 0"),
        ("solve --target mood=1 --vary core.needs=2..1 well.toml", "leaves nothing"),
        ("solve --target mood=1 --vary core.needs=1..2 starter --write", "a bundled pack cannot be written"),
        ("sensitivity --metric mood --vary core.neds well.toml", "did you mean `core.needs`?"),
    ] {
        folder.refuses(line, cause);
    }
}

#[test]
fn an_audit_runs_scenarios_and_flags_drift_and_what_never_comes_up() {
    let folder = Folder::new();
    let pack = |rest: &str| {
        folder
            .write("p.toml", format!("include = 'starter'\naction.fly.rank = -1\nmetric.rich.sum = '{rest}"))
    };
    pack("1'\nscenario.dawn.expect = 'hour >= 6'");
    folder.write("base", folder.json("audit p.toml --days 1 --seeds 2").to_string());
    let passed = folder.text("audit p.toml --days 1 --seeds 2 --baseline base");
    for part in ["ok scenario dawn", "Never came up", "fly"] {
        assert_has(&passed, part);
    }
    folder.refuses("audit p.toml --baseline base", "those after 1 days");

    pack("2'");
    assert_has(&folder.exits(1, "audit p.toml --days 1 --seeds 2 --baseline base").0, "rich 3 6");
    pack("1'\nscenario.dawn = { expect = 'hour >= 6', by_day = 0.1 }");
    assert_has(
        &folder.exits(1, "audit p.toml --days 1 --seeds 2").0,
        "it passed on 0 of 10 seeds, and needs 9",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_an_audit_with_what_it_had_found() {
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    let audit = folder.command("audit bells.toml --days 3000 --json").stdout(Stdio::piped()).spawn().unwrap();
    let catches_ctrl_c = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", audit.id())).unwrap();
        assert!(!status.contains("zombie"), "it ended by itself");
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_ctrl_c() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", audit.id())]).status().unwrap();

    let output = audit.wait_with_output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &found["complete"], &found["passed"]),
        (Some(1), &json!(false), &json!(false))
    );
    assert_eq!(found["checks"], json!([]), "none had run, so none may count as passed");
    folder.write("base", &output.stdout);
    folder.refuses("audit bells.toml --baseline base", "stopped early");
}
