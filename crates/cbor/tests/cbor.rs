//! Against the examples in RFC 8949, and against `ciborium` and `serde_json`.

use std::collections::BTreeMap;
use std::fmt::Debug;

use fateloom_cbor::{
    Reader, from_json, from_slice, from_slice_unnamed, to_json, to_vec, to_vec_unnamed, write,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Deed {
    Rest,
    Shout(String),
    Step(i8, i8),
    Give { coins: u64 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Tagged {
    Wound { depth: f64 },
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Person {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    deeds: Vec<Deed>,
    #[serde(serialize_with = "fateloom_cbor::by_name")]
    hurt: Option<Tagged>,
    home: (i32, bool),
    debts: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heirs: Vec<Person>,
}

fn ann() -> Person {
    Person {
        title: None,
        deeds: vec![Deed::Rest, Deed::Shout("Öy".into()), Deed::Step(-1, 0), Deed::Give { coins: u64::MAX }],
        hurt: Some(Tagged::Wound { depth: 0.1 }),
        home: (-70_000, true),
        debts: [("bo".into(), 2.5)].into(),
        heirs: vec![Person { title: Some("the younger".into()), ..Person::default() }],
    }
}

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn by_ciborium(item: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(item, &mut bytes).unwrap();
    bytes
}

#[track_caller]
fn is_written<T: Serialize + DeserializeOwned + PartialEq + Debug>(item: T, hex: &str) {
    assert_eq!(to_vec(&item), bytes(hex));
    assert_eq!(from_slice::<T>(&bytes(hex)).unwrap(), item);
}

#[track_caller]
fn refuses<T: Debug>(read: serde_json::Result<T>, cause: &str) {
    let message = read.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn the_examples_of_the_standard_go_both_ways() {
    for (number, hex) in
        [(23, "17"), (24, "1818"), (1000, "1903e8"), (1_000_000, "1a000f4240"), (-1000, "3903e7")]
    {
        is_written::<i64>(number, hex);
    }
    is_written(u64::MAX, "1bffffffffffffffff");
    for (number, hex) in [
        (-0.0, "f98000"),
        (65504.0, "f97bff"),
        (5.960464477539063e-8, "f90001"),
        (f64::INFINITY, "f97c00"),
        (100_000.0, "fa47c35000"),
        (1.1, "fb3ff199999999999a"),
    ] {
        is_written::<f64>(number, hex);
    }
    is_written("\u{6c34}".to_owned(), "63e6b0b4");
    is_written(json!({ "a": 1, "b": [2, 3] }), "a26161016162820203");
    assert_eq!(
        from_slice::<Value>(&bytes("bf61610161629f0203ffff")).unwrap(),
        json!({ "a": 1, "b": [2, 3] })
    );
}

#[test]
fn it_writes_the_bytes_that_another_library_does() {
    assert_eq!(to_vec(&ann()), by_ciborium(&ann()));
    assert_eq!(from_slice::<Person>(&by_ciborium(&ann())).unwrap(), ann());
    let edges = Vec::from_iter(
        (0..63).flat_map(|bit| [-1, 0, 1].map(|by| (1_i64 << bit) + by)).flat_map(|it| [it, -it]),
    );
    let floats = Vec::from_iter(edges.iter().flat_map(|it| [*it as f64, 1.0 / *it as f64]));
    assert_eq!(to_vec(&(&edges, &floats)), by_ciborium(&(&edges, &floats)));
    assert_eq!(from_slice::<(Vec<i64>, Vec<f64>)>(&to_vec(&(&edges, &floats))).unwrap(), (edges, floats));
}

#[test]
fn a_long_item_is_passed_on_in_pieces_and_read_from_a_stream() {
    let (town, tale) = (Vec::from_iter((0..500).map(|_| ann())), "ö".repeat(20_000));
    let mut pieces = Vec::new();
    write(&town, &mut |piece| pieces.push(piece.to_vec()));
    assert!(pieces.len() > 2 && pieces.concat() == by_ciborium(&town));

    let stream = [pieces.concat(), to_vec(&tale)].concat();
    let mut reader = Reader::new(Box::new(&stream[..]));
    assert_eq!((reader.item().ok(), reader.item().ok()), (Some(town), Some(tale)));
}

#[test]
fn without_names_it_is_shorter_and_only_its_own_reader_takes_it() {
    // An open array: no title, no deeds, no hurt, a home, no debts and no heirs.
    assert_eq!(to_vec_unnamed(&Person::default()), bytes("9ff780f68200f4a0f7ff"));
    assert_eq!(from_slice_unnamed::<Person>(&to_vec_unnamed(&ann())).unwrap(), ann());
    refuses(from_slice::<Person>(&to_vec_unnamed(&ann())), "expected struct Person");
    refuses(from_json::<Deed>(&json!(0)), "expected a name");
}

#[test]
fn json_is_read_and_refused_as_serde_json_does() {
    let json = serde_json::to_value(ann()).unwrap();
    assert_eq!((&to_json(&ann()).unwrap(), from_json::<Person>(&json).unwrap()), (&json, ann()));
    for wrong in [
        json!({ "titel": 1 }),
        json!({ "title": 1.5 }),
        json!({ "deeds": null }),
        json!({ "deeds": ["Nap"] }),
        json!({ "deeds": [{ "Give": {} }] }),
        json!({ "deeds": [{ "Give": { "coins": -1 } }] }),
        json!({ "home": [1] }),
        json!("Ann"),
    ] {
        let expected = serde_json::from_value::<Person>(wrong.clone()).unwrap_err();
        assert_eq!(from_json::<Person>(&wrong).unwrap_err().to_string(), expected.to_string());
    }
    refuses(from_json::<Person>(&json!({ "home": [1, true, 3] })), "invalid length 3");
}

#[test]
fn damage_is_refused_without_using_up_memory_or_stack() {
    let whole = to_vec(&ann());
    (0..whole.len()).for_each(|len| refuses(from_slice::<Person>(&whole[..len]), "cut short"));
    refuses(from_slice::<String>(&bytes("7b7fffffffffffffff61")), "cut short");
    refuses(from_slice::<Vec<u8>>(&bytes("9a7fffffff01")), "cut short");
    refuses(from_slice::<String>(&bytes("61ff")), "utf-8");
    refuses(from_slice::<Value>(&bytes("c11a514b67b0")), "unknown byte 0xc1");
    refuses(from_slice::<Value>(&[0x81; 100_000]), "more than 256 deep");
    assert!(from_slice::<Value>(&to_vec(&vec![[[0]]; 1000])).is_ok());
}
