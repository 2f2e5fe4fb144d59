use fateloom_model::curve::Curve;
use fateloom_model::mistake::Mistake;
use fateloom_model::schema::{conform, schema_of};
use fateloom_model::spec::PlaceSpec;
use schemars::JsonSchema;
use serde_json::{Value, json};

fn messages<T: JsonSchema>(value: &mut Value) -> Vec<String> {
    conform(&schema_of::<T>(), value).iter().map(Mistake::to_string).collect()
}

#[test]
fn finds_every_mistake_and_leaves_what_can_be_read() {
    let mut place = json!({
        "nmae": "Inn", "quality": "2", "hours": [[8, 12], [14, 30]], "slots": { "bed": 2.0, "stool": 1.5 }
    });
    assert_eq!(
        messages::<PlaceSpec>(&mut place),
        [
            "nmae: unknown field `nmae`; did you mean `name`?",
            "quality: expected a number from 0 to 100, found the text \"2\"; write it without quotes: 2",
            "hours[1][1]: expected a number from 0 to 24, found 30",
            "slots.stool: expected a whole number from 0 to 1000000, found 1.5",
        ]
    );
    assert_eq!(place, json!({ "slots": { "bed": 2 } }));
}

#[test]
fn suggests_among_named_choices() {
    assert_eq!(
        messages::<Curve>(&mut json!("logistc")),
        ["unknown choice `logistc`; did you mean `logistic`?"]
    );
    assert!(messages::<Curve>(&mut json!([[0, 0], [1, 0.5]])).is_empty());
}
