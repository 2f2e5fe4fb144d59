//! The only way to change a world from outside. Each is recorded, and replays where it came.
//!
//! People, places and the rest go by the ids written in the pack. An input that cannot be carried
//! out is refused whole, with a [`Mistake`], and leaves no trace.

mod activities;
mod barks;
mod combat;
mod declare;
mod dialogue;
mod director;
mod economy;
mod exchanges;
mod harm;
mod illness;
mod list;
mod lives;
mod social;

pub use list::*;
use serde_json::Value;

use crate::collections::Ordered;
use crate::fact::Fact;
use crate::mistake::{Cause, Mistake};
use crate::schema::conform;
use crate::spec::LinkSpec;

impl Input {
    /// Reads an input from JSON, with a better account of what is wrong than `serde` gives.
    ///
    /// # Errors
    /// If `do` names no input, or a field is unknown, missing, of the wrong type or out of range.
    pub fn from_json(mut json: Value) -> Result<Self, Mistake> {
        let fields = json.as_object_mut().ok_or_else(|| Mistake::expected("an object with `do`", "none"))?;
        let verb = fields.shift_remove("do").ok_or(Cause::Missing("do".into()))?;
        let Some((_, schema)) = SCHEMAS.iter().find(|(known, _)| verb == *known) else {
            let name = verb.as_str().map_or_else(|| verb.to_string(), str::to_owned);
            return Err(Mistake::unknown("input", &name, SCHEMAS.iter().map(|(known, _)| *known)).under("do"));
        };
        let mut mistakes = conform(schema, &mut json);
        // A misspelt field also counts as missing, but the misspelling is the better clue.
        mistakes.order_by_key(|mistake| matches!(mistake.cause, Cause::Missing(_)));
        if let Some(mistake) = mistakes.into_iter().next() {
            return Err(mistake);
        }
        Self::read(&verb, &json).map_err(Mistake::impossible)
    }

    /// The JSON Schema of all inputs.
    pub fn schema() -> Value {
        schemars::schema_for!(Input).to_value()
    }

    /// Holds an input made in code to the same ranges as one read from JSON, and gives it back as a
    /// save would.
    #[doc(hidden)]
    pub fn checked(&self) -> Result<Self, Mistake> {
        // JSON would turn this into null, which is a fact too.
        let value = match self {
            Self::SetFact(input) => &input.value,
            Self::Believe(input) => &input.value,
            Self::Secret(input) => &input.value,
            _ => &Fact::Null,
        };
        if matches!(value, Fact::Number(number) if !number.is_finite()) {
            return Err(Mistake::expected("a number", "NaN or infinity").under("value"));
        }
        Self::from_json(fateloom_cbor::to_json(self).map_err(Mistake::impossible)?)
    }
}

impl From<Link> for LinkSpec {
    fn from(link: Link) -> Self {
        let Link {
            from,
            to,
            minutes,
            one_way,
            direction,
            keywords,
            about,
            difficulty,
            climb,
            fall,
            hidden,
            door,
            key,
            pickproof,
        } = link;
        Self {
            from,
            to,
            minutes,
            one_way,
            direction,
            keywords,
            about,
            difficulty,
            climb,
            fall,
            hidden,
            door,
            key,
            pickproof,
        }
    }
}
