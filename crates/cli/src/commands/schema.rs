//! `fateloom schema`

use fateloom::{Input, Pack};
use serde_json::{Value, json};

use crate::failure::Result;
use crate::reply::Reply;

#[derive(clap::Args)]
pub struct Args {
    /// What to describe
    #[arg(value_enum, default_value = "pack")]
    of: Subject,
}

#[derive(Clone, clap::ValueEnum)]
enum Subject {
    /// One TOML or JSON file of a pack
    Pack,
    /// One line of a file for `run --inputs`
    Inputs,
}

impl Args {
    pub fn run(self) -> Result<Reply> {
        Ok(Reply::json(&match self.of {
            Subject::Pack => Pack::schema(),
            Subject::Inputs => timed(Input::schema()),
        }))
    }
}

/// Adds `at` to each input. They forbid unknown fields, so it cannot be declared once for all.
fn timed(mut schema: Value) -> Value {
    let at = json!({ "type": "number", "minimum": 0, "description": "The minute when it comes." });
    for input in schema["oneOf"].as_array_mut().into_iter().flatten() {
        input["properties"]["at"] = at.clone();
    }
    schema["required"] = json!(["at"]);
    schema
}
