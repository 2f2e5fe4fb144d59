//! The `fateloom` binary, run as a user runs it.

mod activities;
mod combat;
mod dice;
mod docs;
mod folder;
mod import;
mod inputs;
mod inspecting;
mod lab;
mod livelihood;
mod packs;
mod play;
mod running;
mod speech;
