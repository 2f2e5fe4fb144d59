//! Any mix of inputs, queries, frame budgets, focus changes, saves and seeks ends in the hash of the
//! straight run, which has only the inputs.

use fateloom::input::Flee;
use fateloom::{Budget, Event, Focus, Input, LogFilter, Reload, World};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::hamlet;

const PEOPLE: &[&str] = &["ann", "bea", "cy", "dot", "pip", "new"];
const PLACES: &[&str] = &["cottage", "green", "inn", "loft", "orchard", "shed", "brook"];
const ACTIONS: &[&str] = &["sleep", "eat", "stroll", "chat", "pick", "drink"];

/// Something that must make no difference.
#[derive(Clone, Debug)]
pub enum Detour {
    Ask(&'static str, &'static str),
    Watch(&'static str),
    Focus(&'static str),
    Reload,
    Fork,
    /// Back this many minutes, perhaps to be saved and loaded there, and then forward again.
    Rewind(f64, bool),
    /// Past the next input's time and back again, so that the input replaces a future.
    Overshoot(f64),
    /// Part of the way to the next input, in frames of this many steps.
    Frames(u64),
    Pace(&'static str, Value),
}

pub fn detour() -> impl Strategy<Value = Detour> {
    let pace = [("timeline.every", json!(3)), ("timeline.memory", json!(0)), ("core.budget_ms", json!(1))];
    prop_oneof![
        (select(PEOPLE), select(ACTIONS)).prop_map(|(person, action)| Detour::Ask(person, action)),
        select(PEOPLE).prop_map(Detour::Watch),
        select(&["centre", "fields", "world"][..]).prop_map(Detour::Focus),
        Just(Detour::Reload),
        Just(Detour::Fork),
        (0.0..2000.0, any::<bool>()).prop_map(|(minutes, reload)| Detour::Rewind(minutes, reload)),
        (0.0..600.0).prop_map(Detour::Overshoot),
        (1..6u64).prop_map(Detour::Frames),
        select(pace.to_vec()).prop_map(|(key, value)| Detour::Pace(key, value)),
    ]
}

/// Every kind of input, with names that may or may not exist by then.
fn inputs(who: &str, other: &str, place: &str, to: &str, action: &str, x: f64) -> Vec<Value> {
    [core_inputs(who, other, place, to, action, x), crate::social::inputs(who, other, x)].concat()
}

fn core_inputs(who: &str, other: &str, place: &str, to: &str, action: &str, x: f64) -> Vec<Value> {
    vec![
        json!({ "do": "tune", "set": { "core.needs": x * 4.0, "core.pall_decay": x, "core.skill_grace": x } }),
        json!({ "do": "tune", "set": { "core.urgent": x, "core.crowds": x * 3.0, "core.story_size": 5 } }),
        json!({ "do": "tune", "set": { "core.places_per_action": 1, "checks.least_odds": 0, "core.log_size": 9 } }),
        json!({ "do": "tune", "set": { "core": null } }),
        json!({ "do": "tune", "set": { "core.needs": x * 9.0 }, "person": who }),
        json!({ "do": "add_person", "id": "new", "with": { "home": place, "tags": "odd", "routine": "early" } }),
        json!({ "do": "patch_person", "person": who, "with": { "player": x < 0.3, "job": "picker", "work": place } }),
        json!({ "do": "patch_person", "person": who, "with": { "at": place, "needs": { "rest": x }, "job": "" } }),
        json!({ "do": "remove_person", "person": who }),
        json!({ "do": "promote", "stranger": format!("centre/{}/0", (x * 6.0) as u32), "id": "new" }),
        json!({ "do": "send_away", "person": who, "minutes": (x * 5.0).floor() * 60.0, "to": place }),
        json!({ "do": "follow", "person": who, "leader": other }),
        json!({ "do": "follow", "person": other, "leader": who }),
        json!({ "do": "follow", "person": who }),
        json!({ "do": "direct", "person": who, "action": action, "deadline": x * 3000.0, "repeat": x < 0.5 }),
        json!({ "do": "direct", "person": who, "action": action, "place": place, "target": other }),
        json!({ "do": "dismiss", "person": who }),
        json!({ "do": "act", "person": who, "action": action }),
        json!({ "do": "go", "person": who, "place": place }),
        json!({ "do": "put", "person": who, "place": place }),
        json!({ "do": "hold", "person": who }),
        json!({ "do": "release", "person": who }),
        json!({ "do": "await_arrivals", "person": who, "enabled": x < 0.6 }),
        json!({ "do": "finish", "person": who }),
        json!({ "do": "fail", "person": who }),
        json!({ "do": "set_fact", "fact": if x < 0.5 { "rain" } else { place }, "value": x < 0.7 }),
        json!({ "do": "keep", "key": who, "value": { "quest": [x, 1.0, 2, null] } }),
        json!({ "do": "set_variable", "person": who, "variable": "money", "value": x * 40.0 }),
        json!({ "do": "set_need", "person": who, "need": "hunger", "level": x }),
        json!({ "do": "set_skill", "person": who, "skill": "picking", "level": x * 120.0 }),
        json!({ "do": "give", "person": who, "item": "apple", "count": x * 4.0 - 2.0 }),
        json!({ "do": "train", "person": who, "skill": "picking", "hours": x * 9.0 }),
        json!({ "do": "reward", "person": who, "action": action, "amount": x * 4.0 - 2.0 }),
        json!({ "do": "give_wish", "person": who, "wish": "gossip", "about": other }),
        json!({ "do": "grant_wish", "person": who, "wish": "gossip" }),
        json!({ "do": "adjust", "person": who, "health": 5.0 - x * 30.0, "endurance": -9 }),
        json!({ "do": "linger", "person": who, "effect": "limp" }),
        json!({ "do": "lift", "person": who, "effect": "limp" }),
        json!({ "do": "cue", "person": who, "cue": "healed" }),
        json!({ "do": "check", "person": who, "skill": "picking", "difficulty": x * 50.0, "opponent": other }),
        json!({ "do": "move", "person": who, "exit": to }),
        json!({ "do": "swim", "person": who, "exit": if x < 0.7 { "north" } else { to } }),
        json!({ "do": "climb", "person": who, "exit": "up" }),
        json!({ "do": "open_door", "person": who, "exit": "east" }),
        json!({ "do": "close_door", "person": who, "exit": "east" }),
        json!({ "do": "unlock", "person": who, "exit": "east" }),
        json!({ "do": "lock", "person": who, "exit": "east" }),
        json!({ "do": "pick", "person": who, "exit": "east" }),
        json!({ "do": "search", "person": who, "exit": "down" }),
        json!({ "do": "flee", "person": who, "opponent": (x < 0.5).then_some(other) }),
        json!({ "do": "take_item", "person": who, "item": "apple" }),
        json!({ "do": "drop_item", "person": who, "item": "apple", "count": x }),
        json!({ "do": "put", "person": who, "place": "brook" }),
        json!({ "do": "tune", "set": { "modules.checks": x < 0.7, "checks.health_recovery": x, "checks.beat": 1.0 + x * 99.0 } }),
        json!({ "do": "change_place", "place": place, "with": { "sector": "water_swim", "current": { "direction": "north", "beats": 40 } } }),
        json!({ "do": "link", "from": place, "to": to, "minutes": x, "direction": "north", "climb": x < 0.3, "fall": true }),
        json!({ "do": "deed", "person": who, "verb": "tease", "receiver": other, "object": "a hat" }),
        json!({ "do": "stimulus", "name": "a crash", "place": place }),
        json!({ "do": "timer", "name": "bell", "minutes": (x * 3.0).floor() * 30.0, "data": [x] }),
        json!({ "do": "signal", "name": "quest", "person": who, "data": x }),
        json!({ "do": "log", "text": "Ünïcödé 日本語" }),
        json!({ "do": "add_place", "id": place, "with": { "parent": to, "tags": ["tavern", "new"], "region": "yard" } }),
        json!({ "do": "change_place", "place": place, "with": { "parent": if x < 0.5 { to } else { "" } } }),
        json!({ "do": "change_place", "place": place, "with": { "slots": { "bed": 1 }, "quality": x * 2.0 } }),
        json!({ "do": "remove_place", "place": place }),
        json!({ "do": "close", "place": place, "closed": x < 0.6 }),
        json!({ "do": "link", "from": place, "to": to, "minutes": (x * 4.0).floor(), "difficulty": 9 }),
        json!({ "do": "unlink", "from": place, "to": to, "one_way": x < 0.5 }),
    ]
    .into_iter()
    .chain(crate::talk::inputs(who, other, x))
    .chain(crate::lives::inputs(who, other, x))
    .chain(crate::harm::inputs(who, other, place, x))
    .chain(crate::combat::inputs(who, other, x))
    .chain(crate::activities::inputs(who, other, x))
    .chain(crate::exchanges::inputs(who, other, x))
    .chain(crate::economy::inputs(who, other, place, x))
    .collect()
}

pub fn input() -> impl Strategy<Value = Input> {
    let names = (select(PEOPLE), select(PEOPLE), select(PLACES), select(PLACES), select(ACTIONS));
    (names, 0.0..1.0, any::<prop::sample::Index>()).prop_map(|((who, other, place, to, action), x, kind)| {
        Input::from_json(kind.get(&inputs(who, other, place, to, action, x)).clone()).unwrap()
    })
}

/// Round times put inputs on the very instants at which the world has steps of its own.
fn gap() -> impl Strategy<Value = f64> {
    prop_oneof![Just(0.0), (1..8).prop_map(|halves| f64::from(halves) * 30.0), (0..300).prop_map(f64::from)]
}

fn reloaded(world: &World) -> World {
    let loaded = World::load(&world.save(), Reload::default()).unwrap();
    assert_eq!(loaded.notices, []);
    loaded.world
}

/// Takes a detour on the way to `minute`.
pub fn wander(world: &mut World, detour: &Detour, minute: f64) {
    let mut heard: Vec<Event> = Vec::new();
    match detour {
        Detour::Ask(person, action) => {
            let _ = (world.why(person), world.why_not(person, action), world.decisions(person));
            let _ = (world.describe(person), world.chronicle(person), world.strangers("centre"));
            let _ = (world.exits(person), world.route(person, "orchard"), world.odds(Flee::new(*person)));
            let _ = (world.psyche(person), world.relations(person), world.repute(person), world.groups());
            let _ = (world.people(), world.places(), world.metrics(), world.story(&LogFilter::default()));
        }
        Detour::Watch(person) => drop(world.watch(person, true)),
        Detour::Focus(region) => world.focus(Focus::default().regions(*region)).unwrap(),
        Detour::Reload => *world = reloaded(world),
        Detour::Fork => *world = world.fork(),
        Detour::Rewind(minutes, reload) => {
            let now = world.minute();
            world.seek((now - minutes).max(0.0), &mut heard).unwrap();
            if *reload {
                *world = reloaded(world);
            }
            world.seek(now, &mut heard).unwrap();
        }
        Detour::Overshoot(minutes) => {
            world.advance_to(minute + minutes, &mut heard).unwrap();
            world.seek(minute, &mut heard).unwrap();
            // Without its future, the world cannot take the next input for an echo of the last.
            *world = world.fork();
        }
        Detour::Frames(steps) => {
            while minute - world.minute() > 20.0 {
                world.tick(7.3, 1.0, Budget::Steps(*steps), &mut heard).unwrap();
            }
        }
        Detour::Pace(key, value) => {
            assert!(!world.apply(fateloom::input::Tune::new([(*key, value.clone())])).unwrap().recorded);
        }
    }
    heard.iter().for_each(|event| drop(world.phrase(event)));
}

/// Has the present become a snapshot, and that be packed and restored.
pub fn survives_packing(world: &World) {
    let mut world = world.reroll("packed");
    let (minute, hash) = (world.minute(), world.hash());
    world.mark("then");
    world.apply(fateloom::input::Tune::new([("timeline.memory", 0)])).unwrap();
    world.advance(200.0, &mut ()).unwrap();
    world.seek_mark("then", &mut ()).unwrap();
    assert_eq!((world.minute(), world.hash()), (minute, hash));
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn no_detour_changes_the_hash(
        script in prop::collection::vec((gap(), prop::collection::vec(detour(), 0..3), input()), 1..40),
    ) {
        let (mut straight, mut winding) = (hamlet(), hamlet());
        for (gap, detours, input) in &script {
            let minute = straight.minute() + gap;
            detours.iter().for_each(|detour| wander(&mut winding, detour, minute));
            straight.advance_to(minute, &mut ()).unwrap();
            winding.advance_to(minute, &mut ()).unwrap();
            prop_assert_eq!(straight.apply(input.clone()), winding.apply(input.clone()));
            // Seeking to a minute runs all that is due at it, what the input queued included.
            straight.advance(0.0, &mut ()).unwrap();
            winding.advance(0.0, &mut ()).unwrap();
        }
        straight.advance(600.0, &mut ()).unwrap();
        winding.advance(600.0, &mut ()).unwrap();
        prop_assert_eq!(straight.hash(), winding.hash());
        survives_packing(&winding);
    }

    #[test]
    fn inputs_between_any_two_steps_replay_there(script in prop::collection::vec((0..40u64, input()), 1..40)) {
        let mut world = hamlet();
        world.apply(fateloom::input::Tune::new([("timeline.keep", 1e6)])).unwrap();
        let mut first: Vec<Event> = Vec::new();
        for (steps, input) in script {
            if steps > 0 {
                world.tick(500.0, 1.0, Budget::Steps(steps), &mut first).unwrap();
            }
            let before = world.hash();
            if world.apply(input).is_err() {
                prop_assert_eq!(world.hash(), before, "a refused input left a trace");
            }
        }
        world.advance(300.0, &mut first).unwrap();

        let mut copy = reloaded(&world);
        let mut second: Vec<Event> = Vec::new();
        copy.seek(0.0, &mut ()).unwrap();
        copy.advance_to(world.minute(), &mut second).unwrap();
        prop_assert_eq!(copy.hash(), world.hash());
        first.retain(|event| event.minute > 0.0);
        prop_assert_eq!(first, second);
    }

    #[test]
    fn whatever_the_inputs_nobody_is_left_without_an_activity(script in prop::collection::vec((gap(), input()), 1..60)) {
        let mut world = hamlet();
        for (gap, input) in script {
            let is_waiting_on_the_game = |body: &fateloom::view::Body| body.walking_to.is_some() || body.end.is_none();
            let _ = world.apply(input);
            world.advance(gap, &mut ()).unwrap();
            for body in world.people().iter().filter_map(|person| world.body(&person.id).ok()) {
                prop_assert!(is_waiting_on_the_game(&body) || body.end > Some(world.minute()), "{body:?}");
                prop_assert!(world.place(&body.place).is_ok(), "{body:?}");
            }
        }
    }
}

#[test]
fn the_script_has_every_kind_of_input() {
    let scripted: Vec<Value> =
        inputs("", "", "", "", "", 0.0).iter().map(|input| input["do"].clone()).collect();
    let schema = Input::schema();
    let kinds = schema["oneOf"].as_array().unwrap();
    assert!(!kinds.is_empty());
    for kind in kinds.iter().map(|form| &form["properties"]["do"]["const"]) {
        assert!(scripted.contains(kind), "add `{kind}` to `inputs`");
    }
}

#[test]
fn a_world_can_go_to_another_thread() {
    let hash = std::thread::spawn({
        let world = hamlet();
        move || world.hash()
    });
    assert_eq!(hash.join().unwrap(), hamlet().hash());
}
