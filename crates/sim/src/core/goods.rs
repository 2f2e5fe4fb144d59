//! Goods changing hands and being used up. Whatever clings to goods follows them through here.

use fateloom_model::expr::tame;
use fateloom_model::id::{ItemId, PersonId};
use fateloom_model::state::economy::Holder;

use super::{Sim, belongings, hazards, needs};

/// Moves up to `count` from one holder to another, and says how many there were.
pub fn transfer(sim: &mut Sim, from: Holder, to: Holder, item: ItemId, count: f64) -> f64 {
    let moved = count.min(sim.realm.held_by(from, item));
    if moved > 0.0 {
        hazards::carry(sim, from, to, item, moved);
        add(sim, from, item, -moved);
        add(sim, to, item, moved);
    }
    moved
}

/// Has `who` use up to `count` of what a holder has, and says how many there were.
///
/// What comes from a place's stock is worked with, and satisfies no need.
pub fn consume(sim: &mut Sim, who: PersonId, from: Holder, item: ItemId, count: f64) -> f64 {
    let used = count.min(sim.realm.held_by(from, item));
    if used <= 0.0 {
        return 0.0;
    }
    hazards::swallow(sim, who, from, item, used);
    add(sim, from, item, -used);
    if !matches!(from, Holder::Stock(_)) {
        let defs = sim.realm.defs.clone();
        for &(need, relief) in defs.economy.goods.get(item).into_iter().flat_map(|good| &good.satisfies) {
            needs::set(sim, who, need, sim.person(who).need(need, sim.now()) - relief * used);
        }
    }
    used
}

/// Has goods come from nowhere, or with a negative count vanish.
pub fn add(sim: &mut Sim, holder: Holder, item: ItemId, count: f64) {
    let total = sim.realm.held_by(holder, item) + count;
    match holder {
        Holder::Stock(place) => belongings::set_stock(sim, place, item, total),
        Holder::Person(who) => belongings::set_items(sim, who, item, total),
        Holder::Pantry(group) => {
            let pantry = &mut sim.realm.state.books.coffers.entry(group).pantry;
            pantry.set(item, tame(total));
            pantry.retain(|_, count| *count > 0.0);
            hazards::trim(sim, holder, item, total);
        }
    }
}
