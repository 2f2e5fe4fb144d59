use fateloom_model::input::{AddPerson, Direct, Give, Input, SetFact};
use fateloom_model::spec::PersonSpec;
use serde_json::{Value, json};

fn refusal(json: Value) -> String {
    Input::from_json(json).unwrap_err().to_string()
}

#[test]
fn json_and_code_give_the_same_input() {
    let json = json!({ "do": "direct", "person": "sam", "action": "nap", "rank": 2.0 });
    let input = Input::from(Direct::new("sam", "nap").rank(2));
    assert_eq!(Input::from_json(json.clone()).unwrap(), input);
    assert_eq!(serde_json::to_value(&input).unwrap(), json);
}

#[test]
fn refusals_say_where_and_why() {
    assert_eq!(refusal(json!({ "do": "tnue" })), "do: unknown input `tnue`; did you mean `tune`?");
    assert_eq!(refusal(json!({ "do": "hold" })), "person: `person` is missing");
    assert_eq!(
        refusal(json!({ "do": "hold", "persn": "sam" })),
        "persn: unknown field `persn`; did you mean `person`?"
    );
    assert_eq!(
        refusal(json!({ "do": "add_person", "id": "x", "with": { "traits": { "bold": 2 } } })),
        "with.traits.bold: expected a number from 0 to 1, found 2"
    );
}

#[test]
fn nan_from_code_is_refused_wherever_it_is() {
    let inputs: [Input; 4] = [
        Give::new("sam", "bread", f64::NAN).into(),
        Direct::new("sam", "nap").rank(f64::NAN).into(),
        SetFact::new("rain", f64::INFINITY).into(),
        AddPerson::new("x", PersonSpec::default().age(f64::NAN)).into(),
    ];
    for input in inputs {
        assert!(input.checked().unwrap_err().to_string().contains("NaN"), "{input:?}");
    }
}
