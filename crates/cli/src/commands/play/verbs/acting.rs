//! `do` and `wait`

use fateloom::Name;
use fateloom::input::Act;

use crate::commands::play::game::{Game, LONGEST_WAIT};
use crate::commands::play::matching::{Fit, best, fit, only, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::span;
use crate::words::joined;

/// Minutes: enough to get back the endurance for a search or a swim.
const BARE_WAIT: f64 = 10.0;

pub fn act(game: &mut Game, typed: &str) -> Outcome {
    let Player { world, id: me, .. } = &game.player;
    let actions = Vec::from_iter(world.actions().into_iter().map(|action| action.id));
    if actions.is_empty() {
        return Err(Refusal::new("this world has no actions to do"));
    }
    if typed.is_empty() {
        let possible = joined(actions.iter().filter(|action| world.odds(Act::new(me, *action)).is_ok()));
        game.page
            .line(format!("You could do: {}.", if possible.is_empty() { "nothing now" } else { &possible }));
        return Ok(());
    }
    let (action, target) = action_in(typed, &actions)?;
    let aim = |target| game.player.person(without(&["with", "to", "at", "on"], target));
    let (target, start) = ((!target.is_empty()).then(|| aim(&target)).transpose()?, world.minute());
    see_through(game, action, target)?;
    tell_time(game, start);
    Ok(())
}

/// Whether the word is the whole id of one of the pack's actions, for which `do` can be left out.
pub fn is_action(player: &Player, word: &str) -> bool {
    player.world.actions().iter().any(|action| action.id.eq_ignore_ascii_case(word))
}

/// Has the player walk to an act, and do it to its end.
pub fn see_through(game: &mut Game, action: &str, target: Option<Name>) -> Outcome {
    let mut act = Act::new(&game.player.id, action);
    act.target = target;
    game.apply(act)?;
    game.finish_walk()?;
    let body = game.player.world.body(&game.player.id);
    if let Some(end) = body.ok().and_then(|body| body.action.and(body.end)) {
        game.wait_until(end.min(game.player.world.minute() + LONGEST_WAIT))?;
    }
    Ok(())
}

pub fn wait(game: &mut Game, typed: &str) -> Outcome {
    match game.player.fight().map(|fight| fight.awaits) {
        Some(fateloom::combat::Awaiting::Clock) => return game.take_time(),
        Some(_) => return super::fighting::pass(game, typed),
        None => {}
    }
    let minutes = if typed.is_empty() { Some(BARE_WAIT) } else { minutes_in(without(&["for"], typed)) };
    let minutes = minutes
        .filter(|minutes| (1.0..=LONGEST_WAIT * 60.0).contains(&(minutes * 60.0)))
        .ok_or_else(|| {
            Refusal(format!(
                "wait how long? From `1s` to `{}`; a plain number is minutes",
                span(LONGEST_WAIT)
            ))
        })?;
    let start = game.player.world.minute();
    game.wait_until(start + minutes)?;
    tell_time(game, start);
    Ok(())
}

fn tell_time(game: &mut Game, start: f64) {
    game.narrator.sum_up(&mut game.page);
    let passed = span(game.player.world.minute() - start);
    game.page.line(format!("{}{passed} passed.", if game.narrator.is_alarmed { "Only " } else { "" }));
}

/// The action that the first words name, as with `buy bread`, and the words after them.
fn action_in<'a>(typed: &str, actions: &'a [Name]) -> Outcome<(&'a Name, String)> {
    let words = Vec::from_iter(typed.split_whitespace());
    for length in (1..=words.len()).rev() {
        let (name, least) = (words[..length].join(" "), if length == 1 { Fit::Starts } else { Fit::Name });
        let found = best(actions, |action| fit(&name, action, "").filter(|fit| *fit >= least));
        if let Some(action) = only(&name, found, |action| action)? {
            return Ok((action, words[length..].join(" ")));
        }
    }
    Err(Refusal::unknown("action", words[0], actions.iter().map(Name::as_str), "`do` lists them"))
}

/// "5", "30s", "2 hours", "1h30".
fn minutes_in(typed: &str) -> Option<f64> {
    let typed = typed.to_lowercase();
    let (number, rest) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
    let (unit, rest) = rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
    let number = number.trim().parse::<f64>().ok().filter(|number| *number >= 0.0)?;
    match (unit, rest.trim()) {
        ("s" | "sec" | "secs" | "second" | "seconds", "") => Some(number / 60.0),
        ("" | "m" | "min" | "mins" | "minute" | "minutes", "") => Some(number),
        ("h" | "hour" | "hours", "") => Some(number * 60.0),
        ("h" | "hour" | "hours", minutes) => Some(number * 60.0 + minutes_in(minutes)?),
        ("d" | "day" | "days", "") => Some(number * 1440.0),
        _ => None,
    }
}
