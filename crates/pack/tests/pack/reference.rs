//! The reference pages and the schema say what the reader does.

use std::fs;

use fateloom_model::schema::conform;
use fateloom_pack::Pack;
use serde_json::Value;

const PACKS: &str = include_str!("../../../../docs/packs.md");
const EXPRESSIONS: &str = include_str!("../../../../docs/expressions.md");

pub fn examples() -> Vec<&'static str> {
    let blocks = [PACKS, EXPRESSIONS].into_iter().flat_map(|page| page.split("```toml\n").skip(1));
    blocks.filter_map(|block| block.split("```").next()).collect()
}

#[test]
fn every_example_is_a_whole_pack_with_nothing_to_warn_of() {
    assert!(examples().len() > 10);
    for example in examples() {
        let pack = Pack::from_toml(example).unwrap();
        assert!(pack.warnings().is_empty(), "{}", pack.warnings()[0]);
    }
}

#[test]
fn every_field_is_in_the_reference() {
    fn check(schema: &Value, manual: &str) {
        for (field, inner) in schema["properties"].as_object().into_iter().flatten() {
            let spellings = [format!("`{field}`"), format!("`[{field}"), format!("`[[{field}]]`")];
            assert!(spellings.iter().any(|spelling| manual.contains(spelling)), "{field}");
            // Settings and events have pages of their own.
            if !["settings", "tune", "story"].contains(&field.as_str()) {
                check(inner, manual);
            }
        }
        let inner = ["items", "additionalProperties"].iter().filter_map(|keyword| schema.get(keyword));
        inner.chain(schema["anyOf"].as_array().into_iter().flatten()).for_each(|inner| check(inner, manual));
    }
    let pages = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs")).unwrap();
    let manual: String = pages.filter_map(|page| fs::read_to_string(page.unwrap().path()).ok()).collect();
    check(&Pack::schema(), &manual);
}

#[test]
fn an_editor_accepts_every_bundled_file_and_example_but_not_a_misspelt_setting() {
    let schema = Pack::schema();
    let mistakes = |text: &str| conform(&schema, &mut toml::from_str(text).unwrap());
    let bundled = fateloom_packs::names().filter_map(fateloom_packs::files).flatten().map(|(_, text)| *text);
    for text in bundled.chain(examples()) {
        assert_eq!(mistakes(text), []);
    }
    assert_eq!(mistakes("settings.core.inertai = 1\nsettings.'core.needs' = -1").len(), 2);
}
