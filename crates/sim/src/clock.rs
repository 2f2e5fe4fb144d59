//! Moves a world on, one step at a time.
//!
//! A step is one entry off the queue, or a few people's hourly upkeep, with everything that it sets
//! off. A world can be stopped, saved or given an input between any two.

use std::collections::BTreeMap;

use fateloom_model::choice::Occasion;
use fateloom_model::event::Happening;
use fateloom_model::id::{CueId, Id, PersonId};
use fateloom_model::state::{Due, StrangerId};
use fateloom_model::time::{Span, Time};

use crate::core::agenda::{Notice, Work};
use crate::core::{Sim, activity, directives, following, lingering, needs, recovery, roster};
use crate::rules::checks::{crossings, currents};
use crate::rules::{activities, combat};
use crate::{decide, effects, minds};

/// How many lists of effects one step may run for one person. Only effects that set each other off
/// come near it.
const MOST_EFFECTS: u32 = 256;

/// How many people's upkeep makes a step. Most have next to nothing to do, and a step has a cost of its own.
const UPKEEP_AT_ONCE: usize = 8;

/// When the next step is due. There always is one, if only the next hour.
#[inline]
pub fn next_time(sim: &Sim) -> Time {
    let state = &sim.realm.state;
    if state.upkeep.is_some() { state.now } else { state.queue.next_time().unwrap_or(Time::NEVER) }
}

/// Moves the clock to [`next_time`], and takes one step there.
pub fn step(sim: &mut Sim) {
    let state = &mut sim.realm.state;
    state.steps += 1;
    if let Some(first) = state.upkeep {
        keep_up(sim, first);
    } else if let Some((at, due)) = state.queue.pop() {
        state.now = at;
        let upcoming = sim.realm.prefetch_upcoming();
        handle(sim, due);
        work_off(sim);
        sim.realm.prefetch_deeper(upcoming);
    }
}

/// The hourly upkeep of the next few people.
fn keep_up(sim: &mut Sim, first: PersonId) {
    let (end, count) = (first.index() + UPKEEP_AT_ONCE, sim.realm.state.people.len());
    sim.realm.state.upkeep = (end < count).then(|| PersonId::new(end));
    let is_midnight = sim.now() == sim.now().midnight();
    for index in first.index()..end.min(count) {
        let who = PersonId::new(index);
        sim.realm.prefetch_upkeep(index);
        if sim.person(who).is_active() {
            minds::hear(sim, who, Notice::Hour);
        }
        if is_midnight {
            minds::midnight(sim, who);
        }
        if !sim.agenda.is_empty() {
            work_off(sim);
        }
    }
}

/// Does what is on the agenda, and what that adds to it.
pub(crate) fn work_off(sim: &mut Sim) {
    let mut runs = Runs::default();
    while let Some((incident, work)) = sim.agenda.take() {
        sim.incident = incident;
        match work {
            Work::Run(list, roles) => {
                let count = runs.count(roles.person);
                if count <= MOST_EFFECTS {
                    effects::run(sim, &list, roles.cast());
                } else if count == MOST_EFFECTS + 1 {
                    sim.emit(Happening::runaway(roles.person));
                }
            }
            Work::Hear(who, notice) => {
                minds::hear(sim, who, notice);
                activities::hear(sim, who, notice);
            }
            Work::Lead(leader) => following::lead(sim, leader),
            Work::Witness(scene) => minds::deeds::take_in(sim, &scene),
            Work::Healed(who) => lingering::cue(sim, who, CueId::HEALED),
            Work::Injured(who, share, injury) => minds::harm::wounds::lose(sim, who, share, *injury),
            Work::Nudge(who, nudge) => combat::hear(sim, who, nudge),
            Work::Dose(who, hazard) => minds::harm::plots::dose(sim, who, &hazard),
            Work::Cross(who, serial, crossing) => {
                if sim.person(who).serial == serial {
                    crossings::brave(sim, who, crossing.0, crossing.1);
                }
            }
            Work::Think(who, serial, occasion) => {
                if sim.person(who).serial == serial {
                    decide::think(sim, who, occasion);
                }
            }
        }
    }
    sim.incident = None;
}

/// How many lists of effects have run for each person in this step.
#[derive(Default)]
struct Runs {
    // Nearly every step concerns one person, and should allocate nothing.
    first: Option<(PersonId, u32)>,
    others: BTreeMap<PersonId, u32>,
}

impl Runs {
    fn count(&mut self, who: PersonId) -> u32 {
        let (first, count) = self.first.get_or_insert((who, 0));
        let count = if *first == who { count } else { self.others.entry(who).or_default() };
        *count += 1;
        *count
    }
}

fn handle(sim: &mut Sim, due: Due) {
    match due {
        Due::End(who, serial) | Due::Check(who, serial, _) if sim.person(who).serial != serial => {}
        Due::End(who, _) => {
            let person = sim.person(who);
            if !(person.awaits_arrivals && person.activity.is_walk()) {
                activity::complete(sim, who);
            }
        }
        Due::Check(who, _, occasion) => check(sim, who, occasion),
        Due::Deadline(who) => directives::lapse(sim, who),
        Due::Return(who) => roster::bring_back(sim, who),
        Due::Expiry(who, effect) => lingering::expire(sim, who, effect),
        Due::Timer(timer) => sim.emit(Happening::timer(timer.name.clone(), Box::new(timer.data.clone()))),
        Due::Mending(who) => recovery::mend(sim, who),
        Due::Beat(who, stay, beats) => currents::beat(sim, who, stay, beats),
        Due::Wash(place) => currents::wash(sim, place),
        Due::Report(who) => minds::rumor::reports::fall_due(sim, who),
        Due::Phase(who, course) => minds::illness::fall_due(sim, who, course),
        Due::Turn(number) => minds::exchanges::turns::fall_due(sim, number),
        Due::Again(one, other) => minds::exchanges::starting::again(sim, [one, other]),
        Due::Deliveries(first) => minds::economy::deliver(sim, first),
        Due::Storylet(id) => effects::storylets::chance(sim, id),
        Due::Sequel(id) => effects::storylets::sequel(sim, id),
        Due::Round(number) => combat::fall_due(sim, number),
        Due::Aftermath(who) => combat::follow_up(sim, who),
        Due::Venture(number) => activities::fall_due(sim, number),
        Due::Order(number) => activities::lapse(sim, number),
        Due::Hour => strike(sim),
    }
}

/// Queues the check after this one, which lapses if they now switch, and has them think.
fn check(sim: &mut Sim, who: PersonId, occasion: Occasion) {
    match occasion {
        // A change of rate has since moved it.
        Occasion::Urge if sim.person(who).urge_at != Some(sim.now()) => return,
        Occasion::Urge => needs::rerate(sim, who),
        Occasion::Routine | Occasion::Shift => activity::queue_boundary(sim, who, occasion),
        Occasion::Change => {
            activity::queue_boundary(sim, who, Occasion::Routine);
            activity::queue_boundary(sim, who, Occasion::Shift);
            return sim.prompt(who, occasion);
        }
        _ => return sim.prompt(who, occasion),
    }
    if !(sim.realm.settings.core.checks_once && sim.person(who).decided_at == Some(sim.now())) {
        sim.prompt(who, occasion);
    }
}

fn strike(sim: &mut Sim) {
    let now = sim.now();
    sim.schedule(now + Span::HOUR, Due::Hour);
    if sim.realm.settings.modules.director {
        minds::director::strike(sim);
    }
    let state = &mut sim.realm.state;
    state.upkeep = state.people.ids().next();
    if now == now.midnight() {
        // No stranger is about for longer than a day.
        let forgotten = now - Span::DAY - Span::HOUR;
        state.past_crowds.retain(|(until, _)| *until >= forgotten);
        state.promoted.retain(|StrangerId { hour, .. }| *hour >= forgotten);
        sim.emit(Happening::midnight(now.day()));
        activities::board::midnight(sim);
    }
    activities::volunteers::read_board(sim);
    if sim.realm.settings.modules.economy {
        minds::economy::strike(sim);
    }
}
