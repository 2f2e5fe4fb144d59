//! Places and links.

use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Current, Door, Exit, Link, Sector};
use crate::collections::{Sparse, Table};
use crate::defs::Goal;
use crate::id::{
    ActionId, DistrictId, FactId, GroupId, Id, ItemId, PersonId, PlaceId, RegionId, SlotId, TagId,
};
use crate::mistake::{Cause, Mistake};
use crate::name::Name;
use crate::names::Names;
use crate::spec::is_default;
use crate::time::Hours;

/// How many places can lie one inside another.
const DEEPEST: usize = 32;

/// The default is what a removed place leaves behind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
// Weighing an option and arriving read only the first group of fields, which this keeps in one cache line.
#[repr(C, align(64))]
pub struct Place {
    pub exists: bool,
    pub sector: Sector,
    pub parent: Option<PlaceId>,
    pub closed_by: Option<FactId>,
    pub quality: f64,
    pub hours: Hours,
    pub current: Option<Arc<Current>>,

    pub slots: Sparse<SlotId, u32>,
    pub name: Name,
    pub about: Name,
    pub tags: Vec<TagId>,
    pub region: Option<RegionId>,
    pub district: Option<DistrictId>,
    pub copy_of: Option<PlaceId>,
    pub offers: Vec<ActionId>,
    pub owner: Option<PersonId>,
    /// What it starts with.
    pub stock: Sparse<ItemId, f64>,
    /// In place of an `owner`.
    #[serde(skip_serializing_if = "is_default")]
    pub owning_group: Option<GroupId>,
    /// By the hour.
    #[serde(skip_serializing_if = "is_default")]
    pub restock: Sparse<ItemId, Recurring>,
    /// By the day.
    #[serde(skip_serializing_if = "is_default")]
    pub rent: Option<Recurring>,
}

/// An amount that comes round every so many hours or days.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recurring {
    pub amount: f64,
    /// At least 1.
    pub every: u32,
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
            name,
            tags,
            parent,
            region,
            district,
            copy_of,
            hours,
            closed_by,
            slots,
            offers,
            owner,
            stock,
            quality,
            about,
            sector,
            current,
            owning_group,
            restock,
            rent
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub places: Table<PlaceId, Place>,
    pub links: BTreeMap<Exit, Link>,
}

impl Layout {
    /// A place and those around it, innermost first.
    #[inline]
    pub fn outward(&self, place: PlaceId) -> impl Iterator<Item = PlaceId> {
        // Bounded, since an edited pack and a save's own changes can make a circle between them.
        successors(Some(place), |place| self.places[*place].parent).take(DEEPEST)
    }

    /// The links from this very place.
    pub fn leaving(&self, place: PlaceId) -> impl Iterator<Item = (Exit, &Link)> {
        let onward = self.links.range(Exit::between(place, PlaceId::new(0))..);
        onward.map(|(exit, link)| (*exit, link)).take_while(move |(exit, _)| exit.from == place)
    }

    /// The links that `new` would take the place of: the one in its direction, and any to the same
    /// place that no direction tells apart from it.
    pub fn rivals(&self, new: Exit) -> impl Iterator<Item = Exit> {
        self.leaving(new.from).map(|(exit, _)| exit).filter(move |old| match (old.direction, new.direction) {
            (Some(old), Some(new)) => old == new,
            _ => old.to == new.to,
        })
    }

    pub fn put_link(&mut self, exit: Exit, link: Link) {
        for rival in self.rivals(exit).collect::<Vec<_>>() {
            self.links.remove(&rival);
        }
        self.links.insert(exit, link);
    }

    /// Whether both its ends are on the map.
    pub fn stands(&self, exit: Exit) -> bool {
        exit.ends().iter().all(|end| self.places[*end].exists)
    }

    pub fn is_wet(&self, exit: Exit) -> bool {
        exit.ends().iter().any(|end| self.places[*end].sector.is_water())
    }

    /// The other side of an exit: the one in the opposite direction, or else the only one that leads back,
    /// unless that is the other side of another.
    pub fn way_back(&self, exit: Exit) -> Option<Exit> {
        let back =
            self.leaving(exit.to).map(|(back, _)| back).filter(|back| back.to == exit.from && *back != exit);
        match back.collect::<Vec<_>>()[..] {
            [only] if !self.links.contains_key(&only.reversed()) => Some(only),
            ref several => several.iter().copied().find(|back| *back == exit.reversed()),
        }
    }

    /// Whether it has a door that can be locked, from either side.
    pub fn has_lock(&self, exit: Exit, link: &Link) -> bool {
        let far_side = || self.links[&self.way_back(exit)?].door;
        link.door.is_some_and(|door| door.has_lock() || far_side().is_some_and(Door::has_lock))
    }

    /// Whether passing depends on who tries, or on the state of a lock.
    pub fn is_obstacle(&self, exit: Exit, link: &Link) -> bool {
        link.hidden || link.climb || self.has_lock(exit, link) || self.is_wet(exit)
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
    pub links: BTreeMap<Exit, Option<Link>>,
}

impl MapEdits {
    pub fn apply_to(&self, layout: &mut Layout) {
        for (id, place) in &self.places {
            *layout.places.entry(*id) = place.clone();
        }
        for (&exit, link) in &self.links {
            match link {
                Some(link) => layout.put_link(exit, link.clone()),
                None => drop(layout.links.remove(&exit)),
            }
        }
    }
}
