//! Readings of places.

use super::Realm;
use crate::collections::Sparse;
use crate::defs::Goal;
use crate::expr::Value;
use crate::id::{FactId, ItemId, PersonId, PlaceId, RegionId, SlotId};
use crate::map::Place;
use crate::mistake::Mistake;
use crate::name::spaced;
use crate::state::Person;
use crate::state::economy::Party;
use crate::time::Time;

impl Realm {
    /// With any edits over it. A removed place is still here, as a blank.
    #[inline]
    pub fn place(&self, id: PlaceId) -> &Place {
        &self.layout.places[id]
    }

    /// The id of a place that is on the map.
    pub fn find_place(&self, name: &str) -> Result<PlaceId, Mistake> {
        let id = self.state.names.find(name)?;
        if self.has_place(id) {
            Ok(id)
        } else {
            Err(Mistake::impossible(format!("`{name}` has been removed")))
        }
    }

    /// Whether it is on the map: false once it has been removed.
    pub fn has_place(&self, id: PlaceId) -> bool {
        self.layout.places.get(id).is_some_and(|place| place.exists)
    }

    /// The first of `choices` that is on the map, or else any place that is.
    pub fn refuge(&self, choices: impl IntoIterator<Item = Option<PlaceId>>) -> Option<PlaceId> {
        let any = self.layout.places.iter().map(|(id, _)| id);
        choices.into_iter().flatten().chain(any).find(|place| self.has_place(*place))
    }

    /// The truth of it, whatever anyone believes; null if it is not set.
    pub fn fact(&self, fact: FactId) -> Value<'_> {
        self.state.facts.get(fact).map_or(Value::Null, Value::from)
    }

    /// Whether `place` and all around it would be open at `time`, with facts as they are now.
    #[inline(always)]
    pub fn is_open(&self, place: PlaceId, time: Time) -> bool {
        let all_open = |inner| self.layout.outward(inner).all(|outer| self.is_itself_open(outer, time));
        self.is_itself_open(place, time)
            && match self.place(place).parent {
                None => true,
                Some(parent) if self.place(parent).parent.is_none() => self.is_itself_open(parent, time),
                Some(parent) => all_open(parent),
            }
    }

    #[inline(always)]
    fn is_itself_open(&self, id: PlaceId, time: Time) -> bool {
        let place = self.place(id);
        place.exists
            && place.hours.allow(time)
            && !place.closed_by.is_some_and(|fact| self.fact(fact).holds())
            && (self.state.closed.is_empty() || !self.state.closed.contains(&id))
    }

    /// Closing keeps nobody from their home or their work, nor from the way out of where they are.
    pub fn may_enter(&self, person: &Person, place: PlaceId, time: Time) -> bool {
        let own = [person.profile.home, self.workplace(person), Some(person.footing(self.now()))];
        self.is_open(place, time) || own.into_iter().flatten().any(|own| self.is_inside(own, place))
    }

    /// At any depth. A place counts as inside itself.
    pub fn is_inside(&self, inner: PlaceId, outer: PlaceId) -> bool {
        inner == outer || self.layout.outward(inner).any(|place| place == outer)
    }

    /// Whether `place` or any around it matches `goal`.
    pub fn matches(&self, place: PlaceId, goal: Goal) -> bool {
        self.layout.outward(place).any(|id| self.place(id).goals(id).any(|found_by| found_by == goal))
    }

    /// Its own, or else that of the nearest place around it, or else the default.
    pub fn region(&self, place: PlaceId) -> RegionId {
        self.layout.outward(place).find_map(|id| self.place(id).region).unwrap_or(RegionId::DEFAULT)
    }

    /// The owner of `place`, or else of the nearest place around it that has one. For a group, its first member.
    pub fn owner(&self, place: PlaceId) -> Option<PersonId> {
        match self.proprietor(place) {
            Party::World => None,
            Party::Person(who) => Some(who),
            Party::Group(group) => self.members(group).next(),
        }
    }

    /// How many it has now, which until that first changes is what it started with.
    pub fn stock(&self, place: PlaceId, item: ItemId) -> f64 {
        let changed = self.state.places.get(place).and_then(|state| state.stock.get(item));
        changed.copied().unwrap_or_else(|| self.place(place).stock.or(item, 0.0))
    }

    /// All that a place has.
    pub fn all_stock(&self, place: PlaceId) -> Sparse<ItemId, f64> {
        let changed = self.state.places.get(place).into_iter().flat_map(|state| state.stock.iter());
        self.place(place).stock.iter().chain(changed).map(|(item, count)| (item, *count)).collect()
    }

    /// A good's label, or else the item's id as words: `brass key` for `brass_key`, and for
    /// `brass_key@mill` from a zone.
    pub fn item_label(&self, item: ItemId) -> String {
        if let Some(label) = self.defs.economy.goods.get(item).and_then(|good| good.label.as_ref()) {
            return label.to_string();
        }
        spaced(self.state.names[item].split('@').next().unwrap_or_default())
    }

    /// `None` if any number fit.
    pub fn free_slots(&self, place: PlaceId, slot: SlotId) -> Option<u32> {
        Some(self.place(place).capacity(slot)?.saturating_sub(self.presence.claims(place, slot)))
    }

    /// The share of its limited slots that are taken.
    pub fn share_taken(&self, place: PlaceId) -> f64 {
        let limited = || self.place(place).slots.iter().filter(|(_, capacity)| **capacity > 0);
        let capacity: f64 = limited().map(|(_, capacity)| f64::from(*capacity)).sum();
        let taken: f64 = limited().map(|(slot, _)| f64::from(self.presence.claims(place, slot))).sum();
        if capacity > 0.0 { (taken / capacity).min(1.0) } else { 0.0 }
    }

    /// Everyone in the same outermost place as `place`, in order of id.
    pub fn people_around(&self, place: PlaceId) -> &[PersonId] {
        self.presence.people(self.routes.outermost(place))
    }

    /// Everyone at or inside `place`, in order of id.
    pub fn people_in(&self, place: PlaceId) -> impl Iterator<Item = PersonId> {
        let inside = move |person: &PersonId| self.is_inside(self.person(*person).place, place);
        self.people_around(place).iter().copied().filter(inside)
    }

    /// How many people other than `who` are at or inside `place`.
    pub fn company(&self, place: PlaceId, who: PersonId) -> usize {
        if self.place(place).parent.is_none() {
            return self.presence.people(place).len() - usize::from(self.is_around(who, place));
        }
        self.people_in(place).filter(|other| *other != who).count()
    }

    /// Whether `person` is in the same outermost place as `place`.
    pub fn is_around(&self, person: PersonId, place: PlaceId) -> bool {
        self.person(person)
            .here()
            .is_some_and(|here| self.routes.outermost(here) == self.routes.outermost(place))
    }
}
