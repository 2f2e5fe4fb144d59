//! Starting a go at a venture, keeping it, and closing it.
//!
//! The rules work on a copy of a [`Run`], and end by handing it to [`store`] or [`close`].

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::defs::activities::{Aspect, Ending, Reckoning};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::realm::activities::{Bid, Crew};
use fateloom_model::state::activities::{OrderStatus, Run, Stage};
use fateloom_model::state::economy::Party;
use fateloom_model::state::{Doing, Due};
use fateloom_model::time::{Span, Time};

use super::{board, venturer};
use crate::core::{SHORTEST, Sim, activity, goods, money, roster};

/// A go that has no number yet.
pub fn draft(bid: &Bid, now: Time) -> Run {
    Run {
        number: 0,
        venture: bid.venture,
        order: bid.order,
        members: vec![bid.member],
        target: bid.target,
        place: bid.place,
        began: now,
        stage: Stage::Mustering,
        due: None,
        modifier: None,
        worth: 0.0,
        supplies: 0.0,
        cargo: 0.0,
        tally: [0, 0],
        phases: Vec::new(),
        outcome: None,
        unprompted: false,
    }
}

/// Numbers a new go, and takes its order off the market.
pub fn open(sim: &mut Sim, bid: &Bid) -> Run {
    sim.realm.state.ventures.begun += 1;
    let run = Run { number: sim.realm.state.ventures.begun, ..draft(bid, sim.now()) };
    venturer(sim, bid.member.person).latest = Some(run.number);
    if let Some(order) = bid.order {
        board::mark(sim, order, OrderStatus::Taken);
    }
    run
}

/// Starts anything but an expedition.
pub fn begin(sim: &mut Sim, mut run: Run, modifier: f64) {
    charge(sim, &mut run);
    announce(sim, &run);
    let lasts = sim.realm.template(run.venture).lasts;
    let end = set_running(sim, &mut run, lasts, modifier);
    let who = run.members[0].person;
    if sim.person(who).is_active() {
        activity::stop(sim, who);
        activity::wait(sim, who, end);
    }
    store(sim, run);
}

pub fn announce(sim: &mut Sim, run: &Run) {
    let leader = run.members[0].person;
    sim.emit(Happening::venture_began(leader, others(run), run.venture, run.number, run.place));
}

/// Has it, or its next phase, take its time. Gives when that is up.
pub fn set_running(sim: &mut Sim, run: &mut Run, lasts: Span, modifier: f64) -> Time {
    let minutes = crew(&sim.realm, run).figure(Aspect::Time, lasts.minutes()).value;
    let end = sim.now() + Span::from_minutes(minutes).max(SHORTEST);
    (run.stage, run.due, run.modifier) = (Stage::Running, Some(end), Some(modifier));
    sim.schedule(end, Due::Venture(run.number));
    end
}

/// Takes the price and the goods from each member. What is sold goes best first, and what is worked up worst first.
pub fn charge(sim: &mut Sim, run: &mut Run) {
    let defs = sim.realm.defs.clone();
    let (venture, why) = (&defs.activities.ventures[run.venture], sim.realm.name(run.venture));
    for member in run.members.clone() {
        let (who, cost) = (member.person, Crew { members: &[member], ..crew(&sim.realm, run) }.cost());
        money::pay(sim, Party::Person(who), Party::World, cost, &why);
        for (item, count) in &venture.uses {
            let (mut grades, mut left) = (defs.activities.grades_of(item).to_vec(), *count);
            if venture.sells.is_some() {
                grades.reverse();
            }
            for from in sim.realm.larders(who) {
                for &grade in &grades {
                    let taken = left.min(sim.realm.held_by(from, grade));
                    if taken > 0.0 {
                        goods::add(sim, from, grade, -taken);
                        run.worth += taken * defs.economy.price(grade).unwrap_or(0.0);
                        left -= taken;
                    }
                }
            }
        }
    }
}

pub fn crew<'a>(realm: &'a Realm, run: &'a Run) -> Crew<'a> {
    Crew { realm, venture: realm.template(run.venture), members: &run.members, place: run.place }
}

/// All but the leader.
pub fn others(run: &Run) -> Vec<PersonId> {
    run.members.iter().skip(1).map(|member| member.person).collect()
}

pub fn copy(sim: &Sim, number: u64) -> Option<Run> {
    sim.realm.state.ventures.live.get(&number).map(|run| (**run).clone())
}

pub fn store(sim: &mut Sim, run: Run) {
    Arc::make_mut(&mut sim.realm.state.ventures.live).insert(run.number, Arc::new(run));
}

/// Closes it with nothing to show.
pub fn call_off(sim: &mut Sim, run: Run, ending: Ending) {
    // Whoever is still standing over it would otherwise wait out its time.
    let (who, now) = (run.members[0].person, sim.now());
    let doing = &sim.person(who).activity;
    if doing.doing == Doing::Wait && Some(doing.end) == run.due {
        activity::wait(sim, who, now);
    }
    let reckoning = Reckoning::new(ending, run.modifier.unwrap_or(1.0));
    close(sim, run, reckoning);
}

pub fn close(sim: &mut Sim, mut run: Run, reckoning: Reckoning) {
    let Run { number, venture, target, place, .. } = run;
    let (leader, told) = (run.members[0].person, Box::new(reckoning.clone()));
    sim.emit(Happening::venture_settled(leader, others(&run), target, venture, number, place, told));
    run.members.iter().for_each(|member| roster::recall(sim, member.person));
    if let Some(order) = run.order {
        board::release(sim, order, reckoning.ending == Ending::Succeeded);
    }
    (run.stage, run.due, run.outcome) = (Stage::Settled, Some(sim.now()), Some(reckoning));
    let (ventures, kept) = (&mut sim.realm.state.ventures, sim.realm.settings.activities.history as usize);
    Arc::make_mut(&mut ventures.live).remove(&number);
    let settled = Arc::make_mut(&mut ventures.settled);
    settled.push_back(Arc::new(run));
    // What a busy town does by itself must not crowd out what the game asked for.
    if let Some(at) = settled.iter().position(|run| run.unprompted).filter(|_| settled.len() > kept) {
        settled.remove(at);
    }
    settled.keep_latest(kept);
}
