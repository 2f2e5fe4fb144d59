//! The schemas of what queries take and give.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

/// A field with a default may be left out of an input, but is always there in a view. So the two are kept apart.
pub struct Types {
    /// Gathers the types that JavaScript writes.
    pub input: SchemaGenerator,
    /// Gathers those that it reads.
    pub view: SchemaGenerator,
}

impl Types {
    /// With no type gathered yet.
    pub fn new(input: SchemaSettings, view: SchemaSettings) -> Self {
        Self { input: input.for_deserialize().into_generator(), view: view.for_serialize().into_generator() }
    }

    pub(crate) fn parameter<T: JsonSchema>(&mut self, name: &str) -> Value {
        let optional = T::schema_name().starts_with("Nullable_");
        json!({ "name": name, "optional": optional, "schema": self.input.subschema_for::<T>() })
    }

    /// The function is there only for the type of its answer.
    pub(crate) fn signature<S, A, T: JsonSchema>(
        &mut self,
        name: &str,
        parameters: Vec<Value>,
        _: impl Fn(&S, A) -> Result<T, fateloom::Error>,
    ) -> Value {
        json!({ "name": name, "parameters": parameters, "answer": self.view.subschema_for::<T>() })
    }
}
