//! What a Fateloom world is: ids, settings, definitions, state, inputs and events.
//!
//! This crate holds data and pure readings of it. It is a part of the engine with no stable
//! interface of its own: games depend on `fateloom`, which re-exports what they need.

pub mod body;
pub mod check;
pub mod choice;
pub mod collections;
pub mod curve;
pub mod defs;
pub mod event;
pub mod expr;
pub mod fact;
pub mod id;
pub mod input;
pub mod map;
pub mod mistake;
pub mod name;
pub mod names;
pub mod random;
pub mod realm;
pub mod schema;
pub mod settings;
pub mod spec;
pub mod state;
pub mod time;
