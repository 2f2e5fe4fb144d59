//! Scoring a trace, and having a bot make one.

use fateloom::minigames::{Bot, Challenge, Trace};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json;

#[wasm_bindgen]
pub fn replay(challenge: &str, trace: &str) -> Result<String> {
    Ok(json::write(&read(challenge)?.replay(&Trace::from_value(&json::parse(trace)?)?)?))
}

#[wasm_bindgen]
pub fn bot(challenge: &str, skill: f64) -> Result<String> {
    Ok(json::write(&Bot::new(skill)?.play(read(challenge)?).1))
}

fn read(challenge: &str) -> Result<Challenge> {
    Ok(json::read(challenge).map_err(|mistake| mistake.under("challenge"))?)
}
