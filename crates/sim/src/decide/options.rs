//! What could be done, where, and at whom.

use fateloom_model::choice::{Exclusion, Layer};
use fateloom_model::defs::{Action, Entry, Goal, Plan, Spot};
use fateloom_model::id::{ActionId, BreakId, PersonId, PlaceId};
use fateloom_model::map::Stop;
use fateloom_model::state::Intent;
use fateloom_model::time::Time;
use smallvec::SmallVec;

use super::mind::{Demand, Mind};
use super::weigh::{is_hopeless, weigh};
use crate::core::gates;
use crate::core::record::{Choice, Weighed};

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
        list_entry(mind, entry, until);
    }
    if let Some((revenge, foe)) = crate::minds::harm::choices::revenge(realm, mind.who) {
        list_action(mind, revenge, None, &Demand { target: Some(foe), ..Demand::FREE });
    }
    if !mind.could_any_win_freely(realm.free.highest_rank) {
        return;
    }
    realm.prefetch_outlook(mind.who, mind.origin);
    for &id in &realm.free.actions {
        let action = &realm.defs.actions[id];
        if mind.could_win_freely(action) && is_eligible(mind, id, &Demand::FREE) {
            find(mind, mind.origin, &action.at, Some(id), None);
            list_found(mind, id, action, &Demand::FREE);
        }
    }
}

/// A break heeds no hours, slots or conditions. It goes to the nearest place, at the one least liked there.
#[cold]
pub fn list_break(mind: &mut Mind<'_>, id: BreakId) {
    let (realm, who, breakdown) = (mind.realm, mind.who, &mind.realm.defs.breaks[id]);
    let (action, rank) = (&realm.defs.actions[breakdown.action], realm.settings.psyche.break_rank);
    let own = breakdown.at.is_empty();
    find(
        mind,
        mind.origin,
        if own { &action.at } else { &breakdown.at },
        own.then_some(breakdown.action),
        None,
    );

    let aimed_at = |place| {
        let others = realm.people_around(place).iter().copied().filter(|other| *other != who);
        others.min_by(|a, b| realm.regard(who, *a).total_cmp(&realm.regard(who, *b)))
    };
    let reachable = mind
        .scratch
        .stops
        .iter()
        .filter(|stop| realm.first_leg(mind.person, mind.origin, stop.place).is_some());
    let mut ways =
        reachable.map(|stop| (stop.place, action.target.as_ref().and_then(|_| aimed_at(stop.place))));
    let demand = Demand::new(Layer::Break, rank, None);
    let Some((place, target)) = ways.find(|(_, target)| target.is_some() == action.target.is_some()) else {
        return mind.exclude(breakdown.action, None, None, &demand, Exclusion::Unreachable.into());
    };
    if let Some(notes) = &mut mind.notes {
        let note = demand.note(breakdown.action, Some(place), target);
        notes.push(Weighed { weight: 1.0, parts: vec![("base".into(), 1.0)], ..note });
    }
    let intent = Intent { action: breakdown.action, place, target, until: None, stretch: false };
    mind.keep(Choice { intent, rank, layer: Layer::Break, weight: 1.0 });
}

/// An action at its own places, or at those of them that lie `within` one.
pub fn list_action(mind: &mut Mind<'_>, id: ActionId, within: Option<PlaceId>, demand: &Demand) {
    if is_eligible(mind, id, demand) {
        find_own_places(mind, id, within, demand);
        list_found(mind, id, &mind.realm.defs.actions[id], demand);
    }
}

/// An action at one place if that is given, whatever the action's own are.
fn list_fixed(mind: &mut Mind<'_>, id: ActionId, place: Option<PlaceId>, demand: &Demand) {
    let realm = mind.realm;
    match place {
        _ if !mind.could_win(demand.rank) => {}
        _ if !realm.state.names.is_live(id) => {
            mind.exclude(id, place, None, demand, Exclusion::Undeclared.into())
        }
        Some(place) if is_eligible(mind, id, demand) => {
            mind.scratch.stops.clear();
            mind.scratch.stops.extend(realm.routes.stop(mind.origin, place));
            list_found(mind, id, &realm.defs.actions[id], demand);
        }
        Some(_) => {}
        None => list_action(mind, id, None, demand),
    }
}

fn list_entry(mind: &mut Mind<'_>, entry: &Entry, until: Time) {
    let realm = mind.realm;
    let demand =
        Demand::new(Layer::Routine, entry.rank.unwrap_or(realm.settings.core.routine_rank), Some(until));
    match entry.plan {
        _ if !mind.could_win(demand.rank) => {}
        Plan::Free => {}
        Plan::Do(id) if entry.at.is_empty() => list_action(mind, id, None, &demand),
        Plan::Do(id) => {
            if is_eligible(mind, id, &demand) {
                find(mind, mind.origin, &entry.at, None, None);
                list_found(mind, id, &realm.defs.actions[id], &demand);
            }
        }
        Plan::Anything => {
            find(mind, mind.origin, &entry.at, None, None);
            let (venues, demand) =
                (SmallVec::<[Stop; 8]>::from_slice(&mind.scratch.stops), Demand { stretch: false, ..demand });
            for &id in &realm.free.actions {
                for venue in &venues {
                    find_own_places(mind, id, Some(venue.place), &demand);
                    if !mind.scratch.stops.is_empty() && is_eligible(mind, id, &demand) {
                        list_found(mind, id, &realm.defs.actions[id], &demand);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn is_eligible(mind: &mut Mind<'_>, id: ActionId, demand: &Demand) -> bool {
    let eligible = mind.gate(id, &mind.realm.defs.actions[id]).eligible(|| mind.stream(id, None, None));
    eligible.map_err(|barred| mind.exclude(id, None, None, demand, barred)).is_ok()
}

fn find_own_places(mind: &mut Mind<'_>, id: ActionId, within: Option<PlaceId>, demand: &Demand) {
    let (realm, origin) = (mind.realm, mind.origin);
    find(mind, within.unwrap_or(origin), &realm.defs.actions[id].at, Some(id), demand.target);
    if let Some(outer) = within {
        // They were found from there, but the walk is from here.
        mind.scratch.stops.retain_mut(|stop| {
            let inside = realm.is_inside(stop.place, outer);
            inside && realm.routes.stop(origin, stop.place).map(|from_here| *stop = from_here).is_some()
        });
    }
}

/// Leaves in the scratch the nearest few places to `from` that `spots` name or that offer `offered`.
#[inline(always)]
pub(super) fn find(
    mind: &mut Mind<'_>,
    from: PlaceId,
    spots: &[Spot],
    offered: Option<ActionId>,
    target: Option<PersonId>,
) {
    let (realm, routes, stops) = (mind.realm, &*mind.realm.routes, &mut mind.scratch.stops);
    stops.clear();
    for spot in spots {
        let place = match *spot {
            Spot::Nearest(goal) => {
                routes.nearest(from, goal, stops);
                continue;
            }
            // Nobody settles down to pass the time in a river.
            Spot::Here
                if target.is_none() && !mind.person.profile.player && realm.place(from).sector.is_water() =>
            {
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
    let own = stops.len();
    if let Some(action) = offered {
        routes.nearest(from, Goal::Offer(action), stops);
    }
    if spots.len() > 1 || stops.len() > own {
        stops.sort_unstable();
        stops.dedup();
        stops.truncate(routes.reach.nearest as usize);
    }
}

/// Weighs an action at each of the places in the scratch.
#[inline(always)]
fn list_found<'a>(mind: &mut Mind<'a>, id: ActionId, action: &'a Action, demand: &Demand) {
    if mind.scratch.stops.is_empty() {
        mind.exclude(id, None, None, demand, Exclusion::Unreachable.into());
    }
    for index in 0..mind.scratch.stops.len() {
        let (stop, stretch) = (mind.scratch.stops[index], demand.stretch && action.stretch);

        let intent =
            Intent { action: id, place: stop.place, target: demand.target, until: demand.until, stretch };
        if action.target.is_some() {
            list_aimed(mind, action, intent, stop, demand);
        } else {
            weigh(mind, action, &intent, stop, demand);
        }
    }
}

fn list_aimed<'a>(mind: &mut Mind<'a>, action: &'a Action, intent: Intent, stop: Stop, demand: &Demand) {
    let (realm, who) = (mind.realm, mind.who);
    let around =
        if intent.target.is_some() { intent.target.as_slice() } else { realm.people_around(stop.place) };
    let follows_target = action.at == [Spot::WithTarget];
    if around.len() > 1 && !follows_target && is_hopeless(mind, action, &intent, stop, demand) {
        return;
    }
    realm.prefetch_targets(around);
    let most = realm.settings.core.targets;
    // Starting anywhere but the front gives those with high ids their turn in a crowd.
    let crowded = around.len() > most as usize;
    let start =
        if crowded { mind.stream(intent.action, Some(stop.place), None).below(around.len()) } else { 0 };

    let (mut found, mut unmet) = (0, None);
    for &target in around[start..].iter().chain(&around[..start]).filter(|target| **target != who) {
        let mut stream = mind.stream(intent.action, None, Some(target));
        let aimed = Intent { target: Some(target), ..intent };
        if let Err(barred) = mind.gate(intent.action, action).aims(&aimed, &mut stream) {
            unmet = barred.1;
            continue;
        }
        let place = if follows_target { realm.person(target).here() } else { None };
        weigh(mind, action, &Intent { place: place.unwrap_or(stop.place), ..aimed }, stop, demand);
        found += 1;
        if found == most {
            break;
        }
    }
    if found == 0 {
        let absent = gates::Barred(Exclusion::TargetAbsent, unmet);
        mind.exclude(intent.action, Some(stop.place), intent.target, demand, absent);
    }
}
