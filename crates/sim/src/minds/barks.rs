//! Saying lines, answering social acts, and the pull of practices. Barks themselves change nothing, so are not here.

use std::sync::Arc;

use fateloom_model::collections::Recent;
use fateloom_model::event::Happening;
use fateloom_model::id::{PersonId, SocialActId};
use fateloom_model::name::spaced;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Prompt, Realm, Utterance};
use fateloom_model::state::{Act, Asking, Intent, Reason};

use super::psyche::feelings;
use super::relations::ties;
use crate::core::Sim;
use crate::core::agenda::Roles;

/// An action may have something to say as it starts.
pub fn started(sim: &mut Sim, who: PersonId) {
    let Some(&Act { intent, .. }) = sim.person(who).activity.act() else { return };
    if let Some(topic) = sim.realm.defs.actions[intent.action].say
        && let Some(utterance) = sim.realm.choose_line(&Prompt::new(who, intent.target, Some(topic)))
    {
        say(sim, who, intent.target, utterance);
    }
}

pub fn ended(sim: &mut Sim, who: PersonId, Act { intent, .. }: &Act, done: f64) {
    if let Some((act, asked)) = sim.realm.defs.actions[intent.action].social_act.zip(intent.target)
        && done >= sim.realm.settings.barks.social_done
        && who != asked
        && [who, asked].iter().all(|each| sim.person(*each).is_active())
    {
        resolve(sim, act, who, asked);
    }
}

pub fn say(sim: &mut Sim, who: PersonId, listener: Option<PersonId>, Utterance { line, text }: Utterance) {
    let (now, then) = (sim.now(), sim.realm.defs.barks.lines[line].then.clone());
    sim.social_mut(who).said.set(line, now);
    sim.emit(Happening::said(who, listener, line, text));
    sim.run(&then, Roles { target: listener, ..Roles::of(who) });
}

pub fn resolve(sim: &mut Sim, id: SocialActId, asker: PersonId, asked: PersonId) {
    let (defs, mut stream) = (sim.realm.defs.clone(), sim.social_stream(asked, Purpose::Barking));
    let (score, chance) = sim.realm.weigh_act(id, [asker, asked], &mut stream);
    let (act, accepted) = (&defs.barks.acts[id], stream.chance(chance));
    sim.emit(Happening::asked(asker, asked, id, accepted, score));

    let (at, kept) = (sim.now(), sim.realm.settings.barks.acts_kept as usize);
    let askings = Arc::make_mut(&mut sim.realm.state.askings);
    askings.push_back(Asking { act: id, asker, asked, score, accepted, at });
    askings.keep_latest(kept);

    let response = if accepted { &act.yes } else { &act.no };
    for (who, about, feeling) in [(asker, asked, response.feeling), (asked, asker, act.feeling)] {
        feeling.into_iter().for_each(|feeling| feelings::feel(sim, who, feeling, Some(about), None));
    }
    let reason = format!("being asked: {}", spaced(&sim.realm.state.names[id]));
    ties::move_regard(sim, asked, asker, response.regard, Some(Reason::Words(reason.into())));
    sim.run(&response.then, Roles { target: Some(asked), ..Roles::of(asker) });
}

/// Gives `factor` the boost of each practice in which the action belongs to the person's role.
#[inline(never)]
pub fn sway(realm: &Realm, who: PersonId, intent: &Intent, factor: &mut impl FnMut(&str, f64)) {
    for each @ (_, practice) in realm.practices(intent.place) {
        if realm.role(who, each, intent.place).is_some_and(|role| role.actions.contains(intent.action)) {
            factor(&practice.label, practice.boost.unwrap_or(realm.settings.barks.practice_boost));
        }
    }
}
