//! The tiers of crafted items. Each is an item of its own, so it is carried, priced and stolen like any other.

use std::borrow::Cow;

use fateloom_model::collections::Sparse;
use fateloom_model::defs::activities::{Settling, Tier};
use fateloom_model::expr::tame;
use fateloom_model::id::ItemId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::{Name, spaced};
use fateloom_model::spec::Resolver;

use crate::spec::{GoodSpec, Named, PackSpec, VentureSpec};

/// The pack with a good for each tier of what is crafted, which is also the gear and the means of harm that the
/// common one is. What the pack declares itself is left as it is.
pub fn with_graded_goods(mut spec: Cow<'_, PackSpec>) -> Cow<'_, PackSpec> {
    for item in crafted(&spec) {
        let common = spec.good.get(&item).cloned().unwrap_or_default();
        let label = common.label.as_ref().map_or_else(|| spaced(&item), Name::to_string);
        for tier in Tier::ALL.into_iter().filter(|tier| *tier != Tier::Common) {
            let worth = spec.tier_prices.get(tier.name()).map_or(1.0, |worth| worth.0);
            let good = GoodSpec {
                label: Some(format!("{} {label}", tier.name()).into()),
                price: common.price.map(|price| tame(price.0 * worth).into()),
                ..common.clone()
            };
            let (spec, id) = (spec.to_mut(), graded(&item, tier));
            inherit(&mut spec.gear, &item, &id);
            inherit(&mut spec.means, &item, &id);
            spec.good.0.entry(id).or_insert(good);
        }
    }
    spec
}

pub fn grades(resolver: &mut Resolver, spec: &PackSpec) -> Sparse<ItemId, [ItemId; Tier::ALL.len()]> {
    let priced = || Tier::ALL.into_iter().filter(|tier| *tier != Tier::Common).map(Tier::name);
    for written in spec.tier_prices.keys().filter(|written| priced().all(|tier| **written != tier)) {
        resolver.report(
            Mistake::unknown("tier above or below common", written, priced())
                .under(written)
                .under("tier_prices"),
        );
    }
    let of_item = |item: Name| {
        let common = resolver.names.get(&item)?;
        Some((common, Tier::ALL.map(|tier| resolver.names.get(&graded(&item, tier)).unwrap_or(common))))
    };
    crafted(spec).into_iter().filter_map(of_item).collect()
}

fn inherit<T: Clone>(entries: &mut Named<T>, common: &Name, tier: &Name) {
    if let Some(entry) = entries.get(common).cloned() {
        entries.0.entry(tier.clone()).or_insert(entry);
    }
}

fn crafted(spec: &PackSpec) -> Vec<Name> {
    let is_craft = |venture: &&VentureSpec| {
        let activity = venture.activity.as_ref().and_then(|activity| spec.activity.get(activity));
        activity.is_some_and(|activity| activity.settles == Some(Settling::Quality))
    };
    spec.venture.values().filter(is_craft).flat_map(|venture| venture.gives.keys().cloned()).collect()
}

fn graded(item: &Name, tier: Tier) -> Name {
    if tier == Tier::Common { item.clone() } else { format!("{}_{item}", tier.name()).into() }
}
