//! A pack that has been read and found sound.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use fateloom_model::defs::Defs;
use fateloom_model::mistake::Cause;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use serde_json::{Value, json};

use crate::define::{self, Defined};
use crate::diagnostic::{Diagnostic, PackError};
use crate::read::{Gathered, Reading, Store, bundled_entry, gather, join, no_such_pack};
use crate::source::{File, Origin, Source};
use crate::spec::{MetricSpec, PackSpec, ScenarioSpec};
use crate::texts::Texts;
use crate::{doubts, growth, schema};

const USUAL_SEED: &str = "fateloom";

/// The content of a world: its needs, places, people, actions and the rest.
///
/// A pack that exists has no mistakes. Cloning one copies nothing.
#[derive(Clone)]
pub struct Pack(Arc<Checked>);

struct Checked {
    source: Source,
    spec: PackSpec,
    warnings: Vec<Diagnostic>,
}

impl Pack {
    /// Reads a folder or a file, or if there is none at that path, the bundled pack of that name.
    ///
    /// # Errors
    /// If there is no such pack, or with every mistake in it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PackError> {
        let path = path.as_ref();
        if path.is_dir() {
            return Self::read(&Store::Disk(path.into()), Origin::Written, "");
        }
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(file)) if path.exists() => {
                Self::read(&Store::Disk(folder.into()), Origin::Written, &file.to_string_lossy())
            }
            _ => Self::bundled(&path.to_string_lossy()),
        }
    }

    /// One of the packs that come with the engine, such as `town`.
    ///
    /// # Errors
    /// If none has that name.
    pub fn bundled(name: &str) -> Result<Self, PackError> {
        let entry = bundled_entry(name).ok_or_else(|| no_such_pack(name, &[]))?;
        Self::read(&Store::Memory([].into()), Origin::Bundled, entry)
    }

    /// Reads one file's worth of TOML, which may include bundled packs.
    ///
    /// # Errors
    /// With every mistake in it.
    pub fn from_toml(text: &str) -> Result<Self, PackError> {
        Self::from_text("pack.toml", text, Origin::Written)
    }

    /// Reads one file's worth of JSON, which may include bundled packs.
    ///
    /// # Errors
    /// With every mistake in it.
    pub fn from_json(text: &str) -> Result<Self, PackError> {
        Self::from_text("pack.json", text, Origin::Written)
    }

    /// Reads a pack from paths and their bytes, for hosts with no file system.
    ///
    /// `entry` is the file or folder to start from; `""` is the folder that the paths are relative to.
    ///
    /// # Errors
    /// If there is nothing at `entry`, or with every mistake in the pack.
    pub fn from_files(
        entry: &str,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Result<Self, PackError> {
        let files = files.into_iter().map(|(path, bytes)| (join("", &path.into()), bytes.into()));
        Self::read(&Store::Memory(files.collect()), Origin::Written, &join("", entry))
    }

    /// What the pack calls itself.
    pub fn title(&self) -> &str {
        define::title(&self.0.spec)
    }

    /// The seed of worlds that are given none.
    pub fn seed(&self) -> &str {
        self.0.spec.seed.as_deref().unwrap_or(USUAL_SEED)
    }

    /// What is allowed but probably not meant, such as a need that nothing relieves.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.0.warnings
    }

    /// Its own metrics, as written.
    pub fn metrics(&self) -> impl Iterator<Item = (&Name, &MetricSpec)> {
        self.0.spec.metric.iter()
    }

    /// Its scenarios, as written.
    pub fn scenarios(&self) -> impl Iterator<Item = (&Name, &ScenarioSpec)> {
        self.0.spec.scenario.iter()
    }

    /// The files that it was read from, relative to its folder. Bundled ones are left out.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        let written = self.0.source.files.iter().filter(|file| file.origin == Origin::Written);
        written.map(|file| file.name.as_str())
    }

    /// Its files as text, for an editor. A bundled pack counts as having been written in a folder of its own.
    pub fn texts(&self) -> Texts {
        Texts::of(&self.0.source)
    }

    /// The JSON Schema of a pack file, with which editors complete and check TOML and JSON alike.
    pub fn schema() -> Value {
        schema::for_editors()
    }

    pub(crate) fn from_text(name: &str, text: &str, origin: Origin) -> Result<Self, PackError> {
        Self::read(&Store::Memory([(name.to_owned(), text.into())].into()), origin, name)
    }

    fn read(store: &Store, origin: Origin, entry: &str) -> Result<Self, PackError> {
        let Gathered { source, mut mistakes, warnings } = gather(store, origin, entry);
        if mistakes.is_empty() {
            return Self::check(source, store.root(), warnings);
        }
        if let Err(error) = Self::check_part(&source, store.root()) {
            mistakes.extend_from_slice(error.diagnostics());
        }
        Err(PackError::new(mistakes))
    }

    /// Finds what is wrong with some of a pack's files, whatever the missing ones would have declared.
    fn check_part(source: &Source, root: &Path) -> Result<(), PackError> {
        let mut reading = Reading::new(source, root);
        let Defined { mut mistakes, .. } = define::define(&reading.spec()?, Names::default());
        mistakes.retain(|mistake| match mistake.cause {
            Cause::Expected { .. } | Cause::Cycle(_) => true,
            // Inside an expression, this is a slip of syntax. Elsewhere it may be for want of a file.
            Cause::Impossible(_) => mistake.part.is_some(),
            _ => false,
        });
        reading.report(mistakes);
        reading.check()
    }

    fn check(source: Source, root: &Path, mut warnings: Vec<Diagnostic>) -> Result<Self, PackError> {
        let mut reading = Reading::new(&source, root);
        let spec = reading.spec()?;
        let Defined { mut defs, mistakes, .. } = define::define(&spec, Names::default());
        // With a metric that did not compile, any condition that reads it would be blamed too.
        let is_whole = mistakes.iter().all(|mistake| mistake.path.first() != Some(&"metric".into()));
        reading.report(mistakes);
        reading.report(if is_whole { define::lab::check(&spec, &defs) } else { Vec::new() });
        reading.check()?;
        define::finish(&mut defs);
        warnings.extend(reading.warnings(doubts::doubts(&defs)));
        Ok(Self(Arc::new(Checked { source, spec, warnings })))
    }
}

/// What the engine needs of a pack.
#[doc(hidden)]
impl Pack {
    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// Reads nothing but `source`, not even bundled packs.
    pub fn from_source(source: Source) -> Result<Self, PackError> {
        Self::check(source, Path::new(""), Vec::new())
    }

    /// What its files come to at a path such as `foe.bandit.attack`. `None` for what is left to its default.
    pub fn field(&self, path: &str) -> Option<Value> {
        let whole = fateloom_cbor::to_json(&self.0.spec).ok()?;
        path.split('.').try_fold(&whole, |table, step| table.get(step)).cloned()
    }

    /// The pack with a value laid over each of these paths.
    pub fn with_fields(&self, fields: &[(Name, Value)]) -> Result<Self, PackError> {
        let mut source = self.0.source.clone();
        source.files.extend(fields.iter().map(|(path, value)| File {
            name: format!("{path}.json"),
            text: path.rsplit('.').fold(value.clone(), |inner, step| json!({ step: inner })).to_string(),
            origin: Origin::Built,
            ..File::default()
        }));
        Self::from_source(source)
    }

    /// The pack's definitions, grown to `people` if that is more than it has.
    ///
    /// Every name in `earlier` keeps its id, whether or not the pack still has it.
    pub fn define(
        &self,
        seed: &str,
        people: Option<u32>,
        earlier: Option<&Names>,
    ) -> Result<Defs, PackError> {
        let names = earlier.map(Names::retired).unwrap_or_default();
        let Defined { mut defs, .. } = define::define(&self.0.spec, names);
        if let Some(people) = people {
            growth::grow(&mut defs, &self.0.spec, seed, people as usize)?;
        }
        define::finish(&mut defs);
        Ok(defs)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files: Vec<&str> = self.0.source.files.iter().map(|file| file.name.as_str()).collect();
        f.debug_struct("Pack").field("title", &self.title()).field("files", &files).finish_non_exhaustive()
    }
}
