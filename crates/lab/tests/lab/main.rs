//! The lab, on packs whose answers can be worked out by hand.

mod coins;
mod metrics;
mod reports;
mod scenarios;
mod solving;
mod studies;
