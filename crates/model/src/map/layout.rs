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
    /// False once it has been removed, as its id stays.
    pub exists: bool,
    /// What it is like underfoot, which sets the cost of moving by its exits.
    pub sector: Sector,
    /// The place that it is inside; `None` for an outermost one.
    pub parent: Option<PlaceId>,
    /// A fact that closes it for as long as the fact holds.
    pub closed_by: Option<FactId>,
    /// Multiplies the relief that actions give here. It is not inherited.
    pub quality: f64,
    /// When it is open, if all around it are too.
    pub hours: Hours,
    /// What carries people and items out of it.
    pub current: Option<Arc<Current>>,

    /// How many people fit each kind. 0, like an unlisted kind, means any number.
    pub slots: Sparse<SlotId, u32>,
    /// As it would stand after "at".
    pub name: Name,
    /// What someone standing in it sees; empty if the pack does not say.
    pub about: Name,
    /// What `tag:` references find it by, in order of id.
    pub tags: Vec<TagId>,
    /// With `None`, its parent's.
    pub region: Option<RegionId>,
    /// People look beyond their district only for what it lacks. Only an outermost place's counts.
    pub district: Option<DistrictId>,
    /// The place that it stands in for: a reference to that one finds whichever is nearer.
    pub copy_of: Option<PlaceId>,
    /// Actions that can be done here, besides those whose `at` finds it.
    pub offers: Vec<ActionId>,
    /// Who takes its takings and pays its wages. With no owner of either kind, that falls to a place around
    /// it, or else the world.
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
    /// Each time: so many items for a delivery, or so much money for a rent.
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

/// The map as it is drawn. What happens on it, such as a door opening, is in the state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Removed ones included, which keep their rows.
    pub places: Table<PlaceId, Place>,
    /// One for each direction of travel, ordered so that those from one place lie together.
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

    /// Adds it in place of its [`rivals`](Self::rivals). The way back is left alone.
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

    /// Whether either end is water, so that it has to be swum.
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
    /// Each whole, in place of the pack's. A removed one is the default place.
    pub places: BTreeMap<PlaceId, Place>,
    /// `None` for a link taken away.
    pub links: BTreeMap<Exit, Option<Link>>,
}

impl MapEdits {
    /// `layout` is to be the pack's own, with no edits over it yet.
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
