//! A service over SQLite in memory, with a clock, a log and a disk that a test controls.

use fateloom::minigames::{Band, Bot, Challenge};
use fateloom::{Reload, World};
use fateloom_service::{AdminKey, Cell, Fault, Host, Level, Millis, Reply, Request, Service, Template};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, params_from_iter};
use serde_json::{Value, json};

pub const ADMIN: &str = "the-key-of-the-admin";
pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

pub const CAMP: &str = r#"
items = ["ore", "pelt"]
place.yard = {}
person.cat = { name = "Cat", home = "yard" }
skill.mining = {}
activity.gather = { minigame = "whack", skill = "mining", settles = "yield" }
activity.trek = { minigame = "spot", skill = "mining", settles = "expedition" }
activity.chore = {}
venture.mine = { activity = "gather", gives.ore = 10, minutes = 10 }
venture.sweep = { activity = "chore", chance = 1, pay = 3, minutes = 30 }
venture.trek = { activity = "trek", gives.pelt = 4, cargo = 2, phases = [{ minutes = 10 }, { minutes = 10 }] }
"#;

pub struct Disk {
    connection: Connection,
    draws: u64,
    /// How many more statements it runs before one fails.
    pub fails_in: Option<usize>,
    pub log: Vec<String>,
}

pub struct Rig {
    pub disk: Disk,
    pub service: Service,
    pub now: Millis,
    /// The idempotency key of the next requests.
    pub key: Option<String>,
}

impl Host for Disk {
    fn sql(&mut self, statement: &str, values: &[Cell]) -> Result<Vec<Vec<Cell>>, Fault> {
        if self.fails_in.take_if(|left| std::mem::replace(left, left.saturating_sub(1)) == 0).is_some() {
            return Err(Fault::Full);
        }
        let values = values.iter().map(|cell| match cell {
            Cell::Null => ValueRef::Null,
            Cell::Number(number) => ValueRef::Real(*number),
            Cell::Text(text) => ValueRef::Text(text.as_bytes()),
            Cell::Blob(bytes) => ValueRef::Blob(bytes),
        });
        let mut statement = self.connection.prepare_cached(statement).unwrap();
        let columns = 0..statement.column_count();
        let cell = |row: &rusqlite::Row, column| match row.get_ref_unwrap(column) {
            ValueRef::Null => Cell::Null,
            ValueRef::Text(_) => Cell::Text(row.get_unwrap(column)),
            ValueRef::Blob(bytes) => Cell::Blob(bytes.to_vec()),
            _ => Cell::Number(row.get_unwrap(column)),
        };
        let rows = statement
            .query_map(params_from_iter(values), |row| Ok(columns.clone().map(|it| cell(row, it)).collect()));
        Ok(rows.unwrap().map(Result::unwrap).collect())
    }

    fn random(&mut self, bytes: &mut [u8]) {
        for byte in bytes {
            self.draws += 1;
            *byte = xxhash_rust::xxh3::xxh3_64(&self.draws.to_le_bytes()) as u8;
        }
    }

    fn log(&mut self, _: Level, message: &str) {
        self.log.push(message.to_owned());
    }
}

impl Rig {
    /// A world of [`CAMP`] with these settings. By default its journal is left to grow.
    pub fn new(mut set: Value) -> Self {
        let disk = Disk {
            connection: Connection::open_in_memory().unwrap(),
            draws: 0,
            fails_in: None,
            log: Vec::new(),
        };
        let service = Service::new(AdminKey::new(ADMIN).unwrap(), Template::default());
        let mut rig = Self { disk, service, now: 1_800_000_000 * SECOND, key: None };
        set.as_object_mut().unwrap().entry("online.snapshot_seconds").or_insert(86_400.into());
        rig.ok(
            ADMIN,
            "PUT ",
            json!({ "seed": "rig", "set": set, "pack": { "files": { "pack.toml": CAMP } } }),
        );
        rig
    }

    /// As a host must make every call.
    pub fn call<T>(
        &mut self,
        work: impl FnOnce(&mut Service, &mut Disk) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        self.disk.connection.execute_batch("BEGIN").unwrap();
        let draws = self.disk.draws;
        let done = work(&mut self.service, &mut self.disk);
        self.disk.connection.execute_batch(if done.is_ok() { "COMMIT" } else { "ROLLBACK" }).unwrap();
        if done.is_err() {
            self.service.forget();
            self.disk.draws = draws;
        }
        done
    }

    /// `line` is a method and a path.
    pub fn send(&mut self, token: &str, line: &str, body: &Value) -> Result<Reply, Fault> {
        let ((method, target), now) = (line.split_once(' ').unwrap(), self.now);
        let (method, target, bearer) = (method.into(), target.into(), Some(token.into()));
        let request = Request {
            method,
            target,
            bearer,
            key: self.key.clone(),
            body: body.to_string().into(),
            is_for_socket: false,
        };
        self.call(|service, disk| service.handle(disk, now, &request))
    }

    pub fn ask(&mut self, token: &str, line: &str, body: Value) -> Value {
        serde_json::from_slice(&self.send(token, line, &body).unwrap().body).unwrap()
    }

    #[track_caller]
    pub fn ok(&mut self, token: &str, line: &str, body: Value) -> Value {
        let reply = self.ask(token, line, body);
        assert!(reply.get("error").is_none(), "{line}: {reply}");
        reply
    }

    #[track_caller]
    pub fn get(&mut self, token: &str, path: &str) -> Value {
        self.ok(token, &format!("GET {path}"), json!({}))
    }

    pub fn query(&mut self, query: &str, arguments: Value) -> Value {
        self.ok(ADMIN, &format!("POST /api/queries/{query}"), json!({ "arguments": arguments }))["answer"]
            .take()
    }

    pub fn join(&mut self, id: &str) -> String {
        self.ok(ADMIN, "POST /api/characters", json!({ "id": id }))["token"].as_str().unwrap().to_owned()
    }

    pub fn pass(&mut self, time: Millis) -> &mut Self {
        self.now += time;
        let now = self.now;
        self.call(|service, disk| service.wake(disk, now)).unwrap();
        self
    }

    /// Plays a venture's minigame without error, which takes under 40 seconds, and starts it at 1.4.
    pub fn start(&mut self, token: &str, activity_type: &str, venture: &str) -> Value {
        let mut choice = json!({ "activity_type": activity_type, "activity_ref_id": venture });
        let session = self.ok(token, "POST /api/minigame/session", choice.clone());
        choice["result_token"] =
            self.pass(40 * SECOND).ok(token, "POST /api/minigame/result", flawless(&session))["result_token"]
                .take();
        self.ok(token, "POST /api/activities", choice)
    }

    pub fn held(&mut self, id: &str, item: &str) -> f64 {
        let person = self.query("describe", json!({ "person": id }));
        person["items"][item].as_f64().or(person["variables"][item].as_f64()).unwrap_or(0.0)
    }

    pub fn rows(&mut self, table: &str) -> Vec<Vec<Cell>> {
        self.disk.sql(&format!("SELECT * FROM {table}"), &[]).unwrap()
    }

    /// The world's hash, and all that players have been told.
    pub fn history(&mut self) -> (Value, [Vec<Vec<Cell>>; 5]) {
        (
            self.query("hash", json!({})),
            ["activities", "phases", "events", "tickets", "scores"].map(|it| self.rows(it)),
        )
    }

    /// Has the next start find a snapshot whose pack is `pack`, which to the journal is as if the rules had changed.
    /// If `declared`, its header says so too.
    pub fn change_rules(&mut self, pack: &str, declared: bool) {
        let Cell::Blob(old) = self.rows("snapshot").remove(0).remove(1) else {
            panic!("a snapshot is bytes")
        };
        let reload = Reload::default().pack(fateloom::Pack::from_toml(pack).unwrap());
        let mut save = World::load(&old, reload).unwrap().world.save();
        if declared {
            save[20..24].fill(0);
            let checksum = xxhash_rust::xxh3::xxh3_64(&save[16..]);
            save[8..16].copy_from_slice(&checksum.to_le_bytes());
        }
        self.disk.sql("UPDATE snapshot SET bytes = ?", &[Cell::Blob(save)]).unwrap();
        self.service.forget();
    }

    pub fn logged(&self, words: &str) -> usize {
        self.disk.log.iter().filter(|line| line.contains(words)).count()
    }
}

pub fn flawless(session: &Value) -> Value {
    let (game, seed) =
        (session["type"].as_str().unwrap().parse().unwrap(), session["seed"].as_i64().unwrap() as i32);
    let band = Band::new(session["skill_band"].as_u64().unwrap() as u8).unwrap();
    json!({ "token": session["token"], "events": Bot::new(1.0).unwrap().play(Challenge::new(game, seed, band)).1.events })
}
