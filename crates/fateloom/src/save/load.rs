//! Opening a save, as it was or against an edited pack.

use std::collections::BTreeSet;
use std::sync::Arc;

use derive_setters::Setters;
use fateloom_model::collections::Filed;
use fateloom_model::defs::Defs;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::settings::{Setting, Settings};
use fateloom_model::state::State;
use fateloom_pack::Pack;
use fateloom_sim::{RULES_VERSION, Sim, founding};
use serde_json::Value;

use super::changes::{self, Notice};
use super::{Present, coherence, districts};
use crate::envelope;
use crate::error::Error;
use crate::setup::overridden;
use crate::timeline::Timeline;
use crate::world::World;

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
    /// Opens a save, which needs nothing else: it hashes and runs on as the original would.
    ///
    /// If what the pack says, a declared setting or the engine's rules differ from those saved, the
    /// present still loads whole, but history starts afresh, since it could not be replayed.
    ///
    /// # Errors
    /// If the save is damaged or from a newer version, or `reload` has a mistake.
    pub fn load(save: &[u8], reload: Reload) -> Result<Loaded, Error> {
        let mut contents = envelope::open(save)?;
        let Present { source, mut setup, settings, pace, names, districts, state } = contents.next()?;
        coherence::check_state(&state)?;
        coherence::check_ids(&districts, &names)?;
        let seed = setup.seed.clone().unwrap_or_default();
        let define = |pack: &Pack, names| pack.define(&seed, setup.people, Some(names));

        // A pack given now stands in for one that this version can no longer read.
        let saved = Pack::from_source(source).and_then(|pack| Ok((define(&pack, &names)?, pack)));
        let (mut old_defs, pack, edited) = match (saved, reload.pack) {
            (Ok((defs, pack)), None) => (Some(defs), pack, false),
            (Ok((defs, old)), Some(new)) => {
                let edited = new.source() != old.source() && define(&new, &names)? != defs;
                (Some(defs), new, edited)
            }
            (Err(_), Some(new)) => (None, new, true),
            (Err(error), None) => return Err(error.into()),
        };
        old_defs.iter_mut().for_each(|defs| districts::restore(defs, &districts));
        let (old_settings, mut notices) = read_settings(Settings::default(), &settings);
        let new_defs = edited.then(|| define(&pack, &state.names)).transpose()?;

        let base = match &new_defs {
            Some(defs) => read_settings(defs.settings.clone(), &setup.settings).0,
            None => old_settings.clone(),
        };
        let declared = overridden(base, &reload.settings)?;
        let paced = overridden(read_settings(declared.clone(), &pace).0, &reload.settings)?;
        let same_play = |each: &Setting| each.is_pace() || each.get(&old_settings) == each.get(&declared);
        let replays = notices.is_empty()
            && !edited
            && contents.rules == RULES_VERSION
            && Setting::all().iter().all(same_play);
        notices.extend(changes::of_settings(&old_settings, &declared));

        let (sim, timeline) = match old_defs {
            Some(defs) if replays => (Sim::new(Realm::new(Arc::new(defs), paced, state)), contents.next()?),
            old_defs => {
                let mut defs = new_defs.map_or_else(|| define(&pack, &state.names), Ok)?;
                districts::carry_over(&mut defs, &districts);
                notices.extend(old_defs.iter().flat_map(|old| changes::of_pack(old, &defs, &state)));
                notices.extend((contents.rules != RULES_VERSION).then_some(Notice::NewRules));
                notices.push(Notice::HistoryRestarted);
                let state = match old_defs {
                    Some(old) => founding::wind_up(Realm::new(Arc::new(old), old_settings, state), &defs),
                    None => state,
                };
                (carry_over(&pack, &seed, defs, paced, state)?, Timeline::default())
            }
        };

        timeline.snapshots.iter().try_for_each(|snapshot| coherence::check_state(&snapshot.state()))?;
        fateloom_pack::late::check_settings(
            &sim.realm.defs,
            &overridden(Settings::default(), &reload.settings)?,
        )?;
        setup.settings.retain(|(key, _)| reload.settings.iter().all(|(other, _)| key != other));
        setup.settings.extend(reload.settings);
        let mut world = World { declared, ..World::around(sim, pack, setup) };
        if world.realm().settings.timeline.enabled && !timeline.snapshots.is_empty() {
            world.timeline = timeline;
        }
        Ok(Loaded { world, notices })
    }
}

/// Puts saved values over `settings`. One that this version does not take is left out, with a notice.
fn read_settings(mut settings: Settings, saved: &[(Name, Value)]) -> (Settings, Vec<Notice>) {
    let refused = saved.iter().filter(|(key, value)| {
        Setting::find(key).and_then(|setting| setting.set(&mut settings, value)).is_err()
    });
    let notices = refused.map(|(key, _)| Notice::Removed { what: "setting", name: key.clone() }).collect();
    (settings, notices)
}

fn carry_over(pack: &Pack, seed: &str, defs: Defs, declared: Settings, state: State) -> Result<Sim, Error> {
    // Only the pack's own newcomers join. A change to its cast can rename everyone generated from
    // it, and the town would fill up with their doubles.
    let own = pack.define(seed, None, Some(&state.names))?;
    let own: BTreeSet<&Name> = own.people.iter().map(|(who, _)| &own.names[*who]).filed();

    let defs = Arc::new(defs);
    let sim = founding::adopt(defs.clone(), declared, state, |who| own.contains(&defs.names[who]));
    if sim.realm.refuge([]).is_none() && !sim.realm.state.people.is_empty() {
        return Err(Mistake::impossible("the edited pack leaves the save's people no place to be").into());
    }
    Ok(sim)
}
