//! Story orders.

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::state::{Directive, Due};

use super::{Sim, activity, steps};

pub fn issue(sim: &mut Sim, who: PersonId, directive: Directive) {
    sim.emit(Happening::directed(who, directive.action, directive.label.clone()));
    if let Some(deadline) = directive.deadline {
        sim.schedule(deadline, Due::Deadline(who));
    }
    sim.person_mut(who).directive = Some(Box::new(directive));
    if sim.person(who).thinks() {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Directive);
    }
}

/// Lets the directive lapse, if this is its deadline and not that of one it replaced.
pub fn lapse(sim: &mut Sim, who: PersonId) {
    let Some(directive) = &sim.person(who).directive else { return };
    if directive.deadline == Some(sim.now()) {
        sim.emit(Happening::directive_lapsed(who, directive.action, directive.label.clone()));
        withdraw(sim, who);
    }
}

pub fn withdraw(sim: &mut Sim, who: PersonId) {
    let now = sim.now();
    let layer = steps::origin(&sim.realm, who, sim.person(who).activity.layer);
    let person = sim.person_mut(who);
    let obeying = person.directive.take().is_some() && layer == Layer::Story;
    // An act that ends now anyway is left to finish.
    if obeying && person.activity.end > now {
        person.activity.intent_mut().into_iter().for_each(|intent| intent.until = Some(now));
        sim.prompt(who, Occasion::Directive);
    }
}
