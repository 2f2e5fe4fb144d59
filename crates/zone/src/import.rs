//! Several files read as one map.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fateloom_dice::text::decode;
use serde::Serialize;

use crate::error::{Error, Fault, Spot};
use crate::limits::{LARGEST_FILE, MOST_IN_ALL};
use crate::parse::parse;
use crate::preprocess::{is_word, preprocess};
use crate::room::Room;
use crate::skipped::{Skipped, Tally};
use crate::zone::Zone;

/// The rooms of some zones, and an account of all else that was in them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Import {
    /// In the order given.
    pub zones: Vec<Zone>,
    /// In the order written.
    pub rooms: Vec<Room>,
    /// The keys that exits name, which become items, in order of id.
    pub keys: Vec<String>,
    /// What was left out.
    pub skipped: Vec<Skipped>,
}

/// Reads zone files, each given by its name and its bytes, and joins their exits.
///
/// A name is used in errors, and its stem names a zone that does not name itself. No file is opened.
///
/// # Errors
/// At the first mistake, or past a limit.
pub fn import(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Result<Import, Error> {
    let mut reading = Reading::default();
    for (name, bytes) in files {
        reading.add(name.as_ref(), bytes.as_ref())?;
    }
    let Reading { mut import, skipped, declared, .. } = reading;
    let mut keys = BTreeSet::new();
    for exit in import.rooms.iter_mut().flat_map(|room| &mut room.exits) {
        exit.resolved = exit.to.as_ref().is_some_and(|to| declared.contains_key(to));
        keys.extend(exit.key.clone());
    }
    Ok(Import { keys: keys.into_iter().collect(), skipped: skipped.finish(), ..import })
}

#[derive(Default)]
struct Reading {
    import: Import,
    skipped: Tally,
    /// The name and text of each file so far.
    files: Vec<(String, String)>,
    /// The file and the bytes of it that name each room.
    declared: BTreeMap<String, (usize, Range<usize>)>,
    bytes: usize,
}

impl Reading {
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        if bytes.len() > LARGEST_FILE {
            return Err(Error::whole(
                name,
                format!("the file is over the limit of {} MiB", LARGEST_FILE >> 20),
            ));
        }
        let file = self.files.len();
        self.files.push((name.to_owned(), decode(bytes).map_err(|cause| Error::whole(name, cause))?));
        let text = &self.files[file].1;
        let located = |fault: Fault| fault.in_file(name, text);

        let (tokens, expanded) = preprocess(text, &mut self.skipped).map_err(located)?;
        self.bytes += bytes.len() + expanded;
        if self.bytes > MOST_IN_ALL {
            let limit = MOST_IN_ALL >> 20;
            return Err(Error::whole(name, format!("the files together are over the limit of {limit} MiB")));
        }
        let (zones, rooms) = parse(&tokens, &stem(name), &mut self.skipped).map_err(located)?;
        if zones.is_empty() {
            return Err(Error::whole(name, "there is no `%zone` and no room in this file"));
        }
        self.import.zones.extend(zones);
        for (room, span) in rooms {
            if let Some((earlier, first)) = self.declared.insert(room.id.clone(), (file, span.clone())) {
                let (name, text) = &self.files[earlier];
                let fault = Fault::new(&span, format!("the room `{}` is defined twice", room.id));
                return Err(located(
                    fault.help(format!("the first is at {name}:{}", Spot::new(text, &first).line)),
                ));
            }
            self.import.rooms.push(room);
        }
        Ok(())
    }
}

/// A file's name without folder or extension, made fit for an id. It is the same on every platform.
fn stem(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    if stem.is_empty() { "zone".to_owned() } else { stem.replace(|c| !is_word(c) && c != '-', "_") }
}
