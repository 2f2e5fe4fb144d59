//! Places and links.

use std::collections::BTreeMap;
use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::collections::{Sparse, Table};
use crate::defs::Goal;
use crate::id::{ActionId, DistrictId, FactId, ItemId, PersonId, PlaceId, RegionId, SlotId, TagId};
use crate::mistake::{Cause, Mistake};
use crate::name::Name;
use crate::names::Names;
use crate::time::{Hours, Span};

/// How many places can lie one inside another.
const DEEPEST: usize = 32;

/// The default is what a removed place leaves behind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
// Weighing an option reads only the first five fields, which this keeps in one cache line.
#[repr(C, align(64))]
pub struct Place {
    pub exists: bool,
    pub parent: Option<PlaceId>,
    pub closed_by: Option<FactId>,
    pub quality: f64,
    pub hours: Hours,

    pub slots: Sparse<SlotId, u32>,
    pub name: Name,
    pub tags: Vec<TagId>,
    pub region: Option<RegionId>,
    pub district: Option<DistrictId>,
    pub copy_of: Option<PlaceId>,
    pub offers: Vec<ActionId>,
    pub owner: Option<PersonId>,
    /// What it starts with.
    pub stock: Sparse<ItemId, f64>,
}

impl Place {
    /// A place of which nothing is known but an id.
    pub fn named(id: &Name) -> Self {
        Self { exists: true, name: id.clone(), quality: 1.0, ..Self::default() }
    }

    /// Takes from `new` every field that is still as it was in `old`.
    pub fn rebase(&mut self, old: &Place, new: &Place) {
        macro_rules! follow {
            ($($field:ident),*) => {
                // Taken apart so that a field added later cannot be forgotten here.
                let Place { exists: _, $($field),* } = self;
                $(if *$field == old.$field {
                    $field.clone_from(&new.$field);
                })*
            };
        }
        follow!(
            name, tags, parent, region, district, copy_of, hours, closed_by, slots, offers, owner, stock,
            quality
        );
    }

    /// `None` if any number fit.
    pub fn capacity(&self, slot: SlotId) -> Option<u32> {
        self.slots.get(slot).copied().filter(|capacity| *capacity > 0)
    }

    /// Every search that finds this place, whose id is `id`.
    pub fn goals(&self, id: PlaceId) -> impl Iterator<Item = Goal> {
        let itself = [self.exists.then_some(id), self.copy_of].into_iter().flatten().map(Goal::Place);
        let tags = self.tags.iter().copied().map(Goal::Tag);
        itself.chain(tags).chain(self.offers.iter().copied().map(Goal::Offer))
    }
}

/// One direction of a way between two places.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub length: Span,
    pub difficulty: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub places: Table<PlaceId, Place>,
    /// By origin and destination.
    pub links: BTreeMap<(PlaceId, PlaceId), Link>,
}

impl Layout {
    /// A place and those around it, innermost first.
    #[inline]
    pub fn outward(&self, place: PlaceId) -> impl Iterator<Item = PlaceId> {
        // Bounded, since an edited pack and a save's own changes can make a circle between them.
        successors(Some(place), |place| self.places[*place].parent).take(DEEPEST)
    }

    /// Refuses to put `place` inside `parent` if that makes a circle or nests too deep.
    pub fn check_parent(&self, place: PlaceId, parent: PlaceId, names: &Names) -> Result<(), Mistake> {
        let mut chain = vec![place];
        for outer in successors(Some(parent), |outer| self.places.get(*outer)?.parent) {
            chain.push(outer);
            if outer == place {
                return Err(Cause::Cycle(chain.iter().map(|id| names[*id].clone()).collect()).into());
            }
            if chain.len() > DEEPEST {
                return Err(Mistake::expected(format!("places nested at most {DEEPEST} deep"), "more"));
            }
        }
        Ok(())
    }
}

/// What inputs have changed of the pack's layout. This is the only part of the map that is state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MapEdits {
    pub places: BTreeMap<PlaceId, Place>,
    /// `None` for a link taken away.
    pub links: BTreeMap<(PlaceId, PlaceId), Option<Link>>,
}

impl MapEdits {
    pub fn apply_to(&self, layout: &mut Layout) {
        for (id, place) in &self.places {
            *layout.places.entry(*id) = place.clone();
        }
        for (ends, link) in &self.links {
            match link {
                Some(link) => layout.links.insert(*ends, *link),
                None => layout.links.remove(ends),
            };
        }
    }
}
