//! What an act costs as it starts, and what it earns and makes as it ends.

use fateloom_model::defs::economy::Trade;
use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{ItemId, PersonId, PlaceId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Cast, suffices};
use fateloom_model::state::Intent;
use fateloom_model::state::economy::{Holder, Party};
use fateloom_model::time::Span;

use super::{Sim, gates, goods, money};

/// Takes the price, what is used and what is bought. The gates have seen that all are to be had.
pub fn begin(sim: &mut Sim, who: PersonId, intent: &Intent) {
    let defs = sim.realm.defs.clone();
    let Some(trade) = &defs.actions[intent.action].trade else { return };
    let (price, why) = (sim.realm.price_of(trade), sim.realm.name(intent.action));
    money::pay(sim, Party::Person(who), sim.realm.proprietor(intent.place), price, &why);

    for (item, &count) in trade.uses.iter() {
        match trade.store.map(|store| sim.realm.store_for(store, intent.place)) {
            Some(_) if !sim.realm.settings.modules.economy => {}
            Some(store) => _ = goods::consume(sim, who, Holder::Stock(store), item, count),
            None => {
                let mut left = count;
                for from in sim.realm.larders(who) {
                    for &grade in defs.activities.grades_of(&item) {
                        left -= goods::consume(sim, who, from, grade, left);
                    }
                }
            }
        }
    }
    let home = sim.realm.shared_purse(who).map_or(Holder::Person(who), Holder::Pantry);
    for (item, &count) in trade.buys.iter() {
        sell(sim, who, intent.place, home, item, count);
    }
}

/// Moves what `who` has paid for from a place's stock to `to`.
pub fn sell(sim: &mut Sim, who: PersonId, place: PlaceId, to: Holder, item: ItemId, count: f64) {
    if !sim.realm.counts_stock(place, item) {
        return goods::add(sim, to, item, count);
    }
    goods::transfer(sim, Holder::Stock(place), to, item, count);
    if !suffices(sim.realm.stock(place, item), count.min(1.0)) {
        sim.emit(Happening::sold_out(who, item, place));
    }
}

/// Settles an act that took `spent`, of which the share `done` was done.
pub fn finish(sim: &mut Sim, who: PersonId, intent: &Intent, is_shift: bool, spent: Span, done: f64) {
    let (defs, on) = (sim.realm.defs.clone(), sim.realm.settings.modules.economy);
    let trade = defs.actions[intent.action].trade.as_deref();
    let of_job = sim.person(who).profile.job.filter(|_| is_shift).map(|job| defs.jobs[job].wage);
    if let Some(wage) = trade.and_then(|trade| trade.wage).or(of_job) {
        let employer = if on { sim.realm.proprietor(intent.place) } else { Party::World };
        money::pay(sim, employer, Party::Person(who), tame(wage * spent.hours()), &"wage".into());
    }
    let Some(trade) = trade else { return };
    if done >= 1.0 {
        trade.gives.iter().for_each(|(item, count)| goods::add(sim, Holder::Person(who), item, *count));
    }
    if on && !trade.makes.is_empty() {
        make(sim, who, intent, trade, done);
    }
}

fn make(sim: &mut Sim, who: PersonId, intent: &Intent, trade: &Trade, done: f64) {
    let into = sim.realm.store_for(trade.into, intent.place);
    let cast = Cast { place: Some(into), ..gates::cast_for(who, intent) };
    let mut stream = sim.person(who).stream(Purpose::Making);
    let share = done * sim.realm.consider_all(&trade.yields, cast, &mut stream);
    for (item, count) in trade.makes.iter() {
        let made = tame(count * share);
        goods::add(sim, Holder::Stock(into), item, made);
        if let Some(price) = sim.realm.defs.economy.price(item).filter(|_| trade.wholesale) {
            let (buyer, seller) = (sim.realm.proprietor(into), sim.realm.proprietor(intent.place));
            money::pay(sim, buyer, seller, tame(price * made), &sim.realm.name(item));
        }
    }
}
