use fateloom::input::{Put, SetFact};
use fateloom::{Pack, Setup, World};

use crate::folder::{BELLS, Folder, assert_has};

const RUN: &str = "run bells.toml --days 1 --inputs in.jsonl";

const INPUTS: &str = r#"{"at": 700.5, "do": "set_fact", "fact": "sky", "value": "grün"}

{"at": 60, "do": "put", "person": "ann", "place": "tower"}
{"at": 700.5, "do": "set_fact", "fact": "sky", "value": "weiß"}
"#;

#[test]
fn inputs_come_by_time_and_then_by_line_however_the_file_was_saved() {
    let mut world = World::new(&Pack::from_toml(BELLS).unwrap(), Setup::default()).unwrap();
    world.advance_to(60.0, &mut ()).unwrap();
    world.apply(Put::new("ann", "tower")).unwrap();
    world.advance_to(700.5, &mut ()).unwrap();
    world.apply(SetFact::new("sky", "grün")).unwrap();
    world.apply(SetFact::new("sky", "weiß")).unwrap();
    world.advance_to(1440.0, &mut ()).unwrap();

    let windows = format!("\u{feff}{}", INPUTS.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ansi = INPUTS.chars().map(|c| c as u8).collect();
    let folder = Folder::new();
    for bytes in [INPUTS.into(), windows.into_bytes(), utf16, ansi] {
        folder.write("in.jsonl", bytes);
        assert_eq!(folder.json(RUN)["hash"], world.hash().to_string());
    }
}

#[test]
fn every_bad_line_is_reported_before_anything_runs() {
    let folder = Folder::new();
    let lines = [
        r#"{"at": 1, "do": "hold", "person": "ann"}"#,
        r#"{"at": 1, "do": "hold""#,
        r#"{"do": "hold", "person": "ann"}"#,
        r#"{"at": "08:00", "do": "hold", "person": "ann"}"#,
        r#"{"at": -1, "do": "hold", "person": "ann"}"#,
        r#"{"at": 99999, "do": "hodl"}"#,
        "[]",
        r#"{"At": 1, "Do": "hold", "Person": "ann"}"#,
    ];
    folder.write("in.jsonl", lines.join("\n"));
    let (_, errors) = folder.exits(2, &format!("{RUN} --log log"));
    let causes = [
        "2: EOF",
        "3: `at` is missing",
        "4: at: ",
        "5: at: ",
        "6: do: unknown input",
        "7: expected an",
        "8: `At` must be `at`",
    ];
    assert_eq!(errors.lines().count(), causes.len());
    errors.lines().zip(causes).for_each(|(line, cause)| assert_has(line, &format!("in.jsonl:{cause}")));
    assert!(!folder.path("log").exists());
}

#[test]
fn a_json_document_or_an_empty_file_is_called_what_it_is() {
    let folder = Folder::new();
    folder.write("in.jsonl", "[\n  {\"at\": 1, \"do\": \"hold\", \"person\": \"ann\"}\n]\n");
    folder.refuses(RUN, "in.jsonl: this is one JSON document");
    folder.write("in.jsonl", "");
    assert_has(&folder.notes(RUN), "in.jsonl has no inputs");
}

#[test]
fn an_input_that_the_world_refuses_leaves_the_save_as_it_was() {
    let folder = Folder::new();
    folder.text("run bells.toml --until 30 --save w");
    let before = folder.read("w");
    folder.write("in.jsonl", format!(r#"{INPUTS}{{"at": 900, "do": "hold", "person": "anm"}}"#));
    folder.refuses("run --load w --save w --inputs in.jsonl", "in.jsonl:5 (minute 900): ");
    assert_eq!(folder.read("w"), before);
}

#[test]
fn inputs_outside_the_run_are_never_dropped_in_silence() {
    let folder = Folder::new();
    folder.write("in.jsonl", INPUTS);
    let to_the_first = "run bells.toml --until 60 --inputs in.jsonl";
    assert_has(&folder.notes(to_the_first), "2 inputs are not applied");
    assert_eq!(folder.json(to_the_first)["inputs_applied"], 1);
    folder.text("run bells.toml --until 61 --save w");
    folder.refuses("run --load w --inputs in.jsonl", "in.jsonl:3: minute 60 is past");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    folder
        .write("in.jsonl", r#"{"at": 5, "do": "log", "person": "ann", "text": "a\u001b[2Jb\u009bc\u202ed"}"#);
    let raw = |line: &str| {
        // Forcing colour turns off the filter that would hide escapes from a pipe.
        let output = folder.command(line).env("CLICOLOR_FORCE", "1").output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_has(&raw(&format!("{RUN} --save w")), "A\u{fffd}[2Jb\u{fffd}c\u{fffd}d");
    assert_has(&raw("show ann --load w --json"), r"A\u001b[2Jb\u009bc\u202ed");
    assert_has(&raw("show a\u{1b}[2J --load w"), "a\u{fffd}[2J");
    folder.write("bad.toml", "title = 1 # \u{1b}[2J\u{9b}");
    let diagnostic = raw("validate bad.toml");
    assert!(
        diagnostic.contains("\u{1b}[1m")
            && !diagnostic.contains("\u{1b}[2J")
            && !diagnostic.contains('\u{9b}')
    );
}

#[test]
fn the_schema_of_a_line_allows_and_requires_its_time() {
    let schema = Folder::new().json("schema inputs");
    assert_eq!(schema["required"][0], "at");
    assert!(
        schema["oneOf"].as_array().unwrap().iter().all(|input| input["properties"]["at"]["type"] == "number")
    );
}
