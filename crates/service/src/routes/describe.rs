//! The routes, described for other programs.

use fateloom_queries::Types;
use schemars::Schema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::route::{Kind, Route, Who};
use super::table::{self, ROUTES};
use crate::limits::NAME;
use crate::wire::Refusal;

/// Each route with the schemas of its arguments and its answer, for generating a client. A file has none.
pub fn signatures(types: &mut Types) -> Vec<Value> {
    types.view.subschema_for::<Refusal>();
    let signature = |(route, [takes, gives]): (&Route, [Option<Schema>; 2])| {
        let Route { name, method, path, .. } = route;
        let (who, kind) = (format!("{:?}", route.who), format!("{:?}", route.kind));
        json!({
            "name": name, "about": about(route), "who": who, "kind": kind, "method": method, "path": path,
            "takes": takes, "gives": gives,
        })
    };
    ROUTES.iter().zip(table::schemas(types)).map(signature).collect()
}

/// The OpenAPI 3.1 document of a world's routes.
pub fn openapi() -> Value {
    let inline = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    let named = SchemaSettings::draft2020_12()
        .with(|settings| settings.definitions_path = "/components/schemas".into());
    let mut types = Types::new(inline, named);
    let refusal = json!({
        "description": "A refusal. Nothing that was asked for has been done.",
        "content": content(Some(types.view.subschema_for::<Refusal>().to_value())),
    });

    let mut paths = json!({});
    for (route, [takes, gives]) in ROUTES.iter().zip(table::schemas(&mut types)) {
        let mut operation = operation(route, takes.map(Schema::to_value));
        operation["responses"] = json!({
            route.status.to_string(): { "description": "It was done.", "content": content(gives.map(Schema::to_value)) },
            "default": { "$ref": "#/components/responses/Refusal" },
        });
        paths[format!("/worlds/{{world}}{}", route.path)][route.method.to_lowercase()] = operation;
    }
    let bearer = |about| json!({ "type": "http", "scheme": "bearer", "description": about });
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Fateloom", "version": env!("CARGO_PKG_VERSION") },
        "paths": paths,
        "components": {
            "schemas": types.view.take_definitions(true),
            "responses": { "Refusal": refusal },
            "securitySchemes": { "admin": bearer("The admin key."), "player": bearer("A character's token.") },
        },
    })
}

fn operation(route: &Route, mut takes: Option<Value>) -> Value {
    let parameter = |name: &str, place: &str, schema: Value| json!({ "name": name, "in": place, "required": place == "path", "schema": schema });
    let mut parameters = vec![parameter(
        "world",
        "path",
        json!({ "type": "string", "pattern": format!("^[a-z0-9_-]{{1,{NAME}}}$") }),
    )];
    if route.kind == Kind::Change {
        parameters.push(parameter(
            "Idempotency-Key",
            "header",
            json!({ "type": "string", "minLength": 1, "maxLength": NAME }),
        ));
    }

    // A handler takes one object. Whatever of it is not in the path or the query is the body.
    let is_in_path = |name: &str| route.path.contains(&format!("{{{name}}}"));
    if let Some(fields) =
        takes.as_mut().and_then(|it| it.get_mut("properties")).and_then(Value::as_object_mut)
    {
        fields.retain(|name, schema| {
            let place =
                if is_in_path(name) { Some("path") } else { (route.method == "GET").then_some("query") };
            parameters.extend(place.map(|place| parameter(name, place, schema.clone())));
            place.is_none()
        });
    }
    if let Some(required) = takes.as_mut().and_then(|it| it.get_mut("required")).and_then(Value::as_array_mut)
    {
        required.retain(|name| !name.as_str().is_some_and(is_in_path));
    }
    let has_body = takes.as_ref().is_none_or(|it| {
        it.get("oneOf").is_some() || !it["properties"].as_object().is_none_or(Map::is_empty)
    });

    let (tag, security) = match route.who {
        Who::Admin => ("admin", json!([{ "admin": [] }])),
        Who::Player => ("player", json!([{ "player": [] }])),
        Who::Either => ("player", json!([{ "player": [] }, { "admin": [] }])),
    };
    let mut operation = json!({
        "operationId": route.name, "summary": about(route), "tags": [tag], "security": security, "parameters": parameters,
    });
    if has_body {
        operation["requestBody"] = json!({ "required": true, "content": content(takes) });
    }
    operation
}

fn content(schema: Option<Value>) -> Value {
    match schema {
        Some(schema) => json!({ "application/json": { "schema": schema } }),
        None => json!({ "application/octet-stream": {} }),
    }
}

fn about(route: &Route) -> String {
    route.about.concat().trim().to_owned()
}
