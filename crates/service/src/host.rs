//! What a host hands in.

use serde::{Deserialize, Serialize};

/// One world's database, with randomness and a log.
pub trait Host {
    /// Runs one statement of SQLite's, and gives its rows.
    ///
    /// # Errors
    /// [`Fault::Full`] or [`Fault::Storage`].
    fn sql(&mut self, statement: &str, values: &[Cell]) -> Result<Vec<Vec<Cell>>, Fault>;

    /// Fills `bytes` from a source that is fit for keys.
    fn random(&mut self, bytes: &mut [u8]);

    /// Tells whoever runs the server. The message never holds a secret.
    fn log(&mut self, level: Level, message: &str);
}

/// A value in the database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// No value.
    Null,
    /// Any number. Durable Objects have no other kind, so no whole number that is stored passes 2^53.
    Number(f64),
    /// UTF-8.
    Text(String),
    /// Bytes.
    Blob(#[serde(with = "bytes")] Vec<u8>),
}

/// How much a line of the log matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// It is routine.
    Info,
    /// Someone should read it.
    Warning,
}

/// Why a call could not be finished. Its transaction must be rolled back.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    /// There is no room to write.
    #[error("there is no room left in storage")]
    Full,
    /// The database refused for another reason.
    #[error("storage failed: {0}")]
    Storage(String),
    /// What is stored is damaged, or from a newer version.
    #[error("the stored world cannot be opened: {0}")]
    Unreadable(String),
    /// An export that was being imported turned out to be unsound.
    #[error("this export cannot be imported: {0}")]
    BadImport(String),
    /// The code panicked.
    #[error("this is a bug in Fateloom: {0}")]
    Bug(String),
}

/// As one string of bytes, where serde would write a list of numbers.
mod bytes {
    use std::fmt;

    use serde::de::Visitor;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytes)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        deserializer.deserialize_bytes(Bytes)
    }

    struct Bytes;

    impl Visitor<'_> for Bytes {
        type Value = Vec<u8>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("bytes")
        }

        fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Vec<u8>, E> {
            Ok(bytes.to_vec())
        }
    }
}
