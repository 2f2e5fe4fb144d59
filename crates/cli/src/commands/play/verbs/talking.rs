//! `talk`, and the numbers that answer.

use fateloom::Voice;
use fateloom::input::{Answer, StartTalk};
use fateloom::view::{OfferView, TalkView};

use crate::commands::play::game::Game;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::chance;
use crate::page::Page;
use crate::people;

pub fn talk(game: &mut Game, typed: &str) -> Outcome {
    let me = game.player.id.clone();
    if typed.is_empty() {
        let talk = under_way(game)?;
        write(game, &talk, Page::default());
        return Ok(());
    }

    if let Ok(number) = typed.parse::<u32>() {
        let talk = under_way(game)?;
        let Some(index) = number.checked_sub(1).filter(|index| (*index as usize) < talk.options.len()) else {
            return Err(Refusal(format!("choose a number from 1 to {}", talk.options.len())));
        };
        game.apply(Answer::new(&me, index))?;
    } else {
        let other = game.player.person_here(typed.strip_prefix("to ").unwrap_or(typed))?;
        game.apply(StartTalk::new(&me, other.id))?;
    }
    let upshot = std::mem::take(&mut game.page);
    if let Some(talk) = game.player.world.talk(&me)? {
        write(game, &talk, upshot);
    }
    Ok(())
}

/// The engine leaves it to the game to say who is near enough.
fn under_way(game: &Game) -> Outcome<TalkView> {
    let is_here = |talk: &TalkView| game.player.company().iter().any(|other| other.id == talk.partner);
    let talk = game.player.world.talk(&game.player.id)?.filter(|talk| talk.ended.is_none() && is_here(talk));
    talk.ok_or_else(|| Refusal::new("you are talking to nobody here; try `talk PERSON`"))
}

/// The `upshot` of the player's words, such as a check, goes straight after them.
fn write(game: &mut Game, talk: &TalkView, mut upshot: Page) {
    let name = people::name(&game.player.world, &talk.partner);
    for line in talk.lines.iter().skip(talk.earlier) {
        game.page.line(match line.by {
            Voice::Partner => format!("{name}: \"{}\"", line.text),
            Voice::Speaker => format!("You: \"{}\"", line.text),
            _ => line.text.to_string(),
        });
        game.page.append(&mut upshot);
    }
    game.page.append(&mut upshot);
    for (number, option) in (1..).zip(&talk.options) {
        game.page.line(format!("{number}. {}{}", option.label, terms(option)));
    }
}

fn terms(option: &OfferView) -> String {
    match (&option.needs, option.skill.as_ref().zip(option.chance)) {
        (Some(gate), _) => format!(" (needs {gate})"),
        (None, Some((skill, odds))) => format!(" ({skill}, {})", chance(odds)),
        (None, None) => String::new(),
    }
}
