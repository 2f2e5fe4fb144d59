//! Starting and ending walks, acts and waits.
//!
//! Every change goes through [`stop`], which closes the books on one activity, and then one of
//! [`pursue`], [`travel`] or [`wait`]. Whoever calls `stop` alone must also prompt the person to think.

use fateloom_model::choice::{Exclusion, Layer, Occasion};
use fateloom_model::event::Happening;
use fateloom_model::expr::tame;
use fateloom_model::id::{PersonId, PlaceId, SlotId};
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Leg, Presence, Realm};
use fateloom_model::state::{Act, Activity, Doing, Due, Intent, Person, Setback};
use fateloom_model::time::{Span, Time};

use super::agenda::{Journey, Motive, Notice, Work};
use super::gates::Gate;
use super::incidents::Visibility;
use super::{SHORTEST, Sim, drift, gates, incidents, needs, skills, steps, trade};

/// Starts the act, or the walk to it.
pub fn pursue(sim: &mut Sim, who: PersonId, intent: Intent, motive: Motive) {
    let person = sim.person(who);
    match sim.realm.first_leg(person, person.place, intent.place) {
        Some(Leg::There) => start_act(sim, who, intent, motive),
        leg => travel(sim, who, leg, Journey { goal: intent.place, intent: Some(intent), motive }),
    }
}

/// Starts the next `leg` of a journey, or with none gives it up.
pub fn travel(sim: &mut Sim, who: PersonId, leg: Option<Leg>, journey: Journey) {
    match leg {
        Some(Leg::Walk(to, time)) => walk(sim, who, to, sim.now() + time, journey),
        Some(Leg::Cross(exit)) => {
            replace(sim, who, sim.person(who).place, Activity::wait(sim.now(), sim.now()));
            sim.agenda.add(None, Work::Cross(who, sim.person(who).serial, Box::new((exit, journey))));
        }
        Some(Leg::There) => {
            land(sim, who, journey.goal);
            arrive(sim, who, journey.intent, journey.motive);
        }
        None => fail(sim, who, journey.intent, Exclusion::Unreachable),
    }
}

/// Sets out for `to`, which is the journey's goal or on the way to it.
pub fn walk(sim: &mut Sim, who: PersonId, to: PlaceId, end: Time, Journey { goal, intent, motive }: Journey) {
    let (from, routes) = (sim.person(who).place, &sim.realm.routes);
    let is_last = to == goal || routes.outermost(to) == routes.outermost(goal);
    let (to, onward) = if is_last { (goal, None) } else { (to, Some(goal)) };
    begin(sim, who, from, motive.activity(Doing::Walk { to, intent, onward }, sim.now(), end));
    sim.emit(Happening::set_out(who, from, to, intent.map(|intent| intent.action), end.minutes()));
}

pub fn wait(sim: &mut Sim, who: PersonId, end: Time) {
    begin(sim, who, sim.person(who).place, Activity::wait(sim.now(), end));
}

/// Waits as someone does who has no option.
pub fn idle(sim: &mut Sim, who: PersonId) {
    wait(sim, who, sim.now() + Span::from_minutes(sim.realm.settings.core.idle));
}

/// Starts an act where the person is, for as long as its action and its requirement say.
fn start_act(sim: &mut Sim, who: PersonId, intent: Intent, motive: Motive) {
    let mut stream = sim.person(who).stream(Purpose::Lasting);
    let action = &sim.realm.defs.actions[intent.action];
    let of_step = if motive.layer == Layer::Plan { steps::minutes(&sim.realm, who) } else { None };
    let own = Span::from_minutes(of_step.unwrap_or(action.minutes).draw(&mut stream)).max(SHORTEST);
    let least = Span::from_minutes(sim.realm.settings.core.min_stretch);
    let length = match intent.until.filter(|_| intent.stretch).map(|until| until - sim.now()) {
        Some(left) if left >= least => left,
        Some(_) => own.min(least),
        None => own,
    };
    act(sim, who, intent, action.slot, sim.now() + length, motive);
}

/// Starts an act that ends at `end`, which is later than now.
pub fn act(
    sim: &mut Sim,
    who: PersonId,
    mut intent: Intent,
    slot: Option<SlotId>,
    end: Time,
    motive: Motive,
) {
    let payoff = draw_relief(sim, who, &intent, end - sim.now());
    if motive.layer == Layer::Story && spend_directive(sim.person_mut(who)) {
        intent.until = None;
    }
    begin(sim, who, intent.place, motive.activity(Doing::Act(Act { intent, slot, payoff }), sim.now(), end));
    sim.emit(Happening::started(
        who,
        intent.action,
        intent.place,
        intent.target,
        motive.layer,
        end.minutes(),
    ));
    if sim.realm.defs.actions[intent.action].trade.is_some() {
        trade::begin(sim, who, &intent);
    }
    sim.notify(who, Notice::Started);
}

/// Whether doing `next` for the sake of `layer` is only a matter of going on with `activity`.
///
/// An act starts over if it was stretched for a requirement that has `expired`, or if it turns into
/// work or out of it, since its wage is reckoned from its start.
pub fn can_carry_on(activity: &Activity, next: &Intent, layer: Layer, expired: bool) -> bool {
    activity.intent().is_some_and(|now| {
        let starts_over = (expired && now.stretch) || (activity.layer == Layer::Job) != (layer == Layer::Job);
        (now.action, now.place, now.target) == (next.action, next.place, next.target)
            && (activity.is_walk() || !starts_over)
    })
}

/// Lets the activity under way go on, now for another reason.
pub fn carry_on(sim: &mut Sim, who: PersonId, until: Option<Time>, motive: Motive) {
    let person = sim.person_mut(who);
    let spent = motive.layer == Layer::Story && !person.activity.is_walk() && spend_directive(person);
    (person.activity.rank, person.activity.layer) = (motive.rank, motive.layer);
    if let Some(intent) = person.activity.intent_mut() {
        intent.until = until.filter(|_| !spent);
        intent.stretch &= until.is_some();
    }
}

/// Ends the activity with its full effect, and has the person go on to whatever is next.
pub fn complete(sim: &mut Sim, who: PersonId) {
    let Person { activity, urge_at, .. } = *sim.person(who);
    end(sim, who, 1.0);
    let (person, motive) = (sim.person(who), Motive::of(&activity));
    let started = match activity.doing {
        Doing::Walk { intent, onward: Some(goal), .. } => {
            let leg = sim.realm.first_leg(person, person.place, goal).filter(|_| sim.realm.has_place(goal));
            return travel(sim, who, leg, Journey { goal, intent, motive });
        }
        Doing::Walk { intent, .. } => arrive(sim, who, intent, motive),
        _ => return sim.prompt(who, Occasion::Done),
    };
    // A need that crossed a threshold on the way has had to wait for its check.
    if started && urge_at.is_some() {
        sim.prompt(who, Occasion::Urge);
    }
}

/// Starts what someone has come to do, if it can still be done. Says whether it could.
fn arrive(sim: &mut Sim, who: PersonId, intent: Option<Intent>, motive: Motive) -> bool {
    let Some(intent) = intent else {
        sim.prompt(who, Occasion::Done);
        return false;
    };
    let mut stream = sim.person(who).stream(Purpose::Arriving);
    let gate = Gate::new(&sim.realm, who, intent.action);
    let allowed = if sim.realm.state.names.is_live(intent.action) {
        gate.admits(&intent, Span::ZERO, &mut stream)
            .and_then(|()| gate.aims(&intent, &mut stream))
            .and_then(|()| gate.seats(&intent, Span::ZERO, &mut stream))
    } else {
        Err(Exclusion::Undeclared.into())
    };
    match allowed.map_err(|gates::Barred(why, _)| why) {
        Ok(()) => start_act(sim, who, intent, motive),
        Err(why) => {
            fail(sim, who, Some(intent), why);
            return false;
        }
    }
    true
}

/// Ends the activity where it has got to. One that is due to end now anyway counts as finished.
pub fn stop(sim: &mut Sim, who: PersonId) {
    let activity = &sim.person(who).activity;
    if !activity.is_over(sim.now()) {
        end(sim, who, activity.progress(sim.now()));
    }
}

/// Has someone, already stopped, who could not do what they meant to think again.
pub fn fail(sim: &mut Sim, who: PersonId, intent: Option<Intent>, why: Exclusion) {
    note_failure(sim, who, intent, why);
    let person = sim.person(who);
    let gives_up = person.failures.1 > sim.realm.settings.core.max_failures && person.thinks();
    if gives_up { idle(sim, who) } else { sim.prompt(who, Occasion::Failure) }
}

/// Tells of a failure, and keeps them from trying the same at once.
pub fn note_failure(sim: &mut Sim, who: PersonId, intent: Option<Intent>, why: Exclusion) {
    let (now, backoff) = (sim.now(), Span::from_minutes(sim.realm.settings.core.backoff));
    let person = sim.person_mut(who);
    person.setbacks.retain(|setback| now < setback.at + backoff);
    person.setbacks.extend(intent.map(|Intent { action, place, .. }| Setback { action, place, at: now }));
    person.failures = (now, if person.failures.0 == now { person.failures.1 + 1 } else { 1 });

    let place = intent.map_or(person.place, |intent| intent.place);
    steps::failed(sim, who, intent, why);
    sim.emit(Happening::failed(who, intent.map(|intent| intent.action), place, why));
}

/// Moves someone, already stopped, to `place` at once.
pub fn put(sim: &mut Sim, who: PersonId, place: PlaceId) {
    alter(sim, who, |person| person.place = place);
}

/// Like [`put`], and tells of their arrival.
pub fn land(sim: &mut Sim, who: PersonId, place: PlaceId) {
    put(sim, who, place);
    sim.emit(Happening::arrived(who, place, false));
}

/// Queues the next check of one kind, if it falls within the activity.
#[inline(always)]
pub fn queue_boundary(sim: &mut Sim, who: PersonId, occasion: Occasion) {
    let person = sim.person(who);
    let at = match occasion {
        Occasion::Routine => sim.realm.next_routine_change(who),
        Occasion::Shift => sim.realm.next_shift_change(person),
        _ => None,
    };
    if let Some(at) = at.filter(|at| *at < person.activity.end && person.thinks()) {
        sim.schedule(at, Due::Check(who, person.serial, occasion));
    }
}

/// Makes a change that may move someone or touch a slot, keeping the indexes in step.
#[inline(always)]
pub fn alter(sim: &mut Sim, who: PersonId, change: impl FnOnce(&mut Person)) {
    let realm = &mut sim.realm;
    let person = &mut realm.state.people[who];
    let (before, was_at) = (Presence::footprint(person, &realm.routes), person.here());
    change(person);
    let entered = person.here().filter(|here| was_at != Some(*here));
    realm.presence.shift(who, before, Presence::footprint(person, &realm.routes));
    sim.stirred.push(who);
    if let Some(place) = entered.filter(|place| sim.realm.place(*place).current.is_some()) {
        drift::enter(sim, who, place);
    }
}

pub fn begin(sim: &mut Sim, who: PersonId, place: PlaceId, activity: Activity) {
    replace(sim, who, place, activity);
    if activity.end < Time::NEVER {
        sim.schedule(activity.end, Due::End(who, sim.person(who).serial));
    }
    needs::rerate(sim, who);
    queue_boundary(sim, who, Occasion::Routine);
    queue_boundary(sim, who, Occasion::Shift);
    if !sim.person(who).followers.is_empty() {
        sim.agenda.add(None, Work::Lead(who));
    }
    if !sim.realm.state.exchanges.live.is_empty() && sim.realm.social(who).dealings.exchange.is_some() {
        sim.notify(who, Notice::Stirred);
    }
    if !sim.realm.state.fights.live.is_empty() && activity.layer != Layer::Fight && sim.realm.is_fighting(who)
    {
        sim.nudge(who, super::agenda::Nudge::Changed);
    }
}

#[inline]
fn replace(sim: &mut Sim, who: PersonId, place: PlaceId, activity: Activity) {
    alter(sim, who, |person| {
        (person.place, person.activity, person.urge_at) = (place, activity, None);
        person.serial = person.serial.wrapping_add(1);
    });
}

/// Closes the books on the activity, with the share `done` of it counted as done.
fn end(sim: &mut Sim, who: PersonId, done: f64) {
    let (now, Person { activity, place, .. }) = (sim.now(), sim.person(who));
    let (activity, mut place) = (*activity, *place);
    match activity.doing {
        Doing::Wait => {}
        Doing::Walk { to, .. } => {
            place = if done > 0.5 { to } else { place };
            sim.emit(Happening::arrived(who, place, done < 1.0));
        }
        Doing::Act(act) => end_act(sim, who, &activity, act, done),
    }
    if activity.layer == Layer::Plan && done >= 1.0 {
        steps::finished(sim, who, &activity);
    }
    replace(sim, who, place, Activity::wait(now, now));
}

fn end_act(sim: &mut Sim, who: PersonId, activity: &Activity, act: Act, done: f64) {
    let (now, defs) = (sim.now(), sim.realm.defs.clone());
    let Intent { action: id, place, target, .. } = act.intent;
    let (action, spent) = (&defs.actions[id], now - activity.start);

    let person = sim.person_mut(who);
    person.settle_needs(now);
    // An act that the game finishes early still gives all its relief.
    let hours_owed = if done < 1.0 { 0.0 } else { (activity.end - now).hours() };
    for (_, need) in person.needs.iter_mut() {
        need.level = (need.level - need.relief * hours_owed).clamp(0.0, 1.0);
        need.relief = 0.0;
    }
    person.last_act = Some((id, now));
    if action.cooldown > Span::ZERO {
        person.cooling.set(id, now);
    }
    let is_shift = steps::origin(&sim.realm, who, activity.layer) == Layer::Job;
    if is_shift || action.trade.is_some() {
        trade::finish(sim, who, &act.intent, is_shift, spent, done);
    }

    if done < 1.0 {
        sim.emit(Happening::interrupted(who, id, place, target, spent.minutes(), done));
    } else {
        sim.emit(Happening::finished(who, id, place, target, spent.minutes()));
        let cast = gates::cast_for(who, &act.intent);
        sim.run(&action.then, cast.into());
        if let Some(verb) = action.deed {
            incidents::deed(sim, verb, cast.into(), Visibility::of_act(&sim.realm));
        }
    }
    for (skill, factor) in action.trains.iter() {
        skills::practise(sim, who, skill, spent.hours() * factor);
    }
    sim.notify(who, Notice::Ended(act, done, activity.layer));
}

/// Sets each need falling by its share of the act's relief, and gives that relief over what was hoped for.
fn draw_relief(sim: &mut Sim, who: PersonId, intent: &Intent, length: Span) -> Option<f64> {
    let per_hour = sim.realm.place(intent.place).quality / length.hours();
    let Realm { defs, settings, state, .. } = &mut sim.realm;
    let person = &mut state.people[who];
    person.settle_needs(state.now);

    let mut stream = person.stream(Purpose::Relief);
    let (mut received, mut expected) = (0.0, 0.0);
    for &(need, relief) in &defs.actions[intent.action].relieves {
        let (drawn, urgency) =
            (relief.draw(&mut stream), defs.needs[need].urgency(person.needs[need].level, &settings.core));
        received += urgency * drawn;
        expected += urgency * relief.middle();
        person.needs[need].relief = drawn * per_hour;
    }
    (expected > 0.0).then(|| tame(received / expected))
}

/// Says whether there was a directive that one go uses up.
fn spend_directive(person: &mut Person) -> bool {
    person.directive.take_if(|directive| !directive.repeat).is_some()
}
