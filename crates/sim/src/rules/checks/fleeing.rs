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
    let (realm, checks) = (&sim.realm, &sim.realm.settings.checks);
    let (from, exposed_at) = (sim.person(who).place, -i64::from(checks.flee_exposed));
    let (trial, exits) = (opponent.map(|opponent| trial(realm, who, opponent)), escapes(realm, who));

    lose(sim, who, Pool::Endurance, checks.flee_cost);
    let failed_by = trial.map(|trial| roll(sim, who, &trial)).filter(|margin| *margin <= 0);
    let exit = exits.get(stream(sim, who).below(exits.len())).filter(|_| failed_by.is_none());
    let exposed = failed_by.is_some_and(|margin| margin <= exposed_at);
    sim.emit(Happening::fled(who, opponent, from, exit.map(|exit| exit.to), exposed));
    exit.into_iter().for_each(|exit| run(sim, who, *exit, motive));
}

pub fn trial(realm: &Realm, who: PersonId, opponent: PersonId) -> Trial {
    let (checks, [own, theirs]) =
        (&realm.settings.checks, [who, opponent].map(|it| realm.level(realm.person(it))));
    Trial::new(SkillId::FLEE, checks.flee_difficulty - checks.flee_per_level * (own - theirs))
}

pub fn escapes(realm: &Realm, who: PersonId) -> Vec<Exit> {
    let person = realm.person(who);
    realm.exits(person.place).filter(|exit| is_escape(realm, person, *exit)).collect()
}

pub fn run(sim: &mut Sim, who: PersonId, exit: Exit, motive: Motive) {
    activity::stop(sim, who);
    crossings::set_out(sim, who, exit, Journey::to(exit.to, motive));
}

fn is_escape(realm: &Realm, person: &Person, exit: Exit) -> bool {
    let too_slow = realm.link(exit).climb || realm.place(exit.to).sector == Sector::WaterSail;
    realm.knows(person, exit) && !realm.is_shut(exit) && !too_slow
}
