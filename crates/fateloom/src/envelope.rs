//! The bytes of a save, as `ARCHITECTURE.md` lays them out.

use std::io::Write;

use fateloom_cbor::Reader;
use fateloom_sim::RULES_VERSION;
use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

const IN_MEMORY: &str = "writing to memory cannot fail";
const MAGIC: &[u8; 8] = b"FATELOOM";

/// Goes up when a save changes in a way that giving a new field its default cannot cover.
const FORMAT_VERSION: u32 = 1;

/// Why a save cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The bytes do not start as a save does.
    #[error("this is not a Fateloom save")]
    NotASave,
    /// The checksum does not match.
    #[error("this save is damaged or cut short: its checksum does not match")]
    Damaged,
    /// A later version of the engine wrote it.
    #[error(
        "this save is from a newer Fateloom (format {format}, rules {rules}; this one has \
         {FORMAT_VERSION} and {RULES_VERSION}); upgrade to open it"
    )]
    #[non_exhaustive]
    Newer {
        /// Its format version.
        format: u32,
        /// Its rules version.
        rules: u32,
    },
    /// The checksum matches, but the contents are not a world. It holds the decoder's account.
    #[error("this save is whole but cannot be read: {0}")]
    Unreadable(String),
}

pub fn seal(first: &impl Serialize, second: &impl Serialize) -> Vec<u8> {
    let header = [&MAGIC[..], &[0; 8], &FORMAT_VERSION.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
    let mut frame = FrameEncoder::new(header);
    let mut take = |bytes: &[u8]| frame.write_all(bytes).expect(IN_MEMORY);
    fateloom_cbor::write(first, &mut take);
    fateloom_cbor::write(second, &mut take);

    let mut save = frame.finish().expect(IN_MEMORY);
    let checksum = xxh3_64(&save[16..]);
    save[8..16].copy_from_slice(&checksum.to_le_bytes());
    save
}

/// A save that has passed its checks, to be read an item at a time.
pub struct Contents<'a> {
    pub rules: u32,
    items: Reader<'a>,
}

pub fn open(save: &[u8]) -> Result<Contents<'_>, SaveError> {
    let rest = save.strip_prefix(MAGIC).ok_or(SaveError::NotASave)?;
    let (checksum, rest) = rest.split_first_chunk().ok_or(SaveError::Damaged)?;
    if u64::from_le_bytes(*checksum) != xxh3_64(rest) {
        return Err(SaveError::Damaged);
    }
    let (format, rest) = rest.split_first_chunk().ok_or(SaveError::Damaged)?;
    let (rules, rest) = rest.split_first_chunk().ok_or(SaveError::Damaged)?;
    let (format, rules) = (u32::from_le_bytes(*format), u32::from_le_bytes(*rules));
    if format > FORMAT_VERSION || rules > RULES_VERSION {
        return Err(SaveError::Newer { format, rules });
    }
    Ok(Contents { rules, items: Reader::new(Box::new(FrameDecoder::new(rest))) })
}

impl Contents<'_> {
    pub fn next<T: DeserializeOwned>(&mut self) -> Result<T, SaveError> {
        self.items.item().map_err(|error| SaveError::Unreadable(error.to_string()))
    }
}
