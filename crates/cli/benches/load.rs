//! Durable requests a second from 64 clients on loopback, beside a bare loop of one SQLite commit each.
//!
//! `cargo bench --bench load` starts `fateloom serve`. After `--`, it takes the URL of a host that is already
//! running on loopback, whose key is in `FATELOOM_ADMIN_KEY`.

#![allow(clippy::disallowed_methods, reason = "it is a benchmark")]

use std::error::Error;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::{Value, json};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
/// Sends a client's next request, given its count so far and the reply to its last.
type Work = fn(&mut Client, usize, &Value) -> Outcome<Value>;

const CLIENTS: usize = 64;
const ROUNDS: usize = 5;
const SPAN: Duration = Duration::from_secs(2);
const WORKS: [(&str, Work); 2] = [("one input each", switch), ("starting and leaving activities", venture)];

struct Server(Child);

struct Client {
    stream: BufReader<TcpStream>,
    world: String,
    token: String,
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (_server, url, key) = match env::args().skip(1).find(|argument| argument != "--bench") {
        Some(url) => (None, url, env::var("FATELOOM_ADMIN_KEY")?),
        None => start(folder.path())?,
    };
    let address: SocketAddr = url.trim().trim_start_matches("http://").trim_end_matches('/').parse()?;
    if !address.ip().is_loopback() {
        return Err("the load is only for loopback".into());
    }

    println!("{:32} requests/s  commits/s  ratio (range)       p50 ms  p99 ms", "");
    for (name, work) in WORKS {
        let mut clients = found(address, &key)?;
        let (mut rounds, mut waits) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let (bare, began) = (bare_loop(folder.path())?, Instant::now());
            let round = press(&mut clients, work)?;
            rounds.push((round.len() as f64 / began.elapsed().as_secs_f64(), bare));
            waits.extend(round);
        }
        rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        waits.sort();
        let [least, ratio, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|at| rounds[at].0 / rounds[at].1);
        let [p50, p99] = [50, 99].map(|share| waits[waits.len() * share / 100].as_secs_f64() * 1e3);
        let (served, bare) = rounds[ROUNDS / 2];
        println!(
            "{name:32} {served:10.0} {bare:10.0}  {ratio:.2} ({least:.2} to {most:.2}) {p50:6.1} {p99:7.1}"
        );
    }
    Ok(())
}

fn switch(client: &mut Client, count: usize, _: &Value) -> Outcome<Value> {
    client.send("PUT", "/api/character/passive-mode", &json!({ "enabled": count.is_multiple_of(2) }))
}

fn venture(client: &mut Client, _: usize, last: &Value) -> Outcome<Value> {
    match last.get("id") {
        Some(id) => client.send("DELETE", &format!("/api/activities/{id}"), &json!({})),
        None => client.send(
            "POST",
            "/api/activities",
            &json!({ "activity_type": "chore", "activity_ref_id": "sweep" }),
        ),
    }
}

fn start(folder: &Path) -> Outcome<(Option<Server>, String, String)> {
    let (mut serve, mut line) = (Command::new(env!("CARGO_BIN_EXE_fateloom")), String::new());
    serve.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder).env_remove("FATELOOM_ADMIN_KEY");
    let mut server = Server(serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
    Ok((Some(server), line.replace("listening on ", ""), std::fs::read_to_string(folder.join("admin.key"))?))
}

/// The bundled town with a chore that has no minigame, and a client for each of its new characters.
fn found(address: SocketAddr, key: &str) -> Outcome<Vec<Client>> {
    let world = format!("load-{}", getrandom::u64().map_err(|error| error.to_string())?);
    let client = |token: &str| -> Outcome<Client> {
        Ok(Client { stream: connect(address)?, world: world.clone(), token: token.trim().to_owned() })
    };
    let (mut admin, pack) =
        (client(key)?, "include = 'town'\nactivity.chore = {}\nventure.sweep.activity = 'chore'");
    admin.send(
        "PUT",
        "",
        &json!({ "set": { "online.requests": 1e9 }, "pack": { "files": { "pack.toml": pack } } }),
    )?;
    let join = |number| {
        let reply = admin.send("POST", "/api/characters", &json!({ "id": format!("player{number}") }))?;
        let mut player = client(reply["token"].as_str().ok_or("no token")?)?;
        player.send("GET", "/api/inventory", &Value::Null).map(|_| player)
    };
    (0..CLIENTS).map(join).collect()
}

fn connect(address: SocketAddr) -> Outcome<BufReader<TcpStream>> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    Ok(BufReader::new(stream))
}

/// How long each request took. A client stops only after an even count, so that each round starts alike.
fn press(clients: &mut [Client], work: Work) -> Outcome<Vec<Duration>> {
    let end = Instant::now() + SPAN;
    let keep_asking = |client: &mut Client| {
        // workerd drops a connection that has been idle.
        client.stream = connect(client.stream.get_ref().peer_addr()?)?;
        let (mut waits, mut last) = (Vec::new(), Value::Null);
        while Instant::now() < end || waits.len() % 2 == 1 {
            let began = Instant::now();
            last = work(client, waits.len(), &last)?;
            waits.push(began.elapsed());
        }
        Ok(waits)
    };
    thread::scope(|scope| {
        let threads =
            Vec::from_iter(clients.iter_mut().map(|client| scope.spawn(move || keep_asking(client))));
        let waits: Outcome<Vec<_>> =
            threads.into_iter().map(|it| it.join().expect("it does not panic")).collect();
        Ok(waits?.concat())
    })
}

/// Commits a second, with the server's own durability and nothing else to do.
fn bare_loop(folder: &Path) -> Outcome<f64> {
    let database = rusqlite::Connection::open(folder.join("bare.db"))?;
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS t (input)",
    )?;
    let (mut insert, began, mut commits) = (database.prepare("INSERT INTO t VALUES (?)")?, Instant::now(), 0);
    while began.elapsed() < SPAN {
        commits += insert.execute([r#"{"do":"set_passive","person":"player0","enabled":true}"#])?;
    }
    Ok(commits as f64 / began.elapsed().as_secs_f64())
}

impl Client {
    /// HTTP by hand, since the clients share the machine with the server and must cost little.
    fn send(&mut self, method: &str, path: &str, body: &Value) -> Outcome<Value> {
        let (Self { world, token, stream }, body) =
            (self, if body.is_null() { String::new() } else { body.to_string() });
        let head =
            format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {}", body.len());
        stream.get_mut().write_all(
            format!("{method} /worlds/{world}{path} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes(),
        )?;

        let mut head = String::new();
        while stream.read_line(&mut head)? > 2 {}
        let length =
            head.to_lowercase().lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut reply = vec![0; length.ok_or_else(|| format!("no length in {head:?}"))?];
        stream.read_exact(&mut reply)?;
        if !head.starts_with("HTTP/1.1 2") {
            return Err(format!("{method} {path}: {}", String::from_utf8_lossy(&reply)).into());
        }
        Ok(serde_json::from_slice(&reply)?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
