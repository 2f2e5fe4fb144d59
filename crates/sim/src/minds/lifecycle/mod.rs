//! Ages, couples, births and deaths, and who takes over from those who go.

pub mod arrivals;
pub mod couples;
pub mod departures;
mod openings;
pub mod remains;
mod stages;

use std::sync::Arc;

pub use departures::{DIED, LEFT, die, leave};
use fateloom_model::choice::Occasion;
use fateloom_model::defs::Profile;
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::settings::Knob;
use fateloom_model::time::Span;

use crate::core::{Sim, activity, needs, roster};

const OLD_AGE: &str = "old age";
/// The risk of dying rises evenly through the lifespan, to this many deaths in its length. That
/// leaves e⁻³ alive at its end, or one in twenty.
const FINAL_RISK: f64 = 6.0;

pub fn midnight(sim: &mut Sim, who: PersonId) {
    if !sim.realm.remains(who) {
        return;
    }
    remains::let_go(sim, who);
    stages::grow(sim, who);
    if !sim.person(who).is_active() {
        return;
    }
    if sim.realm.life(who).seeks_work {
        openings::take_post(sim, who);
    }
    if sim.realm.settings.modules.relations {
        couples::court(sim, who);
        couples::try_for_child(sim, who);
    }
    let risk = risk_of_old_age(sim, who);
    if risk > 0.0 && sim.social_stream(who, Purpose::Living).chance(risk) {
        die(sim, who, OLD_AGE);
    }
}

/// Enters someone among their parents' children, and notes their stage if they are new.
pub fn introduce(sim: &mut Sim, who: PersonId) {
    for parent in sim.person(who).profile.parents.clone() {
        let children = &mut sim.social_mut(parent).life.children;
        if let Err(at) = children.binary_search(&who) {
            children.insert(at, who);
        }
    }
    if sim.realm.life(who).stage.is_none() {
        sim.social_mut(who).life.stage = sim.realm.stage(who);
    }
}

/// Stores their age. Call it before changing the length of a year.
pub fn settle(sim: &mut Sim, who: PersonId) {
    if sim.realm.remains(who) && !sim.person(who).profile.ageless {
        sim.person_mut(who).profile = Arc::new(sim.realm.aged_profile(who));
    }
}

/// Today's.
fn risk_of_old_age(sim: &Sim, who: PersonId) -> f64 {
    let (person, lifecycle) = (sim.person(who), &sim.realm.settings.lifecycle);
    let (age, [from, to]) = (sim.realm.age(&person.profile), lifecycle.lifespan);
    if age < from || person.profile.ageless {
        return 0.0;
    }
    let span = (to - from).max(f64::EPSILON);
    let yearly = FINAL_RISK * ((age - from) / span).min(1.0) / span;
    let daily = 1.0 - libm::exp(-yearly * Span::DAY.minutes() / lifecycle.year);
    (daily + if age >= to { lifecycle.past_lifespan } else { 0.0 }) * sim.realm.knob(person, Knob::Deaths)
}

/// Changes who someone is, and has them think again.
fn reshape(sim: &mut Sim, who: PersonId, change: impl FnOnce(&mut Profile)) {
    let old = sim.person(who).profile.clone();
    let mut new = Profile::clone(&old);
    change(&mut new);
    tidy(&mut new);
    let is_active = sim.person(who).is_active();
    // A shift ends here, and is paid for at the old wage.
    if is_active && (old.job, old.routine) != (new.job, new.routine) && sim.person(who).thinks() {
        activity::stop(sim, who);
    }
    roster::set_profile(sim, who, Arc::new(new));
    needs::rerate(sim, who);
    if is_active {
        sim.prompt_in_turn(who, Occasion::Change);
    }
}

/// Puts tags and groups in order of id, each once.
fn tidy(profile: &mut Profile) {
    profile.tags.sort_unstable();
    profile.tags.dedup();
    profile.groups.sort_unstable();
    profile.groups.dedup();
}
