//! An import as the text of a pack.

use serde::Serialize;
use toml::{Table, Value};

use crate::import::Import;
use crate::room::{Current, DEFAULT_SECTOR, Exit, Room};

/// How long an exit takes. Rooms are a few steps across.
const MINUTES: f64 = 0.1;
const MIN_WALK: f64 = 0.05;
/// What the player starts with in each skill that an exit can call for.
const ORDINARY_SKILL: i64 = 40;

impl Import {
    /// A whole pack, with a player called `you` in the first room, if there is one.
    ///
    /// A link must lead somewhere, so an exit that is not [resolved](Exit::resolved) is a comment.
    pub fn to_toml(&self) -> String {
        let mut text = self.head().to_string();
        for room in &self.rooms {
            text += "\n";
            text += &table([("place", table([(&*room.id, place(room).into())]).into())]).to_string();
            for exit in &room.exits {
                let link = table([("link", vec![link(room, exit)].into())]).to_string();
                text += "\n";
                if exit.resolved {
                    text += &link;
                } else {
                    text += "# This exit leads to no imported room.\n";
                    text.extend(link.lines().flat_map(|line| ["# ", line, "\n"]));
                }
            }
        }
        text
    }

    fn head(&self) -> Table {
        let zone = self.zones.iter().find(|zone| zone.rooms > 0);
        let title = zone.map(|zone| if zone.title.is_empty() { &zone.name } else { &zone.title });
        let start = self.rooms.first().map(|room| &room.id);
        let skills =
            table(["swim", "climb", "pick", "search", "flee"].map(|skill| (skill, ORDINARY_SKILL.into())));
        let you = given([("player", true.into()), ("at", value(start)), ("skills", skills.into())]);
        let core = table([("min_walk", MIN_WALK.into())]);
        given([
            ("title", value(title)),
            ("items", value(&self.keys)),
            ("settings", table([("core", core.into())]).into()),
            ("person", value(start.map(|_| table([("you", you.into())])))),
        ])
    }
}

fn place(room: &Room) -> Table {
    given([
        ("name", value(&room.title)),
        ("about", value(&room.about)),
        ("sector", value(Some(room.sector).filter(|sector| *sector != DEFAULT_SECTOR))),
        ("current", value(room.current.as_ref().map(current))),
    ])
}

fn current(current: &Current) -> Table {
    given([
        ("direction", current.direction.into()),
        ("beats", i64::from(current.beats).into()),
        ("moved", value(&current.moved)),
        ("left", value(&current.left)),
        ("drifting", value(&current.drifting)),
        ("entered", value(&current.entered)),
    ])
}

fn link(room: &Room, exit: &Exit) -> Table {
    given([
        ("from", value(&room.id)),
        ("to", value(&exit.to)),
        ("direction", exit.direction.into()),
        ("minutes", MINUTES.into()),
        ("one_way", true.into()),
        ("difficulty", exit.difficulty.into()),
        ("about", value(&exit.about)),
        ("keywords", value(&exit.keywords)),
        ("door", value(exit.door)),
        ("key", value(exit.door.and(exit.key.as_ref()))),
        ("pickproof", exit.pickproof.into()),
        ("hidden", exit.hidden.into()),
        ("climb", exit.climb.into()),
        ("fall", exit.fall.into()),
    ])
}

/// TOML has no null, so `None` becomes `false`, which [`given`] leaves out.
fn value(data: impl Serialize) -> Value {
    Value::try_from(data).unwrap_or(Value::Boolean(false))
}

fn table<const N: usize>(fields: [(&str, Value); N]) -> Table {
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// Without the fields that say no more than their defaults.
fn given<const N: usize>(fields: [(&str, Value); N]) -> Table {
    let mut table = table(fields);
    table.retain(|_, value| match value {
        Value::Boolean(false) | Value::Integer(0) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    });
    table
}
