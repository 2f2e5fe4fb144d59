//! The bounds that are the same for every world and host. The rest are `online.*` settings.

use serde_json::{Value, json};

/// The most bytes in a request's body.
pub const BODY: usize = 256 << 10;
/// The same for a pack or an export that the admin sends.
pub const UPLOAD: usize = 32 << 20;
/// The most sockets that one character can have open.
pub const SOCKETS_EACH: usize = 4;
/// The most sockets to one world.
pub const SOCKETS: usize = 4096;

/// The most characters in a name, an id or a key.
pub(crate) const NAME: usize = 64;
/// The most bytes that are read of any text from a player, other than a token.
pub(crate) const WORD: usize = 1024;
/// How many of a player's latest replies are kept by idempotency key, and of their traces besides their bests.
pub(crate) const KEPT: u32 = 100;
/// The most tokens that a character holds. One more takes the place of the oldest.
pub(crate) const TOKENS: u32 = 16;
/// The most rows in one reply.
pub(crate) const PAGE: u32 = 100;
/// The most game time that one call makes up, in minutes × people: 200 people for a day.
pub(crate) const SLICE: f64 = 200.0 * 1440.0;
/// The most deadlines that one call sees to.
pub(crate) const CHORES: usize = 500;

/// Whether a world can be called this. It must make the same file name everywhere, so there are no capitals.
pub fn is_world_id(id: &str) -> bool {
    is_id(id) && !id.contains(|c: char| c.is_ascii_uppercase())
}

/// Whether it can stand in a path as it is.
pub(crate) fn is_id(id: &str) -> bool {
    (1..=NAME).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}

/// For a host that is not written in Rust.
pub fn all() -> Value {
    json!({
        "body": BODY,
        "upload": UPLOAD,
        "sockets": SOCKETS,
        "socketsEach": SOCKETS_EACH,
        "name": NAME,
    })
}
