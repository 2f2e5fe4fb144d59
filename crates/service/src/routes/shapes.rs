//! How a handler's argument is read from a request, and its answer written to a reply.

use fateloom::Name;
use fateloom_queries::Types;
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::route::{Kind, Route, Who};
use crate::limits::{BODY, UPLOAD, WORD};
use crate::turn::Turn;
use crate::wire::{Code, Outcome, Request, to_value};

/// Of the parameters in paths and queries, these are numbers and the rest are text.
const NUMBERS: [&str; 4] = ["id", "after", "before", "band"];

/// A body of bytes.
pub struct File(pub Vec<u8>);

pub enum Answer {
    Json(Value),
    File(Vec<u8>),
}

/// No arguments, or no more to say than that it was done.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Nothing {}

#[derive(Deserialize, JsonSchema)]
pub struct Numbered {
    /// Its number.
    pub id: u64,
}

#[derive(Deserialize, JsonSchema)]
pub struct OfCharacter {
    /// The character's id.
    pub character: Name,
}

/// A schema of `None` stands for a [`File`].
pub trait Takes: Sized {
    fn read(route: &Route, request: &Request) -> Outcome<Self>;
    fn schema(types: &mut Types) -> Option<Schema>;
}

pub trait Gives {
    fn answer(self) -> Answer;
    fn schema(types: &mut Types) -> Option<Schema>;
}

/// The handler is there only for its types.
pub fn of<T: Takes, G: Gives>(types: &mut Types, _: fn(&mut Turn, T) -> Outcome<G>) -> [Option<Schema>; 2] {
    [T::schema(types), G::schema(types)]
}

impl<T: DeserializeOwned + JsonSchema> Takes for T {
    fn read(route: &Route, request: &Request) -> Outcome<Self> {
        serde_path_to_error::deserialize(arguments(route, request)?)
            .map_err(|error| Code::InvalidRequest.because(error))
    }

    fn schema(types: &mut Types) -> Option<Schema> {
        Some(types.input.subschema_for::<T>())
    }
}

impl Takes for File {
    fn read(route: &Route, request: &Request) -> Outcome<Self> {
        body(route, request).map(|bytes| Self(bytes.to_vec()))
    }

    fn schema(_: &mut Types) -> Option<Schema> {
        None
    }
}

impl<T: Serialize + JsonSchema> Gives for T {
    fn answer(self) -> Answer {
        Answer::Json(to_value(&self))
    }

    fn schema(types: &mut Types) -> Option<Schema> {
        Some(types.view.subschema_for::<T>())
    }
}

impl Gives for File {
    fn answer(self) -> Answer {
        Answer::File(self.0)
    }

    fn schema(_: &mut Types) -> Option<Schema> {
        None
    }
}

fn body<'a>(route: &Route, request: &'a Request) -> Outcome<&'a [u8]> {
    let most = if route.kind == Kind::Upload { UPLOAD } else { BODY };
    if request.body.len() > most {
        return Err(Code::InvalidRequest.because(format!("the body is over {} KiB", most >> 10)));
    }
    Ok(&request.body)
}

/// One object of the body's fields, the query's and the path's.
fn arguments(route: &Route, request: &Request) -> Outcome<Value> {
    let body = body(route, request)?;
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    let mut fields = match std::str::from_utf8(body).map(serde_json::from_str) {
        _ if body.is_empty() => Map::new(),
        Ok(Ok(Value::Object(fields))) => fields,
        Ok(Ok(_)) => return Err(Code::InvalidRequest.because("the body must be a JSON object")),
        Ok(Err(error)) => return Err(Code::InvalidRequest.because(format!("the body is not JSON: {error}"))),
        Err(error) => return Err(Code::InvalidRequest.because(format!("the body is not UTF-8: {error}"))),
    };
    // A player's words are stored and echoed. No id is this long, so cutting one can only leave it unknown.
    for (name, value) in fields.iter_mut().filter(|_| route.who != Who::Admin) {
        if let Value::String(text) = value
            && !name.ends_with("token")
        {
            text.truncate(text.floor_char_boundary(WORD));
        }
    }
    let query = request.query().filter(|_| route.method == "GET");
    for (name, text) in query.chain(route.bind(request.path()).unwrap_or_default()) {
        let number = text.parse::<u64>().ok().filter(|_| NUMBERS.contains(&name));
        fields.insert(name.to_owned(), number.map_or_else(|| text.into(), Value::from));
    }
    Ok(fields.into())
}
