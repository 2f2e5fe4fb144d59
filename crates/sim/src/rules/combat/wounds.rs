//! Losing health and endurance, going down and dying.

use fateloom_model::defs::combat::{Dice, RollKind, Text, Turnout};
use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::state::Due;
use fateloom_model::time::Span;

use super::Bout;
use crate::core::agenda::Notice;
use crate::core::pools::{self, Injury};
use crate::core::roster;

/// How damage that is no attack is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Force {
    /// Off endurance alone.
    Light,
    /// Off both, less armour off health.
    Heavy,
    /// Off both.
    Piercing,
}

impl Bout<'_> {
    pub fn damage(
        &mut self,
        who: PersonId,
        dice: &Dice,
        kind: RollKind,
        force: Force,
        injury: Injury,
        label: Option<Text>,
    ) {
        injury.by.into_iter().for_each(|by| self.provoke(by, who));
        let roll = self.roll(who, kind, dice);
        let points = roll.total.max(0);
        let health = match force {
            Force::Light => 0,
            Force::Heavy => (points - self.sim.realm.armor(who)).max(0),
            Force::Piercing => points,
        };
        let loss @ [health, endurance] = self.felt(who, [health, points]);
        let roll = Some(roll).filter(|_| !dice.is_fixed());
        self.tell(who, Turnout::damaged(health, endurance, roll, label));
        self.hurt(who, loss, injury);
    }

    /// A loss of health and endurance, less what they are immune to.
    pub(super) fn felt(&self, who: PersonId, [health, endurance]: [i64; 2]) -> [i64; 2] {
        let sheet = self.sim.realm.sheet(who);
        [if sheet.unwounded { 0 } else { health }, if sheet.untiring { 0 } else { endurance }]
    }

    pub(super) fn hurt(&mut self, who: PersonId, [health, endurance]: [i64; 2], injury: Injury) {
        let severity = pools::drain(self.sim, who, health as f64, endurance as f64);
        if severity == 0.0 {
            return self.assess(who);
        }
        let left = self.sim.realm.points_left(who, Pool::Health);
        self.note_culprit(who, injury, (-health..0).contains(&left));
        if self.sinks(who) {
            self.perish(who, injury.via);
        }
        self.report(who, severity, injury);
        self.assess(who);
        self.lay_low(who);
    }

    /// After a loss of health that was none of the fight's doing.
    pub(super) fn suffer(&mut self, who: PersonId) {
        if self.sinks(who) { self.slay(who, None) } else { self.assess(who) }
    }

    /// Below 0 health, rolls for how long they have. Says whether they die at once.
    fn sinks(&mut self, who: PersonId) -> bool {
        let health = self.sim.realm.points_left(who, Pool::Health);
        if health >= 0 || self.sim.person(who).is_safe() {
            return false;
        }
        let roll = self.die(who, RollKind::Dying, self.sim.realm.settings.combat.dying_die);
        let (now, mut minutes) = (self.sim.now(), roll.total + health);
        if minutes >= 0 {
            // A further wound never buys them time.
            let (rolled, dies_at) =
                (now + Span::from_minutes(minutes as f64), &mut self.fighter(who).dies_at);
            let end = *dies_at.insert(dies_at.map_or(rolled, |sooner| sooner.min(rolled)));
            self.sim.schedule(end, Due::Aftermath(who));
            minutes = (end - now).minutes().ceil() as i64;
        }
        self.tell(who, Turnout::dying(minutes, roll));
        minutes < 0
    }

    /// Draws what follows from the health that they have now.
    pub fn assess(&mut self, who: PersonId) {
        let realm = &self.sim.realm;
        if !realm.remains(who) {
            return;
        }
        let half = (realm.full(realm.person(who), Pool::Endurance) / 2.0).ceil();
        let excess = realm.left(realm.person(who), Pool::Endurance) - half;
        if excess > 0.0 && realm.is_fighting(who) && realm.is_wounded(who) && !realm.sheet(who).untiring {
            pools::drain(self.sim, who, 0.0, excess);
        }
        if self.sim.realm.points_left(who, Pool::Health) >= 0 {
            self.save(who);
        }
        let is_down = self.sim.realm.is_disabled(who);
        let was_down =
            self.fight.member_mut(who).is_none_or(|member| std::mem::replace(&mut member.down, is_down));
        if is_down && !was_down {
            self.tell(who, Turnout::Down);
        }
    }

    pub(super) fn save(&mut self, who: PersonId) {
        if self.sim.realm.fighter(who).is_some_and(|fighter| fighter.dies_at.is_some()) {
            self.fighter(who).dies_at = None;
            self.tell(who, Turnout::Saved);
        }
    }

    /// Their time has run out, unless they have mended in it.
    pub(super) fn succumb(&mut self, who: PersonId) {
        if self.sim.realm.points_left(who, Pool::Health) >= 0 { self.save(who) } else { self.slay(who, None) }
    }

    /// The end of a round, for the injuries that strike in each.
    pub(super) fn fester(&mut self, who: PersonId) {
        let periodic = self.sim.realm.burdens(who).filter(|burden| burden.rules.is_periodic());
        for (label, bleeds, death) in
            Vec::from_iter(periodic.map(|it| (it.label(), it.rules.bleeds, it.rules.death)))
        {
            if let Some(points) = bleeds.filter(|_| self.sim.realm.remains(who)) {
                let loss @ [health, endurance] = self.felt(who, [points.0.into(); 2]);
                self.tell(who, Turnout::damaged(health, endurance, None, Some(label.clone())));
                if pools::drain(self.sim, who, loss[0] as f64, loss[1] as f64) > 0.0 {
                    self.suffer(who);
                }
            }
            let lives = death
                .filter(|_| self.sim.realm.remains(who))
                .map(|death| 100 - (death.0 * 100.0).round() as i64);
            if lives.is_some_and(|lives| !self.escapes(who, Some(label), lives)) {
                self.slay(who, None);
            }
        }
        // Nothing else would ever stop it for someone who cannot die of it.
        let realm = &self.sim.realm;
        let is_spent = realm.person(who).is_safe() && realm.points_left(who, Pool::Health) <= 1;
        if is_spent || (realm.sheet(who).unwounded && !realm.is_fighting(who)) {
            let periodic = realm.terms(who).iter().filter(|term| realm.burden(term).rules.is_periodic());
            let numbers = Vec::from_iter(periodic.map(|term| term.number));
            self.shed_where(who, |term| numbers.contains(&term.number));
        }
        self.lay_low(who);
    }

    /// Kills someone, or if they are essential puts them down. With no injury, it is laid to whoever last wounded them.
    pub(super) fn slay(&mut self, who: PersonId, injury: Option<Injury>) {
        let injury = injury.unwrap_or_else(|| self.last_injury(who));
        let health = self.sim.realm.points_left(who, Pool::Health).max(0);
        if self.sim.person(who).is_safe() {
            return self.hurt(who, self.felt(who, [health, 0]), injury);
        }
        let severity = pools::drain(self.sim, who, health as f64, 0.0);
        self.perish(who, injury.via);
        self.report(who, severity, injury);
    }

    fn perish(&mut self, who: PersonId, via: Way) {
        self.sim.notify(who, Notice::Died(via));
        roster::remove(self.sim, who, |place| Happening::died(who, place));
        self.drop_if_absent(who);
    }
}
