//! Weapons, shields and armour, and the sheets of those who bear them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Dice, Text};
use crate::id::{HarmKindId, ItemId, SkillId};
use crate::name::Name;
use crate::spec::SheetSpec;

/// A weapon, a shield or a piece of armour: the pack's, or as a sheet has changed or made it up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    /// As packs, sheets and inputs spell it.
    pub id: Name,
    /// What it is carried as. Gear that a sheet makes up is no item, and is kept on the sheet.
    pub item: Option<ItemId>,
    /// What events and views call it.
    pub label: Text,
    /// Only a weapon has any.
    pub damage: Option<Dice>,
    /// Its bearer's bonus with it, as printed.
    pub attack: Option<i64>,
    /// Its level gives the attack bonus of someone who has none printed.
    pub skill: Option<SkillId>,
    /// The kind of harm that it does: `cut` if it is sharp and else `blunt`, if the pack has that kind.
    pub kind: Option<HarmKindId>,
    /// In squares; 0 for a weapon that is neither shot nor thrown.
    pub range: u32,
    /// Whether it leaves the hand at a distance, and serves in melee too.
    pub thrown: bool,
    /// Whether it cuts or stabs, which criticals can branch on.
    pub sharp: bool,
    /// Whether it is short enough for a brawl.
    pub brawl: bool,
    /// Whether it is part of the body, and so can be neither dropped nor broken.
    pub natural: bool,
    /// Added to attack and damage. It may also save the weapon from breaking.
    pub magic: i64,
    /// The most armour that counts against it. `None` for all.
    pub pierces: Option<i64>,
    /// What it adds to a defence, as a shield.
    pub defense: i64,
    /// What it takes off a light hit, as a shield.
    pub absorbs: i64,
    /// What it takes off the health lost to a heavy hit. Only the best piece counts.
    pub armor: i64,
    /// Whether its bearer meets the circumstance `helmet` in a critical.
    pub helmet: bool,
    /// Whether its bearer meets the circumstance `visor` in a critical.
    pub visor: bool,
}

impl Gear {
    /// Whether it has damage dice. It may protect as well.
    pub fn is_weapon(&self) -> bool {
        self.damage.is_some()
    }

    /// Whether it adds to a defence or softens a light hit. Only the best one carried counts.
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
    /// Their bonus, unless the weapon has its own. `None` goes by the weapon's skill or their level.
    pub attack: Option<i64>,
    /// Their bonus. `None` goes by the skill `defense` or their level.
    pub defense: Option<i64>,
    /// Added to the damage of all but a weapon that shoots.
    pub damage: i64,
    /// Squares in a round, while unhurt. `None` for `combat.movement`.
    pub movement: Option<u32>,
    /// Their place in the order, highest first. `None` for their dexterity.
    pub initiative: Option<i64>,
    /// What is taken off a heavy hit, unless they carry better.
    pub armor: i64,
    /// Whether they count as wearing one, whatever their gear.
    pub helmet: bool,
    /// Whether they count as wearing one, whatever their gear.
    pub visor: bool,
    /// Whether the weapon is in their left hand, which criticals can branch on.
    pub left_handed: bool,
    /// Whether they never flee of their own accord.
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
    /// Kept as written, and resolved afresh for each one that is made from it.
    pub sheet: SheetSpec,
}
