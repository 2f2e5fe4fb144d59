//! Purses, pantries, the ledger and the production report.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::defs::economy::Chain;
use fateloom_model::id::{ItemId, Kind, PlaceId};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::Realm;
use fateloom_model::state::economy::{Flow, Installment, Party};
use fateloom_model::time::Span;
use schemars::JsonSchema;
use serde::Serialize;

use crate::world::World;

/// A good is never plentiful below this, unless its chain says so.
const LEAST_PLENTY: f64 = 2.0;

/// What someone has to spend and to eat.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PurseView {
    /// The household whose purse and pantry they share, if any.
    pub shared_with: Option<Name>,
    /// What they can spend: the household's purse and their own money.
    pub purse: f64,
    /// Their own money.
    pub money: f64,
    /// What is in the household's pantry.
    pub pantry: BTreeMap<Name, f64>,
    /// The rent that an input has them pay.
    pub rent: Option<InstallmentView>,
    /// Their income, wages aside.
    pub income: Option<InstallmentView>,
    /// How many rents in a row they have missed.
    pub rents_missed: u32,
}

/// A rent or an income.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct InstallmentView {
    /// How much each time.
    pub amount: f64,
    /// From one payment to the next.
    pub days: u32,
    /// The person or group on the other side. None for the world.
    pub other: Option<Name>,
    /// The minute when it next falls due.
    pub due: f64,
}

/// Where the money is, and how it last moved.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct LedgerView {
    /// All that people and groups hold.
    pub held: f64,
    /// All that the world has paid in, starting money included, less all that it was paid. It equals `held`.
    pub from_world: f64,
    /// By group, the purses that are not empty.
    pub groups: BTreeMap<Name, f64>,
    /// The last 200 payments, oldest first.
    pub payments: Vec<PaymentView>,
}

/// One payment.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PaymentView {
    /// When.
    pub minute: f64,
    /// The person or group whose money it was. None for the world.
    pub from: Option<Name>,
    /// The person or group who got it. None for the world.
    pub to: Option<Name>,
    /// How much.
    pub amount: f64,
    /// What for.
    pub why: Name,
}

/// One of the pack's goods.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GoodView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: String,
    /// What one costs. None if it is not for sale.
    pub price: Option<f64>,
    /// What sort of good it is.
    pub kind: Option<Name>,
}

/// What was made and used yesterday, and where that is stuck.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ProductionView {
    /// A row for each good at each place.
    pub stocks: Vec<StockView>,
    /// The pack's chains.
    pub chains: Vec<ChainView>,
}

/// One good at one place, or at all together.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct StockView {
    /// Where. None for all places together.
    pub place: Option<Name>,
    /// What.
    pub item: Name,
    /// How much there is now.
    pub stock: f64,
    /// What the stock gained yesterday.
    pub made: f64,
    /// What it lost yesterday.
    pub used: f64,
    /// The first less the second.
    pub net: f64,
    /// How long it would last at that rate. None unless it is falling.
    pub days_left: Option<f64>,
}

/// Goods that are made one from another.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ChainView {
    /// Its id.
    pub id: Name,
    /// What it is called.
    pub label: Name,
    /// From raw to finished.
    pub goods: Vec<StockView>,
    /// Each pair of neighbouring goods of which the first is plentiful and the second short.
    pub bottlenecks: Vec<[Name; 2]>,
}

impl World {
    /// What someone has to spend and to eat.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn purse(&self, person: &str) -> Result<PurseView, Mistake> {
        let realm = self.realm();
        let who = realm.state.names.find(person)?;
        let (household, account) = (realm.shared_purse(who), realm.social(who).account.as_deref());
        let coffer = household.and_then(|group| realm.state.books.coffers.get(group));
        let pantry = coffer.into_iter().flat_map(|coffer| coffer.pantry.iter());
        let view = |each: Installment| InstallmentView {
            amount: each.amount,
            days: each.days,
            other: realm.party_name(each.other),
            due: each.due as f64 * Span::DAY.minutes(),
        };
        Ok(PurseView {
            shared_with: household.map(|group| realm.name(group)),
            purse: realm.spendable(who),
            money: realm.balance(Party::Person(who)),
            pantry: pantry.map(|(item, count)| (realm.name(item), *count)).filed(),
            rent: account.and_then(|own| own.rent).map(view),
            income: account.and_then(|own| own.income).map(view),
            rents_missed: account.map_or(0, |own| own.missed),
        })
    }

    /// Where the money is, and how it last moved.
    pub fn ledger(&self) -> LedgerView {
        let (realm, books) = (self.realm(), &self.realm().state.books);
        let filled = books.coffers.iter().filter(|(_, coffer)| coffer.money != 0.0);
        LedgerView {
            held: realm.money_held(),
            from_world: books.from_world,
            groups: filled.map(|(group, coffer)| (realm.name(group), coffer.money)).filed(),
            payments: Vec::from_iter(books.ledger.iter().map(|payment| PaymentView {
                minute: payment.at.minutes(),
                from: realm.party_name(payment.from),
                to: realm.party_name(payment.to),
                amount: payment.amount,
                why: payment.why.clone(),
            })),
        }
    }

    /// Every item, with its price if it has one.
    pub fn goods(&self) -> Vec<GoodView> {
        let (realm, names) = (self.realm(), &self.realm().state.names);
        let items = names.live(Kind::Item).filter_map(|name| names.get::<ItemId>(name));
        Vec::from_iter(items.map(|item| GoodView {
            id: realm.name(item),
            label: realm.item_label(item),
            price: realm.defs.economy.price(item),
            kind: realm.defs.economy.goods.get(item).and_then(|good| good.kind).map(|kind| realm.name(kind)),
        }))
    }

    /// What was made and used yesterday. Both are 0 unless the pack has a `makes`, a `store` or a chain.
    pub fn production(&self) -> ProductionView {
        let realm = self.realm();
        let rows = |place| {
            Vec::from_iter(realm.all_stock(place).iter().map(|(item, _)| stock(realm, Some(place), item)))
        };
        ProductionView {
            stocks: places(realm).flat_map(rows).collect(),
            chains: realm.defs.economy.chains.iter().map(|each| chain(realm, each)).collect(),
        }
    }
}

/// The name of the tenant whom a fact is about, if it is `behind:` and their id.
pub(super) fn debtor<'a>(realm: &'a Realm, key: &str) -> Option<&'a Name> {
    Some(&realm.person(realm.state.names.get(key.strip_prefix("behind:")?)?).profile.name)
}

fn places(realm: &Realm) -> impl Iterator<Item = PlaceId> {
    realm.layout.places.iter().filter(|(_, place)| place.exists).map(|(id, _)| id)
}

/// With no place, all of them together.
fn stock(realm: &Realm, place: Option<PlaceId>, item: ItemId) -> StockView {
    let (mut stock, mut made, mut used) = (0.0, 0.0, 0.0);
    for id in place.map_or_else(|| places(realm).collect(), |place| vec![place]) {
        let turnover = realm.state.places.get(id).and_then(|state| state.turnover.get(item));
        let flow = turnover.map_or(Flow::default(), |turnover| turnover.on(realm.now().day() - 1));
        (stock, made, used) = (stock + realm.stock(id, item), made + flow.made, used + flow.used);
    }
    StockView {
        place: place.map(|place| realm.name(place)),
        item: realm.name(item),
        stock,
        made,
        used,
        net: made - used,
        days_left: (used > made).then(|| stock / (used - made)),
    }
}

fn chain(realm: &Realm, chain: &Chain) -> ChainView {
    let goods = Vec::from_iter(chain.goods.iter().map(|item| stock(realm, chain.store, *item)));
    let is_plentiful =
        |good: &StockView| good.stock >= chain.plenty.unwrap_or((2.0 * good.used).max(LEAST_PLENTY));
    let is_short = |good: &StockView| {
        chain.short.map_or(good.stock < good.used || good.stock == 0.0, |short| good.stock <= short)
    };
    let stuck = goods.windows(2).filter(|pair| is_plentiful(&pair[0]) && is_short(&pair[1]));
    let bottlenecks = stuck.map(|pair| [pair[0].item.clone(), pair[1].item.clone()]).collect();
    ChainView { id: chain.id.clone(), label: chain.label.clone(), goods, bottlenecks }
}
