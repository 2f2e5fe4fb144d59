//! What people do and why, seen through the public API. Each expected figure is worked out beside it.

mod audit;
mod body;
mod company;
mod deciding;
mod dice;
mod directives;
mod draw;
mod effects;
mod exclusions;
mod following;
mod growth;
mod host;
mod incidents;
mod inspector;
mod loops;
mod map;
mod needs;
mod places;
mod play;
mod schedules;
mod terms;
mod tuning;
mod wishes;
