//! Variables, items, stock and facts.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::fact::Fact;
use fateloom_model::id::{FactId, ItemId, PersonId, PlaceId, VariableId};
use fateloom_model::state::economy::Holder;

use super::{Sim, drift, hazards, money};

pub fn set_variable(sim: &mut Sim, who: PersonId, variable: VariableId, value: f64) {
    if variable == VariableId::MONEY {
        return money::set(sim, who, value);
    }
    sim.person_mut(who).variables.set(variable, tame(value));
}

/// A count never goes below 0.
pub fn set_items(sim: &mut Sim, who: PersonId, item: ItemId, count: f64) {
    hazards::trim(sim, Holder::Person(who), item, count);
    let items = &mut sim.person_mut(who).items;
    if count > 0.0 {
        items.set(item, tame(count));
    } else {
        items.remove(item);
    }
}

/// Nor does stock.
pub fn set_stock(sim: &mut Sim, place: PlaceId, item: ItemId, count: f64) {
    let (before, count) = (sim.realm.stock(place, item), if count > 0.0 { tame(count) } else { 0.0 });
    sim.realm.state.places.entry(place).stock.set(item, count);
    if sim.realm.defs.economy.produces && sim.realm.settings.modules.economy {
        let today = sim.now().day();
        sim.realm.state.places[place].turnover.entry(item).count(today, count - before);
    }
    hazards::trim(sim, Holder::Stock(place), item, count);
    drift::restock(sim, place, item, count - before);
}

pub fn set_closed(sim: &mut Sim, place: PlaceId, closed: bool) {
    let all = Arc::make_mut(&mut sim.realm.state.closed);
    let changed = if closed { all.insert(place) } else { all.remove(&place) };
    if changed {
        sim.emit(Happening::map_changed(place));
    }
}

pub fn set_fact(sim: &mut Sim, fact: FactId, value: Fact) {
    if sim.realm.fact(fact) != (&value).into() {
        *sim.realm.state.facts.entry(fact) = value.clone();
        sim.emit(Happening::fact_set(fact, value));
    }
}
