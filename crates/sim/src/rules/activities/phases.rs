//! One phase of an expedition: the way there, its encounters, and whether the party goes on.

use fateloom_model::defs::activities::{Aspect, Ending, Figure, Leg, Reckoning};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::{Pool, tame};
use fateloom_model::id::PersonId;
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::realm::activities::{Crew, Fortune};
use fateloom_model::realm::suffices;
use fateloom_model::settings::Activities;
use fateloom_model::state::activities::Run;

use super::outcomes::{self, Spoils};
use super::{parties, runs};
use crate::core::Sim;
use crate::core::pools::{self, Injury};

/// A phase being worked out.
struct Phase<'a> {
    sim: &'a mut Sim,
    run: Run,
    leg: &'a Leg,
    rules: Activities,
    stream: Stream,
    reckoning: Reckoning,
}

pub fn settle(sim: &mut Sim, run: Run) {
    let (defs, leader, index) = (sim.realm.defs.clone(), run.members[0].person, run.phases.len());
    let legs = &defs.activities.ventures[run.venture].phases;
    let (stream, rules) =
        (sim.social_stream(leader, Purpose::Settling), sim.realm.settings.activities.clone());
    let reckoning = Reckoning::new(Ending::Succeeded, run.modifier.unwrap_or(1.0));
    let mut phase = Phase { sim, run, leg: &legs[index], rules, stream, reckoning };

    let fortune = phase.travel();
    let won = phase.encounters(fortune);
    phase.haul();
    phase.judge(won);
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

fn verdict([won, lost]: [u32; 2]) -> Ending {
    if won >= lost { Ending::Succeeded } else { Ending::Failed }
}

fn come_home(sim: &mut Sim, run: Run, ending: Ending, stream: &mut Stream) {
    let (venture, loads) =
        (sim.realm.template(run.venture), if ending == Ending::Routed { 0.0 } else { run.cargo });
    let mut reckoning = Reckoning::new(ending, run.modifier.unwrap_or(1.0));
    reckoning.quality = run.quality();
    if ending == Ending::Succeeded {
        reckoning.money = tame(venture.pay * run.quality().unwrap_or(0.0));
    }
    let items = venture
        .gives
        .iter()
        .map(|(item, ends)| (*item, (f64::from(outcomes::draw(*ends, stream)) * loads).round()));
    let items = items.filter(|(_, count)| *count > 0.0).collect();
    outcomes::conclude(sim, run, Spoils { reckoning, items });
}

impl Phase<'_> {
    fn travel(&mut self) -> Fortune {
        let rations = self.note(self.crew().rations(self.leg));
        let hunger = !suffices(self.run.supplies, rations);
        self.run.supplies = (self.run.supplies - rations).max(0.0);
        let storm = self.leg.storm > 0.0 && self.attempt(self.crew().figure(Aspect::Storm, self.leg.storm));
        if self.leg.hazard > 0.0 && self.attempt(self.crew().figure(Aspect::Hazard, self.leg.hazard)) {
            let who = self.anyone();
            self.wound(who, Way::Fall);
        }
        let ritual = self.crew().ritual().is_some_and(|chance| self.attempt(chance));
        Fortune { storm, hunger, ritual }
    }

    /// Gives the share that were won.
    fn encounters(&mut self, fortune: Fortune) -> f64 {
        let (chance, mut won) = (self.crew().success(Some((self.leg, fortune)), self.reckoning.modifier), 0);
        for _ in 0..self.leg.encounters {
            if self.attempt(chance.clone()) {
                won += 1;
                self.run.cargo += self.leg.cargo;
            } else {
                self.suffer();
            }
        }
        let lost = self.leg.encounters - won;
        self.run.tally = [self.run.tally[0] + won, self.run.tally[1] + lost];
        self.reckoning.ending = verdict([won, lost]);
        if lost == 0 { 1.0 } else { f64::from(won) / f64::from(self.leg.encounters) }
    }

    /// What a lost encounter costs.
    fn suffer(&mut self) {
        self.lose_cargo(Aspect::Plunder, self.rules.plunder);
        let who = self.anyone();
        if self.leg.damage.high > 0.0
            && self.attempt(self.crew().personal(Aspect::Struck, self.rules.struck_chance, who))
            && !self.attempt(self.crew().personal(Aspect::Block, self.rules.block_chance, who))
        {
            self.wound(who, Way::Other);
        }
    }

    /// Nobody dies of it there and then, though the wound is as real as any other.
    fn wound(&mut self, who: PersonId, way: Way) {
        let rolled = self.leg.damage.draw(&mut self.stream);
        let damage = self.note(self.crew().personal(Aspect::Damage, rolled, who));
        let realm = &self.sim.realm;
        let spare = realm.left(realm.person(who), Pool::Health) - realm.settings.core.dead_at - 1.0;
        if damage.min(spare) > 0.0 {
            pools::injure(self.sim, who, damage.min(spare), Injury::by_way_of(way));
        }
    }

    fn haul(&mut self) {
        self.lose_cargo(Aspect::Spoilage, self.rules.spoilage);
        if self.run.cargo > 0.0 {
            self.run.cargo = self.run.cargo.min(self.note(self.crew().capacity()));
        }
    }

    fn lose_cargo(&mut self, aspect: Aspect, share: f64) {
        if self.run.cargo > 0.0 {
            self.run.cargo *= 1.0 - self.note(self.crew().figure(aspect, share));
        }
    }

    /// The phase's quality is half luck and half its encounters, and then weighs half of the running one.
    fn judge(&mut self, won: f64) {
        let rolled = (self.stream.unit() + won) / 2.0;
        let quality = self.note(self.crew().modified(Aspect::Quality, rolled, self.reckoning.modifier));
        self.reckoning.quality = Some(self.run.quality().map_or(quality, |so_far| (so_far + quality) / 2.0));
    }

    /// How the party gets away, if someone is too hurt to go on.
    fn turn_back(&mut self) -> Option<Ending> {
        let realm = &self.sim.realm;
        let limit = self.run.members.iter().find_map(|member| {
            let person = realm.person(member.person);
            let lost = 1.0 - realm.left(person, Pool::Health) / realm.full(person, Pool::Health);
            let limit = self.crew().personal(Aspect::Resilience, self.rules.resilience, member.person);
            (lost > 0.0 && lost >= limit.value).then_some(limit)
        })?;
        self.note(limit);
        let in_time = self.attempt(self.crew().figure(Aspect::Retreat, self.rules.retreat_chance));
        self.reckoning.ending = if in_time { Ending::Retreated } else { Ending::Routed };
        Some(self.reckoning.ending)
    }

    fn rest(&mut self) {
        let share = self.note(self.crew().figure(Aspect::Mending, self.rules.mending));
        for member in &self.run.members {
            let (realm, person) = (&self.sim.realm, self.sim.person(member.person));
            let (left, full) = (realm.left(person, Pool::Health), realm.full(person, Pool::Health));
            if left < full {
                pools::set(self.sim, member.person, Pool::Health, left + share * full);
            }
        }
    }

    fn crew(&self) -> Crew<'_> {
        runs::crew(&self.sim.realm, &self.run)
    }

    fn anyone(&mut self) -> PersonId {
        self.run.members[self.stream.below(self.run.members.len())].person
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
