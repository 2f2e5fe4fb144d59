//! Inputs about fights that go round by round.

pub mod rulings;
pub mod setup;
pub mod sheets;
pub mod turns;

use fateloom_model::defs::combat::Square;
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::spec::Throws;
use fateloom_model::state::combat::Fight;

use super::{Outcome, require_module};
use crate::core::Sim;
use crate::rules::combat::Bout;

fn require_combat(sim: &Sim) -> Outcome {
    require_module(sim.realm.settings.modules.combat, "combat")
}

/// The fight with this number, or else the latest.
fn find_fight(sim: &Sim, number: Option<u64>) -> Result<Fight, Mistake> {
    require_combat(sim)?;
    sim.realm.find_fight(number).cloned().map_err(|mistake| mistake.under("fight"))
}

/// Someone who is in a fight, and that fight.
fn find_member(sim: &Sim, field: &str, name: &str) -> Result<(PersonId, Fight), Mistake> {
    require_combat(sim)?;
    let who = sim.find_active(field, name)?;
    let idle =
        || Mistake::impossible(format!("{} is not in a fight", sim.person(who).profile.name)).under(field);
    Ok((who, sim.realm.fight_of(who).ok_or_else(idle)?.clone()))
}

/// Someone else in the same fight.
fn find_opponent(
    sim: &Sim,
    fight: &Fight,
    who: PersonId,
    field: &str,
    name: &str,
) -> Result<PersonId, Mistake> {
    let other = sim.find_active(field, name)?;
    if other == who {
        return Err(Mistake::impossible("it takes two different people").under(field));
    }
    let outside = || Mistake::impossible(format!("{} is not in this fight", sim.person(other).profile.name));
    fight.member(other).map(|_| other).ok_or_else(|| outside().under(field))
}

fn require_on_grid(fight: &Fight, square: Square) -> Outcome {
    let [width, height] = fight.grid.size;
    if fight.grid.contains(square) {
        return Ok(());
    }
    Err(Mistake::expected(format!("a square from 0,0 to {},{}", width - 1, height - 1), square))
}

/// Has `act` work on a fight, and plays on from there. `act` makes its checks before its first change.
///
/// Which dice a number stands for comes out only in the rolling, so with any given, the world is put back
/// if one proves impossible.
fn play(
    sim: &mut Sim,
    fight: Fight,
    dice: &Option<Throws>,
    act: impl FnOnce(&mut Bout<'_>) -> Outcome,
) -> Outcome {
    let given = dice.as_ref().map_or(Ok(Vec::new()), Throws::listed)?;
    let before = (!given.is_empty()).then(|| sim.checkpoint());
    let mut bout = Bout::new(sim, fight);
    bout.given = given;
    act(&mut bout)?;
    let Some((misfit, before)) = bout.close().zip(before) else { return Ok(()) };
    sim.roll_back(before);
    Err(misfit)
}
