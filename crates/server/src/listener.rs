//! Accepting connections, and stopping.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

/// The most HTTP connections at once. Any more wait to be accepted. Sockets have their own limits.
const CONNECTIONS: usize = 4096;
/// A connection that has not sent a request's head in this long is closed, whether it is slow or idle.
const HEAD_TIME: Duration = Duration::from_secs(75);
const HEAD_BYTES: usize = 64 << 10;
/// How long requests that are under way have to finish, once the server is told to stop.
const GRACE: Duration = Duration::from_secs(5);

/// Caught from the start, so that one which comes at once is not fatal.
pub struct Signals {
    #[cfg(unix)]
    both: [tokio::signal::unix::Signal; 2],
}

impl Signals {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self { both: [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?] })
    }

    #[cfg(not(unix))]
    pub fn catch() -> io::Result<Self> {
        Ok(Self {})
    }

    async fn wait(self) {
        #[cfg(unix)]
        {
            let [mut interrupt, mut terminate] = self.both;
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        }
        #[cfg(not(unix))]
        tokio::signal::ctrl_c().await.ok();
    }
}

pub async fn serve(listener: TcpListener, router: Router, signals: Signals, stopping: watch::Sender<bool>) {
    tokio::select! {
        () = accept(listener, router, &stopping) => {}
        () = signals.wait() => tracing::info!("stopping"),
    }
    wind_down(stopping).await;
}

/// Each connection and socket holds a receiver for as long as it lasts.
pub async fn wind_down(stopping: watch::Sender<bool>) {
    stopping.send_replace(true);
    timeout(GRACE, stopping.closed()).await.ok();
}

async fn accept(listener: TcpListener, router: Router, stopping: &watch::Sender<bool>) {
    let room = Arc::new(Semaphore::new(CONNECTIONS));
    while let Ok(place) = room.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                stream.set_nodelay(true).ok();
                let talk = converse(stream, router.clone(), stopping.subscribe());
                tokio::spawn(async move { (talk.await, drop(place)) });
            }
            // Most likely there are no file descriptors left, until some connection ends.
            Err(error) => {
                tracing::warn!("cannot accept a connection: {error}");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

pub async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    router: Router,
    mut stopping: watch::Receiver<bool>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_buf_size(HEAD_BYTES)
        .max_header_size(HEAD_BYTES);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router)).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
