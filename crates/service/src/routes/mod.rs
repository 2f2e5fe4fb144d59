//! From a request to its reply: credentials, then rate limits, and then the route.

mod activities;
mod characters;
mod commands;
mod describe;
mod minigames;
mod orders;
mod own;
mod route;
mod scores;
mod shapes;
mod surroundings;
mod table;
mod worlds;

pub use describe::{openapi, signatures};
use fateloom::{Pack, Setup};

use self::route::{Kind, Route, Who};
use self::shapes::{Answer, Gives, Takes};
use self::table::ROUTES;
use crate::clock::Millis;
use crate::host::Host;
use crate::served::Served;
use crate::store::Stored;
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Refusal, Reply, Request, Stop, blunt};
use crate::{accounts, passing, receipts};

pub fn answer(turn: &mut Turn, is_admin: bool, request: &Request) -> Stored<Reply> {
    if !is_admin {
        let holder = request.bearer.as_deref().map(|token| accounts::holder(turn, token)).transpose()?;
        let Some(who) = holder.flatten() else { return Ok(unauthorized().into()) };
        turn.caller = Some(who);
        turn.token = request.bearer.as_deref().map(accounts::token_id).map(str::to_owned);
    }
    match find(request) {
        Ok(route) => conclude(route, is_admin, serve(turn, route, request)),
        Err(refusal) => Ok((*refusal).into()),
    }
}

/// The reply from a world that does not exist, unless the request creates it. Only the admin learns that it is missing.
pub fn turn_away(is_admin: bool, request: &Request) -> Option<Reply> {
    match find(request).map(|route| route.name) {
        _ if !is_admin => Some(unauthorized().into()),
        Ok("create_world" | "import_world") => None,
        _ => Some(Reply::refusal(Code::WorldNotFound, "there is no such world; PUT its path to create it")),
    }
}

/// Answers a request that was not [turned away](turn_away).
pub fn found(
    host: &mut dyn Host,
    now: Millis,
    pack: &Option<Pack>,
    setup: &Setup,
    request: &Request,
) -> Stored<(Reply, Option<Served>)> {
    let route = find(request).expect("it was not turned away");
    let mut founded = None;
    let served = match route.name {
        "create_world" => {
            Takes::read(route, request).and_then(|asked| worlds::create(host, now, pack, setup, asked))
        }
        _ => Takes::read(route, request).and_then(|file| worlds::import(host, now, file)),
    };
    let status = served.map(|served| write(route, true, worlds::status_of(founded.insert(served)).answer()));
    Ok((conclude(route, true, status)?, founded))
}

fn find(request: &Request) -> Result<&'static Route, Box<Refusal>> {
    let on_path = || ROUTES.iter().filter(|route| route.bind(request.path()).is_some());
    on_path().find(|route| route.method == request.method).ok_or_else(|| {
        Box::new(match &Vec::from_iter(on_path().map(|route| route.method))[..] {
            [] => Refusal::new(Code::NotFound, "there is no such route; /openapi.json lists them"),
            methods => {
                Refusal::new(Code::MethodNotAllowed, format!("this path takes {}", methods.join(" or ")))
            }
        })
    })
}

fn serve(turn: &mut Turn, route: &Route, request: &Request) -> Outcome<Reply> {
    let is_admin = turn.caller.is_none();
    match route.who {
        Who::Admin if !is_admin => return Err(Code::Unauthorized.because("this takes the admin key")),
        Who::Player => drop(turn.me()?),
        _ => {}
    }
    passing::catch_up(turn)?;
    if let Some(who) = turn.caller.clone() {
        // The admin is let in, if only to slow a world that cannot keep up.
        if turn.served.is_behind {
            return Err(Code::CatchingUp.because("the world is making up for lost time"));
        }
        if !request.is_for_socket {
            accounts::count_request(turn, &who)?;
        }
        match route.name {
            "open_session" => accounts::count_attempt(turn, &who, "sessions", turn.served.terms.sessions)?,
            "submit_result" => accounts::count_attempt(turn, &who, "results", turn.served.terms.results)?,
            _ => {}
        }
        if !matches!(route.name, "go_offline" | "sign_out") {
            accounts::greet(turn, &who)?;
        }
    }

    let call =
        |turn: &mut Turn| table::call(turn, route, request).map(|answer| write(route, is_admin, answer));
    match request.key.as_deref().filter(|_| route.kind == Kind::Change) {
        Some(key) => receipts::once(turn, request, key, call),
        None => call(turn),
    }
}

fn write(route: &Route, is_admin: bool, answer: Answer) -> Reply {
    match answer {
        Answer::File(bytes) => Reply { is_file: true, ..Reply::new(route.status, bytes) },
        Answer::Json(mut value) => {
            if !is_admin {
                blunt(&mut value);
            }
            Reply::json(route.status, &value)
        }
    }
}

fn conclude(route: &Route, is_admin: bool, outcome: Outcome<Reply>) -> Stored<Reply> {
    let reply = match outcome {
        Ok(reply) => reply,
        Err(Stop::Refused(refusal)) => if is_admin { refusal.with_hint() } else { *refusal }.into(),
        Err(Stop::Failed(fault)) => return Err(fault),
    };
    Ok(Reply { route: route.name, ..reply })
}

fn unauthorized() -> Refusal {
    Refusal::new(Code::Unauthorized, "send a valid token as `Authorization: Bearer TOKEN`")
}
