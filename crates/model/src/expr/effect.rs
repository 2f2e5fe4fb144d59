//! What a pack can make happen.

use std::sync::Arc;

use super::{Draw, Expr, Pool, SocialEffect, SocialField, Test};
use crate::id::{CueId, FactId, ItemId, KeptId, LingeringId, NeedId, SkillId, VariableId, WishId};
use crate::name::Name;

/// Effects to run in order. Shared, so that putting them on the list of work to do copies nothing.
pub type Effects = Arc<[Effect]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Changes a field of the person given by `whose`, or else of the actor. The value is always
    /// read from the actor's side, so `target.money += money` gives the actor's amount.
    Change {
        whose: Option<Expr>,
        field: Field,
        how: Assign,
        value: Expr,
    },
    /// Does something to the person given by the expression, with the actor as their target.
    As(Expr, Box<Effect>),
    If(Expr, Box<Effect>),
    /// Hours of practice.
    Practise(SkillId, Expr),
    Wish(WishId),
    Grant(WishId),
    Linger(LingeringId),
    Lift(LingeringId),
    Cue(CueId),
    Social(SocialEffect),
    /// Closes the place given, or with `false` opens it again.
    Close(Expr, bool),
    /// Writes a note in the log.
    Log(Box<[Phrase]>),
    /// Sends the game a signal with a value.
    Emit(Name, Expr),
    /// Makes a check, and runs one list or the other.
    Check {
        test: Box<Test>,
        success: Effects,
        failure: Effects,
    },
}

/// A stretch of a note.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// `{name}`, `{target}`, `{place}` and `{subject}` are filled in.
    Text(Name),
    Draw(Draw),
    Value(Expr),
}

/// What an effect can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Variable(VariableId),
    Need(NeedId),
    Item(ItemId),
    Level(SkillId),
    Pool(Pool),
    /// At the place in question.
    Stock(ItemId),
    Fact(FactId),
    Kept(KeptId),
    Social(SocialField),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assign {
    Set,
    Add,
    Subtract,
    Multiply,
}

impl Assign {
    pub fn apply(self, old: f64, value: f64) -> f64 {
        super::tame(match self {
            Self::Set => value,
            Self::Add => old + value,
            Self::Subtract => old - value,
            Self::Multiply => old * value,
        })
    }
}
