//! Keeping traps and taints, and having taints follow goods. What they then do is up to `minds::harm`.

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::id::{ItemId, PersonId};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::state::economy::Holder;
use fateloom_model::state::harm::Hazard;

use super::Sim;
use super::agenda::Work;

/// Past this many in one place or larder, the oldest goes.
const MOST: usize = 8;
/// Of the servings that one person takes at a time, only so many can be bad.
const MOST_DOSES: u32 = 8;

pub fn add(sim: &mut Sim, new: Hazard) {
    alter(sim, new.holder, |shelf| match shelf.iter_mut().find(|old| is_same(old, &new)) {
        Some(old) => old.left += new.left,
        None => {
            shelf.push(new);
            shelf.keep_latest(MOST);
        }
    });
}

/// Takes some of its uses or servings away.
pub fn spend(sim: &mut Sim, hazard: &Hazard, count: u32) {
    alter(sim, hazard.holder, |shelf| {
        let kept = shelf.iter_mut().filter(|kept| is_same(kept, hazard));
        kept.for_each(|kept| kept.left = kept.left.saturating_sub(count));
    });
}

/// Has the bad servings among `count` go along. Call it before the goods move.
#[inline]
pub fn carry(sim: &mut Sim, from: Holder, to: Holder, item: ItemId, count: f64) {
    for hazard in taints(sim, from, item) {
        let is_for = |victim: PersonId| sim.realm.larders(victim).any(|larder| larder == to);
        let left = match hazard.plot.victim {
            Some(victim) if !is_for(victim) => continue,
            Some(_) => hazard.left.min(count.ceil() as u32),
            None => draw(sim, &hazard, item, count),
        };
        if left > 0 {
            let sold_at = if let Holder::Stock(place) = from { Some(place) } else { hazard.sold_at };
            spend(sim, &hazard, left);
            add(sim, Hazard { holder: to, left, sold_at, ..hazard });
        }
    }
}

/// Has `who` get the bad servings among `count`. Call it before the goods are used up.
///
/// What is taken from a place's stock is worked with, so its bad servings are only lost.
#[inline]
pub fn swallow(sim: &mut Sim, who: PersonId, from: Holder, item: ItemId, count: f64) {
    for hazard in taints(sim, from, item).into_iter().filter(|hazard| hazard.plot.threatens(who)) {
        let is_aimed = hazard.plot.victim.is_some();
        let bad =
            if is_aimed { hazard.left.min(count.ceil() as u32) } else { draw(sim, &hazard, item, count) };
        spend(sim, &hazard, bad);
        for _ in (0..bad.min(MOST_DOSES)).filter(|_| !matches!(from, Holder::Stock(_))) {
            sim.agenda.add(None, Work::Dose(who, Box::new(hazard.clone())));
        }
    }
}

/// Leaves no more bad servings than there are goods, for when some have simply vanished.
#[inline]
pub fn trim(sim: &mut Sim, holder: Holder, item: ItemId, count: f64) {
    for hazard in taints(sim, holder, item) {
        spend(sim, &hazard, hazard.left.saturating_sub(count.ceil() as u32));
    }
}

#[inline]
fn taints(sim: &Sim, holder: Holder, item: ItemId) -> Vec<Hazard> {
    sim.realm.hazards_in(holder).filter(|hazard| hazard.plot.taints(Some(item))).cloned().collect()
}

/// How many of `count` are bad, when each is with the tainted share of what remains.
fn draw(sim: &mut Sim, hazard: &Hazard, item: ItemId, count: f64) -> u32 {
    let (mut stream, mut held) = (stream(sim), sim.realm.held_by(hazard.holder, item).max(count));
    let mut wanted = count;
    // The same odds as taking goods one by one, in as many draws as there are bad servings.
    let is_taken = |_: &u32| {
        let is_taken = stream.chance(wanted / held.max(1.0));
        (wanted, held) = (wanted - f64::from(u8::from(is_taken)), held - 1.0);
        is_taken
    };
    (0..hazard.left).filter(is_taken).count() as u32
}

fn stream(sim: &mut Sim) -> Stream {
    sim.realm.state.luck.draw(Purpose::Harming).stream()
}

fn is_same(one: &Hazard, other: &Hazard) -> bool {
    (one.plot.number(), one.holder) == (other.plot.number(), other.holder)
}

/// Changes the list in which a holder's hazards are kept, and clears it of those that are spent or stale.
fn alter(sim: &mut Sim, holder: Holder, change: impl FnOnce(&mut Vec<Hazard>)) {
    let (now, realm) = (sim.now(), &mut sim.realm);
    let is_potent = |hazard: &Hazard| hazard.left > 0 && now < hazard.plot.until;
    if let Holder::Stock(place) = holder {
        let shelf = realm.state.perils.laid.entry(realm.routes.outermost(place));
        change(shelf);
        return shelf.retain(is_potent);
    }
    let carried = Arc::make_mut(&mut realm.state.perils.carried);
    change(carried.entry(holder).or_default());
    carried.retain(|_, shelf| {
        shelf.retain(is_potent);
        !shelf.is_empty()
    });
}
