//! A place as written.

use std::sync::Arc;

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Bounded, Count, HoursSpec, List, Named, Whole};
use super::is_default;
use super::resolver::Resolver;
use crate::map::{Current, Direction, Place, Sector};
use crate::name::Name;

/// A place. As a change, it alters only what it gives, and an empty name clears a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PlaceSpec {
    /// What it is called, as it would stand after "at". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// What someone standing in it sees.
    #[serde(skip_serializing_if = "is_default")]
    pub about: Option<Name>,
    /// What kind of place it is, for `tag:` references to find.
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Option<List<Name>>,
    /// The place that it is inside. Moving about within one outermost place takes no time.
    #[serde(skip_serializing_if = "is_default")]
    pub parent: Option<Name>,
    /// The region that it lies in, for focus and strangers. Default: its parent's, or else `world`.
    #[serde(skip_serializing_if = "is_default")]
    pub region: Option<Name>,
    /// Its district. People look beyond the one they are in only for what it lacks.
    #[serde(skip_serializing_if = "is_default")]
    pub district: Option<Name>,
    /// A place that this one stands in for: a reference to that one finds whichever is nearer.
    #[serde(skip_serializing_if = "is_default")]
    pub copy_of: Option<Name>,
    /// When it is open. Default: always. Closing keeps people out but turns nobody out.
    #[serde(skip_serializing_if = "is_default")]
    pub hours: Option<HoursSpec>,
    /// A fact that closes it for as long as the fact holds.
    #[serde(skip_serializing_if = "is_default")]
    pub closed_by: Option<Name>,
    /// How many people fit each kind of slot. 0, like an unlisted slot, means any number.
    #[serde(skip_serializing_if = "is_default")]
    pub slots: Named<Whole<1_000_000>>,
    /// Actions that can be done here, besides those whose `at` finds it.
    #[serde(skip_serializing_if = "is_default")]
    pub offers: Option<List<Name>>,
    /// The person or group that owns it, takes its takings and pays its wages. Default: the world.
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<Name>,
    /// The items that it starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub stock: Named<Count>,
    /// By item, its deliveries. They fill it no further than it started, or than one delivery.
    #[serde(skip_serializing_if = "is_default")]
    pub restock: Named<super::RestockSpec>,
    /// What those who live in it pay its owner.
    #[serde(skip_serializing_if = "is_default")]
    pub rent: Option<super::RentSpec>,
    /// Multiplies the relief that actions give here. Default: 1, whatever its parent's.
    #[serde(skip_serializing_if = "is_default")]
    pub quality: Option<Bounded<0, 100>>,
    /// What it is like underfoot, which sets the cost of moving by its exits. Default: `city`.
    #[serde(skip_serializing_if = "is_default")]
    pub sector: Option<Sector>,
    /// What carries people and items out of it.
    #[serde(skip_serializing_if = "is_default")]
    pub current: Option<CurrentSpec>,
}

#[doc(hidden)]
impl PlaceSpec {
    /// Writes this over `place`.
    pub fn resolve(&self, mut place: Place, resolver: &mut Resolver) -> Place {
        place.name = self.name.clone().unwrap_or(place.name);
        place.about = self.about.clone().unwrap_or(place.about);
        place.sector = self.sector.unwrap_or(place.sector);
        place.current = self.current.as_ref().map_or(place.current, CurrentSpec::resolve);
        place.hours = self.hours.as_ref().map_or(place.hours, Into::into);
        place.quality = self.quality.map_or(place.quality, |quality| quality.0);
        if let Some(tags) = &self.tags {
            place.tags = resolver.coin_all("tags", tags);
        }
        if let Some(offers) = &self.offers {
            place.offers = resolver.find_all("offers", offers);
        }
        resolver.refer("parent", &self.parent, &mut place.parent);
        resolver.refer("copy_of", &self.copy_of, &mut place.copy_of);
        resolver.refer("closed_by", &self.closed_by, &mut place.closed_by);
        self.resolve_business(&mut place, resolver);
        resolver.refer_or_coin("region", &self.region, &mut place.region);
        resolver.refer_or_coin("district", &self.district, &mut place.district);
        place.stock.extend(resolver.numbers("stock", &self.stock));
        for (name, capacity) in self.slots.iter() {
            let slot = resolver.within("slots", |resolver| resolver.coin(name, name));
            place.slots.extend(slot.map(|slot| (slot, capacity.0)));
        }
        place
    }
}

/// Carries people and items out of a place. In each message, `{name}` stands for who or what.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct CurrentSpec {
    /// The exit that it flows through.
    #[setters(skip)]
    pub direction: Direction,
    /// How many beats it takes to carry something off. At 0 there is no current. Default: 5.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beats: Option<Whole<1000>>,
    /// What the one who is carried off is told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub moved: Option<Name>,
    /// What those left behind are told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Option<Name>,
    /// What someone is told as they drift.
    #[serde(default, skip_serializing_if = "is_default")]
    pub drifting: Option<Name>,
    /// What those downstream are told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entered: Option<Name>,
}

impl CurrentSpec {
    const USUAL_BEATS: u32 = 5;

    /// One with the usual speed and no messages.
    pub fn new(direction: Direction) -> Self {
        Self { direction, beats: None, moved: None, left: None, drifting: None, entered: None }
    }

    fn resolve(&self) -> Option<Arc<Current>> {
        let Self { direction, beats, moved, left, drifting, entered } = self.clone();
        let beats = beats.map_or(Self::USUAL_BEATS, |beats| beats.0) as u16;
        (beats > 0).then(|| Arc::new(Current { direction, beats, moved, left, drifting, entered }))
    }
}
