//! Readings of exits: which there are, how they stand, and what passing one takes.

use super::Realm;
use crate::check::Trial;
use crate::id::{PlaceId, SkillId};
use crate::map::{Direction, DoorState, Exit, Link};
use crate::name::Name;
use crate::state::Person;

impl Realm {
    /// The exit must be in the layout, or this panics.
    pub fn link(&self, exit: Exit) -> &Link {
        &self.layout.links[&exit]
    }

    /// The exits of a place and of those around it, hidden ones included.
    pub fn exits(&self, place: PlaceId) -> impl Iterator<Item = Exit> {
        let links = self.layout.outward(place).flat_map(|place| self.layout.leaving(place));
        links.map(|(exit, _)| exit).filter(|exit| self.layout.stands(*exit))
    }

    /// The place's own if it has one, or else that of the nearest place around it. It may be hidden.
    pub fn exit_toward(&self, place: PlaceId, direction: Direction) -> Option<Exit> {
        self.exits(place).find(|exit| exit.direction == Some(direction))
    }

    /// Whether `word` is the exit's direction or one of its keywords.
    pub fn answers_to(&self, exit: Exit, word: &str) -> bool {
        let is_keyword = |keyword: &Name| keyword.to_lowercase() == word.to_lowercase();
        exit.direction.is_some_and(|direction| Direction::from_word(word) == Some(direction))
            || self.link(exit).keywords.iter().any(is_keyword)
    }

    /// Whether it is in plain sight, or they have found it.
    pub fn knows(&self, person: &Person, exit: Exit) -> bool {
        !self.link(exit).hidden || person.found.contains(&exit)
    }

    /// `None` if the exit has no door.
    pub fn door(&self, exit: Exit) -> Option<DoorState> {
        Some(self.state.doors.get(&exit).copied().unwrap_or(self.link(exit).door?.start))
    }

    /// Whether it has a door that is closed or locked.
    pub fn is_shut(&self, exit: Exit) -> bool {
        self.door(exit).is_some_and(|door| door != DoorState::Open)
    }

    /// Whether they carry the key to its door. False if it has no door, or that has no key.
    pub fn holds_key(&self, person: &Person, exit: Exit) -> bool {
        self.link(exit).door.and_then(|door| door.key).is_some_and(|key| person.items.or(key, 0.0) >= 1.0)
    }

    /// The check that passing takes, if it has to be swum or climbed.
    pub fn crossing(&self, exit: Exit) -> Option<Trial> {
        let link = self.link(exit);
        let skill =
            if self.layout.is_wet(exit) { Some(SkillId::SWIM) } else { link.climb.then_some(SkillId::CLIMB) };
        skill.map(|skill| Trial::new(skill, link.difficulty))
    }

    /// The endurance that passing needs and costs.
    pub fn move_cost(&self, exit: Exit) -> f64 {
        let [from, to] = exit.ends().map(|place| self.settings.checks.cost(self.place(place).sector));
        ((from + to) / 2.0).floor()
    }

    /// Whether the place where they have their footing is water.
    pub fn is_afloat(&self, person: &Person) -> bool {
        self.place(person.footing(self.now())).sector.is_water()
    }
}
