use serde_json::json;

use crate::folder::{Folder, assert_has};

fn at_half_past_eight() -> Folder {
    let folder = Folder::new();
    folder.text("run bells.toml --until 510 --save w");
    folder
}

#[test]
fn show_lists_everyone_or_describes_a_person_or_a_place() {
    let folder = at_half_past_eight();
    assert_eq!(folder.json("show --load w")["people"][2]["name"], "Bo Ström");
    assert_has(&folder.text("show --load w"), "ann Ann Lee ringing at the tower");
    let ann = folder.text("show ann --load w");
    assert_has(&ann, "now Monday 08:30, ringing at the tower");
    assert_has(&ann, "Monday 00:00 Ann Lee slept at the house.");
    let tower = folder.text("show --place tower --load w");
    assert_has(&tower, "present Ann Lee, Bo Lee and Bo Ström");
    assert_has(&tower, "house 10 0");
    folder.refuses("show --place towr --load w", "did you mean `tower`");
    folder.refuses("show ann", "--load");
}

#[test]
fn a_person_goes_by_id_name_or_first_name() {
    let folder = at_half_past_eight();
    let output = folder.command("show --load w --json").arg("BO STRÖM").output().unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), r#""id": "bo2""#);
    assert_eq!(folder.json("show bo --load w")["id"], "bo");
    folder.refuses("show anm --load w", "did you mean `ann`");

    folder.write(
        "in.jsonl",
        r#"{"at": 510, "do": "patch_person", "person": "ann", "with": {"name": "Cy Lee"}}"#,
    );
    folder.text("run --load w --days 0 --inputs in.jsonl --save w");
    assert_eq!(folder.json("show cy --load w")["id"], "ann");
    folder
        .write("in.jsonl", r#"{"at": 510, "do": "patch_person", "person": "bo", "with": {"name": "Cy Ek"}}"#);
    folder.text("run --load w --days 0 --inputs in.jsonl --save w");
    folder.refuses("show cy --load w", "`cy` fits `ann` and `bo`; give an id");
}

#[test]
fn why_explains_now_or_an_earlier_minute() {
    let folder = at_half_past_eight();
    let why = folder.text("why ann --load w");
    assert_has(&why, "Ann Lee chose ring Monday 08:00");
    assert_has(&why, "> 100% ring at tower 1 routine");
    assert_has(&why, "not eligible feast");
    assert_has(&folder.text("why ann --load w --all"), "feast (money >= 1000)");
    assert_eq!(folder.json("why ann --load w --at 100")["picked"], "sleep");
    folder.refuses("why ann --load w --at 511", "history runs from minute 0 to 510");
}

#[test]
fn why_not_names_the_obstacle() {
    let folder = at_half_past_eight();
    assert_has(&folder.text("why ann --load w --not feast"), "not eligible (money >= 1000)");
    assert_eq!(folder.json("why ann --load w --not ring")["verdict"], "possible");
    assert_eq!(folder.json("why ann --load w --not ring --at 100")["verdict"], "excluded");
    folder.refuses("why ann --load w --not fest", "did you mean `feast`");
}

#[test]
fn a_busy_town_fits_a_hundred_columns() {
    let folder = Folder::new();
    folder.text("run --people 60 --days 1.8 --save w");
    let person = folder.json("show --load w")["people"][0]["id"].as_str().unwrap().to_owned();
    for line in ["show --load w", "show _ --load w", "why _ --all --load w", "run --follow _", "settings"] {
        let text = folder.text(&line.replace('_', &person));
        assert!(text.lines().count() > 10 && text.lines().all(|line| line.chars().count() <= 100), "{text}");
    }
}

#[test]
fn settings_mark_what_was_declared_and_what_was_tuned() {
    let folder = Folder::new();
    folder.write("in.jsonl", r#"{"at": 5, "do": "tune", "set": {"core.habits": 3}}"#);
    folder.text("run bells.toml --days 1 --set core.needs=2 --inputs in.jsonl --save w");
    let text = folder.text("settings --load w");
    assert!(text.starts_with("core\n  core.needs "));
    for part in
        ["core.needs 2* ", "The default is 1.", "core.habits 3* ", "Tuned in play from 1.", "core.wishes 1 "]
    {
        assert_has(&text, part);
    }
    let found = folder.json("settings --load w --filter CORE.HABITS");
    assert_eq!(found.as_array().unwrap().len(), 1);
    assert_eq!([&found[0]["value"], &found[0]["knob"]], [&json!(3.0), &json!("person")]);
    assert_has(&folder.text("settings --filter zebra"), "No setting mentions `zebra`");
}

#[test]
fn the_settings_page_is_up_to_date() {
    let page = include_str!("../../../../docs/settings.md").replace("\r\n", "\n");
    let fresh = Folder::new().text("settings --markdown");
    assert!(page == fresh, "run `cargo run -- settings --markdown > docs/settings.md`");
}
