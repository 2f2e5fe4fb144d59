//! Parties: forming, setting out, and waiting for each member's result.

use fateloom_model::defs::activities::Ending;
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::state::Due;
use fateloom_model::state::activities::{Member, Run, Stage};
use fateloom_model::time::Span;

use super::{runs, venturer};
use crate::core::{Sim, roster};

pub fn join(sim: &mut Sim, mut run: Run, member: Member) {
    enlist(sim, &mut run, member);
    runs::store(sim, run);
}

pub fn enlist(sim: &mut Sim, run: &mut Run, member: Member) {
    if run.member(member.person).is_none() {
        run.members.push(member);
    }
    venturer(sim, member.person).latest = Some(run.number);
    sim.emit(Happening::party_changed(member.person, run.venture, run.number, true));
}

/// Takes someone off their venture, if they have one. It ends if they were the last.
pub fn leave(sim: &mut Sim, who: PersonId) {
    let Some(mut run) = sim.realm.run_of(who).cloned() else { return };
    if run.members.len() == 1 {
        return runs::call_off(sim, run, Ending::Abandoned);
    }
    run.members.retain(|member| member.person != who);
    roster::recall(sim, who);
    sim.emit(Happening::party_changed(who, run.venture, run.number, false));
    if !keeps_others_waiting(&run) && run.stage == Stage::Waiting {
        run.due = None;
    }
    go_on_if_ready(sim, run);
}

/// Takes a member's result for the next phase. The leader's first sets the party out.
pub fn hand_in(sim: &mut Sim, mut run: Run, who: PersonId, modifier: f64) {
    run.members.iter_mut().filter(|member| member.person == who).for_each(|it| it.modifier = Some(modifier));
    if run.stage != Stage::Mustering || run.members[0].person != who {
        return go_on_if_ready(sim, run);
    }
    runs::charge(sim, &mut run);
    runs::announce(sim, &run);
    let venture = sim.realm.template(run.venture);
    (run.supplies, run.cargo, run.began) =
        (venture.supplies * run.members.len() as f64, venture.cargo, sim.now());
    for index in 0..run.members.len() {
        run.members[index].toll = runs::crew(&sim.realm, &run).first_toll(run.members[index].person);
    }
    run.members.iter().for_each(|member| roster::withdraw(sim, member.person));
    await_results(sim, run);
}

/// Has the next phase wait for those who have yet to play it.
pub fn await_results(sim: &mut Sim, mut run: Run) {
    run.stage = Stage::Waiting;
    let (people, wait) =
        (sim.realm.awaited(&run), Span::from_minutes(sim.realm.settings.activities.phase_wait));
    if people.is_empty() {
        return proceed(sim, run);
    }
    run.due = keeps_others_waiting(&run).then(|| sim.now() + wait);
    if let Some(due) = run.due {
        sim.schedule(due, Due::Venture(run.number));
    }
    let (phase, deadline) = (run.phases.len() as u64, run.due.map(|due| due.minutes()));
    sim.emit(Happening::phase_awaited(people, run.venture, run.number, phase, deadline));
    runs::store(sim, run);
}

/// A party does, and so does an order, whose reward is held until it is settled.
fn keeps_others_waiting(run: &Run) -> bool {
    run.members.len() > 1 || run.order.is_some()
}

pub fn go_on_if_ready(sim: &mut Sim, run: Run) {
    if run.stage == Stage::Waiting && sim.realm.awaited(&run).is_empty() {
        proceed(sim, run);
    } else {
        runs::store(sim, run);
    }
}

/// Starts the next phase, at the mean of the members' modifiers.
pub fn proceed(sim: &mut Sim, mut run: Run) {
    let (realm, venture) = (&sim.realm, run.venture);
    let own = |member: &mut Member| {
        let result = member.modifier.take().or_else(|| realm.modifier_for(member.person, venture, None).ok());
        result.unwrap_or(realm.settings.activities.modifier_floor)
    };
    let modifier = run.members.iter_mut().map(own).sum::<f64>() / run.members.len() as f64;
    let lasts = realm.template(venture).phases[run.phases.len()].lasts;
    runs::set_running(sim, &mut run, lasts, modifier);
    runs::store(sim, run);
}
