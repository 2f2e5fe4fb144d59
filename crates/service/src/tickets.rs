//! Minigame sessions and their results. Each is a stored row, and a token that signs the same claims.

use fateloom::Name;
use fateloom::activities::Offer;
use fateloom::minigames::{Band, Challenge, Game, RULES_VERSION};
use serde::{Deserialize, Serialize};

use crate::clock::{Millis, SECOND};
use crate::store::{Json, Stored, cells};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, to_value};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Session,
    Result,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Claims {
    pub kind: Kind,
    pub jti: String,
    pub character_id: Name,
    pub activity_type: Name,
    pub activity_ref_id: Name,
    pub phase: u32,
    /// It decides the band, so the activity is held to it.
    pub role: Option<Name>,
    pub minigame_type: Game,
    pub seed: i32,
    pub skill_band: Band,
    pub mage: bool,
    pub min_duration_ms: u32,
    pub max_duration_ms: u32,
    /// Unix seconds, as is `expires_at`.
    pub issued_at: u64,
    pub expires_at: u64,
    pub rules_version: u32,
    /// None in a session.
    pub earned: Option<Earned>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Earned {
    pub score: f64,
    pub modifier: f64,
    pub passive: bool,
}

/// What has become of a ticket. One that has been purged had expired.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub issued: Millis,
    pub is_used: bool,
    pub is_live: bool,
    /// What a result paid for.
    pub activity: Option<u64>,
}

impl Claims {
    pub fn challenge(&self) -> Challenge {
        Challenge::new(self.minigame_type, self.seed, self.skill_band).with_mage(self.mage)
    }

    pub fn is_for(&self, offer: &Offer) -> bool {
        (&self.activity_type, &self.activity_ref_id, self.phase)
            == (&offer.activity, &offer.reference, offer.phase)
    }

    pub fn token(&self, turn: &Turn) -> String {
        turn.served.signer.sign(&to_value(self).to_string())
    }

    /// A session that was dealt under other rules could not be scored as it was played.
    fn is_live(&self, now: Millis) -> bool {
        now < self.expires_at * SECOND && (self.kind == Kind::Result || self.rules_version == RULES_VERSION)
    }
}

/// Stores a new ticket with these claims, but for its id and its times.
pub fn issue(turn: &mut Turn, claims: Claims) -> Stored<Claims> {
    let issued_at = turn.now() / SECOND;
    let expires_at = issued_at + turn.served.terms.token_seconds;
    let claims = Claims { jti: crate::secrets::draw_uuid(turn.host), issued_at, expires_at, ..claims };
    turn.write(
        "INSERT INTO tickets (jti, character, claims, issued, expires) VALUES (?, ?, ?, ?, ?)",
        cells![claims.jti, claims.character_id, Json(&claims), turn.now(), expires_at * SECOND],
    )?;
    Ok(claims)
}

/// A character's open sessions and unspent results.
pub fn pending(turn: &mut Turn, who: &Name) -> Stored<Vec<Claims>> {
    let rows: Vec<Json<Claims>> = turn.host.all(
        "SELECT claims FROM tickets WHERE character = ? AND used = 0 AND expires > ?",
        cells![who, turn.served.now],
    )?;
    Ok(rows.into_iter().map(|Json(claims)| claims).filter(|claims| claims.is_live(turn.now())).collect())
}

/// Checks that a token is sound, of this kind, and the caller's.
pub fn open(turn: &mut Turn, token: &str, kind: Kind) -> Outcome<(Claims, Standing)> {
    let claims =
        turn.served.signer.open(token).and_then(|payload| fateloom_queries::json::read(&payload).ok());
    let claims: Claims =
        claims.ok_or_else(|| Code::InvalidToken.because("this world did not issue that token"))?;
    if claims.kind != kind {
        let wanted = if kind == Kind::Session { "a session's `token`" } else { "a `result_token`" };
        return Err(Code::InvalidToken.because(format!("this takes {wanted}")));
    }
    if claims.character_id != turn.me()? {
        return Err(Code::CharacterMismatch.because("that token is another character's"));
    }
    let row =
        turn.host.first("SELECT issued, used, activity FROM tickets WHERE jti = ?", cells![claims.jti])?;
    let is_live = claims.is_live(turn.now());
    let standing = row.map(|(issued, is_used, activity)| Standing { issued, is_used, is_live, activity });
    Ok((claims, standing.unwrap_or_default()))
}

pub fn spend(turn: &mut Turn, claims: &Claims, activity: Option<u64>) -> Stored {
    turn.write("UPDATE tickets SET used = 1, activity = ? WHERE jti = ?", cells![activity, claims.jti])
}
