//! What a pack can make happen.

use std::sync::Arc;

use super::{Draw, Expr, Pool, SocialEffect, SocialField, Test};
use crate::id::{CueId, FactId, ItemId, KeptId, LingeringId, NeedId, SkillId, VariableId, WishId};
use crate::name::Name;

/// Effects to run in order. Shared, so that putting them on the list of work to do copies nothing.
pub type Effects = Arc<[Effect]>;

/// One statement of a list such as `then`. It acts on the actor unless it says otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Changes a field of the person given by `whose`, or else of the actor. The value is always
    /// read from the actor's side, so `target.money += money` gives the actor's amount.
    Change {
        /// The prefix, such as `target.` or `owner.`.
        whose: Option<Expr>,
        /// What stands before the sign.
        field: Field,
        /// The sign, such as `+=`.
        how: Assign,
        /// A number, except that `=` can store text, a truth or null in a fact or a kept value.
        value: Expr,
    },
    /// Does something to the person given by the expression, with the actor as their target.
    As(Expr, Box<Effect>),
    /// Runs the effect only if the condition holds.
    If(Expr, Box<Effect>),
    /// Hours of practice.
    Practise(SkillId, Expr),
    /// Gives them the wish, unless they hold it or have used it up.
    Wish(WishId),
    /// Grants a wish that they hold.
    Grant(WishId),
    /// Starts a lingering effect on them.
    Linger(LingeringId),
    /// Ends a lingering effect without running its `then`.
    Lift(LingeringId),
    /// Counts toward the end of whatever lingers on them `until` this cue.
    Cue(CueId),
    /// One that belongs to a module, rather than to the core.
    Social(SocialEffect),
    /// Closes the place given, or with `false` opens it again.
    Close(Expr, bool),
    /// Writes a note in the log.
    Log(Box<[Phrase]>),
    /// Sends the game a signal with a value.
    Emit(Name, Expr),
    /// Makes a check, and runs one list or the other.
    Check {
        /// The actor makes it, and later effects can read its `margin`.
        test: Box<Test>,
        /// Run if it is passed. Empty for a bare `check()` or `contest()`.
        success: Effects,
        /// Run if it is failed. Empty for a bare `check()` or `contest()`.
        failure: Effects,
    },
}

/// A stretch of a note.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// `{name}`, `{target}`, `{place}` and `{subject}` are filled in.
    Text(Name),
    /// A `{table.X}`, drawn afresh each time. A draw that fails reads "something".
    Draw(Draw),
    /// The `{value}` of `log('text', value)`.
    Value(Expr),
}

/// What an effect can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// `var.X`, or `money`.
    Variable(VariableId),
    /// Its level, which stays from 0 to 1.
    Need(NeedId),
    /// How many they carry, which never goes below 0.
    Item(ItemId),
    /// Their level in the skill, not its share of the maximum.
    Level(SkillId),
    /// What is left of it.
    Pool(Pool),
    /// At the place in question.
    Stock(ItemId),
    /// The world's own value, whatever anyone believes of it.
    Fact(FactId),
    /// A value of the world's that needs no declaring.
    Kept(KeptId),
    /// One that a module keeps.
    Social(SocialField),
}

/// How a change combines a field's old value with the one given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assign {
    /// `=`, the only one that can store something other than a number.
    Set,
    /// `+=`.
    Add,
    /// `-=`.
    Subtract,
    /// `*=`.
    Multiply,
}

impl Assign {
    /// The field's new value, kept finite.
    pub fn apply(self, old: f64, value: f64) -> f64 {
        super::tame(match self {
            Self::Set => value,
            Self::Add => old + value,
            Self::Subtract => old - value,
            Self::Multiply => old * value,
        })
    }
}
