//! Keys, and all that is signed or compared with them. None of these types can be printed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use crate::host::Host;

const SHORTEST_KEY: usize = 16;

/// The bearer key of the admin, of which only a digest is held.
#[derive(Clone)]
pub struct AdminKey(Vec<u8>);

impl AdminKey {
    /// Spaces and line ends around it do not count.
    ///
    /// # Errors
    /// If it is too short to be safe from guessing, or could not be sent in a header.
    pub fn new(key: &str) -> Result<Self, String> {
        let key = key.trim_start_matches('\u{feff}').trim();
        if key.len() < SHORTEST_KEY || !key.chars().all(|c| c.is_ascii_graphic()) {
            return Err(format!("an admin key has at least {SHORTEST_KEY} ASCII characters, and no spaces"));
        }
        Ok(Self(digest(key.as_bytes())))
    }

    /// Whether this is the key, in constant time.
    pub fn admits(&self, bearer: Option<&str>) -> bool {
        bearer.is_some_and(|bearer| is_digest_of(&self.0, bearer))
    }
}

/// Signs one world's minigame tokens.
pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(key: &[u8]) -> Self {
        Self(Hmac::new_from_slice(key).expect("HMAC takes a key of any length"))
    }

    /// The payload and its HMAC-SHA256, each in base64url, with a dot between.
    pub fn sign(&self, payload: &str) -> String {
        let signature = self.0.clone().chain_update(payload).finalize().into_bytes();
        format!("{}.{}", URL_SAFE_NO_PAD.encode(payload), URL_SAFE_NO_PAD.encode(signature))
    }

    /// The payload of a token that this has signed.
    pub fn open(&self, token: &str) -> Option<String> {
        let (payload, signature) = token.split_once('.')?;
        let (payload, signature) =
            (URL_SAFE_NO_PAD.decode(payload).ok()?, URL_SAFE_NO_PAD.decode(signature).ok()?);
        self.0.clone().chain_update(&payload).verify_slice(&signature).ok()?;
        String::from_utf8(payload).ok()
    }
}

pub fn digest(bytes: &[u8]) -> Vec<u8> {
    Sha256::digest(bytes).to_vec()
}

/// In constant time.
pub fn is_digest_of(known: &[u8], secret: &str) -> bool {
    known.ct_eq(&digest(secret.as_bytes())).into()
}

pub fn draw<const N: usize>(host: &mut dyn Host) -> [u8; N] {
    let mut bytes = [0; N];
    host.random(&mut bytes);
    bytes
}

/// `N` random bytes, in base64url.
pub fn draw_text<const N: usize>(host: &mut dyn Host) -> String {
    URL_SAFE_NO_PAD.encode(draw::<N>(host))
}

pub fn draw_uuid(host: &mut dyn Host) -> String {
    let uuid = uuid::Builder::from_random_bytes(draw(host)).into_uuid();
    uuid.hyphenated().encode_lower(&mut uuid::Uuid::encode_buffer()).to_owned()
}
