//! Goods, chains, and the money and goods that actions move.

use fateloom_model::collections::Sparse;
use fateloom_model::defs::economy::{Chain, EconomyDefs, Good, Store, Trade};
use fateloom_model::expr::tame;
use fateloom_model::id::{ItemId, TagId};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::spec::{Count, Named, Resolver, check_id};

use super::fields::{considerations_in, each, label, noted, number, optional};
use super::ids::{carried, keys};
use super::{entries, table};
use crate::language::Vocabulary;
use crate::spec::{ActionSpec, ChainSpec, PackSpec};

pub fn declare(spec: &PackSpec, resolver: &mut Resolver) {
    keys::<ItemId, _>(resolver, "good", &spec.good);
    carried::<TagId>(resolver, spec.good.values().filter_map(|good| good.kind.as_ref()));
}

/// Lets actions be priced by the goods that they buy.
pub fn quote(spec: &PackSpec, resolver: &Resolver) -> Sparse<ItemId, f64> {
    spec.good.iter().filter_map(|(id, good)| resolver.names.get(id).zip(number(good.price))).collect()
}

pub fn define(resolver: &mut Resolver, spec: &PackSpec) -> EconomyDefs {
    let goods = table(resolver, "good", &spec.good, |resolver, _, good| {
        let mut kind = None;
        resolver.refer_or_coin("kind", &good.kind, &mut kind);
        let satisfies = resolver.numbers("satisfies", &good.satisfies);
        Good { label: good.label.clone(), price: number(good.price), kind, satisfies }
    });
    let produces = |action: &ActionSpec| !action.makes.is_empty() || action.store.is_some();
    EconomyDefs {
        goods,
        chains: entries(resolver, "chain", &spec.chain, chain),
        produces: !spec.chain.is_empty() || spec.action.values().any(produces),
        restocks: spec.place.values().any(|place| !place.restock.is_empty()),
        behind_on_rent: resolver.names.declare("behind_on_rent"),
    }
}

/// `None` for an action that moves neither money nor goods.
pub fn trade(vocabulary: &mut Vocabulary, resolver: &mut Resolver, spec: &ActionSpec) -> Option<Box<Trade>> {
    let buys = amounts(resolver, "buys", &spec.buys);
    let worth = buys.iter().fold(0.0, |sum, (item, count)| sum + vocabulary.prices.or(item, 0.0) * count);
    let price = number(spec.price).unwrap_or(tame(worth));
    vocabulary.action_price = Some(price);
    let from = store(resolver, "store", &spec.store);
    let trade = Trade {
        price,
        wage: number(spec.wage),
        buys,
        uses: amounts(resolver, "uses", &spec.uses),
        gives: amounts(resolver, "gives", &spec.gives),
        makes: amounts(resolver, "makes", &spec.makes),
        yields: considerations_in(vocabulary, resolver, "yields", &spec.yields),
        store: from,
        into: store(resolver, "into", &spec.into).or(from).unwrap_or_default(),
        wholesale: spec.wholesale.unwrap_or(false),
    };
    if spec.makes.is_empty() && (!spec.yields.is_empty() || trade.wholesale) {
        let missing = Mistake::from(Cause::Missing("makes".into()));
        resolver.report(missing.with_help("`yields` and `wholesale` are about what is made").under("makes"));
    }
    (trade != Trade::default()).then(|| Box::new(trade))
}

/// An amount of 0 lets a file clear what an included one set.
fn amounts(resolver: &mut Resolver, field: &str, written: &Named<Count>) -> Sparse<ItemId, f64> {
    resolver.numbers(field, written).into_iter().filter(|(_, count)| *count > 0.0).collect()
}

fn store(resolver: &mut Resolver, field: &str, written: &Option<Name>) -> Option<Store> {
    if written.as_deref() == Some("here") {
        return Some(Store::Here);
    }
    optional(resolver, field, written).map(Store::At)
}

fn chain(resolver: &mut Resolver, id: &Name, spec: &ChainSpec) -> Chain {
    noted(resolver, check_id(id));
    if spec.goods.len() < 2 {
        resolver.report(Mistake::expected("two or more goods", spec.goods.len()).under("goods"));
    }
    Chain {
        id: id.clone(),
        label: label(&spec.label, id),
        goods: each(resolver, "goods", &spec.goods, |resolver, name| noted(resolver, resolver.look_up(name))),
        store: optional(resolver, "store", &spec.store),
        plenty: number(spec.plenty),
        short: number(spec.short),
    }
}
