//! Queries by name. One line declares each, and gives both its answer and its TypeScript signature.

pub mod json;
pub mod narrator;
mod types;
pub mod world;

use std::borrow::Cow;

use fateloom::Input;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;
pub use types::Types;

/// An input, left as JSON for [`Input::from_json`] to find fault with.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct AnyInput(#[schemars(with = "Input")] pub Value);

/// Something that the engine gave out, handed back. In TypeScript it keeps the type that it had.
#[derive(Deserialize)]
#[serde(transparent)]
struct Given<T>(T);

impl<T: JsonSchema> JsonSchema for Given<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Given{}", T::schema_name()).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "tsType": format!("view.{}", T::schema_name()) })
    }
}

/// Declares each query as `name(parameter: Type) = answer;`.
macro_rules! queries {
    ($subject:ident: $type:ty; $($name:ident($($parameter:ident: $takes:ty),*) = $answer:expr;)*) => {
        mod answers {
            use super::*;

            $(pub fn $name(
                $subject: &$type,
                ($($parameter,)*): ($($takes,)*),
            ) -> Result<impl serde::Serialize + schemars::JsonSchema + use<>, fateloom::Error> {
                Ok($answer)
            })*
        }

        /// Answers a query in JSON. `arguments` is an object, with a field for each parameter.
        pub fn ask(subject: &$type, query: &str, arguments: &serde_json::Value) -> Result<String, fateloom::Error> {
            match query {
                $(stringify!($name) => {
                    let arguments = ($(crate::json::field(arguments, stringify!($parameter))?,)*);
                    Ok(crate::json::write(&answers::$name(subject, arguments)?))
                })*
                _ => Err(fateloom::Mistake::unknown("query", query, [$(stringify!($name)),*]).into()),
            }
        }

        /// The name, parameters and answer of each query. The types that they refer to are added to `types`.
        pub fn signatures(types: &mut crate::Types) -> Vec<serde_json::Value> {
            vec![$({
                let parameters = vec![$(types.parameter::<$takes>(stringify!($parameter))),*];
                types.signature(stringify!($name), parameters, answers::$name)
            }),*]
        }
    };
}
use queries;
