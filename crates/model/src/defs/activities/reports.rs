//! How a settlement explains itself.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Aspect, Ending, Tier};
use crate::name::Name;

/// One number of a settlement, with its working: `base` × each passive skill × `modifier`, up to `cap`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Figure {
    /// Which number.
    pub aspect: Aspect,
    /// The member or the item that it is about, if it is not about the whole.
    pub about: Option<Name>,
    /// What adds up to `base`, where it has parts.
    pub terms: Vec<(Name, f64)>,
    /// What it starts from. For a quality, a yield or damage, this is what was rolled.
    pub base: f64,
    /// Each passive skill that feeds it, with its factor.
    pub passives: Vec<(Name, f64)>,
    /// The minigame's modifier, where that applies.
    pub modifier: Option<f64>,
    /// The most that it can be.
    pub cap: Option<f64>,
    /// What it came to.
    pub value: f64,
    /// For a chance that has been tried, the roll from 0 to 1. It came about if this is under `value`.
    pub roll: Option<f64>,
}

impl Figure {
    /// Whether a chance was tried, and came about.
    pub fn came_about(&self) -> bool {
        self.roll.is_some_and(|roll| roll < self.value)
    }

    /// All that multiplies `base`, which comes to 1,000 at most.
    pub fn factor(&self) -> f64 {
        let passives = self.passives.iter().map(|(_, factor)| factor);
        passives.fold(self.modifier.unwrap_or(1.0), |product, factor| product * factor).min(1000.0)
    }
}

/// What came of a venture or of one phase, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Reckoning {
    /// How it came out. A phase succeeds if at least half of its encounters are won.
    pub ending: Ending,
    /// The modifier. For a party, the mean of its members' in the latest phase.
    pub modifier: f64,
    /// From 0 to 1: that of what was made, or an expedition's running quality.
    pub quality: Option<f64>,
    /// The tier of what was made.
    pub tier: Option<Tier>,
    /// The items that it brought, to all members together.
    pub items: Vec<(Name, f64)>,
    /// Whether they went to fill an order, and not to the members.
    pub delivered: bool,
    /// The money that it brought, an order's reward included.
    pub money: f64,
    /// The skill that a lesson was in.
    pub taught: Option<Name>,
    /// Each number, in the order that it was worked out.
    pub figures: Vec<Figure>,
}

#[doc(hidden)]
impl Reckoning {
    pub fn new(ending: Ending, modifier: f64) -> Self {
        let (items, figures) = Default::default();
        Self {
            ending,
            modifier,
            quality: None,
            tier: None,
            items,
            delivered: false,
            money: 0.0,
            taught: None,
            figures,
        }
    }
}
