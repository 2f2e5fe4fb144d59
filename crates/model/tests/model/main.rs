//! The model's own parts. They are tested from outside, so that this large crate is compiled only once.

mod collections;
mod condition;
mod curve;
mod input;
mod link;
mod mistake;
mod name;
mod names;
mod queue;
mod random;
mod routes;
mod schema;
mod settings;
mod time;
