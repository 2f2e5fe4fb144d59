//! What fights are made of: gear, sheets, critical tables and the words for how they go.

mod criticals;
mod dice;
mod gear;
mod grid;
mod reports;
mod text;
mod words;

use std::sync::Arc;

pub use criticals::{Case, Circumstances, Consequence, CriticalRow, CriticalTable, Proviso};
pub use dice::Dice;
pub use gear::{Foe, Gear, Sheet};
pub use grid::{Grid, Square};
pub use reports::{AttackOdds, Blow, Lasting, Part, Rolled, Turnout};
pub use text::Text;
pub use words::{
    Ban, Circumstance, Expiry, Facing, Hit, Mishap, Party, Plight, RollKind, Ruling, Situation, Sway, Tactic,
    Toward, Trigger,
};

use crate::collections::Sparse;
use crate::id::{CriticalId, FoeId, ItemId, ModifierId, SkillId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CombatDefs {
    pub gear: Sparse<ItemId, Arc<Gear>>,
    /// What anyone can fight with.
    pub fists: Arc<Gear>,
    pub foes: Sparse<FoeId, Foe>,
    pub tables: Sparse<CriticalId, CriticalTable>,
    pub triggers: Sparse<Trigger, CriticalId>,
    /// The modifiers of lingering effects that count on those rolls, if any effect has them.
    pub attack: Option<ModifierId>,
    pub defense: Option<ModifierId>,
    /// The one that counts on every check of a skill.
    pub skills: Option<ModifierId>,
    pub defense_skill: Option<SkillId>,
}
