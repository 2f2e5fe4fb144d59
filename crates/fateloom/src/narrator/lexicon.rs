//! The pack's words for what events name. Where the world no longer has them, the id stands in.

use fateloom_model::collections::Table;
use fateloom_model::defs::{Defs, Verb};
use fateloom_model::id::{Id, PlaceId};
use fateloom_model::name::{Name, spaced};
use fateloom_model::random::Key;
use fateloom_model::state::{Matter, Source};

use super::words::{Words, object, place, say, someone};
use crate::inspect::group_label;
use crate::labels::{self, or_id};
use crate::world::World;

#[derive(Clone, Copy)]
pub struct Lexicon<'a>(pub &'a World);

impl<'a> Lexicon<'a> {
    pub fn key(self) -> Key {
        self.0.realm().state.luck.key
    }

    pub fn defs(self) -> &'a Defs {
        &self.0.realm().defs
    }

    pub fn find<I: Id, T>(self, table: &'a Table<I, T>, id: &str) -> Option<&'a T> {
        table.get(self.0.realm().state.names.get(id)?)
    }

    pub fn person<'b>(self, id: &'b Name) -> &'b str
    where
        'a: 'b,
    {
        labels::person(self.0.realm(), id)
    }

    pub fn place<'b>(self, id: &'b Name) -> &'b str
    where
        'a: 'b,
    {
        labels::place(self.0.realm(), id)
    }

    /// "the watch".
    pub fn group(self, id: &Name) -> String {
        let realm = self.0.realm();
        realm.state.names.get(id).map_or_else(|| spaced(id), |group| group_label(realm, group).to_owned())
    }

    /// Whether someone remembers or believes that they saw who was behind an incident.
    pub fn saw_who(self, person: &Name, incident: u64) -> bool {
        let realm = self.0.realm();
        let Some(psyche) = realm.state.names.get(person).map(|who| &realm.social(who).psyche) else {
            return false;
        };
        let belief = psyche.belief(Matter::Incident(incident)).filter(|it| it.source() == Source::Saw);
        belief.is_some_and(|belief| belief.claim.accusation().is_some())
            || psyche
                .memories
                .iter()
                .any(|memory| memory.incident == Some(incident) && memory.about.is_some())
    }

    /// "at the mill", or "at home".
    pub fn whereabouts(self, person: &Name, at: &Name) -> Words {
        let realm = self.0.realm();
        let home = realm.state.names.get(person).and_then(|who| realm.person(who).profile.home);
        let is_home = home.is_some() && home == realm.state.names.get::<PlaceId>(at);
        if is_home { "at home".into() } else { say!("at {0}", place(at)) }
    }

    pub fn verb(self, id: &str) -> Option<&'a Verb> {
        self.find(&self.defs().verbs, id)
    }

    pub fn is_crime(self, verb: &str) -> bool {
        self.verb(verb).is_some_and(|verb| verb.crime.is_some())
    }

    /// "stole from Ada".
    pub fn deed(self, verb: &Name, receiver: Option<&Name>, thing: Option<&Name>) -> Words {
        let parts = [someone(receiver, object), thing.map_or("something", Name::as_str).into()];
        match self.verb(verb).filter(|verb| !verb.says.is_empty()) {
            Some(verb) => Words::any_of(&[&verb.says], &["target", "subject"], &parts),
            None => say!("was behind the {0}", spaced(verb)),
        }
    }

    /// "playing dice".
    pub fn doing(self, action: &Name, target: Option<&Name>) -> Words {
        aimed(&[or_id(self.find(&self.defs().actions, action).map(|found| &found.label), action)], target)
    }

    /// "diced with Ada".
    pub fn did(self, action: &Name, target: Option<&Name>) -> Words {
        match self.find(&self.defs().actions, action).filter(|found| !found.says.is_empty()) {
            Some(found) => aimed(&found.says, target),
            None => say!("spent a while {0}", self.doing(action, target)),
        }
    }

    pub fn amounts_to_a_deed(self, action: &str) -> bool {
        self.find(&self.defs().actions, action).is_some_and(|action| action.deed.is_some())
    }

    /// "land the old pike", and whether it is a dream.
    pub fn wish(self, id: &Name, subject: Option<&Name>) -> (Words, bool) {
        let wish = self.find(&self.defs().wishes, id);
        let label = or_id(wish.map(|wish| &wish.label), id);
        let subject = subject.map_or("someone", Name::as_str).into();
        (Words::any_of(&[label], &["subject"], &[subject]), wish.is_some_and(|wish| wish.dream))
    }
}

/// One of a pack's wordings, in which `{target}` stands for someone.
pub fn aimed(patterns: &[impl AsRef<str>], target: Option<&Name>) -> Words {
    Words::any_of(patterns, &["target"], &[someone(target, object)])
}
