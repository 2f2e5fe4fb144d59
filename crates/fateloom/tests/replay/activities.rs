//! The inputs of `activities`, for the script, and a script that is mostly ventures.

use fateloom::Input;
use fateloom::activities::OrderStatus;
use fateloom::input::AwaitRulings;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::hamlet;
use crate::properties::{config, detour, input, survives_packing, wander};

pub fn inputs(who: &str, other: &str, x: f64) -> Vec<Value> {
    let (number, score) = (1 + (x * 3.0) as u32, x * 1.5);
    vec![
        json!({ "do": "undertake", "person": who, "venture": "whittle", "score": score }),
        json!({ "do": "undertake", "person": who, "venture": "delve", "score": score }),
        json!({ "do": "undertake", "person": who, "venture": format!("order:{number}"), "score": score }),
        json!({ "do": "undertake", "person": other, "venture": "delve" }),
        json!({ "do": "muster", "person": who, "venture": "delve" }),
        json!({ "do": "join_party", "person": who, "other": other }),
        json!({ "do": "abandon", "person": who }),
        json!({ "do": "set_passive", "person": who, "enabled": x < 0.5 }),
        json!({ "do": "post_order", "skill": "delving", "minutes": x * 300.0, "poster": who, "reward": number - 1 }),
        json!({ "do": "post_order", "venture": "delve", "minutes": 200, "reward": 4 }),
        json!({ "do": "undertake", "person": other, "venture": format!("order:{number}"), "score": 1, "regardless": true }),
        json!({ "do": "join_party", "person": other, "other": who, "regardless": true }),
        json!({ "do": "set_offline", "person": who, "enabled": x < 0.4 }),
        json!({ "do": "await_rulings", "enabled": x < 0.3 }),
        json!({ "do": "settle_venture", "person": who, "ending": "succeeded", "money": x * 9.0 }),
        json!({ "do": "settle_phase", "person": who, "ending": "failed", "quality": x, "wounds": { who: 3 } }),
        json!({ "do": "cancel_order", "order": number }),
        json!({ "do": "tune", "set": { "activities.phase_wait": x * 90.0, "modules.activities": x < 0.9 } }),
    ]
}

fn venturing() -> impl Strategy<Value = Input> {
    let people = || select(&["ann", "bea", "cy", "pip"][..]);
    (people(), people(), 0.0..1.0, any::<prop::sample::Index>())
        .prop_map(|(who, other, x, kind)| Input::from_json(kind.get(&inputs(who, other, x)).clone()).unwrap())
}

proptest! {
    #![proptest_config(config(60))]

    /// The general script seldom gets a party together.
    #[test]
    fn no_detour_or_refusal_changes_a_venture(
        script in prop::collection::vec(
            (0..4u32, prop::option::weighted(0.15, detour()), prop_oneof![4 => venturing(), 1 => input()]),
            1..50,
        ),
    ) {
        let (mut straight, mut winding) = (hamlet(), hamlet());
        for (quarters, detour, input) in script {
            [&mut straight, &mut winding].into_iter().for_each(|world| world.advance(0.0, &mut ()).unwrap());
            let minute = straight.minute() + f64::from(quarters) * 15.0;
            detour.iter().for_each(|detour| wander(&mut winding, detour, minute));
            [&mut straight, &mut winding].into_iter().for_each(|world| world.advance_to(minute, &mut ()).unwrap());
            let _ = (winding.offers("ann"), winding.ventures(), winding.board());
            let (before, outcome) = (straight.hash(), straight.apply(input.clone()));
            prop_assert!(outcome.is_ok() || straight.hash() == before, "a refused input left a trace");
            prop_assert_eq!(outcome, winding.apply(input));
        }
        for world in [&mut straight, &mut winding] {
            world.apply(AwaitRulings::new(false)).unwrap();
            world.advance(90.0, &mut ()).unwrap();
        }
        prop_assert_eq!(straight.hash(), winding.hash());
        survives_packing(&winding);
        let (runs, now) = (straight.ventures(), straight.minute());
        prop_assert!(runs.iter().all(|run| run.due.is_none_or(|due| due > now)));
        for order in straight.board() {
            let takers = runs.iter().filter(|run| run.reference == order.reference).count();
            prop_assert_eq!(takers, usize::from(order.status == OrderStatus::Taken));
        }
    }
}
