//! Reading users' files, and keeping them from harm.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::failure::{Blame, Failure, Result};

const LARGEST_TEXT: u64 = 256 << 20;
const LARGEST_SAVE: u64 = 2 << 30;

/// A text file in any usual encoding, with every line ending in `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    read_text_within(path, LARGEST_TEXT)
}

pub fn read_text_within(path: &Path, limit: u64) -> Result<String> {
    fateloom_dice::text::decode(&read(path, limit)?).blame(path.display())
}

pub fn read_save(path: &Path) -> Result<Vec<u8>> {
    read(path, LARGEST_SAVE)
}

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path).blame(path.display())?;
    let mut bytes = Vec::new();
    // A pipe has no size until it has been read.
    let size = file.metadata().blame(path.display())?.len();
    if size > limit || file.take(limit + 1).read_to_end(&mut bytes).blame(path.display())? as u64 > limit {
        return Err(Failure::new(format!(
            "{}: the file is over the limit of {} MiB",
            path.display(),
            limit >> 20
        )));
    }
    Ok(bytes)
}

/// Finds out, without touching `path`, whether a file written beside it could take its place.
pub fn check_replaceable(path: &Path) -> Result<(), String> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => return Err("it is not an ordinary file".into()),
        Ok(found) if found.permissions().readonly() => return Err("it is read-only".into()),
        _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err("it names a folder".into());
        }
        _ => {}
    }
    let folder = folder_of(&resolved(path)).to_owned();
    let probe = tempfile::tempfile_in(&folder);
    probe.map(drop).map_err(|error| format!("cannot write in `{}`: {}", folder.display(), error.kind()))
}

/// Whether two paths lead to one file, or would once it is written.
pub fn same(a: &Path, b: &Path) -> bool {
    // Comparing opens them, which would block on a pipe.
    let linked = || a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    resolved(a) == resolved(b) || linked()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

fn resolved(path: &Path) -> PathBuf {
    let in_its_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}
