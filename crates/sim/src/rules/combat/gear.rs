//! Weapons and shields that are broken, dropped and picked up.

use std::sync::Arc;

use fateloom_model::defs::combat::{Consequence, Gear, RollKind, Square, Toward, Turnout};
use fateloom_model::id::PersonId;
use fateloom_model::state::combat::Lying;

use super::Bout;
use crate::core::belongings;

impl Bout<'_> {
    pub(super) fn has(&self, who: PersonId, gear: &Gear) -> bool {
        self.sim.realm.kit(who).iter().any(|own| own.is(gear))
    }

    /// Destroys it, unless a d100 is within what its magic saves.
    pub(super) fn shatter(&mut self, who: PersonId, gear: &Gear) {
        let saves = gear.magic * i64::from(self.sim.realm.settings.combat.magic_save);
        if saves == 0 || !self.escapes(who, Some(gear.label.clone()), saves) {
            self.part_with(who, gear);
            self.tell(who, Turnout::broke(Some(gear.label.clone())));
        }
    }

    /// Sends it as far as the consequence says, or as far as there is room.
    pub(super) fn fling(
        &mut self,
        who: PersonId,
        foe: Option<PersonId>,
        gear: &Arc<Gear>,
        how: &Consequence,
    ) {
        let Some((from, facing)) = self.fight.member(who).map(|member| (member.at, member.facing)) else {
            return;
        };
        let roll = how.dice.as_ref().map(|dice| self.roll(who, RollKind::Effect, dice));
        let flown = |quarters| {
            let line =
                std::iter::successors(Some(from), |at| self.fight.grid.beside(*at, facing.turned(quarters)));
            line.take(roll.as_ref().map_or(1, |roll| roll.total.max(0) as usize) + 1).last()
        };
        let at = how.toward.and_then(|toward| match toward {
            Toward::Front => flown(0),
            Toward::Right => flown(1),
            Toward::Back => flown(2),
            Toward::Left => flown(3),
            _ => foe.and_then(|foe| self.fight.member(foe)).map(|foe| foe.at),
        });
        self.lay_down(who, gear, at.unwrap_or(from));
        self.tell(who, Turnout::dropped(gear.label.clone(), at.unwrap_or(from), roll));
    }

    pub(super) fn lay_down(&mut self, owner: PersonId, gear: &Arc<Gear>, at: Square) {
        self.part_with(owner, gear);
        self.fight.ground.push(Lying { gear: gear.clone(), at, owner });
    }

    fn part_with(&mut self, who: PersonId, gear: &Gear) {
        self.alter(who, |member| _ = member.held.take_if(|held| held.is(gear)));
        match gear.item {
            Some(item) => {
                belongings::set_items(self.sim, who, item, self.sim.person(who).items.or(item, 0.0) - 1.0)
            }
            None => {
                let own = &mut Arc::make_mut(self.fighter(who).sheet.get_or_insert_default()).gear;
                own.iter().position(|own| own.is(gear)).into_iter().for_each(|index| _ = own.remove(index));
            }
        }
    }

    /// Has someone take what has been lifted off the ground. A weapon goes to their hand.
    pub fn take_up(&mut self, who: PersonId, Lying { mut gear, owner, .. }: Lying) {
        if owner != who {
            // The bonus was its owner's, and no part of the thing.
            Arc::make_mut(&mut gear).attack = None;
        }
        if let Some(item) = gear.item {
            belongings::set_items(self.sim, who, item, self.sim.person(who).items.or(item, 0.0) + 1.0);
        }
        let of_pack = gear.item.and_then(|item| self.sim.realm.defs.combat.gear.get(item));
        let is_listed = gear.item.is_some() && self.sim.realm.sheet(who).gear.iter().any(|own| own.is(&gear));
        if of_pack != Some(&gear) && !is_listed {
            Arc::make_mut(self.fighter(who).sheet.get_or_insert_default()).gear.push(gear.clone());
        }
        self.tell(who, Turnout::picked_up(gear.label.clone()));
        if gear.is_weapon() {
            self.alter(who, |member| member.held = Some(gear));
        }
        self.end_turn(who);
    }
}
