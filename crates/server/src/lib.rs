//! The native host of Fateloom's online service: HTTP by axum, and for each world a thread and an SQLite file.

#![allow(clippy::disallowed_methods, reason = "this is the host, which owns the clock")]

mod audience;
mod database;
mod error;
mod folder;
mod http;
mod keeper;
mod listener;
mod metrics;
mod options;
mod sockets;
#[cfg(test)]
mod time_limits;
mod worlds;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

pub use error::Error;
pub use fateloom_service::Template;
pub use options::Options;
use tokio::runtime::Runtime;
use tokio::sync::watch;
pub use tracing::level_filters::LevelFilter;

use crate::error::blame;
use crate::folder::Folder;
use crate::http::App;
use crate::metrics::Metrics;
use crate::worlds::Worlds;

/// A server that has its port and its folder, and has opened its worlds.
pub struct Server {
    runtime: Runtime,
    listener: tokio::net::TcpListener,
    signals: listener::Signals,
    router: axum::Router,
    worlds: Arc<Worlds>,
    stopping: watch::Sender<bool>,
}

impl Server {
    /// # Errors
    /// If an option is wrong, or the address or the folder cannot be had.
    pub fn start(options: Options) -> Result<Self, Error> {
        let origins = http::origins(&options.origins)?;
        let listener = TcpListener::bind(&options.listen).map_err(blame(&options.listen))?;
        if options.test_clock && !listener.local_addr().is_ok_and(|address| address.ip().is_loopback()) {
            return Err(blame("--test-clock")("it lets any player set the time, so it is only for loopback"));
        }
        tracing_subscriber::fmt()
            .json()
            .flatten_event(true)
            .with_target(false)
            .with_max_level(options.log)
            .with_writer(io::stderr)
            .try_init()
            .ok();
        let folder = Folder::claim(&options.data)?;
        let admin = match &options.admin_key {
            Some(key) => fateloom_service::AdminKey::new(key).map_err(blame("FATELOOM_ADMIN_KEY"))?,
            None => folder.admin_key()?,
        };

        let runtime = Runtime::new().map_err(blame("the runtime"))?;
        let (listener, signals) = {
            let _inside = runtime.enter();
            let listener =
                listener.set_nonblocking(true).and_then(|()| tokio::net::TcpListener::from_std(listener));
            (listener.map_err(blame(&options.listen))?, listener::Signals::catch().map_err(blame("signals"))?)
        };
        let (metrics, stopping) = (Arc::new(Metrics::new()), watch::Sender::new(false));
        let test_clock = options.test_clock;
        let worlds = Arc::new(Worlds::open(folder, admin.clone(), metrics.clone(), options)?);
        let app = App { admin, worlds: worlds.clone(), metrics, test_clock, stopping: stopping.clone() };
        Ok(Self { runtime, listener, signals, router: http::router(app, origins), worlds, stopping })
    }

    /// Where it listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.listener.local_addr().expect("it is bound")
    }

    /// Serves until it is interrupted or terminated. Then it answers what is under way, and stores each world whole.
    pub fn run(self) {
        tracing::info!(address = %self.address(), "listening");
        self.runtime.block_on(listener::serve(self.listener, self.router, self.signals, self.stopping));
        self.worlds.close();
        tracing::info!("stopped");
    }
}
