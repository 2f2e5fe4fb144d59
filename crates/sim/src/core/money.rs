//! The only ways in which money moves. None is made or lost, save by paying or being paid by the world.

use std::sync::Arc;

use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{PersonId, VariableId};
use fateloom_model::name::Name;
use fateloom_model::state::economy::{Party, Payment};

use super::Sim;

/// How many payments the ledger keeps.
const LEDGER: usize = 200;

/// Pays, into debt if need be, and with a negative amount the other way.
///
/// Someone who shares a purse is paid into it and pays from it, and then from their own money.
pub fn pay(sim: &mut Sim, from: Party, to: Party, amount: f64, why: &Name) {
    let (from, to) = if amount < 0.0 { (to, from) } else { (from, to) };
    let (realm, amount) = (&sim.realm, amount.abs());
    let purse_of = |party| match party {
        Party::Person(who) => realm.shared_purse(who).map_or(party, Party::Group),
        _ => party,
    };
    let from = realm.or_successor(from);
    let (purse, to) = (purse_of(from), purse_of(realm.or_successor(to)));
    if purse == to {
        return;
    }
    let short = if purse == from { 0.0 } else { amount - realm.balance(purse).max(0.0) };
    let own = short.min(realm.balance(from)).max(0.0);
    hand(sim, purse, to, amount - own, why);
    hand(sim, from, to, own, why);
}

/// Moves money from the very hands of one party to those of another, whatever purses they share.
pub fn hand(sim: &mut Sim, from: Party, to: Party, amount: f64, why: &Name) {
    if amount == 0.0 || from == to {
        return;
    }
    let (from, to, amount) = if amount < 0.0 { (to, from, -amount) } else { (from, to, amount) };
    credit(sim, from, -amount);
    credit(sim, to, amount);
    if sim.realm.settings.modules.economy && !sim.is_founding {
        let payment = Payment { at: sim.now(), from, to, amount, why: why.clone() };
        let ledger = Arc::make_mut(&mut sim.realm.state.books.ledger);
        if ledger.len() == LEDGER {
            ledger.pop_front();
        }
        ledger.push_back(payment);
        sim.emit(Happening::paid(sim.realm.party_name(from), sim.realm.party_name(to), amount, why.clone()));
    }
}

/// Sets someone's own money outright. The difference is a payment with the world.
pub fn set(sim: &mut Sim, who: PersonId, value: f64) {
    let change = tame(value) - sim.realm.balance(Party::Person(who));
    hand(sim, Party::World, Party::Person(who), change, &"adjustment".into());
    // Adding the difference back may be a hair off.
    sim.person_mut(who).variables.set(VariableId::MONEY, tame(value));
}

fn credit(sim: &mut Sim, party: Party, amount: f64) {
    let state = &mut sim.realm.state;
    match party {
        Party::World => state.books.from_world -= amount,
        Party::Group(group) => state.books.coffers.entry(group).money += amount,
        Party::Person(who) => *state.people[who].variables.entry(VariableId::MONEY) += amount,
    }
}
