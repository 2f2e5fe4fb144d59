//! Each character's own numbered list of events.

use fateloom::{Event, EventKind, Name};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::clock::Millis;
use crate::limits::PAGE;
use crate::perception::Sight;
use crate::store::{Json, Stored, cells};
use crate::turn::Turn;

/// Old events are deleted this many at a time.
const SWEEP: u64 = 64;

/// Something that a character has noticed.
#[derive(Serialize, JsonSchema)]
pub struct PlayerEvent {
    /// Its place in this character's events, from 1 and with no gaps.
    pub cursor: u64,
    /// The game minute.
    pub minute: f64,
    /// What sort it is.
    pub kind: EventKind,
    /// What happened, in English.
    pub text: String,
    /// Whom it is mainly about.
    pub person: Option<Name>,
    /// The activity that it is about.
    pub activity: Option<u64>,
    /// All of it, if the character had a part in it or it is of a fight.
    pub details: Option<Event>,
}

/// A run of one character's events. It is also each message of a socket.
#[derive(Serialize, JsonSchema)]
pub struct EventPage {
    /// Whose they are.
    pub character: Name,
    /// Oldest first.
    #[schemars(with = "Vec<PlayerEvent>")]
    pub events: Vec<Value>,
    /// What to give as `after` next time.
    pub cursor: u64,
    /// Whether there are more already.
    pub more: bool,
    /// Whether some that were asked for are no longer kept. If so, read the character and their activities again.
    pub missed: bool,
    /// Asking again within this many milliseconds keeps the character online. An open socket does that by itself.
    pub renew_ms: Millis,
}

impl PlayerEvent {
    pub fn new(turn: &Turn, kind: EventKind, text: String) -> Self {
        Self {
            cursor: 0,
            minute: turn.world().minute(),
            kind,
            text,
            person: None,
            activity: None,
            details: None,
        }
    }
}

pub fn tell(turn: &mut Turn, event: &Event, sight: Sight, activity: Option<u64>) -> Stored {
    if sight.insiders.is_empty() && sight.onlookers.is_empty() {
        return Ok(());
    }
    let words = turn.world().chat(event, "en").unwrap_or_else(|| turn.world().phrase(event));
    let mut told = PlayerEvent::new(turn, event.what.kind(), sight.text.unwrap_or_else(|| words.clone()));
    told.person = sight.person;
    post(turn, &sight.onlookers, &mut told)?;

    // An incident's number would tie together what the character has no way to connect.
    let mut details = event.clone();
    details.incident = None;
    post(turn, &sight.insiders, &mut PlayerEvent { text: words, activity, details: Some(details), ..told })
}

pub fn post(turn: &mut Turn, audience: &[Name], event: &mut PlayerEvent) -> Stored {
    for who in audience {
        let Some(seat) = turn.served.characters.get_mut(who) else { continue };
        seat.cursor += 1;
        event.cursor = seat.cursor;
        turn.write(
            "INSERT INTO events (character, cursor, event) VALUES (?, ?, ?)",
            cells![who, event.cursor, Json(&*event)],
        )?;
        if event.cursor.is_multiple_of(SWEEP) {
            let last = event.cursor.saturating_sub(turn.served.terms.backlog);
            turn.write("DELETE FROM events WHERE character = ? AND cursor <= ?", cells![who, last])?;
        }
        turn.served.news.insert(who.clone());
    }
    Ok(())
}

pub fn page(turn: &mut Turn, who: Name, after: Option<u64>) -> Stored<EventPage> {
    let (latest, terms) = (turn.served.cursor(&who), &turn.served.terms);
    let from = after.unwrap_or(0).clamp(latest.saturating_sub(terms.backlog), latest);
    let renew_ms = terms.away / 3;
    let rows: Vec<(u64, Json<Value>)> = turn.host.all(
        "SELECT cursor, event FROM events WHERE character = ? AND cursor > ? ORDER BY cursor LIMIT ?",
        cells![who, from, PAGE],
    )?;
    let (first, cursor) = (rows.first().map_or(from + 1, |row| row.0), rows.last().map_or(from, |row| row.0));
    Ok(EventPage {
        character: who,
        events: rows.into_iter().map(|(_, Json(event))| event).collect(),
        cursor,
        more: cursor < latest,
        missed: after.is_some_and(|after| after != first - 1),
        renew_ms,
    })
}
