//! Weapons, shields and armour, and the sheets of those who bear them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dice, Text};
use crate::id::{HarmKindId, ItemId, SkillId};
use crate::name::Name;
use crate::spec::SheetSpec;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub id: Name,
    /// What it is carried as. Gear that a sheet makes up is no item, and is kept on the sheet.
    pub item: Option<ItemId>,
    pub label: Text,
    /// Only a weapon has any.
    pub damage: Option<Dice>,
    /// Its bearer's bonus with it, as printed.
    pub attack: Option<i64>,
    pub skill: Option<SkillId>,
    pub kind: Option<HarmKindId>,
    /// In squares; 0 for a weapon that is neither shot nor thrown.
    pub range: u32,
    pub thrown: bool,
    pub sharp: bool,
    pub brawl: bool,
    pub natural: bool,
    pub magic: i64,
    pub pierces: Option<i64>,
    pub defense: i64,
    pub absorbs: i64,
    pub armor: i64,
    pub helmet: bool,
    pub visor: bool,
}

impl Gear {
    pub fn is_weapon(&self) -> bool {
        self.damage.is_some()
    }

    pub fn is_shield(&self) -> bool {
        self.defense > 0 || self.absorbs > 0
    }

    /// Whether it is of use only at a distance.
    pub fn shoots(&self) -> bool {
        self.range > 0 && !self.thrown
    }

    /// Whether the two are one thing, whatever a sheet has made of it.
    pub fn is(&self, other: &Self) -> bool {
        self.item.map_or_else(|| self == other, |item| other.item == Some(item))
    }

    /// For choosing between weapons: twice the middle of its damage.
    pub fn might(&self) -> i64 {
        self.damage.as_ref().map_or(0, |dice| dice.low + dice.high + 2 * self.magic)
    }
}

/// What a character sheet adds to a person. Health, endurance, level and abilities go to their profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub attack: Option<i64>,
    pub defense: Option<i64>,
    pub damage: i64,
    pub movement: Option<u32>,
    pub initiative: Option<i64>,
    pub armor: i64,
    pub helmet: bool,
    pub visor: bool,
    pub left_handed: bool,
    pub fearless: bool,
    /// Whether they lose no health.
    pub unwounded: bool,
    /// Whether they lose no endurance.
    pub untiring: bool,
    /// In the order written. What is an item counts only while they carry one.
    pub gear: Vec<Arc<Gear>>,
}

/// A template for monsters and extras, already checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Foe {
    pub sheet: SheetSpec,
}
