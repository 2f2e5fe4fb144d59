//! The modules that say how attempts turn out, as against what people choose to attempt.

pub mod activities;
pub mod checks;
pub mod combat;
