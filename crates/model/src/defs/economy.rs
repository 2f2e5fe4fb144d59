//! Goods, what actions cost and yield, and the chains that lead from one good to another.

use crate::collections::{Sparse, Table};
use crate::expr::Consideration;
use crate::id::{FeelingId, ItemId, NeedId, PlaceId, TagId};
use crate::name::Name;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EconomyDefs {
    /// An item that is no good may have no row.
    pub goods: Table<ItemId, Good>,
    pub chains: Vec<Chain>,
    /// Whether gains and losses of stock are counted.
    pub produces: bool,
    /// Whether any of the pack's places has deliveries.
    pub restocks: bool,
    pub behind_on_rent: FeelingId,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Good {
    pub label: Option<Name>,
    /// `None` if it is not for sale.
    pub price: Option<f64>,
    pub kind: Option<TagId>,
    /// For each unit used.
    pub satisfies: Vec<(NeedId, f64)>,
}

/// The money and goods that an action moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trade {
    pub price: f64,
    /// For each hour, in place of the job's.
    pub wage: Option<f64>,
    pub buys: Sparse<ItemId, f64>,
    pub uses: Sparse<ItemId, f64>,
    pub gives: Sparse<ItemId, f64>,
    pub makes: Sparse<ItemId, f64>,
    pub yields: Vec<Consideration>,
    /// Where `uses` come from, if not from the person.
    pub store: Option<Store>,
    /// Where `makes` go.
    pub into: Store,
    /// Whether the owner of that place pays for them.
    pub wholesale: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Store {
    /// Where the action is done.
    #[default]
    Here,
    /// This place, or the nearest that stands in for it.
    At(PlaceId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub id: Name,
    pub label: Name,
    /// From raw to finished.
    pub goods: Vec<ItemId>,
    /// `None` for all places together.
    pub store: Option<PlaceId>,
    pub plenty: Option<f64>,
    pub short: Option<f64>,
}

impl EconomyDefs {
    pub fn price(&self, item: ItemId) -> Option<f64> {
        self.goods.get(item)?.price
    }
}

impl Trade {
    /// The places that it names.
    pub fn stores(&self) -> impl Iterator<Item = PlaceId> {
        let named = |store| if let Store::At(place) = store { Some(place) } else { None };
        self.store.into_iter().chain([self.into]).filter_map(named)
    }

    /// How many of an item one go leaves someone with.
    pub fn provides(&self, item: ItemId) -> f64 {
        self.buys.or(item, 0.0) + self.gives.or(item, 0.0)
    }
}
