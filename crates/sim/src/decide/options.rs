//! What could be done, where, and at whom.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::{Action, Goal, Plan, Spot};
use fateloom_model::id::{ActionId, PersonId, PlaceId};
use fateloom_model::map::Stop;
use fateloom_model::realm::Cast;
use fateloom_model::state::Intent;
use fateloom_model::time::Time;
use smallvec::SmallVec;

pub use super::weigh::Demand;
use super::weigh::Mind;
use crate::core::gates;

type Stops = SmallVec<[Stop; 8]>;

/// Weighs what is required first, so that free options which cannot outrank it need no weighing.
pub fn list(mind: &mut Mind<'_>) {
    let (realm, person) = (mind.realm, mind.person);
    let core = &realm.settings.core;
    if let Some(directive) = &person.directive {
        let demand = Demand::new(Layer::Story, directive.rank.unwrap_or(core.story_rank), directive.deadline);
        let demand = Demand { target: directive.target, stretch: directive.repeat, ..demand };
        list_fixed(mind, directive.action, directive.place, &demand);
    }
    if let Some((job, until)) = realm.shift(person) {
        list_fixed(
            mind,
            job.action,
            realm.workplace(person),
            &Demand::new(Layer::Job, core.job_rank, Some(until)),
        );
    }
    if let Some((entry, until)) = realm.routine_entry(mind.who) {
        list_entry(mind, entry.plan, &entry.at, entry.rank.unwrap_or(core.routine_rank), until);
    }
    for (id, action) in realm.defs.actions.iter() {
        if mind.could_win_freely(action) && action.is_free() {
            list_action(mind, id, None, &Demand::FREE);
        }
    }
}

/// An action at its own places, or at those of them that lie `within` one.
pub fn list_action(mind: &mut Mind<'_>, id: ActionId, within: Option<PlaceId>, demand: &Demand) {
    if is_eligible(mind, id, demand) {
        let stops = own_places(mind, id, within, demand);
        list_at(mind, id, &stops, demand);
    }
}

/// An action at one place if that is given, whatever the action's own are.
fn list_fixed(mind: &mut Mind<'_>, id: ActionId, place: Option<PlaceId>, demand: &Demand) {
    match place {
        _ if !mind.could_win(demand.rank) => {}
        _ if !mind.realm.state.names.is_live(id) => {
            mind.exclude(id, place, None, demand, Exclusion::Undeclared.into())
        }
        Some(place) if is_eligible(mind, id, demand) => {
            list_at(mind, id, mind.realm.routes.stop(mind.origin, place).as_slice(), demand);
        }
        Some(_) => {}
        None => list_action(mind, id, None, demand),
    }
}

fn list_entry(mind: &mut Mind<'_>, plan: Plan, at: &[Spot], rank: f64, until: Time) {
    let demand = Demand::new(Layer::Routine, rank, Some(until));
    let stops = |mind: &Mind<'_>| find(mind, mind.origin, at, None, None);
    match plan {
        _ if !mind.could_win(rank) => {}
        Plan::Free => {}
        Plan::Do(id) if at.is_empty() => list_action(mind, id, None, &demand),
        Plan::Do(id) => {
            if is_eligible(mind, id, &demand) {
                list_at(mind, id, &stops(mind), &demand);
            }
        }
        Plan::Anything => {
            let (stops, demand) = (stops(mind), Demand { stretch: false, ..demand });
            for (id, _) in mind.realm.defs.actions.iter().filter(|(_, action)| action.is_free()) {
                let inside: Stops =
                    stops.iter().flat_map(|stop| own_places(mind, id, Some(stop.place), &demand)).collect();
                if !inside.is_empty() && is_eligible(mind, id, &demand) {
                    list_at(mind, id, &inside, &demand);
                }
            }
        }
    }
}

#[inline]
fn is_eligible(mind: &mut Mind<'_>, id: ActionId, demand: &Demand) -> bool {
    let eligible = gates::eligible(mind.realm, mind.who, id, &mut mind.stream(id, None, None));
    eligible.map_err(|barred| mind.exclude(id, None, None, demand, barred)).is_ok()
}

fn own_places(mind: &Mind<'_>, id: ActionId, within: Option<PlaceId>, demand: &Demand) -> Stops {
    let realm = mind.realm;
    let mut stops =
        find(mind, within.unwrap_or(mind.origin), &realm.defs.actions[id].at, Some(id), demand.target);
    if let Some(outer) = within {
        let inside = stops.iter().filter(|stop| realm.is_inside(stop.place, outer));
        stops = inside.filter_map(|stop| realm.routes.stop(mind.origin, stop.place)).collect();
    }
    stops
}

/// The nearest few places to `from` that `spots` name or that have `offered` on offer.
fn find(
    mind: &Mind<'_>,
    from: PlaceId,
    spots: &[Spot],
    offered: Option<ActionId>,
    target: Option<PersonId>,
) -> Stops {
    let (realm, routes) = (mind.realm, &*mind.realm.routes);
    let mut stops = Stops::new();
    for spot in spots {
        let place = match *spot {
            Spot::Nearest(goal) => {
                routes.nearest(from, goal, |stop| stops.push(stop));
                None
            }
            // Told to do something to someone, people go and find them.
            Spot::Here | Spot::WithTarget => {
                target.and_then(|target| realm.person(target).here()).or(Some(from))
            }
            Spot::Home => mind.person.profile.home,
            Spot::Work => realm.workplace(mind.person),
            Spot::With(other) => realm.person(other).here(),
        };
        if let Some(stop) = place.and_then(|place| routes.stop(from, place)) {
            stops.push(stop);
        }
    }
    if let Some(action) = offered {
        routes.nearest(from, Goal::Offer(action), |stop| stops.push(stop));
    }
    if stops.len() > 1 {
        stops.sort_unstable();
        stops.dedup();
        stops.truncate(routes.reach.nearest as usize);
    }
    stops
}

fn list_at(mind: &mut Mind<'_>, id: ActionId, stops: &[Stop], demand: &Demand) {
    let action = &mind.realm.defs.actions[id];
    if stops.is_empty() {
        mind.exclude(id, None, None, demand, Exclusion::Unreachable.into());
    }
    for &stop in stops {
        let stretch = demand.stretch && action.stretch;
        let intent =
            Intent { action: id, place: stop.place, target: demand.target, until: demand.until, stretch };
        if action.target.is_some() {
            list_aimed(mind, action, intent, stop, demand);
        } else {
            mind.weigh(intent, stop, demand);
        }
    }
}

fn list_aimed(mind: &mut Mind<'_>, action: &Action, intent: Intent, stop: Stop, demand: &Demand) {
    let (realm, who) = (mind.realm, mind.who);
    let around =
        if intent.target.is_some() { intent.target.as_slice() } else { realm.people_around(stop.place) };
    // Starting anywhere but the front gives those with high ids their turn in a crowd.
    let start = if around.len() > 1 {
        mind.stream(intent.action, Some(stop.place), None).below(around.len())
    } else {
        0
    };
    let (mut left, mut unmet) = (realm.settings.core.targets, None);
    for &target in around[start..].iter().chain(&around[..start]).filter(|target| **target != who) {
        let cast = Cast { target: Some(target), place: Some(stop.place), ..Cast::of(who) };
        let mut stream = mind.stream(intent.action, None, Some(target));
        if let Some(condition) = realm.first_unmet(action.target.as_deref().unwrap_or(&[]), cast, &mut stream)
        {
            unmet = Some(&condition.text);
            continue;
        }
        let place = if action.at == [Spot::WithTarget] { realm.person(target).here() } else { None };
        mind.weigh(
            Intent { target: Some(target), place: place.unwrap_or(stop.place), ..intent },
            stop,
            demand,
        );
        left -= 1;
        if left == 0 {
            break;
        }
    }
    if left == realm.settings.core.targets {
        let absent = gates::Barred(Exclusion::TargetAbsent, unmet);
        mind.exclude(intent.action, Some(stop.place), intent.target, demand, absent);
    }
}
