use fateloom_model::settings::{Setting, Settings};
use serde_json::{Value, json};

fn refusal(key: &str, value: Value) -> String {
    let mut settings = Settings::default();
    let refused = Setting::find(key).and_then(|setting| setting.set(&mut settings, &value)).unwrap_err();
    assert_eq!(settings, Settings::default());
    refused.to_string()
}

#[test]
fn every_default_passes_its_own_check() {
    let mut settings = Settings::default();
    for setting in Setting::all() {
        setting.set(&mut settings, &setting.get(&Settings::default())).unwrap();
    }
    assert_eq!(settings, Settings::default());
}

#[test]
fn an_alias_sets_the_same_field() {
    let mut settings = Settings::default();
    Setting::find("core.travelScale").unwrap().set(&mut settings, &json!(12)).unwrap();
    assert_eq!(settings.core.travel_scale, 12.0);
}

#[test]
fn refusals_name_the_setting_and_what_would_do() {
    assert_eq!(refusal("core.needs", json!(-1)), "core.needs: expected a number from 0 to 1000, found -1");
    assert_eq!(
        refusal("core.wish_hours", json!([8, 24])),
        "core.wish_hours[1]: expected a whole number from 0 to 23, found 24"
    );
    assert_eq!(
        refusal("core.inertai", json!(1)),
        "unknown setting `core.inertai`; did you mean `core.inertia`?"
    );
    assert_eq!(refusal("cut", json!(1)), "unknown setting `cut`; did you mean `core.cut`?");
}
