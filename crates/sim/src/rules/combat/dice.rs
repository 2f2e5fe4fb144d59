//! Every roll of a fight, for which real dice can stand in.

use std::ops::RangeInclusive;

use fateloom_model::defs::combat::{Dice, RollKind, Rolled, Text, Turnout};
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;

use super::Bout;

impl Bout<'_> {
    pub fn roll(&mut self, who: PersonId, kind: RollKind, dice: &Dice) -> Rolled {
        if dice.is_fixed() {
            return Rolled::new(kind, dice.notation.clone(), Vec::new(), dice.low);
        }
        match self.entered(who, kind, &dice.notation, dice.faces()) {
            Some(shown) => typed(Rolled::new(kind, dice.notation.clone(), vec![shown], shown + dice.plus)),
            None => dice.roll(kind, self.stream(who)),
        }
    }

    pub(super) fn die(&mut self, who: PersonId, kind: RollKind, sides: u32) -> Rolled {
        let notation = format!("1d{sides}");
        let showing = |face| Rolled::new(kind, notation.as_str().into(), vec![face], face);
        match self.entered(who, kind, &notation, 1..=sides.into()) {
            Some(face) => typed(showing(face)),
            None => showing(self.stream(who).below(sides as usize) as i64 + 1),
        }
    }

    /// Rolls a d100 to escape something, which takes `most` or less, and tells of it.
    pub(super) fn escapes(&mut self, who: PersonId, label: Option<Text>, most: i64) -> bool {
        let roll = self.die(who, RollKind::Test, 100).against(most, most.clamp(0, 100) as f64 / 100.0);
        let passed = roll.total <= most;
        self.tell(who, Turnout::tested(label, roll, passed));
        passed
    }

    /// What real dice showed for this roll: those of the input, or else those that were entered ahead.
    pub(super) fn entered(
        &mut self,
        who: PersonId,
        kind: RollKind,
        notation: &str,
        possible: RangeInclusive<i64>,
    ) -> Option<i64> {
        if let Some(index) = self.given.iter().position(|(given, _)| *given == kind) {
            let (_, shown) = self.given.remove(index);
            if possible.contains(&shown) {
                return Some(shown);
            }
            let expected =
                format!("what the dice of {notation} can show, {} to {}", possible.start(), possible.end());
            self.misfit.get_or_insert(Mistake::expected(expected, shown).under(kind.name()).under("dice"));
            return None;
        }
        // A number that these dice cannot show must be meant for others, and keeps.
        let fits = |entry: &(PersonId, RollKind, i64)| {
            (entry.0, entry.1) == (who, kind) && possible.contains(&entry.2)
        };
        let index = self.fight.entered.iter().position(fits)?;
        Some(self.fight.entered.remove(index).2)
    }
}

fn typed(mut roll: Rolled) -> Rolled {
    roll.entered = true;
    roll
}
