//! Dying and leaving for good: grief, bequests and the record.

use std::sync::Arc;

use fateloom_model::defs::harm::Way;
use fateloom_model::event::Happening;
use fateloom_model::id::{FeelingId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::economy::Party;
use fateloom_model::state::lives::{Departure, Fate};

use super::openings;
use crate::core::{Sim, belongings, money, roster};
use crate::minds::psyche::feelings;
use crate::minds::psyche::memories::{self, Details};

/// The reasons that stand when none is given.
pub const DIED: &str = "died";
pub const LEFT: &str = "left";
const REMOVED: &str = "removed";
/// The importance of a loss at the least regard that grieves, and at the greatest.
const LOSS: [f64; 2] = [5.0, 10.0];

/// Has someone die, and says whether they did. None does who is essential, or with the module off.
pub fn die(sim: &mut Sim, who: PersonId, why: &str) -> bool {
    depart(sim, who, why, Fate::Died)
}

/// The same for leaving alive.
pub fn leave(sim: &mut Sim, who: PersonId, why: &str) -> bool {
    depart(sim, who, why, Fate::Left)
}

fn depart(sim: &mut Sim, who: PersonId, why: &str, fate: Fate) -> bool {
    let goes = sim.realm.settings.modules.lifecycle && sim.realm.remains(who) && !sim.person(who).is_safe();
    if goes {
        roster::remove(sim, who, |place| match fate {
            Fate::Died => Happening::died(who, place),
            _ => Happening::removed(who),
        });
        wind_up(sim, who, why, fate);
    }
    goes
}

/// For someone whom the core has taken out, as their health ran out.
pub fn fell(sim: &mut Sim, who: PersonId, via: Way) {
    let why = match via {
        Way::Fall => "a fall",
        Way::Other if sim.realm.place(sim.person(who).place).sector.is_water() => "drowning",
        _ => DIED,
    };
    if sim.realm.settings.modules.lifecycle {
        wind_up(sim, who, why, Fate::Died);
    }
}

/// However they went. Someone of whom there is no record yet was removed by the game.
pub fn gone(sim: &mut Sim, who: PersonId) {
    if sim.realm.settings.modules.lifecycle && sim.realm.life(who).departure.is_none() {
        record(sim, who, REMOVED, Fate::Removed, None);
    }
}

fn wind_up(sim: &mut Sim, who: PersonId, why: &str, fate: Fate) {
    let realm = &sim.realm;
    let is_here = |other: &PersonId| realm.person(*other).is_active();
    let family = Vec::from_iter(realm.partner(who).into_iter().chain(realm.children(who)).filter(is_here));
    let (heir, age) = (heir(realm, who), realm.age_of(who));
    // Anyone else who was fond of them has heard by midnight.
    let known = realm.social(who).circle.ties.iter().map(|(other, _)| other);
    let close = known.chain(realm.housemates(who)).chain(realm.person(who).profile.parents.iter().copied());
    let close = Vec::from_iter(close.chain(family.iter().copied()).filter(is_here));

    sim.emit(Happening::departed(who, why.into(), age, heir));
    close.into_iter().for_each(|mourner| mourn(sim, mourner, who));
    bequeath(sim, who, &family, heir);
    record(sim, who, why, fate, heir);
    foster(sim, who);
}

/// Children left with nobody grown in the house go to the one whom the departed liked best.
fn foster(sim: &mut Sim, departed: PersonId) {
    let (realm, orphans) = (&sim.realm, sim.realm.housemates(departed));
    let can_foster = |who| realm.is_grown(who) && !realm.person(who).profile.player;
    let home_of = |who| Some((realm.person(who).profile.home?, realm.household(who)));
    if !orphans.iter().any(|who| realm.is_grown(*who))
        && let Some(home) =
            dearest(realm, departed, |who| can_foster(who) && home_of(who).is_some()).and_then(home_of)
    {
        orphans.into_iter().for_each(|orphan| openings::move_house(sim, orphan, home));
    }
}

/// Grieves once, if they were fond enough.
pub fn mourn(sim: &mut Sim, who: PersonId, departed: PersonId) {
    let (realm, loss) = (&sim.realm, sim.realm.defs.lives.loss);
    let Some(regard) = realm.tie(who, departed).map(|tie| tie.regard(realm.now())) else { return };
    let least = realm.settings.lifecycle.grief_at;
    let mut memories = realm.social(who).psyche.memories.iter();
    if regard < least || memories.any(|memory| memory.kind == loss && memory.about == Some(departed)) {
        return;
    }
    let depth = if least < 1.0 { (regard - least) / (1.0 - least) } else { 1.0 };
    let importance = Some(LOSS[0] + (LOSS[1] - LOSS[0]) * depth);
    feelings::feel(sim, who, FeelingId::GRIEF, Some(departed), None);
    memories::remember(sim, who, loss, Details { importance, about: Some(departed), ..Details::default() });
}

/// Their partner, a child, a housemate, or else the one they liked best.
fn heir(realm: &Realm, who: PersonId) -> Option<PersonId> {
    let mut family = realm.partner(who).into_iter().chain(realm.children(who)).chain(realm.housemates(who));
    family.find(|heir| realm.remains(*heir)).or_else(|| dearest(realm, who, |_| true))
}

/// Of those who remain and fit, the one whom they like best.
fn dearest(realm: &Realm, who: PersonId, fits: impl Fn(PersonId) -> bool) -> Option<PersonId> {
    let known =
        realm.social(who).circle.ties.iter().filter(|(other, _)| realm.remains(*other) && fits(*other));
    known.max_by(|a, b| a.1.regard(realm.now()).total_cmp(&b.1.regard(realm.now()))).map(|(other, _)| other)
}

/// Money goes to the family, or else the household's purse, or else the heir, who has all the rest.
fn bequeath(sim: &mut Sim, who: PersonId, family: &[PersonId], heir: Option<PersonId>) {
    let (estate, why) = (Party::Person(who), "inheritance".into());
    let heirs = if family.is_empty() { heir.as_slice() } else { family };
    if let Some(household) = sim.realm.shared_purse(who) {
        let purse = Party::Group(household);
        if sim.realm.members(household).next().is_none() {
            money::hand(sim, purse, estate, sim.realm.balance(purse), &why);
        } else if family.is_empty() {
            money::hand(sim, estate, purse, sim.realm.balance(estate).max(0.0), &why);
        }
    }
    let share = sim.realm.balance(estate) / heirs.len().max(1) as f64;
    // Debts die with them.
    for &heir in heirs.iter().filter(|_| share > 0.0) {
        money::hand(sim, estate, Party::Person(heir), share, &why);
        sim.emit(Happening::inherited(heir, who, share));
    }
    if let Some(heir) = heir {
        for (item, count) in std::mem::take(&mut sim.person_mut(who).items).iter() {
            belongings::set_items(sim, heir, item, sim.person(heir).items.or(item, 0.0) + count);
        }
    }
}

fn record(sim: &mut Sim, who: PersonId, why: &str, fate: Fate, heir: Option<PersonId>) {
    openings::vacate_post(sim, who);
    openings::vacate_home(sim, who);
    let (at, age) = (sim.now(), sim.realm.age_of(who));
    let departure = Departure { at, age, why: why.into(), fate, heir, at_rest: false };
    sim.social_mut(who).life.departure = Some(Arc::new(departure));
    sim.realm.state.lives.last_departure = Some(at);
}
