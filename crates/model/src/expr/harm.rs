//! The terms and effects of `harm`.

use super::Expr;
use crate::id::{CourseId, HarmKindId, ItemId, TrapId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HarmTerm {
    Hurt,
    Wounded(Option<HarmKindId>),
    Down,
    Armed,
    Fleeing,
    Might,

    // Toward the target.
    Resentment,
    Fear,
    Odds,
    Suspects,
    Vengeance,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HarmEffect {
    /// A blow at the target, with the best weapon held.
    Strike,
    /// To the target, or else by accident to themselves.
    Harm(HarmKindId, Option<Expr>),
    Set(TrapId),
    /// With the servings, and the item if it is not the pot.
    Taint(CourseId, Option<Expr>, Option<ItemId>),
    Disarm(Option<TrapId>),
}
