//! Growing up and growing old.

use fateloom_model::defs::Profile;
use fateloom_model::defs::lives::Stage;
use fateloom_model::event::Happening;
use fateloom_model::id::PersonId;

use super::{openings, reshape};
use crate::core::Sim;
use crate::core::agenda::Roles;

/// Moves someone on to the stage that their age has reached.
pub fn grow(sim: &mut Sim, who: PersonId) {
    let (seen, reached) = (sim.realm.life(who).stage, sim.realm.stage(who));
    let Some(to) = reached.filter(|_| reached != seen) else { return };
    sim.social_mut(who).life.stage = reached;
    let Some(from) = seen else { return };
    sim.emit(Happening::stage_reached(who, from, to));

    let defs = sim.realm.defs.clone();
    let [old, new] = [from, to].map(|stage| defs.lives.stages.get(stage).cloned().unwrap_or_default());
    let profile = &sim.person(who).profile;
    // The game has put these where they are.
    let is_fixed = profile.player || profile.essential;
    if let Some(works) = new.works.filter(|_| !is_fixed) {
        sim.social_mut(who).life.seeks_work = works && profile.job.is_none();
        if !works {
            openings::retire(sim, who);
        }
    }
    reshape(sim, who, |profile| {
        profile.tags.retain(|tag| !old.tags.contains(tag));
        profile.health = profile.health.filter(|_| old.health.is_none());
        dress(profile, &new);
    });
    sim.run(&new.then, Roles::of(who));
}

/// Gives a profile what goes with a stage.
pub fn dress(profile: &mut Profile, stage: &Stage) {
    profile.tags.extend_from_slice(&stage.tags);
    profile.health = stage.health.or(profile.health);
    if profile.job.is_none() || profile.routine.is_none() {
        profile.routine = stage.routine.or(profile.routine);
    }
}
