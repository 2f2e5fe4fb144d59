//! The inputs of `combat`, for the script, and a script that is mostly a fight.

use fateloom::Input;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::hamlet;
use crate::properties::{config, detour, input, survives_packing, wander};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    let (face, square) = (1 + (x * 20.0) as u32, [(x * 12.0) as u8, 6]);
    let until = ["next_attack", "next_round", "rounds", "minutes", "healed", "tended"][(x * 6.0) as usize];
    let ruling = ["approve", "reroll", "dismiss"][(x * 3.0) as usize];
    vec![
        json!({ "do": "spawn", "id": "rat", "count": 2, "side": "rats" }),
        json!({ "do": "spawn", "id": "new", "foe": "rat", "sheet": { "gear": { "awl": { "damage": "1d4" } } } }),
        json!({ "do": "set_sheet", "person": who, "sheet": { "attack": 12, "health": face, "carries": "pike" } }),
        json!({ "do": "start_fight", "sides": { "a": who, "b": other }, "wait": x < 0.2, "manual": x > 0.6 }),
        json!({ "do": "begin_fight" }),
        json!({ "do": "end_fight" }),
        json!({ "do": "join_fight", "person": who, "side": "b" }),
        json!({ "do": "leave_fight", "person": who }),
        json!({ "do": "arrange", "person": who, "square": square, "initiative": x * 99.0, "bot": x < 0.5 }),
        json!({ "do": "set_obstacles", "obstacles": [square] }),
        json!({ "do": "step_to", "person": who, "square": square }),
        json!({ "do": "attack", "person": who, "target": other, "approach": true }),
        json!({ "do": "attack", "person": who, "target": other, "approach": true, "dice": { "attack": 20, "critical": face / 3 } }),
        json!({ "do": "defend", "person": who }),
        json!({ "do": "flee", "person": who }),
        json!({ "do": "pick_up", "person": who }),
        json!({ "do": "end_turn", "person": who, "auto": x < 0.7 }),
        json!({ "do": "enter_dice", "person": who, "dice": { "attack": [1, 20], "defense": 1, "damage": face } }),
        json!({ "do": "roll_critical", "person": who, "foe": other, "table": "slip" }),
        json!({ "do": "rule_critical", "ruling": ruling }),
        json!({ "do": "damage", "person": who, "amount": format!("1d{face}"), "by": other }),
        json!({ "do": "add_effect", "person": who, "effect": "gored", "until": until }),
        json!({ "do": "add_effect", "person": who, "with": { "label": "out", "leaves": "helpless" }, "until": until }),
        json!({ "do": "lift_effect", "person": who, "number": face / 5 }),
        json!({ "do": "tune", "set": { "combat.approve_criticals": x < 0.5, "modules.combat": x < 0.9 } }),
    ]
}

fn fighting() -> impl Strategy<Value = Input> {
    let people = || select(&["ann", "bea", "cy", "pip", "rat1"][..]);
    (people(), people(), 0.0..1.0, any::<prop::sample::Index>())
        .prop_map(|(who, other, x, kind)| Input::from_json(kind.get(&inputs(who, other, x)).clone()).unwrap())
}

proptest! {
    #![proptest_config(config(100))]

    /// The general script seldom has two at one place, or a gap as short as a round.
    #[test]
    fn no_detour_or_refusal_changes_a_fight(
        manual in any::<bool>(),
        script in prop::collection::vec(
            (0..4u32, prop::option::weighted(0.2, detour()), prop_oneof![4 => fighting(), 1 => input()]),
            1..60,
        ),
    ) {
        let (mut straight, mut winding) = (hamlet(), hamlet());
        let gather = ["ann", "bea", "cy", "pip"].map(|who| json!({ "do": "put", "person": who, "place": "green" }));
        let hold = ["ann", "bea", "cy", "pip"].map(|who| json!({ "do": "hold", "person": who }));
        let start = json!({ "do": "start_fight", "sides": { "a": ["ann", "cy"], "b": ["bea", "pip"] }, "manual": manual });
        let opening = hold.into_iter().chain(gather).chain([start]).map(|input| Input::from_json(input).unwrap());
        for input in opening {
            prop_assert!(straight.apply(input.clone()).is_ok() && winding.apply(input).is_ok());
        }
        for (eighths, detour, input) in script {
            [&mut straight, &mut winding].into_iter().for_each(|world| world.advance(0.0, &mut ()).unwrap());
            let minute = straight.minute() + f64::from(eighths) / 8.0;
            detour.iter().for_each(|detour| wander(&mut winding, detour, minute));
            [&mut straight, &mut winding].into_iter().for_each(|world| world.advance_to(minute, &mut ()).unwrap());
            let (before, outcome) = (straight.hash(), straight.apply(input.clone()));
            prop_assert!(outcome.is_ok() || straight.hash() == before, "a refused input left a trace");
            prop_assert_eq!(outcome, winding.apply(input));
            for fight in straight.fights().into_iter().map(|number| straight.fight(Some(number)).unwrap()) {
                prop_assert!(fight.combatants.iter().all(|each| each.post.as_ref().is_some_and(|post| post.fight == fight.number)));
            }
        }
        [&mut straight, &mut winding].into_iter().for_each(|world| world.advance(90.0, &mut ()).unwrap());
        prop_assert_eq!(straight.hash(), winding.hash());
        survives_packing(&winding);
    }
}
