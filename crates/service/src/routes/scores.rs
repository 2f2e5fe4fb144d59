//! What is kept of the minigames that were played: leaderboards and traces.

use fateloom::Name;
use fateloom::minigames::{Band, Challenge, Event, Game, Trace};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::characters;
use crate::clock::Millis;
use crate::limits::{KEPT, PAGE};
use crate::store::{Json, Stored, cells};
use crate::tickets::Claims;
use crate::turn::Turn;
use crate::wire::Outcome;

#[derive(Deserialize, JsonSchema)]
pub struct WhichBoard {
    /// The minigame.
    r#type: Game,
    /// Only results at this band. Default: each character's best at any.
    band: Option<Band>,
}

#[derive(Deserialize, JsonSchema)]
pub struct TracesBefore {
    /// The character's id.
    character: Name,
    /// Only those played before this Unix millisecond.
    before: Option<Millis>,
}

/// The best at a minigame.
#[derive(Serialize, JsonSchema)]
pub struct Leaderboard {
    /// Best first. A tie goes to the earlier result.
    entries: Vec<Ranking>,
}

/// One character's best.
#[derive(Serialize, JsonSchema)]
struct Ranking {
    /// From 1.
    rank: u32,
    /// Their id.
    character: Name,
    /// What they are called.
    name: Name,
    /// From 0 to 1.
    score: f64,
    /// The band that it was played at.
    skill_band: u32,
    /// When, in Unix milliseconds.
    played_ms: Millis,
}

/// Up to twenty minigames that were played.
#[derive(Serialize, JsonSchema)]
pub struct TraceList {
    /// Latest first.
    #[schemars(with = "Vec<PlayedGame>")]
    traces: Vec<Value>,
}

/// A minigame as it was played.
#[derive(Serialize, JsonSchema)]
struct PlayedGame {
    /// When, in Unix milliseconds.
    played_ms: Millis,
    /// What for.
    activity_ref_id: Name,
    /// Its deal.
    challenge: Challenge,
    /// The version of the minigames' rules that scored it.
    rules_version: u32,
    /// What it scored.
    score: f64,
    /// What the player did. None if the client gave its own score.
    events: Option<Vec<Event>>,
}

pub fn leaderboard(turn: &mut Turn, WhichBoard { r#type: game, band }: WhichBoard) -> Outcome<Leaderboard> {
    let rows: Vec<(Name, _, _, _)> = turn.host.all(
        "SELECT character, score, band, played FROM (
            SELECT scores.rowid AS serial, character, score, band, played,
                row_number() OVER (PARTITION BY character ORDER BY score DESC, scores.rowid) AS nth
            FROM scores JOIN characters ON id = character
            WHERE game = ? AND coalesce(band = ?, 1) AND NOT passive
        ) WHERE nth = 1 ORDER BY score DESC, serial LIMIT ?",
        cells![game.name(), band.map(|band| u32::from(band.number())), PAGE],
    )?;
    let entries = (1..).zip(rows).map(|(rank, (character, score, skill_band, played_ms))| Ranking {
        rank,
        name: turn.served.name_of(&character),
        character,
        score,
        skill_band,
        played_ms,
    });
    Ok(Leaderboard { entries: entries.collect() })
}

pub fn traces(turn: &mut Turn, TracesBefore { character, before }: TracesBefore) -> Outcome<TraceList> {
    characters::require(turn, &character)?;
    let rows = turn.host.all(
        "SELECT record FROM traces WHERE character = ? AND played < ? ORDER BY played DESC LIMIT 20",
        cells![character, before.unwrap_or(u64::MAX)],
    )?;
    Ok(TraceList { traces: rows.into_iter().map(|Json(record)| record).collect() })
}

/// Keeps the trace, and the score if it is their best.
pub fn record(turn: &mut Turn, session: &Claims, score: f64, trace: Option<Trace>) -> Stored {
    let (who, now, band) = (&session.character_id, turn.now(), u32::from(session.skill_band.number()));
    let played = PlayedGame {
        played_ms: now,
        activity_ref_id: session.activity_ref_id.clone(),
        challenge: session.challenge(),
        rules_version: session.rules_version,
        score,
        events: trace.map(|trace| trace.events),
    };
    turn.write(
        "INSERT INTO traces (jti, character, played, record) VALUES (?, ?, ?, ?)",
        cells![session.jti, who, now, Json(played)],
    )?;
    turn.write(
        "DELETE FROM traces WHERE jti NOT IN (SELECT jti FROM scores WHERE character = ?1)
            AND rowid IN (SELECT rowid FROM traces WHERE character = ?1 ORDER BY played DESC LIMIT -1 OFFSET ?2)",
        cells![who, KEPT],
    )?;
    let game = session.minigame_type.name();
    turn.write(
        "DELETE FROM scores WHERE game = ? AND band = ? AND character = ? AND score < ?",
        cells![game, band, who, score],
    )?;
    turn.write(
        "INSERT OR IGNORE INTO scores (game, band, character, score, played, jti) VALUES (?, ?, ?, ?, ?, ?)",
        cells![game, band, who, score, now, session.jti],
    )
}
