//! The modules, and the one order in which they hear of things and have their say.

pub mod habits;
mod meetings;
mod pastimes;
pub mod wishes;

use fateloom_model::defs::Action;
use fateloom_model::id::PersonId;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Intent, Person};

use crate::core::agenda::Notice;
use crate::core::{Sim, skills};

#[inline]
pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    let on = sim.realm.settings.modules.clone();
    match notice {
        Notice::Started if on.meetings => meetings::started(sim, who),
        Notice::Hour if on.wishes => wishes::hourly(sim, who),
        Notice::Ended(act, done) => {
            if on.habits {
                habits::ended(sim, who, &act, done);
            }
            if on.pastimes {
                pastimes::ended(sim, who, &act, done);
            }
            if on.wishes {
                wishes::ended(sim, who, &act, done);
            }
        }
        Notice::Started | Notice::Hour => {}
    }
}

/// Stores all that is worked out on reading from a setting or a definition. Call it before changing one.
pub fn settle_everyone(sim: &mut Sim) {
    for who in sim.realm.state.people.ids() {
        skills::settle(sim, who);
        pastimes::settle(sim, who);
    }
}

/// Gives `factor` each name and number by which the modules scale an option.
#[inline(always)]
pub fn sway(
    realm: &Realm,
    person: &Person,
    action: &Action,
    intent: &Intent,
    factor: &mut impl FnMut(&str, f64),
) {
    let on = &realm.settings.modules;
    if on.habits {
        factor("habit", realm.habit(person, intent.action));
    }
    if let Some(pastime) = action.pastime.filter(|_| on.pastimes) {
        factor("palling", pastimes::palling(realm, person, pastime));
    }
    if on.wishes && !person.wishes.is_empty() {
        let (wish, dream) = wishes::pulls(realm, person, intent);
        factor("wish", wish);
        factor("dream", dream);
    }
}
