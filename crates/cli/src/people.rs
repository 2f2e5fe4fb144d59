//! Between ids and the names that people go by.

use fateloom::view::PersonView;
use fateloom::{Name, World};

use crate::failure::{Failure, Result};
use crate::words::some_of;

/// The id of whoever is meant: by their id, or by a name or first name that only they have.
///
/// Generated people reuse first names, so one of the pack's own wins over any number of them.
pub fn find(world: &World, typed: &str) -> Result<Name> {
    let unknown = match world.describe(typed) {
        Ok(person) => return Ok(person.glance.id),
        Err(unknown) => unknown,
    };
    let wanted = typed.trim().to_lowercase();
    let is_wanted = |text: &str| text.to_lowercase() == wanted;
    let people = world.people();
    let mut found: Vec<&PersonView> =
        people.iter().filter(|person| is_wanted(&person.id) || is_wanted(&person.name)).collect();
    if found.is_empty() {
        found.extend(
            people.iter().filter(|person| person.name.split_whitespace().next().is_some_and(is_wanted)),
        );
    }
    if found.iter().any(|person| !is_generated(world, &person.id)) {
        found.retain(|person| !is_generated(world, &person.id));
    }
    match found[..] {
        [] => Err(Failure::new(match unknown.help {
            Some(_) => unknown.to_string(),
            None => format!("{unknown}; `fateloom show` lists everyone in a save"),
        })),
        [person] => Ok(person.id.clone()),
        _ => {
            let ids: Vec<String> = found.iter().map(|person| format!("`{}`", person.id)).collect();
            Err(Failure::new(format!("`{typed}` fits {}; give an id", some_of(&ids, 6))))
        }
    }
}

/// What someone is called, or failing that their id.
pub fn name(world: &World, id: &Name) -> String {
    or_id(world.describe(id).ok().map(|person| person.glance.name), id)
}

/// What a place is called, or failing that its id.
pub fn place_name(world: &World, id: &Name) -> String {
    or_id(world.place(id).ok().map(|place| place.name), id)
}

fn or_id(name: Option<Name>, id: &Name) -> String {
    name.filter(|name| !name.is_empty()).as_ref().unwrap_or(id).to_string()
}

fn is_generated(world: &World, id: &str) -> bool {
    let home = world.describe(id).ok().and_then(|person| world.place(&person.home?).ok());
    home.is_some_and(|home| home.copy_of.is_some())
}

/// Their words after their name, or that they have none.
pub fn quote(world: &World, id: &Name, words: &str) -> String {
    let (name, words) = (name(world, id), Vec::from_iter(words.split_whitespace()).join(" "));
    if words.is_empty() { format!("{name} has nothing to say.") } else { format!("{name}: \"{words}\"") }
}
