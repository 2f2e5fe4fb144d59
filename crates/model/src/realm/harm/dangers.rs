//! Readings of traps and taints, and of who knows of them.

use crate::id::{PersonId, PlaceId};
use crate::realm::Realm;
use crate::state::Matter;
use crate::state::economy::Holder;
use crate::state::harm::{Hazard, Plot};

impl Realm {
    /// The traps and taints anywhere in the outermost place of `place`.
    #[inline]
    pub fn hazards_around(&self, place: PlaceId) -> impl Iterator<Item = &Hazard> {
        let laid = self.state.perils.laid.get(self.routes.outermost(place));
        laid.into_iter().flatten().filter(|hazard| self.is_potent(hazard))
    }

    /// Those with just this holder.
    pub fn hazards_in(&self, holder: Holder) -> impl Iterator<Item = &Hazard> {
        let perils = &self.state.perils;
        let shelf = match holder {
            Holder::Stock(place) => perils.laid.get(self.routes.outermost(place)),
            _ => perils.carried.get(&holder),
        };
        shelf.into_iter().flatten().filter(move |hazard| hazard.holder == holder && self.is_potent(hazard))
    }

    /// All in the world.
    pub fn hazards(&self) -> impl Iterator<Item = &Hazard> {
        let perils = &self.state.perils;
        let shelves = perils.laid.iter().map(|(_, shelf)| shelf).chain(perils.carried.values());
        shelves.flatten().filter(|hazard| self.is_potent(hazard))
    }

    fn is_potent(&self, hazard: &Hazard) -> bool {
        self.usages.harms && self.now() < hazard.plot.until
    }

    /// Whether they laid it, or have seen or heard of it.
    pub fn knows_of(&self, who: PersonId, plot: &Plot) -> bool {
        let believes = || self.social(who).psyche.belief(Matter::Incident(plot.number())).is_some();
        plot.deed.actor == Some(who) || (self.settings.modules.psyche && believes())
    }

    /// From 0 to 1: their wariness of a place and each threat that they know of there, as independent chances.
    pub fn danger(&self, who: PersonId, place: PlaceId) -> f64 {
        let wary = self.scars(who).map_or(0.0, |scars| scars.wary.or(self.routes.outermost(place), 0.0));
        let plots = self.hazards_around(place).map(|hazard| &*hazard.plot);
        let known = plots
            .filter(|plot| plot.deed.actor != Some(who) && plot.threatens(who) && self.knows_of(who, plot));
        known.fold(wary, |danger, plot| danger + (1.0 - danger) * plot.severity)
    }
}
