//! Values on their way in and out.

use fateloom::Mistake;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// As JSON text, on one line.
#[inline(never)]
pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

/// JSON of any shape. A mistake names its line and column.
pub fn parse(json: &str) -> Result<Value, Mistake> {
    serde_json::from_str(json).map_err(Mistake::impossible)
}

/// By the reader for which the engine's types already have their code.
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Mistake> {
    fateloom_cbor::from_json(&parse(json)?).map_err(Mistake::impossible)
}

/// Reads one of an object's fields. One that is left out counts as null.
#[inline(never)]
pub fn field<T: DeserializeOwned>(object: &Value, field: &str) -> Result<T, Mistake> {
    fateloom_cbor::from_json(&object[field]).map_err(|error| Mistake::impossible(error).under(field))
}
