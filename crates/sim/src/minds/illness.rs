//! Catching a course, going through its phases, and being tended.
//!
//! Each phase is a lingering effect. Of a case that is a wound, `harm` hears when it tells, turns fatal or ends.

use std::sync::Arc;

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::defs::illness::Relapse;
use fateloom_model::event::Happening;
use fateloom_model::id::{CourseId, Id, PersonId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::Cast;
use fateloom_model::settings::Knob;
use fateloom_model::state::harm::Harm;
use fateloom_model::state::illness::{Ailments, Case};
use fateloom_model::state::{Affliction, Due};
use fateloom_model::time::{Span, Time};
use smallvec::SmallVec;

use super::lifecycle::departures;
use super::psyche::feelings;
use crate::core::agenda::Notice;
use crate::core::{SHORTEST, Sim, activity, lingering};

/// No phase is stretched past this many minutes, which keeps the sums far from overflowing.
const LONGEST: f64 = 1e9;
const SLOWEST_HEALING: f64 = 0.01;

/// How a course comes to someone.
#[derive(Clone, Default)]
pub struct Exposure {
    pub from: Option<PersonId>,
    pub severity: Option<f64>,
    pub caught: bool,
    pub harm: Option<Arc<Harm>>,
}

/// Says whether it took.
pub fn afflict(sim: &mut Sim, who: PersonId, id: CourseId, exposure: Exposure) -> bool {
    let (realm, now, Exposure { from, severity, caught, harm }) = (&sim.realm, sim.now(), exposure);
    if !realm.has_illness() || !realm.remains(who) {
        return false;
    }
    let old = realm.case(who, id).map(|(case, _)| case.clone());
    let again = old.as_ref().map(|_| realm.defs.courses[id].again.unwrap_or(Relapse::Ignore));
    if again.map_or_else(|| realm.is_immune(who, id), |again| again == Relapse::Ignore) {
        return false;
    }
    // A fresh harm opens a wound that had begun to close.
    let first = &realm.defs.courses[id].phases[0];
    let reopens = harm.is_some() && realm.case(who, id).is_some_and(|(_, phase)| phase.hurts < first.hurts);
    let mut case = old.unwrap_or(Case { began: now, ..Case::default() });
    let stretch = realm.case_stretch(id, &case);
    case.severity = match again {
        Some(Relapse::Worsen) => {
            Some((realm.case_severity(id, &case) + severity.unwrap_or(realm.usual_severity(id))).min(1.0))
        }
        Some(Relapse::Extend) => case.severity,
        _ => severity.or(case.severity),
    };
    (case.from, case.harm) = (from.or(case.from), harm.or(case.harm));
    case.incident = sim.incident.or(case.incident);
    let growth = realm.case_stretch(id, &case) / stretch;
    sim.emit(Happening::afflicted(who, id, from, realm.case_severity(id, &case), caught));
    match again {
        Some(Relapse::Extend) => {
            let until = case.until + case.length;
            store(sim, who, id, case, until);
        }
        Some(Relapse::Worsen) if !reopens => {
            let until = case.since + span((case.until - case.since).minutes() * growth);
            case.length = span(case.length.minutes() * growth);
            hang(sim, who, id, &case);
            store(sim, who, id, case, until);
        }
        _ => enter(sim, who, id, case, 0),
    }
    true
}

/// Ends the phase, if this is its time and not one that has since been moved.
pub fn fall_due(sim: &mut Sim, who: PersonId, id: CourseId) {
    let Some((case, phase)) = sim.realm.case(who, id).filter(|(case, _)| case.until == sim.now()) else {
        return;
    };
    let (dies, is_wound) = (phase.dies.clone(), case.harm.is_some() && sim.realm.armory().is_some());
    sim.following(case.incident, |sim| match dies {
        Some(_) if is_wound => sim.notify(who, Notice::Sinking(id)),
        Some(why) if is_mortal(sim, who) => succumb(sim, who, id, &why),
        _ => move_on(sim, who, id),
    });
}

/// Whether anything that the simulation does can kill them.
pub fn is_mortal(sim: &Sim, who: PersonId) -> bool {
    sim.realm.settings.modules.lifecycle && !sim.person(who).is_safe()
}

/// The caller has made sure that they [are mortal](is_mortal).
pub fn succumb(sim: &mut Sim, who: PersonId, id: CourseId, why: &str) {
    sim.emit(Happening::succumbed(who, id));
    departures::die(sim, who, why);
}

/// Takes the way on from the phase that they are in.
pub fn move_on(sim: &mut Sim, who: PersonId, id: CourseId) {
    let mut stream = sim.social_stream(who, Purpose::Sickening);
    let Some((case, phase)) = sim.realm.case(who, id) else { return };
    let taken =
        phase.next.iter().find(|branch| sim.realm.all_hold(&branch.when, cast(who, case), &mut stream));
    match taken.and_then(|branch| branch.to) {
        Some(index) => enter(sim, who, id, case.clone(), index),
        None => end(sim, who, id, false),
    }
}

/// Cures one course, or all.
pub fn cure(sim: &mut Sim, who: PersonId, course: Option<CourseId>) {
    let cases = sim.realm.cases(who).filter(|(id, ..)| course.is_none_or(|course| course == *id));
    for (id, incident) in Vec::from_iter(cases.map(|(id, case, _)| (id, case.incident))) {
        sim.following(incident, |sim| end(sim, who, id, true));
    }
}

pub fn hasten(sim: &mut Sim, who: PersonId, id: CourseId, minutes: f64) {
    if let Some((case, _)) = sim.realm.case(who, id) {
        store(sim, who, id, case.clone(), case.until - Span::from_minutes(minutes.clamp(-LONGEST, LONGEST)));
    }
}

/// What tending would reach: one course, or all that show.
pub fn tendable(sim: &Sim, who: PersonId, course: Option<CourseId>) -> Vec<CourseId> {
    let cases = sim.realm.cases(who);
    cases.filter(|(id, _, phase)| course.map_or(!phase.quiet, |it| it == *id)).map(|(id, ..)| id).collect()
}

pub fn tend(sim: &mut Sim, who: PersonId, by: Option<PersonId>, courses: Vec<CourseId>) {
    let (now, quality) = (sim.now(), sim.realm.tending_quality(by));
    for &id in &courses {
        let Some((case, _)) = sim.realm.case(who, id) else { continue };
        let saved = (case.until - now).minutes() * sim.realm.settings.illness.tend_hasten * quality;
        let tended = Case { tended: case.tended.max(quality), ..case.clone() };
        store(sim, who, id, tended, case.until - Span::from_minutes(saved));
    }
    sim.emit(Happening::tended(who, by, courses, quality, sim.person(who).footing(now)));
}

/// What some minutes with a carrier may give `who`.
pub fn met(sim: &mut Sim, who: PersonId, carrier: PersonId, minutes: f64) {
    let realm = &sim.realm;
    let catching = realm.cases(carrier).filter(|(id, _, phase)| {
        phase.spreads
            && realm.defs.courses[*id].contagion > 0.0
            && realm.case(who, *id).is_none()
            && !realm.is_immune(who, *id)
    });
    for id in SmallVec::<[CourseId; 2]>::from_iter(catching.map(|(id, ..)| id)) {
        let mut stream = sim.social_stream(who, Purpose::Sickening);
        let (realm, course) = (&sim.realm, &sim.realm.defs.courses[id]);
        let hourly = (course.contagion * realm.knob(realm.person(who), Knob::Contagion)).min(1.0);
        let resist =
            realm.consider_all(&course.resist, Cast { target: Some(carrier), ..Cast::of(who) }, &mut stream);
        if stream.chance((1.0 - libm::pow(1.0 - hourly, minutes / 60.0)) * resist) {
            sim.realm.state.infections += 1;
            afflict(sim, who, id, Exposure { from: Some(carrier), caught: true, ..Exposure::default() });
        }
    }
}

/// Drops the immunities that have run out, and gives each course its daily chance to come on.
pub fn midnight(sim: &mut Sim, who: PersonId) {
    let (now, defs) = (sim.now(), sim.realm.defs.clone());
    if sim.realm.social(who).ailments.is_some() {
        let ailments = &mut sim.social_mut(who).ailments;
        ailments.iter_mut().for_each(|ailments| ailments.immune.retain(|_, until| now < *until));
        ailments.take_if(|ailments| ailments.cases.is_empty() && ailments.immune.is_empty());
    }
    let key = sim.person(who).luck.key.of(Purpose::Onset).nth(now.day() as u64);
    for (id, onset) in defs.courses.iter().filter_map(|(id, course)| Some((id, course.onset.as_ref()?))) {
        let (realm, mut stream) = (&sim.realm, key.nth_stream(id.index() as u64));
        let chance =
            realm.number(onset, &Cast::of(who), &mut stream) * realm.knob(realm.person(who), Knob::Onset);
        if stream.chance(chance) && realm.person(who).is_active() && realm.case(who, id).is_none() {
            afflict(sim, who, id, Exposure::default());
        }
    }
}

/// Fits someone's cases to the settings and the pack as they now are. One whose phase is gone just ends.
pub fn refit(sim: &mut Sim, who: PersonId) {
    let Some(Ailments { cases, .. }) = sim.realm.social(who).ailments.as_deref().cloned() else { return };
    for (id, case) in cases.iter() {
        if sim.realm.has_illness() && sim.realm.case(who, id).is_some() {
            hang(sim, who, id, case);
        } else {
            ailments_mut(sim, who).cases.remove(id);
            lingering::take_off(sim, who, case.phase);
        }
    }
}

pub fn gone(sim: &mut Sim, who: PersonId) {
    sim.social_mut(who).ailments = None;
}

fn enter(sim: &mut Sim, who: PersonId, id: CourseId, mut case: Case, index: usize) {
    let (now, defs, mut stream) =
        (sim.now(), sim.realm.defs.clone(), sim.social_stream(who, Purpose::Sickening));
    if let Some(left) = sim.realm.case(who, id).map(|(old, _)| old.phase) {
        lingering::take_off(sim, who, left);
    }
    let (realm, person, phase) = (&sim.realm, sim.person(who), &defs.courses[id].phases[index]);
    let is_wound = case.harm.is_some();
    let healing = if is_wound { realm.knob(person, Knob::Healing).max(SLOWEST_HEALING) } else { 1.0 };
    let minutes = phase.minutes.draw(&mut stream)
        * realm.consider_all(&phase.scale, cast(who, &case), &mut stream)
        * realm.knob(person, Knob::Duration)
        * realm.case_stretch(id, &case)
        / healing;
    (case.phase, case.since, case.length) = (phase.effect, now, span(minutes).max(SHORTEST));
    let (until, from, place, roles) =
        (now + case.length, case.from, person.footing(now), cast(who, &case).into());

    sim.emit(Happening::phase_began(who, id, phase.name.clone(), phase.quiet, until.minutes()));
    hang(sim, who, id, &case);
    store(sim, who, id, case, until);
    if let Some(feeling) = phase.feel.filter(|_| !phase.quiet) {
        feelings::feel(sim, who, feeling, None, Some(defs.courses[id].label.clone()));
    }
    if phase.tells {
        sim.emit(Happening::showed(who, id, from, is_wound, place));
        sim.notify(who, Notice::Showing(id));
    }
    sim.run(&phase.then, roles);
    let person = sim.person(who);
    if phase.stop && person.thinks() && !matches!(person.activity.layer, Layer::Down | Layer::Fight) {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Change);
    }
}

fn end(sim: &mut Sim, who: PersonId, id: CourseId, cured: bool) {
    let (now, defs) = (sim.now(), sim.realm.defs.clone());
    let (ailments, course) = (ailments_mut(sim, who), &defs.courses[id]);
    let Some(case) = ailments.cases.remove(id) else { return };
    ailments.immune.extend((course.immunity > 0.0).then(|| (id, now + Span::from_minutes(course.immunity))));
    lingering::take_off(sim, who, case.phase);
    sim.emit(Happening::recovered(who, id, cured, case.harm.is_some()));
    if !cured {
        sim.run(&course.then, cast(who, &case).into());
    }
    if case.harm.is_some() {
        sim.notify(who, Notice::Mended(id));
    }
    if sim.person(who).activity.intent().is_none() {
        sim.prompt(who, Occasion::Done);
    }
}

/// Puts on the lingering effect of a case's phase, as deep as its severity makes it.
fn hang(sim: &mut Sim, who: PersonId, id: CourseId, case: &Case) {
    let held = Affliction {
        incident: case.incident,
        depth: sim.realm.case_depth(id, case),
        ..Affliction::default()
    };
    if sim.person(who).lingering.get(case.phase) != Some(&held) {
        lingering::put_on(sim, who, case.phase, held);
    }
}

/// Keeps a case, with its phase ending at `until`, or at once if that is past.
fn store(sim: &mut Sim, who: PersonId, id: CourseId, case: Case, until: Time) {
    let until = until.clamp(sim.now(), sim.now() + span(LONGEST)).max(case.since + SHORTEST);
    ailments_mut(sim, who).cases.set(id, Case { until, ..case });
    sim.schedule(until, Due::Phase(who, id));
}

fn span(minutes: f64) -> Span {
    Span::from_minutes(minutes.min(LONGEST))
}

fn cast(who: PersonId, case: &Case) -> Cast<'static> {
    Cast { target: case.from, ..Cast::of(who) }
}

fn ailments_mut(sim: &mut Sim, who: PersonId) -> &mut Ailments {
    sim.social_mut(who).ailments.get_or_insert_default()
}
