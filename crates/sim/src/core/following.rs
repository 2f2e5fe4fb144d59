//! People who do as another does.

use fateloom_model::choice::{Layer, Occasion};
use fateloom_model::id::PersonId;
use fateloom_model::random::Purpose;
use fateloom_model::realm::Leg;
use fateloom_model::state::{Act, Activity, Doing, Intent};
use fateloom_model::time::Span;

use super::Sim;
use super::activity;
use super::agenda::{Journey, Motive};
use super::gates::Gate;

/// The caller has made sure that this closes no circle.
pub fn follow(sim: &mut Sim, who: PersonId, leader: Option<PersonId>) {
    if let Some(old) = std::mem::replace(&mut sim.person_mut(who).leader, leader) {
        sim.person_mut(old).followers.retain(|follower| *follower != who);
    }
    if sim.person(who).activity.layer == Layer::Following {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Change);
    }
    if let Some(leader) = leader {
        sim.person_mut(leader).followers.push(who);
        copy(sim, who, leader);
    }
}

/// Has everyone who follows `leader` take up what they have just started.
pub fn lead(sim: &mut Sim, leader: PersonId) {
    for follower in sim.person(leader).followers.clone() {
        copy(sim, follower, leader);
    }
}

fn copy(sim: &mut Sim, who: PersonId, leader: PersonId) {
    let (now, follower, leader) = (sim.now(), sim.person(who), sim.person(leader));
    let (Activity { doing, end, rank, .. }, leader_at) = (leader.activity, leader.place);
    let busy = follower.activity.layer != Layer::Following
        && follower.activity.rank > rank
        && follower.activity.end > now;
    let destination = match doing {
        Doing::Walk { to, .. } => to,
        Doing::Act(_) => leader_at,
        // A leader who stands by for a leader of their own is worth standing by with.
        Doing::Wait if leader.activity.layer == Layer::Following => leader_at,
        Doing::Wait => return,
    };
    if busy || follower.held || !follower.is_active() || end <= now {
        return;
    }
    let from = follower.footing(now);
    let Some(leg) = sim.realm.first_leg(follower, from, destination) else { return };
    // Each has to get past an obstacle by themselves.
    let together = sim.realm.routes.outermost(from) == sim.realm.routes.outermost(leader_at)
        && sim.realm.routes.stop(from, destination).is_some_and(|stop| !stop.is_obstructed());

    let on_the_way = follower.activity.layer == Layer::Following
        && follower.activity.end > now
        && follower.activity.goal() == Some(destination);
    // Setting out afresh each time the leader starts something, they might never arrive.
    if on_the_way && !(together && leader.activity.is_walk()) {
        sim.person_mut(who).activity.rank = rank;
        return;
    }

    let is_forced = matches!(leader.activity.layer, Layer::Down | Layer::Fight);
    let motive = Motive { rank, layer: Layer::Following };
    activity::stop(sim, who);
    match doing {
        Doing::Walk { .. } if together => {
            activity::walk(sim, who, destination, end, Journey::to(destination, motive))
        }
        _ if leg != Leg::There => activity::travel(sim, who, Some(leg), Journey::to(destination, motive)),
        Doing::Act(act) if !is_forced && may_join(sim, who, &act) => {
            let intent = Intent { until: None, stretch: false, ..act.intent };
            let mut stream = sim.person(who).stream(Purpose::Arriving);
            let seated =
                Gate::new(&sim.realm, who, intent.action).seats(&intent, Span::ZERO, &mut stream).is_ok();
            activity::act(sim, who, intent, act.slot.filter(|_| seated), end, motive);
        }
        _ => activity::begin(sim, who, destination, motive.activity(Doing::Wait, now, end)),
    }
    // Going from one copied act to the next leaves no moment at which to notice starving.
    let follower = sim.person(who);
    if follower.needs.iter().any(|(id, need)| need.level >= sim.realm.thresholds(id)[0])
        && !follower.activity.is_walk()
        && leg == Leg::There
    {
        sim.prompt(who, Occasion::Urge);
    }
}

/// Has a follower who has just caught up join in, unless they have an order to weigh. Says whether they did.
pub fn rejoin(sim: &mut Sim, who: PersonId) -> bool {
    let person = sim.person(who);
    let (serial, leader) = (person.serial, person.leader.filter(|_| person.directive.is_none()));
    leader.into_iter().for_each(|leader| copy(sim, who, leader));
    sim.person(who).serial != serial
}

/// Following a smith to the forge does not make a smith. Those who cannot join in stand by.
fn may_join(sim: &Sim, who: PersonId, act: &Act) -> bool {
    let mut stream = sim.person(who).stream(Purpose::Arriving);
    let gate = Gate::new(&sim.realm, who, act.intent.action);
    act.intent.target != Some(who)
        && gate.eligible(|| stream.clone()).is_ok()
        && gate.admits(&act.intent, Span::ZERO, &mut stream).is_ok()
}
