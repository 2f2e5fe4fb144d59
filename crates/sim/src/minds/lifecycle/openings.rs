//! Jobs and homes that fall vacant, and who takes them.

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::defs::Group;
use fateloom_model::event::Happening;
use fateloom_model::id::{GroupId, PersonId, PlaceId};
use fateloom_model::state::economy::Party;
use fateloom_model::state::lives::{Openings, Post};

use super::reshape;
use crate::core::{Sim, money};

/// A district remembers no more vacant jobs than this, nor empty homes. The oldest lapses.
const MOST_OPENINGS: usize = 1000;

/// A home, and the household that lives there.
pub type Home = (PlaceId, Option<GroupId>);

pub fn retire(sim: &mut Sim, who: PersonId) {
    if let Some(post) = vacate_post(sim, who) {
        reshape(sim, who, |profile| {
            (profile.job, profile.work) = (None, None);
            profile.groups.retain(|group| !post.groups.contains(group));
        });
    }
}

/// Lists someone's job as vacant, if they have one.
pub fn vacate_post(sim: &mut Sim, who: PersonId) -> Option<Post> {
    let (realm, person) = (&sim.realm, sim.person(who));
    let is_authority =
        |group: &GroupId| realm.defs.groups.get(*group).is_some_and(|it| it.kind == Group::AUTHORITY);
    let post = Post {
        job: person.profile.job?,
        work: person.profile.work,
        routine: person.profile.routine,
        groups: person.profile.groups.iter().copied().filter(is_authority).collect(),
        holder: who,
        since: sim.now(),
    };
    let near = realm.workplace(person).or(person.profile.home).unwrap_or(person.place);
    list(&mut openings_near(sim, near).posts, post.clone());
    Some(post)
}

/// Lists someone's home as empty, if they are the last in it.
pub fn vacate_home(sim: &mut Sim, who: PersonId) {
    let household = sim.realm.household(who);
    if let Some(home) = sim.person(who).profile.home.filter(|_| sim.realm.housemates(who).is_empty()) {
        let homes = &mut openings_near(sim, home).homes;
        homes.retain(|(listed, _)| *listed != home);
        list(homes, (home, household));
    }
}

/// Gives someone a parent's old job if that is vacant, or else the one in their district longest so.
pub fn take_post(sim: &mut Sim, who: PersonId) {
    let (realm, person) = (&sim.realm, sim.person(who));
    if person.profile.job.is_some() {
        sim.social_mut(who).life.seeks_work = false;
        return;
    }
    let near = person.profile.home.unwrap_or(person.place);
    let Some(posts) = realm.openings_near(near).map(|it| &it.posts).filter(|posts| !posts.is_empty()) else {
        return;
    };
    let chosen = posts.iter().position(|post| person.profile.parents.contains(&post.holder)).unwrap_or(0);
    let post = openings_near(sim, near).posts.remove(chosen);
    // An edit to the pack or the map may have done away with it.
    let names = &sim.realm.state.names;
    if !names.is_live(post.job) || post.work.is_some_and(|work| !sim.realm.has_place(work)) {
        return;
    }
    let routine = post.routine.filter(|routine| names.is_live(*routine));
    sim.social_mut(who).life.seeks_work = false;
    reshape(sim, who, |profile| {
        (profile.job, profile.work, profile.routine) =
            (Some(post.job), post.work, routine.or(profile.routine));
        profile.groups.extend_from_slice(&post.groups);
    });
    sim.emit(Happening::succeeded(who, post.job, post.holder));
}

/// Takes the home near a place that has been longest empty.
pub fn claim_home(sim: &mut Sim, near: PlaceId) -> Option<Home> {
    while !sim.realm.openings_near(near)?.homes.is_empty() {
        let home = openings_near(sim, near).homes.remove(0);
        if sim.realm.has_place(home.0) {
            return Some(home);
        }
    }
    None
}

/// Moves someone, and their children who live with them and are not grown. Each takes their share of the purse.
pub fn move_house(sim: &mut Sim, who: PersonId, (home, household): Home) {
    let (realm, housemates) = (&sim.realm, sim.realm.housemates(who));
    let is_dependent = |other: &PersonId| realm.life(who).children.contains(other) && !realm.is_grown(*other);
    let (children, staying): (Vec<_>, Vec<_>) = housemates.into_iter().partition(is_dependent);
    for mover in children.into_iter().chain([who]) {
        if mover == who {
            vacate_home(sim, who);
        }
        let old = sim.realm.household(mover);
        if let Some(purse) = sim.realm.shared_purse(mover).filter(|purse| Some(*purse) != household) {
            let share =
                sim.realm.balance(Party::Group(purse)).max(0.0) / sim.realm.members(purse).count() as f64;
            money::hand(sim, Party::Group(purse), Party::Person(mover), share, &"moving house".into());
        }
        sim.social_mut(mover).life.old_household.extend(&staying);
        reshape(sim, mover, |profile| {
            profile.home = Some(home);
            profile.groups.retain(|group| Some(*group) != old);
            profile.groups.extend(household);
        });
        sim.emit(Happening::moved_house(mover, home));
    }
}

fn openings_near(sim: &mut Sim, place: PlaceId) -> &mut Openings {
    let district = sim.realm.grown_district(place);
    Arc::make_mut(&mut sim.realm.state.lives.openings).entry(district).or_default()
}

fn list<T>(openings: &mut Vec<T>, new: T) {
    openings.push(new);
    openings.keep_latest(MOST_OPENINGS);
}
