//! Time passing: the world follows the real clock, and deadlines fall in their order.

use fateloom::activities::RunView;
use fateloom::input::{EndTurn, SetOffline};
use fateloom::{EventKind, Name};

use crate::clock::{DAY, Millis};
use crate::host::Level;
use crate::limits::{CHORES, SLICE};
use crate::perception;
use crate::served::Served;
use crate::store::{Stored, cells};
use crate::tidings::{self, PlayerEvent};
use crate::turn::Turn;
use crate::wire::{Outcome, Stop};

/// The least time between two wakings, however much is going on.
const PULSE: Millis = 250;

enum Chore {
    SendOffline(Name),
    TakeTurn(Name),
}

/// Brings the world up to now, or a slice nearer.
pub fn catch_up(turn: &mut Turn) -> Stored {
    let (now, start) = (turn.now(), turn.world().minute());
    let excess = turn.served.clock.minute_at(now) - start - turn.served.terms.catch_up;
    if excess > 0.0 {
        (turn.served.clock.at, turn.served.clock.minute) = (now, start + turn.served.terms.catch_up);
        turn.served.wants_snapshot = true;
        turn.host.log(
            Level::Warning,
            &format!("{excess:.0} minutes are past `online.catch_up`, and will not be made up"),
        );
    }

    // Counting heads is too slow for every request, and a minute is within any world's slice.
    let is_long = turn.served.clock.minute_at(now) > start + 1.0;
    let limit = start + if is_long { slice(turn.served) } else { 1.0 };
    turn.served.is_behind = true;
    for _ in 0..CHORES {
        let chore = next_chore(turn.served).filter(|(at, _)| *at <= now);
        let goal = turn.served.clock.minute_at(chore.as_ref().map_or(now, |(at, _)| *at));
        turn.run_to(goal.min(limit))?;
        match chore {
            _ if goal > limit => break,
            Some((_, Chore::SendOffline(who))) => {
                send_offline(turn, &who).or_else(Stop::unless_refused)?;
                turn.set_online(&who, None)?;
            }
            Some((_, Chore::TakeTurn(who))) => {
                turn.set_turn(&who, None)?;
                turn.apply(EndTurn::new(&who).auto(true)).or_else(Stop::unless_refused)?;
            }
            None => {
                turn.served.is_behind = false;
                break;
            }
        }
    }
    if now >= turn.served.purged_at + DAY { purge(turn) } else { Ok(()) }
}

/// How long the host may leave the world alone.
pub fn rest(served: &Served) -> Millis {
    if served.is_behind {
        return 0;
    }
    let world = &served.world;
    // Anyone online could see the next thing that happens. Otherwise only settlements cannot wait.
    let next = if served.online.count() > 0 {
        world.next_minute()
    } else {
        let is_played = |run: &RunView| run.members.iter().any(|it| served.is_character(&it.person));
        let dues = world.ventures().into_iter().filter(is_played).filter_map(|run| run.due);
        dues.reduce(f64::min)
    };
    // So that no request finds more to make up than it can.
    let backlog = world.minute() + slice(served).min(served.terms.catch_up) / 2.0;
    let times = [
        served.clock.time_of(next.map_or(backlog, |minute| minute.min(backlog))),
        next_chore(served).map(|(at, _)| at),
        (served.entries > 0).then_some(served.snapshot_at + served.terms.snapshot),
    ];
    times
        .into_iter()
        .flatten()
        .fold(served.purged_at + DAY, Millis::min)
        .saturating_sub(served.now)
        .max(PULSE)
}

/// The engine has no event for this, so onlookers are told here.
pub fn send_offline(turn: &mut Turn, who: &Name) -> Outcome {
    let body = turn.world().body(who).ok().filter(|body| body.walking_to.is_none());
    turn.apply(SetOffline::new(who, true))?;
    let onlookers = body.map(|body| perception::awake_around(turn.served, &body.place)).unwrap_or_default();
    let left = PlayerEvent::new(turn, EventKind::WentAway, perception::left(turn.served, who));
    Ok(tidings::post(turn, &onlookers, &mut PlayerEvent { person: Some(who.clone()), ..left })?)
}

fn slice(served: &Served) -> f64 {
    SLICE / served.world.population().max(1) as f64
}

fn next_chore(served: &Served) -> Option<(Millis, Chore)> {
    let offline = served.online.first().map(|(at, who)| (*at, Chore::SendOffline(who.clone())));
    let turn = served.turns.first().map(|(at, who)| (*at, Chore::TakeTurn(who.clone())));
    offline.into_iter().chain(turn).min_by_key(|(at, _)| *at)
}

/// Deletes what has outlived its use.
fn purge(turn: &mut Turn) -> Stored {
    let now = turn.now();
    let [yesterday, last_week, old] =
        [DAY, 7 * DAY, turn.served.terms.traces].map(|age| now.saturating_sub(age));
    turn.write(
        "DELETE FROM tickets WHERE expires <= ? AND (used = 0 OR issued < ?)",
        cells![now, last_week],
    )?;
    // The latest stays, so that no id is used twice.
    let forgotten = "SELECT id FROM activities WHERE abandoned < ? AND id < (SELECT max(id) FROM activities)";
    for rows in ["members WHERE activity", "phases WHERE activity", "activities WHERE id"] {
        turn.write(&format!("DELETE FROM {rows} IN ({forgotten})"), cells![last_week])?;
    }
    turn.write("DELETE FROM traces WHERE played < ? AND jti NOT IN (SELECT jti FROM scores)", cells![old])?;
    turn.write("DELETE FROM tokens WHERE expires <= ?", cells![now])?;
    turn.write("DELETE FROM receipts WHERE made < ?", cells![yesterday])?;
    turn.served.purged_at = now;
    turn.write("UPDATE world SET purged_at = ?", cells![now])
}
