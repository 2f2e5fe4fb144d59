//! The terms and effects of `harm`.

use super::Expr;
use crate::id::{CourseId, HarmKindId, ItemId, TrapId};

/// Those toward the target are null with none, but for `Vengeance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HarmTerm {
    /// What their open wounds add up to; 0 if they are whole.
    Hurt,
    /// Whether a wound of this kind hurts them, or with `None` any wound.
    Wounded(Option<HarmKindId>),
    /// Whether they are lying where they were felled.
    Down,
    /// Whether they carry a weapon.
    Armed,
    /// Whether they still want to get away.
    Fleeing,
    /// Their strength in a fight, with weapon and hurt counted.
    Might,

    /// Theirs toward the target, from 0 to 1: the term `hurt_by`.
    Resentment,
    /// Theirs of the target, from 0 to 1: the term `afraid_of`.
    Fear,
    /// The chance that a blow between them and the target is theirs: the term `fight_odds`.
    Odds,
    /// Their strongest suspicion of the target, from 0 to 1.
    Suspects,
    /// Their wish for revenge on the target, or with none their strongest.
    Vengeance,
}

/// The actor is the doer of each. Traps and taints are at the place in question.
#[derive(Clone, Debug, PartialEq)]
pub enum HarmEffect {
    /// A blow at the target, with the best weapon held.
    Strike,
    /// To the target, or else by accident to themselves.
    Harm(HarmKindId, Option<Expr>),
    /// Lays a trap, for the target if there is one.
    Set(TrapId),
    /// With the servings, and the item if it is not the pot.
    Taint(CourseId, Option<Expr>, Option<ItemId>),
    /// The traps of this kind that they know of there, or with `None` every such trap and taint.
    Disarm(Option<TrapId>),
}
