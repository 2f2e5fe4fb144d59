//! Places and the links between them, as written.

use derive_setters::Setters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::forms::{Bounded, Count, HoursSpec, List, Named, Whole};
use super::is_default;
use super::resolver::Resolver;
use crate::id::PlaceId;
use crate::map::{Link, Place};
use crate::mistake::Mistake;
use crate::name::Name;
use crate::time::Span;

/// A place. As a change, it alters only what it gives, and an empty name clears a field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct PlaceSpec {
    /// What it is called, as it would stand after "at". Default: its id.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Option<Name>,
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
    /// The person who owns it.
    #[serde(skip_serializing_if = "is_default")]
    pub owner: Option<Name>,
    /// The items that it starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub stock: Named<Count>,
    /// Multiplies the relief that actions give here. Default: 1, whatever its parent's.
    #[serde(skip_serializing_if = "is_default")]
    pub quality: Option<Bounded<0, 100>>,
}

#[doc(hidden)]
impl PlaceSpec {
    /// Writes this over `place`.
    pub fn resolve(&self, mut place: Place, resolver: &mut Resolver) -> Place {
        place.name = self.name.clone().unwrap_or(place.name);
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
        resolver.refer("owner", &self.owner, &mut place.owner);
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

/// A way between two places. People take the quickest chain of links.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["from", "to", "minutes"]))]
#[setters(into)]
#[non_exhaustive]
pub struct LinkSpec {
    /// One end.
    #[setters(skip)]
    pub from: Name,
    /// The other end.
    #[setters(skip)]
    pub to: Name,
    /// How long it takes to walk.
    #[setters(skip)]
    pub minutes: Bounded<0, 10_000>,
    /// Whether it leads only from `from` to `to`.
    pub one_way: bool,
    /// How hard it is to pass, from 0 to 250. People avoid links over `core.hardest_link`.
    pub difficulty: Whole<250>,
}

impl LinkSpec {
    /// An easy two-way link.
    pub fn new(from: impl Into<Name>, to: impl Into<Name>, minutes: impl Into<f64>) -> Self {
        Self { from: from.into(), to: to.into(), minutes: Bounded(minutes.into()), ..Self::default() }
    }

    /// The one or two directions that this stands for; none if it has a mistake.
    #[doc(hidden)]
    pub fn resolve(&self, resolver: &mut Resolver) -> Vec<((PlaceId, PlaceId), Link)> {
        let (Some(from), Some(to)) = (resolver.find("from", &self.from), resolver.find("to", &self.to))
        else {
            return Vec::new();
        };
        if from == to {
            resolver.report(Mistake::impossible("a link must lead to another place").under("to"));
            return Vec::new();
        }
        let link = Link { length: Span::from_minutes(self.minutes.0), difficulty: self.difficulty.0 };
        let directions = if self.one_way { 1 } else { 2 };
        [((from, to), link), ((to, from), link)][..directions].to_vec()
    }
}
