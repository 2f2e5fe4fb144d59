//! What goes into an attack and its defence, and the exact odds.

use std::sync::Arc;

use super::Burden;
use crate::check::points;
use crate::defs::combat::{AttackOdds, Ban, Expiry, Gear, Part, Plight, Situation, Square, Sway, Tactic};
use crate::id::{PersonId, SkillId};
use crate::input::Attack;
use crate::mistake::Mistake;
use crate::realm::Realm;
use crate::state::combat::{Combatant, Fight};

const D20: std::ops::RangeInclusive<i64> = 1..=20;

/// An attack that someone means to make.
#[derive(Clone, Debug, Default)]
pub struct Swing {
    /// The attacker.
    pub by: PersonId,
    /// Never the attacker.
    pub target: PersonId,
    /// With `None`, the one in their hand if it serves, or else their best that does.
    pub weapon: Option<Arc<Gear>>,
    /// As the input gave them.
    pub tactics: Vec<Tactic>,
    /// Points that the input adds to the attack by hand.
    pub modifier: i64,
    /// Whether it is out of turn. Such an attack is at close quarters, and meets no defence.
    pub free: bool,
}

/// How it would be made.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The one named, or else the one chosen for them, which may be their fists.
    pub weapon: Arc<Gear>,
    /// The chance of each kind of hit, with the parts of both rolls.
    pub odds: AttackOdds,
    /// What is added to the weapon's dice.
    pub damage: Vec<Part>,
}

impl Plan {
    /// The bans that would stop it.
    pub fn actions(&self) -> &'static [Ban] {
        if self.weapon.natural { &[Ban::Attack, Ban::UnarmedAttack] } else { &[Ban::Attack] }
    }
}

/// Adds up to a bonus, leaving out what adds nothing.
#[derive(Default)]
struct Parts(Vec<Part>);

impl Parts {
    fn add(&mut self, cause: Sway, applies: bool, points: impl Into<i64>) {
        let points = points.into();
        if applies && (points != 0 || cause == Sway::Skill) {
            self.0.push(Part { cause, label: None, points });
        }
    }

    fn take(&mut self, cause: Sway, applies: bool, points: u32) {
        self.add(cause, applies, -i64::from(points));
    }

    fn effect(&mut self, burden: Burden<'_>, points: i64) {
        self.0.extend((points != 0).then(|| Part {
            cause: Sway::Effect,
            label: Some(burden.label()),
            points,
        }));
    }
}

fn sum(parts: &[Part]) -> i64 {
    parts.iter().map(|part| part.points).sum()
}

fn hits(face: i64, parts: &[Part], hit_at: i64) -> bool {
    face != 1 && face + sum(parts) >= hit_at
}

/// Whether a defence stops an attack that has hit. Each is given as its face and its total.
pub fn is_defended([attack_face, attack]: [i64; 2], [face, defense]: [i64; 2]) -> bool {
    face == 20 || (face != 1 && attack_face != 20 && defense >= attack)
}

/// That a d20 and the parts reach `hit_at`, before any defence. A 1 always misses.
pub fn chance_to_hit(parts: &[Part], hit_at: i64) -> f64 {
    D20.filter(|face| hits(*face, parts, hit_at)).count() as f64 / 20.0
}

/// That a d20 and the parts stop an attack, which is given as its face and its total.
pub fn chance_to_defend(attack: [i64; 2], parts: &[Part]) -> f64 {
    defending_faces(attack, parts) as f64 / 20.0
}

fn defending_faces(attack: [i64; 2], parts: &[Part]) -> usize {
    D20.filter(|face| is_defended(attack, [*face, face + sum(parts)])).count()
}

impl Realm {
    /// Looks up the names in an `attack` input.
    pub fn swing(&self, input: &Attack) -> Result<Swing, Mistake> {
        let by = self.find_active(&input.person).map_err(|mistake| mistake.under("person"))?;
        let target = self.find_active(&input.target).map_err(|mistake| mistake.under("target"))?;
        if by == target {
            return Err(Mistake::impossible("it takes two different people").under("target"));
        }
        let weapon = input.weapon.as_ref().map(|id| self.find_weapon(by, id)).transpose()?;
        let modifier = input.modifier.map_or(0, |modifier| points(modifier.0).into());
        Ok(Swing { by, target, weapon, tactics: input.tactics.to_vec(), modifier, free: false })
    }

    /// Among those that they could attack with, their fists included.
    pub fn find_weapon(&self, who: PersonId, id: &str) -> Result<Arc<Gear>, Mistake> {
        let weapons = self.weapons(who);
        let known = weapons.iter().map(|gear| gear.id.as_str());
        let unknown = || Mistake::unknown("weapon of theirs", id, known).under("weapon");
        weapons.iter().find(|gear| gear.id == id).map(|gear| Arc::clone(gear)).ok_or_else(unknown)
    }

    /// All that they could attack with, their fists last.
    pub fn weapons(&self, who: PersonId) -> Vec<&Arc<Gear>> {
        self.kit(who).into_iter().filter(|gear| gear.is_weapon()).chain([&self.defs.combat.fists]).collect()
    }

    /// Refuses an attack that the weapon or the grid does not allow. Two who are not both in `fight` count
    /// as face to face.
    pub fn plan_attack(&self, fight: &Fight, swing: &Swing) -> Result<Plan, Mistake> {
        let pair = fight.member(swing.by).zip(fight.member(swing.target));
        let distance = pair.map_or(1, |(by, target)| by.at.distance(target.at));
        let is_locked =
            pair.is_some_and(|(by, target)| by.grips == Some(target.who) || target.grips == Some(by.who));
        let closes = swing.tactics.contains(&Tactic::Brawl);
        let brawls = distance == 1 && (fight.brawl || is_locked || closes);
        let serves = |gear: &&Arc<Gear>| match distance {
            1 if brawls => gear.brawl || gear.natural,
            1 => !gear.shoots() || (swing.weapon.is_some() && !swing.free),
            _ => gear.range >= distance && !swing.free && !closes,
        };
        let held = self.held(fight, swing.by);
        let best = || self.weapons(swing.by).into_iter().filter(serves).min_by_key(|gear| -gear.might());
        let weapon = match &swing.weapon {
            Some(named) => Some(named).filter(serves),
            None => held.filter(serves).or_else(best),
        };
        let name = &self.person(swing.target).profile.name;
        let Some(weapon) = weapon else {
            return Err(match distance {
                1 => Mistake::impossible("that is too long a weapon for a brawl").under("weapon"),
                _ => Mistake::impossible(format!("{name} is out of reach, {distance} squares away")),
            });
        };
        if pair.is_some_and(|(by, target)| !fight.grid.is_clear(by.at, target.at)) {
            return Err(Mistake::impossible(format!("{name} is behind an obstacle")));
        }
        let situation = match () {
            () if brawls => Situation::Brawl,
            () if distance > 1 || weapon.shoots() => Situation::Ranged,
            () => Situation::Melee,
        };
        let is_drawn = pair.is_some() && !weapon.natural && held.is_none_or(|held| !held.is(weapon));
        let mut attack = self.attack_parts(swing, weapon, is_drawn);
        if situation != Situation::Ranged {
            self.add_openings(&mut attack, swing, pair);
        }
        let defense = self.defense_parts(swing, pair.map(|(_, target)| target), situation);
        let mut damage = Parts::default();
        damage.add(Sway::Strength, !weapon.shoots(), self.sheet(swing.by).damage);
        damage.add(Sway::Magic, true, weapon.magic);
        let odds = self.attack_odds(weapon, situation, attack.0, defense);
        Ok(Plan { weapon: weapon.clone(), odds, damage: damage.0 })
    }

    /// The steps that bring the target within reach, and the attack from there. A shot that can be made needs none.
    pub fn line_up(&self, fight: &Fight, swing: &Swing) -> Result<(Vec<Square>, Plan), Mistake> {
        let would_shoot = !fight.brawl && self.held(fight, swing.by).is_some_and(|it| it.shoots());
        let keeps_off = swing.weapon.as_ref().map_or(would_shoot, |named| named.range > 0);
        let from_here = self.plan_attack(fight, swing);
        let steps = fight.member(swing.by).map_or(0, |member| self.steps_left(member));
        let path = fight.approach(swing.by, swing.target).filter(|path| path.len() <= steps);
        let path = path.filter(|_| !(keeps_off && from_here.is_ok())).unwrap_or_default();
        let Some(&end) = path.last() else { return Ok((path, from_here?)) };
        let mut after = fight.clone();
        after.shift(swing.by, end);
        Ok((path, self.plan_attack(&after, swing)?))
    }

    /// The squares that they can still move this round.
    pub fn steps_left(&self, member: &Combatant) -> usize {
        self.movement(member.who).saturating_sub(member.stance.moved) as usize
    }

    /// The weapon's own, or else their sheet's, or else from the higher of their level and their skill with
    /// it.
    pub fn attack_bonus(&self, who: PersonId, weapon: &Gear) -> i64 {
        weapon.attack.or(self.sheet(who).attack).unwrap_or_else(|| self.bonus_by_level(who, weapon.skill))
    }

    /// Their sheet's, or else from the higher of their level and their skill in defence. A shield comes on
    /// top.
    pub fn defense_bonus(&self, who: PersonId) -> i64 {
        self.sheet(who).defense.unwrap_or_else(|| self.bonus_by_level(who, self.defs.combat.defense_skill))
    }

    fn bonus_by_level(&self, who: PersonId, skill: Option<SkillId>) -> i64 {
        let person = self.person(who);
        let trained = skill.map_or(0.0, |skill| self.skill_level(person, skill));
        points(trained.max(self.level(person)) / self.settings.combat.levels_per_point).into()
    }

    fn attack_parts(&self, swing: &Swing, weapon: &Gear, is_drawn: bool) -> Parts {
        let (set, mut parts) = (&self.settings.combat, Parts::default());
        parts.add(Sway::Skill, true, self.attack_bonus(swing.by, weapon));
        parts.add(Sway::Magic, true, weapon.magic);
        self.burdens(swing.by).for_each(|burden| parts.effect(burden, burden.attack));
        parts.take(Sway::Exhausted, self.is_exhausted(swing.by), set.exhausted);
        parts.take(Sway::Drawn, is_drawn, set.drawn);
        parts.take(Sway::Spontaneous, swing.tactics.contains(&Tactic::Spontaneous), set.spontaneous);
        parts.take(Sway::Hasty, swing.tactics.contains(&Tactic::Hasty), set.hasty);
        parts.take(Sway::Blind, swing.tactics.contains(&Tactic::Blind), set.blind);
        parts.add(Sway::ByHand, true, swing.modifier);
        parts
    }

    /// What the target's state and position give an attack at close quarters.
    fn add_openings(&self, parts: &mut Parts, swing: &Swing, pair: Option<(&Combatant, &Combatant)>) {
        let (set, target) = (&self.settings.combat, swing.target);
        let is_helpless = self.is_left(target, Plight::Helpless) || self.is_disabled(target);
        let is_behind = pair.is_some_and(|(by, target)| target.at.has_behind(target.facing, by.at));
        parts.add(Sway::TargetExhausted, self.is_exhausted(target), set.vulnerable);
        parts.add(Sway::TargetProne, self.is_left(target, Plight::Prone), set.vulnerable);
        parts.add(Sway::TargetHelpless, is_helpless, set.vulnerable);
        parts.add(Sway::TargetFleeing, pair.is_some_and(|(_, target)| target.stance.fleeing), set.vulnerable);
        parts.add(Sway::Flanking, is_behind || swing.tactics.contains(&Tactic::Above), set.flanking);
    }

    /// The effects that have a say in a defence in this situation.
    pub fn defense_burdens(&self, who: PersonId, situation: Situation) -> impl Iterator<Item = Burden<'_>> {
        self.burdens(who)
            .filter(move |it| situation == Situation::Ranged || it.expiry() != Expiry::NextRangedDefense)
    }

    fn defense_parts(
        &self,
        swing: &Swing,
        member: Option<&Combatant>,
        situation: Situation,
    ) -> Option<Vec<Part>> {
        let (set, who, mut parts) = (&self.settings.combat, swing.target, Parts::default());
        let is_banned =
            self.defense_burdens(who, situation).any(|burden| burden.rules.rules_out(Ban::Defense));
        if swing.free || is_banned || self.is_disabled(who) {
            return None;
        }
        let stance = member.map(|member| member.stance).unwrap_or_default();
        parts.add(Sway::Skill, true, self.defense_bonus(who));
        parts.add(Sway::Shield, true, self.shield(who).map_or(0, |shield| shield.defense));
        self.defense_burdens(who, situation).for_each(|burden| parts.effect(burden, burden.defense));
        parts.take(Sway::Exhausted, self.is_exhausted(who), set.exhausted);
        parts.add(Sway::Focus, stance.focused && self.ban(who, &[Ban::FocusedDefense]).is_none(), set.focus);
        parts.take(Sway::Surprised, swing.tactics.contains(&Tactic::Surprise), set.surprised);
        parts.take(Sway::AfterHaste, stance.hasty, set.after_haste);
        Some(parts.0)
    }

    /// Counts the 400 ways in which the two dice can fall.
    fn attack_odds(
        &self,
        weapon: &Gear,
        situation: Situation,
        attack: Vec<Part>,
        defense: Option<Vec<Part>>,
    ) -> AttackOdds {
        let [mut miss, mut light, mut heavy, mut critical] = [0; 4];
        for face in D20 {
            if !hits(face, &attack, self.settings.combat.hit_at.into()) {
                miss += 20;
                continue;
            }
            let stopped =
                defense.as_ref().map_or(0, |parts| defending_faces([face, face + sum(&attack)], parts));
            light += stopped;
            *(if face == 20 { &mut critical } else { &mut heavy }) += 20 - stopped;
        }
        let [miss, light, heavy, critical] = [miss, light, heavy, critical].map(|ways| ways as f64 / 400.0);
        let damage = weapon.damage.as_ref().map(|dice| dice.notation.clone()).unwrap_or_default();
        AttackOdds {
            miss,
            light,
            heavy,
            critical,
            weapon: weapon.label.clone(),
            damage,
            situation,
            attack,
            defense,
        }
    }
}
