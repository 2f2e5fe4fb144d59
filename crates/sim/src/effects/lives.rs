//! The effects of `lifecycle`.

use fateloom_model::expr::LifeEffect;
use fateloom_model::realm::Cast;

use crate::core::Sim;
use crate::minds::lifecycle::{self, arrivals, couples};

pub fn apply(sim: &mut Sim, effect: &LifeEffect, cast: Cast<'_>) {
    let (who, realm) = (cast.person, &sim.realm);
    match effect {
        _ if !realm.settings.modules.lifecycle => {}
        LifeEffect::Pair => {
            let is_free = |who| realm.remains(who) && realm.partner(who).is_none();
            let may_pair = |other: &_| is_free(who) && is_free(*other) && realm.may_court(who, *other);
            if let Some(other) = cast.target.filter(may_pair).filter(|_| realm.settings.modules.relations) {
                couples::pair(sim, who, other);
            }
        }
        LifeEffect::Depart(why) => _ = lifecycle::leave(sim, who, why),
        LifeEffect::Perish(why) => _ = lifecycle::die(sim, who, why),
        LifeEffect::Arrive(kind) => arrivals::arrive(sim, *kind, realm.venue(&cast)),
    }
}
