//! Values on their way in and out.

use fateloom::Mistake;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text")
}

pub fn parse(json: &str) -> Result<Value, Mistake> {
    serde_json::from_str(json).map_err(Mistake::impossible)
}

/// By way of a [`Value`], which the engine already has the code to read its types from.
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, Mistake> {
    serde_json::from_value(parse(json)?).map_err(Mistake::impossible)
}

/// Reads one of an object's fields. One that is left out counts as null.
pub fn take<T: DeserializeOwned>(object: &mut Value, field: &str) -> Result<T, Mistake> {
    let value = object.get_mut(field).map(Value::take).unwrap_or_default();
    serde_json::from_value(value).map_err(|error| Mistake::impossible(error).under(field))
}
