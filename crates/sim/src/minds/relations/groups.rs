//! Standing with groups.

use fateloom_model::id::{GroupId, PersonId};
use fateloom_model::state::Standing;

use crate::core::Sim;

pub fn add_standing(sim: &mut Sim, who: PersonId, group: GroupId, change: Standing) {
    if sim.realm.settings.modules.relations && change != Standing::default() {
        let standing = sim.social_mut(who).circle.standing.entry(group);
        standing.fame = (standing.fame + change.fame).clamp(0.0, 1.0);
        standing.infamy = (standing.infamy + change.infamy).clamp(0.0, 1.0);
    }
}
