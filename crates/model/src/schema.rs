//! Checks written data against its JSON Schema.
//!
//! Types and ranges are declared once, on the Rust types. The schema made from them guides editors,
//! and this module holds packs, settings and inputs to it. It knows only the keywords that those
//! types produce, and unlike `serde` it finds every mistake rather than the first.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

use crate::mistake::{Cause, Mistake, Step};

/// How deep free-form data may nest. Much deeper, and a save holding it could not be read back.
const DEEPEST: usize = 32;

/// Makes schemas with nothing referred to from elsewhere.
pub fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator()
}

/// The schema of `T`, without the title and dialect of a whole document, whose code would be compiled for each type.
pub fn schema_of<T: JsonSchema>() -> Value {
    generated(T::json_schema)
}

#[inline(never)]
fn generated(describe: fn(&mut SchemaGenerator) -> Schema) -> Value {
    let mut generator = generator();
    let mut schema = describe(&mut generator);
    generator.transforms_mut().for_each(|dialect| dialect.transform(&mut schema));
    schema.to_value()
}

/// Lists what is wrong with `value`, and takes out each field at fault so that the rest can be read.
///
/// It also turns `3.0` into `3` where a whole number is wanted.
pub fn conform(schema: &Value, value: &mut Value) -> Vec<Mistake> {
    let mut check = Check::default();
    check.value(schema, value);
    check.mistakes
}

#[derive(Default)]
struct Check {
    path: Vec<Step>,
    mistakes: Vec<Mistake>,
}

impl Check {
    /// Says whether what is left of `value` can be read.
    fn value(&mut self, schema: &Value, value: &mut Value) -> bool {
        let mut forms = Vec::new();
        collect_forms(schema, &mut forms);
        let Some(form) = best_form(&forms, value) else {
            return self.refuse(mismatch(&forms, value));
        };
        match value {
            _ if form.get("type").is_none() => {
                nests_within(value, DEEPEST)
                    || self.refuse(Mistake::expected(format!("data at most {DEEPEST} deep"), "deeper"))
            }
            Value::Object(fields) => {
                self.table(form, fields);
                true
            }
            Value::Array(items) => self.list(form, items),
            Value::Number(_) => self.number(form, value),
            _ => true,
        }
    }

    fn table(&mut self, form: &Value, fields: &mut Map<String, Value>) {
        for required in texts(&form["required"]).filter(|required| !fields.contains_key(*required)) {
            self.refuse(Mistake::from(Cause::Missing(required.into())).under(required));
        }
        let known = || form["properties"].as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        fields.retain(|key, field| {
            self.path.push(key.as_str().into());
            let sound = match form["properties"].get(key).unwrap_or(&form["additionalProperties"]) {
                Value::Bool(false) => self.refuse(Mistake::unknown("field", key, known())),
                schema => self.value(schema, field),
            };
            self.path.pop();
            sound
        });
    }

    fn list(&mut self, form: &Value, items: &mut [Value]) -> bool {
        let limit = |key: &str, unset: u64| form[key].as_u64().unwrap_or(unset);
        if !(limit("minItems", 0)..=limit("maxItems", u64::MAX)).contains(&(items.len() as u64)) {
            return self.refuse(Mistake::expected(describe(form), format!("a list of {}", items.len())));
        }
        let mut sound = true;
        for (index, item) in items.iter_mut().enumerate() {
            self.path.push(index.into());
            sound &= self.value(&form["items"], item);
            self.path.pop();
        }
        sound
    }

    fn number(&mut self, form: &Value, value: &mut Value) -> bool {
        let number = value.as_f64().unwrap_or(f64::NAN);
        let limit = |key: &str, unset: f64| form[key].as_f64().unwrap_or(unset);
        let whole = has_type(form, "integer");
        let in_range = (limit("minimum", f64::MIN)..=limit("maximum", f64::MAX)).contains(&number);
        if !in_range || (whole && number.fract() != 0.0) {
            return self.refuse(Mistake::expected(describe(form), value));
        }
        if whole {
            *value = (number as i64).into();
        }
        true
    }

    fn refuse(&mut self, mut mistake: Mistake) -> bool {
        mistake.path.splice(0..0, self.path.iter().cloned());
        self.mistakes.push(mistake);
        false
    }
}

/// Flattens a schema's alternatives.
fn collect_forms<'a>(schema: &'a Value, forms: &mut Vec<&'a Value>) {
    match ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema.get(key)?.as_array()) {
        Some(alternatives) => alternatives.iter().for_each(|form| collect_forms(form, forms)),
        None => forms.push(schema),
    }
}

/// The alternative that `value` was meant as. Two kinds of list are told apart by their first item.
fn best_form<'a>(forms: &[&'a Value], value: &Value) -> Option<&'a Value> {
    let fitting = || forms.iter().copied().filter(|form| fits(form, value));
    let first_item_fits = |form: &&Value| {
        let mut item_forms = Vec::new();
        collect_forms(&form["items"], &mut item_forms);
        value.get(0).is_some_and(|first| item_forms.iter().any(|form| fits(form, first)))
    };
    let allows_empty = |form: &&Value| value.get(0).is_none() && form["minItems"].as_u64().unwrap_or(0) == 0;
    fitting().find(first_item_fits).or_else(|| fitting().find(allows_empty)).or_else(|| fitting().next())
}

fn fits(form: &Value, value: &Value) -> bool {
    if let Some(word) = value.as_str().filter(|_| words(form).next().is_some()) {
        return words(form).any(|allowed| allowed == word);
    }
    form.get("type").is_none()
        || match value {
            // `serde_json` writes NaN as null, so an optional number may be left out but not null.
            Value::Null => has_type(form, "null") && !has_type(form, "number"),
            Value::Bool(_) => has_type(form, "boolean"),
            Value::Number(_) => has_type(form, "number") || has_type(form, "integer"),
            Value::String(_) => has_type(form, "string"),
            Value::Array(_) => has_type(form, "array"),
            Value::Object(_) => has_type(form, "object"),
        }
}

fn mismatch(forms: &[&Value], value: &Value) -> Mistake {
    let choices: Vec<&str> = forms.iter().flat_map(|form| words(form)).collect();
    if let Some(word) = value.as_str().filter(|_| !choices.is_empty()) {
        return Mistake::unknown("choice", word, choices);
    }
    let mut expected: Vec<String> =
        forms.iter().filter(|form| form["type"] != "null").map(|form| describe(form)).collect();
    expected.dedup();
    let found = match value {
        Value::Null => "no value (null, NaN or infinity)".to_owned(),
        Value::String(text) => format!("the text {:?}", text.chars().take(40).collect::<String>()),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "a table".to_owned(),
        Value::Bool(_) | Value::Number(_) => value.to_string(),
    };
    let mistake = Mistake::expected(expected.join(" or "), found);
    let unquoted = value.as_str().and_then(|text| text.parse::<Value>().ok());
    match unquoted.filter(|unquoted| !unquoted.is_null() && best_form(forms, unquoted).is_some()) {
        Some(unquoted) => mistake.with_help(format!("write it without quotes: {unquoted}")),
        None => mistake,
    }
}

fn describe(form: &Value) -> String {
    let bounds = |low: &str, high: &str| (form[low].as_f64(), form[high].as_f64());
    if has_type(form, "number") || has_type(form, "integer") {
        let noun = if has_type(form, "integer") { "a whole number" } else { "a number" };
        return match bounds("minimum", "maximum") {
            (Some(low), Some(high)) => format!("{noun} from {low} to {high}"),
            (Some(low), None) => format!("{noun} of {low} or more"),
            _ => noun.to_owned(),
        };
    }
    if has_type(form, "array") {
        return match bounds("minItems", "maxItems") {
            (Some(low), Some(high)) if low == high => format!("a list of {low}"),
            (low, Some(high)) => format!("a list of {} to {high}", low.unwrap_or(0.0)),
            (Some(low), None) => format!("a list of {low} or more"),
            (None, None) => "a list".to_owned(),
        };
    }
    let nouns = [("boolean", "true or false"), ("object", "a table"), ("string", "text")];
    nouns.iter().find(|(kind, _)| has_type(form, kind)).map_or("nothing", |(_, noun)| noun).to_owned()
}

fn has_type(form: &Value, kind: &str) -> bool {
    form["type"] == kind || texts(&form["type"]).any(|listed| listed == kind)
}

/// The only texts that a form allows, if it is that strict.
fn words(form: &Value) -> impl Iterator<Item = &str> {
    form["const"].as_str().into_iter().chain(texts(&form["enum"]))
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn nests_within(value: &Value, depth: usize) -> bool {
    match value {
        Value::Array(items) => depth > 0 && items.iter().all(|item| nests_within(item, depth - 1)),
        Value::Object(fields) => depth > 0 && fields.values().all(|field| nests_within(field, depth - 1)),
        _ => true,
    }
}
