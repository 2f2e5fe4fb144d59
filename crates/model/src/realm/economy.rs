//! Readings of money and goods. With the module off, nothing is shared and everything is free.

use super::{Cast, Realm};
use crate::choice::Exclusion;
use crate::defs::economy::{Store, Trade};
use crate::defs::{Goal, Role};
use crate::expr::{EconomyTerm, Value};
use crate::id::{GroupId, ItemId, PersonId, PlaceId, VariableId};
use crate::name::Name;
use crate::settings::Knob;
use crate::state::economy::{Holder, Party};

/// Amounts this close count as enough, so that three tenths of a loaf make 0.3.
const SLACK: f64 = 1e-9;

/// Whether `held` covers `wanted`.
pub fn suffices(held: f64, wanted: f64) -> bool {
    held + SLACK >= wanted
}

impl Realm {
    /// The household whose purse and pantry they share.
    pub fn shared_purse(&self, who: PersonId) -> Option<GroupId> {
        let on = &self.settings.modules;
        let shares =
            |group: &GroupId| self.defs.groups.get(*group).is_some_and(|group| group.purse.is_some());
        self.person(who).profile.groups.iter().copied().find(shares).filter(|_| on.economy && on.relations)
    }

    /// What is in one party's own hands. The world counts as having none.
    pub fn balance(&self, party: Party) -> f64 {
        match party {
            Party::World => 0.0,
            Party::Person(who) => self.person(who).variables.or(VariableId::MONEY, 0.0),
            Party::Group(group) => self.state.books.coffers.get(group).map_or(0.0, |coffer| coffer.money),
        }
    }

    /// What they can spend: their household's purse and their own money.
    pub fn spendable(&self, who: PersonId) -> f64 {
        let shared = self.shared_purse(who).map_or(0.0, |group| self.balance(Party::Group(group)));
        shared + self.balance(Party::Person(who))
    }

    /// All that people and groups hold.
    pub fn money_held(&self) -> f64 {
        let people = self.state.people.ids().map(Party::Person);
        let groups = self.state.books.coffers.ids().map(Party::Group);
        people.chain(groups).fold(0.0, |sum, party| sum + self.balance(party))
    }

    /// `None` for the world.
    pub fn party_name(&self, party: Party) -> Option<Name> {
        match party {
            Party::World => None,
            Party::Person(who) => Some(self.name(who)),
            Party::Group(group) => Some(self.name(group)),
        }
    }

    /// Who takes a place's takings and pays its wages: its owner, or that of the nearest place around it.
    pub fn proprietor(&self, place: PlaceId) -> Party {
        let own = |id| {
            let place = self.place(id);
            place.owner.map(Party::Person).or(place.owning_group.map(Party::Group))
        };
        self.layout.outward(place).find_map(own).map_or(Party::World, |owner| self.or_successor(owner))
    }

    /// Someone who has gone for good is succeeded by their heir, by their household while it has a member,
    /// and then by the world.
    pub fn or_successor(&self, party: Party) -> Party {
        match party {
            Party::Person(who) if !self.remains(who) && self.remains(self.successor(who)) => {
                Party::Person(self.successor(who))
            }
            Party::Person(who) if !self.remains(who) => {
                let heir = self.household(who).and_then(|household| self.members(household).next());
                heir.map_or(Party::World, Party::Person)
            }
            _ => party,
        }
    }

    /// Whether `who` is the party, is a member of it or shares its purse.
    pub fn is_party_to(&self, who: PersonId, party: Party) -> bool {
        match party {
            Party::World => false,
            Party::Group(group) => self.person(who).profile.groups.contains(&group),
            Party::Person(other) => {
                who == other
                    || self.shared_purse(who).is_some_and(|own| self.shared_purse(other) == Some(own))
            }
        }
    }

    /// Of this very item, leaving out its other tiers.
    pub fn held_by(&self, holder: Holder, item: ItemId) -> f64 {
        match holder {
            Holder::Stock(place) => self.stock(place, item),
            Holder::Person(who) => self.person(who).items.or(item, 0.0),
            Holder::Pantry(group) => {
                self.state.books.coffers.get(group).map_or(0.0, |coffer| coffer.pantry.or(item, 0.0))
            }
        }
    }

    /// Where someone can take goods from, in the order that they do.
    pub fn larders(&self, who: PersonId) -> impl Iterator<Item = Holder> + use<> {
        [Holder::Person(who)].into_iter().chain(self.shared_purse(who).map(Holder::Pantry))
    }

    /// What a holder has of an item, counting every tier of one that is crafted.
    pub fn held_in_any_tier(&self, holder: Holder, item: ItemId) -> f64 {
        self.defs.activities.grades_of(&item).iter().map(|grade| self.held_by(holder, *grade)).sum()
    }

    /// What they carry, and what is in their pantry, in any tier.
    pub fn at_hand(&self, who: PersonId, item: ItemId) -> f64 {
        self.larders(who).map(|holder| self.held_in_any_tier(holder, item)).sum()
    }

    /// Whether buying can run a place out of an item. One that keeps no stock has no end of anything.
    pub fn counts_stock(&self, id: PlaceId, item: ItemId) -> bool {
        let (place, changed) = (self.place(id), self.state.places.get(id));
        let is_recorded = changed.is_some_and(|state| state.stock.get(item).is_some());
        self.settings.modules.economy && (is_recorded || !place.stock.is_empty() || !place.restock.is_empty())
    }

    /// The place that `store` means for something done at `from`.
    pub fn store_for(&self, store: Store, from: PlaceId) -> PlaceId {
        let Store::At(place) = store else { return from };
        let mut found = Vec::new();
        self.routes.nearest(from, Goal::Place(place), &mut found);
        found.first().map_or(place, |stop| stop.place)
    }

    /// 0 with the module off.
    pub fn price_of(&self, trade: &Trade) -> f64 {
        if self.settings.modules.economy { trade.price } else { 0.0 }
    }

    /// What keeps someone from making a trade at a place, with the item at fault.
    pub fn hitch(&self, who: PersonId, trade: &Trade, place: PlaceId) -> Option<(Exclusion, Option<ItemId>)> {
        let price = self.price_of(trade);
        if price > 0.0 && !suffices(self.spendable(who), price) {
            return Some((Exclusion::Unaffordable, None));
        }
        let has = |item, count| match trade.store.map(|store| self.store_for(store, place)) {
            Some(store) => !self.settings.modules.economy || suffices(self.stock(store, item), count),
            None => suffices(self.at_hand(who, item), count),
        };
        if let Some((item, _)) = trade.uses.iter().find(|(item, count)| !has(*item, **count)) {
            return Some((Exclusion::Lacking, Some(item)));
        }
        let is_short =
            |item, count| self.counts_stock(place, item) && !suffices(self.stock(place, item), count);
        let (item, _) = trade.buys.iter().find(|(item, count)| is_short(*item, **count))?;
        Some((Exclusion::OutOfStock, Some(item)))
    }

    /// What a price multiplies an option's weight by.
    pub fn price_factor(&self, who: PersonId, price: f64) -> f64 {
        let (economy, purse) = (&self.settings.economy, self.spendable(who));
        let share = if purse > price { price / purse } else { 1.0 };
        let minded = economy.price_share + self.nature(who, Role::Thrift) * economy.price_thrift;
        (1.0 - self.knob(self.person(who), Knob::Prices) * share * minded).max(economy.price_floor)
    }

    pub(super) fn economy_term(&self, term: EconomyTerm, cast: &Cast<'_>) -> Value<'_> {
        let (who, economy) = (cast.person, &self.defs.economy);
        Value::Number(match term {
            EconomyTerm::Purse => self.spendable(who),
            EconomyTerm::Has(item) => self.at_hand(who, item),
            EconomyTerm::Goods(kind) => {
                let goods = economy.goods.iter().filter(|(_, good)| good.kind == Some(kind));
                // Each tier is a good of the kind by itself.
                let held = |item| self.larders(who).map(|holder| self.held_by(holder, item)).sum::<f64>();
                goods.fold(0.0, |sum, (item, _)| sum + held(item))
            }
            EconomyTerm::Price(item) => economy.price(item).unwrap_or(0.0),
            EconomyTerm::RentsMissed => self.social(who).account.as_ref().map_or(0, |own| own.missed).into(),
        })
    }
}
