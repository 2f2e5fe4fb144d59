use fateloom_model::map::Direction;

#[test]
fn a_direction_has_one_spelling_and_is_its_opposites_opposite() {
    for direction in Direction::all() {
        assert_eq!(serde_json::json!(direction), direction.to_string());
        assert_eq!(Direction::from_word(&direction.to_string()), Some(direction));
        assert!(direction.opposite() != direction && direction.opposite().opposite() == direction);
    }
}
