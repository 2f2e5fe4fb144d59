//! Doors, hidden exits and items.

use fateloom::Name;
use fateloom::input::{CloseDoor, DropItem, Lock, OpenDoor, Pick, PickUp, Search, TakeItem, Unlock};

use super::fighting::named;
use super::first_word;
use crate::commands::play::game::Game;
use crate::commands::play::matching::{best, fit, only, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::shortened;

pub fn open(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(OpenDoor::new(&game.player.id, door(&game.player, typed)?))
}

pub fn close(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(CloseDoor::new(&game.player.id, door(&game.player, typed)?))
}

pub fn unlock(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(Unlock::new(&game.player.id, door(&game.player, typed)?))
}

pub fn lock(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(Lock::new(&game.player.id, door(&game.player, typed)?))
}

pub fn pick(game: &mut Game, typed: &str) -> Outcome {
    let (first, rest) = super::first_word(typed);
    let is_lock = rest.is_empty() && game.player.fight().is_none() && door(&game.player, typed).is_ok();
    if first.eq_ignore_ascii_case("up") && !is_lock {
        return pick_up(game, rest);
    }
    game.attempt(Pick::new(&game.player.id, door(&game.player, typed)?))
}

fn pick_up(game: &mut Game, typed: &str) -> Outcome {
    let (player, typed) = (&game.player, without(&["the", "my"], typed));
    let lying = match player.fight() {
        Some(fight) => fight.ground,
        None => player.world.litter(&player.here()?.id)?,
    };
    if lying.is_empty() && !typed.is_empty() && player.fight().is_none() {
        return take(game, typed);
    }
    let mut input = PickUp::new(&player.id);
    input.gear = (!typed.is_empty()).then(|| named(lying.iter().map(|each| &each.gear), typed));
    game.attempt(input)
}

pub fn search(game: &mut Game, typed: &str) -> Outcome {
    if typed.is_empty() {
        return Err(Refusal::new("search what? Give a direction, or a word for something that you see"));
    }
    game.attempt(Search::new(&game.player.id, without(&["for", "among", "behind", "under", "the"], typed)))
}

pub fn take(game: &mut Game, typed: &str) -> Outcome {
    for (item, count) in lots(game.player.lying_here(), typed, "take", "you see")? {
        game.apply(TakeItem::new(&game.player.id, item).count(count))?;
    }
    game.take_time()
}

pub fn drop(game: &mut Game, typed: &str) -> Outcome {
    for (item, count) in lots(game.player.carried(), typed, "drop", "you have")? {
        game.apply(DropItem::new(&game.player.id, item).count(count))?;
    }
    game.take_time()
}

/// The exit that is named. Nothing, "door" and "lock" all name the only door in sight.
pub fn door(player: &Player, typed: &str) -> Outcome<Name> {
    let typed = without(&["the"], typed);
    if !["", "door", "lock"].contains(&typed.to_lowercase().as_str()) {
        return Ok(player.exit(typed)?.exit);
    }
    let doors = player.exits().into_iter().filter(|exit| exit.link.door.is_some()).map(|exit| exit.exit);
    only("door", doors.collect(), |exit| exit)?.ok_or_else(|| Refusal::new("you see no door here"))
}

/// Which of the lots `at_hand` are meant, and how many of each.
pub fn lots(at_hand: Vec<(Name, f64)>, typed: &str, verb: &str, you_have: &str) -> Outcome<Vec<(Name, f64)>> {
    if at_hand.is_empty() {
        return Err(Refusal(format!("{you_have} nothing to {verb}")));
    }
    let (amount, rest) = first_word(typed);
    let (most, typed) = match amount.parse::<u32>() {
        _ if amount.is_empty() => return Err(Refusal(format!("{verb} what? Name an item, or say `all`"))),
        _ if typed.eq_ignore_ascii_case("all") => return Ok(at_hand),
        _ if amount.eq_ignore_ascii_case("all") => (f64::INFINITY, rest),
        Ok(count) if !rest.is_empty() => (f64::from(count), rest),
        _ => (1.0, typed),
    };
    let (item, count) = only(typed, best(at_hand, |(item, _)| fit(typed, item, "")), |(item, _)| item)?
        .ok_or_else(|| Refusal(format!("{you_have} no `{}` to {verb}", shortened(typed))))?;
    Ok(vec![(item, count.min(most))])
}
