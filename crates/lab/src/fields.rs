//! A study can turn a field of the pack, such as `foe.bandit.attack`, as it would a setting.

use fateloom::{Mistake, Name, Pack, setting_key};
use serde_json::Value;

use crate::error::Error;

/// Turning these would change what is measured, or give a setting a second name.
const NOT_TURNED: [&str; 3] = ["metric", "scenario", "settings"];

/// Whether a key that [`spelling`] has passed is a field's.
pub fn is_field(key: &str) -> bool {
    setting_key(key).is_err()
}

/// The one spelling of a setting, or else the path of a field in an entry that the pack has.
pub fn spelling(pack: &Pack, key: &str) -> Result<Name, Mistake> {
    let unknown = match setting_key(key) {
        Ok(key) => return Ok(key.into()),
        Err(mistake) => mistake,
    };
    let [section, id, _] = Vec::from_iter(key.splitn(3, '.'))[..] else { return Err(unknown) };
    match pack.field(section).filter(|_| !NOT_TURNED.contains(&section)) {
        Some(Value::Object(entries)) if entries.contains_key(id) => Ok(key.into()),
        // Laid over the pack, a misspelt id would make a new entry.
        Some(Value::Object(entries)) => {
            Err(Mistake::unknown("id", id, entries.keys().map(String::as_str)).under(section))
        }
        _ => Err(unknown),
    }
}

/// Whether a field takes only whole numbers. Nothing but the pack's own checks can say, so it is tried.
pub fn is_whole(pack: &Pack, key: &Name, low: f64, high: f64) -> Result<bool, Error> {
    let given = |value: Value| pack.with_fields(&[(key.clone(), value)]);
    for end in [low, high] {
        given(if end.fract() == 0.0 { (end as i64).into() } else { end.into() })?;
    }
    Ok(given((low + (high - low) / std::f64::consts::PI).into()).is_err())
}
