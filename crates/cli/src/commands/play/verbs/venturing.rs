//! `offers`, `start`, `passive` and `abandon`

use fateloom::activities::{Offer, Stage};
use fateloom::input::{Abandon, SetPassive, Undertake};
use fateloom::minigames::Bot;
use fateloom::{Cause, Mistake, Name};

use crate::commands::activities::working;
use crate::commands::play::game::{Game, LONGEST_WAIT};
use crate::commands::play::matching::{best, fit, only};
use crate::commands::play::narrator::Trial;
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::page::Column::Left;
use crate::words::number;

/// A terminal cannot play a minigame, so a bot of this skill does.
const STAND_IN: f64 = 0.6;

pub fn offers(game: &mut Game, typed: &str) -> Outcome {
    let Game { player: Player { world, id: me, .. }, page, .. } = game;
    if typed.eq_ignore_ascii_case("all") {
        let stands = |id: &Name| {
            world.offer(&Undertake::new(&*me, id)).map_or_else(|why| refusal(why).0, |_| "now".into())
        };
        page.list(references(world).iter().map(|id| (id, stands(id))));
        return Ok(());
    }
    if let Some(run) = world.venturer(me)?.latest.filter(|run| run.outcome.is_none()) {
        page.line(format!("You are {}.", working::progress(world, &run)));
    }
    let row = |offer: &Offer| {
        let terms = offer.reward.zip(offer.deadline);
        let order =
            terms.map(|(reward, deadline)| format!(", for {} by {}", number(reward), world.date(deadline)));
        let game = offer.minigame.map(|game| format!("{game}, band {}", offer.band));
        [
            offer.reference.to_string(),
            world.venture_label(&offer.venture) + &order.unwrap_or_default(),
            game.unwrap_or_default(),
        ]
    };
    let offers = world.offers(me)?;
    if offers.is_empty() {
        page.line("There is nothing to start here. `offers all` says why.");
    } else {
        page.table([Left(""); 3], offers.iter().map(row));
        page.line("`start` one, or ask its `odds`. `offers all` lists the rest.");
    }
    Ok(())
}

pub fn start(game: &mut Game, typed: &str) -> Outcome {
    let mut input = asked(&game.player, typed)?;
    let challenge = game.player.world.challenge(&input).map_err(refusal)?;
    if let Some(challenge) = challenge {
        let played = || Bot::new(STAND_IN).map(|bot| bot.play(challenge).0.score.fraction());
        let score =
            input.score.map_or_else(played, |score| Ok(score.0)).map_err(Refusal::new)?.clamp(0.0, 1.0);
        let modifier = game.player.world.modifier(Some(score))?;
        game.page.line(format!("You score {score} at {}, for a modifier of {modifier}.", challenge.game));
        input.score = Some(score.into());
    }
    game.apply(input)?;

    let limit = game.player.world.minute() + LONGEST_WAIT;
    while let Some(run) = game.player.world.venturer(&game.player.id)?.latest {
        game.narrator.trial = Some(Trial::Ventured(run.number));
        match run.due.filter(|due| run.status == Stage::Running && *due <= limit) {
            Some(due) if due > game.player.world.minute() => game.run_to(due)?,
            _ if run.outcome.is_some() => break,
            _ => {
                let next = if run.status == Stage::Waiting { "`start` goes on" } else { "`wait` for it" };
                game.page.line(format!(
                    "You are {}: {next}, or `abandon` it.",
                    game.player.world.venture_label(&run.venture)
                ));
                break;
            }
        }
    }
    game.narrator.sum_up(&mut game.page);
    Ok(())
}

/// For `odds`. `None` unless the first word is just what a venture or an order goes by.
pub fn odds(game: &mut Game, typed: &str) -> Option<Outcome> {
    let first = super::first_word(typed).0;
    references(&game.player.world).iter().any(|id| id.eq_ignore_ascii_case(first)).then(|| {
        let outlook = game.player.world.outlook(&asked(&game.player, typed)?).map_err(refusal)?;
        working::write_outlook(&mut game.page, &game.player.world, &outlook);
        Ok(())
    })
}

pub fn passive(game: &mut Game, typed: &str) -> Outcome {
    let enabled = match typed.to_lowercase().as_str() {
        "on" => true,
        "off" => false,
        _ => return Err(Refusal::new("say `passive on` or `passive off`")),
    };
    game.apply(SetPassive::new(&game.player.id, enabled))?;
    game.page.line(if enabled { "You will play no minigames." } else { "You will play minigames." });
    Ok(())
}

pub fn abandon(game: &mut Game, _: &str) -> Outcome {
    if game.player.world.venturer(&game.player.id)?.latest.is_none_or(|run| run.outcome.is_some()) {
        return Err(Refusal::new("you are on no venture"));
    }
    game.apply(Abandon::new(&game.player.id))
}

/// Why someone who is away cannot act. Waiting would never bring them back from a phase that waits for them.
pub fn away(player: &Player) -> Refusal {
    let latest = player.world.venturer(&player.id).ok().and_then(|own| own.latest);
    Refusal::new(match latest.map(|run| run.status) {
        Some(Stage::Waiting) => "you are on an expedition: `start` goes on, or `abandon` it",
        _ => "you are away; `wait` until you are back",
    })
}

pub fn on_offer(player: &Player, _: &[&str]) -> Vec<String> {
    player.world.offers(&player.id).into_iter().flatten().map(|offer| offer.reference.to_string()).collect()
}

/// "mine_ore", "mine_ore 0.8", "mentor with pip", or nothing for the next phase.
fn asked(player: &Player, typed: &str) -> Outcome<Undertake> {
    let (rest, last) = typed.rsplit_once(char::is_whitespace).unwrap_or(("", typed));
    let score = last.parse::<f64>().ok();
    if score.is_some_and(|score| !score.is_finite()) {
        return Err(Refusal::new("a score is a number from 0 to 1"));
    }
    let words = if score.is_some() { rest.trim_end() } else { typed };
    let (words, whom) = words.split_once(" with ").map_or((words, None), |(words, whom)| (words, Some(whom)));
    let reference = if words.is_empty() {
        let run = player.world.venturer(&player.id)?.latest.filter(|run| run.outcome.is_none());
        run.ok_or_else(|| Refusal::new("start what? `offers` lists what you can"))?.reference
    } else if words.starts_with("order:") {
        words.into()
    } else {
        let known = references(&player.world);
        let can_start = |id: &Name| player.world.offer(&Undertake::new(&player.id, id)).is_ok();
        let found =
            best(&known, |id| Some((fit(words, id, &player.world.venture_label(id))?, can_start(id))));
        let unknown =
            || Refusal::unknown("venture", words, known.iter().map(Name::as_str), "`offers` lists them");
        only(words, found, |id| id.as_str())?.ok_or_else(unknown)?.clone()
    };
    let mut input = Undertake::new(&player.id, reference);
    input.score = score.map(|score| score.clamp(0.0, 1.0).into());
    input.target = whom.map(|whom| player.person(whom)).transpose()?;
    Ok(input)
}

fn references(world: &fateloom::World) -> Vec<Name> {
    let catalog = world.activities();
    let ventures = catalog.active.into_iter().chain(catalog.ungated).flat_map(|activity| activity.ventures);
    let orders = world.board().into_iter().filter(|order| order.status.is_live());
    ventures.map(|venture| venture.id).chain(orders.map(|order| order.reference)).collect()
}

/// Without the name that is there for programs.
fn refusal(mistake: Mistake) -> Refusal {
    match mistake.cause {
        Cause::Denied { why, .. } => Refusal(why),
        _ => mistake.into(),
    }
}
