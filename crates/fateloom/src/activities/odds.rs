//! The odds of a venture, as a game is given them.

use fateloom_model::defs::activities::{Ending, Figure, Tier};
use fateloom_model::name::Name;
use schemars::JsonSchema;
use serde::Serialize;

/// How a venture would go, as things stand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outlook {
    /// The modifier that these odds are for. For a party, the mean of its members' in the next phase.
    pub modifier: f64,
    /// The chance of success, if it settles by one or has a `trip`.
    pub success: Option<f64>,
    /// The chance of each tier, worst first, if it makes something.
    pub tiers: Vec<(Tier, f64)>,
    /// What it would bring in.
    pub yields: Vec<YieldOdds>,
    /// How an expedition would end. None if its phases can go more than 4,096 ways, and then it has no `yields`.
    pub trip: Option<TripOutlook>,
    /// The phases of an expedition that are still to come.
    pub phases: Vec<PhaseOutlook>,
    /// The working. In place of its roll, a quality has a base of 0.5 here, and a yield of 1.
    pub figures: Vec<Figure>,
}

/// How many of one thing a venture would bring in.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct YieldOdds {
    /// The item. None for work toward a project.
    pub item: Option<Name>,
    /// The mean count.
    pub mean: f64,
    /// Each count with its chance, lowest first.
    pub pmf: Vec<(f64, f64)>,
}

impl YieldOdds {
    pub(super) fn new(item: Option<Name>, pmf: Vec<(f64, f64)>) -> Self {
        Self { item, mean: pmf.iter().map(|(count, chance)| count * chance).sum(), pmf }
    }
}

/// How an expedition would end, over all that is left of it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TripOutlook {
    /// The chance that it succeeds, fails, retreats and is routed, in that order.
    pub endings: Vec<(Ending, f64)>,
    /// The mean loads brought home.
    pub loads: f64,
    /// The mean of its final quality, however it ends.
    pub quality: f64,
    /// The mean money for all members together, an order's reward included.
    pub money: f64,
}

/// How one phase would go, if the party got that far.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PhaseOutlook {
    /// What it is called.
    pub label: Name,
    /// The chance that the party gets that far. None where the odds of the whole trip are not given.
    pub reached: Option<f64>,
    /// How many encounters it has.
    pub encounters: u32,
    /// The chance of winning each, over all weather and rituals.
    pub success: f64,
    /// The working. Its `success` is for fair weather and no ritual, and its `damage` for the middle roll.
    pub figures: Vec<Figure>,
}
