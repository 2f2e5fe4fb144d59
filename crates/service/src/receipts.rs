//! Replies kept by idempotency key, so that a client whose reply was lost can safely ask again.

use crate::limits::{KEPT, NAME};
use crate::secrets::digest;
use crate::store::cells;
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Reply, Request};

/// Gives the reply that this request had before, or else the `answer`, which it keeps. A refusal is not kept, as it
/// did nothing.
pub fn once(
    turn: &mut Turn,
    request: &Request,
    key: &str,
    answer: impl FnOnce(&mut Turn) -> Outcome<Reply>,
) -> Outcome<Reply> {
    if !(1..=NAME).contains(&key.len()) {
        return Err(Code::InvalidRequest.because(format!("an Idempotency-Key has 1 to {NAME} characters")));
    }
    let caller = turn.caller.clone().unwrap_or_default();
    let asked =
        digest(&[request.method.as_bytes(), b" ", request.target.as_bytes(), b"\n", &request.body].concat());
    let kept: Option<(Vec<u8>, u32, Vec<u8>)> = turn.host.first(
        "SELECT digest, status, body FROM receipts WHERE caller = ? AND key = ?",
        cells![caller, key],
    )?;
    match kept {
        Some((digest, status, body)) if digest == asked => Ok(Reply::new(status as u16, body)),
        Some(_) => Err(Code::KeyReused.because("that Idempotency-Key came with another request before")),
        None => {
            let reply = answer(turn)?;
            turn.write(
                "INSERT INTO receipts (caller, key, digest, status, body, made) VALUES (?, ?, ?, ?, ?, ?)",
                cells![caller, key, asked, u32::from(reply.status), reply.body, turn.now()],
            )?;
            // The admin's one key may stand for any number of servers.
            if turn.caller.is_some() {
                turn.write(
                    "DELETE FROM receipts WHERE rowid IN
                        (SELECT rowid FROM receipts WHERE caller = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                    cells![caller, KEPT],
                )?;
            }
            Ok(reply)
        }
    }
}
