//! Joining the world, going away, coming back and leaving for good.

use std::sync::Arc;

use fateloom_model::choice::Occasion;
use fateloom_model::defs::{Newcomer, Profile};
use fateloom_model::event::{ById, Happening};
use fateloom_model::id::{PersonId, PlaceId};
use fateloom_model::random::Luck;
use fateloom_model::state::{Activity, Due, Person, Practice, Status};
use fateloom_model::time::Time;

use super::agenda::{Notice, Nudge};
use super::{Sim, activity, belongings, following, needs};

/// Brings someone into the world. The map must have a place, and `who` a name.
pub fn admit(sim: &mut Sim, who: PersonId, newcomer: &Newcomer) {
    let now = sim.now();
    let mut person = Person {
        profile: newcomer.profile.clone(),
        joined: now,
        luck: Luck::new(sim.realm.state.luck.key.named(&sim.realm.state.names[who])),
        activity: Activity::wait(now, now),
        needs_at: now,
        ..Person::default()
    };
    needs::complete(&sim.realm, &mut person);
    sim.realm.membership.shift(who, &[], &person.profile.groups);
    *sim.realm.state.people.entry(who) = person;
    sim.realm.state.social.entry(who);
    endow(sim, who, newcomer);
    enter(sim, who, newcomer.at);
}

/// Sets the levels and belongings that `newcomer` lists, as if they had always been so.
pub fn endow(sim: &mut Sim, who: PersonId, newcomer: &Newcomer) {
    let now = sim.now();
    needs::settle(sim, who);
    for &(need, level) in &newcomer.needs {
        sim.person_mut(who).needs[need].level = level;
    }
    for &(skill, level) in &newcomer.skills {
        sim.person_mut(who).skills.set(skill, Practice { level, at: now, practised: now });
    }
    for &(variable, value) in &newcomer.variables {
        belongings::set_variable(sim, who, variable, value);
    }
    for &(item, count) in &newcomer.items {
        belongings::set_items(sim, who, item, count);
    }
}

pub fn set_profile(sim: &mut Sim, who: PersonId, profile: Arc<Profile>) {
    let realm = &mut sim.realm;
    realm.membership.shift(who, &realm.state.people[who].profile.groups, &profile.groups);
    activity::alter(sim, who, |person| person.profile = profile);
}

pub fn send_away(sim: &mut Sim, who: PersonId, until: Time, to: Option<PlaceId>) {
    leave(sim, who, Status::Away { until, to });
    sim.schedule(until, Due::Return(who));
    sim.emit(Happening::went_away(who, until.minutes()));
}

/// Brings someone back, if this is their time and not that of an absence since prolonged.
pub fn bring_back(sim: &mut Sim, who: PersonId) {
    let Status::Away { until, to } = sim.person(who).status else { return };
    if until == sim.now() && sim.person(who).offline {
        sim.person_mut(who).status = Status::Away { until: Time::NEVER, to };
    } else if until == sim.now() {
        needs::settle(sim, who);
        let cap = sim.realm.settings.core.away_needs;
        sim.person_mut(who).needs.iter_mut().for_each(|(_, need)| need.level = need.level.min(cap));
        enter(sim, who, to);
        sim.emit(Happening::returned(who, sim.person(who).place));
    }
}

/// Takes someone out of the world until [`recall`] brings them back.
pub fn withdraw(sim: &mut Sim, who: PersonId) {
    if sim.person(who).is_active() {
        leave(sim, who, Status::Away { until: Time::NEVER, to: Some(sim.person(who).footing(sim.now())) });
    }
}

/// Ends an absence that [`withdraw`] began, and no other. Someone offline stays away.
pub fn recall(sim: &mut Sim, who: PersonId) {
    if let Status::Away { until: Time::NEVER, to } = sim.person(who).status {
        sim.person_mut(who).status = Status::Away { until: sim.now(), to };
        bring_back(sim, who);
    }
}

/// It must gain a player nothing: a walk goes back to the start of its leg, and needs stand still.
pub fn go_offline(sim: &mut Sim, who: PersonId) {
    if sim.person(who).is_active() {
        leave(sim, who, Status::Away { until: Time::NEVER, to: Some(sim.person(who).place) });
    }
    sim.person_mut(who).offline = true;
    needs::rerate(sim, who);
    sim.nudge(who, Nudge::Changed);
}

pub fn come_online(sim: &mut Sim, who: PersonId) {
    let was_offline = std::mem::take(&mut sim.person_mut(who).offline);
    needs::rerate(sim, who);
    if let Status::Away { until: Time::NEVER, to } = sim.person(who).status
        && was_offline
        && !sim.realm.is_on_expedition(who)
    {
        enter(sim, who, to);
        sim.emit(Happening::returned(who, sim.person(who).place));
    }
}

/// Takes someone out for good. `epitaph` makes the event from the place where they last stood.
pub fn remove(sim: &mut Sim, who: PersonId, epitaph: impl FnOnce(PlaceId) -> Happening<ById>) {
    leave(sim, who, Status::Gone);
    let person = sim.person_mut(who);
    (person.directive, person.lingering) = Default::default();
    following::follow(sim, who, None);
    for follower in sim.person(who).followers.clone() {
        following::follow(sim, follower, None);
    }
    sim.notify(who, Notice::Gone);
    sim.nudge(who, Nudge::Changed);
    sim.emit(epitaph(sim.person(who).place));
}

fn enter(sim: &mut Sim, who: PersonId, at: Option<PlaceId>) {
    let (now, person) = (sim.now(), sim.person(who));
    let place = sim.realm.refuge([at, person.profile.home]).unwrap_or(person.place);
    activity::alter(sim, who, |person| {
        (person.status, person.place, person.activity) = (Status::Active, place, Activity::wait(now, now));
    });
    sim.prompt_in_turn(who, Occasion::Start);
}

fn leave(sim: &mut Sim, who: PersonId, status: Status) {
    activity::stop(sim, who);
    activity::alter(sim, who, |person| person.status = status);
    activity::wait(sim, who, Time::NEVER);
}
