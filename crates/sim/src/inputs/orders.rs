//! Inputs that change what someone is doing.

use fateloom_model::choice::{Exclusion, Occasion};
use fateloom_model::id::{PersonId, PlaceId};
use fateloom_model::input::{Act, AwaitArrivals, Direct, Dismiss, Fail, Finish, Go, Hold, Put, Release};
use fateloom_model::map::Stop;
use fateloom_model::mistake::Mistake;
use fateloom_model::realm::Realm;
use fateloom_model::state::{Directive, Doing, Person};
use fateloom_model::time::{Span, Time};

use super::Outcome;
use crate::core::agenda::{Journey, Motive};
use crate::core::{Sim, activity, directives, needs};
use crate::decide;

pub fn direct(sim: &mut Sim, input: &Direct) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    let directive = Directive {
        action: sim.find("action", &input.action)?,
        place: sim.maybe_place("place", &input.place)?,
        target: sim.maybe_person("target", &input.target)?,
        deadline: input.deadline.map(|minute| Time::from_minutes(minute.0)),
        rank: input.rank.map(|rank| rank.0),
        repeat: input.repeat,
        label: input.label.clone(),
    };
    if sim.person(who).profile.player {
        let mistake = Mistake::impossible(format!("`{}` is a player, and takes no directives", input.person));
        return Err(mistake.with_help("use `act`").under("person"));
    }
    if let Some(deadline) = directive.deadline.filter(|deadline| *deadline <= sim.now()) {
        let expected = format!("a minute after {}, which is now", sim.now().minutes());
        return Err(Mistake::expected(expected, deadline.minutes()).under("deadline"));
    }
    directives::issue(sim, who, directive);
    Ok(())
}

pub fn dismiss(sim: &mut Sim, input: &Dismiss) -> Outcome {
    directives::withdraw(sim, sim.find_person("person", &input.person)?);
    Ok(())
}

pub fn act(sim: &mut Sim, input: &Act) -> Outcome {
    let (who, action) = (sim.find_active("person", &input.person)?, sim.find("action", &input.action)?);
    let (place, target) =
        (sim.maybe_place("place", &input.place)?, sim.maybe_person("target", &input.target)?);
    sim.require_upright(who)?;
    let choice = decide::obey(&sim.realm, who, action, place, target).map_err(|(why, detail)| {
        let lead = if why == Exclusion::Ineligible { "it needs " } else { "" };
        let detail = detail.map(|detail| format!(" ({lead}{detail})")).unwrap_or_default();
        Mistake::impossible(format!("`{}` cannot `{}` now: {why}{detail}", input.person, input.action))
    })?;
    decide::take(sim, who, &choice);
    Ok(())
}

pub fn go(sim: &mut Sim, input: &Go) -> Outcome {
    let (who, to) = (sim.find_active("person", &input.person)?, sim.find_place("place", &input.place)?);
    sim.require_upright(who)?;
    let (realm, person) = (&sim.realm, sim.person(who));
    let from = person.footing(sim.now());
    let refuse = |why: Exclusion| {
        Mistake::impossible(format!("`{}` cannot go to `{}`: {why}", input.person, input.place))
    };
    let route = realm.first_leg(person, from, to).zip(realm.way(person, from, to));
    let (leg, way) =
        route.ok_or_else(|| refuse(Exclusion::Unreachable).with_help(no_way(realm, person, from, to)))?;
    if !realm.may_enter(person, to, sim.now() + realm.walk_time(person, way.length).unwrap_or_default()) {
        return Err(refuse(Exclusion::Closed));
    }
    activity::stop(sim, who);
    activity::travel(sim, who, Some(leg), Journey::to(to, Motive::of_input(&sim.realm)));
    Ok(())
}

/// Why someone has no way to a place.
fn no_way(realm: &Realm, person: &Person, from: PlaceId, to: PlaceId) -> String {
    let unhindered = realm.routes.way(from, to, |_| Some(Span::ZERO));
    if unhindered.is_some_and(|way| way.length > Stop::FARTHEST) {
        format!("a walk takes at most {} minutes", Stop::FARTHEST.minutes().floor())
    } else if realm.way(person, from, to).is_some() {
        "a lingering effect keeps them from walking".into()
    } else if person.profile.player {
        "no known way is open, and a player swims and climbs only by `swim` and `climb`".into()
    } else {
        "they know of no open way that they dare to take".into()
    }
}

pub fn put(sim: &mut Sim, input: &Put) -> Outcome {
    let (who, place) = (sim.find_active("person", &input.person)?, sim.find_place("place", &input.place)?);
    activity::stop(sim, who);
    activity::land(sim, who, place);
    sim.prompt(who, Occasion::Start);
    Ok(())
}

pub fn hold(sim: &mut Sim, input: &Hold) -> Outcome {
    let who = sim.find_active("person", &input.person)?;
    sim.person_mut(who).held = true;
    activity::stop(sim, who);
    activity::wait(sim, who, Time::NEVER);
    Ok(())
}

pub fn release(sim: &mut Sim, input: &Release) -> Outcome {
    let who = sim.find_person("person", &input.person)?;
    let person = sim.person_mut(who);
    if !(std::mem::take(&mut person.held) && person.is_active()) {
        return Ok(());
    }
    if person.activity.doing == Doing::Wait {
        activity::stop(sim, who);
        sim.prompt(who, Occasion::Start);
    } else {
        // What they began while held has no checks queued.
        needs::rerate(sim, who);
        sim.prompt_in_turn(who, Occasion::Change);
    }
    Ok(())
}

pub fn await_arrivals(sim: &mut Sim, input: &AwaitArrivals) -> Outcome {
    let (who, now) = (sim.find_person("person", &input.person)?, sim.now());
    let person = sim.person_mut(who);
    person.awaits_arrivals = input.enabled;
    if !input.enabled && person.activity.is_walk() && person.activity.end <= now {
        activity::complete(sim, who);
    }
    Ok(())
}

pub fn finish(sim: &mut Sim, input: &Finish) -> Outcome {
    activity::complete(sim, find_busy(sim, &input.person)?);
    Ok(())
}

pub fn fail(sim: &mut Sim, input: &Fail) -> Outcome {
    let who = find_busy(sim, &input.person)?;
    let intent = sim.person(who).activity.intent().copied();
    activity::stop(sim, who);
    activity::fail(sim, who, intent, Exclusion::Reported);
    Ok(())
}

fn find_busy(sim: &Sim, name: &str) -> Result<PersonId, Mistake> {
    let who = sim.find_active("person", name)?;
    if sim.person(who).activity.doing == Doing::Wait {
        return Err(Mistake::impossible(format!("`{name}` is neither walking nor acting")).under("person"));
    }
    Ok(who)
}
