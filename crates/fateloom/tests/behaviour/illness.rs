//! Courses: phases, severity, contagion and tending.

use fateloom::view::CourseView;
use fateloom::{Event, EventKind, Input, Pack, Reload, Setup, World};
use serde_json::{Value, json};

const HOUSE: &str = r#"
    place.house = {}
    need.rest = { start = 0, rise = 0.01 }
    skill.physic = {}
    person.ann = { name = "Ann", home = "house" }
    person.bob = { name = "Bob", home = "house", skills.physic = 50 }
    person.eli = { name = "Eli", home = "house", essential = true }
"#;
const FLU: &str = "course.flu.phase.sick = { minutes = 400, rates.rest = 1.5 }\n";

fn world(more: &str) -> World {
    World::new(&Pack::from_toml(&format!("{HOUSE}{more}")).unwrap(), Setup::default()).unwrap()
}

pub fn apply(world: &mut World, input: Value) {
    world.apply(Input::from_json(input).unwrap()).unwrap();
}

/// The message, having made sure that nothing changed.
pub fn refusal(world: &mut World, input: Value) -> String {
    let hash = world.hash();
    let error = world.apply(Input::from_json(input).unwrap()).unwrap_err().to_string();
    assert_eq!(world.hash(), hash);
    error
}

pub fn count(world: &World, kind: EventKind) -> u64 {
    world.counts().get(&kind).copied().unwrap_or(0)
}

pub fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

fn afflict(world: &mut World, person: &str, severity: f64) {
    apply(world, json!({ "do": "afflict", "person": person, "course": "flu", "severity": severity }));
}

fn case(world: &World, person: &str) -> Option<CourseView> {
    world.ailments(person).unwrap().courses.pop()
}

fn fault(more: &str) -> String {
    Pack::from_toml(&format!("{HOUSE}{more}")).unwrap_err().to_string()
}

#[test]
fn severity_stretches_and_deepens_a_phase() {
    for (severity, minutes, rate) in [(1.0, 800.0, 2.25), (0.5, 400.0, 1.5), (0.0, 200.0, 1.0)] {
        let mut world = world(FLU);
        afflict(&mut world, "ann", severity);
        near(case(&world, "ann").unwrap().until, minutes);
        world.advance(120.0, &mut ()).unwrap();
        near(world.describe("ann").unwrap().needs[0].level, 2.0 * 0.01 * rate);
    }
}

#[test]
fn three_hours_at_a_chance_of_a_tenth_infect_27_in_100() {
    let pack = r#"
        place.house = {}
        person = { ann.home = "house", bob.home = "house" }
        action.sit = { rank = -1, minutes = 180 }
        course.flu = { contagion.chance = 0.1, phase.sick.minutes = 400 }
    "#;
    let pack = Pack::from_toml(pack).unwrap();
    let caught = (0..1500).map(|seed| {
        let mut world = World::new(&pack, Setup::default().seed(seed.to_string())).unwrap();
        afflict(&mut world, "ann", 0.5);
        for who in ["ann", "bob"] {
            apply(&mut world, json!({ "do": "act", "person": who, "action": "sit" }));
        }
        world.metrics()["infections"]
    });
    // 1 − 0.9³ of 1,500 is 406.5, and three standard deviations are 52.
    let caught: f64 = caught.sum();
    assert!((caught - 406.5).abs() < 52.0, "{caught}");
}

#[test]
fn tending_shortens_a_phase_and_picks_a_branch() {
    let pack = r#"
        settings.illness.tend_skill = "physic"
        [course.flu.phase]
        sick = { minutes = 400, next = [{ when = "tended.flu > 0", to = "better" }] }
        worse = { minutes = 900, next = "" }
        better.minutes = 900
    "#;
    let mut world = world(pack);
    ["ann", "bob", "eli"].into_iter().for_each(|who| afflict(&mut world, who, 0.5));
    apply(&mut world, json!({ "do": "tend", "person": "ann", "by": "eli" }));
    apply(&mut world, json!({ "do": "tend", "person": "eli", "by": "bob" }));
    // 400 × 0.25 × 0.5, and with half the skill, × 0.75.
    near(case(&world, "ann").unwrap().until, 350.0);
    near(case(&world, "eli").unwrap().until, 325.0);
    world.advance(400.0, &mut ()).unwrap();
    assert_eq!(["ann", "bob"].map(|who| case(&world, who).unwrap().phase), ["better", "worse"]);
}

#[test]
fn a_repeat_follows_again() {
    for (again, until, severity) in
        [("ignore", 400.0, 0.5), ("extend", 800.0, 0.5), ("restart", 500.0, 0.5), ("worsen", 800.0, 1.0)]
    {
        let mut world = world(&format!("{FLU}course.flu.again = '{again}'"));
        afflict(&mut world, "ann", 0.5);
        world.advance(100.0, &mut ()).unwrap();
        afflict(&mut world, "ann", 0.5);
        let case = case(&world, "ann").unwrap();
        assert_eq!((case.until, case.severity), (until, severity), "{again}");
    }
}

#[test]
fn both_endings_give_immunity_and_only_running_out_runs_then() {
    let mut world = world(&format!("{FLU}course.flu.immunity = 600\ncourse.flu.then = 'money += 1'"));
    ["ann", "bob"].into_iter().for_each(|who| afflict(&mut world, who, 0.5));
    apply(&mut world, json!({ "do": "cure", "person": "bob" }));
    world.advance(500.0, &mut ()).unwrap();
    let money = |who| world.describe(who).unwrap().variables.get("money").copied().unwrap_or(0.0);
    assert_eq!(["ann", "bob"].map(money), [1.0, 0.0]);
    world.advance(200.0, &mut ()).unwrap();
    ["ann", "bob"].into_iter().for_each(|who| afflict(&mut world, who, 0.5));
    assert_eq!(["ann", "bob"].map(|who| case(&world, who).is_some()), [false, true]);
}

#[test]
fn a_phase_weighs_by_the_closest_name_and_bans() {
    let pack = r#"
        action = { run = { appeal = 1, tags = ["fast", "hard"] }, dig = { appeal = 1, tags = "hard" }, sit.appeal = 1, hop.appeal = 1 }
        course.flu.phase.sick = { minutes = 400, bans = "hop", weights = { "*" = 0.5, "tag:fast" = 0.2, "tag:hard" = 0.3, dig = 4 } }
    "#;
    let mut world = world(pack);
    afflict(&mut world, "ann", 0.5);
    world.advance(1.0, &mut ()).unwrap();
    let options = world.why("ann").unwrap().options;
    let factor = |action| {
        let option = options.iter().find(|option| option.action == action)?;
        option.parts.iter().find(|(name, _)| name == "sick").map(|(_, factor)| *factor)
    };
    assert_eq!(["run", "dig", "sit", "hop"].map(factor), [Some(0.2), Some(4.0), Some(0.5), None]);
}

#[test]
fn a_quiet_phase_is_hidden_until_one_tells() {
    let pack = r#"
        metric = { showing.sum = "under", having.sum = "sev.flu", streaming.sum = "under.flu == 'sick'" }
        course.flu.phase = { brewing = { minutes = 60, quiet = true }, sick = { minutes = 60, tells = true } }
    "#;
    let mut world = world(pack);
    let seen = |world: &World| {
        let figures = ["showing", "having", "streaming"].map(|name| world.metrics()[name]);
        (figures, world.describe("ann").unwrap().lingering.len(), count(world, EventKind::Showed))
    };
    afflict(&mut world, "ann", 0.5);
    assert_eq!(seen(&world), ([0.0, 0.5, 0.0], 0, 0));
    world.advance(61.0, &mut ()).unwrap();
    assert_eq!(seen(&world), ([1.0, 0.5, 1.0], 1, 1));
}

#[test]
fn a_fatal_phase_takes_only_those_who_can_die() {
    let pack =
        "course.flu.phase = { sinking = { minutes = 60, dies = 'the flu' }, rallying.minutes = 600 }\n";
    let (mut mortal, mut deathless) =
        (world(pack), world(&format!("{pack}settings.modules.lifecycle = false")));
    let mut events: Vec<Event> = Vec::new();
    for world in [&mut mortal, &mut deathless] {
        ["ann", "eli"].into_iter().for_each(|who| afflict(world, who, 0.5));
        world.advance(61.0, &mut events).unwrap();
        assert_eq!(case(world, "eli").unwrap().phase, "rallying");
    }
    assert_eq!([mortal.metrics()["deaths"], deathless.metrics()["deaths"]], [1.0, 0.0]);
    assert_eq!(case(&deathless, "ann").unwrap().phase, "rallying");
    assert!(json!(events).to_string().contains("the flu"));
}

#[test]
fn knobs_work_for_one_person() {
    let mut world = world(FLU);
    apply(&mut world, json!({ "do": "tune", "person": "ann", "set": { "illness.duration": 3 } }));
    ["ann", "bob"].into_iter().for_each(|who| afflict(&mut world, who, 0.5));
    assert_eq!(["ann", "bob"].map(|who| case(&world, who).unwrap().until), [1200.0, 400.0]);
}

#[test]
fn a_course_that_never_advances_the_clock_is_refused_with_its_chain() {
    let circle = "course.flu.phase = { a.minutes = 9, b.minutes = 0, c = { minutes = 0, next = [{ when = 'hour > 1', to = 'b' }] } }";
    assert!(fault(circle).contains("`flu` never advances the clock: b → c → b"));
    assert!(fault("course.flu.phase = { a.minutes = 0, b.minutes = 0 }").contains("clock: a → b"));
    assert!(fault("course.flu = {}").contains("has no phases"));
    assert!(fault("course.flu.phase.sick = { minutes = 9, next = 'sik' }").contains("did you mean `sick`?"));
    // A circle with any time in it is a chronic illness.
    world("course.flu.phase = { a.minutes = 9, b = { minutes = 0, next = 'a' } }");
}

#[test]
fn bad_inputs_are_refused_whole() {
    let mut world = world(FLU);
    for (input, words) in [
        (json!({ "do": "afflict", "person": "ann", "course": "flue" }), "did you mean `flu`?"),
        (
            json!({ "do": "hasten", "person": "ann", "course": "flu", "minutes": 5 }),
            "Ann does not have `flu`",
        ),
        (json!({ "do": "tend", "person": "ann", "by": "bob" }), "Ann has nothing to tend"),
        (json!({ "do": "linger", "person": "ann", "effect": "flu:sick" }), "is a phase of a course"),
        (json!({ "do": "tune", "set": { "illness.tend_skill": "fysic" } }), "unknown skill `fysic`"),
    ] {
        let error = refusal(&mut world, input);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_case_ends_with_its_phase_when_the_pack_is_edited() {
    let mut world = world(FLU);
    afflict(&mut world, "ann", 0.5);
    let edited = Pack::from_toml(&format!("{HOUSE}course.flu.phase.ill.minutes = 9")).unwrap();
    let mut world = World::load(&world.save(), Reload::default().pack(edited)).unwrap().world;
    world.advance(600.0, &mut ()).unwrap();
    assert_eq!((case(&world, "ann"), world.describe("ann").unwrap().lingering), (None, Vec::new()));
}
