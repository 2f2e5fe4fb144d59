//! What a combatant does with their turn.

use std::sync::Arc;

use fateloom_model::defs::combat::{Ban, Turnout};
use fateloom_model::id::PersonId;
use fateloom_model::input::{Attack, Defend, EndTurn, Flee, PickUp, StepTo};
use fateloom_model::mistake::Mistake;
use fateloom_model::state::combat::{Fight, Lying};

use super::{find_member, find_opponent, play, require_combat, setup};
use crate::core::Sim;
use crate::inputs::Outcome;

pub fn step(sim: &mut Sim, input: &StepTo) -> Outcome {
    let (who, fight) = find_turn(sim, &input.person)?;
    play(sim, fight, &None, |bout| {
        let Some(member) = bout.fight.member(who).filter(|member| member.at != input.square).cloned() else {
            bout.alter(who, |member| member.facing = input.facing.unwrap_or(member.facing));
            return Ok(());
        };
        setup::require_vacant(&bout.fight, input.square).map_err(|mistake| mistake.under("square"))?;
        bout.allow(who, &[Ban::Movement])?;
        if !bout.forfeits(who, &[Ban::Movement]) {
            bout.walk(who, bout.route(&member, input.square)?);
            bout.alter(who, |member| member.facing = input.facing.unwrap_or(member.facing));
        }
        Ok(())
    })
}

pub fn attack(sim: &mut Sim, input: &Attack) -> Outcome {
    let (who, fight) = find_turn(sim, &input.person)?;
    find_opponent(sim, &fight, who, "target", &input.target)?;
    let swing = sim.realm.swing(input)?;
    play(sim, fight, &input.dice, |bout| {
        let (path, plan) =
            if input.approach { bout.line_up(&swing)? } else { (Vec::new(), bout.aim(&swing)?) };
        bout.walk(who, path);
        bout.alter(who, |member| member.stance.holds_ground = input.hold_ground);
        bout.attack(&swing, plan);
        Ok(())
    })
}

pub fn defend(sim: &mut Sim, input: &Defend) -> Outcome {
    let (who, fight) = find_turn(sim, &input.person)?;
    play(sim, fight, &None, |bout| bout.allow(who, &[Ban::FocusedDefense]).map(|()| bout.focus(who)))
}

pub fn flee(sim: &mut Sim, input: &Flee) -> Outcome {
    let (who, fight) = find_turn(sim, &input.person)?;
    let named =
        input.opponent.as_ref().map(|name| find_opponent(sim, &fight, who, "opponent", name)).transpose()?;
    play(sim, fight, &input.dice, |bout| {
        bout.allow_flight(who)?;
        bout.flee(who, named.or_else(|| bout.nearest_foe(who)));
        Ok(())
    })
}

pub fn end(sim: &mut Sim, input: &EndTurn) -> Outcome {
    let (who, fight) = find_turn(sim, &input.person)?;
    play(sim, fight, &None, |bout| {
        if input.auto {
            bout.act_by_policy(who);
        } else {
            bout.tell(who, Turnout::Passed);
            bout.end_turn(who);
        }
        Ok(())
    })
}

pub fn pick_up(sim: &mut Sim, input: &PickUp) -> Outcome {
    require_combat(sim)?;
    let who = sim.find_active("person", &input.person)?;
    if sim.realm.is_fighting(who) {
        let (_, mut fight) = find_turn(sim, &input.person)?;
        let at = fight.member(who).map(|member| member.at).unwrap_or_default();
        let index = choose(&fight.ground, who, input, |lying| lying.at.distance(at))?;
        let lying = fight.ground.remove(index);
        return play(sim, fight, &None, |bout| {
            bout.take_up(who, lying);
            Ok(())
        });
    }
    let place = sim.person(sim.find_standing(&input.person)?).place;
    let (place, index) = {
        let mut heaps =
            sim.realm.litter_around(place).map(|(place, heap)| Ok((place, choose(heap, who, input, |_| 0)?)));
        let first =
            heaps.next().unwrap_or_else(|| choose(&[], who, input, |_| 0).map(|index| (place, index)));
        first.or_else(|mistake: Mistake| heaps.find(Result::is_ok).unwrap_or(Err(mistake)))?
    };
    let litter = Arc::make_mut(&mut sim.realm.state.fights.litter);
    let lying = litter.entry(place).or_default().remove(index);
    litter.retain(|_, heap| !heap.is_empty());
    play(sim, Fight::default(), &None, |bout| {
        bout.take_up(who, lying);
        Ok(())
    })
}

/// The position of what they mean, which must be within a square.
fn choose(
    ground: &[Lying],
    who: PersonId,
    input: &PickUp,
    distance: impl Fn(&Lying) -> u32,
) -> Result<usize, Mistake> {
    let meant = ground
        .iter()
        .enumerate()
        .filter(|(_, lying)| input.gear.as_ref().is_none_or(|id| lying.gear.id == *id));
    match (meant.min_by_key(|(_, lying)| (distance(lying).max(1), lying.owner != who)), &input.gear) {
        (Some((index, lying)), _) if distance(lying) <= 1 => Ok(index),
        (Some((_, lying)), _) => {
            let (label, at) = (lying.gear.label.in_language("en"), lying.at);
            Err(Mistake::impossible(format!("the {label} lies at {at}, {} squares away", distance(lying))))
        }
        (None, Some(id)) if !ground.is_empty() => {
            Err(Mistake::unknown("gear on the ground", id, ground.iter().map(|it| it.gear.id.as_str()))
                .under("gear"))
        }
        (None, _) => Err(Mistake::impossible("no weapon or shield lies here")),
    }
}

/// Someone whose turn it is, and their fight.
fn find_turn(sim: &Sim, name: &str) -> Result<(PersonId, Fight), Mistake> {
    let (who, fight) = find_member(sim, "person", name)?;
    let called = |who| &sim.person(who).profile.name;
    let (why, help) = match fight.turn {
        _ if !fight.pending.is_empty() => ("a critical waits for a ruling".to_owned(), None),
        _ if fight.round == 0 => ("the fight has not begun".to_owned(), Some("give `begin_fight`")),
        Some(turn) if turn == who => return Ok((who, fight)),
        Some(turn) => (format!("it is {}'s turn, not {}'s", called(turn), called(who)), None),
        None => (format!("round {} has been played", fight.round), Some("let time pass for the next")),
    };
    Err(help.into_iter().fold(Mistake::impossible(why), Mistake::with_help))
}
