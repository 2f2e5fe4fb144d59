//! Getting out of a fight, by the flee check.

use fateloom_model::collections::Ordered;
use fateloom_model::defs::combat::{Ban, RollKind};
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::state::combat::Combatant;

use super::Bout;
use crate::core::agenda::Motive;
use crate::core::pools;
use crate::rules::checks::fleeing;

/// Far past anything that the open-ended die will show.
const FARTHEST: i64 = 1000;

impl Bout<'_> {
    /// Of those on another side who could yet fight, the nearest.
    pub fn nearest_foe(&self, who: PersonId) -> Option<PersonId> {
        self.foes(who).first().copied()
    }

    /// All of those, nearest first.
    pub(super) fn foes(&self, who: PersonId) -> Vec<PersonId> {
        let Some(&Combatant { side, at, .. }) = self.fight.member(who) else { return Vec::new() };
        let is_foe = |other: &&Combatant| other.side != side && !self.sim.realm.is_beaten(other.who);
        let mut foes = Vec::from_iter(self.fight.members.iter().filter(is_foe));
        foes.order_by_key(|foe| foe.at.distance(at));
        foes.into_iter().map(|foe| foe.who).collect()
    }

    pub fn allow_flight(&self, who: PersonId) -> Result<(), Mistake> {
        self.allow(who, &[Ban::Movement])?;
        let (realm, name) = (&self.sim.realm, self.name(who));
        let (cost, left) = (realm.settings.checks.flee_cost, realm.points_left(who, Pool::Endurance));
        if (left as f64) < cost && !realm.sheet(who).untiring {
            return Err(Mistake::impossible(format!("that takes {cost} endurance, and {name} has {left}")));
        }
        Ok(())
    }

    /// Whether passing the check would get them away. From a place with no exits at all, they just leave the grid.
    pub(super) fn has_way_out(&self, who: PersonId) -> bool {
        let realm = &self.sim.realm;
        realm.exits(realm.person(who).place).next().is_none() || !fleeing::escapes(realm, who).is_empty()
    }

    pub fn flee(&mut self, who: PersonId, opponent: Option<PersonId>) {
        self.end_turn(who);
        if self.forfeits(who, &[Ban::Movement]) {
            return;
        }
        if !self.sim.realm.sheet(who).untiring {
            pools::drain(self.sim, who, 0.0, self.sim.realm.settings.checks.flee_cost);
        }
        let checked = opponent.filter(|_| self.sim.realm.settings.modules.checks);
        let failed_by =
            checked.map(|opponent| self.check_flight(who, opponent)).filter(|margin| *margin <= 0);
        let exposed =
            failed_by.is_some_and(|margin| margin <= -i64::from(self.sim.realm.settings.checks.flee_exposed));
        let (from, exits) = (self.sim.person(who).place, fleeing::escapes(&self.sim.realm, who));
        if failed_by.is_some() || !self.has_way_out(who) {
            self.sim.emit(Happening::fled(who, opponent, from, None, exposed));
            self.alter(who, |member| member.stance.fleeing = true);
            return opponent
                .filter(|_| exposed)
                .into_iter()
                .for_each(|opponent| self.attack_freely(opponent, who));
        }
        if let Some(&exit) = exits.get(self.stream(who).below(exits.len())) {
            self.sim.emit(Happening::fled(who, opponent, from, Some(exit.to), false));
            self.fighter(who).fight = None;
            fleeing::run(self.sim, who, exit, Motive::of_input(&self.sim.realm));
        }
        self.dismiss(who);
    }

    /// Gives the margin.
    fn check_flight(&mut self, who: PersonId, opponent: PersonId) -> i64 {
        let trial = fleeing::trial(&self.sim.realm, who, opponent);
        let attempt = match self.entered(who, RollKind::Flee, "the open-ended d100", -FARTHEST..=FARTHEST) {
            Some(roll) => self.sim.realm.attempt_with(self.sim.person(who), &trial, vec![roll as i32]),
            None => {
                let mut stream = self.stream(who).clone();
                let attempt = self.sim.realm.attempt(self.sim.person(who), &trial, &mut stream);
                self.stream = Some(stream);
                attempt
            }
        };
        let (margin, place) = (attempt.margin, self.sim.person(who).place);
        self.sim.emit(Happening::checked(who, trial.skill, Some(opponent), place, Box::new(attempt)));
        self.sim.person_mut(who).margin = margin;
        margin
    }
}
