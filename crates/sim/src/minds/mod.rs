//! The modules, and the one order in which they hear of things and have their say.

pub mod habits;
mod meetings;
pub mod pastimes;
pub mod wishes;

use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Intent, Person};

use crate::core::Sim;
use crate::core::agenda::Notice;

pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    let on = sim.realm.settings.modules.clone();
    if on.habits {
        habits::hear(sim, who, notice);
    }
    if on.pastimes {
        pastimes::hear(sim, who, notice);
    }
    if on.wishes {
        wishes::hear(sim, who, notice);
    }
    if on.meetings {
        meetings::hear(sim, who, notice);
    }
}

/// Gives `factor` each name and number by which the modules scale an option.
#[inline]
pub fn sway(realm: &Realm, person: &Person, intent: &Intent, factor: &mut impl FnMut(&str, f64)) {
    let on = &realm.settings.modules;
    if on.habits {
        factor("habit", realm.habit(person, intent.action));
    }
    if on.pastimes {
        factor("palling", pastimes::palling(realm, person, intent.action));
    }
    if on.wishes && !person.wishes.is_empty() {
        let (wish, dream) = wishes::pulls(realm, person, intent);
        factor("wish", wish);
        factor("dream", dream);
    }
}
