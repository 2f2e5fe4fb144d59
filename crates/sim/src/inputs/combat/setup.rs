//! Inputs that start, lay out and end a fight.

use fateloom_model::check::points;
use fateloom_model::defs::combat::{Grid, Square};
use fateloom_model::id::{PersonId, PlaceId};
use fateloom_model::input::{Arrange, BeginFight, EndFight, JoinFight, LeaveFight, SetObstacles, StartFight};
use fateloom_model::mistake::{Cause, Mistake};
use fateloom_model::name::Name;
use fateloom_model::random::Purpose;
use fateloom_model::spec::check_id;
use fateloom_model::state::combat::Fight;

use super::{find_fight, find_member, play, require_combat, require_on_grid};
use crate::core::Sim;
use crate::inputs::Outcome;
use crate::rules::combat::Bout;

/// The squares that a grid of no given size has for each combatant, at the least.
const ELBOW_ROOM: usize = 4;

pub fn start(sim: &mut Sim, input: &StartFight) -> Outcome {
    require_combat(sim)?;
    let mut people: Vec<(PersonId, &Name)> = Vec::new();
    for (side, names) in input.sides.iter() {
        check_id(side).map_err(|mistake| mistake.under("sides"))?;
        for name in names.iter() {
            let who = sim.find_active(side, name).map_err(|mistake| mistake.under("sides"))?;
            if people.iter().any(|(other, _)| *other == who) {
                return Err(Mistake::impossible(format!("`{name}` is listed twice"))
                    .under(side)
                    .under("sides"));
            }
            people.push((who, side));
        }
    }
    let first = people.first().map(|(who, _)| sim.person(*who).place);
    let place = sim.maybe_place("place", &input.place)?.or(first).or(sim.realm.refuge([]));
    let place =
        place.ok_or_else(|| Mistake::from(Cause::Missing("place".into())).with_help("add a place first"))?;
    people.iter().try_for_each(|(who, _)| require_free(sim, *who, place))?;
    let able = || people.iter().filter(|(who, _)| !sim.realm.is_beaten(*who)).map(|(_, side)| side);
    if !(input.wait || input.endless) && able().all(|side| Some(side) == able().next()) {
        let lone = Mistake::impossible("it takes two sides, each with someone who can fight");
        return Err(lone.with_help("to bring them in later, set `wait`").under("sides"));
    }

    let (state, number) = (&sim.realm.state, sim.realm.state.fights.begun + 1);
    let roomy = ((people.len() + input.obstacles.len()) * ELBOW_ROOM).isqrt().try_into().unwrap_or(u8::MAX);
    let size = input.size.map_or([sim.realm.settings.combat.grid.max(roomy); 2], |size| size.0);
    if size.contains(&0) {
        return Err(Mistake::expected("a width and a height of 1 or more", 0).under("size"));
    }
    let mut fight = Fight {
        number,
        place,
        grid: Grid { size, ..Grid::default() },
        sides: input.sides.keys().cloned().collect(),
        brawl: input.brawl,
        manual: input.manual,
        endless: input.endless,
        key: state
            .luck
            .key
            .of(Purpose::Fighting)
            .nth(number)
            .named(input.seed.as_deref().unwrap_or_default()),
        ..Fight::default()
    };
    obstruct(&mut fight, &input.obstacles)?;
    play(sim, fight, &None, |bout| {
        people.first().map_or(Ok(()), |(_, side)| require_room(bout, side, people.len()))?;
        bout.sim.realm.state.fights.begun = number;
        people.iter().for_each(|(who, side)| bout.admit(*who, side));
        if !input.wait {
            bout.next_round();
        }
        Ok(())
    })
}

pub fn begin(sim: &mut Sim, input: &BeginFight) -> Outcome {
    let fight = find_fight(sim, input.fight)?;
    if fight.round > 0 {
        return Err(Mistake::impossible(format!("the fight is already in round {}", fight.round)));
    }
    play(sim, fight, &None, |bout| {
        bout.next_round();
        Ok(())
    })
}

pub fn end(sim: &mut Sim, input: &EndFight) -> Outcome {
    play(sim, find_fight(sim, input.fight)?, &None, |bout| {
        bout.finish();
        Ok(())
    })
}

pub fn join(sim: &mut Sim, input: &JoinFight) -> Outcome {
    let (fight, who) = (find_fight(sim, input.fight)?, sim.find_active("person", &input.person)?);
    require_free(sim, who, fight.place)?;
    play(sim, fight, &None, |bout| require_room(bout, &input.side, 1).map(|()| bout.admit(who, &input.side)))
}

pub fn leave(sim: &mut Sim, input: &LeaveFight) -> Outcome {
    let (who, fight) = find_member(sim, "person", &input.person)?;
    play(sim, fight, &None, |bout| {
        bout.dismiss(who);
        Ok(())
    })
}

pub fn arrange(sim: &mut Sim, input: &Arrange) -> Outcome {
    let (who, fight) = find_member(sim, "person", &input.person)?;
    let square = input.square.filter(|square| fight.member(who).is_some_and(|member| member.at != *square));
    square
        .map_or(Ok(()), |square| require_vacant(&fight, square))
        .map_err(|mistake| mistake.under("square"))?;
    input.side.as_deref().map_or(Ok(()), check_id).map_err(|mistake| mistake.under("side"))?;
    let weapon = input.weapon.as_ref().map(|id| sim.realm.find_weapon(who, id)).transpose()?;
    play(sim, fight, &None, |bout| {
        let side = input.side.as_ref().map(|side| bout.side(side));
        square.into_iter().for_each(|square| bout.fight.shift(who, square));
        bout.alter(who, |member| {
            member.facing = input.facing.unwrap_or(member.facing);
            member.initiative = input.initiative.map_or(member.initiative, |it| points(it.0).into());
            member.side = side.unwrap_or(member.side);
            member.bot = input.bot.unwrap_or(member.bot);
            member.held = weapon.map_or(member.held.take(), |weapon| (!weapon.natural).then_some(weapon));
        });
        // A turn of which nothing has been used goes to whoever now comes first.
        let first = bout.fight.in_order().into_iter().find(|member| !member.acted).map(|member| member.who);
        let current = bout.fight.turn.and_then(|who| bout.fight.member(who));
        if current.is_some_and(|it| !it.acted && it.stance.moved == 0 && Some(it.who) != first)
            && input.initiative.is_some()
        {
            bout.fight.turn = None;
        }
        Ok(())
    })
}

pub fn set_obstacles(sim: &mut Sim, input: &SetObstacles) -> Outcome {
    let mut fight = find_fight(sim, input.fight)?;
    obstruct(&mut fight, &input.obstacles)?;
    play(sim, fight, &None, |_| Ok(()))
}

fn obstruct(fight: &mut Fight, obstacles: &[Square]) -> Outcome {
    fight.grid.obstacles.clear();
    for (index, square) in obstacles.iter().enumerate() {
        require_vacant(fight, *square).map_err(|mistake| mistake.under(index).under("obstacles"))?;
    }
    fight.grid.obstacles.extend(obstacles);
    Ok(())
}

pub(super) fn require_vacant(fight: &Fight, square: Square) -> Outcome {
    require_on_grid(fight, square)?;
    if fight.is_free(square) { Ok(()) } else { Err(Mistake::impossible(format!("{square} is not free"))) }
}

pub(super) fn require_room(bout: &Bout<'_>, side: &str, count: usize) -> Outcome {
    check_id(side).map_err(|mistake| mistake.under("side"))?;
    if bout.room() < count {
        return Err(Mistake::impossible(format!(
            "the grid has room for {}, and not for {count}",
            bout.room()
        )));
    }
    Ok(())
}

fn require_free(sim: &Sim, who: PersonId, place: PlaceId) -> Outcome {
    let name = &sim.person(who).profile.name;
    if sim.realm.is_fighting(who) {
        Err(Mistake::impossible(format!("{name} is already in a fight")))
    } else if !sim.realm.is_around(who, place) {
        Err(Mistake::impossible(format!("{name} is not at {}", sim.realm.place(place).name)))
    } else {
        Ok(())
    }
}
