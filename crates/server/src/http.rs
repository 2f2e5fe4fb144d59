//! From HTTP to the service's requests and back, and the few routes that are the server's own.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::Body;
use axum::extract::{FromRequestParts, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderName};
use axum::http::{self, HeaderMap, HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use fateloom_service::{AdminKey, Code, Reply, Request, limits};
use http_body_util::BodyExt;
use tokio::sync::watch;
use tokio::time;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::error::{Error, blame};
use crate::metrics::Metrics;
use crate::sockets::{self, Subscription};
use crate::worlds::Worlds;

const IDEMPOTENCY_KEY: HeaderName = HeaderName::from_static("idempotency-key");
const NOW: HeaderName = HeaderName::from_static("fateloom-now");
/// How long a body may take to arrive, for each megabyte that it may have and one more.
const PATIENCE: Duration = Duration::from_secs(20);
/// Of a body that is too large, this much more is read and dropped. Otherwise its sender might never see the refusal.
const OVERFLOW: usize = 4 << 20;

pub struct App {
    pub admin: AdminKey,
    pub worlds: Arc<Worlds>,
    pub metrics: Arc<Metrics>,
    pub test_clock: bool,
    pub stopping: watch::Sender<bool>,
}

pub fn router(app: App, origins: Option<AllowOrigin>) -> Router {
    static OPENAPI: LazyLock<String> = LazyLock::new(|| fateloom_service::openapi().to_string());
    let json = [(header::CONTENT_TYPE, "application/json")];
    let router = Router::new()
        .route("/health", get((json.clone(), r#"{"status":"ok"}"#)))
        .route("/openapi.json", get(async move || (json, OPENAPI.as_str())))
        .route("/metrics", get(metrics))
        .fallback(world)
        .with_state(Arc::new(app));
    let Some(origins) = origins else { return router };
    router.layer(
        CorsLayer::new()
            .allow_origin(origins)
            .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
            .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, IDEMPOTENCY_KEY, NOW])
            .expose_headers([header::RETRY_AFTER])
            .max_age(Duration::from_secs(7200)),
    )
}

pub fn origins(given: &[String]) -> Result<Option<AllowOrigin>, Error> {
    if given.iter().any(|origin| origin == "*") {
        return Ok(Some(AllowOrigin::any()));
    }
    let origin = |text: &String| {
        let bare = text.trim().trim_end_matches('/').to_lowercase();
        let is_origin =
            bare.split_once("://").is_some_and(|(_, host)| !host.is_empty() && !host.contains(['/', '*']));
        let header = HeaderValue::from_str(&bare).ok().filter(|_| is_origin);
        header.ok_or_else(|| {
            blame("--cors")(format!("expected `*` or an origin such as https://example.com, found {text:?}"))
        })
    };
    let origins = given.iter().map(origin).collect::<Result<Vec<_>, _>>()?;
    Ok((!origins.is_empty()).then(|| AllowOrigin::list(origins)))
}

/// They name the worlds, so they are the admin's.
async fn metrics(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    if !app.admin.admits(bearer(&headers)) {
        return respond(Reply::refusal(Code::Unauthorized, "this takes the admin key"));
    }
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        app.metrics.text(),
    )
        .into_response()
}

async fn world(State(app): State<Arc<App>>, request: http::Request<Body>) -> Response {
    let (began, (mut head, body)) = (Instant::now(), request.into_parts());
    let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await.ok();
    let Some(rest) = head.uri.path_and_query().and_then(|target| target.as_str().strip_prefix("/worlds/"))
    else {
        return respond(Reply::refusal(Code::NotFound, "there is no such route; /openapi.json lists them"));
    };
    let (id, target) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
    if !limits::is_world_id(id) {
        return respond(Reply::refusal(
            Code::InvalidRequest,
            "a world's id has 1 to 64 of a-z, 0-9, `_` and `-`",
        ));
    }

    let text =
        |name| head.headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let bearer =
        bearer(&head.headers).or_else(|| upgrade.as_ref().and_then(|_| sockets::bearer(&head.headers)));
    let most = if app.admin.admits(bearer) { limits::UPLOAD } else { limits::BODY };
    let Some(body) = read(body, most).await else {
        return respond(Reply::refusal(Code::InvalidRequest, "the body did not arrive whole"));
    };
    let request = Request {
        method: head.method.to_string(),
        target: target.to_owned(),
        bearer: bearer.map(str::to_owned),
        key: text(IDEMPOTENCY_KEY),
        body,
        is_for_socket: false,
    };
    let now = text(NOW).filter(|_| app.test_clock).and_then(|now| now.parse().ok());
    let reply = app.worlds.ask(id, request, now).await;

    let (route, status, took) = (reply.route, reply.status, began.elapsed());
    app.metrics.count(route, status, took);
    tracing::info!(world = id, route, status, microseconds = took.as_micros() as u64, "request");
    match upgrade.zip(app.worlds.get(id)).zip(bearer).filter(|_| route == "events" && status == 200) {
        Some(((upgrade, keeper), bearer)) => {
            let subscription =
                Subscription { keeper, bearer: bearer.to_owned(), stopping: app.stopping.subscribe() };
            subscription.accept(upgrade, reply, app.metrics.sockets.clone()).unwrap_or_else(respond)
        }
        None => respond(reply),
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// At most one byte more than `most`, which is enough for the service to refuse it.
pub async fn read(mut body: Body, most: usize) -> Option<Vec<u8>> {
    let deadline = time::Instant::now() + PATIENCE * (1 + (most >> 20) as u32);
    let (mut bytes, mut seen) = (Vec::new(), 0);
    while seen <= most + OVERFLOW
        && let Some(frame) = time::timeout_at(deadline, body.frame()).await.ok()?
    {
        let data = frame.ok()?.into_data().unwrap_or_default();
        seen += data.len();
        bytes.extend_from_slice(&data[..data.len().min(most + 1 - bytes.len())]);
    }
    Some(bytes)
}

fn respond(reply: Reply) -> Response {
    let status = StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let headers = [
        (header::CONTENT_TYPE, if reply.is_file { "application/octet-stream" } else { "application/json" }),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let retry = reply.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
    let challenge = (status == StatusCode::UNAUTHORIZED).then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
    (status, headers, retry, challenge, reply.body).into_response()
}
