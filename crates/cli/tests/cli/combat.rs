//! `critical`, `fight`, an attack's `odds`, and fighting in `play`.

use std::fs::File;

use serde_json::json;

use crate::folder::{Folder, assert_has};

const YARD: &str = r#"
include = "std/combat"
settings = { checks.level = 40, core.story_size = 50 }
place.yard.name = "the yard"
person.sam = { name = "Sam", player = true, at = "yard", items.sword = 1, abilities.dexterity = 90 }
person.ada = { name = "Ada", player = true, at = "yard" }
"#;

fn play(folder: &Folder, options: &str, script: &str) -> String {
    folder.write("yard.toml", YARD);
    folder.write("script", script);
    let mut command = folder.command(format!("play yard.toml {options}").trim());
    String::from_utf8(command.stdin(File::open(folder.path("script")).unwrap()).output().unwrap().stdout)
        .unwrap()
}

#[test]
fn a_critical_is_looked_up_or_rolled_by_its_seed() {
    let folder = Folder::new();
    let result = folder.json("critical defense_fumble arena --roll 25 --unarmed");
    let effect = &result["lingering"][0];
    assert_eq!(
        (&effect["bans"], &effect["modifiers"]["defense"]),
        (&json!(["attack", "focused_defense"]), &json!(-2.0))
    );
    assert_eq!((&effect["expiry"]["type"], &result["immediate"]), (&json!("next_round"), &json!([])));
    let rolled = || folder.json("critical attack_success arena --seed 3");
    assert_eq!(rolled(), rolled());

    folder.refuses("critical defence_fumble arena", "did you mean `defense_fumble`?");
    folder.refuses("critical defense_fumble arena --roll 101", "expected 1 to 100, found 101");
    folder.refuses("critical defense_fumble arena --with helmt", "did you mean `helmet`?");
}

#[test]
fn the_odds_of_an_attack_are_exact() {
    // +9 hits on 11 to 20. Against +12, faces 11 to 19 are stopped in 13 + 12 + ... + 5 = 81 ways, and a 20 in one.
    let (folder, asked) = (Folder::new(), "odds --attack guard --against orc --pack arena");
    let odds = folder.json(asked);
    assert_eq!(
        json!([odds["miss"], odds["light"], odds["heavy"], odds["critical"]]),
        json!([0.5, 0.205, 0.2475, 0.0475])
    );
    assert_eq!(folder.json(&format!("{asked} --tactic hasty --modifier 1"))["miss"], 0.75);
    folder.refuses(&format!("{asked} --weapon axe"), "unknown weapon of theirs `axe`");
}

#[test]
fn a_duel_gives_shares_that_add_up_with_their_intervals() {
    let folder = Folder::new();
    let report = folder.json("fight ogre wolf:2 arena --times 40");
    let shares = [&report["sides"][0]["wins"], &report["sides"][1]["wins"], &report["draws"]];
    assert!((shares.iter().map(|share| share["mean"].as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(shares.iter().all(|share| share["low"].as_f64() < share["high"].as_f64()));
    assert_eq!(report["sides"][1]["names"], json!(["Wolf 1", "Wolf 2"]));

    folder.refuses("fight ogre wolf arena --times 0", "expected 1 to 1000000, found 0");
    folder.refuses("fight ogre dragon arena", "nor is it a foe");
    folder.refuses("fight ogre wolf:0 arena", "expected 1 to 1000 of them");
}

#[test]
fn a_player_fumbles_approves_it_picks_the_sword_up_and_can_rewind() {
    let folder = Folder::new();
    let script = "summon skeleton\nstep 6,6\nrewind\ndice attack 1 critical 22 defense 19 19 19\nattack\ndefend\napprove\n\
                  look\nattack\npick up\nsave fight.save\n";
    let text = play(&folder, "--set combat.approve_criticals=true", script);
    for told in [
        "You missed Skeleton (sword). [attack 1d20 (1) + 8 skill = 9]",
        "`approve`, `reroll` or `dismiss`?",
        "A critical waits for a ruling.",
        "Your sword landed on 5,6.",
        "[1 critical]",
        "You cannot attack while thrown off the attack.",
        "You picked up the sword.",
    ] {
        assert_has(&text, told);
    }
    assert_has(&folder.text("show --load fight.save"), "Fight 1 at the yard, round 3");
    assert_has(&folder.text("show sam --load fight.save"), "gear sword (+8, 1d6+1)");
}

#[test]
fn a_bystander_whom_the_player_attacks_is_not_among_the_foes_who_began_it() {
    let text = play(&Folder::new(), "", "summon skeleton\nattack ada\nlook\n");
    assert!(text.lines().any(|line| line.contains("Ada") && line.contains("bystanders")), "{text}");
}

#[test]
fn a_story_tells_how_a_fight_began_and_ended() {
    let folder = Folder::new();
    folder.write("yard.toml", YARD);
    let inputs = [
        json!({ "at": 600, "do": "start_fight", "sides": { "a": "sam", "b": "ada" } }),
        json!({ "at": 600, "do": "damage", "person": "ada", "amount": "18", "by": "sam" }),
    ];
    folder.write("inputs.jsonl", inputs.map(|input| input.to_string()).join("\n"));
    folder.text("run yard.toml --days 1 --inputs inputs.jsonl --save day.save");
    let story = folder.text("story --load day.save").replace('\n', " ");
    assert!(["set upon Ada", "came to blows with Ada"].iter().any(|told| story.contains(told)), "{story}");
    assert!(["got the better of", "beat "].iter().any(|told| story.contains(told)), "{story}");
}
