//! Conversations and quarrels, and what they leave between people.
//!
//! An exchange always has one turn on the queue. Effects wait on the agenda, so nothing ends an
//! exchange behind the back of the function that is working on it.

pub mod blows;
pub mod ending;
pub mod grudges;
pub mod onlookers;
mod quarrels;
pub mod starting;
pub mod turns;

use std::sync::Arc;

use fateloom_model::collections::is_listed;
use fateloom_model::defs::Action;
use fateloom_model::id::{PersonId, PlaceId, TagId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::{Cast, Realm};
use fateloom_model::state::Intent;
use fateloom_model::state::exchanges::{Exchange, Past};

use crate::core::Sim;

/// Someone's share of the day's forgetting.
pub fn midnight(sim: &mut Sim, who: PersonId) {
    grudges::let_go(sim, who);
    let (now, days) = (sim.now(), sim.realm.settings.exchanges.pair_days);
    sim.social_mut(who).dealings.pasts.retain(|_, past| days == 0.0 || (now - past.last).days() < days);
}

/// The factor that grudges and feuds put on an option, or for an aimed one with no target yet, the most that it could be.
#[inline(always)]
pub fn avoidance(realm: &Realm, who: PersonId, action: &Action, intent: &Intent) -> f64 {
    let dealings = &realm.social(who).dealings;
    let is_at_peace =
        dealings.grudges.is_empty() && dealings.feuds.is_empty() && realm.state.exchanges.feuds.is_empty();
    if is_at_peace { 1.0 } else { aversion(realm, who, action, intent) }
}

#[inline(never)]
fn aversion(realm: &Realm, who: PersonId, action: &Action, intent: &Intent) -> f64 {
    let (exchanges, dealings) = (&realm.settings.exchanges, &realm.social(who).dealings);
    let animosity =
        |other| Some(realm.animosity(who, other)).filter(|it| *it >= exchanges.avoid_from).unwrap_or(0.0);
    let shunned = |animosity: f64, share: f64| (1.0 - animosity * share).max(exchanges.avoid_floor);
    if action.target.is_some() {
        let is_hostile = realm.customs.hostile.is_some_and(|tag| is_listed(&action.tags, tag))
            || action.exchange.is_some_and(|kind| realm.defs.repertoire.kinds[kind].hostile);
        match intent.target {
            target if is_hostile => return 1.0 + target.map_or(1.0, animosity) * exchanges.hostile_pull,
            None => return 1.0,
            Some(target) if is_listed(&action.tags, TagId::SOCIAL) && animosity(target) > 0.0 => {
                return shunned(animosity(target), exchanges.avoid_target);
            }
            Some(_) => {}
        }
    }
    // Only a feud between groups makes it worth looking at everyone there.
    let worst = if realm.state.exchanges.feuds.is_empty() {
        let foes =
            dealings.grudges.iter().map(|(foe, _)| foe).chain(dealings.feuds.iter().map(|(foe, _)| foe));
        let there = realm.people_around(intent.place);
        foes.filter(|foe| there.binary_search(foe).is_ok()).map(animosity).fold(0.0, f64::max)
    } else {
        realm.people_around(intent.place).iter().copied().map(animosity).fold(0.0, f64::max)
    };
    shunned(worst, exchanges.avoid_place)
}

fn live(sim: &Sim, number: u64) -> &Exchange {
    &sim.realm.state.exchanges.live[&number]
}

fn alter(sim: &mut Sim, number: u64, change: impl FnOnce(&mut Exchange)) {
    if let Some(exchange) = Arc::make_mut(&mut sim.realm.state.exchanges.live).get_mut(&number) {
        change(Arc::make_mut(exchange));
    }
}

fn past_mut(sim: &mut Sim, one: PersonId, other: PersonId) -> &mut Past {
    let (now, cap) = (sim.now(), sim.realm.settings.exchanges.pair_cap as usize);
    let (pasts, key) = (&mut sim.social_mut(one.min(other)).dealings.pasts, one.max(other));
    if pasts.get(key).is_none() {
        pasts.make_room(cap, |_, past| past.last.minutes());
    }
    let past = Arc::make_mut(pasts.entry(key));
    past.last = now;
    past
}

fn stream(sim: &mut Sim, who: PersonId) -> Stream {
    sim.social_stream(who, Purpose::Exchanging)
}

fn facing(who: PersonId, other: PersonId, place: PlaceId) -> Cast<'static> {
    Cast { target: Some(other), place: Some(place), ..Cast::of(who) }
}

/// Nothing is begun, joined or stormed out of on a player's behalf.
fn is_player(realm: &Realm, who: PersonId) -> bool {
    realm.person(who).profile.player
}
