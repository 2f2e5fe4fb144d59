//! CBOR ([RFC 8949](https://www.rfc-editor.org/rfc/rfc8949)) for `serde`, made to compile to little.
//!
//! `serde` compiles a reader for each pair of type and format, and the engine has some thousand types. So all of them
//! are read by one [`Reader`], whether from a save, a packed snapshot or JSON. It has no type parameters and an error
//! that is one pointer wide, and asks a type for only the form in which it is written. The writer cannot fail, so
//! it leaves no paths for errors either. General libraries came to several megabytes more.
//!
//! This crate is a part of the engine with no stable interface of its own.

mod head;
mod input;
mod read;
mod write;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::Value;

pub use crate::input::Reader;
use crate::write::{BY_NAME, Writer};

/// Writes `item`, handing its bytes to `take` some thousands at a time.
pub fn write(item: &impl Serialize, take: &mut dyn FnMut(&[u8])) {
    let mut writer = Writer::passing_to(take);
    let Ok(()) = item.serialize(&mut writer);
    writer.pass_on();
}

/// The bytes of `item`.
pub fn to_vec(item: &impl Serialize) -> Vec<u8> {
    Writer::named().bytes_of(item)
}

/// The bytes of `item` without the names of its fields and variants, which only this very build can read back.
///
/// A part that is flattened, tagged, has an alias or is read through JSON must be marked [`by_name`].
pub fn to_vec_unnamed(item: &impl Serialize) -> Vec<u8> {
    Writer::unnamed().bytes_of(item)
}

/// For `#[serde(serialize_with)]`: keeps the names within a field, even in [`to_vec_unnamed`].
pub fn by_name<S: Serializer>(field: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_newtype_struct(BY_NAME, field)
}

/// Reads the first item of `bytes`.
pub fn from_slice<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    Reader::of_slice(bytes).item()
}

/// Reads what [`to_vec_unnamed`] wrote.
pub fn from_slice_unnamed<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    Reader::unnamed(bytes).item()
}

/// As `serde_json::from_value` does, but that a struct must be an object and a map's keys stay text.
#[inline(never)]
pub fn from_json<T: DeserializeOwned>(json: &Value) -> serde_json::Result<T> {
    from_slice(&json_bytes(json))
}

/// As `serde_json::to_value` does, but that a map's keys must be text.
pub fn to_json(item: &impl Serialize) -> serde_json::Result<Value> {
    bytes_json(&to_vec(item))
}

// Not generic, so that these two are compiled here alone.
fn json_bytes(json: &Value) -> Vec<u8> {
    to_vec(json)
}

fn bytes_json(bytes: &[u8]) -> serde_json::Result<Value> {
    from_slice(bytes)
}
