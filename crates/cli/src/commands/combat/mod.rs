//! The commands about fights, and how a fight is shown.

pub mod attack;
pub mod critical;
pub mod fight;
pub mod sheet;

use fateloom::input::Spawn;
use fateloom::{Name, World};

use crate::failure::{Failure, Result};
use crate::people;

/// The id of the foe or the person that is meant. A foe's id wins over a person's first name.
fn find(world: &World, typed: &str) -> Result<Name> {
    let foes = world.foes();
    if let Some(foe) = foes.iter().find(|foe| foe.id.eq_ignore_ascii_case(typed)) {
        return Ok(foe.id.clone());
    }
    people::find(world, typed).map_err(|failure| match failure {
        Failure::Messages(mut messages) if !foes.is_empty() => {
            messages
                .push(format!("nor is it a foe: {}", crate::words::joined(foes.iter().map(|foe| &foe.id))));
            Failure::Messages(vec![messages.join("; ")])
        }
        other => other,
    })
}

/// Like [`find`], and spawns a foe so that there is a person for it.
fn summon(world: &mut World, typed: &str) -> Result<Name> {
    let id = find(world, typed)?;
    if world.foes().iter().all(|foe| foe.id != id) {
        return Ok(id);
    }
    world.apply(Spawn::new(&id))?;
    Ok(world.people().pop().map_or(id, |person| person.id))
}
