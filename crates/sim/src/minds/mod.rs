//! The modules, and the one order in which they hear of things and have their say.

pub mod barks;
pub mod deeds;
pub mod dialogue;
pub mod director;
pub mod economy;
pub mod exchanges;
pub mod genetics;
pub mod habits;
pub mod harm;
pub mod illness;
pub mod lifecycle;
mod meetings;
mod pastimes;
pub mod psyche;
pub mod relations;
pub mod rumor;
pub mod wishes;

use fateloom_model::choice::Layer;
use fateloom_model::collections::is_listed;
use fateloom_model::defs::{Action, Newcomer};
use fateloom_model::id::{PersonId, TagId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Intent, Person, Reason, Status};

use self::relations::ties;
use crate::core::agenda::Notice;
use crate::core::{Sim, skills};

#[inline]
pub fn hear(sim: &mut Sim, who: PersonId, notice: Notice) {
    let on = sim.realm.settings.modules.clone();
    if matches!(notice, Notice::Hour) && on.dialogue && sim.realm.defs.dialogue.is_used() {
        dialogue::hourly(sim, who);
    }
    match notice {
        Notice::Started => {
            if on.psyche {
                psyche::started(sim, who);
            }
            if on.barks {
                barks::started(sim, who);
            }
            if on.exchanges {
                exchanges::starting::acted(sim, who);
                exchanges::starting::arrived(sim, who);
            }
            if on.meetings {
                meetings::started(sim, who);
            }
        }
        Notice::Ended(act, done, layer) => {
            if on.habits {
                habits::ended(sim, who, &act, done);
            }
            if on.pastimes {
                pastimes::ended(sim, who, &act, done);
            }
            if on.wishes {
                wishes::ended(sim, who, &act, done);
            }
            if on.barks {
                barks::ended(sim, who, &act, done);
            }
            if on.psyche && layer == Layer::Break {
                psyche::breaks::ended(sim, who, &act, done);
            }
        }
        Notice::Met(other, minutes) => met(sim, [who, other], minutes),
        Notice::Stirred => exchanges::ending::check_on(sim, who),
        Notice::Died(via) => lifecycle::departures::fell(sim, who, via),
        Notice::Gone => {
            lifecycle::departures::gone(sim, who);
            ties::set_partner(sim, who, None);
            sim.social_mut(who).plans = None;
            economy::gone(sim, who);
        }
        Notice::Hour if on.wishes => wishes::hourly(sim, who),
        Notice::Hour | Notice::Showing(_) | Notice::Sinking(_) | Notice::Mended(_) | Notice::Bout(_) => {}
    }
    if matches!(notice, Notice::Gone) {
        illness::gone(sim, who);
        harm::gone(sim, who);
    } else if sim.realm.usages.harms {
        harm::hear(sim, who, notice);
    }
}

/// The newcomer comes first.
#[inline(never)]
fn met(sim: &mut Sim, [one, other]: [PersonId; 2], minutes: f64) {
    let (on, sides) = (sim.realm.settings.modules.clone(), [(one, other), (other, one)]);
    sim.realm.prefetch_meeting(one, other);
    if on.psyche {
        sides.into_iter().for_each(|(who, other)| psyche::met(sim, who, other));
    }
    if on.relations {
        sides.into_iter().for_each(|(who, other)| relations::met(sim, who, other, minutes));
    }
    if on.rumor && on.psyche {
        sides.into_iter().for_each(|(who, other)| rumor::gossip::met(sim, who, other));
    }
    if on.exchanges {
        exchanges::starting::met(sim, [one, other]);
    }
    for (who, other) in sides {
        if sim.realm.social(other).ailments.is_some() {
            illness::met(sim, who, other, minutes);
        }
        harm::met(sim, who, other);
    }
}

/// Someone's share of the day's upkeep. It goes on while they are away.
#[inline(never)]
pub fn midnight(sim: &mut Sim, who: PersonId) {
    let on = sim.realm.settings.modules.clone();
    if sim.person(who).status == Status::Gone {
        return lifecycle::remains::lay_to_rest(sim, who);
    }
    if on.psyche {
        psyche::midnight(sim, who);
    }
    if on.relations {
        relations::midnight(sim, who);
    }
    if on.rumor {
        rumor::midnight(sim, who);
    }
    if on.exchanges {
        exchanges::midnight(sim, who);
    }
    if on.economy {
        economy::midnight(sim, who);
    }
    if sim.realm.has_illness() {
        illness::midnight(sim, who);
    }
    harm::midnight(sim, who);
    // Last, as they may not survive it.
    if on.lifecycle {
        lifecycle::midnight(sim, who);
    }
}

/// Gives someone the ties that they come with. Call it once all whom it names are in the world.
pub fn introduce(sim: &mut Sim, who: PersonId, newcomer: &Newcomer) {
    lifecycle::introduce(sim, who);
    genetics::found(sim, who);
    for &(other, regard) in &newcomer.regard {
        let change = regard - sim.realm.tie(who, other).map_or(0.0, |tie| tie.base);
        ties::shift(sim, who, other, change, Some(Reason::Words("their past".into())));
    }
    if let Some(partner) = newcomer.partner.filter(|partner| sim.person(*partner).status != Status::Gone) {
        ties::set_partner(sim, who, Some(partner));
    }
}

/// Stores all that is worked out on reading from a setting or a definition. Call it before changing one.
pub fn settle_everyone(sim: &mut Sim) {
    for who in sim.realm.state.people.ids() {
        skills::settle(sim, who);
        lifecycle::settle(sim, who);
        pastimes::settle(sim, who);
        psyche::settle(sim, who);
        exchanges::grudges::settle(sim, who);
    }
}

/// Gives `factor` each name and number by which the modules scale an option.
///
/// For an aimed action with no target yet, each is the most that any target could make it.
#[inline(always)]
pub fn sway(
    realm: &Realm,
    (who, person): (PersonId, &Person),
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
    if on.psyche {
        psyche::sway(realm, who, intent.action, action, factor);
    }
    if on.barks && realm.defs.barks.boosted.contains(intent.action) {
        barks::sway(realm, who, intent, factor);
    }
    if on.exchanges {
        factor("animosity", exchanges::avoidance(realm, who, action, intent));
    }
    if let Some(trade) = action.trade.as_ref().filter(|trade| on.economy && trade.price > 0.0) {
        factor("price", realm.price_factor(who, trade.price));
    }
    if realm.usages.harms {
        harm::choices::sway(realm, who, action, intent, factor);
    }
    if on.relations && action.target.is_some() && is_listed(&action.tags, TagId::SOCIAL) {
        factor("liking", relations::liking(realm, who, intent.target));
    }
}
