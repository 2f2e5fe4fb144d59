//! The tables, and how each format of them becomes the next.

use super::{Stored, cells};
use crate::host::{Fault, Host, Level};

/// The statements that make each format from the one before. Once released, an entry never changes.
///
/// Times are Unix milliseconds, and minutes are the game's.
const MIGRATIONS: &[&[&str]] = &[&[
    // One row. The clock was due to read `clock_minute` at `clock_at`, and the last write was at `seen_at` and
    // `minute`. The format is here because Durable Objects have no `user_version`.
    "CREATE TABLE world (
        format INTEGER NOT NULL, signing_key BLOB NOT NULL, clock_at INTEGER NOT NULL, clock_minute REAL NOT NULL,
        seen_at INTEGER NOT NULL, minute REAL NOT NULL, snapshot_at INTEGER NOT NULL, purged_at INTEGER NOT NULL)",
    // A save, in parts.
    "CREATE TABLE snapshot (part INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
    // What has happened since: see `Entry`.
    "CREATE TABLE journal (
        entry INTEGER PRIMARY KEY, minute REAL NOT NULL, input TEXT NOT NULL, settles INTEGER)",
    // `sessions` and `results` list when those were last asked for, as a Durable Object soon forgets.
    "CREATE TABLE characters (
        id TEXT PRIMARY KEY, passive INTEGER NOT NULL, online_until INTEGER, turn_ends INTEGER,
        sessions TEXT NOT NULL DEFAULT '[]', results TEXT NOT NULL DEFAULT '[]')",
    "CREATE TABLE tokens (id TEXT PRIMARY KEY, character TEXT NOT NULL, digest BLOB NOT NULL, expires INTEGER)",
    "CREATE INDEX tokens_by_character ON tokens (character)",
    // Minigame sessions and results. `activity` is what a result paid for.
    "CREATE TABLE tickets (
        jti TEXT PRIMARY KEY, character TEXT NOT NULL, claims TEXT NOT NULL, issued INTEGER NOT NULL,
        expires INTEGER NOT NULL, used INTEGER NOT NULL DEFAULT 0, activity INTEGER)",
    "CREATE INDEX tickets_by_character ON tickets (character, used, expires)",
    "CREATE TABLE traces (jti TEXT PRIMARY KEY, character TEXT NOT NULL, played INTEGER NOT NULL, record TEXT NOT NULL)",
    "CREATE INDEX traces_by_character ON traces (character, played)",
    // Each character's best. A new best is a new row, so that `rowid` orders ties.
    "CREATE TABLE scores (
        game TEXT NOT NULL, band INTEGER NOT NULL, character TEXT NOT NULL, score REAL NOT NULL,
        played INTEGER NOT NULL, jti TEXT NOT NULL, UNIQUE (character, game, band))",
    "CREATE INDEX scores_by_game ON scores (game, band)",
    // `run` is the engine's number for it, until it has settled. `abandoned` is when it came to nothing.
    "CREATE TABLE activities (id INTEGER PRIMARY KEY, run INTEGER, record TEXT NOT NULL, abandoned INTEGER)",
    "CREATE INDEX activities_abandoned ON activities (abandoned) WHERE abandoned IS NOT NULL",
    "CREATE INDEX activities_under_way ON activities (run) WHERE run IS NOT NULL",
    "CREATE TABLE phases (
        activity INTEGER NOT NULL, phase INTEGER NOT NULL, reckoning TEXT NOT NULL, PRIMARY KEY (activity, phase))",
    "CREATE TABLE members (
        character TEXT NOT NULL, activity INTEGER NOT NULL, PRIMARY KEY (character, activity)) WITHOUT ROWID",
    "CREATE TABLE events (
        character TEXT NOT NULL, cursor INTEGER NOT NULL, event TEXT NOT NULL, PRIMARY KEY (character, cursor))
        WITHOUT ROWID",
    // Replies by idempotency key. The admin's `caller` is empty.
    "CREATE TABLE receipts (
        caller TEXT NOT NULL, key TEXT NOT NULL, digest BLOB NOT NULL, status INTEGER NOT NULL, body BLOB NOT NULL,
        made INTEGER NOT NULL, UNIQUE (caller, key))",
    "CREATE INDEX receipts_by_caller ON receipts (caller)",
]];

pub const FORMAT: u32 = MIGRATIONS.len() as u32;

/// The format of the world that is stored, if one is. Asking writes nothing.
pub fn stored_format(host: &mut dyn Host) -> Stored<Option<u32>> {
    match host.first::<String>("SELECT name FROM sqlite_master WHERE name = 'world'", &[])? {
        Some(_) => host.one("SELECT format FROM world", &[]).map(Some),
        None => Ok(None),
    }
}

/// Makes the empty tables of a format.
pub fn create(host: &mut dyn Host, format: u32) -> Stored {
    run(host, &MIGRATIONS[..format as usize])
}

/// Brings the tables up to date.
pub fn migrate(host: &mut dyn Host, from: u32) -> Stored {
    require_known(from)?;
    if from < FORMAT {
        run(host, &MIGRATIONS[from as usize..])?;
        host.run("UPDATE world SET format = ?", cells![FORMAT])?;
        host.log(Level::Warning, &format!("migrated the stored data from format {from} to {FORMAT}"));
    }
    Ok(())
}

pub fn require_known(format: u32) -> Stored {
    if format > FORMAT {
        let newer = format!(
            "it is from a newer Fateloom (format {format}; this one has {FORMAT}); upgrade to open it"
        );
        return Err(Fault::Unreadable(newer));
    }
    Ok(())
}

fn run(host: &mut dyn Host, migrations: &[&[&str]]) -> Stored {
    migrations.iter().copied().flatten().try_for_each(|statement| host.run(statement, &[]))
}
