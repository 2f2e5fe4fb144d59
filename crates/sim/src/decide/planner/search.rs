//! Finding the cheapest way to get an item. Nothing here changes anything.

use fateloom_model::choice::Exclusion;
use fateloom_model::collections::Ordered;
use fateloom_model::defs::planner::Provider;
use fateloom_model::id::{ActionId, ItemId, PersonId, PlaceId};
use fateloom_model::realm::{Realm, suffices};
use fateloom_model::state::planner::{Effort, Snag, Sourcing};
use fateloom_model::time::Span;

use super::scout::Scout;
use crate::core::record::Scratch;

/// How many providers one search looks at in all, so that no pack can make it take for ever.
const MOST_LOOKS: u32 = 2000;
/// How many actions a route can have.
const LONGEST: usize = 64;

struct Seeker<'a> {
    scout: Scout<'a>,
    /// The items being sought, each for the sake of the one before.
    chain: Vec<ItemId>,
    looks: u32,
}

/// A route to one of an item by each of its providers: the cheapest first, and the impossible last.
pub fn routes(realm: &Realm, who: PersonId, item: ItemId) -> Vec<Sourcing> {
    let mut scratch = Scratch::default();
    let mut seeker = Seeker { scout: Scout::new(realm, who, &mut scratch), chain: Vec::new(), looks: 0 };
    seeker.routes(item, 1.0, seeker.scout.0.origin)
}

/// What it would cost someone to go and do an action now.
pub fn appraise(realm: &Realm, who: PersonId, id: ActionId) -> Sourcing {
    let (action, mut scratch) = (&realm.defs.actions[id], Scratch::default());
    let mut scout = Scout::new(realm, who, &mut scratch);
    let mut route = Sourcing { action: id, ..Sourcing::default() };
    let found = realm
        .effort(who, action, 1.0)
        .and_then(|effort| Ok((effort, scout.venue(id, action, scout.0.origin, &[], None)?)));
    match found {
        Ok((effort, venue)) => append(&mut route, effort, venue.travel, venue.intent.place, 1),
        Err(snag) => route.snag = Some(snag),
    }
    route
}

fn append(route: &mut Sourcing, effort: Effort, travel: Span, place: PlaceId, times: usize) {
    route.effort.include(effort);
    route.effort.walking += travel.minutes();
    route.steps.extend(std::iter::repeat_n((route.action, place), times));
}

impl<'a> Seeker<'a> {
    fn routes(&mut self, item: ItemId, count: f64, from: PlaceId) -> Vec<Sourcing> {
        let providers = self.scout.0.realm.defs.planner.providers.get(item).into_iter().flatten();
        self.chain.push(item);
        let mut routes = Vec::from_iter(providers.map(|provider| {
            let refused = |snag| Sourcing { action: provider.id, snag: Some(snag), ..Sourcing::default() };
            self.by(provider, count, from).unwrap_or_else(refused)
        }));
        self.chain.pop();
        let cost = |route: &Sourcing| if route.snag.is_some() { f64::INFINITY } else { route.effort.total() };
        routes.order_by(|a, b| cost(a).total_cmp(&cost(b)));
        routes
    }

    /// First gets what the provider needs, and then walks on from wherever that leaves them.
    fn by(&mut self, provider: &'a Provider, count: f64, mut from: PlaceId) -> Result<Sourcing, Snag> {
        let (realm, who, action) = (self.scout.0.realm, self.scout.0.who, &provider.supplied);
        let times = (count / provider.brings).ceil().max(1.0);
        self.looks += 1;
        if times > 1.0 && action.cooldown > Span::ZERO {
            return Err((Exclusion::CoolingDown, None));
        }
        if times > LONGEST as f64 || self.looks > MOST_LOOKS {
            return Err((Exclusion::NoRoute, None));
        }
        let effort = realm.effort(who, action, times)?;
        let mut route = Sourcing { action: provider.id, ..Sourcing::default() };
        for need in &provider.needs {
            let (wanted, held) =
                (need.count * if need.is_used_up { times } else { 1.0 }, realm.at_hand(who, need.item));
            if suffices(held, wanted) {
                continue;
            }
            let may_seek =
                self.chain.len() < realm.settings.planner.depth as usize && !self.chain.contains(&need.item);
            let best =
                may_seek.then(|| self.routes(need.item, wanted - held, from)).into_iter().flatten().next();
            let best =
                best.filter(|best| best.snag.is_none() && route.steps.len() + best.steps.len() < LONGEST);
            let best = best.ok_or_else(|| (Exclusion::NoRoute, Some(realm.name(need.item))))?;
            from = best.steps.last().map_or(from, |(_, place)| *place);
            route.effort.include(best.effort);
            route.steps.extend(best.steps);
        }
        let venue = self.scout.venue(provider.id, action, from, &[], None)?;
        append(&mut route, effort, venue.travel, venue.intent.place, times as usize);
        Ok(route)
    }
}
