//! Goods, what actions cost and yield, and the chains that lead from one good to another.

use crate::collections::{Sparse, Table};
use crate::expr::Consideration;
use crate::id::{FeelingId, ItemId, NeedId, PlaceId, TagId};
use crate::name::Name;

/// The pack's goods and chains, and which parts of the economy it uses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EconomyDefs {
    /// An item that is no good may have no row.
    pub goods: Table<ItemId, Good>,
    /// From `[chain.ID]`, in the order written. The inspector watches them for bottlenecks.
    pub chains: Vec<Chain>,
    /// Whether gains and losses of stock are counted.
    pub produces: bool,
    /// Whether any of the pack's places has deliveries.
    pub restocks: bool,
    /// What a tenant who cannot pay feels toward the landlord.
    pub behind_on_rent: FeelingId,
}

/// An item that has a price or does some good. From `[good.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Good {
    /// `None` leaves it to be called as any other item is.
    pub label: Option<Name>,
    /// `None` if it is not for sale.
    pub price: Option<f64>,
    /// What sort of good it is, such as `food`, for `goods.X` to count.
    pub kind: Option<TagId>,
    /// For each unit used.
    pub satisfies: Vec<(NeedId, f64)>,
}

/// The money and goods that an action moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trade {
    /// Paid to the place's owner on starting. Unless the pack says, the worth of what it `buys`.
    pub price: f64,
    /// For each hour, in place of the job's.
    pub wage: Option<f64>,
    /// Moved on starting, from the place's stock to the pantry or else the buyer.
    pub buys: Sparse<ItemId, f64>,
    /// Used up on starting: their own and then their pantry's, or else the `store`'s.
    pub uses: Sparse<ItemId, f64>,
    /// What they get if they finish it.
    pub gives: Sparse<ItemId, f64>,
    /// What joins a place's stock as it ends, by the share of it that was done.
    pub makes: Sparse<ItemId, f64>,
    /// Multiply what it `makes`. Read at the place where that goes.
    pub yields: Vec<Consideration>,
    /// Where `uses` come from, if not from the person.
    pub store: Option<Store>,
    /// Where `makes` go.
    pub into: Store,
    /// Whether the owner of that place pays for them.
    pub wholesale: bool,
}

/// The place whose stock an action takes from or adds to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Store {
    /// Where the action is done.
    #[default]
    Here,
    /// This place, or the nearest that stands in for it.
    At(PlaceId),
}

/// Goods that are made one from another. It is only watched, and changes nothing in play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    /// As the pack spells it. The state never refers to a chain, so it has no number.
    pub id: Name,
    /// What readers call it.
    pub label: Name,
    /// From raw to finished.
    pub goods: Vec<ItemId>,
    /// `None` for all places together.
    pub store: Option<PlaceId>,
    /// The stock from which a good is plentiful. `None` for twice yesterday's use, and at least 2.
    pub plenty: Option<f64>,
    /// The stock up to which a good is short. `None` for under yesterday's use, or none at all.
    pub short: Option<f64>,
}

impl EconomyDefs {
    /// The pack's price for one, before anything in play moves it. `None` if it is not for sale.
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
