//! Getting away, by whichever exit comes to hand.

use fateloom_model::check::Trial;
use fateloom_model::event::Happening;
use fateloom_model::expr::Pool;
use fateloom_model::id::{PersonId, SkillId};
use fateloom_model::map::{Exit, Sector};
use fateloom_model::realm::Realm;
use fateloom_model::state::Person;

use super::{crossings, lose, roll, stream};
use crate::core::Sim;
use crate::core::activity;
use crate::core::agenda::{Journey, Motive};

/// The caller has made sure that they can walk and have the endurance.
pub fn flee(sim: &mut Sim, who: PersonId, opponent: Option<PersonId>, motive: Motive) {
    let (realm, person, checks) = (&sim.realm, sim.person(who), &sim.realm.settings.checks);
    let (from, exposed_at) = (person.place, -i64::from(checks.flee_exposed));
    let trial = opponent.map(|opponent| {
        let lead = realm.level(person) - realm.level(realm.person(opponent));
        Trial::new(SkillId::FLEE, checks.flee_difficulty - checks.flee_per_level * lead)
    });
    let exits: Vec<Exit> = realm.exits(from).filter(|exit| is_escape(realm, person, *exit)).collect();

    lose(sim, who, Pool::Endurance, checks.flee_cost);
    let failed_by = trial.map(|trial| roll(sim, who, &trial)).filter(|margin| *margin <= 0);
    let exit = exits.get(stream(sim, who).below(exits.len())).filter(|_| failed_by.is_none());
    let exposed = failed_by.is_some_and(|margin| margin <= exposed_at);
    sim.emit(Happening::fled(who, opponent, from, exit.map(|exit| exit.to), exposed));
    if let Some(&exit) = exit {
        activity::stop(sim, who);
        crossings::set_out(sim, who, exit, Journey::to(exit.to, motive));
    }
}

fn is_escape(realm: &Realm, person: &Person, exit: Exit) -> bool {
    let too_slow = realm.link(exit).climb || realm.place(exit.to).sector == Sector::WaterSail;
    realm.knows(person, exit) && !realm.is_shut(exit) && !too_slow
}
