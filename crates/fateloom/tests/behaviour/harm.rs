//! Wounds, fights, traps, poison and suspicion.

use std::collections::BTreeSet;

use fateloom::{Event, EventKind, Happening, Pack, Parting, Setup, Stance, Way, World};
use serde_json::{Value, json};

use crate::illness::{apply, count, near, refusal};

const INN: &str = r#"
    place.inn.name = "the inn"
    place.mill.name = "the mill"
    link = [{ from = "inn", to = "mill", minutes = 5 }]
    person.ann = { name = "Ann", home = "inn" }
    person.bob = { name = "Bob", home = "inn" }
    person.cat = { name = "Cat", home = "inn" }
    means.club = { kinds = "blunt", severity = 0.5 }
    means.bane = { use = "dose", course = "gripes" }
    wound.any.course = "bruise"
    trap.pit.catch = 1
    exchange.fight = { weight = 0, base = -4 }
    action.eat = { tags = "food", rank = -1, minutes = 10 }
    course.bruise = { again = "worsen", phase.sore.minutes = 3000 }
    course.gripes.phase = { working = { minutes = 60, quiet = true }, retching = { minutes = 600, tells = true } }
"#;

fn pack(more: &str) -> Pack {
    Pack::from_toml(&format!("{INN}{more}")).unwrap()
}

fn world(more: &str) -> World {
    World::new(&pack(more), Setup::default()).unwrap()
}

fn worlds(more: &str, count: u32) -> impl Iterator<Item = World> {
    let pack = pack(more);
    (0..count).map(move |seed| World::new(&pack, Setup::default().seed(seed.to_string())).unwrap())
}

/// Ann's, to Bob.
fn blow(world: &mut World, severity: f64) {
    apply(world, json!({ "do": "harm", "person": "bob", "by": "ann", "severity": severity }));
}

fn act(world: &mut World, person: &str, action: &str) {
    apply(world, json!({ "do": "act", "person": person, "action": action }));
}

fn read(world: &World, person: &str, target: &str, expression: &str) -> f64 {
    Value::from(world.evaluate(expression, person, Some(target)).unwrap()).as_f64().unwrap()
}

fn advance(world: &mut World, minutes: f64) -> Vec<Event> {
    let mut events = Vec::new();
    world.advance(minutes, &mut events).unwrap();
    events
}

#[test]
fn a_meant_blow_leaves_a_grudge_and_fear_and_one_in_defence_does_not() {
    for (intent, share) in [("meant", 1.0), ("careless", 0.4), ("defense", 0.0)] {
        let mut world = world("");
        apply(
            &mut world,
            json!({ "do": "harm", "person": "bob", "by": "ann", "severity": 0.4, "intent": intent }),
        );
        for (term, full) in [("grudge", 0.6), ("afraid_of", 0.4), ("regard", -0.24), ("hurt_by", 0.4)] {
            near(read(&world, "bob", "ann", term), full * share);
        }
        near(read(&world, "cat", "ann", "regard"), -0.12 * share);
        near(world.hurts("bob").unwrap().hurt, 0.4);
    }
}

#[test]
fn the_worst_harm_puts_someone_down_and_kills_only_by_lethality() {
    for mut world in worlds("", 20) {
        blow(&mut world, 1.0);
        assert!(world.hurts("bob").unwrap().down);
        assert!(
            refusal(&mut world, json!({ "do": "go", "person": "bob", "place": "mill" }))
                .contains("Bob is down")
        );
        advance(&mut world, 60.0);
        assert_eq!((world.hurts("bob").unwrap().down, count(&world, EventKind::GotUp)), (false, 1));
    }
    for mut world in worlds("settings.harm.lethality = 2", 20) {
        blow(&mut world, 1.0);
        assert_eq!(["killings", "deaths"].map(|name| world.metrics()[name]), [1.0, 1.0]);
    }
}

#[test]
fn nothing_kills_the_essential_or_anyone_without_lifecycle() {
    for more in ["", "settings.modules.lifecycle = false"] {
        let mut world = world(&format!("settings.harm.lethality = 9\n{more}"));
        if more.is_empty() {
            apply(
                &mut world,
                json!({ "do": "patch_person", "person": "bob", "with": { "essential": true } }),
            );
        }
        blow(&mut world, 1.0);
        assert_eq!((world.hurts("bob").unwrap().down, world.population()), (true, 3));
    }
}

#[test]
fn a_wound_that_turns_fatal_kills_only_by_lethality() {
    for (lethality, left) in [(0, 3), (1, 2)] {
        let rot = "course.rot.phase = { bad = { minutes = 60, dies = true }, scar.minutes = 600 }";
        let mut world = world(&format!("settings.harm.lethality = {lethality}\n{rot}"));
        apply(&mut world, json!({ "do": "harm", "person": "bob", "course": "rot", "severity": 0.5 }));
        advance(&mut world, 61.0);
        assert_eq!(world.population(), left);
    }
}

#[test]
fn tending_lifts_the_downed_and_is_thanked() {
    let mut world = world("");
    blow(&mut world, 0.9);
    apply(&mut world, json!({ "do": "tend", "person": "bob", "by": "cat" }));
    assert!(!world.hurts("bob").unwrap().down);
    assert_eq!(["regard", "felt.cared_for"].map(|term| read(&world, "bob", "cat", term)), [0.03, 1.0]);
}

#[test]
fn lost_health_is_a_wound_but_the_pool_decides_who_falls() {
    let mut world = world("settings = { harm.lethality = 9, harm.kill_at = 0.5, core.dead_at = -10 }");
    let lose = |world: &mut World, points: f64| {
        apply(world, json!({ "do": "adjust", "person": "bob", "health": -points }));
        let hurts = world.hurts("bob").unwrap();
        (hurts.hurt, hurts.down, world.population())
    };
    assert_eq!(lose(&mut world, 18.0), (0.9, false, 3));
    assert_eq!(read(&world, "cat", "bob", "felt.saw_harm"), 1.0);
    assert_eq!(lose(&mut world, 3.0), (1.0, true, 3));
    assert_eq!(lose(&mut world, 9.0), (0.0, false, 2));
    assert_eq!((world.metrics()["killings"], count(&world, EventKind::Suspected)), (0.0, 0));
}

#[test]
fn health_taken_by_an_effect_is_held_against_the_taker() {
    let mut world =
        world("action.stab = { rank = -1, target = true, minutes = 1, then = 'target.health -= 8' }");
    apply(&mut world, json!({ "do": "act", "person": "ann", "action": "stab", "target": "bob" }));
    advance(&mut world, 1.0);
    near(read(&world, "bob", "ann", "hurt_by"), 0.4);
}

#[test]
fn a_harm_that_is_a_crime_is_witnessed_at_its_own_severity() {
    let mut world = world(
        "verb.assault.crime.severity = 1\nsettings = { harm.crimes.meant = 'assault', rumor.reporting = 9 }",
    );
    blow(&mut world, 0.3);
    assert_eq!((world.metrics()["crimes"], count(&world, EventKind::Witnessed)), (1.0, 2));
    advance(&mut world, 100.0);
    // Two reports of 0.3 × 10.
    near(read(&world, "ann", "bob", "heat"), 6.0);
}

#[test]
fn a_weapon_of_half_severity_gives_odds_of_six_in_ten() {
    let mut world = world("");
    apply(&mut world, json!({ "do": "give", "person": "ann", "item": "club", "count": 1 }));
    near(read(&world, "ann", "bob", "fight_odds"), 0.6);
    blow(&mut world, 0.5);
    near(read(&world, "bob", "ann", "might"), 0.7);
}

#[test]
fn a_coat_goes_with_one_blow_of_a_weapon() {
    let mut world = world(
        "means.venom = { use = 'coat', course = 'gripes' }\nperson.dan = { home = 'inn', items = { club = 1, venom = 1 } }",
    );
    for victim in ["ann", "bob"] {
        apply(&mut world, json!({ "do": "strike", "person": "dan", "other": victim }));
    }
    assert_eq!(["ann", "bob"].map(|who| world.ailments(who).unwrap().courses.len()), [2, 1]);
}

#[test]
fn a_fight_goes_blow_by_blow_to_each_of_its_endings() {
    let mut endings = BTreeSet::new();
    let friend = "person.dan = { home = 'inn', regard.ann = 0.5 }";
    for more in ["", "settings.harm = { yield_at = 9, fist = 0.3 }", "settings.harm.blows = 2", friend] {
        for mut world in worlds(more, 15) {
            apply(
                &mut world,
                json!({ "do": "start_exchange", "person": "ann", "other": "bob", "exchange": "fight" }),
            );
            let events = advance(&mut world, 100.0);
            let blows = events
                .iter()
                .filter(|event| matches!(event.what, Happening::ExchangeTurn { blow: Some(_), .. }));
            assert_eq!(blows.count() as f64, world.metrics()["harms"]);
            endings.extend(events.iter().filter_map(|event| match event.what {
                Happening::ExchangeEnded { parting, .. } => Some(parting),
                _ => None,
            }));
            // Bob only defended himself.
            assert_eq!(read(&world, "ann", "bob", "hurt_by"), 0.0);
            assert!(["ann", "bob"].iter().all(|who| world.body(who).unwrap().action.is_none()));
        }
    }
    assert_eq!(
        endings,
        [Parting::Done, Parting::Left, Parting::SteppedIn, Parting::Yielded, Parting::Down].into()
    );
}

#[test]
fn poison_is_unnoticed_until_it_tells_and_suspicion_is_only_sometimes_right() {
    let mut verdicts = BTreeSet::new();
    for mut world in worlds("", 30) {
        apply(&mut world, json!({ "do": "taint", "course": "gripes", "by": "ann", "seen_by": [] }));
        act(&mut world, "bob", "eat");
        advance(&mut world, 59.0);
        assert_eq!((world.harms()[0].via, world.hurts("bob").unwrap().hurt), (Way::Dose, 0.0));
        assert_eq!(read(&world, "bob", "ann", "felt.in_pain"), 0.0);
        advance(&mut world, 2.0);
        assert_eq!(read(&world, "bob", "ann", "felt.in_pain"), 1.0);
        for suspicion in world.hurts("bob").unwrap().suspicions {
            // Having been about is 0.3 of evidence, and the strength is half of that.
            near(read(&world, "bob", &suspicion.suspect, "suspects"), 0.15);
            near(read(&world, "bob", &suspicion.suspect, "hurt_by"), 0.5);
            assert!(suspicion.why.contains("guessed at it"), "{}", suspicion.why);
            verdicts.insert((suspicion.suspect.to_string(), suspicion.right));
        }
    }
    assert_eq!(verdicts, [("ann".to_owned(), true), ("cat".to_owned(), false)].into());
}

#[test]
fn a_taint_follows_what_is_bought() {
    let shop = r#"
        good.pie = {}
        place.shop = { parent = "inn", stock.pie = 4 }
        action.buy = { rank = -1, at = "shop", buys.pie = 1, minutes = 1 }
        action.munch = { rank = -1, uses.pie = 1, minutes = 1 }
    "#;
    let mut first_was_bad = 0;
    for mut world in worlds(shop, 200) {
        apply(
            &mut world,
            json!({ "do": "taint", "course": "gripes", "place": "shop", "item": "pie", "seen_by": [] }),
        );
        act(&mut world, "bob", "buy");
        first_was_bad += u32::from(world.hazards()[0].holder == "bob");
        ["buy"; 3].into_iter().chain(["munch"; 4]).for_each(|action| act(&mut world, "bob", action));
        assert_eq!((world.harms().len(), world.hazards().len()), (1, 0));
    }
    // A quarter of 200, within three standard deviations.
    assert!((32..=68).contains(&first_was_bad), "{first_was_bad}");
}

#[test]
fn a_trap_spares_its_setter_those_who_know_and_near_regions() {
    let mut world = world("settings.rumor.gossip = 0");
    apply(&mut world, json!({ "do": "set_trap", "trap": "pit", "by": "ann", "seen_by": "cat" }));
    ["ann", "cat"].into_iter().for_each(|who| act(&mut world, who, "eat"));
    apply(&mut world, json!({ "do": "set_near", "regions": "world" }));
    act(&mut world, "bob", "eat");
    assert_eq!((world.harms().len(), read(&world, "cat", "ann", "danger")), (0, 0.2));

    apply(&mut world, json!({ "do": "set_near", "regions": [] }));
    act(&mut world, "bob", "eat");
    assert_eq!(
        (world.harms()[0].cause, world.hazards().len(), count(&world, EventKind::Blamed)),
        (Some(1), 0, 1)
    );
}

#[test]
fn a_friend_warns_the_intended_victim() {
    let mut world = world("person.dan = { home = 'inn', regard.bob = 0.5 }");
    apply(
        &mut world,
        json!({ "do": "set_trap", "trap": "pit", "by": "ann", "place": "mill", "victim": "bob", "seen_by": "dan" }),
    );
    apply(&mut world, json!({ "do": "tune", "set": { "rumor.gossip": 0 } }));
    ["bob", "dan"].into_iter().for_each(|who| act(&mut world, who, "eat"));
    assert_eq!(["bob", "dan"].map(|who| read(&world, who, "ann", "danger(mill)")), [0.2, 0.0]);
}

#[test]
fn revenge_seeks_its_target_out_and_is_sated() {
    let avenge = "action.avenge = { at = 'target', target = true, appeal = 1, minutes = 1, then = 'harm(blunt, 0.25)' }";
    for (violence, harms) in [(1, 2), (0, 1)] {
        let mut world = world(&format!("{avenge}\nsettings.harm.violence = {violence}"));
        blow(&mut world, 0.4);
        apply(&mut world, json!({ "do": "put", "person": "ann", "place": "mill" }));
        advance(&mut world, 300.0);
        assert_eq!(world.harms().len(), harms);
        // 0.25 × 2 more than settles 0.4.
        assert_eq!(read(&world, "bob", "ann", "vengeance") == 0.0, violence == 1);
    }
}

#[test]
fn meeting_someone_dreaded_is_a_fright_until_it_fades() {
    let mut world = world("action.hide = { at = 'mill', when = 'fleeing', appeal = 1 }");
    blow(&mut world, 0.6);
    ["ann", "bob"].into_iter().for_each(|who| act(&mut world, who, "eat"));
    assert_eq!(world.body("bob").unwrap().intended.unwrap(), "hide");
    advance(&mut world, 1440.0);
    near(read(&world, "bob", "ann", "afraid_of"), 0.55);
    advance(&mut world, 12.0 * 1440.0);
    assert_eq!(world.hurts("bob").unwrap().wrongs, []);
}

#[test]
fn a_character_answers_a_player() {
    let mut world = world(
        "person.pip = { home = 'inn', player = true }\nsettings.harm.respond = { fight = 0, flee = 0 }",
    );
    let mut answers = Vec::new();
    for wait in [1.0, 40.0, 0.0] {
        apply(&mut world, json!({ "do": "strike", "person": "pip", "other": "bob" }));
        answers.extend(advance(&mut world, wait).iter().filter_map(|event| match event.what {
            Happening::Responded { answer, start, .. } => Some((answer, start)),
            _ => None,
        }));
    }
    assert_eq!(answers, [true, false, true].map(|start| (Stance::Yield, start)));
    assert_eq!(world.stances("bob", "pip").unwrap()[&Stance::Yield], 1.0);
}

#[test]
fn without_illness_harm_touches_only_the_mind() {
    let mut world = world("settings.modules.illness = false");
    blow(&mut world, 1.0);
    let hurts = world.hurts("bob").unwrap();
    assert_eq!((hurts.hurt, hurts.down, hurts.wrongs[0].fear), (0.0, false, 1.0));
}

#[test]
fn bad_inputs_and_packs_are_refused() {
    let mut world = world("person.dan.home = 'mill'");
    let inputs: [(Value, &str); 7] = [
        (json!({ "do": "harm", "person": "bob", "what": "clubb" }), "did you mean `club`?"),
        (json!({ "do": "harm", "person": "bob", "seen_by": "nobody" }), "seen_by"),
        (json!({ "do": "strike", "person": "ann", "other": "dan" }), "is not with Ann"),
        (json!({ "do": "set_trap", "trap": "pit" }), "place"),
        (json!({ "do": "taint", "course": "gripes", "by": "ann", "item": "club" }), "the inn has no club"),
        (json!({ "do": "disarm", "number": 7 }), "there is no trap or taint 7"),
        (json!({ "do": "tune", "set": { "harm.crimes": { "meant": "harm" } } }), "`harm` is no crime"),
    ];
    for (input, words) in inputs {
        let error = refusal(&mut world, input);
        assert!(error.contains(words), "{error}");
    }
    for (more, words) in [
        ("might.circle.of = 'target.might'", "might cannot depend on might"),
        ("settings.harm.might = ['size']", "unknown might `size`"),
        ("means.dust.use = 'dose'", "course"),
        ("wound.odd = { course = 'bruise', at = [0.9, 0.1] }", "runs backwards"),
    ] {
        let error = Pack::from_toml(&format!("{INN}{more}")).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_fresh_blow_opens_a_wound_that_was_closing() {
    let mut world = world(
        "course.gash = { again = 'worsen', phase = { open.minutes = 600, closing = { minutes = 9000, hurts = 0.25 } } }",
    );
    let blow = |world: &mut World, severity: f64| {
        apply(world, json!({ "do": "harm", "person": "bob", "course": "gash", "severity": severity }));
    };
    blow(&mut world, 0.2);
    world.advance(2500.0, &mut ()).unwrap();
    near(world.hurts("bob").unwrap().hurt, 0.05);
    blow(&mut world, 0.7);
    near(world.hurts("bob").unwrap().hurt, 0.9);
    assert!(world.hurts("bob").unwrap().down);
}
