//! Describes all that crosses to JavaScript. The module does not export this, so none of it is shipped.

use fateloom::llm::{Prompt, Speech};
use fateloom::minigames::{Challenge, Outcome, Trace};
use fateloom::narrator::Options;
use fateloom::{Applied, Event, Focus, Input, Notice, Pack, Tick};
use fateloom_dice::{Drawn, Odds, Roll, Table};
use fateloom_model::settings::Setting;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

use crate::failure::{Failure, Result};
use crate::queries;

/// A field with a default may be left out of an input, but is always there in a view. So the two are kept apart.
pub struct Types {
    input: SchemaGenerator,
    view: SchemaGenerator,
}

macro_rules! describe {
    ($generator:expr, $($type:ty),+) => {
        $($generator.subschema_for::<$type>();)+
    };
}

/// The JSON Schemas of inputs, views, packs and dice, with the signatures of the queries and every setting.
pub fn schema() -> Value {
    let read = || SchemaSettings::draft07().for_deserialize().into_generator();
    let written = || SchemaSettings::draft07().for_serialize().into_generator();
    let (mut types, mut dice) = (Types { input: read(), view: written() }, written());
    describe!(types.input, Input, Focus, Options, Challenge);
    describe!(types.view, Event, Applied, Tick, Notice, Prompt, Speech, Outcome, Trace, Failure);
    describe!(dice, Roll, Odds, Drawn, Table);

    let setting = |setting: &Setting| {
        let Setting { key, alias, schema, .. } = setting;
        json!({ "key": key, "alias": alias, "personal": setting.knob().is_some(), "schema": schema })
    };
    json!({
        "queries": {
            "World": queries::world::signatures(&mut types),
            "Narrator": queries::narrator::signatures(&mut types),
        },
        "settings": Vec::from_iter(Setting::all().iter().map(setting)),
        "input": types.input.take_definitions(true),
        "view": types.view.take_definitions(true),
        "pack": Pack::schema(),
        "dice": dice.take_definitions(true),
    })
}

impl Types {
    pub fn parameter<T: JsonSchema>(&mut self, name: &str) -> Value {
        let optional = T::schema_name().starts_with("Nullable_");
        json!({ "name": name, "optional": optional, "schema": self.input.subschema_for::<T>() })
    }

    /// The function is there only for the type of its answer.
    pub fn signature<S, A, T: JsonSchema>(
        &mut self,
        name: &str,
        parameters: Vec<Value>,
        _: impl Fn(&S, A) -> Result<T>,
    ) -> Value {
        json!({ "name": name, "parameters": parameters, "answer": self.view.subschema_for::<T>() })
    }
}
