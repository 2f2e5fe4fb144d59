//! A whole world as one file, for moving it between hosts: `FLOOMEXP`, a SHA-256 of the rest, and its rows in CBOR.

use serde::{Deserialize, Serialize};

use super::{Stored, schema};
use crate::host::{Cell, Fault, Host};
use crate::secrets::digest;

const MAGIC: &[u8] = b"FLOOMEXP";

/// Each table, with what to take from it. Old events and most traces are left out, as they would be nearly all of it.
const TABLES: [(&str, &str); 13] = [
    ("world", ""),
    ("snapshot", ""),
    ("journal", ""),
    ("characters", ""),
    ("tokens", "ORDER BY rowid"),
    ("tickets", "WHERE expires > (SELECT seen_at FROM world)"),
    ("traces", "WHERE jti IN (SELECT jti FROM scores)"),
    ("scores", "ORDER BY rowid"),
    ("activities", ""),
    ("phases", ""),
    ("members", ""),
    ("events", "WHERE (character, cursor) IN (SELECT character, max(cursor) FROM events GROUP BY character)"),
    ("receipts", "ORDER BY rowid"),
];

#[derive(Serialize, Deserialize)]
struct Archive {
    format: u32,
    tables: Vec<(String, Vec<Vec<Cell>>)>,
}

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn export(host: &mut dyn Host) -> Stored<Vec<u8>> {
    let rows = |(table, which): &(&str, &str)| {
        Ok((table.to_string(), host.sql(&format!("SELECT * FROM {table} {which}"), &[])?))
    };
    let archive = Archive { format: schema::FORMAT, tables: TABLES.iter().map(rows).collect::<Stored<_>>()? };
    let rest = fateloom_cbor::to_vec(&archive);
    Ok([MAGIC, &digest(&rest), &rest].concat())
}

/// Fills an empty database, in the format that the export has.
pub fn import(host: &mut dyn Host, bytes: &[u8]) -> Stored {
    let parts = bytes.strip_prefix(MAGIC).and_then(|rest| rest.split_at_checked(32));
    let (_, rest) = parts
        .filter(|(checksum, rest)| *checksum == digest(rest))
        .ok_or_else(|| Fault::Unreadable("it is damaged or cut short: its checksum does not match".into()))?;
    let archive: Archive =
        fateloom_cbor::from_slice(rest).map_err(|error| Fault::Unreadable(error.to_string()))?;
    schema::require_known(archive.format)?;
    schema::create(host, archive.format)?;
    for (table, rows) in archive.tables {
        // The name goes into a statement, so it must be one of ours.
        if TABLES.iter().all(|(known, _)| *known != table) {
            return Err(Fault::Unreadable("it has an unknown table".into()));
        }
        for row in rows {
            host.run(&format!("INSERT INTO {table} VALUES ({})", vec!["?"; row.len()].join(", ")), &row)?;
        }
    }
    Ok(())
}
