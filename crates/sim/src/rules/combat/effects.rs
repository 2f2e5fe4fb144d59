//! The terms of lingering effects: bans checked, one-offs spent, rounds counted.

use fateloom_model::defs::combat::{Ban, Dice, Expiry, Lasting, RollKind, Turnout};
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::state::combat::{Effect, Term};
use fateloom_model::state::{Affliction, Due};
use fateloom_model::time::Span;

use super::Bout;
use crate::core::agenda::Roles;
use crate::core::lingering;

/// An effect that is about to be put on.
pub struct Gain<'a> {
    pub effect: Effect,
    pub expiry: Expiry,
    /// The rounds or the minutes, if not 1.
    pub count: Option<&'a Dice>,
    pub critical: bool,
}

impl Bout<'_> {
    pub fn gain(&mut self, who: PersonId, Gain { effect, expiry, count, critical }: Gain<'_>) {
        let roll = count.map(|dice| self.roll(who, RollKind::Duration, dice));
        let count = roll.as_ref().map_or(1, |roll| roll.total.max(0));
        let rounds = match expiry {
            Expiry::Rounds => Some(count as u32 + 1),
            _ => (expiry == Expiry::NextRound || expiry.is_one_off()).then_some(2),
        };
        let until = (expiry == Expiry::Minutes).then(|| self.sim.now() + Span::from_minutes(count as f64));
        until.into_iter().for_each(|until| self.sim.schedule(until, Due::Aftermath(who)));
        if let Effect::Declared(id) = effect {
            if expiry == Expiry::Lifted && self.sim.realm.defs.lingering[id].lasts.is_some() {
                lingering::apply(self.sim, who, id);
            } else if self.sim.person(who).lingering.get(id).is_none() {
                let affliction = Affliction { incident: self.sim.incident, ..Affliction::default() };
                lingering::put_on(self.sim, who, id, affliction);
            }
        }
        self.sim.realm.state.fights.terms += 1;
        let term =
            Term { number: self.sim.realm.state.fights.terms, effect, expiry, rounds, until, critical };
        let (number, label) = (term.number, self.sim.realm.burden(&term).label());
        self.fighter(who).terms.push(term);
        let roll = roll.filter(|roll| !roll.throws.is_empty());
        self.tell(who, Turnout::gained(number, label, Lasting::new(expiry, count), roll));
        self.keep_counting(who);
        self.lay_low(who);
    }

    /// Ends the terms that have run out.
    pub(super) fn shed_where(&mut self, who: PersonId, is_over: impl Fn(&Term) -> bool) {
        let over = self.sim.realm.terms(who).iter().filter(|term| is_over(term)).map(|term| term.number);
        Vec::from_iter(over).into_iter().for_each(|number| self.shed(who, number, true));
    }

    /// Ends a term, and with the last of an effect's the effect.
    pub fn shed(&mut self, who: PersonId, number: u64, ran_out: bool) {
        let Some(index) = self.sim.realm.terms(who).iter().position(|term| term.number == number) else {
            return;
        };
        let term = self.fighter(who).terms.remove(index);
        self.tell(who, Turnout::shed(number, self.sim.realm.burden(&term).label()));
        let is_last = self.sim.realm.terms(who).iter().all(|other| other.effect != term.effect);
        if let (Effect::Declared(id), true) = (term.effect, is_last) {
            lingering::take_off(self.sim, who, id);
            if ran_out {
                self.sim.run(&self.sim.realm.defs.lingering[id].then.clone(), Roles::of(who));
            }
        }
    }

    /// Refuses an action that a lasting effect or their wounds rule out.
    pub fn allow(&self, who: PersonId, actions: &[Ban]) -> Result<(), Mistake> {
        let (realm, name) = (&self.sim.realm, self.name(who));
        let action = match actions[0] {
            Ban::FocusedDefense => "focus on defence",
            Ban::Movement => "move",
            _ => "attack",
        };
        if let Some(ban) = realm.ban(who, actions).filter(|ban| !ban.expiry().is_one_off()) {
            return Err(Mistake::impossible(format!(
                "{name} cannot {action} while {}",
                ban.label().in_language("en")
            )));
        }
        if actions[0] != Ban::Movement && realm.is_disabled(who) {
            return Err(Mistake::impossible(format!("{name} is too badly hurt to {action}")));
        }
        Ok(())
    }

    /// If a one-off effect bans the action, loses it, spends the ban and says so.
    pub fn forfeits(&mut self, who: PersonId, actions: &[Ban]) -> bool {
        let realm = &self.sim.realm;
        let Some(label) = realm.ban(who, actions).map(|ban| ban.label()) else { return false };
        let banning =
            realm.burdens(who).filter(|it| actions.iter().any(|action| it.rules.rules_out(*action)));
        let spent = Vec::from_iter(banning.filter_map(|burden| Some(burden.term?.number)));
        self.tell(who, Turnout::forfeited(actions[0], label));
        self.shed_where(who, |term| term.expiry.is_one_off() && spent.contains(&term.number));
        true
    }

    /// The end of a round, for the counters of their effects.
    pub(super) fn count_round(&mut self, who: PersonId) {
        if !self.sim.realm.terms(who).is_empty() {
            let counters = self.fighter(who).terms.iter_mut().filter_map(|term| term.rounds.as_mut());
            counters.for_each(|rounds| *rounds = rounds.saturating_sub(1));
            self.shed_where(who, |term| term.rounds == Some(0));
        }
    }

    /// Has rounds go on ending for someone who is in no fight, while anything on them needs that.
    pub(super) fn keep_counting(&mut self, who: PersonId) {
        let realm = &self.sim.realm;
        let is_needed = realm
            .terms(who)
            .iter()
            .any(|term| term.rounds.is_some() || realm.burden(term).rules.is_periodic());
        if is_needed && realm.fighter(who).is_some_and(|it| it.fight.is_none() && it.round_ends.is_none()) {
            let end = self.sim.now() + self.round_length();
            self.fighter(who).round_ends = Some(end);
            self.sim.schedule(end, Due::Aftermath(who));
        }
    }

    /// Whatever the clock has brought: the end of some minutes, of a round outside a fight, or of their life.
    pub(super) fn keep_time(&mut self, who: PersonId) {
        let now = self.sim.now();
        self.shed_where(who, |term| term.until.is_some_and(|until| until <= now));
        if self.fighter(who).round_ends.take_if(|end| *end <= now).is_some() {
            self.fester(who);
            self.count_round(who);
            self.keep_counting(who);
        }
        if self.sim.realm.fighter(who).and_then(|fighter| fighter.dies_at).is_some_and(|at| at <= now) {
            self.succumb(who);
        }
    }
}
