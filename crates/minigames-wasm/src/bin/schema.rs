//! Prints a JSON Schema whose `$defs` hold every type that crosses to JavaScript.

use fateloom_minigames::{Challenge, Input, View};
use fateloom_minigames_wasm::Played;
use schemars::generate::SchemaSettings;
use schemars::transform::RemoveRefSiblings;
use serde_json::json;

fn main() {
    // The writer of TypeScript drops what a `$ref` names when it has siblings, as each scene's tag is.
    let settings = SchemaSettings::draft2020_12().with_transform(RemoveRefSiblings::default());
    // A challenge and an input are read, so a field with a default may be left out. The rest are written in full.
    let mut read = settings.clone().for_deserialize().into_generator();
    read.subschema_for::<Challenge>();
    read.subschema_for::<Input>();
    let mut written = settings.for_serialize().into_generator();
    written.subschema_for::<View>();
    written.subschema_for::<Played>();

    let mut types = read.take_definitions(true);
    types.extend(written.take_definitions(true));
    println!("{:#}", json!({ "$defs": types }));
}
