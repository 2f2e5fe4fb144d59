//! Choosing what is in focus, and asking how people look.

use fateloom_model::body::{Body, Stranger};
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;

use crate::stage::Focus;
use crate::world::World;

impl World {
    /// Changes what is in focus. The bodies that appear and vanish go to the next sink.
    ///
    /// # Errors
    /// If a region or person is unknown.
    pub fn focus(&mut self, focus: Focus) -> Result<(), Mistake> {
        let names = &self.realm().state.names;
        for region in focus.regions.iter() {
            names.find::<fateloom_model::id::RegionId>(region)?;
        }
        for person in focus.people.iter() {
            names.find::<PersonId>(person)?;
        }
        self.stage.focus = focus;
        self.stage.review_all(&self.sim.realm, &mut self.outbox);
        Ok(())
    }

    /// How anyone looks now, in focus or not.
    ///
    /// # Errors
    /// If they are unknown, away or gone.
    pub fn body(&self, person: &str) -> Result<Body, Mistake> {
        Ok(self.realm().body(self.realm().find_active(person)?).unwrap_or_default())
    }

    /// The bodies of everyone in focus.
    pub fn bodies(&self) -> Vec<Body> {
        self.stage.shown().filter_map(|who| self.realm().body(who)).collect()
    }

    /// The passers-by that a region's errands have brought out.
    ///
    /// # Errors
    /// If the region is unknown.
    pub fn strangers(&self, region: &str) -> Result<Vec<Stranger>, Mistake> {
        let realm = self.realm();
        let passing = realm.strangers(realm.state.names.find(region)?);
        Ok(passing.iter().map(|stranger| realm.stranger_view(stranger)).collect())
    }
}
