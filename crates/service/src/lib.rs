//! The rules of a world that is played online. They do no I/O: a [`Host`] hands in time, randomness and SQLite.
//!
//! A host keeps one [`Service`] for each world, and makes every call to it inside a transaction. It sends a reply
//! only once that has been committed. If the call or the commit fails, it rolls back and has the service
//! [forget](Service::forget) what it holds in memory.
//!
//! Imports run down this list: `service`; `routes`; `passing` and `recovery`; `acting`; `records`; `tickets`, `tidings`
//! and `perception`; `turn`; `served`; `store`; and then `wire` and the rest.

mod accounts;
mod acting;
mod clock;
mod ears;
mod host;
pub mod limits;
mod passing;
mod perception;
mod receipts;
mod records;
mod recovery;
mod routes;
mod rulings;
mod secrets;
mod served;
mod service;
mod store;
mod terms;
mod tickets;
mod tidings;
mod turn;
mod wire;

pub use clock::Millis;
pub use host::{Cell, Fault, Host, Level};
pub use routes::{openapi, signatures};
pub use secrets::AdminKey;
pub use service::{Service, Template};
pub use wire::{Code, Reply, Request};
