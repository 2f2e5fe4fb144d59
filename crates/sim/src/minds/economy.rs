//! What the calendar does to money and stock: deliveries, incomes and rents.

use fateloom_model::event::Happening;
use fateloom_model::id::{GroupId, Id, PersonId, PlaceId};
use fateloom_model::realm::suffices;
use fateloom_model::state::economy::{Account, Holder, Installment, Party};
use fateloom_model::state::{Belief, Claim, Due, Matter, Source};
use fateloom_model::time::Span;

use super::psyche::{beliefs, feelings};
use crate::core::{Sim, goods, money};

/// How many places one step looks at for deliveries.
const PLACES_AT_ONCE: usize = 256;

/// Gives each group from `first` on the money that the pack starts it with.
pub fn endow_groups(sim: &mut Sim, first: GroupId) {
    for (id, group) in sim.realm.defs.clone().groups.iter().skip(first.index()) {
        money::hand(sim, Party::World, Party::Group(id), group.purse.unwrap_or(0.0), &"savings".into());
    }
}

/// A new hour has begun.
pub fn strike(sim: &mut Sim) {
    let (realm, now) = (&sim.realm, sim.now());
    let (economy, edited) = (&realm.defs.economy, &realm.state.map_edits.places);
    let is_counted = economy.produces && now == now.midnight();
    if economy.restocks || edited.values().any(|place| !place.restock.is_empty()) {
        sim.schedule(now, Due::Deliveries(PlaceId::new(0)));
    }
    if is_counted {
        sim.emit(Happening::production(now.day() - 1));
    }
}

/// Makes this hour's deliveries to the next few places.
pub fn deliver(sim: &mut Sim, first: PlaceId) {
    let (layout, hour) = (sim.realm.layout.clone(), sim.now().0 / Span::HOUR.0);
    let end = (first.index() + PLACES_AT_ONCE).min(layout.places.len());
    for id in (first.index()..end).map(PlaceId::new) {
        let place = &layout.places[id];
        for (item, delivery) in place.restock.iter().filter(|(_, each)| hour % i64::from(each.every) == 0) {
            let full = place.stock.get(item).copied().filter(|start| *start > 0.0).unwrap_or(delivery.amount);
            let room = full - sim.realm.stock(id, item);
            if room > 0.0 {
                goods::add(sim, Holder::Stock(id), item, delivery.amount.min(room));
            }
        }
    }
    if end < layout.places.len() {
        sim.schedule(sim.now(), Due::Deliveries(PlaceId::new(end)));
    }
}

pub fn midnight(sim: &mut Sim, who: PersonId) {
    let today = sim.now().day();
    if sim.realm.social(who).account.is_some() {
        let own = account(sim, who);
        let (income, rent) = (fall_due(&mut own.income, today), fall_due(&mut own.rent, today));
        if let Some(income) = income.filter(|_| sim.person(who).is_active()) {
            money::pay(sim, income.other, Party::Person(who), income.amount, &"income".into());
        }
        rent.into_iter().for_each(|rent| collect(sim, who, rent.other, rent.amount));
    }
    let Some(home) = sim.person(who).profile.home else { return };
    let Some(rent) = sim.realm.place(home).rent.filter(|rent| today % i64::from(rent.every) == 0) else {
        return;
    };
    // The first grown resident to have their midnight answers for the whole house.
    let (realm, landlord) = (&sim.realm, sim.realm.proprietor(home));
    let is_grown = realm.is_grown(who);
    let lives_there =
        matches!(landlord, Party::Person(owner) if realm.person(owner).profile.home == Some(home));
    if is_grown
        && !lives_there
        && std::mem::replace(&mut sim.realm.state.places.entry(home).rent_day, today) != today
    {
        collect(sim, who, landlord, rent.amount);
    }
}

/// What someone still has as they go leaves the world with them, as does the purse of a household that ends.
pub fn gone(sim: &mut Sim, who: PersonId) {
    let emptied = sim.realm.shared_purse(who).filter(|group| sim.realm.members(*group).next().is_none());
    for party in [Party::Person(who)].into_iter().chain(emptied.map(Party::Group)) {
        money::hand(sim, party, Party::World, sim.realm.balance(party), &"departure".into());
    }
    sim.social_mut(who).account = None;
}

pub fn account(sim: &mut Sim, who: PersonId) -> &mut Account {
    sim.social_mut(who).account.get_or_insert_default()
}

/// The installment if it is due today, with its next day set.
fn fall_due(installment: &mut Option<Installment>, today: i64) -> Option<Installment> {
    let due = installment.as_mut().filter(|each| each.due <= today)?;
    due.due = today + i64::from(due.days);
    Some(*due)
}

/// Takes the whole rent, or else none of it.
fn collect(sim: &mut Sim, who: PersonId, owner: Party, amount: f64) {
    let owner = sim.realm.or_successor(owner);
    let landlord = if let Party::Person(landlord) = owner { Some(landlord) } else { None };
    let behind = sim.realm.social(who).account.as_ref().and_then(|own| own.behind);
    if suffices(sim.realm.spendable(who), amount) {
        money::pay(sim, Party::Person(who), owner, amount, &"rent".into());
        sim.emit(Happening::rent_paid(who, landlord, amount));
        if let Some(behind) = behind {
            account(sim, who).missed = 0;
            landlord.into_iter().for_each(|landlord| beliefs::forget(sim, landlord, Matter::Fact(behind)));
        }
        return;
    }
    let behind = behind.unwrap_or_else(|| sim.coin(&format!("behind:{}", sim.realm.name(who))));
    let own = account(sim, who);
    (own.missed, own.behind) = (own.missed.saturating_add(1), Some(behind));
    sim.emit(Happening::rent_missed(who, landlord, amount));
    feelings::feel(sim, who, sim.realm.defs.economy.behind_on_rent, landlord, None);
    if let Some(landlord) = landlord {
        let claim = Claim::fact(behind, true);
        beliefs::believe(sim, landlord, Belief::first_hand(claim, Source::Knew, 1.0, sim.now()));
    }
}
