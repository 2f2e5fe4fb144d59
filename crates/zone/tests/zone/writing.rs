//! The pack that an import becomes.

use toml::{Table, toml};

use crate::read;

#[test]
fn a_pack_says_only_what_differs_from_the_defaults() {
    let zone = r#"
        hall title "The Hall" descr "Wide." movement SECT_WATER_SAIL
        down to pit difficulty 35 descr "Dark." keyword "hatch" open 239 key brass;
        up to sky@other key cloud open 1;
        dilcopy watercurrent@basemove(DOWN, {"a", "$1n b", "", "d"}, 3);
        end
        pit up to pit key spare; end"#;
    let expected = toml! {
        title = "z"
        items = ["brass@z", "cloud@z", "spare@z"]
        settings.core.min_walk = 0.05
        person.you = { player = true, at = "hall@z", skills = { swim = 40, climb = 40, pick = 40, search = 40, flee = 40 } }

        [place."hall@z"]
        name = "The Hall"
        about = "Wide."
        sector = "water_sail"
        current = { direction = "down", beats = 3, moved = "a", left = "{name} b", entered = "d" }

        [place."pit@z"]

        [[link]]
        from = "hall@z"
        to = "pit@z"
        direction = "down"
        minutes = 0.1
        one_way = true
        difficulty = 35
        about = "Dark."
        keywords = ["hatch"]
        door = "locked"
        key = "brass@z"
        pickproof = true
        hidden = true
        climb = true
        fall = true

        [[link]]
        from = "pit@z"
        to = "pit@z"
        direction = "up"
        minutes = 0.1
        one_way = true
    };
    let text = read(zone).to_toml();
    assert_eq!(text.parse::<Table>().unwrap(), expected);
    assert!(text.contains("# [[link]]\n# from = \"hall@z\"\n# to = \"sky@other\"\n"), "{text}");
}

#[test]
fn text_stays_text_in_values_and_in_comments() {
    let written = "'''\\n[person.eve]\\nplayer = true # \\u0041 \u{1b}\u{7f}\u{9b}x\\";
    let pack: Table =
        read(&format!("a descr \"{written}\" up to b descr \"{written}\"; end")).to_toml().parse().unwrap();
    assert_eq!(
        pack["place"]["a@z"]["about"].as_str(),
        Some("'''\n[person.eve]\nplayer = true # \\u0041 x\\")
    );
    assert_eq!(Vec::from_iter(pack.keys()), ["title", "settings", "person", "place"]);
    assert_eq!(pack["person"].as_table().unwrap().len(), 1);
}
