//! The arguments that say which world a command is about.

use std::path::{Path, PathBuf};

use fateloom::{Error, Pack, Reload, Setup, World};
use serde_json::Value;

use crate::failure::{Blame, Failure, Result};
use crate::words::{count, quoted};
use crate::{files, terminal};

/// A world to build.
#[derive(clap::Args)]
pub struct NewWorld {
    /// A folder, a file or the name of a bundled pack [default: town]
    pub pack: Option<PathBuf>,
    /// Any text; one seed always gives the same run [default: the pack's]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true, help_heading = "World")]
    seed: Option<String>,
    /// Fill the town to N people, with homes and workplaces for them
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "World")]
    people: Option<u32>,
    /// Change a setting; VALUE is JSON, or else text (repeatable)
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment, help_heading = "World")]
    set: Vec<(String, Value)>,
}

/// A world to build or to load.
#[derive(clap::Args)]
pub struct AnyWorld {
    #[command(flatten)]
    pub new: NewWorld,
    /// Start from a save; with PACK, under that pack in place of the saved one
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["seed", "people"], help_heading = "World")]
    pub load: Option<PathBuf>,
}

/// A world to look into as it was saved.
#[derive(clap::Args)]
pub struct SavedWorld {
    /// A file written by `fateloom run --save`
    #[arg(long, value_name = "SAVE")]
    pub load: PathBuf,
}

impl NewWorld {
    pub fn pack(&self) -> Result<Pack> {
        let Some(path) = &self.pack else { return Ok(Pack::bundled("town")?) };
        let pack = Pack::open(path)?;
        if !pack.warnings().is_empty() {
            let warnings = count(pack.warnings().len(), "warning", "warnings");
            terminal::note(format!(
                "the pack has {warnings}; see `fateloom validate {}`",
                quoted(path.display())
            ));
        }
        Ok(pack)
    }

    pub fn setup(&self) -> Setup {
        let mut setup =
            self.set.iter().fold(Setup::default(), |setup, (key, value)| setup.set(key, value.clone()));
        setup.seed = self.seed.as_ref().map(Into::into);
        setup.people = self.people;
        setup
    }

    /// Takes `--set` out, for a command that has another use for it.
    pub fn take_settings(&mut self) -> Vec<(fateloom::Name, Value)> {
        self.set.drain(..).map(|(key, value)| (key.into(), value)).collect()
    }

    /// The files on disk that `pack` was read from.
    pub fn files_of(&self, pack: &Pack) -> Vec<PathBuf> {
        let Some(path) = &self.pack else { return Vec::new() };
        let folder = if path.is_dir() { path } else { files::folder_of(path) };
        pack.files().map(|file| folder.join(file)).collect()
    }

    fn build(&self) -> Result<World> {
        let world = World::new(&self.pack()?, self.setup())?;
        if self.people.is_some_and(|people| (people as usize) < world.population()) {
            terminal::note(format!("--people only adds, and the pack has {} of its own", world.population()));
        }
        Ok(world)
    }
}

impl AnyWorld {
    /// With no seed, people or settings of its own.
    pub fn plain(pack: Option<PathBuf>, load: Option<PathBuf>) -> Self {
        Self { new: NewWorld { pack, seed: None, people: None, set: Vec::new() }, load }
    }

    pub fn open(&self) -> Result<World> {
        let Some(path) = &self.load else { return self.new.build() };
        let mut reload = Reload::default();
        reload.pack = self.new.pack.is_some().then(|| self.new.pack()).transpose()?;
        reload.settings = self.new.setup().settings;
        load(path, reload)
    }

    /// The arguments that give this world again, each after a space.
    pub fn spelled_out(&self) -> String {
        let NewWorld { pack, seed, people, set } = &self.new;
        let mut words = Vec::from_iter(pack.iter().map(|pack| quoted(pack.display())));
        words.extend(self.load.iter().map(|save| format!("--load {}", quoted(save.display()))));
        words.extend(seed.iter().map(|seed| format!("--seed {}", quoted(seed))));
        words.extend(people.iter().map(|people| format!("--people {people}")));
        words.extend(set.iter().map(|(key, value)| format!("--set {}", quoted(format!("{key}={value}")))));
        words.iter().flat_map(|word| [" ", word]).collect()
    }
}

impl SavedWorld {
    pub fn open(&self) -> Result<World> {
        load(&self.load, Reload::default())
    }
}

fn load(path: &Path, reload: Reload) -> Result<World> {
    let loaded = match World::load(&files::read_save(path)?, reload) {
        Err(Error::Save(error)) => Err(error).blame(path.display()),
        loaded => loaded.map_err(Failure::from),
    }?;
    loaded.notices.iter().for_each(terminal::note);
    Ok(loaded.world)
}

fn assignment(text: &str) -> Result<(String, Value), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected KEY=VALUE, such as core.needs=2")?;
    Ok((key.trim().to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into())))
}

/// Parses an argument that is a finite number, 0 or more.
pub fn amount(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|amount| (0.0..f64::INFINITY).contains(amount))
        .ok_or("expected a number, 0 or more")
}
