//! Turns and rounds, from the first to the last.

use std::sync::Arc;

use fateloom_model::defs::combat::Plight;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::state::Due;
use fateloom_model::state::combat::{Combatant, Stance};
use fateloom_model::time::Span;

use super::Bout;

impl Bout<'_> {
    /// Goes on until a critical or a turn waits for an input, the round is played out or the fight is over.
    pub(super) fn proceed(&mut self) {
        while self.settle_criticals() && self.fight.round > 0 {
            // They were for the input's own action, and are no part of the turns that follow.
            self.given.clear();
            if !self.fight.endless && self.standing_sides().len() < 2 {
                return self.finish();
            }
            let current =
                self.fight.turn.and_then(|who| self.fight.member(who)).filter(|member| !member.acted);
            match current.map(|member| (member.who, member.bot)) {
                Some((who, _)) if self.is_idle(who) => self.end_turn(who),
                Some((who, true)) => self.act_by_policy(who),
                Some(_) => return,
                None if self.next_turn() => {}
                None if self.is_round_over() => {
                    return self.sim.schedule(self.sim.now(), Due::Round(self.fight.number));
                }
                None => return,
            }
        }
    }

    /// Whether there is nothing at all that they could do with a turn.
    fn is_idle(&self, who: PersonId) -> bool {
        self.sim.realm.is_left(who, Plight::Helpless) || self.sim.realm.points_left(who, Pool::Health) <= 0
    }

    /// Says whether anyone has yet to have theirs.
    fn next_turn(&mut self) -> bool {
        let waiting = self.fight.members.iter().filter(|member| !member.acted);
        self.fight.turn = waiting.min_by_key(|member| -member.initiative).map(|member| member.who);
        self.fight.free_attacks = 0;
        let Some(who) = self.fight.turn else { return false };
        // Someone whose turn was put off by a change of initiative keeps what they have moved.
        self.alter(who, |member| member.stance = Stance { moved: member.stance.moved, ..Stance::default() });
        if !self.is_idle(who) {
            self.sim.emit(Happening::turn_began(who, self.fight.number));
        }
        true
    }

    pub fn end_turn(&mut self, who: PersonId) {
        self.alter(who, |member| member.acted = true);
    }

    pub(super) fn is_round_over(&self) -> bool {
        let fight = &self.fight;
        let is_played = fight.pending.is_empty() && fight.members.iter().all(|member| member.acted);
        fight.round > 0 && is_played && self.sim.now() >= fight.round_ends
    }

    pub fn next_round(&mut self) {
        let (number, is_first) = (self.fight.number, self.fight.round == 0);
        if is_first {
            let (attackers, defenders) = self.parted(Some(0));
            self.sim.emit(Happening::fight_began(number, attackers, defenders, self.fight.place));
        }
        for who in Vec::from_iter(self.fight.members.iter().map(|member| member.who)) {
            if !is_first {
                self.fester(who);
            }
            self.count_round(who);
        }
        let is_spent = self.fight.round >= self.sim.realm.settings.combat.most_rounds;
        if !self.fight.endless && (is_spent || self.standing_sides().len() < 2) {
            return self.finish();
        }
        self.fight.round += 1;
        self.fight.round_ends = self.sim.now() + self.round_length();
        self.fight.turn = None;
        for member in &mut self.fight.members {
            (member.acted, member.stance.moved) = (false, 0);
        }
        self.sim.schedule(self.fight.round_ends, Due::Round(number));
        self.sim.emit(Happening::round_began(number, self.fight.round.into()));
    }

    pub(super) fn round_length(&self) -> Span {
        Span::from_minutes(self.sim.realm.settings.combat.round_seconds / 60.0)
    }

    /// The sides with someone who could yet fight.
    fn standing_sides(&self) -> Vec<u32> {
        let standing = self.fight.members.iter().filter(|member| !self.sim.realm.is_beaten(member.who));
        let mut sides = Vec::from_iter(standing.map(|member| member.side));
        sides.sort_unstable();
        sides.dedup();
        sides
    }

    /// Those of one side, and the rest.
    fn parted(&self, side: Option<u32>) -> (Vec<PersonId>, Vec<PersonId>) {
        let those = |is_of_side| {
            let belongs = |member: &&Combatant| (Some(member.side) == side) == is_of_side;
            self.fight.members.iter().filter(belongs).map(|member| member.who).collect()
        };
        (those(true), those(false))
    }

    pub fn finish(&mut self) {
        let side = if let [side] = self.standing_sides()[..] { Some(side) } else { None };
        let ((winners, mut others), fight) = (self.parted(side), &self.fight);
        others.extend(&fight.gone);
        let side = side.map(|side| fight.sides[side as usize].clone());
        self.sim.emit(Happening::fight_ended(
            fight.number,
            side,
            winners,
            others,
            fight.round.into(),
            fight.place,
        ));

        let fights = &mut self.sim.realm.state.fights;
        fights.live.remove(&self.fight.number);
        if !self.fight.ground.is_empty() {
            Arc::make_mut(&mut fights.litter)
                .entry(self.fight.place)
                .or_default()
                .append(&mut self.fight.ground);
        }
        self.is_over = true;
        for member in std::mem::take(&mut self.fight.members) {
            self.release(member.who);
        }
    }
}
