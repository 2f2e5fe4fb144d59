//! What a bot does with its turn: flee, fetch its weapon, attack the nearest foe, close in or defend.

use fateloom_model::defs::combat::{Ban, Square, Turnout};
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::realm::combat::Swing;

use super::Bout;

/// How many of the nearest foes a bot tries to get at, which keeps a turn in a crowd short.
const FOES_WEIGHED: usize = 4;

impl Bout<'_> {
    pub fn act_by_policy(&mut self, who: PersonId) {
        let mut foes = self.foes(who);
        foes.truncate(FOES_WEIGHED);
        if self.sim.realm.is_disabled(who) || foes.is_empty() {
            // They lie still, or have nobody to fight.
        } else if self.would_flee(who) {
            self.flee(who, foes.first().copied());
        } else if !self.fetch(who) && !foes.iter().any(|foe| self.go_for(who, *foe)) {
            let path = foes.iter().find_map(|foe| self.fight.approach(who, *foe));
            self.go_toward(who, path.unwrap_or_default());
            if self.sim.realm.ban(who, &[Ban::FocusedDefense]).is_none() {
                self.focus(who);
            } else {
                self.tell(who, Turnout::Passed);
            }
        }
        self.end_turn(who);
    }

    fn would_flee(&self, who: PersonId) -> bool {
        let (realm, person) = (&self.sim.realm, self.sim.person(who));
        let is_shaken = realm.left(person, Pool::Health)
            <= realm.full(person, Pool::Health) * realm.settings.combat.flee_at;
        is_shaken && !realm.sheet(who).fearless && self.allow_flight(who).is_ok() && self.has_way_out(who)
    }

    /// Picks up what they dropped, if it is in reach and they have no weapon left or could not attack anyway.
    fn fetch(&mut self, who: PersonId) -> bool {
        let realm = &self.sim.realm;
        let is_armed = realm.kit(who).iter().any(|gear| gear.is_weapon() && !gear.natural);
        let is_banned = self.allow(who, &[Ban::Attack]).is_err();
        let Some(member) = self.fight.member(who) else { return false };
        let own = self.fight.ground.iter().enumerate().filter(|(_, lying)| lying.owner == who);
        let mut wanted = own.filter(|(_, lying)| is_banned || (!is_armed && lying.gear.is_weapon()));
        let Some((index, path)) = wanted.find_map(|(index, lying)| {
            let path = self.fight.path(member, |square| square.distance(lying.at) <= 1)?;
            (path.len() <= self.sim.realm.steps_left(member)).then_some((index, path))
        }) else {
            return false;
        };
        self.walk(who, path);
        let lying = self.fight.ground.remove(index);
        self.take_up(who, lying);
        true
    }

    /// Says whether they could attack.
    fn go_for(&mut self, by: PersonId, target: PersonId) -> bool {
        let swing = Swing { by, target, ..Swing::default() };
        let Ok((path, plan)) = self.line_up(&swing) else { return false };
        self.walk(by, path);
        self.attack(&swing, plan);
        true
    }

    fn go_toward(&mut self, who: PersonId, mut path: Vec<Square>) {
        path.truncate(self.fight.member(who).map_or(0, |member| self.sim.realm.steps_left(member)));
        self.walk(who, path);
    }
}
