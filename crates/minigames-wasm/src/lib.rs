//! The rules of the minigames as WebAssembly, for `web/minigames`.
//!
//! Values cross as JSON, and `minigames-schema` describes them. The browser tests of that package test this crate.

use fateloom_minigames::{Band, Challenge, Game, Outcome, Play, RULES_VERSION, Trace};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A finished game. It has `events`, so it can be sent wherever a trace is wanted.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Played {
    #[serde(flatten)]
    trace: Trace,
    #[serde(flatten)]
    outcome: Outcome,
    /// The version of the rules that gave the score. Store it with the trace.
    rules_version: u32,
}

/// A game in progress.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Rules(Option<Play>);

#[wasm_bindgen]
impl Rules {
    /// Starts a challenge, with its clock at 0.
    ///
    /// # Errors
    /// If the JSON is not a challenge. The message names the field.
    #[wasm_bindgen(constructor)]
    pub fn new(challenge: &str) -> Result<Self, JsError> {
        let value: Value = serde_json::from_str(challenge)?;
        // Serde would take an array of the fields too.
        if !value.is_object() {
            return Err(JsError::new("a challenge is an object with `game`, `seed` and `band`"));
        }
        match Challenge::deserialize(&value) {
            Ok(challenge) => Ok(Self(Some(challenge.start()))),
            Err(error) => Err(JsError::new(&format!("{}: {error}", place_of_fault(&value)))),
        }
    }

    /// Plays an input at `t` ms, and returns whether it was taken.
    ///
    /// # Errors
    /// If the JSON is not an input, or the game has been finished.
    pub fn input(&mut self, t: u32, input: &str) -> Result<bool, JsError> {
        Ok(self.0.as_mut().ok_or_else(finished)?.input(t, serde_json::from_str(input)?))
    }

    /// Runs the clock to `t` ms, and returns the view.
    ///
    /// # Errors
    /// If the game has been finished.
    pub fn advance(&mut self, t: u32) -> Result<String, JsError> {
        let play = self.0.as_mut().ok_or_else(finished)?;
        play.advance(t);
        Ok(serde_json::to_string(&play.view())?)
    }

    /// Returns the game as [`Played`]. It borrows, so that the caller frees the rules however a game ends.
    ///
    /// # Errors
    /// If the game has been finished.
    pub fn finish(&mut self) -> Result<String, JsError> {
        let (outcome, trace) = self.0.take().ok_or_else(finished)?.finish();
        Ok(serde_json::to_string(&Played { trace, outcome, rules_version: RULES_VERSION })?)
    }
}

fn finished() -> JsError {
    JsError::new("the game has been finished")
}

/// Serde does not name the field that has a bad value.
fn place_of_fault(challenge: &Value) -> String {
    let is_bad = |(field, value): &(&String, &Value)| match field.as_str() {
        "game" => Game::deserialize(*value).is_err(),
        "seed" => i32::deserialize(*value).is_err(),
        "band" => Band::deserialize(*value).is_err(),
        "mage" => !value.is_boolean(),
        _ => false,
    };
    match challenge.as_object().into_iter().flatten().find(is_bad) {
        Some((field, _)) => format!("challenge.{field}"),
        None => "challenge".into(),
    }
}
