//! Tests of how long the server waits, over connections in memory and by a clock that skips ahead.

use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::WebSocketUpgrade;
use axum::routing::{MethodRouter, any};
use fateloom_service::{Code, Reply, limits};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, duplex};
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use crate::{http, listener, sockets};

const UPGRADE: &str = "GET / HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
// Empty frames, by RFC 6455. A client's is masked.
const PING: [u8; 2] = [0x89, 0];
const PONG: [u8; 6] = [0x8a, 0x80, 0, 0, 0, 0];

struct Client {
    stream: DuplexStream,
    stopping: watch::Sender<bool>,
    began: Instant,
}

impl Client {
    async fn send(request: &str, handler: MethodRouter) -> Self {
        let ((mut stream, theirs), stopping) = (duplex(1024), watch::Sender::new(false));
        tokio::spawn(listener::converse(theirs, Router::new().route("/", handler), stopping.subscribe()));
        stream.write_all(request.as_bytes()).await.unwrap();
        Self { stream, stopping, began: Instant::now() }
    }

    /// The seconds from the start until `expected` came, or `None` if the connection closed first.
    async fn hears(&mut self, expected: &[u8]) -> Option<u64> {
        let mut heard = Vec::new();
        while !heard.ends_with(expected) {
            heard.push(self.stream.read_u8().await.ok()?);
        }
        Some(self.began.elapsed().as_secs())
    }

    async fn seconds_until_dropped(mut self) -> u64 {
        self.stream.read_to_end(&mut Vec::new()).await.unwrap();
        self.began.elapsed().as_secs()
    }
}

/// A socket that starts with `page`, in a world that takes so long to give the next, which is empty.
fn socket(page: Value, seconds: u64) -> MethodRouter {
    let page_after = move |_: &Value| async move {
        sleep(Duration::from_secs(seconds)).await;
        let body = json!({ "renew_ms": 1_000_000 }).to_string().into();
        Reply { status: 200, body, ..Reply::refusal(Code::Busy, "") }
    };
    any(async move |upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(async move |mut socket| {
            let (bell, stopping) = (watch::Sender::new(()), watch::Sender::new(false));
            sockets::relay(&mut socket, bell.subscribe(), stopping.subscribe(), page, page_after).await;
        })
    })
}

#[tokio::test(start_paused = true)]
async fn a_head_has_75_seconds_and_so_has_an_idle_connection() {
    for request in ["GET / HTTP/1.1\r\nHost:", "GET / HTTP/1.1\r\n\r\n"] {
        assert_eq!(Client::send(request, any("hello")).await.seconds_until_dropped().await, 75);
    }
}

#[tokio::test(start_paused = true)]
async fn a_body_has_20_seconds_and_as_many_for_each_mebibyte() {
    for (most, seconds) in [(limits::BODY, 20), (limits::UPLOAD, 660)] {
        let reader = any(async move |body: Body| http::read(body, most).await.unwrap_or("too slow".into()));
        let mut client = Client::send("PUT / HTTP/1.1\r\nContent-Length: 9\r\n\r\n", reader).await;
        sleep(Duration::from_secs(15)).await;
        client.stream.write_all(b"drip").await.unwrap();
        assert_eq!(client.hears(b"too slow").await, Some(seconds));
    }
}

#[tokio::test(start_paused = true)]
async fn a_stop_waits_for_a_request_but_not_past_5_seconds() {
    for (work, wait) in [(3, 2), (60, 5)] {
        let slow = any(async move || sleep(Duration::from_secs(work)).await);
        let client = Client::send("GET / HTTP/1.1\r\n\r\n", slow).await;
        sleep(Duration::from_secs(1)).await;
        listener::wind_down(client.stopping).await;
        assert_eq!(client.began.elapsed().as_secs(), 1 + wait);
    }
}

#[tokio::test(start_paused = true)]
async fn a_socket_has_30_seconds_to_answer_a_ping() {
    let mut client = Client::send(UPGRADE, socket(json!({}), 0)).await;
    assert_eq!(client.hears(&PING).await, Some(30));
    client.stream.write_all(&PONG).await.unwrap();
    assert_eq!(client.hears(&PING).await, Some(60));
    assert_eq!(client.seconds_until_dropped().await, 90);
}

#[tokio::test(start_paused = true)]
async fn a_stall_in_the_world_is_not_held_against_a_socket() {
    let mut client = Client::send(UPGRADE, socket(json!({}), 100)).await;
    assert_eq!(client.hears(&PING).await, Some(100));
    sleep(Duration::from_secs(29)).await;
    client.stream.write_all(&PONG).await.unwrap();
    assert_eq!(client.hears(&PING).await, Some(130));
}

#[tokio::test(start_paused = true)]
async fn a_socket_has_30_seconds_to_take_a_page() {
    for (pause, is_whole) in [(29, true), (31, false)] {
        let mut client = Client::send(UPGRADE, socket(json!(["x".repeat(10_000), "the end"]), 0)).await;
        sleep(Duration::from_secs(pause)).await;
        assert_eq!(client.hears(b"the end").await.is_some(), is_whole);
    }
}
