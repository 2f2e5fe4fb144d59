//! No text makes a reader panic, and whatever loads can be defined and grown.

use fateloom_pack::{Pack, PackError};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const PIECES: &[&str] = &[
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    "=",
    "==",
    ",",
    ".",
    ":",
    "\"",
    "'",
    "'''",
    "\\",
    "\n",
    " ",
    "#",
    "-",
    "+",
    "0",
    "-1",
    "1e400",
    "nan",
    "0.5",
    "99999999999999999999",
    "null",
    "true",
    "é",
    "भू",
    "“",
    "\u{202e}",
    "\t",
    "[]",
    "{}",
    "''",
];
const WORDS: &[&str] = &[
    "target", "owner", "self", "person", "sam", "inn", "place", "tag", "sleep", "need", "hunger", "money",
    "kept", "at", "is", "doing", "min", "clamp", "someone", "free", "emit", "log", "wish", " if ", " then ",
    " else ", " and ", " not ", ".", ".", ".", "(", "(", ")", ")", ",", "==", "+=", "=", "<", "-", "1", "''",
    "'é'", "“", "d6", "2d", "d%", "!", "kh", "roll('", "1t[", "]", "')", "draw", "log('{", "table", "}",
];

fn settle(read: Result<Pack, PackError>) {
    match read {
        Ok(pack) => {
            let defs = pack.define("a", None, None).unwrap();
            let people = defs.people.len() * 5 / 2;
            assert_eq!(pack.define("a", Some(people as u32), None).unwrap().people.len(), people);
        }
        Err(error) => assert!(error.to_string().starts_with("error: ")),
    }
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    prop::collection::vec((any::<Index>(), 0..6usize, select(PIECES)), 1..4)
}

fn edited(text: &str, edits: Vec<(Index, usize, &str)>) -> String {
    let mut text = text.to_owned();
    for (at, length, piece) in edits {
        let start = text.floor_char_boundary(at.index(text.len()));
        text.replace_range(start..text.floor_char_boundary(start + length), piece);
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..60), name in select(&["a.toml", "a.json"][..])) {
        settle(Pack::from_files(name, [(name, bytes)]));
    }

    #[test]
    fn any_punctuation(pieces in prop::collection::vec(select(PIECES), 0..16)) {
        settle(Pack::from_toml(&pieces.concat()));
        settle(Pack::from_json(&format!("{{\"facts\":{}", pieces.concat())));
    }

    #[test]
    fn any_expression(words in prop::collection::vec(select(WORDS), 0..10)) {
        let text = words.concat();
        let action = format!("[action.a]\nwhen = \"{text}\"\nthen = \"{text}\"");
        settle(Pack::from_toml(&format!("need.hunger = {{}}\nplace.inn = {{}}\nperson.sam = {{}}\n{action}")));
    }

    #[test]
    fn any_slip_in_a_table_file(edits in edits()) {
        let table = edited("d6,Lööt\n1-4,[[2d6*10]] silver\n5-6,A ring of [[1t[gems]]]\n", edits);
        let pack = "table.gems.rows = 'jet'\ntable.loot.file = 'a.csv'\naction.a.then = 'kept.x = draw(loot)'";
        settle(Pack::from_files("", [("pack.toml", pack), ("a.csv", &table)]));
    }

    #[test]
    fn any_slip_in_a_sound_pack(example in select(crate::reference::examples()), edits in edits()) {
        settle(Pack::from_toml(&edited(example, edits)));
    }
}

#[test]
fn endless_nesting_is_refused() {
    let deep = 100_000;
    assert!(Pack::from_json(&"{\"a\":".repeat(deep)).is_err());
    assert!(Pack::from_json(&format!("{{\"a\":{}{}}}", "[".repeat(500), "]".repeat(500))).is_err());
    assert!(Pack::from_toml(&format!("a = {}", "[".repeat(deep))).is_err());
    assert!(Pack::from_toml(&format!("{}a = 1", "a.".repeat(deep))).is_err());
    let keys = "a.".repeat(70);
    assert!(
        Pack::from_toml(&format!("{}a = 1{}", format!("{keys}a = {{").repeat(70), "}".repeat(70))).is_err()
    );
}
