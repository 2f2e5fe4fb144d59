//! Minigames, a venture's odds, and ventures in play.

use std::fs::File;

use crate::folder::{Folder, assert_has};

const ADIT: &str = r#"
include = "std/activities"
items = "ore"
place.adit = {}
person.sam = { name = "Sam", player = true, at = "adit" }
venture.mine = { activity = "gather_mining", label = "mining", gives.ore = 5 }
venture.sortie = { activity = "expedition_accept", category = "combat", label = "fighting", phases = [{}, {}] }
"#;

#[test]
fn a_base_chance_is_modified_and_capped() {
    let folder = Folder::new();
    folder.write("adit.toml", ADIT);
    let odds = |rest: &str| folder.json(&format!("odds --pack adit.toml {rest}"));
    assert_eq!(odds("--base 0.9 --score 7"), serde_json::json!({ "modifier": 1.4, "success": 0.95 }));
    assert_eq!(odds("--base 0.5 --passive"), serde_json::json!({ "modifier": 1.0, "success": 0.5 }));
    assert_eq!(odds("--venture mine --person sam --score 0")["yields"][0]["mean"], 4.0);
    assert_eq!(odds("--venture sortie --person sam --passive")["trip"]["endings"][0][1], 0.75);
    folder.refuses("odds --pack adit.toml --base 0.5 --score nan", "expected a number");
    folder.refuses("odds --base 0.5", "--score or --passive");
}

#[test]
fn a_bots_trace_replays_and_a_bad_one_is_refused_with_its_reason() {
    let folder = Folder::new();
    let played = folder.json("minigame whack --seed -3 --band 2 --bot 0.7");
    folder.write("trace.json", played.to_string());
    assert_eq!(folder.json("minigame whack --seed -3 --band 2 --trace trace.json"), played);
    folder.write("trace.json", r#"{"events": [{"t": 9, "kind": "up"}]}"#);
    folder.refuses("minigame whack --trace trace.json", "invalid_trace");
    folder.refuses("minigame whack --band 7 --bot 1", "0 to 6");
}

#[test]
fn a_player_starts_what_is_on_offer_and_is_told_why() {
    let folder = Folder::new();
    folder.write("adit.toml", ADIT);
    folder.write(
        "script.txt",
        "offers\nstart mine 1\nwhy\nodds sortie\nstart sortie\nstart mine\nlook\nabandon\n",
    );
    let output =
        folder.command("play adit.toml").stdin(File::open(folder.path("script.txt")).unwrap()).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    for part in [
        "whack, band 0",
        "You finished mining, and came away with 7 ore.",
        "5 × 1.4 modifier = 7",
        "succeeded 75%",
        "`start` goes on",
        "You are already fighting",
        "You are on an expedition",
        "You gave up fighting.",
    ] {
        assert_has(&text, part);
    }
}
