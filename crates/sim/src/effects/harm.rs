//! The effects of `illness` and `harm`. With its module off, each does nothing.

use fateloom_model::defs::harm::{Malice, Way};
use fateloom_model::expr::{Expr, HarmEffect, IllnessEffect};
use fateloom_model::random::Stream;
use fateloom_model::realm::Cast;
use fateloom_model::state::economy::Holder;

use crate::core::Sim;
use crate::core::pools::Injury;
use crate::minds::harm::fights;
use crate::minds::harm::plots::{self, Dosing, Laying};
use crate::minds::harm::wounds::{self, Blow};
use crate::minds::illness::{self, Exposure};

/// As many as an input may ask for.
const MOST_SERVINGS: f64 = 1000.0;

pub fn of_illness(sim: &mut Sim, effect: &IllnessEffect, cast: Cast<'_>, stream: &mut Stream) {
    let Cast { person: who, target, .. } = cast;
    let mut read = |expr: &Expr| sim.realm.number(expr, &cast, stream);
    match effect {
        IllnessEffect::Afflict(course, severity) => {
            let severity = severity.as_ref().map(|severity| read(severity).clamp(0.0, 1.0));
            illness::afflict(sim, who, *course, Exposure { from: target, severity, ..Exposure::default() });
        }
        IllnessEffect::Cure(course) => illness::cure(sim, who, *course),
        IllnessEffect::Hasten(course, minutes) => {
            let minutes = read(minutes);
            illness::hasten(sim, who, *course, minutes);
        }
        IllnessEffect::Tend(course) => wounds::tend(sim, target.unwrap_or(who), Some(who), *course),
    }
}

pub fn of_harm(sim: &mut Sim, effect: &HarmEffect, cast: Cast<'_>, stream: &mut Stream) {
    let (realm, who, place) = (&sim.realm, cast.person, sim.realm.venue(&cast));
    let target = cast.target.filter(|target| *target != who && realm.remains(*target));
    let laying = Laying { by: Some(who), place, victim: target, seen_by: None, about: None };
    let mut read = |expr: &Option<Expr>| expr.as_ref().map(|expr| realm.number(expr, &cast, stream));
    // An act can outlast its target's stay, and a blow does not follow them.
    let is_in_reach = |target| realm.is_around(target, realm.person(who).place);
    match effect {
        HarmEffect::Strike => {
            if let Some(target) = target.filter(|target| is_in_reach(*target)) {
                fights::strike(sim, [who, target], Malice::Meant);
            }
        }
        HarmEffect::Harm(kind, severity) => {
            let (to, injury) = match cast.target {
                Some(target) if !is_in_reach(target) => return,
                Some(target) => (target, wounds::by_hand(who, Malice::Meant)),
                None => (who, Injury::by_way_of(Way::Blow)),
            };
            let severity = read(severity).unwrap_or(realm.settings.harm.fist);
            wounds::inflict(sim, Blow::new(to, severity, Injury { kind: Some(*kind), ..injury }));
        }
        HarmEffect::Set(trap) => plots::set_trap(sim, *trap, laying),
        HarmEffect::Taint(course, servings, item) => {
            let servings = read(servings).unwrap_or(1.0).min(MOST_SERVINGS) as u32;
            let goods = item.map(|item| (item, Holder::Stock(place)));
            plots::taint(sim, Dosing { course: *course, goods, servings, severity: None }, laying);
        }
        HarmEffect::Disarm(trap) => plots::disarm_known(sim, who, place, *trap),
    }
}
