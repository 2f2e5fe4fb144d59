//! The effects of `economy`.

use fateloom_model::expr::Expr;
use fateloom_model::random::Stream;
use fateloom_model::realm::Cast;
use fateloom_model::state::economy::Party;

use crate::core::{Sim, money};

/// Pays the person that `to` gives, or without it the owner of the place in question.
pub fn pay(sim: &mut Sim, amount: &Expr, to: Option<&Expr>, cast: Cast<'_>, stream: &mut Stream) {
    let realm = &sim.realm;
    let amount = realm.number(amount, &cast, stream);
    let to = match to {
        Some(to) => realm.value(to, &cast, stream).person().map(Party::Person),
        None => Some(realm.proprietor(realm.venue(&cast))),
    };
    to.into_iter().for_each(|to| money::pay(sim, Party::Person(cast.person), to, amount, &"payment".into()));
}

/// Has the world pay into someone's purse, or with a negative change be paid from it.
pub fn change_purse(sim: &mut Sim, cast: Cast<'_>, change: f64) {
    money::pay(sim, Party::World, Party::Person(cast.person), change, &"adjustment".into());
}
