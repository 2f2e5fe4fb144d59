//! A game changes the map while people use it.

use fateloom::Exclusion;
use fateloom::input::{AddPlace, ChangePlace, Direct, Link, RemovePlace, SendAway, Unlink};
use fateloom::pack::PlaceSpec;
use serde_json::json;

use crate::play::Play;

const TAVERNS: &str = r#"
    items = "ale"
    place.inn.tags = "tavern"
    place.inn.slots.stool = 2
    action.drink = { at = "tag:tavern", slot = "stool", appeal = 1 }
    settings.core.top = 1
"#;

#[test]
fn a_new_place_is_used_once_a_link_reaches_it() {
    let mut play = Play::steered(TAVERNS);
    play.apply(AddPlace::new("tent", PlaceSpec::default().tags("tavern")));
    assert_eq!(play.option("drink").place.unwrap(), "inn");
    assert_eq!(play.apply(Link::new("house", "tent", 2)).option("drink").place.unwrap(), "tent");
    assert_eq!(play.all("map_changed", "place"), json!(["tent", "house"]));
    play.refuses(AddPlace::new("tent", PlaceSpec::default()), "tent")
        .refuses(Link::new("inn", "inn", 1), "another");
}

#[test]
fn a_change_alters_only_what_it_gives_and_leaves_slots_with_their_holders() {
    let mut play = Play::new(&format!("{TAVERNS}person.bob.home = 'house'"));
    play.to(15.0).send(json!({
        "do": "change_place", "place": "inn", "with": { "slots": { "stool": 1 }, "stock": { "ale": 3 } }
    }));
    let inn = play.place("inn").unwrap();
    assert_eq!((&*inn.name, inn.slots["stool"].taken, inn.stock["ale"]), ("the inn", 2, 3.0));
    assert_eq!(play.to(45.0).place("inn").unwrap().slots["stool"].taken, 1);
}

#[test]
fn moving_a_place_inside_another_moves_its_people_and_never_in_a_circle() {
    let mut play = Play::steered("place.loft = {}\nperson.ann.at = 'loft'");
    play.apply(ChangePlace::new("loft", PlaceSpec::default().parent("mill")));
    assert_eq!(play.place("mill").unwrap().people, ["ann"]);
    assert_eq!(play.distance("house", "loft").unwrap(), Some(30.0));
    play.refuses(ChangePlace::new("mill", PlaceSpec::default().parent("loft")), "parent");
    play.refuses(RemovePlace::new("mill"), "inside");
}

#[test]
fn removing_a_place_turns_out_those_in_it_or_on_the_way() {
    for minute in [8.0, 15.0] {
        let mut play = Play::new(TAVERNS);
        play.to(minute).apply(RemovePlace::new("inn"));
        assert_eq!(
            (play.doing("ann"), play.obstacle("drink")),
            ("wait at house".into(), Some(Exclusion::Unreachable))
        );
        assert_eq!((play.places().len(), play.distance("house", "mill").unwrap()), (2, None));
        play.refuses(Link::new("house", "inn", 1), "removed");

        play.apply(AddPlace::new("inn", PlaceSpec::default().tags("tavern")))
            .apply(Link::new("house", "inn", 1));
        assert_eq!(play.to(minute + 21.0).doing("ann"), "drink at inn");
    }
}

#[test]
fn someone_whose_home_is_removed_makes_do_with_another() {
    let mut play = Play::new("action.rest = { at = 'home', appeal = 1 }");
    play.apply(SendAway::new("ann", 10)).apply(Direct::new("ann", "rest").place("house"));
    play.apply(RemovePlace::new("house")).to(100.0);
    assert_eq!(play.doing("ann"), "rest at inn");
    assert_eq!(play.describe("ann").unwrap().home.unwrap(), "inn");
    play.apply(RemovePlace::new("mill")).refuses(RemovePlace::new("inn"), "only place");
}

#[test]
fn unlinking_spares_a_walk_under_way_and_may_leave_the_way_back() {
    let mut play = Play::new(TAVERNS);
    play.apply(Unlink::new("house", "inn").one_way(true));
    assert_eq!(
        [play.distance("house", "inn").unwrap(), play.distance("inn", "house").unwrap()],
        [None, Some(10.0)]
    );
    assert_eq!(play.to(10.0).doing("ann"), "drink at inn");
    play.refuses(Unlink::new("house", "mill"), "no link");
}
