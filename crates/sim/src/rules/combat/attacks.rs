//! An attack, from the first die to the last point of damage.

use std::sync::Arc;

use fateloom_model::defs::combat::{
    Ban, Blow, Circumstance, Expiry, Gear, Hit, RollKind, Rolled, Situation, Square, Tactic, Trigger, Turnout,
};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::realm::combat::{Plan, Swing, chance_to_defend, chance_to_hit, is_defended};

use super::Bout;

impl Bout<'_> {
    /// How an attack would be made from where the attacker stands, if it can be.
    pub fn aim(&self, swing: &Swing) -> Result<Plan, Mistake> {
        self.allow(swing.by, &[Ban::Attack])?;
        let plan = self.sim.realm.plan_attack(&self.fight, swing)?;
        self.allow(swing.by, plan.actions()).map(|()| plan)
    }

    /// The steps that bring the target within reach, and the attack from there. Changes nothing.
    pub fn line_up(&self, swing: &Swing) -> Result<(Vec<Square>, Plan), Mistake> {
        self.allow(swing.by, &[Ban::Attack])?;
        let (path, plan) = self.sim.realm.line_up(&self.fight, swing)?;
        self.allow(swing.by, plan.actions()).map(|()| (path, plan))
    }

    pub fn attack(&mut self, swing: &Swing, plan: Plan) {
        let (by, target, situation) = (swing.by, swing.target, plan.odds.situation);
        if !swing.free {
            self.end_turn(by);
        }
        if self.forfeits(by, plan.actions()) {
            return self.shed_where(by, |term| term.expiry == Expiry::NextAttack);
        }
        self.square_up(swing, &plan);
        self.provoke(by, target);
        let blow = self.swing(swing, &plan);
        self.sim.emit(Happening::attacked(by, target, self.fight.number, Box::new(blow.clone())));
        self.shed_where(by, |term| term.expiry == Expiry::NextAttack);
        if blow.hit != Hit::Miss && !swing.free {
            let is_ranged = situation == Situation::Ranged;
            self.shed_where(target, |term| {
                term.expiry == Expiry::NextDefense || (is_ranged && term.expiry == Expiry::NextRangedDefense)
            });
        }
        self.land(swing, &plan, &blow);
    }

    /// Turns the attacker to the target, with the weapon in hand.
    fn square_up(&mut self, swing: &Swing, plan: &Plan) {
        let goal = self.fight.member(swing.target).map(|target| target.at).unwrap_or_default();
        self.alter(swing.by, |member| {
            member.facing = member.at.facing(goal);
            member.stance.hasty |= swing.tactics.contains(&Tactic::Hasty);
            member.grips = (plan.odds.situation == Situation::Brawl).then_some(swing.target);
            member.held = (!plan.weapon.natural).then(|| plan.weapon.clone()).or(member.held.take());
        });
    }

    /// Makes the rolls, and works out what they come to.
    fn swing(
        &mut self,
        &Swing { by, target, free, .. }: &Swing,
        Plan { weapon, odds, damage }: &Plan,
    ) -> Blow {
        let hit_at = self.sim.realm.settings.combat.hit_at.into();
        let roll = self
            .die(by, RollKind::Attack, 20)
            .plus(&odds.attack)
            .against(hit_at, chance_to_hit(&odds.attack, hit_at));
        let attack @ [face, total] = [roll.natural, roll.total];
        let mut blow = Blow::missed(roll, odds.clone(), free);
        let Some(dice) = weapon.damage.as_ref().filter(|_| face != 1 && total >= hit_at) else { return blow };

        blow.defense = odds.defense.as_ref().map(|parts| {
            self.die(target, RollKind::Defense, 20)
                .plus(parts)
                .against(total, chance_to_defend(attack, parts))
        });
        let dealt = match face {
            20 => Rolled::new(RollKind::Damage, dice.notation.clone(), Vec::new(), dice.high),
            _ => self.roll(by, RollKind::Damage, dice),
        };
        let (realm, points) = (&self.sim.realm, blow.damage.insert(dealt.plus(damage)).total.max(0));
        let loss =
            if blow.defense.as_ref().is_some_and(|roll| is_defended(attack, [roll.natural, roll.total])) {
                (blow.hit, blow.absorbed) =
                    (Hit::Light, realm.shield(target).map_or(0, |it| it.absorbs).min(points));
                [0, points - blow.absorbed]
            } else {
                blow.hit = if face == 20 { Hit::Critical } else { Hit::Heavy };
                blow.absorbed = realm.armor(target).min(weapon.pierces.unwrap_or(i64::MAX)).min(points);
                [points - blow.absorbed, points]
            };
        [blow.health, blow.endurance] = self.felt(target, loss);
        blow
    }

    /// Deals the damage, and rolls on the tables that the dice call for.
    fn land(&mut self, &Swing { by, target, .. }: &Swing, Plan { weapon, odds, .. }: &Plan, blow: &Blow) {
        let (realm, is_ranged) = (&self.sim.realm, odds.situation == Situation::Ranged);
        let arms = [Some(weapon.clone()), self.guard(target)];
        let full = realm.full(realm.person(target), Pool::Health);
        let is_grievous = blow.health as f64 > full * realm.settings.combat.grievous + 1e-9;
        let (face, parry) = (blow.attack.natural, blow.defense.as_ref().map(|roll| roll.natural));
        let fumble = if is_ranged { Trigger::RangedFumble } else { Trigger::MeleeFumble };

        let via = [Way::Blow, if weapon.thrown { Way::Throw } else { Way::Shoot }][usize::from(is_ranged)];
        // A weapon whose throw was fumbled is the table's to deal with.
        if let Some(at) = self.fight.member(target).map(|it| it.at).filter(|_| via == Way::Throw && face != 1)
        {
            self.lay_down(by, weapon, at);
        }
        if blow.hit != Hit::Miss {
            self.hurt(
                target,
                [blow.health, blow.endurance],
                self.injury_by(Some(by), target, via, Some(weapon)),
            );
        }
        for (trigger, is_called_for, by_attacker) in [
            (fumble, face == 1, true),
            (Trigger::AttackSuccess, blow.hit == Hit::Critical, true),
            (Trigger::DefenseSuccess, parry == Some(20) && face != 20, false),
            (Trigger::DefenseFumble, parry == Some(1), false),
        ] {
            let table = self.sim.realm.defs.combat.triggers.get(trigger).copied();
            if let Some(table) = table.filter(|_| is_called_for && self.sim.realm.remains(target)) {
                let (pair, mut arms) = (if by_attacker { (by, target) } else { (target, by) }, arms.clone());
                arms.rotate_left(usize::from(!by_attacker));
                let mut circumstances = self.circumstances(pair.0, Some(pair.1), &arms, odds.situation);
                [false, true]
                    .into_iter()
                    .for_each(|of_foe| circumstances.set(of_foe, Circumstance::Grievous, is_grievous));
                self.roll_critical(table, pair.0, Some(pair.1), circumstances, arms);
            }
        }
    }

    /// What someone defends with: their shield, or else the weapon in their hand.
    pub fn guard(&self, who: PersonId) -> Option<Arc<Gear>> {
        self.sim.realm.shield(who).or_else(|| self.sim.realm.held(&self.fight, who)).cloned()
    }

    /// An attack out of turn, if they are near enough and able, and the turn has not had its fill of them.
    pub(super) fn attack_freely(&mut self, by: PersonId, target: PersonId) {
        let swing = Swing { by, target, free: true, ..Swing::default() };
        let are_in = [by, target].iter().all(|who| self.fight.member(*who).is_some());
        if let Some(plan) = self.aim(&swing).ok().filter(|_| are_in && by != target)
            && self.fight.free_attacks < self.sim.realm.settings.combat.free_attacks
        {
            self.fight.free_attacks += 1;
            self.attack(&swing, plan);
        }
    }

    /// The caller has made sure that it is allowed.
    pub fn focus(&mut self, who: PersonId) {
        if !self.forfeits(who, &[Ban::FocusedDefense]) {
            self.alter(who, |member| member.stance.focused = true);
            self.tell(who, Turnout::Focused);
        }
        self.end_turn(who);
    }
}
