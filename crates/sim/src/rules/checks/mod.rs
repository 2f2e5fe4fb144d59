//! Skill checks, and getting about by them.

pub mod crossings;
pub mod currents;
pub mod doors;
pub mod fleeing;

use fateloom_model::check::Trial;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::PersonId;
use fateloom_model::random::{Purpose, Stream};

use crate::core::{Sim, pools};

/// Makes a check and logs it. It is passed if the margin that this gives is above 0.
pub fn roll(sim: &mut Sim, who: PersonId, trial: &Trial) -> i64 {
    let mut margin = 1;
    if sim.realm.settings.modules.checks {
        let mut stream = stream(sim, who);
        let attempt = sim.realm.attempt(sim.person(who), trial, &mut stream);
        let (opponent, place) =
            (trial.opponent.map(|(opponent, _)| opponent), sim.person(who).footing(sim.now()));
        margin = attempt.margin;
        sim.emit(Happening::checked(who, trial.skill, opponent, place, Box::new(attempt)));
    }
    sim.person_mut(who).margin = margin;
    margin
}

fn stream(sim: &mut Sim, who: PersonId) -> Stream {
    sim.person_mut(who).luck.draw(Purpose::Checks).stream()
}

fn lose(sim: &mut Sim, who: PersonId, pool: Pool, points: f64) {
    pools::set(sim, who, pool, sim.realm.left(sim.person(who), pool) - points);
}
