//! Ventures in words.

use fateloom_model::defs::activities::{Ending, Reckoning};
use fateloom_model::event::{Event, Happening};
use fateloom_model::fact::rounded;
use fateloom_model::name::{Name, spaced};
use fateloom_model::state::activities::OrderStatus;

use crate::labels;
use crate::world::World;

/// An event of `activities` as a sentence, less its capital and full stop.
pub fn phrase(world: &World, event: &Event) -> Option<String> {
    let (realm, label) = (world.realm(), |venture: &Name| world.venture_label(venture));
    let party = |person: Option<&Name>, others: &[Name]| {
        listed(person.into_iter().chain(others).map(|id| labels::person(realm, id).to_owned()).collect())
    };
    Some(match &event.what {
        Happening::VentureBegan { person, others, venture, .. } => {
            format!("{} set about {}", party(Some(person), others), label(venture))
        }
        Happening::PartyChanged { person, venture, joined, .. } => {
            let did = if *joined { "joined" } else { "left" };
            format!("{} {did} a party for {}", labels::person(realm, person), label(venture))
        }
        Happening::PhaseAwaited { people, venture, phase, .. } => {
            format!("phase {} of {} waits for {}", phase + 1, label(venture), party(None, people))
        }
        Happening::PhaseSettled { person, others, venture, phase, reckoning, .. } => {
            let found = realm.state.names.get(venture).map(|id| realm.template(id));
            let leg = found.and_then(|venture| venture.phases.get(*phase as usize));
            let fared = if reckoning.ending == Ending::Succeeded { "did well" } else { "fared badly" };
            format!("{} {fared}: {}", party(Some(person), others), leg.map_or("a phase", |leg| &leg.label))
        }
        Happening::VentureSettled { person, others, venture, reckoning, .. } => {
            format!("{} {}", party(Some(person), others), outcome(world, venture, reckoning))
        }
        Happening::Worked { person, venture, reckoning, .. } => {
            format!("{} {}", labels::person(realm, person), outcome(world, venture, reckoning))
        }
        Happening::OrderChanged { order, venture, status, .. } => {
            let stands = match status {
                OrderStatus::Open => "is on the board",
                OrderStatus::Taken => "was taken",
                OrderStatus::Filled => "was filled",
                OrderStatus::Expired => "expired",
                _ => "was taken down",
            };
            format!("order {order}, for {}, {stands}", label(venture))
        }
        Happening::ProjectFinished { person, venture, place, .. } => {
            format!(
                "{} did the last of {} at {}",
                labels::person(realm, person),
                label(venture),
                labels::place(realm, place)
            )
        }
        _ => return None,
    })
}

/// "finished mining ore, and came away with 4 ore".
pub fn outcome(world: &World, venture: &str, reckoning: &Reckoning) -> String {
    let label = world.venture_label(venture);
    let mut did = match reckoning.ending {
        Ending::Succeeded => format!("finished {label}"),
        Ending::Failed => format!("had no luck {label}"),
        Ending::Retreated => format!("turned back from {label}"),
        Ending::Routed => format!("fled empty-handed from {label}"),
        _ => format!("gave up {label}"),
    };
    let items = reckoning.items.iter().map(|(item, count)| format!("{count} {}", world.item_label(item)));
    let money = (reckoning.money > 0.0).then(|| format!("{} in cash", rounded(reckoning.money)));
    let mut gains = Vec::from_iter(items);
    if reckoning.delivered && !gains.is_empty() {
        did += &format!(" to fill an order with {}", listed(std::mem::take(&mut gains)));
    }
    gains.extend(money);
    match &reckoning.taught {
        Some(skill) => format!("{did} ({})", spaced(skill)),
        None if gains.is_empty() => did,
        None => format!("{did}, and came away with {}", listed(gains)),
    }
}

fn listed(mut words: Vec<String>) -> String {
    match words.pop() {
        Some(last) if !words.is_empty() => format!("{} and {last}", words.join(", ")),
        last => last.unwrap_or_default(),
    }
}
