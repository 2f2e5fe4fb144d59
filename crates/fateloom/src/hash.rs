//! Telling whether two worlds are the same.

use std::fmt;

use fateloom_model::names::Names;
use fateloom_model::state::State;
use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::Xxh3;

/// A fingerprint of a world's state. It prints as 16 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hash(u64);

impl Hash {
    pub(crate) fn of(state: &State) -> Self {
        let state = State { names: Names::default(), ..state.clone() };
        let mut digest = Xxh3::new();
        fateloom_cbor::write(&state, &mut |bytes| digest.update(bytes));
        Self(digest.digest())
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

// As text, since JavaScript would round a number this large.
impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Hash> for u64 {
    fn from(hash: Hash) -> u64 {
        hash.0
    }
}
