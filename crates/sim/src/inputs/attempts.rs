//! Inputs by which someone tries something where they stand: a check, an exit, a door, a search.

use fateloom_model::check::Trial;
use fateloom_model::choice::Occasion;
use fateloom_model::expr::Pool;
use fateloom_model::id::{PersonId, SkillId};
use fateloom_model::input::{Check, Flee, Pick, Search};
use fateloom_model::map::{DoorState, Exit};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::time::Span;

use super::{Outcome, require_module};
use crate::core::agenda::{Journey, Motive};
use crate::core::{Sim, activity};
use crate::rules::checks::{self, crossings, doors, fleeing};

/// What can be done to a door without a check.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    Open,
    Close,
    Unlock,
    Lock,
}

pub fn check(sim: &mut Sim, input: &Check) -> Outcome {
    let (who, skill) = (sim.find_active("person", &input.person)?, sim.find("skill", &input.skill)?);
    let against = input.against.as_ref().map(|against| sim.find("against", against)).transpose()?;
    let opponent = input.opponent.as_ref().map(|opponent| find_opponent(sim, who, opponent)).transpose()?;
    if against.is_some() && opponent.is_none() {
        return Err(Mistake::from(Cause::Missing("opponent".into())).with_help("`against` is their skill"));
    }
    require_module(sim.realm.settings.modules.checks, "checks")?;
    let opponent = opponent.map(|opponent| (opponent, against.unwrap_or(skill)));
    checks::roll(sim, who, &Trial { opponent, ..Trial::new(skill, input.difficulty.0) });
    Ok(())
}

/// Goes through an exit on foot, or else `by` swimming or climbing.
pub fn pass(sim: &mut Sim, person: &str, exit: &str, by: Option<SkillId>) -> Outcome {
    let (who, exit, way) = find_exit(sim, person, exit)?;
    let realm = &sim.realm;
    if let Some(door) = realm.door(exit).filter(|_| realm.is_shut(exit)) {
        return Err(Mistake::impossible(format!("{way} is {door}")));
    }
    match realm.crossing(exit).map(|trial| trial.skill) {
        needed if needed == by => {}
        Some(SkillId::SWIM) => {
            return Err(Mistake::impossible(format!("{way} has to be swum")).with_help("use `swim`"));
        }
        Some(_) => {
            return Err(Mistake::impossible(format!("{way} has to be climbed")).with_help("use `climb`"));
        }
        None => return Err(Mistake::impossible(format!("{way} can simply be walked"))),
    }
    require_legs(sim, who)?;
    afford(sim, who, realm.move_cost(exit))?;

    activity::stop(sim, who);
    if !crossings::pass(sim, who, exit, Journey::to(exit.to, Motive::of_input(&sim.realm))) {
        sim.prompt(who, Occasion::Failure);
    }
    Ok(())
}

pub fn handle_door(sim: &mut Sim, person: &str, exit: &str, handling: Handling) -> Outcome {
    use DoorState::{Closed, Locked, Open};

    let (who, exit, way) = find_exit(sim, person, exit)?;
    let (before, after) = match handling {
        Handling::Open => (Closed, Open),
        Handling::Close => (Open, Closed),
        Handling::Unlock => (Locked, Closed),
        Handling::Lock => (Closed, Locked),
    };
    require_door(sim, exit, &way, before)?;
    if [before, after].contains(&Locked) && !sim.realm.holds_key(sim.person(who), exit) {
        return Err(Mistake::impossible(match sim.realm.link(exit).door.and_then(|door| door.key) {
            Some(key) => format!("{way} takes the {}", sim.realm.item_label(key)),
            None => format!("{way} has no key"),
        }));
    }
    doors::set(sim, who, exit, after);
    Ok(())
}

pub fn pick(sim: &mut Sim, input: &Pick) -> Outcome {
    let (who, exit, way) = find_exit(sim, &input.person, &input.exit)?;
    require_door(sim, exit, &way, DoorState::Locked)?;
    if sim.realm.link(exit).door.is_some_and(|door| door.pickproof) {
        return Err(Mistake::impossible(format!("{way} has a lock that cannot be picked")));
    }
    afford(sim, who, sim.realm.settings.checks.pick_cost)?;
    doors::pick(sim, who, exit);
    Ok(())
}

pub fn search(sim: &mut Sim, input: &Search) -> Outcome {
    let who = find_ready(sim, &input.person)?;
    afford(sim, who, sim.realm.settings.checks.search_cost)?;
    doors::search(sim, who, &input.exit);
    Ok(())
}

pub fn flee(sim: &mut Sim, input: &Flee) -> Outcome {
    if input.dice.is_some() || sim.realm.is_fighting(sim.find_active("person", &input.person)?) {
        return super::combat::turns::flee(sim, input);
    }
    let who = find_ready(sim, &input.person)?;
    let opponent = input.opponent.as_ref().map(|opponent| find_opponent(sim, who, opponent)).transpose()?;
    if let Some(absent) = opponent.filter(|other| !sim.realm.is_around(*other, sim.person(who).place)) {
        return Err(Mistake::impossible(format!("{} is not here", name(sim, absent))));
    }
    require_legs(sim, who)?;
    afford(sim, who, sim.realm.settings.checks.flee_cost)?;
    fleeing::flee(sim, who, opponent, Motive::of_input(&sim.realm));
    Ok(())
}

fn find_ready(sim: &Sim, person: &str) -> Result<PersonId, Mistake> {
    require_module(sim.realm.settings.modules.checks, "checks")?;
    sim.find_standing(person)
}

fn find_opponent(sim: &Sim, who: PersonId, name: &str) -> Result<PersonId, Mistake> {
    let opponent = sim.find_active("opponent", name)?;
    if opponent == who {
        return Err(Mistake::impossible("nobody can be their own opponent").under("opponent"));
    }
    Ok(opponent)
}

/// The person, the exit, and what a message calls it. One that is hidden from them is as good as none.
fn find_exit(sim: &Sim, person: &str, word: &str) -> Result<(PersonId, Exit, String), Mistake> {
    let who = find_ready(sim, person)?;
    let (realm, person) = (&sim.realm, sim.person(who));
    let known = || realm.exits(person.place).filter(|exit| realm.knows(person, *exit));
    let exit = known()
        .find(|exit| realm.answers_to(*exit, word))
        .or_else(|| known().find(|exit| realm.name(exit.to) == word))
        .ok_or_else(|| {
            Mistake::impossible(format!("there is no exit `{word}` at {}", realm.place(person.place).name))
        })?;
    let way = match exit.direction {
        Some(direction) => format!("the way {direction}"),
        None => format!("the way to {}", realm.place(exit.to).name),
    };
    Ok((who, exit, way))
}

fn require_door(sim: &Sim, exit: Exit, way: &str, wanted: DoorState) -> Outcome {
    match sim.realm.door(exit) {
        Some(door) if door == wanted => Ok(()),
        Some(door) => Err(Mistake::impossible(format!("{way} is {door}, not {wanted}"))),
        None => Err(Mistake::impossible(format!("{way} has no door"))),
    }
}

fn afford(sim: &Sim, who: PersonId, cost: f64) -> Outcome {
    let left = sim.realm.left(sim.person(who), Pool::Endurance);
    if left < cost {
        let tired = format!("that takes {cost} endurance, and {} has {}", name(sim, who), left.floor());
        return Err(Mistake::impossible(tired).with_help("it comes back with rest"));
    }
    Ok(())
}

fn require_legs(sim: &Sim, who: PersonId) -> Outcome {
    let time = sim.realm.walk_time(sim.person(who), Span::MINUTE);
    time.map(drop).ok_or_else(|| Mistake::impossible(format!("{} cannot walk", name(sim, who))))
}

fn name(sim: &Sim, who: PersonId) -> &str {
    &sim.person(who).profile.name
}
