//! Whose doing a wound or a death is, and what `harm` hears of it, and the town with it.

use fateloom_model::defs::combat::Gear;
use fateloom_model::defs::harm::{Malice, Way};
use fateloom_model::id::PersonId;

use super::Bout;
use crate::core::pools::Injury;
use crate::minds::harm::wounds::{self, Blow, Setting};

impl Bout<'_> {
    /// An injury by `by`'s hand.
    pub fn injury_by(&self, by: Option<PersonId>, to: PersonId, via: Way, weapon: Option<&Gear>) -> Injury {
        Injury {
            by,
            via,
            intent: by.map(|by| self.malice(by, to)),
            kind: weapon.and_then(|gear| gear.kind),
            means: weapon.and_then(|gear| gear.item),
        }
    }

    /// It is self-defence against the side that began the fight, and against one that attacked theirs first.
    fn malice(&self, by: PersonId, to: PersonId) -> Malice {
        match self.sides_of(by, to) {
            Some([own, other]) if own == other => Malice::Careless,
            Some([_, 0]) => Malice::Defense,
            Some([own, other]) if own > 0 && self.fight.provoked.contains(&[other, own]) => Malice::Defense,
            _ => Malice::Meant,
        }
    }

    /// Notes an attack, if it is the first between their two sides.
    pub(super) fn provoke(&mut self, by: PersonId, target: PersonId) {
        let Some([own, other]) = self.sides_of(by, target) else { return };
        if ![[own, other], [other, own]].iter().any(|pair| self.fight.provoked.contains(pair)) {
            self.fight.provoked.push([own, other]);
        }
    }

    fn sides_of(&self, one: PersonId, other: PersonId) -> Option<[u32; 2]> {
        Some([self.fight.member(one)?.side, self.fight.member(other)?.side])
    }

    /// Keeps in mind whom to lay a later death to. A mortal wound that is nobody's doing clears whoever came before.
    pub(super) fn note_culprit(&mut self, who: PersonId, injury: Injury, is_mortal: bool) {
        if injury.by.is_some() || is_mortal {
            self.fighter(who).felled_by = injury.by.map(|by| (by, injury.intent.unwrap_or(Malice::Meant)));
        }
    }

    /// What a death from old wounds is laid to.
    pub(super) fn last_injury(&self, who: PersonId) -> Injury {
        let (by, intent) = self.sim.realm.fighter(who).and_then(|fighter| fighter.felled_by).unzip();
        Injury { by, intent, ..Injury::by_way_of(if by.is_some() { Way::Blow } else { Way::Other }) }
    }

    /// Only the first wound that one gives another is news, and then their death.
    pub(super) fn report(&mut self, who: PersonId, severity: f64, injury: Injury) {
        let pair = injury.by.map(|by| [by, who]);
        if pair.is_some_and(|pair| self.fight.blamed.contains(&pair)) && self.sim.realm.remains(who) {
            let blow = Blow {
                seen_by: Some(Vec::new()),
                setting: Setting::Fight,
                ..Blow::new(who, severity, injury)
            };
            wounds::inflict(self.sim, blow);
        } else {
            self.fight.blamed.extend(pair);
            wounds::lose(self.sim, who, severity, injury);
        }
    }
}
