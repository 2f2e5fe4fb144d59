//! Zones, read through the crate's public face.

mod mistakes;
mod preprocessing;
mod properties;
mod reading;
mod writing;

use fateloom_zone::{Import, SkipKind, import};

/// Four rooms among all that a real zone holds besides.
const QUARRY: &str = include_str!("quarry.zon");

#[track_caller]
fn read(text: &str) -> Import {
    import([("z.zon", text)]).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Such as `a: north b, up c; b:`, without the zone `z`.
#[track_caller]
fn map(text: &str) -> String {
    let rooms = read(text).rooms.into_iter().map(|room| {
        let exits = room
            .exits
            .iter()
            .map(|exit| format!(" {} {}", exit.direction, exit.to.as_deref().unwrap_or("-")));
        format!("{}:{}", room.id, Vec::from_iter(exits).join(","))
    });
    Vec::from_iter(rooms).join("; ").replace("@z", "")
}

/// How many of a kind were skipped, and their names.
fn skipped(import: &Import, kind: SkipKind) -> (usize, Vec<&str>) {
    let found = import.skipped.iter().find(|skipped| skipped.kind == kind);
    found.map_or((0, Vec::new()), |found| (found.count, found.names.keys().map(String::as_str).collect()))
}
