//! Putting lingering effects on people, and their ending.

use fateloom_model::choice::{Exclusion, Occasion};
use fateloom_model::event::Happening;
use fateloom_model::id::{CueId, LingeringId, PersonId};
use fateloom_model::state::combat::Effect;
use fateloom_model::state::{Affliction, Due};

use super::agenda::{Nudge, Roles};
use super::{SHORTEST, Sim, activity, needs};

/// An effect that is already there starts over rather than stacking.
pub fn apply(sim: &mut Sim, who: PersonId, id: LingeringId) {
    let (defs, now, incident) = (sim.realm.defs.clone(), sim.now(), sim.incident);
    let effect = &defs.lingering[id];
    if effect.course.is_some() {
        return;
    }
    let until = effect.lasts.map(|lasts| now + lasts.max(SHORTEST));
    until.into_iter().for_each(|until| sim.schedule(until, Due::Expiry(who, id)));
    sim.emit(Happening::lingering_began(who, id));
    put_on(sim, who, id, Affliction { until, cues: 0, incident, depth: None });
}

/// Has an effect act from now, with no event and no expiry.
pub fn put_on(sim: &mut Sim, who: PersonId, id: LingeringId, affliction: Affliction) {
    sim.person_mut(who).lingering.set(id, affliction);
    needs::rerate(sim, who);
    sim.nudge(who, Nudge::Changed);

    let (now, effect, current) = (sim.now(), &sim.realm.defs.lingering[id], sim.person(who).activity);
    let banned = current.intent().is_some_and(|intent| effect.bans.contains(intent.action));
    let rooted = current.is_walk() && effect.pace == Some(0.0);
    if (banned || rooted) && current.end > now {
        activity::stop(sim, who);
        activity::fail(sim, who, current.intent().copied(), Exclusion::Banned);
    }
}

/// Takes an effect off without running its `then`.
pub fn lift(sim: &mut Sim, who: PersonId, id: LingeringId) {
    if sim.realm.defs.lingering[id].course.is_none() {
        end(sim, who, id, false);
    }
}

/// Undoes [`put_on`].
pub fn take_off(sim: &mut Sim, who: PersonId, id: LingeringId) -> Option<Affliction> {
    let affliction = sim.person_mut(who).lingering.remove(id)?;
    if !sim.realm.terms(who).is_empty() {
        let terms = &mut sim.social_mut(who).fighter.get_or_insert_default().terms;
        terms.retain(|term| term.effect != Effect::Declared(id));
    }
    needs::rerate(sim, who);
    Some(affliction)
}

/// Ends the effect, if this is its time and not that of one it renewed.
pub fn expire(sim: &mut Sim, who: PersonId, id: LingeringId) {
    if sim.person(who).lingering.get(id).is_some_and(|affliction| affliction.until == Some(sim.now())) {
        end(sim, who, id, true);
    }
}

pub fn cue(sim: &mut Sim, who: PersonId, cue: CueId) {
    if cue == CueId::HEALED {
        sim.nudge(who, Nudge::Healed);
    }
    let waiting = |(id, _)| Some((id, sim.realm.defs.lingering[id].until.filter(|until| until.0 == cue)?.1));
    let waiting: Vec<(LingeringId, u32)> = sim.person(who).lingering.iter().filter_map(waiting).collect();
    for (id, needed) in waiting {
        let affliction = sim.person_mut(who).lingering.entry(id);
        affliction.cues += 1;
        if affliction.cues >= needed {
            end(sim, who, id, true);
        }
    }
}

fn end(sim: &mut Sim, who: PersonId, id: LingeringId, ran_out: bool) {
    let Some(affliction) = take_off(sim, who, id) else { return };
    let outer = std::mem::replace(&mut sim.incident, affliction.incident);
    sim.emit(Happening::lingering_ended(who, id));
    if ran_out {
        sim.run(&sim.realm.defs.lingering[id].then.clone(), Roles::of(who));
    }
    sim.incident = outer;
    if sim.person(who).activity.intent().is_none() {
        sim.prompt(who, Occasion::Done);
    }
}
