//! Critical tables.

use serde::{Deserialize, Serialize};

use super::{Circumstance, Dice, Expiry, Mishap, Party, Situation, Text, Toward};
use crate::id::{AbilityId, LingeringId};
use crate::name::Name;

/// What a natural 1 or 20 can lead to. From `[critical.ID]`.
#[derive(Clone, Debug, PartialEq)]
pub struct CriticalTable {
    /// What the table is called when it is looked up.
    pub label: Text,
    /// What is rolled to pick a row. Every total that they can give has one.
    pub dice: Dice,
    /// In order, with one for every roll.
    pub rows: Vec<CriticalRow>,
}

impl CriticalTable {
    /// A roll from before the table was edited may lie beyond it, and takes the nearest row.
    pub fn row(&self, roll: i64) -> &CriticalRow {
        &self.rows[self.rows.partition_point(|row| row.rolls[1] < roll).min(self.rows.len() - 1)]
    }
}

/// What some of a table's rolls lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct CriticalRow {
    /// The least and the greatest that give it, both included.
    pub rolls: [i64; 2],
    /// What happens instead in certain circumstances, in the order written.
    pub cases: Vec<Case>,
    /// The row's own text and effects, for when no case fits. It has no provisos.
    pub otherwise: Case,
}

impl CriticalRow {
    /// The first whose provisos are all met, or else `otherwise`.
    pub fn case(&self, circumstances: Circumstances) -> &Case {
        let fits = |case: &&Case| case.when.iter().all(|proviso| circumstances.meet(*proviso));
        self.cases.iter().find(fits).unwrap_or(&self.otherwise)
    }
}

/// One way that a row can turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Must all be met for it to be taken.
    pub when: Vec<Proviso>,
    /// What happens, with `{self}` for whoever rolled and `{foe}` for their opponent.
    pub text: Text,
    /// The path or address of a picture, which is handed to the game as it is.
    pub image: Option<Name>,
    /// Applied in order. A case's own take the place of the row's.
    pub effects: Vec<Consequence>,
}

/// A circumstance that must hold, or must not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proviso {
    /// The word that is left once `not` and `foe.` are taken off.
    pub circumstance: Circumstance,
    /// Whether it is asked of the opponent, and not of whoever rolled.
    pub of_foe: bool,
    /// False if it was written with `not`.
    pub holds: bool,
}

impl Proviso {
    /// Reads `helmet`, `foe.helmet` or `not foe.helmet`.
    pub fn parse(text: &str) -> Result<Self, crate::mistake::Mistake> {
        let negated = text.trim().strip_prefix("not ").map(str::trim_start);
        let subject = negated.unwrap_or(text.trim());
        let word = subject.strip_prefix("foe.").unwrap_or(subject);
        let unknown = || {
            crate::mistake::Mistake::unknown("circumstance", word, Circumstance::ALL.map(Circumstance::name))
        };
        let circumstance =
            Circumstance::ALL.into_iter().find(|known| known.name() == word).ok_or_else(unknown)?;
        Ok(Self { circumstance, of_foe: word != subject, holds: negated.is_none() })
    }
}

/// What held when a critical was rolled: a bit for each circumstance, for the roller and for the foe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circumstances([u32; 2]);

impl Circumstances {
    /// Just how the two are fighting, which is the same for both. A brawl is also melee.
    pub fn of(situation: Situation) -> Self {
        let mut all = Self::default();
        for of_foe in [false, true] {
            all.set(of_foe, Circumstance::Melee, situation != Situation::Ranged);
            all.set(of_foe, Circumstance::Ranged, situation == Situation::Ranged);
            all.set(of_foe, Circumstance::Brawl, situation == Situation::Brawl);
        }
        all
    }

    /// Records whether one holds, for the roller or else the foe.
    pub fn set(&mut self, of_foe: bool, circumstance: Circumstance, holds: bool) {
        let (bits, bit) = (&mut self.0[usize::from(of_foe)], 1 << circumstance as u32);
        *bits = if holds { *bits | bit } else { *bits & !bit };
    }

    /// Whether things stood as the proviso asks.
    pub fn meet(self, Proviso { circumstance, of_foe, holds }: Proviso) -> bool {
        (self.0[usize::from(of_foe)] >> circumstance as u32 & 1 == 1) == holds
    }

    /// Whether the attack was a shot or a throw.
    pub fn are_ranged(self) -> bool {
        self.meet(Proviso { circumstance: Circumstance::Ranged, of_foe: false, holds: true })
    }
}

/// One effect of a critical.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    /// The pack's `do`, which says which of the other fields have a meaning.
    pub mishap: Mishap,
    /// Whom it falls on.
    pub to: Party,
    /// Damage, a distance or a duration.
    pub dice: Option<Dice>,
    /// Where a dropped weapon flies. `None` for their own square.
    pub toward: Option<Toward>,
    /// What `Linger` or `Fall` puts on them. No other mishap has one.
    pub effect: Option<LingeringId>,
    /// When that effect ends. `dice` counts its rounds or minutes.
    pub until: Expiry,
    /// An ability, by a test of which they escape it.
    pub test: Option<AbilityId>,
    /// In percent, that it happens at all.
    pub chance: Option<i64>,
}
