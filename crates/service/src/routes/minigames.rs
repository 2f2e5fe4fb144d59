//! Sessions, results and Passive Mode.

use fateloom::input::SetPassive;
use fateloom::minigames::limits::GRACE_MS;
use fateloom::minigames::{Band, Event, Game, RULES_VERSION, Reason, Score, Trace};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::activities::{self, ActivityChoice};
use super::scores;
use crate::clock::Millis;
use crate::secrets::draw;
use crate::tickets::{self, Claims, Earned, Kind};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Stop};

/// What Passive Mode shows as its score. Its modifier does not come from this.
const PASSIVE_SCORE: f64 = 0.5;

#[derive(Deserialize, JsonSchema)]
pub struct Submission {
    /// The session's token.
    token: String,
    /// What the player did, unless `activities.verify` is `score`.
    #[serde(default)]
    #[schemars(with = "Option<Vec<Event>>")]
    events: Value,
    /// The client's own score from 0 to 1, if `activities.verify` is `score`.
    #[serde(default)]
    #[schemars(with = "Option<f64>")]
    score: Value,
}

enum Played {
    Trace(Trace),
    Score(f64),
}

/// Whether a character is in Passive Mode.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PassiveMode {
    /// In it they play no minigames, and have a fixed modifier.
    enabled: bool,
}

/// A game to play, or a result that is ready to spend.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum SessionReply {
    Open(Session),
    Played(MinigameResult),
}

/// A game to play.
#[derive(Serialize, JsonSchema)]
pub struct Session {
    /// What to send with the result.
    token: String,
    /// Which game.
    r#type: Game,
    /// Its deal.
    seed: i32,
    /// The character's band, from 0 to 6.
    skill_band: Band,
    /// Whether they play as a mage.
    mage: bool,
    /// The phase that it is for, from 0.
    phase: u32,
    /// No play of it is shorter.
    min_duration_ms: u32,
    /// None is longer.
    max_duration_ms: u32,
    /// The Unix second from which a result is too late.
    expires_at: u64,
}

/// What a minigame has earned.
#[derive(Serialize, JsonSchema)]
pub struct MinigameResult {
    /// What to start the activity with.
    result_token: String,
    /// From 0 to 1.
    score: f64,
    /// What it does to the odds.
    modifier: f64,
    /// Whether it comes from Passive Mode, and nothing was played.
    passive: bool,
    /// The Unix second from which it can no longer be spent.
    expires_at: u64,
}

pub fn open_session(turn: &mut Turn, choice: ActivityChoice) -> Outcome<SessionReply> {
    let input = choice.input(turn)?;
    let offer = activities::admit(turn, &input).map_err(|stop| match stop {
        Stop::Refused(refusal) if refusal.error == Code::BoardOrderExpired => {
            Code::ActivityNotFound.because(refusal.message)
        }
        other => other,
    })?;
    let game = offer.minigame.ok_or_else(|| {
        Code::InvalidRequest
            .because(format!("`{}` has no minigame, and starts with no result", offer.activity))
    })?;
    if let Some(claims) = tickets::pending(turn, &input.person)?.iter().find(|claims| claims.is_for(&offer)) {
        return Ok(reply(turn, claims));
    }

    // There is no challenge for someone passive. Its seed is the world's, and so is not used.
    let challenge = turn.world().challenge(&input)?;
    let passive = Earned { score: PASSIVE_SCORE, modifier: turn.world().modifier(None)?, passive: true };
    let claims = Claims {
        kind: if challenge.is_some() { Kind::Session } else { Kind::Result },
        character_id: input.person,
        activity_type: offer.activity,
        activity_ref_id: offer.reference,
        phase: offer.phase,
        role: offer.role,
        minigame_type: game,
        seed: i32::from_le_bytes(draw(turn.host)),
        skill_band: challenge.map(|it| it.band).unwrap_or_default(),
        mage: challenge.is_some_and(|it| it.mage),
        min_duration_ms: game.min_duration_ms(),
        max_duration_ms: game.max_duration_ms(),
        rules_version: RULES_VERSION,
        earned: challenge.is_none().then_some(passive),
        jti: String::new(),
        issued_at: 0,
        expires_at: 0,
    };
    let claims = tickets::issue(turn, claims)?;
    Ok(reply(turn, &claims))
}

pub fn submit_result(
    turn: &mut Turn,
    Submission { token, events, score }: Submission,
) -> Outcome<MinigameResult> {
    let played = match turn.served.terms.trusts_scores {
        true => Played::Score(
            score.as_f64().ok_or_else(|| Code::InvalidRequest.because("score: expected a number"))?,
        ),
        false => Played::Trace(Trace::from_value(&json!({ "events": events }))?),
    };
    let (session, standing) = tickets::open(turn, &token, Kind::Session)?;
    if standing.is_used {
        return Err(
            Code::TokenUsed.because("that session has its result; ask for the session again to get it")
        );
    }
    if !standing.is_live {
        return Err(Code::SessionExpired.because("that session has lapsed; ask for another"));
    }
    let elapsed = turn.now() - standing.issued;
    let (score, trace) = match played {
        Played::Score(claimed) => {
            require_time(&session, elapsed)?;
            // It is clamped, and JSON has no NaN.
            (Score::from_fraction(claimed).unwrap_or_default().fraction(), None)
        }
        Played::Trace(trace) => {
            // A result that is too soon for any play of the game is that, before it is implausible.
            let outcome = session.challenge().replay(&trace).or_else(|refusal| {
                if refusal.reason == Reason::TooManyPresses {
                    require_time(&session, elapsed)?;
                }
                Err(Stop::from(refusal))
            })?;
            outcome.check_elapsed(elapsed)?;
            (outcome.score.fraction(), Some(trace))
        }
    };

    let earned = Earned { score, modifier: turn.world().modifier(Some(score))?, passive: false };
    tickets::spend(turn, &session, None)?;
    scores::record(turn, &session, score, trace)?;
    let claims = tickets::issue(turn, Claims { kind: Kind::Result, earned: Some(earned), ..session })?;
    Ok(result(turn, &claims, earned))
}

pub fn set_passive_mode(turn: &mut Turn, mode: PassiveMode) -> Outcome<PassiveMode> {
    let me = turn.me()?;
    if turn.world().venturer(&me)?.passive != mode.enabled {
        if !tickets::pending(turn, &me)?.is_empty() {
            return Err(Code::MinigamePending.because("they have an open session or an unspent result"));
        }
        turn.apply(SetPassive::new(me, mode.enabled))?;
    }
    Ok(mode)
}

fn require_time(session: &Claims, elapsed: Millis) -> Outcome {
    let least = session.min_duration_ms;
    if elapsed + Millis::from(GRACE_MS) < Millis::from(least) {
        return Err(Code::InvalidDuration
            .because(format!("a game of at least {least} ms cannot be played in {elapsed} ms")));
    }
    Ok(())
}

fn reply(turn: &Turn, claims: &Claims) -> SessionReply {
    match claims.earned {
        Some(earned) => SessionReply::Played(result(turn, claims, earned)),
        None => SessionReply::Open(Session {
            token: claims.token(turn),
            r#type: claims.minigame_type,
            seed: claims.seed,
            skill_band: claims.skill_band,
            mage: claims.mage,
            phase: claims.phase,
            min_duration_ms: claims.min_duration_ms,
            max_duration_ms: claims.max_duration_ms,
            expires_at: claims.expires_at,
        }),
    }
}

fn result(turn: &Turn, claims: &Claims, Earned { score, modifier, passive }: Earned) -> MinigameResult {
    MinigameResult {
        result_token: claims.token(turn),
        score,
        modifier,
        passive,
        expires_at: claims.expires_at,
    }
}
