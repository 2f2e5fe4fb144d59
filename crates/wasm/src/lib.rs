//! The engine as WebAssembly: the thin layer under `web/fateloom` and `web/worker`, whose tests test it.
//!
//! Values cross as JSON, but for bodies, and [`schema`] describes them. A failure is thrown as JSON too.

mod bodies;
mod dice;
mod ears;
mod failure;
mod minigames;
mod pack;
mod schema;
mod service;
mod speech;
mod text;
mod world;

use fateloom_queries::{self as queries, json};
pub use schema::schema;
use wasm_bindgen::prelude::wasm_bindgen;

/// Without this, a panic would reach JavaScript as a bare trap.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_val(failure::Failure::bug(panic).into())));
}
