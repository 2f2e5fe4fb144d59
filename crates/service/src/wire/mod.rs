//! Requests and replies, apart from any HTTP library.

mod refusal;

pub use refusal::{Code, Outcome, Refusal, Stop};
use serde::Serialize;
use serde_json::Value;

use crate::host::Fault;

/// A request to one world. It cannot be printed, as it holds a secret.
#[derive(Clone, Default)]
pub struct Request {
    /// Such as `GET`.
    pub method: String,
    /// What follows `/worlds/{world}`, with any query.
    pub target: String,
    /// What follows `Bearer` in the `Authorization` header.
    pub bearer: Option<String>,
    /// The `Idempotency-Key` header.
    pub key: Option<String>,
    /// A host need not read more than one byte past the [limit](crate::limits::BODY).
    pub body: Vec<u8>,
    /// Whether the host is asking on behalf of an open socket, which no rate limit counts.
    pub is_for_socket: bool,
}

/// What to send back.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// The HTTP status.
    pub status: u16,
    /// JSON, unless `is_file`.
    pub body: Vec<u8>,
    /// Whether the body is a save or an export.
    pub is_file: bool,
    /// Seconds, for the `Retry-After` header.
    pub retry_after: Option<u64>,
    /// The route's name, for logs and metrics. Empty if there was none.
    pub route: &'static str,
}

impl Request {
    pub(crate) fn path(&self) -> &str {
        self.target.split_once('?').map_or(&*self.target, |(path, _)| path).trim_end_matches('/')
    }

    pub(crate) fn query(&self) -> impl Iterator<Item = (&str, &str)> {
        let query = self.target.split_once('?').map_or("", |(_, query)| query);
        query.split('&').filter_map(|pair| pair.split_once('=')).filter(|(_, value)| !value.is_empty())
    }
}

impl Reply {
    /// A refusal of the host's own.
    pub fn refusal(code: Code, message: &str) -> Self {
        Refusal::new(code, message).into()
    }

    pub(crate) fn new(status: u16, body: Vec<u8>) -> Self {
        Self { status, body, is_file: false, retry_after: None, route: "" }
    }

    pub(crate) fn json(status: u16, body: &Value) -> Self {
        Self::new(status, body.to_string().into())
    }
}

impl From<Refusal> for Reply {
    fn from(refusal: Refusal) -> Self {
        Self { retry_after: refusal.retry_after, ..Self::json(refusal.error.status(), &to_value(&refusal)) }
    }
}

impl From<&Fault> for Reply {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Full => Self::refusal(Code::StorageFull, "storage is full, so nothing was done"),
            Fault::BadImport(_) => Self::refusal(Code::InvalidRequest, &fault.to_string()),
            // The cause could be anything, so it goes only to the log.
            _ => Self::refusal(Code::ServerError, "the server failed, and its log says why"),
        }
    }
}

pub fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("every key is text")
}

/// Rounds every number to four decimals. In full, a roll is the raw output of the world's generator, and
/// whatever is worked out from one gives it away.
pub fn blunt(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            *value = number.as_f64().map(|number| (number * 1e4).round() / 1e4).into();
        }
        Value::Array(items) => items.iter_mut().for_each(blunt),
        Value::Object(fields) => fields.values_mut().for_each(blunt),
        _ => {}
    }
}
