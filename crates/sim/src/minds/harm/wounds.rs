//! A harm from first to last: the wound, going down, dying and being tended.

use std::sync::Arc;

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::collections::Recent;
use fateloom_model::defs::exchanges::Parting;
use fateloom_model::defs::harm::{Armory, Malice, Way, Wound};
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{CourseId, HarmKindId, PersonId, PlaceId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::Realm;
use fateloom_model::settings::Knob;
use fateloom_model::state::harm::{Harm, Plot};
use fateloom_model::state::{Intent, Reason};
use fateloom_model::time::Span;

use super::reactions::{self, Sighting};
use super::{fights, marks, push_capped, scars_mut};
use crate::core::agenda::{Motive, Nudge};
use crate::core::pools::Injury;
use crate::core::{SHORTEST, Sim, activity, incidents};
use crate::minds::exchanges::ending;
use crate::minds::illness::{self, Exposure};
use crate::minds::lifecycle::departures;
use crate::minds::psyche::feelings;
use crate::minds::relations::ties;

/// Of a crowd, only so many are remembered as having been there.
const MOST_ABOUT: usize = 32;

/// A harm that is about to be done. What is `None` takes its default.
#[derive(Clone)]
pub struct Blow {
    pub to: PersonId,
    pub severity: f64,
    pub injury: Injury,
    pub course: Option<CourseId>,
    pub place: Option<PlaceId>,
    pub seen_by: Option<Vec<PersonId>>,
    pub about: Option<Vec<PersonId>>,
    pub served: Vec<PersonId>,
    pub plot: Option<Arc<Plot>>,
    pub setting: Setting,
}

/// What a harm is part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Alone,
    /// Its exchange sees to witnesses, beliefs and memories.
    Fight,
    /// A loss of health, whose own thresholds say who is down or dead.
    Loss,
}

impl Blow {
    pub fn new(to: PersonId, severity: f64, injury: Injury) -> Self {
        let (course, place, seen_by, about, served, plot) = Default::default();
        Self { to, severity, injury, course, place, seen_by, about, served, plot, setting: Setting::Alone }
    }
}

/// Takes in a loss of health, as a share of the whole. It may already have killed them.
pub fn lose(sim: &mut Sim, who: PersonId, severity: f64, injury: Injury) {
    inflict(sim, Blow { setting: Setting::Loss, ..Blow::new(who, severity, injury) });
}

pub fn inflict(sim: &mut Sim, blow: Blow) {
    if sim.realm.armory().is_none() || !(sim.person(blow.to).is_active() || blow.setting == Setting::Loss) {
        return;
    }
    // A belief is about an incident, so a harm that anyone will be blamed for needs one of its own.
    let is_part =
        blow.setting == Setting::Fight || (blow.setting == Setting::Loss && blow.injury.by.is_none());
    if is_part && sim.incident.is_some() {
        resolve(sim, blow)
    } else {
        incidents::open(sim, |sim| resolve(sim, blow))
    }
}

fn resolve(sim: &mut Sim, blow: Blow) {
    let Some(harm) = sim.realm.armory().map(|armory| Arc::new(record(sim, armory, &blow))) else { return };
    let Harm { to, by, kind, severity, via, intent, means, wound, place, .. } = *harm;
    let (kept, recent) = (sim.realm.settings.harm.recent, Arc::make_mut(&mut sim.realm.state.perils.recent));
    recent.push_back(harm.clone());
    recent.keep_latest(kept as usize);

    let exposure = Exposure { from: by, severity: Some(severity), caught: false, harm: Some(harm.clone()) };
    let took = harm.course.is_some_and(|course| illness::afflict(sim, to, course, exposure));
    let (hurt, in_fight) = (sim.realm.hurt(to), blow.setting == Setting::Fight);
    sim.emit(Happening::harmed(to, by, kind, severity, via, intent, means, wound, hurt, in_fight, place));
    by.into_iter().for_each(|by| reactions::sate(sim, by, &harm));

    // A poison that does not take is as quiet as one that has yet to tell.
    let is_quiet = harm.course.filter(|_| sim.realm.has_illness()).is_some_and(|course| {
        let phase = sim.realm.case(to, course).map(|(_, phase)| phase);
        phase.or(sim.realm.defs.courses[course].phases.first()).is_some_and(|phase| phase.quiet)
    });
    let is_dead = !sim.realm.remains(to);
    let kills = blow.setting != Setting::Loss && is_fatal(sim, to);
    if !is_quiet || kills || is_dead {
        let onlookers = blow.seen_by.unwrap_or_else(|| super::onlookers(&sim.realm, place, &[Some(to), by]));
        reactions::notice(sim, &harm, Sighting { onlookers, setting: blow.setting, kills: kills || is_dead });
    } else if took {
        push_capped(&mut scars_mut(sim, to).unnoticed, harm.clone());
    }
    let is_felled = match blow.setting {
        Setting::Loss => sim.realm.left(sim.person(to), Pool::Health) <= sim.realm.settings.core.down_at,
        _ => is_overcome(&sim.realm, to) && !is_quiet,
    };
    if kills {
        kill(sim, &harm);
    } else if is_dead {
        reactions::remember_killer(sim, &harm);
    } else if is_felled {
        fell(sim, to);
    }
    if !in_fight && !is_quiet && !sim.realm.is_fighting(to) {
        fights::respond(sim, &harm);
    }
}

fn record(sim: &Sim, armory: &Armory, blow: &Blow) -> Harm {
    let (realm, Injury { by, via, intent, kind, means }) = (&sim.realm, blow.injury);
    let (by, used) = (by.filter(|by| *by != blow.to), means.and_then(|item| armory.means.get(item)));
    let kinds = match kind {
        Some(kind) => vec![kind],
        None => used
            .map(|used| used.kinds.clone())
            .filter(|it| !it.is_empty())
            .unwrap_or(vec![armory.marks.plain]),
    };
    let severity = blow.severity.clamp(0.0, 1.0);
    let wound = armory.wounds.iter().find(|wound| fits(wound, &kinds, severity, blow.injury));
    let place = blow.place.unwrap_or_else(|| sim.person(blow.to).footing(sim.now()));
    let is_seen = realm.settings.harm.direct.contains(&via) && by.is_some();
    Harm {
        incident: sim.incident.unwrap_or_default(),
        at: sim.now(),
        place,
        to: blow.to,
        by,
        kind: kinds[0],
        severity,
        via,
        intent: intent.unwrap_or(if by.is_some() { Malice::Meant } else { Malice::Accident }),
        means,
        wound: wound.map(|wound| wound.id),
        course: blow.course.or(used.and_then(|used| used.course)).or(wound.map(|wound| wound.course)),
        plot: blow.plot.clone(),
        about: blow.about.clone().unwrap_or_else(|| if is_seen { Vec::new() } else { about(realm, place) }),
        served: blow.served.clone(),
    }
}

fn fits(wound: &Wound, kinds: &[HarmKindId], severity: f64, injury: Injury) -> bool {
    (wound.kinds.is_empty() || kinds.iter().any(|kind| wound.kinds.contains(kind)))
        && (wound.at[0]..=wound.at[1]).contains(&severity)
        && (wound.what.is_empty() || injury.means.is_some_and(|means| wound.what.contains(&means)))
        && (wound.via.is_empty() || wound.via.contains(&injury.via))
}

pub(super) fn about(realm: &Realm, place: PlaceId) -> Vec<PersonId> {
    realm.people_around(place).iter().copied().take(MOST_ABOUT).collect()
}

/// A quiet course has told, and with that the harms behind it are felt and take their toll.
pub(super) fn tell(sim: &mut Sim, who: PersonId, course: CourseId) {
    if sim.realm.scars(who).is_none() {
        return;
    }
    let told =
        Vec::from_iter(scars_mut(sim, who).unnoticed.extract_if(.., |harm| harm.course == Some(course)));
    let Some(last) = told.last().cloned() else { return };
    let (place, kills) = (sim.person(who).footing(sim.now()), is_fatal(sim, who));
    sim.emit(Happening::harm_noticed(who, course, place));
    for harm in told {
        let here = sim.person(who).here().into_iter();
        let onlookers = here.flat_map(|here| super::onlookers(&sim.realm, here, &[Some(who), harm.by]));
        let sighting = Sighting { onlookers: onlookers.collect(), setting: Setting::Alone, kills };
        sim.following(Some(harm.incident), |sim| reactions::notice(sim, &harm, sighting));
    }
    if kills {
        kill(sim, &last);
    } else if is_overcome(&sim.realm, who) {
        fell(sim, who);
    }
}

/// A wound has come to the end of a fatal phase.
pub(super) fn sink(sim: &mut Sim, who: PersonId, course: CourseId) {
    let Some(harm) = sim.realm.case(who, course).and_then(|(case, _)| case.harm.clone()) else { return };
    if dies(sim, who, 1.0) {
        sim.emit(Happening::succumbed(who, course));
        kill(sim, &harm);
    } else {
        illness::move_on(sim, who, course);
    }
}

/// A wound has healed or been cured, which may be enough to get up.
pub(super) fn mend(sim: &mut Sim, who: PersonId, course: CourseId) {
    if sim.realm.scars(who).is_some() {
        scars_mut(sim, who).unnoticed.retain(|harm| harm.course != Some(course));
    }
    if !is_overcome(&sim.realm, who) {
        lift(sim, who);
    }
}

/// Whether tending them would come to anything.
pub fn needs_tending(sim: &Sim, who: PersonId, course: Option<CourseId>) -> bool {
    sim.realm.is_down(who)
        || sim.realm.needs_first_aid(who)
        || !illness::tendable(sim, who, course).is_empty()
}

/// Tends their courses, and for the hurt also does what care does to the mind.
pub fn tend(sim: &mut Sim, who: PersonId, by: Option<PersonId>, course: Option<CourseId>) {
    if !needs_tending(sim, who, course) {
        return;
    }
    let is_hurt = sim.realm.armory().is_some() && (sim.realm.hurt(who) > 0.0 || sim.realm.is_down(who));
    sim.nudge(who, Nudge::Tended);
    illness::tend(sim, who, by, illness::tendable(sim, who, course));
    if let Some(by) = by.filter(|by| is_hurt && *by != who) {
        feelings::feel(sim, who, marks(sim).cared_for, Some(by), None);
        ties::shift(sim, who, by, sim.realm.settings.harm.cared, Some(Reason::Words("being tended".into())));
    }
    lift(sim, who);
}

fn is_overcome(realm: &Realm, who: PersonId) -> bool {
    let (hurt, set) = (realm.hurt(who), &realm.settings.harm);
    hurt > 0.0 && hurt >= set.down_at.min(set.kill_at)
}

/// Rolls for death, if their hurt is at its worst.
fn is_fatal(sim: &mut Sim, who: PersonId) -> bool {
    let (hurt, set) = (sim.realm.hurt(who), &sim.realm.settings.harm);
    hurt > 0.0 && hurt >= set.kill_at && dies(sim, who, set.death_chance)
}

fn dies(sim: &mut Sim, who: PersonId, chance: f64) -> bool {
    if sim.realm.is_fighting(who) {
        return false;
    }
    let chance = chance * sim.realm.knob(sim.person(who), Knob::Lethality);
    let dies = sim.social_stream(who, Purpose::Harming).chance(chance) && illness::is_mortal(sim, who);
    if !dies {
        sim.emit(Happening::spared(who));
    }
    dies
}

fn kill(sim: &mut Sim, harm: &Harm) {
    leave_exchange(sim, harm.to);
    sim.emit(Happening::killed(harm.to, harm.by, harm.via, sim.person(harm.to).footing(sim.now())));
    reactions::remember_killer(sim, harm);
    departures::die(sim, harm.to, "killed");
}

fn fell(sim: &mut Sim, who: PersonId) {
    if !sim.person(who).is_active() || sim.realm.is_down(who) || sim.realm.is_fighting(who) {
        return;
    }
    leave_exchange(sim, who);
    activity::stop(sim, who);
    let mut stream = sim.social_stream(who, Purpose::Harming);
    let (set, place) = (&sim.realm.settings.harm, sim.person(who).place);
    let ([least, most], motive) = (set.down_minutes, Motive { rank: set.down_rank, layer: Layer::Down });
    let until = sim.now() + Span::from_minutes(stream.between(least, most)).max(SHORTEST);
    let intent = Intent { action: sim.realm.usages.down, place, target: None, until: None, stretch: false };
    sim.emit(Happening::went_down(who, place, until.minutes()));
    activity::act(sim, who, intent, None, until, motive);
}

fn lift(sim: &mut Sim, who: PersonId) {
    if sim.realm.is_down(who) {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Change);
    }
}

fn leave_exchange(sim: &mut Sim, who: PersonId) {
    let is_fight = sim.realm.exchange_of(who).is_some_and(|exchange| sim.realm.is_fight(exchange.kind));
    ending::withdraw(sim, who, if is_fight { Parting::Down } else { Parting::Interrupted });
}

/// An injury by `by`'s own hand.
pub fn by_hand(by: PersonId, intent: Malice) -> Injury {
    Injury { by: Some(by), intent: Some(intent), ..Injury::by_way_of(Way::Blow) }
}
