//! Saving.

mod changes;
mod coherence;
mod districts;
mod load;

use std::path::Path;
use std::{fs, io};

pub use changes::Notice;
use fateloom_model::map::MapEdits;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::settings::{Setting, Settings};
use fateloom_model::state::State;
use fateloom_pack::Source;
pub use load::{Loaded, Reload};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::envelope;
use crate::setup::Setup;
use crate::world::World;

/// The first part of a save. The history follows apart, so that it can be left unread.
#[derive(Serialize, Deserialize)]
struct Present {
    source: Source,
    setup: Setup,
    /// Every declared setting, so that a later change of a default leaves this world as it is.
    settings: Vec<(Name, Value)>,
    /// The changes of pace made since, which are not in the state.
    pace: Vec<(Name, Value)>,
    /// The ids that the pack was given, without those coined in play.
    names: Names,
    /// The generated part of the map, so that it does not depend on the generator staying the same.
    districts: MapEdits,
    state: State,
}

impl World {
    /// The whole world: its pack, its state, its history and the recorded inputs still ahead.
    pub fn save(&self) -> Vec<u8> {
        let realm = self.realm();
        let row = |setting: &Setting, settings: &Settings| (Name::from(&setting.key), setting.get(settings));
        let paced =
            Setting::all().iter().filter(|each| each.get(&realm.declared) != each.get(&self.declared));
        let present = Present {
            source: self.pack.source().clone(),
            setup: self.setup.clone(),
            settings: Setting::all().iter().map(|each| row(each, &self.declared)).collect(),
            pace: paced.map(|each| row(each, &realm.declared)).collect(),
            names: realm.defs.names.clone(),
            districts: districts::of(&realm.defs.layout),
            state: realm.state.clone(),
        };
        envelope::seal(&present, &self.timeline.for_saving(&realm.state, &realm.settings.timeline))
    }

    /// Writes a save beside `path` and then renames it, so that a crash never costs the old one.
    ///
    /// # Errors
    /// If the file cannot be written. Whatever was at `path` is then untouched.
    pub fn save_to(&self, path: impl AsRef<Path>) -> io::Result<()> {
        // Renaming over a link would replace the link and leave its file stale.
        let path = fs::canonicalize(&path).unwrap_or_else(|_| path.as_ref().to_owned());
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is not an ordinary file"));
        }
        let draft = path.with_added_extension(format!("{}.tmp", self.position().steps));
        let write = |mut file: fs::File| {
            io::Write::write_all(&mut file, &self.save())?;
            old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        write(fs::File::create(&draft)?).inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}
