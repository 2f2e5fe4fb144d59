//! What a player may have their character do. The engine trusts its game with dice, bonuses and who is near whom, so
//! none of those is taken from a player.

use fateloom::combat::Square;
use fateloom::input::{JoinFight, StartFight};
use fateloom::{Input, Name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::shapes::Nothing;
use super::surroundings::{self, Surroundings, company, fight_of};
use crate::tidings::{self, PlayerEvent};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, to_value};

/// Something for a character to do. All but `fight` are the engine's inputs of the same name.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    /// Walks to a place, by ways that they know.
    Go { place: Name },
    /// Walks through an exit.
    Move { exit: Name },
    /// Swims through an exit.
    Swim { exit: Name },
    /// Climbs through an exit.
    Climb { exit: Name },
    /// Opens the door of an exit.
    OpenDoor { exit: Name },
    /// Closes it.
    CloseDoor { exit: Name },
    /// Unlocks it with its key.
    Unlock { exit: Name },
    /// Locks it.
    Lock { exit: Name },
    /// Picks its lock.
    Pick { exit: Name },
    /// Looks for a hidden exit, by direction or keyword.
    Search { exit: Name },
    /// Starts one of the pack's actions, with the walk to it. Its target must be here.
    Act { action: Name, target: Option<Name> },
    /// Takes what lies here and is nobody's.
    TakeItem { item: Name, count: Option<u32> },
    /// Leaves something here.
    DropItem { item: Name, count: Option<u32> },
    /// Buys from the stock of this place.
    Buy { item: Name, count: Option<u32> },
    /// Gives an item, or with none money, to someone here.
    HandOver { other: Name, item: Option<Name>, count: Option<u32> },
    /// Starts a talk with one of the townsfolk who is here.
    StartTalk { other: Name },
    /// Takes an option in a talk, counting from 0.
    Answer { option: u32 },
    /// Breaks a talk off.
    EndTalk,
    /// Starts a fight with someone here, or joins theirs against them.
    Fight { target: Name },
    /// Steps up to someone and attacks them.
    Attack { target: Name, weapon: Option<Name> },
    /// Moves on the grid.
    StepTo { square: Square },
    /// Gives up the attack for a focused defence.
    Defend,
    /// Picks up a weapon or a shield.
    PickUp { gear: Option<Name> },
    /// Ends their turn.
    EndTurn,
    /// Tries to get away.
    Flee,
}

/// What came of a command at once.
#[derive(Serialize, JsonSchema)]
pub struct CommandReply {
    /// The first hundred events that it brought the character. Their socket has these too.
    #[schemars(with = "Vec<PlayerEvent>")]
    events: Vec<Value>,
    /// What they see after it.
    surroundings: Surroundings,
}

pub fn obey(turn: &mut Turn, command: Command) -> Outcome<CommandReply> {
    let me = turn.me()?;
    let before = turn.served.cursor(&me);
    let input = match &command {
        Command::Fight { target } => engage(turn, &me, target)?,
        _ => allow(turn, &me, &command).and_then(|()| as_input(&me, &command))?,
    };
    turn.apply(input)?;
    Ok(CommandReply {
        events: tidings::page(turn, me, Some(before))?.events,
        surroundings: surroundings::look(turn, Nothing {})?,
    })
}

/// The same words for someone elsewhere as for someone who never was.
fn require_here(turn: &Turn, me: &Name, other: &Name) -> Outcome {
    if company(turn.world(), me).contains(other) {
        Ok(())
    } else {
        Err(Code::NotPossible.because("there is no such person here"))
    }
}

fn allow(turn: &Turn, me: &Name, command: &Command) -> Outcome {
    let world = turn.world();
    match command {
        // The same words for a secret place as for one that does not exist.
        Command::Go { place } if !world.route(me, place).is_ok_and(|route| route.is_some()) => {
            Err(Code::NotPossible.because("they know no way to walk there"))
        }
        Command::Act { action, target } => {
            target.iter().try_for_each(|other| require_here(turn, me, other))?;
            // With no target given, the engine picks one.
            let mut trial = world.clone();
            trial.apply(as_input(me, command)?)?;
            let aimed_at = trial.body(me).ok().and_then(|body| body.target).or(target.clone());
            let is_kind = turn.served.terms.kindnesses.contains(action);
            aimed_at.filter(|_| !is_kind).map_or(Ok(()), |other| require_fair_game(turn, &other))
        }
        Command::Attack { target, .. } => {
            require_here(turn, me, target).and_then(|()| require_fair_game(turn, target))
        }
        Command::HandOver { other, .. } => require_here(turn, me, other),
        Command::StartTalk { other } if turn.served.is_character(other) => {
            Err(Code::NotPossible.because("a talk is with one of the townsfolk"))
        }
        Command::StartTalk { other } => require_here(turn, me, other),
        Command::Answer { .. } => {
            world.talk(me)?.map_or(Ok(()), |talk| require_here(turn, me, &talk.partner))
        }
        _ => Ok(()),
    }
}

fn require_fair_game(turn: &Turn, other: &Name) -> Outcome {
    if turn.served.is_character(other) && !turn.served.terms.pvp {
        return Err(Code::NotPossible.because("in this world, players cannot aim that at each other"));
    }
    Ok(())
}

fn as_input(me: &Name, command: &Command) -> Outcome<Input> {
    let mut json = to_value(command);
    json.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    json["person"] = me.as_str().into();
    if matches!(command, Command::Attack { .. }) {
        json["approach"] = true.into();
    }
    Ok(Input::from_json(json)?)
}

fn engage(turn: &Turn, me: &Name, target: &Name) -> Outcome<Input> {
    require_here(turn, me, target)?;
    require_fair_game(turn, target)?;
    let Some(fight) = fight_of(turn.world(), target) else {
        return Ok(StartFight::new([("attackers", [me]), ("defenders", [target])]).into());
    };
    let sides = || fight.combatants.iter().filter_map(|it| Some((&it.person, &it.post.as_ref()?.side)));
    let theirs = sides().find(|(who, _)| *who == target).map(|(_, side)| side);
    let ours = fight.sides.iter().find(|side| Some(*side) != theirs).cloned().unwrap_or("attackers".into());
    sides().filter(|(_, side)| **side != ours).try_for_each(|(foe, _)| require_fair_game(turn, foe))?;
    Ok(JoinFight::new(me, ours).fight(fight.number).into())
}
