//! A socket is a loop over `GET /api/events`, woken by news. So it sees just what that route would, keeps its
//! character online, and ends when its token does.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use fateloom_service::{Code, Reply, Request};
use prometheus_client::metrics::gauge::Gauge;
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::{self, Instant};

use crate::keeper::Keeper;

const PROTOCOL: &str = "fateloom";
/// A client has nothing to say.
const LONGEST_MESSAGE: usize = 1024;
/// A client that takes longer to accept a page, or to answer a ping, is dropped. It can resume from its cursor.
const PATIENCE: Duration = Duration::from_secs(30);
const UNAUTHORIZED: u16 = 4401;

pub struct Subscription {
    pub keeper: Arc<Keeper>,
    pub bearer: String,
    pub stopping: watch::Receiver<bool>,
}

/// A browser cannot set headers on a socket, and a URL ends up in logs. So it offers its token as a protocol.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let offered = headers.get_all(header::SEC_WEBSOCKET_PROTOCOL).iter().filter_map(|it| it.to_str().ok());
    offered.flat_map(|list| list.split(',')).find_map(|protocol| protocol.trim().strip_prefix("bearer."))
}

impl Subscription {
    /// `first` is the page that the request would have got without the upgrade.
    pub fn accept(self, upgrade: WebSocketUpgrade, first: Reply, open: Gauge) -> Result<Response, Reply> {
        let page: Value = serde_json::from_slice(&first.body).unwrap_or_default();
        let bell = self.keeper.audience.join(page["character"].as_str().unwrap_or_default());
        let bell =
            bell.ok_or_else(|| Reply::refusal(Code::LimitReached, "there are too many sockets open"))?;
        let upgrade = upgrade.protocols([PROTOCOL]).read_buffer_size(LONGEST_MESSAGE);
        Ok(upgrade.max_message_size(LONGEST_MESSAGE).max_frame_size(LONGEST_MESSAGE).on_upgrade(
            async move |mut socket| {
                open.inc();
                let page_after = |cursor: &Value| self.keeper.ask(self.request_after(cursor), None);
                if let Some(code) = relay(&mut socket, bell, self.stopping.clone(), page, page_after).await {
                    send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
                }
                open.dec();
            },
        ))
    }

    fn request_after(&self, cursor: &Value) -> Request {
        let (method, target) = ("GET".to_owned(), format!("/api/events?after={cursor}"));
        Request {
            method,
            target,
            bearer: Some(self.bearer.clone()),
            is_for_socket: true,
            ..Request::default()
        }
    }
}

/// Gives the code to close with, if the client is still there.
pub async fn relay<Asking: Future<Output = Reply>>(
    socket: &mut WebSocket,
    mut bell: watch::Receiver<()>,
    mut stopping: watch::Receiver<bool>,
    mut page: Value,
    page_after: impl Fn(&Value) -> Asking,
) -> Option<u16> {
    send(socket, Message::text(page.to_string())).await?;
    // News may have come between the first page and the bell.
    let mut next = Instant::now();
    let (mut pings, mut has_answered) = (time::interval_at(next + PATIENCE, PATIENCE), true);
    // After a stall here, the client must still get its time to answer, and an answer that is waiting counts.
    pings.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            () = time::sleep_until(next) => {}
            _ = bell.changed() => {}
            _ = stopping.changed() => return Some(close_code::AWAY),
            heard = socket.recv() => match heard?.ok()? {
                Message::Text(_) | Message::Binary(_) => return Some(close_code::POLICY),
                _ => {
                    has_answered = true;
                    continue;
                }
            },
            _ = pings.tick() => {
                std::mem::take(&mut has_answered).then_some(())?;
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        }
        let reply = page_after(&page["cursor"]).await;
        let wait = match reply.status {
            200 => {
                page = serde_json::from_slice(&reply.body).ok()?;
                if page["events"][0].is_object() {
                    send(socket, Message::text(page.to_string())).await?;
                }
                if page["more"] == true { 0 } else { page["renew_ms"].as_u64()? }
            }
            401 => return Some(UNAUTHORIZED),
            _ => 1000,
        };
        next = Instant::now() + Duration::from_millis(wait);
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    time::timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
