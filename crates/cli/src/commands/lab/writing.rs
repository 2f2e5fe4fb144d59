//! Putting what was found into a pack's own files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use fateloom::{Name, Pack, Setup, World, setting_key};
use serde_json::Value;

use crate::files;
use crate::options::NewWorld;

const BOM: &str = "\u{feff}";

/// The file that each setting will go in: the last that gives it now, or else the one that the pack starts from.
pub struct Homes {
    pack: PathBuf,
    by_key: BTreeMap<Name, PathBuf>,
}

impl Homes {
    /// It is asked before the search, so that a pack which cannot be written costs no wait.
    pub fn find(world: &NewWorld, keys: &[Name]) -> Result<Self, String> {
        let bundled =
            "a bundled pack cannot be written; `fateloom new DIR --from town` makes a copy that can";
        let path = world.pack.clone().filter(|path| path.exists()).ok_or(bundled)?;
        let mut files = world.files_of(&Pack::open(&path).map_err(|error| error.to_string())?);
        // Other packs may share a file from outside its folder, so that one is overridden instead.
        let folder = if path.is_dir() { &path } else { files::folder_of(&path) }.canonicalize();
        let folder = folder.map_err(|error| error.to_string())?;
        files.retain(|file| files::folder_of(file).canonicalize().is_ok_and(|it| it.starts_with(&folder)));
        let is_toml = |file: &&PathBuf| file.extension().is_none_or(|it| !it.eq_ignore_ascii_case("json"));
        let first = if path.is_dir() { path.join("pack.toml") } else { path.clone() };
        let usual = files.iter().find(|file| files::same(file, &first)).or(files.last()).filter(is_toml);

        let mut by_key = BTreeMap::new();
        for key in keys {
            let key = setting_key(key).unwrap_or(key);
            let has_it = |file: &&PathBuf| read(file).is_ok_and(|(_, text)| fateloom_lab::sets(&text, key));
            let home = files
                .iter()
                .filter(is_toml)
                .rfind(has_it)
                .or(usual)
                .ok_or("only a TOML file can be written")?;
            files::check_replaceable(home).map_err(|why| format!("{}: {why}", home.display()))?;
            by_key.insert(key.into(), home.clone());
        }
        Ok(Self { pack: path, by_key })
    }

    /// Gives the files that it wrote. Unless the pack then has just these values, they are all put back.
    pub fn write(&self, set: &BTreeMap<Name, Value>) -> Result<Vec<PathBuf>, String> {
        let mut originals: Vec<(&PathBuf, Vec<u8>)> = Vec::new();
        let stale = self.stale(set)?;
        let homes = || self.by_key.iter().filter(|(key, _)| stale.contains(key));
        let written = homes().try_for_each(|(key, file)| {
            let (bytes, text) = read(file)?;
            let edited =
                fateloom_lab::with_settings(&text, [(key, &set[key])]).map_err(|it| it.to_string())?;
            replace(file, saved_like(&bytes, edited).as_bytes())?;
            originals.push((file, bytes));
            Ok(())
        });
        if let Err(why) = written.and_then(|()| self.confirm(set)) {
            originals.iter().rev().try_for_each(|(file, bytes)| replace(file, bytes))?;
            return Err(format!("{why}; the pack was left as it is"));
        }
        let files = BTreeSet::from_iter(homes().map(|(_, file)| file.clone()));
        Ok(files.into_iter().collect())
    }

    fn confirm(&self, set: &BTreeMap<Name, Value>) -> Result<(), String> {
        // A field that is at its default reads as nothing, so only a setting can be told to have failed.
        let failed = self.stale(set)?.into_iter().find(|key| setting_key(key).is_ok());
        failed.map_or(Ok(()), |key| Err(format!("another file overrides `{key}`")))
    }

    /// The keys for which the pack, as it is on disk, does not give these values.
    fn stale<'a>(&self, set: &'a BTreeMap<Name, Value>) -> Result<Vec<&'a Name>, String> {
        let pack = Pack::open(&self.pack).map_err(|error| error.to_string())?;
        let world = World::new(&pack, Setup::default()).map_err(|error| error.to_string())?;
        let now = |key: &Name| world.setting(key).ok().or_else(|| pack.field(key))?.as_f64();
        Ok(set.iter().filter(|(key, value)| now(key) != value.as_f64()).map(|(key, _)| key).collect())
    }
}

fn read(file: &Path) -> Result<(Vec<u8>, String), String> {
    let blame = |why: String| format!("{}: {why}", file.display());
    let bytes = fs::read(file).map_err(|error| blame(error.to_string()))?;
    let text = fateloom_dice::text::decode(&bytes).map_err(|error| blame(error.to_string()))?;
    Ok((bytes, text))
}

/// As UTF-8, with the line ends that the file had, and its byte-order mark.
fn saved_like(original: &[u8], text: String) -> String {
    let text = if original.contains(&b'\r') { text.replace('\n', "\r\n") } else { text };
    let had_mark = [BOM.as_bytes(), b"\xff\xfe", b"\xfe\xff"].iter().any(|mark| original.starts_with(mark));
    if had_mark { BOM.to_owned() + &text } else { text }
}

/// By way of a draft, so that a crash leaves the old file or the new.
fn replace(file: &Path, bytes: &[u8]) -> Result<(), String> {
    let write = || {
        let file = file.canonicalize()?;
        let mut draft = tempfile::NamedTempFile::new_in(files::folder_of(&file))?;
        draft.write_all(bytes)?;
        draft.as_file().set_permissions(fs::metadata(&file)?.permissions())?;
        draft.as_file().sync_all()?;
        draft.persist(&file).map(drop).map_err(std::io::Error::from)
    };
    write().map_err(|error| format!("{}: {error}", file.display()))
}
