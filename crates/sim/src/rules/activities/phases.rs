//! One phase of an expedition: the way there, its encounters, and whether the party goes on.

use fateloom_model::defs::activities::{Aspect, Ending, Figure, Leg, Reckoning};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::{Pool, tame};
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::activities::{
    Crew, Fortune, breaking_point, hundredths, running_quality, unloaded, verdict,
};
use fateloom_model::state::activities::{Member, Run};

use super::outcomes::{self, Spoils};
use super::{parties, runs};
use crate::core::Sim;
use crate::core::pools::{self, Injury};

/// A phase being worked out.
struct Phase<'a> {
    sim: &'a mut Sim,
    run: Run,
    leg: &'a Leg,
    stream: Stream,
    reckoning: Reckoning,
}

pub fn settle(sim: &mut Sim, run: Run) {
    let (defs, leader, index) = (sim.realm.defs.clone(), run.members[0].person, run.phases.len());
    let legs = &defs.activities.ventures[run.venture].phases;
    let stream = sim.social_stream(leader, Purpose::Settling);
    let reckoning = Reckoning::new(Ending::Succeeded, run.modifier.unwrap_or(1.0));
    let mut phase = Phase { sim, run, leg: &legs[index], stream, reckoning };

    let fortune = phase.travel();
    let lost = phase.encounters(fortune);
    phase.haul(lost);
    phase.judge(lost);
    let is_last = index + 1 == legs.len();
    let flight = if is_last { None } else { phase.turn_back() };
    if !is_last && flight.is_none() {
        phase.rest();
    }

    let Phase { mut run, mut stream, reckoning, .. } = phase;
    outcomes::train(sim, &run, legs[index].lasts.hours(), &mut stream);
    let told = Box::new(reckoning.clone());
    sim.emit(Happening::phase_settled(
        leader,
        runs::others(&run),
        run.venture,
        run.number,
        index as u64,
        told,
    ));
    run.phases.push(reckoning);
    match flight.or(is_last.then(|| verdict(run.tally))) {
        Some(ending) => come_home(sim, run, ending, &mut stream),
        None => parties::await_results(sim, run),
    }
}

fn come_home(sim: &mut Sim, run: Run, ending: Ending, stream: &mut Stream) {
    let (venture, loads) =
        (sim.realm.template(run.venture), if ending == Ending::Routed { 0.0 } else { run.cargo });
    let mut reckoning = Reckoning::new(ending, run.modifier.unwrap_or(1.0));
    reckoning.quality = run.quality();
    if ending == Ending::Succeeded {
        reckoning.money = tame(venture.pay * run.quality().unwrap_or(0.0));
    }
    let items =
        venture.gives.iter().map(|(item, ends)| (*item, unloaded(outcomes::draw(*ends, stream), loads)));
    let items = items.filter(|(_, count)| *count > 0.0).collect();
    outcomes::conclude(sim, run, Spoils { reckoning, items });
}

/// Nobody dies of it there and then, though the wound is as real as any other. `share` is of their full health.
pub fn hurt(sim: &mut Sim, member: &mut Member, damage: f64, share: f64, way: Way) {
    member.toll = member.toll.saturating_add(hundredths(share));
    let spare =
        sim.realm.left(sim.person(member.person), Pool::Health) - sim.realm.settings.core.dead_at - 1.0;
    if damage.min(spare) > 0.0 {
        pools::injure(sim, member.person, damage.min(spare), Injury::by_way_of(way));
    }
}

/// Gives each member back a share of their full health.
pub fn mend(sim: &mut Sim, run: &mut Run, share: f64) {
    for member in &mut run.members {
        member.toll = member.toll.saturating_sub(hundredths(share));
        let (realm, person) = (&sim.realm, sim.person(member.person));
        let (left, full) = (realm.left(person, Pool::Health), realm.full(person, Pool::Health));
        if left < full {
            pools::set(sim, member.person, Pool::Health, left + share * full);
        }
    }
}

impl Phase<'_> {
    fn travel(&mut self) -> Fortune {
        let mut supplies = self.run.supplies;
        let (rations, hunger) = self.crew().eat(self.leg, &mut supplies);
        self.run.supplies = supplies;
        self.note(rations);
        let storm = self.leg.storm > 0.0 && self.attempt(self.crew().figure(Aspect::Storm, self.leg.storm));
        for index in 0..self.run.members.len() {
            let who = self.run.members[index].person;
            if self.leg.hazard > 0.0 && self.attempt(self.crew().mishap(self.leg, who)) {
                self.wound(index, Way::Fall);
            }
        }
        let ritual = self.crew().ritual().is_some_and(|chance| self.attempt(chance));
        Fortune { storm, hunger, ritual }
    }

    /// Gives how many were lost.
    fn encounters(&mut self, fortune: Fortune) -> u32 {
        let (chance, mut lost) = (self.crew().success(Some((self.leg, fortune)), self.reckoning.modifier), 0);
        for _ in 0..self.leg.encounters {
            if !self.attempt(chance.clone()) {
                lost += 1;
                self.take_blows();
            }
        }
        let won = self.leg.encounters - lost;
        self.run.tally = [self.run.tally[0] + won, self.run.tally[1] + lost];
        self.reckoning.ending = verdict([won, lost]);
        lost
    }

    fn take_blows(&mut self) {
        for index in (0..self.run.members.len()).filter(|_| self.leg.damage.high > 0.0) {
            let [struck, block] = self.crew().blow(self.run.members[index].person);
            if self.attempt(struck) && !self.attempt(block) {
                self.wound(index, Way::Other);
            }
        }
    }

    fn wound(&mut self, index: usize, way: Way) {
        let (who, rolled) = (self.run.members[index].person, self.leg.damage.draw(&mut self.stream));
        let (damage, share) = self.crew().wound(rolled, who);
        let damage = self.note(damage);
        hurt(self.sim, &mut self.run.members[index], damage, share, way);
    }

    fn haul(&mut self, lost: u32) {
        let (haulage, before) = (self.crew().haulage(), self.run.cargo);
        self.run.cargo = haulage.carry(before, self.leg, lost);
        if before > 0.0 || (self.leg.cargo > 0.0 && lost < self.leg.encounters) {
            self.reckoning.figures.extend((lost > 0).then_some(haulage.plunder));
            self.reckoning.figures.extend([haulage.spoilage, haulage.capacity]);
        }
    }

    fn judge(&mut self, lost: u32) {
        let luck = self.stream.unit();
        let quality = self.note(self.crew().phase_quality(self.leg, lost, luck, self.reckoning.modifier));
        self.reckoning.quality = Some(running_quality(self.run.quality(), quality));
    }

    /// How the party gets away, if someone is too hurt to go on.
    fn turn_back(&mut self) -> Option<Ending> {
        let limit = self.run.members.iter().find_map(|member| {
            Some(self.crew().resilience(member.person)).filter(|limit| member.toll >= breaking_point(limit))
        })?;
        self.note(limit);
        let in_time = self.attempt(self.crew().retreat());
        self.reckoning.ending = if in_time { Ending::Retreated } else { Ending::Routed };
        Some(self.reckoning.ending)
    }

    fn rest(&mut self) {
        let share = self.note(self.crew().mending());
        mend(self.sim, &mut self.run, share);
    }

    fn crew(&self) -> Crew<'_> {
        runs::crew(&self.sim.realm, &self.run)
    }

    fn attempt(&mut self, chance: Figure) -> bool {
        outcomes::attempt(chance, &mut self.stream, &mut self.reckoning)
    }

    fn note(&mut self, figure: Figure) -> f64 {
        let value = figure.value;
        self.reckoning.figures.push(figure);
        value
    }
}
