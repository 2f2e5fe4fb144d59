//! Critical tables.

use serde::{Deserialize, Serialize};

use super::{Circumstance, Dice, Expiry, Mishap, Party, Situation, Text, Toward};
use crate::id::{AbilityId, LingeringId};
use crate::name::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct CriticalTable {
    pub label: Text,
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

#[derive(Clone, Debug, PartialEq)]
pub struct CriticalRow {
    pub rolls: [i64; 2],
    pub cases: Vec<Case>,
    pub otherwise: Case,
}

impl CriticalRow {
    pub fn case(&self, circumstances: Circumstances) -> &Case {
        let fits = |case: &&Case| case.when.iter().all(|proviso| circumstances.meet(*proviso));
        self.cases.iter().find(fits).unwrap_or(&self.otherwise)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub when: Vec<Proviso>,
    pub text: Text,
    pub image: Option<Name>,
    pub effects: Vec<Consequence>,
}

/// A circumstance that must hold, or must not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proviso {
    pub circumstance: Circumstance,
    pub of_foe: bool,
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
    pub fn of(situation: Situation) -> Self {
        let mut all = Self::default();
        for of_foe in [false, true] {
            all.set(of_foe, Circumstance::Melee, situation != Situation::Ranged);
            all.set(of_foe, Circumstance::Ranged, situation == Situation::Ranged);
            all.set(of_foe, Circumstance::Brawl, situation == Situation::Brawl);
        }
        all
    }

    pub fn set(&mut self, of_foe: bool, circumstance: Circumstance, holds: bool) {
        let (bits, bit) = (&mut self.0[usize::from(of_foe)], 1 << circumstance as u32);
        *bits = if holds { *bits | bit } else { *bits & !bit };
    }

    pub fn meet(self, Proviso { circumstance, of_foe, holds }: Proviso) -> bool {
        (self.0[usize::from(of_foe)] >> circumstance as u32 & 1 == 1) == holds
    }

    pub fn are_ranged(self) -> bool {
        self.meet(Proviso { circumstance: Circumstance::Ranged, of_foe: false, holds: true })
    }
}

/// One effect of a critical.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    pub mishap: Mishap,
    pub to: Party,
    /// Damage, a distance or a duration.
    pub dice: Option<Dice>,
    pub toward: Option<Toward>,
    pub effect: Option<LingeringId>,
    pub until: Expiry,
    /// An ability, by a test of which they escape it.
    pub test: Option<AbilityId>,
    /// In percent, that it happens at all.
    pub chance: Option<i64>,
}
