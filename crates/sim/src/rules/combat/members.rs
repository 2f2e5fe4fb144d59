//! Coming into a fight, and being let go from it.

use fateloom_model::check::points;
use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::collections::Filed;
use fateloom_model::defs::combat::{Expiry, Facing, Plight, Square, Turnout};
use fateloom_model::defs::exchanges::Parting;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{AbilityId, PersonId};
use fateloom_model::name::Name;
use fateloom_model::state::combat::{Combatant, Stance};
use fateloom_model::state::{Doing, Intent};
use fateloom_model::time::{Span, Time};

use super::Bout;
use crate::core::activity;
use crate::core::agenda::Motive;
use crate::minds::exchanges::ending;

/// Nothing else that a pack or a leader asks for comes near it.
const HOLD: Motive = Motive { rank: 1e6, layer: Layer::Fight };

impl Bout<'_> {
    /// The position of a side, which is new if need be.
    pub fn side(&mut self, name: &Name) -> u32 {
        let sides = &mut self.fight.sides;
        let known = sides.iter().position(|side| side == name).unwrap_or(sides.len());
        sides.extend((known == sides.len()).then(|| name.clone()));
        known as u32
    }

    /// How many more can stand on the grid.
    pub fn room(&self) -> usize {
        self.fight.grid.open_squares().count().saturating_sub(self.fight.members.len())
    }

    /// The caller has made sure that there is room, and that they are there and in no other fight.
    pub fn admit(&mut self, who: PersonId, side: &Name) {
        let position = self.side(side);
        let ((at, facing), realm) = (self.post(position), &self.sim.realm);
        let dexterity = points(realm.ability(realm.person(who), AbilityId::DEXTERITY)).into();
        self.fight.members.push(Combatant {
            who,
            side: position,
            at,
            facing,
            initiative: realm.sheet(who).initiative.unwrap_or(dexterity),
            bot: !self.fight.manual && !realm.person(who).profile.player,
            held: realm.held(&self.fight, who).cloned(),
            grips: None,
            down: false,
            acted: false,
            stance: Stance::default(),
        });
        self.fight.gone.retain(|gone| *gone != who);
        ending::withdraw(self.sim, who, Parting::Interrupted);
        activity::stop(self.sim, who);
        let number = self.number();
        let fighter = self.fighter(who);
        (fighter.fight, fighter.round_ends) = (number, None);
        let (now, place) = (self.sim.now(), self.sim.person(who).place);
        activity::begin(self.sim, who, place, HOLD.activity(Doing::Wait, now, Time::NEVER));
        self.tell(who, Turnout::joined(side.clone()));
        self.assess(who);
    }

    /// Where the next of a side starts: as near as can be to a line that faces the middle of the grid.
    fn post(&self, side: u32) -> (Square, Facing) {
        let (gap, grid) = (i32::from(self.sim.realm.settings.combat.gap), &self.fight.grid);
        let (axis, out, facing) = [
            (0, -(gap + 1) / 2, Facing::East),
            (0, gap / 2, Facing::West),
            (1, -(gap + 1) / 2, Facing::South),
            (1, (gap + 1) / 2, Facing::North),
        ][side as usize % 4];
        let off = |square: &Square, axis: usize| i32::from(square.0[axis]) - i32::from(grid.size[axis] / 2);
        let taken: std::collections::BTreeSet<_> = self.fight.members.iter().map(|member| member.at).filed();
        let free = grid.open_squares().filter(|square| !taken.contains(square));
        let nearest = free.min_by_key(|square| {
            let (ahead, aside) = (off(square, axis) - out, off(square, 1 - axis).abs());
            // A full line is added to from behind, rather than into the gap.
            (ahead * out < 0, 3 * ahead.abs() + aside)
        });
        (nearest.unwrap_or_default(), facing)
    }

    /// Takes someone off the grid, and leaves the rest to the caller.
    pub(super) fn strike_off(&mut self, who: PersonId) {
        if self.fight.member(who).is_some() {
            self.fight.members.retain(|member| member.who != who);
            self.fight.entered.retain(|(whose, ..)| *whose != who);
            self.fight.gone.push(who);
        }
    }

    pub fn dismiss(&mut self, who: PersonId) {
        self.strike_off(who);
        self.tell(who, Turnout::Left);
        self.release(who);
    }

    /// Lets go of someone whom an input or their death has taken out of the fight. Says whether they are gone for good.
    pub(super) fn drop_if_absent(&mut self, who: PersonId) -> bool {
        if !self.sim.realm.remains(who) {
            self.strike_off(who);
            self.sim.social_mut(who).fighter = None;
            return true;
        }
        if self.fight.member(who).is_some() && self.sim.person(who).activity.layer != Layer::Fight {
            self.dismiss(who);
        }
        false
    }

    /// Hands someone back to the world, with whatever outlasts the fight.
    pub(super) fn release(&mut self, who: PersonId) {
        let is_whole = self.sim.person(who).lost(Pool::Health, self.sim.now()) == 0.0;
        self.shed_where(who, |term| {
            term.expiry == Expiry::Fight || (term.expiry == Expiry::Healed && term.critical && is_whole)
        });
        self.fighter(who).fight = None;
        self.keep_counting(who);
        if self.sim.person(who).activity.layer == Layer::Fight {
            activity::stop(self.sim, who);
            self.sim.prompt(who, Occasion::Done);
            self.lay_low(who);
        }
    }

    /// Keeps someone who is in no fight on the ground, for as long as they are disabled or helpless.
    pub(super) fn lay_low(&mut self, who: PersonId) {
        let (realm, now, round) = (&self.sim.realm, self.sim.now(), self.round_length());
        let rest = now + Span::from_minutes(realm.settings.combat.down_minutes);
        let helpless = realm.burdens(who).filter(|burden| burden.rules.leaves.contains(&Plight::Helpless));
        let ends = helpless.filter_map(|burden| burden.term).map(|term| {
            term.until.or(term.rounds.map(|rounds| now + Span(round.0 * i64::from(rounds)))).unwrap_or(rest)
        });
        let until = ends.chain(realm.is_disabled(who).then_some(rest)).max().filter(|until| *until > now);
        let is_free = realm.person(who).is_active() && !realm.is_down(who) && !realm.is_fighting(who);
        let Some(until) = until.filter(|_| is_free) else { return };

        activity::stop(self.sim, who);
        let (realm, place) = (&self.sim.realm, self.sim.person(who).place);
        let motive = Motive { rank: realm.settings.harm.down_rank, layer: Layer::Down };
        let action = realm.armory().map(|_| realm.usages.down);
        self.sim.emit(Happening::went_down(who, place, until.minutes()));
        match action.map(|action| Intent { action, place, target: None, until: None, stretch: false }) {
            Some(intent) => activity::act(self.sim, who, intent, None, until, motive),
            None => activity::begin(self.sim, who, place, motive.activity(Doing::Wait, now, until)),
        }
    }
}
