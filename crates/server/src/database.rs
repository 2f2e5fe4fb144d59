//! One world's SQLite file, as the service's host.

use std::path::Path;

use fateloom_service::{Cell, Fault, Host, Level};
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, params_from_iter};

/// More than the service has statements.
const PREPARED: usize = 128;

pub struct Database {
    connection: Connection,
    world: String,
}

impl Database {
    pub fn open(path: &Path, world: &str, megabytes: Option<u32>) -> Result<Self, Fault> {
        let connection = Connection::open(path).map_err(fault)?;
        // FULL has each commit reach the disk before it returns, so a power cut loses nothing that was acknowledged.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL").map_err(fault)?;
        connection.set_prepared_statement_cache_capacity(PREPARED);
        if let Some(megabytes) = megabytes {
            let page: i64 =
                connection.pragma_query_value(None, "page_size", |row| row.get(0)).map_err(fault)?;
            connection
                .pragma_update(None, "max_page_count", (i64::from(megabytes) << 20) / page)
                .map_err(fault)?;
        }
        Ok(Self { connection, world: world.to_owned() })
    }

    /// Commits all that `work` writes, or none of it.
    pub fn transaction<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        let done = self
            .sql("BEGIN", &[])
            .and_then(|_| work(self))
            .and_then(|it| self.sql("COMMIT", &[]).map(|_| it));
        // Some errors roll back by themselves.
        if !self.connection.is_autocommit() {
            self.sql("ROLLBACK", &[])?;
        }
        done
    }

    fn query(&self, statement: &str, values: &[Cell]) -> rusqlite::Result<Vec<Vec<Cell>>> {
        let mut statement = self.connection.prepare_cached(statement)?;
        let columns = statement.column_count();
        let cells = |row: &rusqlite::Row| (0..columns).map(|column| row.get_ref(column).map(read)).collect();
        statement.query_map(params_from_iter(values.iter().map(written)), cells)?.collect()
    }
}

impl Host for Database {
    fn sql(&mut self, statement: &str, values: &[Cell]) -> Result<Vec<Vec<Cell>>, Fault> {
        self.query(statement, values).map_err(fault)
    }

    fn random(&mut self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the system has randomness");
    }

    fn log(&mut self, level: Level, message: &str) {
        match level {
            Level::Info => tracing::info!(world = self.world, "{message}"),
            Level::Warning => tracing::warn!(world = self.world, "{message}"),
        }
    }
}

fn written(cell: &Cell) -> ValueRef<'_> {
    match cell {
        Cell::Null => ValueRef::Null,
        Cell::Number(number) => ValueRef::Real(*number),
        Cell::Text(text) => ValueRef::Text(text.as_bytes()),
        Cell::Blob(bytes) => ValueRef::Blob(bytes),
    }
}

fn read(value: ValueRef<'_>) -> Cell {
    match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(number) => Cell::Number(number as f64),
        ValueRef::Real(number) => Cell::Number(number),
        ValueRef::Text(text) => Cell::Text(String::from_utf8_lossy(text).into_owned()),
        ValueRef::Blob(bytes) => Cell::Blob(bytes.to_vec()),
    }
}

fn fault(error: rusqlite::Error) -> Fault {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Fault::Full,
        _ => Fault::Storage(error.to_string()),
    }
}
