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

/// All that the pack gives fights to work with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CombatDefs {
    /// From `[gear.ID]`, by the item that each is carried as. Fists are no item, and are kept apart.
    pub gear: Sparse<ItemId, Arc<Gear>>,
    /// What anyone can fight with.
    pub fists: Arc<Gear>,
    /// From `[foe.ID]`.
    pub foes: Sparse<FoeId, Foe>,
    /// From `[critical.ID]`. A retired one has no entry.
    pub tables: Sparse<CriticalId, CriticalTable>,
    /// The table that each natural roll calls for, if any. Of two for one roll, the later written.
    pub triggers: Sparse<Trigger, CriticalId>,
    /// The modifier of lingering effects that counts on an attack, if any effect has it.
    pub attack: Option<ModifierId>,
    /// The one that counts on a defence.
    pub defense: Option<ModifierId>,
    /// The one that counts on every check of a skill.
    pub skills: Option<ModifierId>,
    /// The skill `defense`, if the pack has it. It gives the bonus of someone with none on their sheet.
    pub defense_skill: Option<SkillId>,
}
