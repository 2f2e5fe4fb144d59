//! Whom to play, and where and when they start.

use fateloom::input::{AddPerson, Check, PatchPerson};
use fateloom::pack::PersonSpec;
use fateloom::view::{PlaceView, Presence};
use fateloom::{Name, World};

use super::player::{Player, SKILLS};
use crate::failure::{Blame, Failure, Result};
use crate::words::count;
use crate::{people, terminal};

/// Late enough for the shops and the inn to be open.
const OPENING_MINUTE: f64 = 11.0 * 60.0;
/// A newcomer's level in each skill and ability that getting about calls for.
const ORDINARY: f64 = 40.0;
const ABILITIES: [&str; 3] = ["brain", "constitution", "dexterity"];
const PURSE: f64 = 20.0;
/// The most of any need that a newcomer has. A pack's own levels are meant for midnight.
const FRESH: f64 = 0.2;

#[derive(clap::Args)]
pub struct Role {
    /// Whom to be: an id, a name or a first name [default: the world's player, or else a newcomer]
    #[arg(long = "as", value_name = "PERSON")]
    person: Option<String>,
    /// The id of a place to start at [default: where they are; for a newcomer, where most ways meet]
    #[arg(long, value_name = "PLACE")]
    at: Option<String>,
}

impl Role {
    pub fn cast(&self, world: World, is_new: bool) -> Result<Player> {
        let ahead = world.history().inputs_ahead as usize;
        if ahead > 0 {
            terminal::note(format!(
                "playing drops the {} ahead in the save",
                count(ahead, "input", "inputs")
            ));
        }
        let mut world = world.fork();
        let at = self.at.as_ref().map(|at| world.place(at).blame("--at")).transpose()?.map(|at| at.id);
        let chosen = self.person.as_ref().map(|person| people::find(&world, person)).transpose()?;
        let mut everyone = world.people().into_iter().map(|person| person.id);
        let player = everyone.find(|id| world.describe(id).is_ok_and(|person| person.player));

        // A pack's own player starts as it was written, and an empty world has nobody to wake.
        if is_new && player.is_none() && world.population() > 0 {
            world.advance_to(OPENING_MINUTE, &mut ())?;
        }
        let id = match chosen.or(player) {
            Some(id) => take_over(&mut world, &id, at).map(|()| id)?,
            None => add_newcomer(&mut world, at)?,
        };
        finish_walk(&mut world, &id)?;
        Ok(Player::new(world, id))
    }
}

fn add_newcomer(world: &mut World, at: Option<Name>) -> Result<Name> {
    let at =
        at.or_else(|| crossroads(world)).ok_or_else(|| Failure::new("the pack has no place to play in"))?;
    // The dead keep their ids.
    let mut id = Name::from("you");
    for number in 2.. {
        if world.describe(&id).is_err() {
            break;
        }
        id = format!("you{number}").into();
    }
    // With no home they could neither eat nor sleep.
    let newcomer = PersonSpec::default().name("the newcomer").player(true).home(at).money(PURSE);
    world.apply(AddPerson::new(&id, newcomer.abilities(ABILITIES.map(|ability| (ability, ORDINARY)))))?;
    SKILLS.iter().for_each(|skill| teach(world, &id, skill, ORDINARY));
    for need in world.describe(&id)?.needs.iter().filter(|need| need.level > FRESH) {
        world.apply(PatchPerson::new(&id, PersonSpec::default().needs([(&need.id, FRESH)])))?;
    }
    Ok(id)
}

/// The first of the dry, open places with the most ways out.
fn crossroads(world: &World) -> Option<Name> {
    let merit = |place: &PlaceView| {
        let ways = place.links.iter().filter(|link| !link.hidden).count();
        (!place.sector.is_water(), place.current.is_none(), place.open, place.copy_of.is_none(), ways)
    };
    world.places().into_iter().rev().max_by_key(merit).map(|place| place.id)
}

fn take_over(world: &mut World, id: &Name, at: Option<Name>) -> Result<()> {
    let person = world.describe(id)?;
    if person.glance.status == Presence::Gone {
        return Err(Failure::new(format!("--as: {} has died or left for good", person.glance.name)));
    }
    if !person.player {
        // A player has only trained skills, so what came by nature is made into those.
        for skill in SKILLS {
            let odds = world.odds(Check::new(id, skill)).ok().flatten().unwrap_or_default();
            if let Some((_, level)) = odds.parts.first().filter(|(source, _)| *source != skill) {
                teach(world, id, skill, *level as f64);
            }
        }
        world.apply(PatchPerson::new(id, PersonSpec::default().player(true)))?;
    }
    if let Some(at) = at {
        world.apply(PatchPerson::new(id, PersonSpec::default().at(at)))?;
    }
    Ok(())
}

/// A pack may cap a skill below `level`, which is no reason not to play.
fn teach(world: &mut World, id: &Name, skill: &str, level: f64) {
    if let Err(mistake) = world.apply(PatchPerson::new(id, PersonSpec::default().skills([(skill, level)]))) {
        terminal::note(format!("`{skill}` is left as it was: {}", mistake.cause));
    }
}

/// Also lets go of the events of casting, which are not for the player to hear.
fn finish_walk(world: &mut World, id: &Name) -> Result<()> {
    world.advance(0.0, &mut ())?;
    while let Some(end) = world.body(id).ok().and_then(|body| body.walking_to.and(body.end))
        && end > world.minute()
    {
        world.advance_to(end, &mut ())?;
    }
    Ok(())
}
