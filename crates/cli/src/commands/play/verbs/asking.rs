//! `odds` and `why`

use fateloom::input::{Act, Check, Climb, Pick, Swim};
use fateloom::view::Odds;
use fateloom::{Error, Input, Name};

use super::{dealing, first_word, handling, moving};
use crate::commands::play::game::Game;
use crate::commands::play::narrator::{Trial, verdict};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::chance;
use crate::commands::why::{write_outcome, write_weighed};
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::people;
use crate::words::percent;

pub fn odds(game: &mut Game, typed: &str) -> Outcome {
    if let ("attack", whom) = first_word(typed) {
        return super::fighting::odds(game, whom);
    }
    if let Some(outcome) = super::venturing::odds(game, typed) {
        return outcome;
    }
    if let Some((witness, bribe)) = silencing(&game.player, typed)? {
        game.page
            .line(format!("Your chance is {}.", percent(game.player.world.silence_odds(&witness, bribe)?)));
        return Ok(());
    }
    let Some(Odds { parts, chance: odds, .. }) = game.player.world.odds(attempt(&game.player, typed)?)?
    else {
        game.page.line("That takes no check.");
        return Ok(());
    };
    let least = 1 - parts.iter().map(|(_, points)| points).sum::<i64>();
    game.page.line(format!("Your chance is {}: it takes a roll of {least} or more.", chance(odds)));
    write_sum(&mut game.page, parts);
    Ok(())
}

pub fn why(game: &mut Game, typed: &str) -> Outcome {
    let Game { player, page, narrator, .. } = game;
    let is_own = typed.is_empty() || typed.eq_ignore_ascii_case("me");
    let person = if is_own { player.id.clone() } else { player.person(typed)? };
    if person != player.id {
        return write_decision(page, player, &person);
    }
    match narrator.trial.as_ref().ok_or_else(|| Refusal::new("you have made no check yet"))? {
        Trial::Ventured(number) => {
            let run =
                player.world.venture(*number).ok_or_else(|| Refusal::new("that venture is forgotten"))?;
            crate::commands::activities::working::write_working(page, &player.world, &run);
        }
        Trial::VainSearch => page.line("You found nothing. Either nothing is there, or you missed it."),
        Trial::Rolled { title, attempt } => {
            page.line(verdict(title, attempt));
            let throws = attempt.throws.iter().map(|throw| (Name::from("throw"), i64::from(*throw)));
            let margin = (Name::from("margin, which passes above 0"), attempt.margin);
            write_sum(page, throws.chain(attempt.odds.parts.clone()).chain([margin]));
        }
    }
    Ok(())
}

/// The witness and any bribe, if that is what is asked about. Neither takes a check.
fn silencing(player: &Player, typed: &str) -> Outcome<Option<(Name, Option<f64>)>> {
    let (verb, rest) = first_word(typed);
    Ok(match verb.to_lowercase().as_str() {
        "bribe" => dealing::offer(player, rest).map(|(witness, sum)| Some((witness, Some(sum))))?,
        "threaten" => Some((player.someone(verb, rest)?, None)),
        _ => None,
    })
}

fn attempt(player: &Player, typed: &str) -> Outcome<Input> {
    let ((skill, rest), me) = (first_word(typed), &player.id);
    let skill = skill.to_lowercase();
    if let Ok(difficulty) = rest.parse::<i32>() {
        return Ok(Check::new(me, skill).difficulty(difficulty).into());
    }
    Ok(match skill.as_str() {
        "swim" => Swim::new(me, moving::crossing(player, &skill, rest)?.exit).into(),
        "climb" => Climb::new(me, moving::crossing(player, &skill, rest)?.exit).into(),
        "pick" => Pick::new(me, handling::door(player, rest)?).into(),
        "flee" => moving::flight(player, rest)?.into(),
        "steal" => Act::new(me, "steal").target(player.someone("steal from", rest)?).into(),
        // The engine's answer would tell whether there is something to find.
        "search" => {
            return Err(Refusal::new(
                "there is no telling what is hidden; try a difficulty: `odds search 30`",
            ));
        }
        _ => {
            return Err(Refusal::new(
                "odds of what? Try `swim`, `climb` or `pick` EXIT, `flee` or `steal` PERSON, or SKILL DIFFICULTY",
            ));
        }
    })
}

fn write_sum(page: &mut Page, parts: impl IntoIterator<Item = (Name, i64)>) {
    let rows = parts.into_iter().map(|(name, points)| [format!("{points:+}"), name.to_string()]);
    page.table([Right(""), Left("")], rows);
}

fn write_decision(page: &mut Page, player: &Player, person: &Name) -> Outcome {
    let decision = player.world.why(person).map_err(|error| match error {
        Error::NoDecision(_) => {
            Refusal(format!("{} has decided nothing lately", people::name(&player.world, person)))
        }
        other => other.into(),
    })?;
    write_outcome(page, &player.world, &decision);
    let drawn = Vec::from_iter(decision.options.iter().filter(|option| option.chance > 0.0));
    write_weighed(page, "In the draw", &drawn);
    Ok(())
}
