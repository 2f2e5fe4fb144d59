//! Describes all that crosses to JavaScript. The module does not export this, so none of it is shipped.

use fateloom::llm::{Prompt, Speech};
use fateloom::minigames::{Challenge, Outcome, Trace};
use fateloom::narrator::Options;
use fateloom::pack::Texts;
use fateloom::{Applied, Event, Focus, Input, Notice, Pack, Tick};
use fateloom_dice::{Drawn, Odds, Roll, Table};
use fateloom_model::settings::Setting;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::queries::{self, Types};

macro_rules! describe {
    ($generator:expr, $($type:ty),+) => {
        $($generator.subschema_for::<$type>();)+
    };
}

/// The JSON Schemas of inputs, views, packs and dice, with the signatures of the queries and routes, and every setting.
pub fn schema() -> Value {
    let mut types = Types::new(SchemaSettings::draft07(), SchemaSettings::draft07());
    let mut dice = SchemaSettings::draft07().for_serialize().into_generator();
    describe!(types.input, Input, Focus, Options, Challenge);
    describe!(types.view, Event, Applied, Tick, Notice, Prompt, Speech, Outcome, Trace, Failure, Texts);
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
        "routes": fateloom_service::signatures(&mut types),
        "openapi": fateloom_service::openapi(),
        "limits": fateloom_service::limits::all(),
        "settings": Vec::from_iter(Setting::all().iter().map(setting)),
        "input": types.input.take_definitions(true),
        "view": types.view.take_definitions(true),
        "pack": Pack::schema(),
        "dice": dice.take_definitions(true),
    })
}
