//! Fighting round by round.

use fateloom::combat::{Awaiting, GearView, Ruling, Square, Tactic, Throws};
use fateloom::input::{
    Attack, Defend, EndTurn, EnterDice, JoinFight, RuleCritical, Spawn, StartFight, StepTo,
};
use fateloom::{Input, Name};

use crate::commands::combat::{attack, sheet};
use crate::commands::play::game::Game;
use crate::commands::play::matching::{fit, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};

const OURS: &str = "you";
const THEIRS: &str = "foes";
const BYSTANDERS: &str = "bystanders";

pub fn attack(game: &mut Game, typed: &str) -> Outcome {
    engage(game, aimed(&game.player, "attack", typed)?)
}

pub fn brawl(game: &mut Game, typed: &str) -> Outcome {
    engage(game, aimed(&game.player, "brawl with", without(&["with"], typed))?.tactics([Tactic::Brawl]))
}

/// Starts a fight if there is none, or draws the target into it. Whoever is quicker then strikes first.
fn engage(game: &mut Game, attack: Attack) -> Outcome {
    let (me, target) = (attack.person.clone(), attack.target.clone());
    let theirs = game.player.world.combatant(&target)?.post;
    let ours = game.player.fight();
    if ours.is_none() {
        // So that a weapon which will not do starts nothing.
        game.player.world.attack_odds(&attack)?;
    }
    match (ours, theirs) {
        (None, None) => {
            let sides = [(OURS, [&me]), (THEIRS, [&target])];
            game.attempt(StartFight::new(sides).brawl(!attack.tactics.is_empty()))?;
        }
        (None, Some(post)) => game.attempt(JoinFight::new(&me, OURS).fight(post.fight))?,
        (Some(fight), None) => {
            // Among foes who began it, a bystander would be fair game.
            let side = if fight.sides[0] == OURS { THEIRS } else { BYSTANDERS };
            game.apply(JoinFight::new(&target, side).fight(fight.number))?;
        }
        (Some(_), Some(_)) => return game.attempt(attack.approach(true)),
    }
    let is_on = game.player.fight().is_some_and(|fight| {
        fight.awaits == Awaiting::Turn && fight.combatants.iter().any(|each| each.person == target)
    });
    if is_on { game.attempt(attack.approach(true)) } else { Ok(()) }
}

/// "bram", "bram with the knife". In a fight, nobody stands for the nearest foe.
fn aimed(player: &Player, verb: &str, typed: &str) -> Outcome<Attack> {
    let split = typed.split_once(" with ").or_else(|| Some(("", typed.strip_prefix("with ")?)));
    let (whom, weapon) = split.map_or((typed, None), |(whom, weapon)| (whom, Some(weapon)));
    let target = match nearest_foe(player).filter(|_| whom.is_empty()) {
        Some(foe) => foe,
        None => player.someone(verb, without(&["the"], whom))?,
    };
    let mut attack = Attack::new(&player.id, target);
    let own = player.world.combatant(&player.id)?.gear;
    attack.weapon = weapon.map(|typed| named(own.iter(), without(&["the", "my", "a"], typed.trim())));
    Ok(attack)
}

fn nearest_foe(player: &Player) -> Option<Name> {
    let own = player.world.combatant(&player.id).ok()?.post?;
    let standing = player.fight()?.combatants.into_iter().filter(|each| !each.beaten);
    let foes = standing
        .filter_map(|each| Some((each.post.filter(|post| post.side != own.side)?.square, each.person)));
    foes.min_by_key(|(square, _)| square.distance(own.square)).map(|(_, foe)| foe)
}

/// The id of the gear that is meant, or else what was typed, for the engine to refuse.
pub fn named<'a>(mut gear: impl Iterator<Item = &'a GearView>, typed: &str) -> Name {
    gear.find(|gear| fit(typed, &gear.id, gear.label.in_language("en")).is_some())
        .map_or(typed.into(), |gear| gear.id.clone())
}

pub fn odds(game: &mut Game, typed: &str) -> Outcome {
    let odds = game.player.world.attack_odds(&aimed(&game.player, "attack", typed)?.approach(true))?;
    attack::write(&mut game.page, &game.player.world, &odds);
    Ok(())
}

pub fn defend(game: &mut Game, _: &str) -> Outcome {
    game.attempt(Defend::new(&game.player.id))
}

pub fn pass(game: &mut Game, _: &str) -> Outcome {
    game.attempt(EndTurn::new(&game.player.id))
}

/// "4,7", "4 7".
pub fn step(game: &mut Game, typed: &str) -> Outcome {
    let numbers = without(&["to"], typed).split([',', ' ']).filter(|word| !word.is_empty()).map(str::parse);
    let Ok(Ok(square)) = Result::<Vec<u8>, _>::from_iter(numbers).map(<[u8; 2]>::try_from) else {
        return Err(Refusal::new("give a column and a row, as in `step 4,7`; `look` shows the grid"));
    };
    game.apply(StepTo::new(&game.player.id, Square(square)))
}

pub fn approve(game: &mut Game, _: &str) -> Outcome {
    game.attempt(RuleCritical::new(Ruling::Approve))
}

pub fn reroll(game: &mut Game, _: &str) -> Outcome {
    game.attempt(RuleCritical::new(Ruling::Reroll))
}

pub fn dismiss(game: &mut Game, _: &str) -> Outcome {
    game.attempt(RuleCritical::new(Ruling::Dismiss))
}

/// "attack 17 damage 4".
pub fn dice(game: &mut Game, typed: &str) -> Outcome {
    let (mut throws, mut kind) = (serde_json::Map::new(), "attack".to_owned());
    for word in typed.split([',', ' ']).filter(|word| !word.is_empty()) {
        match word.parse::<i32>() {
            Ok(face) => throws
                .entry(&kind)
                .or_insert(serde_json::json!([]))
                .as_array_mut()
                .into_iter()
                .for_each(|faces| faces.push(face.into())),
            Err(_) => kind = word.to_lowercase().replace("defence", "defense"),
        }
    }
    if throws.is_empty() && !typed.is_empty() {
        return Err(Refusal::new("say what the dice showed, as in `dice attack 17 damage 4`"));
    }
    let mut input = serde_json::json!(Input::from(EnterDice::new(&game.player.id, Throws::default())));
    input["dice"] = throws.into();
    game.apply(Input::from_json(input)?)?;
    game.page.line(if typed.is_empty() {
        "Your dice will be rolled for you."
    } else {
        "Those will be your next rolls."
    });
    Ok(())
}

/// "orc", "3 orc".
pub fn summon(game: &mut Game, typed: &str) -> Outcome {
    let (first, rest) = super::first_word(typed);
    let (count, typed) = first.parse::<u32>().map_or((1, typed), |count| (count, rest));
    let (foes, typed) = (game.player.world.foes(), without(&["a", "an"], typed).to_lowercase());
    let Some(foe) = foes.iter().find(|foe| *foe.id == typed || typed.strip_suffix('s') == Some(&foe.id))
    else {
        return Err(Refusal::unknown(
            "foe",
            &typed,
            foes.iter().map(|foe| foe.id.as_str()),
            "this world has none",
        ));
    };
    let (me, spawn) = (game.player.id.clone(), Spawn::new(&foe.id).count(count).side(THEIRS));
    if game.player.fight().is_some() {
        return game.attempt(spawn);
    }
    // On a copy first, so that a count which is refused leaves no fight waiting.
    let start = StartFight::new([(THEIRS, Vec::new()), (OURS, vec![me])]).wait(true);
    let mut trial = game.player.world.fork();
    trial.apply(start.clone())?;
    trial.apply(spawn.clone())?;
    game.apply(start)?;
    game.apply(spawn)?;
    game.attempt(fateloom::input::BeginFight::new())
}

/// What `look` shows in a fight. Says whether there is one.
pub fn look(game: &mut Game) -> bool {
    let Game { player, page, .. } = game;
    player.fight().map(|fight| sheet::write_fight(page, &player.world, &fight)).is_some()
}

pub fn foes(player: &Player, _: &[&str]) -> Vec<String> {
    player.world.foes().into_iter().map(|foe| foe.id.to_string()).collect()
}
