//! The admin's routes for characters and their credentials.

use std::collections::BTreeMap;
use std::ops::Bound;

use fateloom::input::{Give, SetOffline, SetSkill};
use fateloom::pack::PersonSpec;
use fateloom::{Input, Mistake, Name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::own::{self, Character, Inventory};
use super::shapes::{Nothing, OfCharacter};
use crate::clock::{Millis, SECOND};
use crate::limits::{self, NAME, PAGE};
use crate::served::Seat;
use crate::store::cells;
use crate::turn::Turn;
use crate::wire::{Code, Outcome};
use crate::{accounts, records};

#[derive(Deserialize, JsonSchema)]
pub struct NewCharacter {
    /// Up to 64 letters, digits, `_` and `-`. Other players see it.
    id: Name,
    /// What they are called, in up to 64 characters. Default: made from the id.
    name: Option<Name>,
    /// Their levels, by skill.
    skills: Option<BTreeMap<Name, f64>>,
    /// Anything else, written as for a person in a pack.
    #[schemars(with = "Option<PersonSpec>")]
    with: Option<Map<String, Value>>,
    /// The seconds for which the token is good. Default: until it is revoked.
    expires_in: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NewToken {
    /// The character's id.
    character: Name,
    /// The seconds for which it is good. Default: until it is revoked.
    expires_in: Option<u32>,
    /// Whether to revoke their other tokens.
    #[serde(default)]
    revoke_others: bool,
}

#[derive(Deserialize, JsonSchema)]
pub struct Grant {
    /// The character's id.
    character: Name,
    /// How many to add, by item. A negative count takes as many as they have.
    #[serde(default)]
    items: BTreeMap<Name, f64>,
    /// How much to add, or if negative to take.
    money: Option<f64>,
    /// The levels to set, by skill.
    #[serde(default)]
    skills: BTreeMap<Name, f64>,
}

#[derive(Deserialize, JsonSchema)]
pub struct CharactersFrom {
    /// The `next` of the page before.
    from: Option<Name>,
}

/// A character's credentials. The token cannot be had again, so a lost one is replaced.
#[derive(Serialize, JsonSchema)]
pub struct Credentials {
    /// The character's id.
    id: Name,
    /// What they send as `Authorization: Bearer`.
    token: String,
    /// When it stops working, in Unix milliseconds.
    expires_ms: Option<Millis>,
}

/// Up to a hundred characters.
#[derive(Serialize, JsonSchema)]
pub struct CharacterPage {
    /// In order of id.
    characters: Vec<CharacterListing>,
    /// Where the next page starts, if there is one.
    next: Option<Name>,
}

/// A character in a list.
#[derive(Serialize, JsonSchema)]
struct CharacterListing {
    /// Their id.
    id: Name,
    /// What they are called.
    name: Name,
    /// Whether they are online.
    online: bool,
}

/// A character, as the admin reads them.
#[derive(Serialize, JsonSchema)]
pub struct CharacterFile {
    /// What they would read of themselves.
    character: Character,
    /// What they carry.
    inventory: Inventory,
    /// Whether they are online.
    online: bool,
}

pub fn create(turn: &mut Turn, asked: NewCharacter) -> Outcome<Credentials> {
    let id = &asked.id;
    if !limits::is_id(id) {
        return Err(
            Code::InvalidRequest.because(format!("id: expected 1 to {NAME} letters, digits, `_` or `-`"))
        );
    }
    if turn.served.is_character(id) {
        return Err(
            Code::AlreadyExists.because(format!("the character `{id}` exists already; issue them a token"))
        );
    }
    if turn.served.characters.len() >= turn.served.terms.characters {
        return Err(
            Code::LimitReached.because("this world has as many characters as `online.characters` allows")
        );
    }
    turn.apply_all(vec![arrival(turn, &asked)?, SetOffline::new(id, true).into()], |_, mistake| mistake)?;

    let passive = turn.world().venturer(id).is_ok_and(|own| own.passive);
    turn.write("INSERT INTO characters (id, passive) VALUES (?, ?)", cells![id, passive])?;
    turn.served.characters.insert(id.clone(), Seat::default());
    if let Some(run) = records::run_of(turn.world(), id) {
        records::enrol(turn, run.number)?;
    }
    credentials(turn, id, asked.expires_in)
}

pub fn list(turn: &mut Turn, CharactersFrom { from }: CharactersFrom) -> Outcome<CharacterPage> {
    let served = &*turn.served;
    let mut ids = served
        .characters
        .range((Bound::Included(from.unwrap_or_default()), Bound::Unbounded))
        .map(|(id, _)| id);
    let listing = |id: &Name| CharacterListing {
        id: id.clone(),
        name: served.name_of(id),
        online: served.is_online(id),
    };
    Ok(CharacterPage {
        characters: ids.by_ref().take(PAGE as usize).map(listing).collect(),
        next: ids.next().cloned(),
    })
}

pub fn read(turn: &mut Turn, OfCharacter { character }: OfCharacter) -> Outcome<CharacterFile> {
    require(turn, &character)?;
    Ok(CharacterFile {
        inventory: own::inventory_of(turn, &character)?,
        online: turn.served.is_online(&character),
        character: own::character_of(turn, &character)?,
    })
}

pub fn issue_token(turn: &mut Turn, asked: NewToken) -> Outcome<Credentials> {
    require(turn, &asked.character)?;
    if asked.revoke_others {
        revoke_tokens(turn, OfCharacter { character: asked.character.clone() })?;
    }
    credentials(turn, &asked.character, asked.expires_in)
}

pub fn revoke_tokens(turn: &mut Turn, OfCharacter { character }: OfCharacter) -> Outcome<Nothing> {
    require(turn, &character)?;
    turn.write("DELETE FROM tokens WHERE character = ?", cells![character])?;
    turn.served.news.insert(character);
    Ok(Nothing {})
}

pub fn grant(turn: &mut Turn, Grant { character, items, money, skills }: Grant) -> Outcome<Inventory> {
    require(turn, &character)?;
    let items = items.iter().map(|(item, count)| Give::new(&character, item, *count).into());
    let skills = skills.iter().map(|(skill, level)| SetSkill::new(&character, skill, *level).into());
    let money = money.map(|amount| turn.served.payment(&character, amount));
    turn.apply_all(items.chain(skills).chain(money).collect(), |_, mistake| mistake)?;
    own::inventory_of(turn, &character)
}

pub fn require(turn: &Turn, character: &Name) -> Outcome {
    if turn.served.is_character(character) {
        Ok(())
    } else {
        Err(Code::CharacterNotFound.because("there is no such character"))
    }
}

/// Adds a person, or for a player of the pack's or of an imported save, changes what is given.
fn arrival(
    turn: &Turn,
    NewCharacter { id, name, skills, with, .. }: &NewCharacter,
) -> Result<Input, Mistake> {
    let mut with = with.clone().unwrap_or_default();
    with.extend(name.iter().map(|name| ("name".into(), json!(name))));
    with.extend(skills.iter().map(|skills| ("skills".into(), json!(skills))));
    let is_known = turn.world().describe(id).is_ok_and(|person| person.player);
    if let Some(home) = turn.served.terms.home.as_ref().filter(|_| !is_known) {
        with.entry("home").or_insert(json!(home));
    }
    with.insert("player".into(), true.into());
    let name = with.get("name").and_then(Value::as_str).unwrap_or(id);
    if name.trim().is_empty() || name.chars().count() > NAME || name.contains(char::is_control) {
        return Err(Mistake::expected(format!("1 to {NAME} characters on one line"), "another").under("name"));
    }
    Input::from_json(match is_known {
        true => json!({ "do": "patch_person", "person": id, "with": with }),
        false => json!({ "do": "add_person", "id": id, "with": with }),
    })
}

fn credentials(turn: &mut Turn, id: &Name, expires_in: Option<u32>) -> Outcome<Credentials> {
    let expires_ms = expires_in.map(|seconds| turn.now() + Millis::from(seconds) * SECOND);
    Ok(Credentials { id: id.clone(), token: accounts::issue_token(turn, id, expires_ms)?, expires_ms })
}
