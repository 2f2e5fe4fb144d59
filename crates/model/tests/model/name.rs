use fateloom_model::name::fill;

#[test]
fn a_name_with_braces_is_not_filled_in_turn() {
    let blanks = [("name", "{place}"), ("place", "the inn")];
    assert_eq!(fill("{name} at {place} {other} {", &blanks), "{place} at the inn {other} {");
}
