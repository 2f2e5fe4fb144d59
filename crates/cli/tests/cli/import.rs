//! `fateloom import`

use std::fs;

use serde_json::json;

use crate::folder::{Folder, assert_has};

const KEEP: &str = r#"
#include <macros.h>
%zone keep title "The Keep"
%rooms
hall title "The Hall" descr "It's \n wide." movement SECT_INSIDE ALWAYS_LIGHT
    north to yard keyword "gate" open {EX_OPEN_CLOSE, EX_CLOSED, EX_LOCKED, EX_PICKPROOF} key brass difficulty 30;
    down to moat@wilds open {EX_HIDDEN, EX_CLIMB, EX_FALL_THIS_WAY} descr "A chute.";
end
yard title "The Yard" extra "well" "Dry."
    south to hall; east to yard; west to yard; up to tower;
end
%mobiles guard end cook end
%end
"#;

const WILDS: &str = r#"
moat movement SECT_WATER_SWIM up to keep/hall; east to hall@keep;
dilcopy watercurrent@basemove(EAST, {"Off you {go}.", "$1n goes.", "", "$1n comes."}, 2);
end
"#;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("keep.zon", KEEP);
    folder.write("wilds.zon", WILDS);
    folder
}

fn entries(folder: &Folder, dir: &str) -> Vec<String> {
    let entries = fs::read_dir(folder.path(dir)).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().display().to_string()));
    names.sort();
    names
}

#[test]
fn without_a_folder_it_only_reports() {
    let folder = folder();
    let report = folder.text("import keep.zon");
    for part in [
        "Read 2 rooms and 6 exits from keep.",
        "Keys that become items brass@keep",
        "yard@keep up to tower@keep, which its zone lacks hall@keep down to moat@wilds",
        "2 mobiles 1 room field extra 1 unknown macro ALWAYS_LIGHT 1 include macros.h",
        "Nothing was written.",
    ] {
        assert_has(&report, part);
    }
    assert_eq!(entries(&folder, "."), ["bells.toml", "keep.zon", "wilds.zon"]);
}

#[test]
fn json_lists_every_exit_and_says_which_lead_out() {
    let down = |line| {
        let report = folder().json(line);
        assert_eq!(report["rooms"][0]["id"], "hall@keep");
        json!(["direction", "to", "difficulty", "resolved"].map(|key| &report["rooms"][0]["exits"][1][key]))
    };
    assert_eq!(down("import keep.zon"), json!(["down", "moat@wilds", 0, false]));
    assert_eq!(down("import keep.zon wilds.zon"), json!(["down", "moat@wilds", 0, true]));
}

#[test]
fn the_pack_validates_and_runs() {
    let folder = folder();
    assert_has(&folder.text("import keep.zon wilds.zon --out new/pack"), "Wrote");
    assert_eq!(entries(&folder, "new/pack"), ["pack.toml"]);
    assert_eq!(folder.text("validate new/pack"), "The Keep is sound: 1 person and 3 places.\n");
    assert_eq!(folder.json("run new/pack --days 1")["minute"], 1440.0);
}

#[test]
fn nothing_is_overwritten_or_half_written() {
    let folder = folder();
    folder.write("broken.zon", "a up to");
    folder.write("scripts.zon", "%zone scripts %dil %end");
    folder.refuses("import keep.zon --out .", "the folder is not empty");
    folder.refuses("import keep.zon --out wilds.zon", "it is a file");
    folder.refuses("import keep.zon broken.zon --out pack", "broken.zon:1:8");
    folder.refuses("import keep.zon missing.zon --out pack", "missing.zon");
    folder.refuses("import keep.zon keep.zon --out pack", "`hall@keep` is defined twice");
    folder.refuses("import scripts.zon --out pack", "no rooms");
    assert_eq!(entries(&folder, "."), ["bells.toml", "broken.zon", "keep.zon", "scripts.zon", "wilds.zon"]);
    assert_eq!(folder.read("wilds.zon"), WILDS.as_bytes());

    assert_eq!(folder.json("import scripts.zon")["rooms"], json!([]));
    fs::create_dir(folder.path("empty")).unwrap();
    folder.text("import keep.zon --out empty");
    assert_eq!(entries(&folder, "empty"), ["pack.toml"]);
}

#[test]
fn a_mistake_is_shown_on_its_line() {
    let folder = folder();
    folder.write("z.zon", "hall\n\tup to b difficulty 300;\nend");
    folder.refuses("import z.zon", "is 300 --> z.zon:2:21 | 2 | up to b difficulty 300; | ^^^");
    folder.write("z.zon", format!("hall{} movement 99 end", " ".repeat(5000)));
    folder.refuses("import z.zon", "z.zon:1:5015");
    folder.write("z.zon", " ".repeat(5 << 20));
    folder.refuses("import z.zon", "over the limit of 4 MiB");
}

#[test]
fn a_zone_cannot_command_the_terminal() {
    let folder = folder();
    folder.write("sound.zon", "#include \"\u{1b}[2J\u{9b}\u{202e}\"\na title \"\u{1b}[2J\u{202e}\" end");
    folder.write("broken.zon", "a title \"\u{9b}2J\u{202e}\" \u{1b}[2J end");
    let (text, json) = (folder.text("import sound.zon"), folder.text("import sound.zon --json"));
    for output in [text, json, folder.exits(2, "import broken.zon").1] {
        assert!(output.contains("2J") && !output.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{output:?}");
    }
}
