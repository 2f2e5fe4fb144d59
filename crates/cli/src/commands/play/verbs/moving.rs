//! `go`, `swim`, `climb` and `flee`

use fateloom::input::{Climb, Flee, Go, Move, OpenDoor, Swim, Unlock};
use fateloom::view::{ExitView, PlaceView};
use fateloom::{Direction, DoorState, Input, Name};

use crate::commands::play::game::Game;
use crate::commands::play::matching::{best, fit, only, without};
use crate::commands::play::player::Player;
use crate::commands::play::refusal::{Outcome, Refusal};
use crate::commands::play::wording::{sentence, shortened, way};
use crate::people::place_name;

pub fn go(game: &mut Game, typed: &str) -> Outcome {
    let (typed, player) = (without(&["to", "into", "the"], typed), &game.player);
    if typed.is_empty() {
        return Err(Refusal::new("go where? Give a direction or a place"));
    }
    if Direction::from_word(typed).is_some() || player.exit_called(typed).is_some() {
        return step(game, &player.exit(typed)?).map(drop);
    }
    let goal = destination(player, typed)?;
    if goal == player.here()?.id {
        return Err(Refusal::new("you are there already"));
    }
    let direct = player.exits().into_iter().find(|exit| exit.link.to == goal);
    match (player.world.route(&player.id, &goal)?, direct) {
        (_, Some(exit)) if game.swims && takes(&exit, "swim") => step(game, &exit).map(drop),
        (Some(route), _) => travel(game, &route, &goal),
        // Trying it says what stands in the way.
        (None, Some(exit)) => step(game, &exit).map(drop),
        (None, None) => Err(Refusal(format!(
            "{} cannot be walked to from here: water, a climb or a lock is in the way, so go exit by exit",
            place_name(&player.world, &goal)
        ))),
    }
}

pub fn swim(game: &mut Game, typed: &str) -> Outcome {
    let (swims, line) = match typed.to_lowercase().as_str() {
        "on" => (true, "From now on, `go` swims where it must."),
        "off" => (false, "From now on, you swim only by `swim`."),
        _ => {
            let exit = crossing(&game.player, "swim", typed)?;
            return pass(game, Swim::new(&game.player.id, &exit.exit), "swim", &exit).map(drop);
        }
    };
    game.swims = swims;
    game.page.line(line);
    Ok(())
}

pub fn climb(game: &mut Game, typed: &str) -> Outcome {
    let exit = crossing(&game.player, "climb", typed)?;
    pass(game, Climb::new(&game.player.id, &exit.exit), "climb", &exit).map(drop)
}

pub fn flee(game: &mut Game, typed: &str) -> Outcome {
    game.attempt(flight(&game.player, typed)?)
}

pub fn flight(player: &Player, typed: &str) -> Outcome<Flee> {
    let flee = Flee::new(&player.id);
    Ok(if typed.is_empty() { flee } else { flee.opponent(player.person_here(without(&["from"], typed))?.id) })
}

/// The exit that is named, or with none named the only one that takes `skill`.
pub fn crossing(player: &Player, skill: &str, typed: &str) -> Outcome<ExitView> {
    if !typed.is_empty() {
        return player.exit(without(&["to", "the"], typed));
    }
    let exits = Vec::from_iter(player.exits().into_iter().filter(|exit| takes(exit, skill)));
    only(skill, exits, |exit| &exit.exit)?.ok_or_else(|| Refusal(format!("you see nowhere to {skill}")))
}

/// Of places that fit equally well, one in sight wins; and of those with one name, the nearest.
fn destination(player: &Player, typed: &str) -> Outcome<Name> {
    if let Some(home) = player.describe()?.home.filter(|_| typed.eq_ignore_ascii_case("home")) {
        return Ok(home);
    }
    let here = player.here()?.id;
    let mut in_sight = Vec::from_iter(player.exits().into_iter().map(|exit| exit.link.to));
    in_sight.extend(player.grounds(&here).into_iter().map(|place| place.id));
    let known = player.known_places();
    let mut found =
        best(&known, |place| Some((fit(typed, &place.id, &place.name)?, in_sight.contains(&place.id))));
    if found.iter().all(|place| place.name == found[0].name) {
        let minutes =
            |place: &PlaceView| player.world.distance(&here, &place.id).ok().flatten().unwrap_or(f64::MAX);
        found = Vec::from_iter(found.into_iter().min_by(|a, b| minutes(a).total_cmp(&minutes(b))));
    }
    let place = only(typed, found, |place| &place.id)?;
    place
        .map(|place| place.id.clone())
        .ok_or_else(|| Refusal(format!("you know of no way to `{}`", shortened(typed))))
}

fn travel(game: &mut Game, route: &[ExitView], goal: &Name) -> Outcome {
    let me = game.player.id.clone();
    for exit in route {
        let door = game.player.exit(&exit.exit)?.link.door;
        if door == Some(DoorState::Locked) {
            game.attempt(Unlock::new(&me, &exit.exit))?;
        }
        if door.is_some_and(|door| door != DoorState::Open) && !game.narrator.is_alarmed {
            game.attempt(OpenDoor::new(&me, &exit.exit))?;
        }
        if game.narrator.is_alarmed || !step(game, exit)? {
            return Ok(());
        }
    }
    if game.player.here()?.id != *goal {
        let name = place_name(&game.player.world, goal);
        if game.player.world.odds(Go::new(&me, goal)).is_err() && !game.player.world.place(goal)?.open {
            return Err(Refusal(format!("{name} is closed")));
        }
        game.apply(Go::new(&me, goal))?;
    }
    Ok(())
}

/// Says whether the player got through.
fn step(game: &mut Game, exit: &ExitView) -> Outcome<bool> {
    let me = &game.player.id;
    if !takes(exit, "swim") {
        pass(game, Move::new(me, &exit.exit), "walk", exit)
    } else if game.swims {
        pass(game, Swim::new(me, &exit.exit), "swim", exit)
    } else {
        let way = way(&game.player.world, exit);
        Err(Refusal(format!("the way {way} has to be swum: use `swim {}`, or `swim on`", exit.exit)))
    }
}

fn pass(game: &mut Game, input: impl Into<Input>, verb: &str, exit: &ExitView) -> Outcome<bool> {
    game.apply(input)?;
    let (world, is_through) = (&game.player.world, game.is_walking());
    if is_through {
        // A colon suits "the green" and "In the Race" alike.
        let to = exit.link.direction.map(|_| format!(": {}", place_name(world, &exit.link.to)));
        game.page.line(sentence(&format!("you {verb} {}{}", way(world, exit), to.unwrap_or_default())));
    } else if !game.narrator.is_alarmed {
        game.page.line("You get no further.");
    }
    game.take_time()?;
    Ok(is_through && !game.narrator.is_alarmed)
}

fn takes(exit: &ExitView, skill: &str) -> bool {
    exit.link.skill.as_deref() == Some(skill)
}
