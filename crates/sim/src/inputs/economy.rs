//! Inputs that move money and goods.

use fateloom_model::event::Happening;
use fateloom_model::expr::{Subject, tame};
use fateloom_model::fact::Fact;
use fateloom_model::id::{GroupId, ItemId, Kind, PersonId};
use fateloom_model::input::{Buy, HandOver, Income, Pay, Rent, Restock};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::realm::suffices;
use fateloom_model::spec::{Count, Whole};
use fateloom_model::state::economy::{Holder, Installment, Party};

use super::{Outcome, require_module};
use crate::core::agenda::Roles;
use crate::core::incidents::{self, Visibility};
use crate::core::{Sim, goods, money, trade};
use crate::minds::economy;

const USUAL_DAYS: u32 = 7;

pub fn pay(sim: &mut Sim, input: &Pay) -> Outcome {
    require_economy(sim)?;
    let (from, to) = (find_party(sim, "from", &input.from)?, find_party(sim, "to", &input.to)?);
    if from == to {
        return Err(Mistake::impossible("it takes two different parties").under("to"));
    }
    money::pay(sim, from, to, input.amount.0, &input.why.clone().unwrap_or_else(|| "payment".into()));
    Ok(())
}

pub fn rent(sim: &mut Sim, input: &Rent) -> Outcome {
    let (who, rent) = installment(sim, &input.person, input.amount, input.days, "to", &input.to)?;
    let is_midnight = sim.now() == sim.now().midnight();
    let first = |rent: Installment| rent.due + i64::from(rent.days) - i64::from(is_midnight);
    economy::account(sim, who).rent = rent.map(|rent| Installment { due: first(rent), ..rent });
    Ok(())
}

pub fn income(sim: &mut Sim, input: &Income) -> Outcome {
    let (who, income) = installment(sim, &input.person, input.amount, input.days, "from", &input.from)?;
    economy::account(sim, who).income = income;
    Ok(())
}

pub fn restock(sim: &mut Sim, input: &Restock) -> Outcome {
    let (place, item) = (sim.find_place("place", &input.place)?, sim.find("item", &input.item)?);
    goods::add(sim, Holder::Stock(place), item, input.count.0);
    Ok(())
}

pub fn buy(sim: &mut Sim, input: &Buy) -> Outcome {
    require_economy(sim)?;
    let (who, item) = (sim.find_standing(&input.person)?, sim.find("item", &input.item)?);
    let (realm, place, count) = (&sim.realm, sim.person(who).place, count_of(input.count)?);
    let (shop, label) = (&realm.place(place).name, realm.item_label(item));
    let Some(each) = realm.defs.economy.price(item) else {
        return Err(Mistake::impossible(format!("{label} is not for sale")));
    };
    if !realm.is_open(place, realm.now()) {
        return Err(Mistake::impossible(format!("{shop} is closed")));
    }
    require_held(shop, realm.stock(place, item), count, &label)?;
    let (price, purse) = (tame(each * count), realm.spendable(who));
    if price > 0.0 && !suffices(purse, price) {
        let (name, purse) = (&sim.person(who).profile.name, rounded_down(purse));
        return Err(Mistake::impossible(format!("that costs {price}, and {name} has only {purse}")));
    }
    sim.emit(Happening::bought(who, item, count, place, price));
    money::pay(sim, Party::Person(who), sim.realm.proprietor(place), price, &input.item);
    trade::sell(sim, who, place, Holder::Person(who), item, count);
    Ok(())
}

pub fn hand_over(sim: &mut Sim, input: &HandOver) -> Outcome {
    let (who, other) = sim.find_pair(&input.person, "other", &input.other)?;
    sim.find_standing(&input.person)?;
    let item: Option<ItemId> = input.item.as_ref().map(|item| sim.find("item", item)).transpose()?;
    let verb = input.deed.as_ref().map(|verb| super::world::find_verb(sim, "deed", verb)).transpose()?;
    let (realm, count) = (&sim.realm, count_of(input.count)?);
    if !realm.is_around(other, sim.person(who).place) {
        return Err(Mistake::impossible(format!("{} is not here", sim.person(other).profile.name)));
    }
    let (held, label) = match item {
        Some(item) => (realm.held_by(Holder::Person(who), item), realm.item_label(item)),
        None => (realm.spendable(who), "money".to_owned()),
    };
    require_held(&sim.person(who).profile.name, held, count, &label)?;

    sim.emit(Happening::handed_over(who, other, item, count));
    match item {
        Some(item) => _ = goods::transfer(sim, Holder::Person(who), Holder::Person(other), item, count),
        None => money::pay(sim, Party::Person(who), Party::Person(other), count, &"gift".into()),
    }
    if let Some(verb) = verb {
        let topic = Some(Subject::Plain(Fact::Text(label.into())));
        let roles = Roles { person: who, target: Some(other), place: None, topic };
        incidents::deed(sim, verb, roles, Visibility::of_act(&sim.realm));
    }
    Ok(())
}

fn require_economy(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.economy, "economy")
}

fn require_held(holder: &str, held: f64, wanted: f64, label: &str) -> Outcome {
    if suffices(held, wanted) {
        return Ok(());
    }
    let held = if held > 0.0 { format!("only {}", rounded_down(held)) } else { "no".to_owned() };
    Err(Mistake::impossible(format!("{holder} has {held} {label}")))
}

/// Down to the hundredth, so that too little never reads as enough.
fn rounded_down(amount: f64) -> f64 {
    (amount * 100.0).floor() / 100.0
}

fn count_of(count: Option<Count>) -> Result<f64, Mistake> {
    let count = count.map_or(1.0, |count| count.0);
    if count > 0.0 { Ok(count) } else { Err(Mistake::expected("a count above 0", 0).under("count")) }
}

/// One that falls due at the next midnight; none if the amount is 0.
fn installment(
    sim: &Sim,
    person: &str,
    amount: Count,
    days: Option<Whole<100_000>>,
    field: &str,
    other: &Option<Name>,
) -> Result<(PersonId, Option<Installment>), Mistake> {
    require_economy(sim)?;
    let (who, days) = (sim.find_person("person", person)?, days.map_or(USUAL_DAYS, |days| days.0));
    let other = other.as_ref().map_or(Ok(Party::World), |other| find_party(sim, field, other))?;
    if days == 0 {
        return Err(Mistake::expected("1 or more days", 0).under("days"));
    }
    if other == Party::Person(who) {
        return Err(Mistake::impossible("it takes two different parties").under(field));
    }
    let installment = Installment { amount: amount.0, days, other, due: sim.now().day() + 1 };
    Ok((who, (amount.0 > 0.0).then_some(installment)))
}

/// `world`, a person or a group. `person:` or `group:` in front tells namesakes apart.
fn find_party(sim: &Sim, field: &str, name: &str) -> Result<Party, Mistake> {
    let names = &sim.realm.state.names;
    match name.split_once(':') {
        _ if name == "world" => Ok(Party::World),
        _ if names.get::<PersonId>(name).is_some() => sim.find_person(field, name).map(Party::Person),
        Some(("person", person)) => sim.find_person(field, person).map(Party::Person),
        Some(("group", group)) => sim.find(field, group).map(Party::Group),
        _ => names.get::<GroupId>(name).map(Party::Group).ok_or_else(|| {
            let known = names.live(Kind::Person).chain(names.live(Kind::Group)).chain(["world"]);
            Mistake::unknown("person or group", name, known).under(field)
        }),
    }
}
