//! Fights that go round by round on a grid, with criticals that roll, apply and expire by themselves.
//!
//! All turns of a round fall on one instant, and the clock brings the next. Everything is done through a
//! [`Bout`], which takes a fight up, and plays it on until it needs an input or the clock.

mod attacks;
mod blame;
mod criticals;
mod dice;
mod effects;
mod fleeing;
mod gear;
mod members;
mod moves;
mod policy;
mod rounds;
mod wounds;

use std::sync::Arc;

pub use effects::Gain;
use fateloom_model::defs::combat::{Expiry, RollKind, Turnout};
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::random::{Purpose, Stream};
use fateloom_model::state::combat::{Combatant, Fight, Fighter};
pub use wounds::Force;

use crate::core::Sim;
use crate::core::agenda::Nudge;

/// A fight in hand. It works on a copy, so a bout that is dropped before it has emitted anything leaves no trace.
pub struct Bout<'a> {
    pub sim: &'a mut Sim,
    pub fight: Fight,
    /// The real dice that came with the input, for whoever rolls next.
    pub given: Vec<(RollKind, i64)>,
    /// The first of them that its dice could not have shown.
    misfit: Option<Mistake>,
    stream: Option<Stream>,
    is_over: bool,
}

impl<'a> Bout<'a> {
    pub fn new(sim: &'a mut Sim, fight: Fight) -> Self {
        Self { sim, fight, given: Vec::new(), misfit: None, stream: None, is_over: false }
    }

    pub fn numbered(sim: &'a mut Sim, number: u64) -> Option<Self> {
        let fight = Fight::clone(sim.realm.state.fights.live.get(&number)?);
        Some(Self::new(sim, fight))
    }

    /// Someone's fight, or if they are in none a stand-in with nobody in it.
    pub fn around(sim: &'a mut Sim, who: PersonId) -> Self {
        let fight = sim.realm.fight_of(who).cloned().unwrap_or_default();
        Self::new(sim, fight)
    }

    /// Plays on as far as it can, and puts the fight back. Gives what was wrong with the given dice, if anything.
    pub fn close(mut self) -> Option<Mistake> {
        if self.number().is_some() && !self.is_over {
            self.proceed();
            if !self.is_over {
                self.sim.realm.state.fights.live.insert(self.fight.number, Arc::new(self.fight));
            }
        }
        self.misfit
    }

    fn number(&self) -> Option<u64> {
        Some(self.fight.number).filter(|number| *number > 0)
    }

    pub fn name(&self, who: PersonId) -> &str {
        &self.sim.person(who).profile.name
    }

    pub fn tell(&mut self, who: PersonId, turnout: Turnout) {
        self.sim.emit(Happening::fought(who, self.number(), Box::new(turnout)));
    }

    /// Changes a combatant, unless they are no longer one.
    pub fn alter(&mut self, who: PersonId, change: impl FnOnce(&mut Combatant)) {
        if let Some(member) = self.fight.member_mut(who) {
            change(member);
        }
    }

    pub fn fighter(&mut self, who: PersonId) -> &mut Fighter {
        self.sim.social_mut(who).fighter.get_or_insert_default()
    }

    fn stream(&mut self, who: PersonId) -> &mut Stream {
        self.stream.get_or_insert_with(|| {
            self.fight.draws += 1;
            match self.fight.number {
                0 => self.sim.social_stream(who, Purpose::Bleeding),
                _ => self.fight.key.nth_stream(self.fight.draws),
            }
        })
    }
}

/// Takes in what the rest of the world has done to someone who fights, or has fought.
pub fn hear(sim: &mut Sim, who: PersonId, nudge: Nudge) {
    let mut bout = Bout::around(sim, who);
    match nudge {
        _ if bout.drop_if_absent(who) => {}
        Nudge::Changed => bout.assess(who),
        Nudge::Hurt => bout.suffer(who),
        Nudge::Healed => {
            bout.fighter(who).felled_by = None;
            bout.shed_where(who, |term| term.expiry == Expiry::Healed);
        }
        Nudge::Tended => {
            bout.save(who);
            bout.shed_where(who, |term| term.expiry == Expiry::Tended);
        }
    }
    bout.close();
}

/// Ends the round of the fight with this number, if its time is up and everyone has had their turn.
pub fn fall_due(sim: &mut Sim, number: u64) {
    if let Some(mut bout) = Bout::numbered(sim, number).filter(Bout::is_round_over) {
        bout.next_round();
        bout.close();
    }
}

/// Runs out what is due of all that a fight has left on someone.
pub fn follow_up(sim: &mut Sim, who: PersonId) {
    if sim.realm.remains(who) {
        let mut bout = Bout::around(sim, who);
        bout.keep_time(who);
        bout.close();
    }
}

/// Fits the fights under way to changed settings or a changed map.
pub fn refit(sim: &mut Sim) {
    for number in Vec::from_iter(sim.realm.state.fights.live.keys().copied()) {
        let is_on = sim.realm.settings.modules.combat;
        if let Some(mut bout) = Bout::numbered(sim, number) {
            if !is_on || !bout.sim.realm.has_place(bout.fight.place) {
                bout.finish();
            }
            bout.close();
        }
    }
}
