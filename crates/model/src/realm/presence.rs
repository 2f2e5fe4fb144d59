//! Who is where, and which slots are taken.

use smallvec::SmallVec;

use crate::collections::Table;
use crate::id::{PersonId, PlaceId, SlotId};
use crate::map::Routes;
use crate::state::{Person, State};

/// An index over people's places and acts. It is not state: a restored world works it out afresh.
#[derive(Clone, Debug, Default)]
pub struct Presence {
    places: Table<PlaceId, Occupancy>,
}

/// It fills one cache line, which in a large world is as much as can be had without waiting again.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub struct Occupancy {
    /// In order of id. Only an outermost place has any.
    people: SmallVec<[PersonId; 8]>,
    claims: SmallVec<[(SlotId, u32); 2]>,
}

impl Occupancy {
    fn claims_mut(&mut self, slot: SlotId) -> &mut u32 {
        let at = self.claims.iter().position(|(claimed, _)| *claimed == slot).unwrap_or_else(|| {
            self.claims.push((slot, 0));
            self.claims.len() - 1
        });
        &mut self.claims[at].1
    }
}

/// What one person adds to a [`Presence`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    outermost: Option<PlaceId>,
    claim: Option<(PlaceId, SlotId)>,
}

impl Presence {
    /// Works it out from everyone's place and activity.
    pub fn new(state: &State, routes: &Routes) -> Self {
        let mut presence = Self::default();
        for (id, person) in state.people.iter() {
            presence.shift(id, Footprint::default(), Self::footprint(person, routes));
        }
        presence
    }

    /// Take one before and one after a change to the person, and hand both to [`Presence::shift`].
    #[inline]
    pub fn footprint(person: &Person, routes: &Routes) -> Footprint {
        Footprint {
            outermost: person.here().map(|place| routes.outermost(place)),
            claim: person.activity.act().and_then(|act| Some((person.place, act.slot?))),
        }
    }

    /// Moves someone in the index. `from` must be the footprint that it has for them.
    #[inline]
    pub fn shift(&mut self, person: PersonId, from: Footprint, to: Footprint) {
        if from.outermost != to.outermost {
            if let Some(left) = from.outermost {
                self.places[left].people.retain(|other| *other != person);
            }
            if let Some(entered) = to.outermost {
                let people = &mut self.places.entry(entered).people;
                people.insert(people.partition_point(|other| *other < person), person);
            }
        }
        if let Some((place, slot)) = from.claim {
            *self.places[place].claims_mut(slot) -= 1;
        }
        if let Some((place, slot)) = to.claim {
            *self.places.entry(place).claims_mut(slot) += 1;
        }
    }

    /// Those at or inside an outermost place who are not walking.
    pub fn people(&self, outermost: PlaceId) -> &[PersonId] {
        self.places.get(outermost).map_or(&[], |place| &place.people)
    }

    /// How many people hold a slot of this kind at this very place.
    pub fn claims(&self, place: PlaceId, slot: SlotId) -> u32 {
        let claims = self.places.get(place).map_or(&[][..], |place| &place.claims);
        claims.iter().find(|(claimed, _)| *claimed == slot).map_or(0, |(_, count)| *count)
    }

    pub(super) fn rows(&self) -> &[Occupancy] {
        self.places.as_slice()
    }
}
