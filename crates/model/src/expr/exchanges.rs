//! What expressions can read of exchanges and grudges.

use crate::defs::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExchangeTerm {
    Nature(Role),

    // Toward the target.
    Grudge,
    /// The target's against them.
    Grudged,
    Feud,
    Bond,
    /// 1 straight after a row, and fading toward 0.
    Rowed,
    Exchanges,

    // Of the exchange that they are in. The first two fall back on their last.
    Kind,
    Outcome,
    Turn,
    Step,
    Manner,
    Subject,
}
