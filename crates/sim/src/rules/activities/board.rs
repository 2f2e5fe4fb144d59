//! The board: orders, their deadlines, and the rewards that the world holds for them.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::id::Id;
use fateloom_model::random::Purpose;
use fateloom_model::state::Due;
use fateloom_model::state::activities::{Order, OrderStatus};
use fateloom_model::state::economy::Party;

use crate::core::{Sim, money};

pub fn has_room(sim: &Sim) -> bool {
    let live = sim.realm.state.ventures.orders.values().filter(|order| order.status.is_live());
    live.count() < sim.realm.settings.activities.max_orders as usize
}

pub fn post(sim: &mut Sim, order: Order) {
    sim.realm.state.ventures.posted += 1;
    let number = sim.realm.state.ventures.posted;
    if let Some(poster) = order.poster {
        money::pay(sim, Party::Person(poster), Party::World, order.reward, &"reward".into());
    }
    sim.schedule(order.deadline, Due::Order(number));
    sim.emit(Happening::order_changed(number, order.venture, order.status));
    Arc::make_mut(&mut sim.realm.state.ventures.orders).insert(number, order);
}

/// Has the world post the orders that its pack gives it.
pub fn midnight(sim: &mut Sim) {
    let (defs, now) = (sim.realm.defs.clone(), sim.now());
    let key = sim.realm.state.luck.key.of(Purpose::Posting).nth(now.day() as u64);
    for (id, venture) in defs.activities.ventures.iter() {
        let Some(posting) = venture.posting.filter(|_| sim.realm.settings.modules.activities) else {
            continue;
        };
        let is_its = |order: &Order| order.venture == id && order.poster.is_none() && order.status.is_live();
        if key.nth_stream(id.index() as u64).chance(posting.chance)
            && !sim.realm.state.ventures.orders.values().any(is_its)
            && has_room(sim)
        {
            let (skill, reward, deadline) = (venture.skill(), posting.reward, now + posting.lasts);
            let status = OrderStatus::Open;
            post(sim, Order { venture: id, skill, poster: None, reward, posted: now, deadline, status });
        }
    }
}

/// Closes an order that was taken, or puts it back.
pub fn release(sim: &mut Sim, number: u64, is_filled: bool) {
    let is_late =
        sim.realm.state.ventures.orders.get(&number).is_some_and(|order| order.deadline <= sim.now());
    let unfilled = if is_late { OrderStatus::Expired } else { OrderStatus::Open };
    mark(sim, number, if is_filled { OrderStatus::Filled } else { unfilled });
}

pub fn mark(sim: &mut Sim, number: u64, status: OrderStatus) {
    let kept = sim.realm.settings.activities.history as usize;
    let orders = Arc::make_mut(&mut sim.realm.state.ventures.orders);
    let Some(order) = orders.get_mut(&number) else { return };
    order.status = status;
    let Order { venture, poster, reward, .. } = *order;

    let mut spare = orders.values().filter(|order| !order.status.is_live()).count().saturating_sub(kept);
    orders.retain(|_, order| {
        let is_forgotten = spare > 0 && !order.status.is_live();
        spare -= usize::from(is_forgotten);
        !is_forgotten
    });
    if let Some(poster) = poster.filter(|_| matches!(status, OrderStatus::Expired | OrderStatus::Cancelled)) {
        money::pay(sim, Party::World, Party::Person(poster), reward, &"refund".into());
    }
    sim.emit(Happening::order_changed(number, venture, status));
}
