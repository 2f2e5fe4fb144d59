//! What the rest of the world makes of a fight: whose doing it was, and who comes to hear of it.

use fateloom::{EventKind, Happening, Pack};
use serde_json::json;

use crate::combat_table::Table;

fn among_townsfolk() -> Table {
    let pack = Pack::from_toml("include = ['arena', 'std/harm', 'std/psyche']\nsettings.harm.violence = 0");
    Table::in_pack(&pack.unwrap(), json!({}), json!({}))
}

/// Who did the latest harm, and with what intent.
fn last_harm(table: &Table) -> String {
    let event = table.heard.iter().rfind(|event| event.what.kind() == EventKind::Harmed).unwrap();
    let harm = json!(event);
    format!("{} {}", harm["by"].as_str().unwrap_or("nobody"), harm["intent"].as_str().unwrap_or("-"))
}

fn strike(table: &mut Table, who: &str, target: &str) -> String {
    let dice = json!({ "attack": 15, "defense": 2, "damage": 1 });
    table.apply(json!({ "do": "attack", "person": who, "target": target, "approach": true, "dice": dice }));
    last_harm(table)
}

#[test]
fn being_set_upon_is_no_excuse_for_striking_a_third_party() {
    let mut table = among_townsfolk();
    table.seat("cat", "others", [7, 5], "west", 40, json!({}));
    assert_eq!(strike(&mut table, "ann", "bob"), "ann meant");
    assert_eq!(strike(&mut table, "bob", "cat"), "bob meant");
    assert_eq!(strike(&mut table, "cat", "bob"), "cat defense");
    table.until_round(2).apply(json!({ "do": "end_turn", "person": "ann" }));
    assert_eq!(strike(&mut table, "bob", "ann"), "bob defense");
}

#[test]
fn a_slow_death_is_laid_to_whoever_dealt_the_mortal_wound() {
    let death = |by: Option<&str>| {
        let mut table = among_townsfolk();
        strike(&mut table, "ann", "bob");
        let blow =
            json!({ "do": "damage", "person": "bob", "amount": "20", "by": by, "dice": { "dying": 3 } });
        assert_eq!(table.apply(blow).wait(2.0).count(EventKind::Died), 1);
        last_harm(&table)
    };
    assert_eq!(death(Some("ann")), "ann meant");
    assert!(death(None).starts_with("nobody"));
}

#[test]
fn a_wound_that_has_healed_is_nobodys_guilt_for_a_later_death() {
    let mut table = among_townsfolk();
    strike(&mut table, "ann", "bob");
    table.apply(json!({ "do": "adjust", "person": "bob", "health": 20 })).apply(json!({ "do": "end_fight" }));
    table.apply(json!({ "do": "add_effect", "person": "bob", "effect": "cut_throat", "until": "lifted" }));
    assert_eq!(table.wait(15.0).count(EventKind::Died), 1);
    assert!(last_harm(&table).starts_with("nobody"));
}

#[test]
fn a_brawl_goes_from_a_fumble_to_a_rumor_told_next_day_by_someone_who_was_not_there() {
    let pack = r#"
        include = ["std/combat", "std/harm", "std/psyche"]
        settings.rumor.gossip = 100
        settings.harm.violence = 0
        place = { inn.name = "the inn", mill.name = "the mill", farm.name = "the farm" }
        link = [{ from = "inn", to = "mill", minutes = 5 }, { from = "mill", to = "farm", minutes = 5 }]
        person.ann = { name = "Ann", player = true, at = "inn", level = 40, abilities.dexterity = 90 }
        person.bob = { name = "Bob", player = true, at = "inn", level = 40 }
        person.cat = { name = "Cat", home = "inn" }
        person.dan = { name = "Dan", home = "mill" }
        person.eve = { name = "Eve", home = "farm" }
        action.linger = { rank = -1, minutes = 120 }
    "#;
    let mut table = Table::empty(&Pack::from_toml(pack).unwrap());
    table.apply(json!({ "do": "act", "person": "cat", "action": "linger", "place": "inn" }));
    table.apply(json!({ "do": "start_fight", "sides": { "a": "ann", "b": "bob" }, "brawl": true }));
    // Her punch would do nothing, but Bob fumbles his defence and falls, and her free attack takes 4.
    let dice = json!({ "attack": [12, 15], "defense": 1, "damage": [2, 6], "critical": 95 });
    table.apply(json!({ "do": "attack", "person": "ann", "target": "bob", "approach": true, "dice": dice }));
    table.apply(json!({ "do": "end_fight" }));
    assert_eq!((table.pools("bob")[0], table.hurts("bob").unwrap().hurt), (16, 0.2));

    // Nobody is told to tell: they only meet.
    let mut meet = |minutes, visitor: &str, host: &str, place: &str| {
        table.wait(minutes).apply(json!({ "do": "put", "person": visitor, "place": place }));
        [host, visitor].into_iter().for_each(|who| {
            _ = table.apply(json!({ "do": "act", "person": who, "action": "linger", "place": place }))
        });
    };
    meet(60.0, "cat", "dan", "mill");
    meet(1440.0, "dan", "eve", "farm");
    table.wait(180.0);
    let told = table
        .heard
        .iter()
        .find(|event| matches!(&event.what, Happening::Told { listener, .. } if *listener == "eve"));
    let told = told.expect("Eve hears of it");
    assert!(told.minute >= 1440.0);
    assert!(
        matches!(&told.what, Happening::Told { person, blamed: Some(blamed), verb: Some(verb), .. }
        if *person == "dan" && *blamed == "ann" && *verb == "assault"),
        "{told:?}"
    );
    assert_eq!(table.metrics()["crimes"], 1.0);
}
