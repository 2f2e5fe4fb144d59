//! The map as it stands, and the facts.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::fact::Fact;
use fateloom_model::id::{Kind, PlaceId};
use fateloom_model::map::{Direction, Sector};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::time::Span;
use schemars::JsonSchema;
use serde::Serialize;

use super::exits::{self, LinkView};
use crate::world::World;

/// A place as it stands now.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlaceView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub name: Name,
    /// What someone standing in it sees.
    pub about: Name,
    /// What it is like underfoot.
    pub sector: Sector,
    /// Which way its current flows, if it has one.
    pub current: Option<Direction>,
    /// Its own tags.
    pub tags: Vec<Name>,
    /// The place that it is inside.
    pub parent: Option<Name>,
    /// The region that it lies in.
    pub region: Name,
    /// The place that it stands in for, as those of generated districts do.
    pub copy_of: Option<Name>,
    /// Whether people may enter.
    pub open: bool,
    /// Who owns it, or the place around it.
    pub owner: Option<Name>,
    /// What multiplies relief here.
    pub quality: f64,
    /// Who is in it or in a place inside it.
    pub people: Vec<Name>,
    /// Its slots, by kind.
    pub slots: BTreeMap<Name, SlotView>,
    /// What it has, by item.
    pub stock: BTreeMap<Name, f64>,
    /// The links that lead from it, hidden ones included.
    pub links: Vec<LinkView>,
}

/// The slots of one kind at one place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SlotView {
    /// How many are in use.
    pub taken: u32,
    /// How many there are. None for any number.
    pub capacity: Option<u32>,
}

impl World {
    /// Every place on the map.
    pub fn places(&self) -> Vec<PlaceView> {
        let standing = self.realm().layout.places.iter().filter(|(_, place)| place.exists);
        standing.map(|(id, _)| view(self.realm(), id)).collect()
    }

    /// One place.
    ///
    /// # Errors
    /// If it is unknown or has been removed.
    pub fn place(&self, id: &str) -> Result<PlaceView, Mistake> {
        Ok(view(self.realm(), self.realm().find_place(id)?))
    }

    /// The places that are no walk from one: the outermost around it first, and then all inside that.
    ///
    /// # Errors
    /// If it is unknown or has been removed.
    pub fn grounds(&self, place: &str) -> Result<Vec<Name>, Mistake> {
        let realm = self.realm();
        let outermost = realm.routes.outermost(realm.find_place(place)?);
        let inner = realm.layout.places.iter().filter(|(id, place)| {
            place.exists && *id != outermost && realm.routes.outermost(*id) == outermost
        });
        Ok([outermost].into_iter().chain(inner.map(|(id, _)| id)).map(|id| realm.name(id)).collect())
    }

    /// Everyone who is no walk from a place.
    ///
    /// # Errors
    /// If it is unknown or has been removed.
    pub fn people_around(&self, place: &str) -> Result<Vec<Name>, Mistake> {
        let realm = self.realm();
        Ok(realm.people_around(realm.find_place(place)?).iter().map(|who| realm.name(*who)).collect())
    }

    /// The ids of the regions, for [`World::focus`] and [`World::strangers`].
    pub fn regions(&self) -> Vec<Name> {
        self.realm().state.names.live(Kind::Region).map(Name::from).collect()
    }

    /// The minutes along the quickest way that needs no check, key or search. None if there is no such way.
    ///
    /// # Errors
    /// If either place is unknown or has been removed.
    pub fn distance(&self, from: &str, to: &str) -> Result<Option<f64>, Mistake> {
        let realm = self.realm();
        Ok(realm.clear_distance(realm.find_place(from)?, realm.find_place(to)?).map(Span::minutes))
    }

    /// The value of a fact, which is null if it was never set.
    pub fn fact(&self, name: &str) -> Fact {
        let state = &self.realm().state;
        state.names.get(name).and_then(|fact| state.facts.get(fact)).cloned().unwrap_or_default()
    }

    /// What the game has kept under a key.
    pub fn kept(&self, key: &str) -> Option<&serde_json::Value> {
        let state = &self.realm().state;
        state.kept.get(state.names.get(key)?).filter(|value| !value.is_null())
    }
}

fn view(realm: &Realm, id: PlaceId) -> PlaceView {
    let place = realm.place(id);
    PlaceView {
        id: realm.name(id),
        name: place.name.clone(),
        about: place.about.clone(),
        sector: place.sector,
        current: place.current.as_ref().map(|current| current.direction),
        tags: place.tags.iter().map(|tag| realm.name(*tag)).collect(),
        parent: place.parent.map(|parent| realm.name(parent)),
        region: realm.name(realm.region(id)),
        copy_of: place.copy_of.map(|original| realm.name(original)),
        open: realm.is_open(id, realm.now()),
        owner: realm.owner(id).map(|owner| realm.name(owner)),
        quality: place.quality,
        people: realm.people_in(id).map(|who| realm.name(who)).collect(),
        slots: BTreeMap::from_iter(place.slots.iter().map(|(slot, _)| {
            (
                realm.name(slot),
                SlotView { taken: realm.presence.claims(id, slot), capacity: place.capacity(slot) },
            )
        })),
        stock: realm.all_stock(id).iter().map(|(item, count)| (realm.name(item), *count)).filed(),
        links: realm.layout.leaving(id).map(|(exit, _)| exits::link(realm, exit)).collect(),
    }
}
