//! Text files as people save them.

use fateloom::Mistake;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String> {
    Ok(fateloom_dice::text::decode(bytes).map_err(Mistake::impossible)?)
}
