//! Exchanges, grudges and feuds.

use fateloom::audit::Audit;
use fateloom::{Event, EventKind, Happening, Input, Landing, Pack, Setup, World};
use serde_json::{Value, json};

const DAY: f64 = 1440.0;

/// Three people who stand about unless `more` gives them something to do.
fn pack(more: &str) -> Pack {
    let inn = r#"
        place = { inn.name = "the inn", mill.name = "the mill" }
        link = [{ from = "inn", to = "mill", minutes = 5 }]
        person.ann = { name = "Ann", home = "inn" }
        person.bob = { name = "Bob", home = "inn" }
        person.cat = { name = "Cat", home = "inn", age = 9 }
        exchange.sorry = { weight = 0, base = 1, mends = 0.5 }
        exchange.woo = { weight = 0, tags = "romantic" }
        exchange.row = { label = "an argument", weight = 0, base = -9 }
    "#;
    Pack::from_toml(&format!("{inn}{more}")).unwrap()
}

fn world(more: &str, settings: Value) -> World {
    let settings = settings.as_object().unwrap().clone().into_iter();
    World::new(&pack(more), settings.fold(Setup::default(), |setup, (key, value)| setup.set(key, value)))
        .unwrap()
}

fn apply(world: &mut World, input: Value) {
    world.apply(Input::from_json(input).unwrap()).unwrap();
}

fn start(world: &mut World, person: &str, other: &str, exchange: &str) {
    apply(world, json!({ "do": "start_exchange", "person": person, "other": other, "exchange": exchange }));
}

fn begrudge(world: &mut World, person: &str, other: &str, amount: f64) {
    apply(world, json!({ "do": "add_grudge", "person": person, "other": other, "amount": amount }));
}

fn events(world: &mut World, minutes: f64) -> Vec<Event> {
    let mut events = Vec::new();
    world.advance(minutes, &mut events).unwrap();
    events
}

fn count(world: &World, kind: EventKind) -> u64 {
    world.counts().get(&kind).copied().unwrap_or(0)
}

fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

const BICKERING: &str = r#"
    action.sit = { at = "inn", appeal = 1, minutes = [30, 60] }
    exchange.jibe = { label = "a jibe", base = -4, escalates_to = "row" }
"#;

#[test]
fn without_luck_the_first_turn_scores_what_was_foretold() {
    let more = "exchange.hail = { weight = 0, base = 0.25, speaker = { when = 'age > 18', add = 0.5 } }";
    let mut world =
        world(more, json!({ "exchanges.spread": 0, "exchanges.compat_weight": 0, "modules.psyche": false }));
    apply(&mut world, json!({ "do": "adjust_tie", "person": "bob", "other": "ann", "regard": 0.3 }));
    // The base, the rule, and twice the regard.
    near(world.score("ann", "bob", "hail", None).unwrap().score, 0.25 + 0.5 + 0.6);
    start(&mut world, "ann", "bob", "hail");
    near(world.exchanges()[0].score, 1.35);
    assert_eq!(world.exchanges()[0].outcome, Landing::Good);
}

#[test]
fn talk_and_escalation_at_zero_stop_what_they_name() {
    let after = |settings| {
        let mut world = world(BICKERING, settings);
        events(&mut world, 2.0 * DAY);
        [EventKind::ExchangeBegan, EventKind::Escalated].map(|kind| count(&world, kind) > 0)
    };
    assert_eq!(after(json!({})), [true, true]);
    assert_eq!(after(json!({ "exchanges.talk": 0 })), [false, false]);
    assert_eq!(after(json!({ "exchanges.escalation": 0 })), [true, false]);
}

#[test]
fn a_grudge_fades_and_a_good_apology_clears_it() {
    let plain = json!({ "exchanges.spread": 0, "exchanges.compat_weight": 0, "exchanges.grudge_weight": 0, "modules.psyche": false });
    let mut world = world("", plain);
    begrudge(&mut world, "ann", "bob", 0.4);
    events(&mut world, 5.0 * DAY);
    near(world.grudge("ann", "bob").unwrap().strength, 0.2);
    start(&mut world, "bob", "ann", "sorry");
    events(&mut world, 10.0);
    assert_eq!((world.grudges("ann").unwrap(), count(&world, EventKind::Mended)), (vec![], 1));
}

#[test]
fn mutual_grudges_make_a_feud_and_keep_people_apart() {
    let mut world = world("action.sit = { at = ['inn', 'mill'], appeal = 1 }", json!({}));
    apply(&mut world, json!({ "do": "hold", "person": "bob" }));
    apply(&mut world, json!({ "do": "put", "person": "bob", "place": "inn" }));
    begrudge(&mut world, "ann", "bob", 0.6);
    assert_eq!(world.feuds(), []);
    begrudge(&mut world, "bob", "ann", 0.6);
    near(world.feuds()[0].strength, 0.6);
    world.watch("ann", true).unwrap();
    events(&mut world, 120.0);
    let decisions = json!(world.decisions("ann").unwrap()).to_string();
    // 1 - 0.6 × 0.6, less two hours' fading at most.
    assert!(decisions.contains(r#""animosity",0.64"#), "{decisions}");
}

#[test]
fn a_grudge_says_where_it_came_from() {
    let sure = json!({ "exchanges.escalation": 100, "exchanges.calm_base": -1, "exchanges.spread": 0 });
    let mut world = world("exchange.jibe = { label = 'a jibe', base = -5, escalates_to = 'row' }", sure);
    start(&mut world, "ann", "bob", "jibe");
    events(&mut world, 20.0);
    let why = world.grudge("ann", "bob").unwrap().why;
    assert!(why.contains("an argument at the inn that ended in a row (+0.25"), "{why}");
    assert!(why.contains("grew out of a jibe when Bob took badly what Ann said"), "{why}");
    // Cat saw it, and blames the one who made it worse by half of a row's 0.08.
    near(world.tie("cat", "bob").unwrap().regard, -0.04);
}

#[test]
fn a_topic_runs_its_steps_in_words_that_change_nothing() {
    let more = r#"
        exchange.talk = { topics = "any", turns = 9, base = 2 }
        topic.rain = {}
        line.wet = { topic = "rain.open", text = "Wet, {target}." }
    "#;
    let [mut heard, mut unheard] = [0, 1].map(|_| world(more, json!({})));
    [&mut heard, &mut unheard].into_iter().for_each(|world| start(world, "ann", "bob", "talk"));
    unheard.advance(30.0, &mut ()).unwrap();
    let turns = Vec::from_iter(events(&mut heard, 30.0).into_iter().filter_map(|event| match event.what {
        Happening::ExchangeTurn { person, step, words, .. } => {
            Some(format!("{person} {} {}", step.name(), words.unwrap_or_default()))
        }
        _ => None,
    }));
    assert_eq!(turns, ["ann open Wet, Bob.", "bob reply ", "ann more ", "bob back ", "bob bye "]);
    assert_eq!(heard.hash(), unheard.hash());
}

#[test]
fn a_player_is_never_drawn_in() {
    let mut world = world(BICKERING, json!({ "exchanges.strike": 1 }));
    apply(&mut world, json!({ "do": "patch_person", "person": "ann", "with": { "player": true } }));
    apply(&mut world, json!({ "do": "act", "person": "ann", "action": "sit" }));
    events(&mut world, 300.0);
    assert_eq!(
        [world.bond("ann", "bob"), world.bond("ann", "cat")].map(|bond| bond.unwrap().exchanges),
        [0, 0]
    );
    assert!(world.bond("bob", "cat").unwrap().exchanges > 0);
}

#[test]
fn bad_input_is_refused_whole() {
    let mut world = world("", json!({}));
    let before = world.hash();
    for (input, why) in [
        (
            json!({ "do": "start_exchange", "person": "ann", "other": "cat", "exchange": "woo" }),
            "no romance with a child",
        ),
        (
            json!({ "do": "start_exchange", "person": "ann", "other": "bob", "exchange": "sory" }),
            "did you mean `sorry`",
        ),
        (json!({ "do": "end_exchange", "person": "ann" }), "Ann is not in an exchange"),
        (json!({ "do": "tune", "set": { "exchanges.witness_feeling": "glum" } }), "unknown feeling `glum`"),
        (json!({ "do": "tune", "set": { "exchanges.regard": { "worm": 1 } } }), "did you mean `warm`"),
    ] {
        let refusal = world.apply(Input::from_json(input).unwrap()).unwrap_err().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
    assert_eq!(world.hash(), before);
}

#[test]
fn the_audit_catches_an_exchange_that_never_ends() {
    let passes = |more: &str| {
        let report = Audit::default().days(1.0).run(&pack(more), Setup::default()).unwrap();
        report.checks.iter().find(|check| check.name == "exchanges").unwrap().passed
    };
    assert!(passes(BICKERING));
    assert!(!passes(
        "action.sit = { appeal = 1, minutes = 900, exchange = 'drone' }\nexchange.drone = { turns = 1000, base = 9 }"
    ));
}

/// No luck, and nothing in a score but what the kind brings.
fn bare(more: &str) -> World {
    let none = |key: &str| (format!("exchanges.{key}"), json!(0));
    let weights = ["spread", "talk", "compat_weight", "regard_weight", "mood_weight", "room_weight"];
    world(more, Value::Object(weights.into_iter().map(none).collect()))
}

#[test]
fn a_kind_adds_its_approach_and_reads_natures_through_the_settings() {
    let mut world = bare(
        "traits = 'bile'\nperson.dan = { home = 'inn', traits.bile = 1 }
        approach.blunt = { base = -0.5, rules = { when = 'age > 18', add = 2 } }
        exchange.tell = { approach = 'blunt', listener_roles.temper = -1 }",
    );
    near(world.score("ann", "dan", "tell", None).unwrap().score, 1.5);
    apply(&mut world, json!({ "do": "tune", "set": { "exchanges.traits": { "temper": "trait.bile" } } }));
    near(world.score("ann", "dan", "tell", None).unwrap().score, 0.5);
}

#[test]
fn a_gift_changes_hands_only_if_it_goes_down_well() {
    let mut world = bare(
        "items = 'rose'\nperson.dan = { home = 'inn', items.rose = 2 }
        exchange.offer = { base = 2, gift = 'rose' }
        exchange.foist = { base = -1.5, gift = 'rose' }",
    );
    for (kind, roses) in [("foist", None), ("offer", Some(1.0))] {
        start(&mut world, "dan", "bob", kind);
        events(&mut world, 60.0);
        assert_eq!(world.describe("bob").unwrap().items.get("rose").copied(), roses);
    }
    assert_eq!(world.describe("dan").unwrap().items["rose"], 1.0);
}

#[test]
fn a_fond_bystander_steps_in_before_it_escalates() {
    let sure = json!({ "exchanges.escalation": 100, "exchanges.calm_base": -1, "exchanges.step_in_base": 1, "exchanges.talk": 0 });
    let mut world = world(&format!("{BICKERING}\nperson.dan = {{ home = 'inn', regard.ann = 0.8 }}"), sure);
    events(&mut world, 1.0);
    start(&mut world, "ann", "bob", "jibe");
    let ended = json!(events(&mut world, 20.0)).to_string();
    assert!(ended.contains("stepped_in") && count(&world, EventKind::Escalated) == 0, "{ended}");
}

#[test]
fn a_quarrel_with_a_child_does_not_come_to_blows() {
    let brawling = "exchange.jibe = { weight = 0, base = -9, escalates_to = 'fight' }
        exchange.fight = { weight = 0, crime = 'brawl' }
        verb.brawl.crime.severity = 0.3";
    let escalations = ["bob", "cat"].map(|other| {
        let sure = json!({ "exchanges.escalation": 100, "exchanges.calm_base": -1, "exchanges.talk": 0 });
        let mut world = world(brawling, sure);
        start(&mut world, "ann", other, "jibe");
        events(&mut world, 20.0);
        count(&world, EventKind::Escalated)
    });
    assert_eq!(escalations, [1, 0]);
}

#[test]
fn kinds_that_escalate_in_a_circle_are_refused() {
    let circle = "exchange = { row.escalates_to = 'fight', fight.escalates_to = 'row' }";
    let error = Pack::from_toml(circle).unwrap_err().to_string();
    assert!(error.contains("for ever") && error.matches("error").count() <= 1, "{error}");
}
