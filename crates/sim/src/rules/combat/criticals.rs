//! Rolling on a critical table, and doing what its row says.

use std::sync::Arc;

use fateloom_model::check::points;
use fateloom_model::defs::combat::{
    Circumstance, Circumstances, Consequence, Gear, Mishap, Party, RollKind, Ruling, Situation, Turnout,
};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::id::{CriticalId, PersonId};
use fateloom_model::state::combat::{Combatant, Critical, Effect};

use super::{Bout, Force, Gain};

impl Bout<'_> {
    /// `arms` are what the roller and the foe fought with.
    pub fn circumstances(
        &self,
        roller: PersonId,
        foe: Option<PersonId>,
        arms: &[Option<Arc<Gear>>; 2],
        situation: Situation,
    ) -> Circumstances {
        let (realm, mut all) = (&self.sim.realm, Circumstances::of(situation));
        for (index, who) in [roller].into_iter().chain(foe).enumerate() {
            let (sheet, kit, arm) = (realm.sheet(who), realm.kit(who), arms[index].as_deref());
            for (circumstance, holds) in [
                (Circumstance::Unarmed, arm.is_none_or(|gear| gear.natural)),
                (Circumstance::Magic, arm.is_some_and(|gear| gear.magic > 0)),
                (Circumstance::Thrown, arm.is_some_and(|gear| gear.thrown) && situation == Situation::Ranged),
                (Circumstance::Sharp, arm.is_some_and(|gear| gear.sharp)),
                (Circumstance::Helmet, sheet.helmet || kit.iter().any(|gear| gear.helmet)),
                (Circumstance::Visor, sheet.visor || kit.iter().any(|gear| gear.visor)),
                (Circumstance::LeftHanded, sheet.left_handed),
            ] {
                all.set(index == 1, circumstance, holds);
            }
        }
        all
    }

    /// Rolls, and has the result wait its turn.
    pub fn roll_critical(
        &mut self,
        table: CriticalId,
        roller: PersonId,
        foe: Option<PersonId>,
        circumstances: Circumstances,
        arms: [Option<Arc<Gear>>; 2],
    ) {
        let defs = self.sim.realm.defs.clone();
        let Some(rows) = defs.combat.tables.get(table) else { return };
        let roll = self.roll(roller, RollKind::Critical, &rows.dice);
        let (case, waits) =
            (rows.row(roll.total).case(circumstances), self.sim.realm.settings.combat.approve_criticals);
        let (rolled, text) = (Box::new(roll.clone()), Box::new(case.text.clone()));
        let number = self.fight.number;
        self.sim.emit(Happening::critical_rolled(
            roller,
            foe,
            number,
            table,
            rolled,
            text,
            case.image.clone(),
            waits,
        ));
        let arms = arms.map(|arm| arm.filter(|gear| !gear.natural));
        self.fight.pending.push_back(Critical { table, roll, roller, foe, circumstances, arms });
    }

    /// Has the criticals that need no approval take effect. Says whether none is left.
    pub(super) fn settle_criticals(&mut self) -> bool {
        while !self.sim.realm.settings.combat.approve_criticals
            && let Some(critical) = self.fight.pending.pop_front()
        {
            self.carry_out(&critical);
        }
        self.fight.pending.is_empty()
    }

    /// Rules on the oldest that waits.
    pub fn rule(&mut self, ruling: Ruling) {
        let Some(critical) = self.fight.pending.pop_front() else { return };
        self.tell(critical.roller, Turnout::ruled(ruling));
        if ruling == Ruling::Approve {
            self.carry_out(&critical);
        } else if ruling == Ruling::Reroll {
            let Critical { table, roller, foe, circumstances, arms, .. } = critical;
            let others = std::mem::take(&mut self.fight.pending);
            self.roll_critical(table, roller, foe, circumstances, arms);
            self.fight.pending.extend(others);
        }
    }

    fn carry_out(&mut self, critical: &Critical) {
        let defs = self.sim.realm.defs.clone();
        let Some(table) = defs.combat.tables.get(critical.table) else { return };
        for consequence in &table.row(critical.roll.total).case(critical.circumstances).effects {
            if let Some(who) =
                self.party(critical, consequence.to).filter(|who| !self.is_spared(*who, consequence))
            {
                self.befall(who, critical, consequence);
            }
        }
    }

    /// Whom the word stands for, if anyone who is still in the fight.
    fn party(&self, critical: &Critical, party: Party) -> Option<PersonId> {
        let (roller, foe) =
            (self.fight.member(critical.roller), critical.foe.and_then(|foe| self.fight.member(foe)));
        let nearest_ally = |fits: &dyn Fn(&Combatant, &Combatant) -> bool| {
            let roller = roller?;
            let allies =
                self.fight.members.iter().filter(|ally| ally.side == roller.side && ally.who != roller.who);
            allies.filter(|ally| fits(roller, ally)).min_by_key(|ally| ally.at.distance(roller.at))
        };
        let is_in_line = |roller: &Combatant, ally: &Combatant| {
            foe.is_some_and(|foe| {
                roller.at.line_to(foe.at).chain([foe.at]).any(|square| square.distance(ally.at) <= 1)
            })
        };
        let found = match party {
            Party::Foe => foe,
            Party::Ally => nearest_ally(&|_, _| true),
            Party::Neighbor => nearest_ally(&|roller, ally| ally.at.distance(roller.at) == 1),
            Party::InLine => nearest_ally(&is_in_line),
            _ => roller,
        };
        found.map(|member| member.who)
    }

    fn is_spared(&mut self, who: PersonId, consequence: &Consequence) -> bool {
        let realm = &self.sim.realm;
        let test = consequence.test.map(|id| (realm.name(id), points(realm.ability(realm.person(who), id))));
        consequence.chance.is_some_and(|chance| self.escapes(who, None, 100 - chance))
            || test.is_some_and(|(ability, level)| self.escapes(who, Some(ability.into()), level.into()))
    }

    fn befall(&mut self, who: PersonId, critical: &Critical, consequence: &Consequence) {
        let Critical { roller, foe, circumstances, ref arms, .. } = *critical;
        // What the roller does to themselves is nobody's doing.
        let (other, by) = if who == roller { (foe, None) } else { (Some(roller), Some(roller)) };
        let arm = match consequence.to {
            Party::Roller => arms[0].clone(),
            Party::Foe => arms[1].clone(),
            _ => self.sim.realm.held(&self.fight, who).cloned(),
        };
        let (arm, dice) = (arm.filter(|gear| self.has(who, gear)), consequence.dice.as_ref());
        let injury =
            self.injury_by(by, who, if by.is_some() { Way::Blow } else { Way::Other }, arms[0].as_deref());
        let mut damage = |force| {
            dice.into_iter().for_each(|it| self.damage(who, it, RollKind::Effect, force, injury, None))
        };
        match (consequence.mishap, arm) {
            (Mishap::Hit, _) => damage(Force::Heavy),
            (Mishap::Wound, _) => damage(Force::Piercing),
            (Mishap::Tire, _) => damage(Force::Light),
            (mishap @ (Mishap::Linger | Mishap::Fall), _) => {
                if mishap == Mishap::Fall {
                    self.tell(who, Turnout::Fell);
                }
                if let Some(effect) = consequence.effect.map(Effect::Declared) {
                    self.gain(who, Gain { effect, expiry: consequence.until, count: dice, critical: true });
                }
            }
            (Mishap::Break, Some(gear)) => self.shatter(who, &gear),
            (Mishap::BreakMissile, Some(gear)) if gear.thrown => self.shatter(who, &gear),
            (Mishap::BreakMissile, _) => self.tell(who, Turnout::broke(None)),
            (Mishap::Drop, Some(gear)) => self.fling(who, other, &gear, consequence),
            (Mishap::Push, _) => self.push(who, other, circumstances.are_ranged()),
            (Mishap::FreeAttack, _) => other.into_iter().for_each(|target| self.attack_freely(who, target)),
            (Mishap::Kill, _) => self.slay(who, Some(injury)),
            _ => {}
        }
    }
}
