//! Finds the files of a pack by following folders, includes and the files of tables.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use fateloom_dice::text::decode;
use fateloom_model::collections::{Filed, Ordered};
use fateloom_model::mistake::{Cause, Mistake};

use super::parse::parse;
use super::store::{BUNDLE, Found, Store, bundled_entry, folder_of, join};
use super::tree::{Fields, Node};
use crate::diagnostic::Diagnostic;
use crate::source::{File, Origin, Source};

const MEBIBYTE: usize = 1 << 20;
const LARGEST_FILE: usize = 16 * MEBIBYTE;
const LARGEST_PACK: usize = 64 * MEBIBYTE;
const MOST_FILES: usize = 1000;
const DEEPEST_INCLUDE: usize = 32;
const MOST_MISTAKES: usize = 100;

pub struct Gathered {
    /// The files that could be read.
    pub source: Source,
    /// What was wrong with the rest.
    pub mistakes: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// Gathers the file or folder at `entry`: in the bundle if that is its `origin`, or else in `store`.
pub fn gather(store: &Store, origin: Origin, entry: &str) -> Gathered {
    let mut gatherer = Gatherer {
        store,
        source: Source::default(),
        trail: Vec::new(),
        done: BTreeSet::new(),
        folders: 0,
        tables: Vec::new(),
        counted: BTreeSet::new(),
        bytes_read: 0,
        mistakes: Vec::new(),
        warnings: Vec::new(),
    };
    let entry = Address { origin, path: entry.to_owned() };
    if let Err(mistake) = gatherer.visit(&entry) {
        gatherer.mistakes.push(Diagnostic::new(&mistake));
    }
    gatherer.add_tables();
    Gathered { source: gatherer.source, mistakes: gatherer.mistakes, warnings: gatherer.warnings }
}

/// Says that nothing is called `name`, and suggests a bundled pack or one of `nearby`.
pub fn no_such_pack(name: &str, nearby: &[String]) -> Mistake {
    let bundled = fateloom_packs::names().map(|name| -> &str { name });
    let mut mistake = Mistake::unknown(
        "file, folder or bundled pack",
        name,
        bundled.chain(nearby.iter().map(String::as_str)),
    );
    if let Some(whole) =
        nearby.iter().find(|path| path.rsplit_once('.').is_some_and(|(stem, _)| stem == name))
    {
        mistake = mistake.with_help(format!("did you mean `{whole}`?"));
    }
    mistake
}

struct Address {
    origin: Origin,
    path: String,
}

type Identity = (Origin, PathBuf);

struct Gatherer<'a> {
    store: &'a Store,
    source: Source,
    /// The files whose includes are being followed, outermost first.
    trail: Vec<(Identity, String)>,
    done: BTreeSet<Identity>,
    folders: u32,
    tables: Vec<File>,
    /// The files that count toward the limits, each once.
    counted: BTreeSet<(Origin, String)>,
    bytes_read: usize,
    mistakes: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Gatherer<'a> {
    /// Adds a file or folder after all that it includes. An error is the fault of whatever named it.
    fn visit(&mut self, address: &Address) -> Result<(), Mistake> {
        let (paths, folder) = match self.store_of(address.origin).find(&address.path) {
            Some(Found::File) => (vec![address.path.clone()], None),
            Some(Found::Folder) => {
                self.folders += 1;
                (self.files_in(address)?, Some(self.folders))
            }
            None => return Err(no_such_pack(&address.path, &[])),
        };
        // Whatever any file of a folder includes comes before them all, so that each can override it.
        let mut files = Vec::new();
        for path in paths {
            files.extend(self.open(Address { origin: address.origin, path })?);
        }
        for (identity, file) in files {
            if self.done.insert(identity) {
                self.source.files.push(File { folder, ..file });
            }
        }
        Ok(())
    }

    fn files_in(&mut self, folder: &Address) -> Result<Vec<String>, Mistake> {
        let store = self.store_of(folder.origin);
        let shown = store.root().join(&folder.path);
        let refusal =
            |why: &dyn Display| Mistake::impossible(format!("the folder `{}` {why}", shown.display()));
        let mut names =
            store.list(&folder.path).map_err(|error| refusal(&format!("cannot be read: {error}")))?;
        // Notepad adds this ending, and Windows hides it.
        let misnamed =
            names.iter().filter_map(|name| name.strip_suffix(".txt")).find(|name| is_pack_file(name));
        let misnamed = misnamed
            .map(|name| (shown.join(format!("{name}.txt")), format!("rename `{name}.txt` to `{name}`")));
        names.retain(|name| {
            is_pack_file(name) && store.find(&join(&folder.path, name)) != Some(Found::Folder)
        });
        names.order_by_key(|name| !["pack.toml", "pack.json"].contains(&name.to_lowercase().as_str()));
        if names.is_empty() {
            let mut mistake = refusal(&"has no .toml or .json files");
            mistake.help = misnamed.map(|(_, help)| help);
            return Err(mistake);
        }
        if let Some((path, help)) = misnamed {
            self.warn(&path, Mistake::impossible("a file that ends in `.txt` is not read").with_help(help));
        }
        Ok(names.iter().map(|name| join(&folder.path, name)).collect())
    }

    /// Reads a file and visits what it includes. `None` if it has been added already, or is unreadable.
    fn open(&mut self, address: Address) -> Result<Option<(Identity, File)>, Mistake> {
        let store = self.store_of(address.origin);
        let identity = (address.origin, store.identity(&address.path));
        if let Some(start) = self.trail.iter().position(|(open, _)| *open == identity) {
            let chain = self.trail[start..].iter().map(|(_, name)| name).chain([&address.path]);
            let circle = Mistake::from(Cause::Cycle(chain.map(Into::into).collect()));
            return Err(circle.with_help("move what they share into a file that includes none of them"));
        }
        if self.done.contains(&identity) {
            return Ok(None);
        }
        self.check_limits()?;
        let path = store.root().join(&address.path);
        let text = match self.read(&address) {
            Ok(text) if text.trim().is_empty() => {
                self.warn(&path, Mistake::impossible("this file is empty"));
                text
            }
            Ok(text) => text,
            Err(why) => {
                self.mistakes.push(Diagnostic::new(&Mistake::impossible(why)).in_file(&path));
                self.done.insert(identity);
                return Ok(None);
            }
        };
        self.check_size()?;
        let file = File { name: address.path, text, origin: address.origin, ..File::default() };
        // Mistakes of syntax and shape are reported once all files are in.
        let fields = parse(&file, 0).fields;
        self.follow_tables(&file, &fields);
        self.trail.push((identity.clone(), file.name.clone()));
        self.follow_includes(&file, &fields);
        self.trail.pop();
        Ok(Some((identity, file)))
    }

    fn check_limits(&self) -> Result<(), Mistake> {
        let limit = if self.counted.len() >= MOST_FILES {
            format!("a pack of at most {MOST_FILES} files")
        } else if self.trail.len() > DEEPEST_INCLUDE {
            format!("includes at most {DEEPEST_INCLUDE} deep")
        } else {
            return self.check_size();
        };
        Err(Mistake::expected(limit, "more"))
    }

    fn check_size(&self) -> Result<(), Mistake> {
        if self.bytes_read > LARGEST_PACK {
            return Err(Mistake::expected(
                format!("a pack of at most {} MiB", LARGEST_PACK / MEBIBYTE),
                "more",
            ));
        }
        Ok(())
    }

    fn read(&mut self, address: &Address) -> Result<String, String> {
        let store = self.store_of(address.origin);
        if store.find(&address.path) != Some(Found::File) {
            return Err("this is a broken link, or not an ordinary file".to_owned());
        }
        let bytes = store.read(&address.path, LARGEST_FILE + 1);
        let bytes = bytes.map_err(|error| format!("this file cannot be read: {error}"))?;
        if self.counted.insert((address.origin, address.path.clone())) {
            self.bytes_read += bytes.len();
        }
        if bytes.len() > LARGEST_FILE {
            return Err(format!("a pack's file can be at most {} MiB", LARGEST_FILE / MEBIBYTE));
        }
        decode(&bytes).map_err(|error| error.to_string())
    }

    fn follow_includes(&mut self, file: &File, fields: &Fields) {
        for include in fields.get("include").map_or(&[][..], |includes| includes.value.items()) {
            let Some(name) = include.text().filter(|_| self.mistakes.len() < MOST_MISTAKES) else { continue };
            if let Err(mistake) = self.resolve(file, name).and_then(|address| self.visit(&address)) {
                self.blame(file, include, &mistake.under("include"));
            }
        }
    }

    fn follow_tables(&mut self, file: &File, fields: &Fields) {
        for (id, field) in table_files(fields) {
            let is_named = |name: &&str| !name.is_empty() && self.mistakes.len() < MOST_MISTAKES;
            let Some(name) = field.text().filter(is_named) else { continue };
            if let Err(mistake) = self.open_table(file, name) {
                self.blame(file, field, &mistake.under("file").under(id).under("table"));
            }
        }
    }

    fn open_table(&mut self, from: &File, name: &str) -> Result<(), Mistake> {
        if is_absolute(name) {
            return Err(Mistake::expected("a path relative to this file", format!("`{name}`")));
        }
        let address = Address { origin: from.origin, path: join(folder_of(&from.name), name) };
        if self.tables.iter().any(|file| file.origin == address.origin && file.name == address.path) {
            return Ok(());
        }
        let store = self.store_of(address.origin);
        match store.find(&address.path) {
            Some(Found::File) => self.check_limits()?,
            Some(Found::Folder) => return Err(Mistake::expected("a file", format!("the folder `{name}`"))),
            None => {
                return Err(Mistake::unknown(
                    "file",
                    name,
                    self.nearby(from, name).iter().map(String::as_str),
                ));
            }
        }
        let text = self.read(&address).map_err(|why| Mistake::impossible(format!("`{name}`: {why}")))?;
        self.check_size()?;
        self.tables.push(File {
            name: address.path,
            text,
            origin: address.origin,
            folder: None,
            is_table: true,
        });
        Ok(())
    }

    /// Adds the table files. One in JSON may have been read with its folder before anything named it.
    fn add_tables(&mut self) {
        let mut files = std::mem::take(&mut self.source.files);
        let identity = |file: &File| (file.origin, self.store_of(file.origin).identity(&file.name));
        let named: BTreeSet<Identity> = self.tables.iter().map(identity).filed();
        files.retain(|file| {
            // A pack file that names itself must stay, to be told of its mistake.
            let names_none = || table_files(&parse(file, 0).fields).next().is_none();
            !(file.folder.is_some() && file.is_json() && named.contains(&identity(file)) && names_none())
        });
        files.append(&mut self.tables);
        self.source.files = files;
    }

    fn warn(&mut self, path: &Path, doubt: Mistake) {
        self.warnings.push(Diagnostic::new(&doubt).in_file(path).into_warning());
    }

    fn blame(&mut self, file: &File, node: &Node, mistake: &Mistake) {
        let mistake = Diagnostic::new(mistake).at(self.store.root(), file, &node.site.span);
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    /// A path beside the including file wins over a bundled pack of the same name.
    fn resolve(&self, from: &File, name: &str) -> Result<Address, Mistake> {
        if name.is_empty() || is_absolute(name) {
            return Err(Mistake::expected(
                "a bundled pack or a path relative to this file",
                format!("`{name}`"),
            ));
        }
        let path = join(folder_of(&from.name), name);
        if self.store_of(from.origin).find(&path).is_some() {
            return Ok(Address { origin: from.origin, path });
        }
        if let Some(entry) = bundled_entry(name) {
            return Ok(Address { origin: Origin::Bundled, path: entry.to_owned() });
        }
        Err(no_such_pack(name, &self.nearby(from, name)))
    }

    /// What lies where `from` looked for `name`, as `from` would name it.
    fn nearby(&self, from: &File, name: &str) -> Vec<String> {
        let folder = folder_of(&from.name);
        let beside = self.store_of(from.origin).list(folder_of(&join(folder, name))).unwrap_or_default();
        let nearby =
            beside.iter().filter(|entry| !entry.starts_with('.')).map(|entry| join(folder_of(name), entry));
        nearby.filter(|path| join(folder, path) != from.name).collect()
    }

    fn store_of(&self, origin: Origin) -> &'a Store {
        if origin == Origin::Bundled { &BUNDLE } else { self.store }
    }
}

/// The id and the `file` field of each table that has one.
fn table_files(fields: &Fields) -> impl Iterator<Item = (&str, &Node)> {
    let tables = fields.get("table").and_then(|tables| tables.value.fields()).into_iter().flatten();
    tables.filter_map(|(id, table)| Some((id.as_str(), &table.value.fields()?.get("file")?.value)))
}

fn is_absolute(path: &str) -> bool {
    path.starts_with(['/', '\\']) || path.get(1..2) == Some(":")
}

fn is_pack_file(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_data = name.ends_with(".toml") || name.ends_with(".json");
    is_data && !name.starts_with('.') && !name.ends_with(".schema.json")
}
