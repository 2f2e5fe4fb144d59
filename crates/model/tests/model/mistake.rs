use fateloom_model::mistake::{Mistake, suggest};

#[test]
fn reads_as_path_cause_and_help() {
    let mistake = Mistake::unknown("need", "hugner", ["rest", "hunger"]);
    assert_eq!(
        mistake.under(2).under("needs").under("person").to_string(),
        "person.needs[2]: unknown need `hugner`; did you mean `hunger`?"
    );
}

#[test]
fn lists_the_choices_when_none_is_close() {
    assert_eq!(suggest("thirst", ["rest", "fun"]).unwrap(), "try one of `rest`, `fun`");
    assert_eq!(suggest("thirst", []), None);
}
