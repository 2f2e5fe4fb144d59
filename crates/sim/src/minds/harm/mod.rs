//! Harm to the body, and what it does to the mind. With no means, wound or trap in the pack, nothing here runs.
//!
//! `wounds` takes a harm from the blow to the ground, `reactions` and `suspicion` to a culprit, and
//! `choices` on to what people do about it.

pub mod choices;
pub mod fights;
pub mod plots;
mod reactions;
mod suspicion;
pub mod wounds;

use fateloom_model::choice::Layer;
use fateloom_model::collections::Recent;
use fateloom_model::defs::harm::Marks;
use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, PlaceId};
use fateloom_model::realm::Realm;
use fateloom_model::realm::harm::Mettle;
use fateloom_model::state::harm::Scars;

use crate::core::Sim;
use crate::core::agenda::Notice;

#[inline]
pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    match notice {
        Notice::Started => plots::started(sim, who),
        Notice::Ended(act, _, Layer::Down) if sim.person(who).is_active() && !sim.realm.is_down(who) => {
            sim.emit(Happening::got_up(who, act.intent.place));
        }
        Notice::Showing(course) => wounds::tell(sim, who, course),
        Notice::Sinking(course) => wounds::sink(sim, who, course),
        Notice::Mended(course) => wounds::mend(sim, who, course),
        Notice::Bout(number) => fights::take_turn(sim, number),
        _ => {}
    }
}

#[inline]
pub fn met(sim: &mut Sim, who: PersonId, other: PersonId) {
    if sim.realm.scars(who).is_some() {
        plots::warn(sim, other, who);
        choices::take_fright(sim, who, other);
    }
}

/// A day's fading. Those whom harm has left no trace on are given no state.
pub fn midnight(sim: &mut Sim, who: PersonId) {
    let Some(mut scars) = sim.realm.scars(who).cloned() else { return };
    let (realm, now, fade) = (&sim.realm, sim.now(), sim.realm.settings.harm.fade);
    let [braving, forgiving] =
        [Mettle::Courage, Mettle::Forgiveness].map(|it| fade * (0.5 + realm.mettle(who, it)));
    scars.wrongs.retain(|other, wrong| {
        (wrong.fear, wrong.resentment) =
            ((wrong.fear - braving).max(0.0), (wrong.resentment - forgiving).max(0.0));
        wrong.fear + wrong.resentment > 0.0 && realm.remains(other)
    });
    scars.wary.retain(|_, wary| {
        *wary -= fade;
        *wary > 0.0
    });
    scars.fleeing.take_if(|until| *until <= now);
    scars.scuffle.take_if(|(_, at)| (now - *at).minutes() > realm.settings.harm.fight_gap);
    scars.unnoticed.retain(|harm| harm.course.is_some_and(|course| realm.case(who, course).is_some()));
    scars.marked.retain(|plot| now < plot.until);
    sim.social_mut(who).scars = (scars != Scars::default()).then(|| Box::new(scars));
}

pub fn gone(sim: &mut Sim, who: PersonId) {
    sim.social_mut(who).scars = None;
}

/// Those who are awake at `place`, apart from the people `involved`. Unlike most deeds, harm turns idle heads too.
fn onlookers(realm: &Realm, place: PlaceId, involved: &[Option<PersonId>]) -> Vec<PersonId> {
    realm.people_in(place).filter(|who| !involved.contains(&Some(*who)) && !realm.is_asleep(*who)).collect()
}

fn marks(sim: &Sim) -> Marks {
    sim.realm.armory().map(|armory| armory.marks).unwrap_or_default()
}

fn scars_mut(sim: &mut Sim, who: PersonId) -> &mut Scars {
    sim.social_mut(who).scars.get_or_insert_default()
}

/// Adds to a list that keeps only its latest few.
fn push_capped<T>(list: &mut Vec<T>, item: T) {
    const KEPT: usize = 8;
    list.push(item);
    list.keep_latest(KEPT);
}
