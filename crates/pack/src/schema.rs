//! The JSON Schema of a pack file.

use std::sync::LazyLock;

use fateloom_model::event::EventKind;
use fateloom_model::schema::generator;
use fateloom_model::settings::Setting;
use serde_json::{Value, json};

use crate::spec::PackSpec;

/// What a merged pack is held to. Settings and kinds of event are checked as they are resolved.
pub static SHAPE: LazyLock<Value> =
    LazyLock::new(|| generator().into_root_schema_for::<PackSpec>().to_value());

/// The schema for editors, which see one file at a time and as it is spelt.
pub fn for_editors() -> Value {
    let mut schema = SHAPE.clone();
    let fields = &mut schema["properties"];
    fields["$schema"] = json!({ "type": "string", "description": "Where an editor finds this schema." });
    list_settings(&mut fields["settings"], Setting::all().iter());
    let knobs = Setting::all().iter().filter(|setting| setting.knob().is_some());
    list_settings(&mut fields["person"]["additionalProperties"]["properties"]["tune"], knobs);

    let logged = EventKind::ALL.iter().filter(|kind| kind.weight().is_some());
    let weight = std::mem::replace(&mut fields["story"]["additionalProperties"], false.into());
    fields["story"]["properties"] = logged.map(|kind| (kind.name(), weight.clone())).collect();

    // A file may override one field of a job that it includes.
    if let Some(job) = fields["job"]["additionalProperties"].as_object_mut() {
        job.shift_remove("required");
    }
    schema
}

/// Lists each setting by key and by alias, both whole and within a table for its module.
fn list_settings<'a>(table: &mut Value, settings: impl Iterator<Item = &'a Setting>) {
    table["additionalProperties"] = false.into();
    for setting in settings {
        for key in [&setting.key, &setting.alias] {
            table["properties"][key] = setting.schema.clone();
            let Some((module, name)) = key.split_once('.') else { continue };
            let module = &mut table["properties"][module];
            module["type"] = "object".into();
            module["additionalProperties"] = false.into();
            module["properties"][name] = setting.schema.clone();
        }
    }
}
