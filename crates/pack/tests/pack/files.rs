//! Folders, includes and encodings.

use std::fs;

use fateloom_model::id::{ActionId, Kind, NeedId, PlaceId};
use fateloom_model::map::Exit;
use fateloom_model::time::Span;
use fateloom_pack::{Pack, PackError};

use crate::{assert_same, define, defs_of, id};

fn folder(files: &[(&str, &str)]) -> Result<Pack, PackError> {
    Pack::from_files("", files.iter().copied())
}

#[test]
fn every_bundled_pack_loads_without_a_warning() {
    for name in fateloom_packs::names() {
        let warnings: Vec<String> =
            Pack::bundled(name).unwrap().warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.is_empty(), "{}", warnings.join("\n\n"));
    }
    assert!(Pack::open("twon").unwrap_err().to_string().contains("did you mean `town`?"));
}

#[test]
fn a_packs_texts_read_as_the_same_pack() {
    let files =
        [("game/main.toml", "include = ['std/needs', '../inn.toml']"), ("inn.toml", "place.inn = {}")];
    let written =
        [Pack::from_files("game/main.toml", files).unwrap(), Pack::from_files("game", files).unwrap()];
    let bundled = fateloom_packs::names().map(|name| Pack::bundled(name).unwrap());
    for pack in bundled.chain(written.clone()) {
        let texts = pack.texts();
        assert_same(&define(&Pack::from_files(&texts.entry, texts.files).unwrap()), &define(&pack));
    }
    let [file, folder] = written.map(|pack| pack.texts());
    assert_eq!([file.entry, folder.entry], ["game/main.toml", "game"]);
    assert_eq!(Vec::from_iter(file.files.keys()), ["game/main.toml", "inn.toml"]);
    assert_eq!(Vec::from_iter(file.included.keys()), ["std/needs.toml"]);
    assert_eq!(Pack::bundled("town").unwrap().texts().entry, "pack.toml");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "title = 'Café'\n[place.inn]\nname = '''\nthe Mühle'''\n";
    let crlf = clean.replace('\n', "\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 4] = [
        format!("\u{feff}{crlf}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        crlf.chars().map(|c| c as u8).collect(),
    ];
    for bytes in saved {
        let pack = Pack::from_files("pack.toml", [("pack.toml", bytes)]).unwrap();
        assert_eq!(pack.source(), Pack::from_toml(clean).unwrap().source());
    }
    let error = Pack::from_files("a.toml", [("a.toml", b"PK\x03\x04".to_vec())]).unwrap_err();
    assert_eq!(error.diagnostics()[0].file.as_deref(), Some("a.toml"));
}

#[test]
fn json_says_what_toml_does() {
    let json = r#"{ "$schema": "pack.schema.json", // for editors
        "need": { "rest": { "rise": 0.5 } }, "action": { "nap": { "relieves": { "rest": [0.5, 1] }, } } }"#;
    let toml = "need.rest.rise = 0.5\naction.nap.relieves.rest = [0.5, 1]";
    assert_same(&define(&Pack::from_json(json).unwrap()), &defs_of(toml));

    for (json, says) in [
        ("{\n\"title\": \"a\", \"title\": \"b\" }", "given twice"),
        ("{\n\"facts\": { \"x\": NaN } }", "finite"),
        ("{\n\"facts\": { \"x\": 1e999 } }", "finite"),
        ("\n[]", "an object"),
        ("{\n\"title\" 3 }", "colon"),
    ] {
        let error = Pack::from_json(json).unwrap_err();
        let [mistake] = error.diagnostics() else { panic!("{error}") };
        assert!(mistake.line == Some(2) && mistake.message.contains(says), "{error}");
    }
}

#[test]
fn an_including_file_overrides_single_fields() {
    let base = "title = 'Base'\ntraits = 'shy'\nsettings.core.travel_scale = 5\nsettings.core.inertia = 2
        need.rest = { rise = 0.1, start = 0.5 }\naction.nap.says = ['a', 'b']
        place = { a = {}, b = {} }\nlink = { from = 'a', to = 'b', minutes = 9 }";
    let own = "include = 'lib/base.toml'\ntitle = 'Own'\ntraits = ['bold']\nsettings.'core.travelScale' = 7
        need.rest.rise = 0.2\naction.nap.says = 'c'\nlink = { from = 'b', to = 'a', minutes = 3, one_way = true }";
    let defs = define(&folder(&[("pack.toml", own), ("lib/base.toml", base)]).unwrap());

    let rest = &defs.needs[id::<NeedId>(&defs, "rest")];
    assert_eq!((defs.title.as_str(), rest.rise, rest.start), ("Own", 0.2, Some(0.5)));
    assert_eq!(defs.actions[id::<ActionId>(&defs, "nap")].says, ["c"]);
    assert_eq!(defs.names.live(Kind::Trait).collect::<Vec<_>>(), ["shy", "bold"]);
    assert_eq!((defs.settings.core.travel_scale, defs.settings.core.inertia), (7.0, 2.0));
    let (a, b): (PlaceId, PlaceId) = (id(&defs, "a"), id(&defs, "b"));
    assert_eq!(
        [(a, b), (b, a)].map(|(from, to)| defs.layout.links[&Exit::between(from, to)].length),
        [9.0, 3.0].map(Span::from_minutes)
    );
}

#[test]
fn a_folder_is_its_includes_then_its_pack_file_then_the_rest_by_name() {
    let pack = folder(&[
        ("b.json", r#"{ "include": "lib\\shared.toml", "items": "b" }"#),
        ("a.toml", "include = './lib/../lib/shared.toml'\nitems = 'a'"),
        ("pack.toml", "items = 'pack'"),
        ("lib/shared.toml", "items = 'shared'"),
        ("lib/unused.toml", "?"),
        (".a.toml", "?"),
        ("pack.schema.json", "?"),
        ("notes.txt", "?"),
    ]);
    assert_eq!(
        define(&pack.unwrap()).names.live(Kind::Item).collect::<Vec<_>>(),
        ["shared", "pack", "a", "b"]
    );
}

#[test]
fn siblings_may_not_define_the_same_entry() {
    let error = folder(&[("a.toml", "need.rest.rise = 1"), ("b.toml", "\nneed.rest.start = 1")]).unwrap_err();
    let [mistake] = error.diagnostics() else { panic!("{error}") };
    assert_eq!(mistake.message, "`need.rest` is defined in both a.toml and b.toml");
    assert_eq!((mistake.file.as_deref(), mistake.line), (Some("b.toml"), Some(2)));

    let chosen = folder(&[("a.toml", "include = 'b.toml'\ntitle = 'A'"), ("b.toml", "title = 'B'")]);
    assert_eq!(chosen.unwrap().title(), "A");
}

#[test]
fn bad_includes_are_refused_where_they_are_written() {
    for (include, says) in [
        ("lib/b.toml", "a.toml → lib/b.toml → a.toml"),
        (".", "a.toml → a.toml"),
        ("std/neds", "did you mean `std/needs`?"),
        ("lib/b", "did you mean `lib/b.toml`?"),
        ("/a.toml", "relative to this file"),
    ] {
        let first = format!("\ninclude = '{include}'");
        let files = [("a.toml", first.as_str()), ("lib/b.toml", "\ninclude = '../a.toml'")];
        let error = Pack::from_files("a.toml", files).unwrap_err();
        let [mistake] = error.diagnostics() else { panic!("{error}") };
        assert!(mistake.line == Some(2) && error.to_string().contains(says), "{error}");
    }
}

#[test]
fn past_a_limit_a_pack_is_refused() {
    let refusal =
        |entry, files: Vec<(String, String)>| Pack::from_files(entry, files).unwrap_err().to_string();
    let chain = (0..40).map(|n| (format!("{n}.toml"), format!("include = '{}.toml'", n + 1)));
    assert!(refusal("0.toml", chain.collect()).contains("at most 32 deep"));
    assert!(
        refusal("", (0..1001).map(|n| (format!("{n}.toml"), String::new())).collect()).contains("1000 files")
    );
    assert!(refusal("", vec![("a.toml".into(), "#".repeat((16 << 20) + 1))]).contains("16 MiB"));
}

#[test]
fn a_source_holds_nothing_of_the_machine_and_needs_nothing_of_it() {
    let files = [("pack.toml", "include = ['std/needs', 'map']"), ("map/inn.toml", "[place.inn]")];
    let root = tempfile::tempdir().unwrap();
    fs::create_dir(root.path().join("map")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(root.path().join(name), text).unwrap());
    let opened = Pack::open(root.path()).unwrap();
    assert_eq!(opened.source(), folder(&files).unwrap().source());
    assert_same(&define(&opened), &define(&Pack::open(root.path().join("pack.toml")).unwrap()));

    fs::write(root.path().join("map/inn.toml"), "[plaec.inn]").unwrap();
    let error = Pack::open(root.path()).unwrap_err();
    assert_eq!(error.diagnostics()[0].file.as_deref(), root.path().join("map/inn.toml").to_str());

    let saved = serde_json::to_string(opened.source()).unwrap();
    assert_same(
        &define(&opened),
        &define(&Pack::from_source(serde_json::from_str(&saved).unwrap()).unwrap()),
    );
}

#[test]
fn a_missing_include_is_reported_with_the_mistakes_that_it_does_not_explain() {
    let pack = "include = 'nowhere.toml'
        need.fun.rise = 'fast'
        action.nap = { appeal = 1, when = 'hour && 3' }
        action.eat.relieves.hunger = 1";
    let error = Pack::from_toml(pack).unwrap_err();
    // The missing file may well declare `hunger`.
    let lines: Vec<_> = error.diagnostics().iter().map(|diagnostic| diagnostic.line).collect();
    assert_eq!(lines, [Some(1), Some(2), Some(3)], "{error}");
}
