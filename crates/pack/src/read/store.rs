//! Where files come from: a disk, or memory.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fateloom_model::collections::Filed;

/// Files and folders, by tidy paths such as `more/people.toml`. The empty path is the root.
pub enum Store {
    Disk(PathBuf),
    Memory(BTreeMap<String, Vec<u8>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    File,
    Folder,
}

/// The files of all the bundled packs.
pub static BUNDLE: LazyLock<Store> = LazyLock::new(|| {
    let files = fateloom_packs::names().filter_map(fateloom_packs::files).flatten();
    Store::Memory(files.map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec())).filed())
});

/// The path in [`BUNDLE`] at which the bundled pack of this name starts.
pub fn bundled_entry(name: &str) -> Option<&'static str> {
    fateloom_packs::files(name)?.first().map(|(path, _)| *path)
}

impl Store {
    /// What messages put before a path.
    pub fn root(&self) -> &Path {
        match self {
            Self::Disk(root) => root,
            Self::Memory(_) => Path::new(""),
        }
    }

    /// What is at `path`. Devices and pipes do not count, as reading one might never end.
    pub fn find(&self, path: &str) -> Option<Found> {
        let (file, folder) = match self {
            Self::Disk(root) => {
                let found = fs::metadata(on_disk(root, path)).ok()?;
                (found.is_file(), found.is_dir())
            }
            Self::Memory(files) => (files.contains_key(path), under(files, path).next().is_some()),
        };
        file.then_some(Found::File).or(folder.then_some(Found::Folder))
    }

    /// The same for every path that leads to one file.
    pub fn identity(&self, path: &str) -> PathBuf {
        match self {
            Self::Disk(root) => fs::canonicalize(on_disk(root, path)).unwrap_or_else(|_| path.into()),
            Self::Memory(_) => path.into(),
        }
    }

    /// The names of what lies directly in a folder, in order.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names: Vec<String> = match self {
            Self::Disk(root) => fs::read_dir(on_disk(root, folder))?
                .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
                .collect::<io::Result<_>>()?,
            Self::Memory(files) => {
                under(files, folder).filter_map(|rest| rest.split('/').next()).map(str::to_owned).collect()
            }
        };
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }

    /// A file's first `most` bytes.
    pub fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Disk(root) => {
                _ = fs::File::open(on_disk(root, path))?.take(most as u64).read_to_end(&mut bytes)?
            }
            Self::Memory(files) => {
                bytes.extend(files.get(path).ok_or(io::ErrorKind::NotFound)?.iter().take(most))
            }
        }
        Ok(bytes)
    }
}

fn on_disk(root: &Path, path: &str) -> PathBuf {
    Path::new(".").join(root).join(path)
}

/// The rest of each path that lies within `folder`.
fn under<'a>(files: &'a BTreeMap<String, Vec<u8>>, folder: &str) -> impl Iterator<Item = &'a str> {
    let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
    files.range(prefix.clone()..).map_while(move |(path, _)| path.strip_prefix(&prefix))
}

/// The tidy path of `path` as seen from `folder`. Either kind of slash will do.
pub fn join(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
