//! The commands of `activities`, and what other commands say of ventures.

pub mod catalog;
pub mod minigame;
pub mod odds;
pub mod working;
