//! Steps and shoves on the grid.

use fateloom_model::defs::combat::{Ban, RollKind, Square, Turnout};
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::state::combat::Combatant;

use super::Bout;

impl Bout<'_> {
    /// The way to `goal`, if they can get there in this turn.
    pub fn route(&self, member: &Combatant, goal: Square) -> Result<Vec<Square>, Mistake> {
        let path = self.fight.path(member, |square| square == goal);
        let path = path.ok_or_else(|| Mistake::impossible(format!("there is no way to {goal}")))?;
        let (name, left) = (self.name(member.who), self.sim.realm.steps_left(member));
        if path.len() > left {
            let far = format!("that is {} squares, and {name} can move only {left} more", path.len());
            return Err(Mistake::impossible(far));
        }
        Ok(path)
    }

    pub fn walk(&mut self, who: PersonId, path: Vec<Square>) {
        let Some(&goal) = path.last() else { return };
        self.alter(who, |member| {
            member.facing = path.iter().nth_back(1).unwrap_or(&member.at).facing(goal);
            member.stance.moved += path.len() as u32;
        });
        self.fight.shift(who, goal);
        self.tell(who, Turnout::stepped(path));
    }

    /// A square back from `foe`, or if that is blocked to a side or forward. A foe in melee may follow.
    pub(super) fn push(&mut self, who: PersonId, foe: Option<PersonId>, is_ranged: bool) {
        let Some(member) = self.fight.member(who) else { return };
        let (from, foe) = (member.at, foe.and_then(|foe| self.fight.member(foe)));
        let ahead = foe.map_or(member.facing, |foe| from.facing(foe.at));
        let follows = |foe: &&Combatant| !is_ranged && !foe.stance.holds_ground && foe.at.distance(from) == 1;
        let follower = foe.filter(follows).map(|foe| foe.who);
        let free = |bout: &Self, quarters| {
            bout.fight.grid.beside(from, ahead.turned(quarters)).filter(|square| bout.fight.is_free(*square))
        };
        let roll = free(self, 2).is_none().then(|| self.die(who, RollKind::Effect, 6));
        let to = match roll.as_ref().map(|roll| roll.total) {
            None => free(self, 2),
            Some(1..=2) => free(self, 3),
            Some(3..=4) => free(self, 1),
            Some(_) => free(self, 0),
        };
        self.tell(who, Turnout::pushed(to, roll));
        let Some(to) = to else { return };
        self.fight.shift(who, to);
        let is_parted = |foe: &PersonId| self.fight.member(*foe).is_some_and(|foe| foe.at.distance(to) > 1);
        if let Some(foe) =
            follower.filter(is_parted).filter(|foe| self.sim.realm.ban(*foe, &[Ban::Movement]).is_none())
        {
            self.fight.shift(foe, from);
            self.tell(foe, Turnout::stepped(vec![from]));
        }
    }
}
