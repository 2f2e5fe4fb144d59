//! Figures for Prometheus.

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labels = Vec<(&'static str, String)>;

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    seconds: Histogram,
    pub sockets: Gauge,
    commits: Family<Labels, Counter>,
    failures: Family<Labels, Counter>,
    online: Family<Labels, Gauge>,
    behind: Family<Labels, Gauge<f64, AtomicU64>>,
}

pub struct WorldMetrics {
    pub commits: Counter,
    pub failures: Counter,
    online: Gauge,
    behind: Gauge<f64, AtomicU64>,
}

impl Metrics {
    pub fn new() -> Self {
        let (requests, sockets, commits, failures, online, behind) = Default::default();
        let (registry, seconds) =
            (Registry::with_prefix("fateloom"), Histogram::new(exponential_buckets(0.0005, 2.0, 14)));
        let mut it = Self { registry, requests, seconds, sockets, commits, failures, online, behind };
        it.registry.register("requests", "Requests to worlds", it.requests.clone());
        it.registry.register("request_seconds", "Time from a request to its reply", it.seconds.clone());
        it.registry.register("sockets", "Open WebSockets", it.sockets.clone());
        it.registry.register("commits", "Transactions that were committed", it.commits.clone());
        it.registry.register("failures", "Transactions that were rolled back", it.failures.clone());
        it.registry.register("characters_online", "Characters who are online", it.online.clone());
        it.registry.register("behind_minutes", "Game time that has yet to be made up", it.behind.clone());
        it
    }

    pub fn count(&self, route: &str, status: u16, took: Duration) {
        self.requests.get_or_create(&vec![("route", route.to_owned()), ("status", status.to_string())]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn of_world(&self, id: &str) -> WorldMetrics {
        let world = vec![("world", id.to_owned())];
        WorldMetrics {
            commits: self.commits.get_or_create_owned(&world),
            failures: self.failures.get_or_create_owned(&world),
            online: self.online.get_or_create_owned(&world),
            behind: self.behind.get_or_create_owned(&world),
        }
    }

    pub fn forget(&self, id: &str) {
        let world = vec![("world", id.to_owned())];
        self.commits.remove(&world);
        self.failures.remove(&world);
        self.online.remove(&world);
        self.behind.remove(&world);
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("writing to memory cannot fail");
        text
    }
}

impl WorldMetrics {
    pub fn set(&self, (online, behind): (usize, f64)) {
        self.online.set(online as i64);
        self.behind.set(behind);
    }
}
