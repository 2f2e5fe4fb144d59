//! Saves whose checksum is right. Any other is refused before it is read.

use std::io::{Read, Write};
use std::sync::LazyLock;

use ciborium::Value;
use fateloom::{Pack, Reload, Setup, World};
use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use xxhash_rust::xxh3::xxh3_64;

const HEADER: usize = 24;

static SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let pack = Pack::from_toml(include_str!("saved.toml")).unwrap();
    let mut world = World::new(&pack, Setup::default().people(4)).unwrap();
    world.apply(fateloom::input::Timer::new("bell", 2000)).unwrap();
    world.advance(600.0, &mut ()).unwrap();
    world.save()
});

static ITEMS: LazyLock<Value> = LazyLock::new(|| {
    let mut cbor = Vec::new();
    FrameDecoder::new(&SAVE[HEADER..]).read_to_end(&mut cbor).unwrap();
    let mut rest = &cbor[..];
    Value::Array(Vec::from_iter((0..2).map(|_| ciborium::from_reader(&mut rest).unwrap())))
});

/// The first byte picks what the rest are: the compressed frame, the CBOR in it, or edits to a real save.
pub fn read(bytes: &[u8]) {
    let frame = match bytes.split_first() {
        Some((b'f', frame)) => frame.to_vec(),
        Some((b'c', cbor)) => compress(cbor),
        Some((_, edits)) => compress(&edited(edits)),
        None => return,
    };
    let mut save = [&SAVE[..HEADER], &frame].concat();
    let checksum = xxh3_64(&save[16..]);
    save[8..16].copy_from_slice(&checksum.to_le_bytes());
    match World::load(&save, Reload::default()) {
        Ok(loaded) => drop(loaded.world.hash()),
        Err(error) => drop(error.to_string()),
    }
}

fn compress(cbor: &[u8]) -> Vec<u8> {
    let mut frame = FrameEncoder::new(Vec::new());
    frame.write_all(cbor).unwrap();
    frame.finish().unwrap()
}

/// Each edit is a way down the tree, and what to do at its end.
fn edited(edits: &[u8]) -> Vec<u8> {
    let mut items = ITEMS.clone();
    for [change, amount, way @ ..] in edits.as_chunks::<12>().0 {
        edit(&mut items, &way[..=usize::from(change >> 3) % way.len()], change & 7, *amount);
    }
    let mut cbor = Vec::new();
    items.as_array().into_iter().flatten().for_each(|item| ciborium::into_writer(item, &mut cbor).unwrap());
    cbor
}

fn edit(value: &mut Value, way: &[u8], change: u8, amount: u8) {
    let pick = |count: usize, by: u8| usize::from(by) % count;
    match (way, value) {
        ([turn, way @ ..], Value::Array(items)) if !items.is_empty() => {
            let at = pick(items.len(), *turn);
            edit(&mut items[at], way, change, amount);
        }
        ([turn, way @ ..], Value::Map(fields)) if !fields.is_empty() => {
            let at = pick(fields.len(), *turn);
            edit(&mut fields[at].1, way, change, amount);
        }
        (_, Value::Array(items)) if change < 4 => items.truncate(amount.into()),
        (_, Value::Array(items)) => items.extend(items.first().cloned()),
        (_, Value::Map(fields)) => fields.truncate(amount.into()),
        (_, value) => {
            *value = match change {
                0..3 => amount.into(),
                3 => (1_u64 << (amount % 64)).into(),
                4 => (-1_i64 << (amount % 64)).into(),
                5 => (f64::from(amount) / f64::from(amount % 3)).into(),
                6 => amount.to_string().into(),
                _ => Value::Null,
            }
        }
    }
}
