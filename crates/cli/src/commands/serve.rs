//! `fateloom serve`

use std::env::{self, VarError};
use std::path::PathBuf;

use fateloom::World;
use fateloom_server::{LevelFilter, Options, Server, Template};

use crate::failure::{Blame, Failure, Result};
use crate::options::NewWorld;
use crate::reply::Reply;
use crate::terminal;

const KEY: &str = "FATELOOM_ADMIN_KEY";

#[derive(clap::Args)]
#[command(
    after_help = "PACK and the World options are what each new world is made from. Its seed is random unless one is \
    given.\nThe admin key is FATELOOM_ADMIN_KEY, or else it is made and kept in DIR/admin.key."
)]
pub struct Args {
    #[command(flatten)]
    world: NewWorld,
    /// Where to listen; port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7373")]
    listen: String,
    /// The folder that holds the worlds
    #[arg(long, value_name = "DIR", default_value = "fateloom-data")]
    data: PathBuf,
    /// Let pages from this origin call the server, or with * any (repeatable)
    #[arg(long, value_name = "ORIGIN", value_delimiter = ',')]
    cors: Vec<String>,
    /// The most worlds
    #[arg(long, value_name = "N", default_value_t = 100)]
    worlds: usize,
    /// The most megabytes that one world may store [default: no limit]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    storage: Option<u32>,
    /// The least that is logged: off, error, warn or info
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// For tests: time is what each request's Fateloom-Now header says, in Unix milliseconds
    #[arg(long)]
    test_clock: bool,
}

impl Args {
    pub fn run(self) -> Result<Reply> {
        let (pack, setup) = (self.world.pack()?, self.world.setup());
        // So that a wrong setting is reported now, and not to whoever first creates a world.
        if setup != Default::default() {
            World::new(&pack, setup.clone())?;
        }
        let admin_key = match env::var(KEY) {
            Err(VarError::NotPresent) => None,
            key => Some(key.map_err(|_| "it is not text").blame(KEY)?),
        };
        let Self { listen, data, cors: origins, worlds, storage, log, test_clock, .. } = self;
        let template = Template { pack: Some(pack), setup };
        let options =
            Options { listen, data, admin_key, template, origins, worlds, storage, test_clock, log };
        let server = Server::start(options).map_err(Failure::new)?;
        terminal::print(&format!("listening on http://{}\n", server.address()))?;
        server.run();
        Ok(Reply::verbatim(String::new()))
    }
}
