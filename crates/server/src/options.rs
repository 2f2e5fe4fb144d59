//! What can be chosen about a server.

use std::path::PathBuf;

use fateloom_service::Template;
use tracing::level_filters::LevelFilter;

/// How to serve.
pub struct Options {
    /// An address or a host name, with a port.
    pub listen: String,
    /// The folder of the databases. It is made if it is missing.
    pub data: PathBuf,
    /// With none, the one in the data folder is used, or made.
    pub admin_key: Option<String>,
    /// What new worlds are made from.
    pub template: Template,
    /// The origins whose pages may call it, or `*`.
    pub origins: Vec<String>,
    /// The most worlds.
    pub worlds: usize,
    /// The most megabytes that one world's database may take.
    pub storage: Option<u32>,
    /// Whether time is what each request's `Fateloom-Now` header says, and otherwise stands still.
    pub test_clock: bool,
    /// The least that is logged.
    pub log: LevelFilter,
}
