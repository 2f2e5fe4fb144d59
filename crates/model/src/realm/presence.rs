//! Who is where, and which slots are taken.

use crate::collections::{Sparse, Table};
use crate::id::{PersonId, PlaceId, SlotId};
use crate::map::Routes;
use crate::state::{Person, State};

/// An index over people's places and acts. It is not state: a restored world works it out afresh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presence {
    /// By outermost place, in order of id.
    people: Table<PlaceId, Vec<PersonId>>,
    claims: Table<PlaceId, Sparse<SlotId, u32>>,
}

/// What one person adds to a [`Presence`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footprint {
    outermost: Option<PlaceId>,
    claim: Option<(PlaceId, SlotId)>,
}

impl Presence {
    pub fn new(state: &State, routes: &Routes) -> Self {
        let mut presence = Self::default();
        for (id, person) in state.people.iter() {
            presence.shift(id, Footprint::default(), Self::footprint(person, routes));
        }
        presence
    }

    #[inline]
    pub fn footprint(person: &Person, routes: &Routes) -> Footprint {
        Footprint {
            outermost: person.here().map(|place| routes.outermost(place)),
            claim: person.activity.act().and_then(|act| Some((person.place, act.slot?))),
        }
    }

    #[inline]
    pub fn shift(&mut self, person: PersonId, from: Footprint, to: Footprint) {
        if from.outermost != to.outermost {
            if let Some(left) = from.outermost {
                self.people[left].retain(|other| *other != person);
            }
            if let Some(entered) = to.outermost {
                let people = self.people.entry(entered);
                people.insert(people.partition_point(|other| *other < person), person);
            }
        }
        if let Some((place, slot)) = from.claim {
            *self.claims[place].entry(slot) -= 1;
        }
        if let Some((place, slot)) = to.claim {
            *self.claims.entry(place).entry(slot) += 1;
        }
    }

    /// Those at or inside an outermost place who are not walking.
    pub fn people(&self, outermost: PlaceId) -> &[PersonId] {
        self.people.get(outermost).map_or(&[], Vec::as_slice)
    }

    pub fn claims(&self, place: PlaceId, slot: SlotId) -> u32 {
        self.claims.get(place).and_then(|claims| claims.get(slot)).copied().unwrap_or(0)
    }
}
