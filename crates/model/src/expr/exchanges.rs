//! What expressions can read of exchanges and grudges.

use crate::defs::Role;

/// Those toward the target are null with none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExchangeTerm {
    /// A side of their nature, from 0 to 1.
    Nature(Role),

    /// Theirs against the target, from 0 to 1.
    Grudge,
    /// The target's against them.
    Grudged,
    /// The strongest feud that sets them against the target, their groups' included. From 0 to 1.
    Feud,
    /// What the target is to them, as text such as `friend` or `rival`.
    Bond,
    /// 1 straight after a row with the target, and fading toward 0.
    Rowed,
    /// How many they have had with the target.
    Exchanges,

    /// The id of the kind that they are in, or else of their last: the term `exchange`.
    Kind,
    /// How the one that they are in has gone for them so far, or else their last, as text.
    Outcome,
    /// The count of turns in the one that they are in; 0 outside one.
    Turn,
    /// The sort of remark that their exchange has come to, such as `reply` or `bye`; `open` outside one.
    Step,
    /// The id of the manner that they speak in; null outside an exchange.
    Manner,
    /// The person, place or id that their exchange is on; null if there is none.
    Subject,
}
