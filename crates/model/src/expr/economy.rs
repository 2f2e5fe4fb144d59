//! What expressions can read of money and goods.

use crate::id::{ItemId, TagId};

/// Each gives a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EconomyTerm {
    /// What they can spend.
    Purse,
    /// What they carry and what is in their pantry.
    Has(ItemId),
    /// The same, over all goods of a kind.
    Goods(TagId),
    /// What one costs, or 0 if the pack gives it no price.
    Price(ItemId),
    /// How many rents in a row they have missed.
    RentsMissed,
}
