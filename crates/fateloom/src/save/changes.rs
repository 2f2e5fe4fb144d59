//! How a loaded world differs from the one that was saved.

use std::collections::BTreeSet;
use std::fmt;

use fateloom_model::collections::{Filed, Table};
use fateloom_model::defs::Defs;
use fateloom_model::id::{Id, Kind};
use fateloom_model::map::Place;
use fateloom_model::name::Name;
use fateloom_model::settings::{Setting, Settings};
use fateloom_model::state::State;
use schemars::JsonSchema;
use serde::Serialize;

/// One way in which a loaded world differs from the one that was saved.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "notice", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    /// Something is new, and starts fresh.
    #[non_exhaustive]
    Added {
        /// Its kind, such as "action" or "setting".
        what: &'static str,
        /// Its id or key.
        name: Name,
    },
    /// Something has a new definition, which applies from now.
    #[non_exhaustive]
    Changed {
        /// Its kind, such as "action" or "setting".
        what: &'static str,
        /// Its id or key.
        name: Name,
    },
    /// Something is no longer in the pack. An act under way still ends on time.
    #[non_exhaustive]
    Removed {
        /// Its kind, such as "action" or "setting".
        what: &'static str,
        /// Its id or key.
        name: Name,
    },
    /// The pack has changed or dropped a person, who stays as saved, unless their home or workplace is
    /// gone. Use `patch_person` to change them.
    #[non_exhaustive]
    PersonKept {
        /// Their id.
        name: Name,
    },
    /// The links between places have changed.
    LinksChanged,
    /// The engine's rules have changed since the save was made.
    NewRules,
    /// The world cannot be rewound to before this moment, and inputs that lay ahead are gone.
    HistoryRestarted,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Added { what, name } => write!(f, "the {what} `{name}` is new"),
            Self::Changed { what, name } => write!(f, "the {what} `{name}` has changed"),
            Self::Removed { what, name } => write!(f, "the {what} `{name}` is gone"),
            Self::PersonKept { name } => write!(f, "`{name}` differs in the pack but stays as saved"),
            Self::LinksChanged => f.write_str("the links between places have changed"),
            Self::NewRules => f.write_str("the engine's rules have changed since this was saved"),
            Self::HistoryRestarted => {
                f.write_str("history starts afresh here, as the past could not be replayed")
            }
        }
    }
}

pub fn of_settings(old: &Settings, new: &Settings) -> Vec<Notice> {
    let changed = Setting::all().iter().filter(|setting| setting.get(old) != setting.get(new));
    changed.map(|setting| Notice::Changed { what: "setting", name: Name::from(&setting.key) }).collect()
}

/// `new` must have been given the ids of `old`.
pub fn of_pack(old: &Defs, new: &Defs, state: &State) -> Vec<Notice> {
    let mut diff = Diff { old, new, notices: Vec::new() };
    diff.definitions(|defs| &defs.needs);
    diff.definitions(|defs| &defs.actions);
    diff.definitions(|defs| &defs.routines);
    diff.definitions(|defs| &defs.jobs);
    diff.definitions(|defs| &defs.skills);
    diff.definitions(|defs| &defs.pastimes);
    diff.definitions(|defs| &defs.wishes);
    diff.definitions(|defs| &defs.lingering);
    diff.definitions(|defs| &defs.courses);
    diff.definitions(|defs| &defs.verbs);
    diff.definitions(|defs| &defs.feelings);
    diff.definitions(|defs| &defs.breaks);
    diff.definitions(|defs| &defs.repertoire.kinds);
    diff.definitions(|defs| &defs.repertoire.topics);
    diff.definitions(|defs| &defs.repertoire.manners);
    diff.definitions(|defs| &defs.slots);
    diff.definitions(|defs| &defs.regions);
    diff.definitions(|defs| &defs.activities.types);
    diff.definitions(|defs| &defs.activities.ventures);
    [Kind::Ability, Kind::Trait, Kind::Value, Kind::Variable, Kind::Item, Kind::Foe, Kind::Critical]
        .into_iter()
        .for_each(|kind| diff.names(kind));
    diff.tables();
    diff.map();
    diff.people(state);
    diff.notices
}

struct Diff<'a> {
    old: &'a Defs,
    new: &'a Defs,
    notices: Vec<Notice>,
}

impl Diff<'_> {
    fn note<I: Id, T: PartialEq>(&mut self, id: I, old: Option<&T>, new: Option<&T>) {
        self.compare(I::KIND.noun(), self.new.names[id].clone(), old, new);
    }

    fn compare<T: PartialEq>(&mut self, what: &'static str, name: Name, old: Option<&T>, new: Option<&T>) {
        self.notices.extend(match (old, new) {
            (None, Some(_)) => Some(Notice::Added { what, name }),
            (Some(_), None) => Some(Notice::Removed { what, name }),
            _ => (old != new).then_some(Notice::Changed { what, name }),
        });
    }

    fn definitions<I: Id, T: PartialEq>(&mut self, table: fn(&Defs) -> &Table<I, T>) {
        let (old, new) = (self.old, self.new);
        for (id, row) in table(new).iter() {
            let old_row = table(old).get(id).filter(|_| old.names.is_live(id));
            self.note(id, old_row, new.names.is_live(id).then_some(row));
        }
    }

    fn names(&mut self, kind: Kind) {
        let [old, new] = [self.old, self.new].map(|defs| defs.names.live(kind).filed::<BTreeSet<_>>());
        let what = kind.noun();
        self.notices.extend(new.difference(&old).map(|name| Notice::Added { what, name: (*name).into() }));
        self.notices.extend(old.difference(&new).map(|name| Notice::Removed { what, name: (*name).into() }));
    }

    fn tables(&mut self) {
        let (old, new) = (&self.old.tables, &self.new.tables);
        for (name, _) in new.iter().chain(old.iter().filter(|(name, _)| new.get(name).is_none())) {
            self.compare("table", name.into(), old.get(name), new.get(name));
        }
    }

    fn map(&mut self) {
        let (old, new) = (&self.old.layout, &self.new.layout);
        let declared = |place: &&Place| place.exists && place.copy_of.is_none();
        for (id, place) in new.places.iter() {
            self.note(id, old.places.get(id).filter(declared), Some(place).filter(declared));
        }
        self.notices.extend((old.links != new.links).then_some(Notice::LinksChanged));
    }

    fn people(&mut self, state: &State) {
        let (old, new) = (self.old, self.new);
        // Generated people live in copied places, and are not worth a notice each.
        let written =
            |defs: &Defs, home: Option<_>| home.is_none_or(|home| defs.layout.places[home].copy_of.is_none());
        for (who, before) in old.people.iter().filter(|(_, before)| written(old, before.profile.home)) {
            let after =
                new.people.binary_search_by_key(who, |(who, _)| *who).map(|index| &new.people[index].1);
            if !after.is_ok_and(|after| after.profile == before.profile) {
                self.notices.push(Notice::PersonKept { name: old.names[*who].clone() });
            }
        }
        let joining = new
            .people
            .iter()
            .filter(|(who, after)| who.index() >= state.people.len() && written(new, after.profile.home));
        self.notices
            .extend(joining.map(|(who, _)| Notice::Added { what: "person", name: new.names[*who].clone() }));
    }
}
