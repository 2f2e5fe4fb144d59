//! Striking, tending, setting traps and poisoning.

use fateloom::input::{SetTrap, Strike, Taint, Tend};
use fateloom::pack::Usage;
use fateloom::{Malice, Name, Stance};

use crate::commands::play::game::Game;
use crate::commands::play::matching::{fit, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::words::joined;

/// What stands for the pot of a place.
const POT: [&str; 3] = ["", "pot", "food"];

/// Whoever chooses to fight hits back, as does a friend who is called on.
pub fn strike(game: &mut Game, typed: &str) -> Outcome {
    let (me, other) = (game.player.id.clone(), game.player.someone("strike", typed)?);
    game.apply(Strike::new(&me, &other))?;
    let striker = match game.narrator.answer.take() {
        Some((Stance::Fight, _)) => Some(other),
        Some((_, helper)) => helper,
        None => None,
    };
    if let Some(striker) = striker {
        game.narrator.is_answered = true;
        game.apply(Strike::new(striker, me).intent(Malice::Defense))?;
    }
    game.take_time()
}

pub fn tend(game: &mut Game, typed: &str) -> Outcome {
    let me = game.player.id.clone();
    let patient = if ["", "me", "myself"].contains(&typed) {
        me.clone()
    } else {
        game.player.someone("tend", typed)?
    };
    game.attempt(Tend::new(patient).by(me))
}

/// "snare", "a snare for ada".
pub fn trap(game: &mut Game, typed: &str) -> Outcome {
    let (player, kinds) = (&game.player, game.player.world.traps());
    let (typed, victim) = meant_for(player, typed)?;
    let typed = without(&["a", "an", "the"], typed);
    if kinds.is_empty() {
        return Err(Refusal::new("this world has no traps; its pack could include `std/harm`"));
    }
    let is_any = ["", "trap"].contains(&typed);
    let named =
        Vec::from_iter(kinds.iter().filter(|kind| is_any || fit(typed, &kind.id, &kind.label).is_some()));
    let Some(kind) = named.iter().find(|kind| kind.means.as_ref().is_none_or(|means| carries(player, means)))
    else {
        let makings =
            joined(named.iter().flat_map(|kind| &kind.means).map(|item| player.world.item_label(item)));
        return Err(if named.is_empty() {
            Refusal::unknown(
                "trap",
                typed,
                kinds.iter().map(|kind| kind.id.as_str()),
                "`trap` alone sets any",
            )
        } else {
            Refusal(format!("you have nothing to set it with; it takes: {makings}"))
        });
    };
    let mut input = SetTrap::new(&kind.id).by(&player.id);
    input.victim = victim;
    game.attempt(input)
}

/// "the pot", "bread for ada".
pub fn poison(game: &mut Game, typed: &str) -> Outcome {
    let player = &game.player;
    let (typed, victim) = meant_for(player, typed)?;
    let (typed, means) = (without(&["the", "my"], typed), player.world.means());
    let mut poisons = means.iter().filter(|means| means.usage == Usage::Dose && carries(player, &means.item));
    let course =
        poisons.find_map(|means| means.course.as_ref()).ok_or_else(|| Refusal::new("you have no poison"))?;
    let mut input = Taint::new(course).by(&player.id);
    input.victim = victim;
    if !POT.contains(&typed) {
        let among = |lots: Vec<(Name, f64)>| {
            lots.into_iter()
                .map(|(item, _)| item)
                .find(|item| fit(typed, item, &player.world.item_label(item)).is_some())
        };
        input.item = among(player.lying_here());
        if input.item.is_none() {
            let absent = || Refusal::new("there is none of that here; try `poison pot`, or name some goods");
            (input.item, input.holder) =
                (Some(among(player.carried()).ok_or_else(absent)?), Some(player.id.clone()));
        }
    }
    game.attempt(input)
}

/// Splits off a closing "for PERSON".
fn meant_for<'a>(player: &Player, typed: &'a str) -> Outcome<(&'a str, Option<Name>)> {
    match typed.split_once(" for ").or_else(|| Some(("", typed.strip_prefix("for ")?))) {
        Some((what, whom)) => Ok((what.trim(), Some(player.person(whom.trim())?))),
        None => Ok((typed, None)),
    }
}

fn carries(player: &Player, item: &Name) -> bool {
    player.carried().iter().any(|(held, count)| held == item && *count >= 1.0)
}
