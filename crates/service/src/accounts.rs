//! Who a player is, and how often they may ask.

use fateloom::Name;
use fateloom::input::SetOffline;

use crate::clock::{MINUTE, Millis, SECOND};
use crate::limits::TOKENS;
use crate::secrets::{digest, draw_text, is_digest_of};
use crate::store::{Json, Stored, cells};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Refusal, Stop};

/// A token is an id, a dot and a secret. Only a digest of it is stored.
pub fn issue_token(turn: &mut Turn, who: &Name, expires: Option<Millis>) -> Stored<String> {
    let id = draw_text::<9>(turn.host);
    let token = format!("{id}.{}", draw_text::<24>(turn.host));
    turn.write(
        "INSERT INTO tokens (id, character, digest, expires) VALUES (?, ?, ?, ?)",
        cells![id, who, digest(token.as_bytes()), expires],
    )?;
    turn.write(
        "DELETE FROM tokens WHERE rowid IN (SELECT rowid FROM tokens WHERE character = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        cells![who, TOKENS],
    )?;
    Ok(token)
}

pub fn token_id(token: &str) -> &str {
    token.split_once('.').map_or("", |(id, _)| id)
}

/// Whose token this is, if it is good.
pub fn holder(turn: &mut Turn, token: &str) -> Stored<Option<Name>> {
    let row: Option<(Name, Vec<u8>)> = turn.host.first(
        "SELECT character, digest FROM tokens WHERE id = ? AND coalesce(expires > ?, 1)",
        cells![token_id(token), turn.served.now],
    )?;
    Ok(row.filter(|(_, digest)| is_digest_of(digest, token)).map(|(who, _)| who))
}

/// Brings a character online, or keeps them so.
pub fn greet(turn: &mut Turn, who: &Name) -> Outcome {
    let away = turn.served.terms.away;
    match turn.served.online.get(who) {
        // The dead stay offline, and can still read what became of them.
        None => turn.apply(SetOffline::new(who, false)).or_else(Stop::unless_refused),
        // Not at every request, so that reading stays free of writes.
        Some(until) if until.abs_diff(turn.now() + away) >= away / 10 => {
            Ok(turn.set_online(who, Some(turn.now() + away))?)
        }
        Some(_) => Ok(()),
    }
}

/// Counts a request toward `online.requests`.
pub fn count_request(turn: &mut Turn, who: &Name) -> Outcome {
    let (now, most) = (turn.now(), turn.served.terms.requests);
    let Some((since, count)) = turn.served.characters.get_mut(who).map(|seat| &mut seat.requests) else {
        return Ok(());
    };
    if now >= *since + MINUTE {
        (*since, *count) = (now, 0);
    }
    *count += 1;
    if *count > most { Err(too_many(most as usize, "requests", *since, now)) } else { Ok(()) }
}

/// Counts a request for a session or with a result, over the last 60 seconds. `what` is a column of `characters`.
pub fn count_attempt(turn: &mut Turn, who: &Name, what: &'static str, most: usize) -> Outcome {
    let now = turn.now();
    let Json(mut times): Json<Vec<Millis>> =
        turn.host.one(&format!("SELECT {what} FROM characters WHERE id = ?"), cells![who])?;
    times.retain(|time| now < time + MINUTE);
    if times.len() >= most {
        return Err(too_many(most, what, times[times.len() - most], now));
    }
    times.push(now);
    Ok(turn.write(&format!("UPDATE characters SET {what} = ? WHERE id = ?"), cells![Json(times), who])?)
}

fn too_many(most: usize, what: &str, since: Millis, now: Millis) -> Stop {
    let refusal = Refusal::new(Code::RateLimited, format!("a character has at most {most} {what} a minute"));
    refusal.retry_after((since + MINUTE - now).div_ceil(SECOND)).into()
}
