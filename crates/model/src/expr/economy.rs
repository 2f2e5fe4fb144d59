//! What expressions can read of money and goods.

use crate::id::{ItemId, TagId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EconomyTerm {
    /// What they can spend.
    Purse,
    /// What they carry and what is in their pantry.
    Has(ItemId),
    /// The same, over all goods of a kind.
    Goods(TagId),
    Price(ItemId),
    RentsMissed,
}
