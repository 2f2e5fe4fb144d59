//! Saving and loading.

mod changes;
mod envelope;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

pub use changes::Notice;
use derive_setters::Setters;
pub use envelope::SaveError;
use fateloom_model::defs::Defs;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::realm::Realm;
use fateloom_model::settings::{Scope, Setting, Settings};
use fateloom_model::state::State;
use fateloom_pack::{Pack, Source};
use fateloom_sim::{RULES_VERSION, Sim, founding};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Error;
use crate::setup::{Setup, overridden};
use crate::timeline::Timeline;
use crate::world::World;

/// The first part of a save. The history follows apart, so that it can be left unread.
#[derive(Serialize, Deserialize)]
struct Present {
    source: Source,
    setup: Setup,
    /// Every declared setting, so that a later change of a default leaves this world as it is.
    settings: BTreeMap<Name, Value>,
    /// The ids that the pack was given, without those coined in play.
    names: Names,
    state: State,
}

/// What to change about a saved world on loading it. By default, nothing.
#[derive(Clone, Debug, Default, Setters)]
#[setters(strip_option)]
#[non_exhaustive]
pub struct Reload {
    /// A pack to use in place of the one in the save. Things are matched by id.
    pub pack: Option<Pack>,
    /// Values to put over the declared settings, by key. Tuning in the save still wins.
    #[setters(skip)]
    pub settings: Vec<(Name, Value)>,
}

impl Reload {
    /// Sets one setting, such as `core.needs`.
    pub fn set(mut self, key: impl Into<Name>, value: impl Into<Value>) -> Self {
        self.settings.push((key.into(), value.into()));
        self
    }
}

/// A world from a save, and how it differs from the one that was saved.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The world, with nothing in focus and nobody watched.
    pub world: World,
    /// Empty if it is just as it was.
    pub notices: Vec<Notice>,
}

impl World {
    /// The whole world: its pack, its state, its history and the recorded inputs still ahead.
    pub fn save(&self) -> Vec<u8> {
        let realm = self.realm();
        let present = Present {
            source: self.pack.source().clone(),
            setup: self.setup.clone(),
            settings: Setting::all()
                .iter()
                .map(|each| (Name::from(&each.key), each.get(&self.declared)))
                .collect(),
            names: realm.defs.names.clone(),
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

    /// Opens a save, which needs nothing else: it hashes and runs on as the original would.
    ///
    /// If the pack, a declared setting or the engine's rules differ from those saved, the present
    /// still loads whole, but history starts afresh, since it could not be replayed.
    ///
    /// # Errors
    /// If the save is damaged or from a newer version, or `reload` has a mistake.
    pub fn load(save: &[u8], reload: Reload) -> Result<Loaded, Error> {
        let mut contents = envelope::open(save)?;
        let Present { source, mut setup, settings, names, state } = contents.next()?;
        let seed = setup.seed.clone().unwrap_or_default();
        let old_pack = Pack::from_source(source)?;
        let old_defs = old_pack.define(&seed, setup.people, Some(&names))?;
        let old_settings = overridden(Settings::default(), &Vec::from_iter(settings))?;

        let edited = reload.pack.filter(|pack| pack.source() != old_pack.source());
        let new_defs =
            edited.as_ref().map(|pack| pack.define(&seed, setup.people, Some(&state.names))).transpose()?;
        setup.settings.retain(|(key, _)| reload.settings.iter().all(|(other, _)| key != other));
        setup.settings.extend(reload.settings.iter().cloned());
        let declared = match &new_defs {
            Some(defs) => overridden(defs.settings.clone(), &setup.settings)?,
            None => overridden(old_settings.clone(), &reload.settings)?,
        };

        let mut notices = changes::of_settings(&old_settings, &declared);
        notices.extend(new_defs.iter().flat_map(|new_defs| changes::of_pack(&old_defs, new_defs, &state)));
        let same_play = Setting::all()
            .iter()
            .all(|each| each.scope == Scope::Pace || each.get(&old_settings) == each.get(&declared));
        if edited.is_none() && same_play && contents.rules == RULES_VERSION {
            let keeps_history = declared.timeline.enabled;
            let mut world =
                World::around(Sim::new(Realm::new(Arc::new(old_defs), declared, state)), old_pack, setup);
            let timeline: Timeline = contents.next()?;
            if keeps_history && !timeline.snapshots.is_empty() {
                world.timeline = timeline;
            }
            return Ok(Loaded { world, notices });
        }

        notices.extend((contents.rules != RULES_VERSION).then_some(Notice::NewRules));
        notices.push(Notice::HistoryRestarted);
        let pack = edited.unwrap_or(old_pack);
        let defs = new_defs.map_or_else(|| pack.define(&seed, setup.people, Some(&state.names)), Ok)?;
        let sim = carry_over(&pack, &seed, defs, declared, state)?;
        Ok(Loaded { world: World::around(sim, pack, setup), notices })
    }
}

fn carry_over(pack: &Pack, seed: &str, defs: Defs, declared: Settings, state: State) -> Result<Sim, Error> {
    // Only the pack's own newcomers join. A change to its cast can rename everyone generated from
    // it, and the town would fill up with their doubles.
    let own = pack.define(seed, None, Some(&state.names))?;
    let own: BTreeSet<&Name> = own.people.iter().map(|(who, _)| &own.names[*who]).collect();

    let defs = Arc::new(defs);
    let sim = founding::adopt(defs.clone(), declared, state, |who| own.contains(&defs.names[who]));
    if sim.realm.refuge([]).is_none() && !sim.realm.state.people.is_empty() {
        return Err(Mistake::impossible("the edited pack leaves the save's people no place to be").into());
    }
    Ok(sim)
}
