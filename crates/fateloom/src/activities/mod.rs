//! Gathering, crafts, attempts and expeditions: what is on offer, its odds, and what came of it.
//!
//! A game lists someone's [offers](World::offers), has them play the [challenge](World::challenge), and gives
//! the score to [`Undertake`](crate::input::Undertake). The world settles it when its time is up.

mod catalog;
mod odds;
mod offers;
mod outlook;
mod records;
mod trip;
mod ways;
pub(crate) mod wording;

pub use catalog::{ActivityView, Catalog, FeedView, VentureView};
pub use fateloom_model::defs::activities::{
    Aspect, Charting, Denial, Ending, Figure, Reckoning, Settling, Tier,
};
pub use fateloom_model::state::activities::{OrderStatus, Stage};
pub use odds::{Outlook, PhaseOutlook, TripOutlook, YieldOdds};
pub use offers::{Offer, OrderView};
pub use records::{MemberView, ProjectView, RunView, VenturerView};

use crate::world::World;

impl World {
    /// The modifier that a score earns, or with none that of Passive Mode. The score is clamped to 0 to 1.
    ///
    /// # Errors
    /// If the score is not a number.
    pub fn modifier(&self, score: Option<f64>) -> Result<f64, crate::Mistake> {
        let rules = &self.realm().settings.activities;
        match score {
            Some(score) if score.is_nan() => Err(crate::Mistake::expected("a number", "NaN").under("score")),
            _ => Ok(score.map_or(rules.passive_modifier, |score| rules.modifier(score))),
        }
    }

    /// A base chance under a modifier, and under `activities.max_chance`.
    pub fn modified_chance(&self, base: f64, modifier: f64) -> f64 {
        self.realm().settings.activities.chance(base, modifier)
    }
}
