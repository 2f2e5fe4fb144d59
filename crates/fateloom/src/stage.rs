//! Which people the game is showing, and telling it when that changes.

use std::collections::BTreeMap;

use derive_setters::Setters;
use fateloom_model::event::{ById, Event, EventKind, Happening};
use fateloom_model::id::{PersonId, PlaceId};
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::spec::List;
use fateloom_model::state::Activity;
use fateloom_sim::Sim;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::barking::Barking;
use crate::sink::Sink;

/// What is on screen. It is not part of the world: people live the same lives in focus and out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into)]
#[non_exhaustive]
pub struct Focus {
    /// Shows whoever is in one of these regions, or walking from or to one.
    pub regions: List<Name>,
    /// Shows these people wherever they are, for a game that has its own idea of who is near.
    pub people: List<Name>,
}

/// The focus, and what the game was last told of each body in it.
#[derive(Clone, Debug, Default)]
pub struct Stage {
    // By name, since a rewind can take back the ids of those who joined.
    pub focus: Focus,
    shown: BTreeMap<PersonId, Shown>,
    pub barking: Barking,
}

#[derive(Clone, Debug, PartialEq)]
struct Shown {
    id: Name,
    place: PlaceId,
    activity: Activity,
}

impl Stage {
    /// Tells of the bodies that the last step or input changed.
    #[inline]
    pub fn keep_up(&mut self, sim: &Sim, sink: &mut impl Sink) {
        if !self.has_focus() {
            return;
        }
        // A change to the map can move a place, and everyone in it, to another region.
        if sim.events.iter().any(|event| event.what.kind() == EventKind::MapChanged) {
            return self.review_all(&sim.realm, sink);
        }
        sim.stirred.iter().for_each(|who| self.review(&sim.realm, *who, sink));
        self.barking.keep_up(sim, |who| self.shown.contains_key(who), sink);
    }

    pub fn shown(&self) -> impl Iterator<Item = PersonId> {
        self.shown.keys().copied()
    }

    pub fn shows_region(&self, region: &Name) -> bool {
        self.focus.regions.contains(region)
    }

    pub fn has_focus(&self) -> bool {
        !(self.focus.regions.is_empty() && self.focus.people.is_empty())
    }

    pub fn review_all(&mut self, realm: &Realm, sink: &mut impl Sink) {
        let unmade = |who: &PersonId, shown: &mut Shown| realm.state.names.get(&shown.id) != Some(*who);
        for (_, shown) in self.shown.extract_if(.., unmade) {
            tell(realm, sink, Happening::body_vanished(shown.id));
        }
        if self.focus != Focus::default() || !self.shown.is_empty() {
            realm.state.people.ids().for_each(|who| self.review(realm, who, sink));
        }
    }

    fn review(&mut self, realm: &Realm, who: PersonId, sink: &mut impl Sink) {
        if !self.is_near(realm, who) {
            if let Some(shown) = self.shown.remove(&who) {
                tell(realm, sink, Happening::body_vanished(shown.id));
            }
            return;
        }
        let person = realm.person(who);
        let now = Shown { id: realm.name(who), place: person.place, activity: person.activity };
        let body = || Box::new(realm.body(who).unwrap_or_default());
        match self.shown.insert(who, now.clone()) {
            None => tell(realm, sink, Happening::body_appeared(body())),
            Some(before) if !before.looks_like(&now) => tell(realm, sink, Happening::body_changed(body())),
            Some(_) => {}
        }
    }

    fn is_near(&self, realm: &Realm, who: PersonId) -> bool {
        let (person, names) = (realm.person(who), &realm.state.names);
        let in_focus = |place| self.focus.regions.contains(&names[realm.region(place)]);
        let heading_in = || person.activity.destination().is_some_and(in_focus);
        person.is_active()
            && (in_focus(person.place) || heading_in() || self.focus.people.contains(&names[who]))
    }
}

impl Shown {
    /// Carrying on for another reason changes an activity, but nothing that can be seen.
    fn looks_like(&self, other: &Shown) -> bool {
        let look = |Shown { place, activity, .. }: &Shown| {
            let heading = activity.destination();
            (
                *place,
                heading,
                activity.start,
                activity.end,
                activity.intent().map(|intent| (intent.action, intent.target)),
            )
        };
        look(self) == look(other)
    }
}

fn tell(realm: &Realm, sink: &mut impl Sink, what: Happening<ById>) {
    if sink.wants(what.kind()) {
        sink.hear(Event::new(realm.now().minutes(), None, what).named(&realm.state.names));
    }
}
