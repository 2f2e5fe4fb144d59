//! What happens in a Fateloom world.
//!
//! Imports run one way: `inputs` and `founding` → `clock` → `effects` → `decide` → `rules` → `minds` → `core`.
//! What must travel the other way, such as effects to run or someone who has to think, goes on the agenda,
//! which the clock works off before its next step.
//!
//! This crate is a part of the engine with no stable interface of its own: games depend on `fateloom`.

pub mod clock;
mod core;
pub mod decide;
mod effects;
pub mod founding;
pub mod inputs;
mod minds;
mod rules;

pub use crate::core::Sim;

/// Goes up whenever the same pack, seed and inputs would give a different run. History recorded
/// under another version cannot be replayed.
pub const RULES_VERSION: u32 = 1;
