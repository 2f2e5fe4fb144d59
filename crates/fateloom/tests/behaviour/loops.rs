//! No content and no setting can stop the clock.

use fateloom::input::{Follow, Linger};
use fateloom::{Budget, Setup, World};
use serde_json::{Value, json};

use crate::play::{Play, pack};

#[test]
fn effects_that_set_each_other_off_are_cut_short() {
    let loops = [
        "action.go.then = ['wish(a)', 'grant(a)']\nwish.a = { next = 'a', then = 'grant(a)' }",
        "action.go.then = ['wish(a)', 'wish(b)']
        wish = { a = { dream = true, faded = 'wish(a)' }, b = { dream = true, faded = 'wish(b)' } }",
        "action.go.then = ['linger(a)', 'cue(again)']
        lingering.a = { until = 'again', then = ['linger(a)', 'cue(again)', 'linger(a)', 'cue(again)'] }",
        "action.go.then = ['level.a = 0', 'level.a = 9']
        skill.a.milestones = { title = 'keen', level = 5, then = ['level.a = 0', 'practise(a, 99)'] }",
    ];
    for effects in loops {
        let mut play = Play::new(&format!("cues = 'again'\naction.go.appeal = 1\n{effects}"));
        assert_eq!(play.to(60.0).times("runaway"), [30.0, 60.0], "{effects}");
    }
}

#[test]
fn a_step_runs_256_lists_of_effects_for_a_person() {
    let mut play = Play::new(
        "action.go = { appeal = 1, then = ['money += 1', 'wish(a)', 'grant(a)'] }
        wish.a = { next = 'a', then = ['money += 1', 'grant(a)'] }",
    );
    assert_eq!(play.to(30.0).money("ann"), 256.0);
}

#[test]
fn the_shortest_acts_and_effects_still_take_time() {
    let mut play = Play::new(
        "action.blink = { appeal = 1, minutes = 0.1 }\nlingering.tic = { minutes = 0.1, then = 'linger(tic)' }",
    );
    play.apply(Linger::new("ann", "tic")).to(10.0);
    assert_eq!((play.count("finished"), play.count("lingering_ended")), (100, 100));
}

/// Everything at its most restless: needs that fight, a stool that is fought over, and a chain of followers.
const BEDLAM: &str = r#"
    need = { hunger.rise = 100, thirst = { rise = 5, urgent = 0 }, calm.rise = 0.3 }
    pastime.fun = {}
    skill.wit = { decay = 1, milestones = { title = "a wit", level = 1, then = "need.calm = 1" } }
    wish.more = { granted_when = "true", next = "more", toward = "sit" }
    lingering.cramp = { minutes = 0.1, bans = "tag:any", pace = 0 }
    place.inn.slots.stool = 1
    place.inn.hours = [[0, 0.3], [0.31, 1]]
    person.ann.routine = "day"
    person.ann.job = "hand"
    person.bob = { home = "inn", routine = "day" }
    person.cat = { home = "mill", job = "hand" }
    person.dan.home = "inn"
    routine.day.entries = [{ hour = 0, do = "sit" }, { hour = 0.2, do = "anything", at = "inn" }, { hour = 0.2001 }]
    job.hand = { at = "inn", action = "sit", shifts = [[0.5, 0.5001], [0.6, 0.9]], wage = 1e15 }
    action.eat = { tags = "any", minutes = [0.1, 3], relieves = { hunger = [0, 10], thirst = -10 }, trains.wit = 1000 }
    action.drink = { tags = "any", at = "inn", minutes = 0.1, relieves = { thirst = 10, hunger = -10 }, pastime = "fun" }
    action.sit = { at = "inn", slot = "stool", appeal = 1000, requires = "chance(0.5)", relieves.calm = 1, then = "wish(more)" }
    action.poke = { target = true, appeal = 1000, minutes = 0.1, then = ["target.linger(cramp)", "target.need.hunger = 1"] }
"#;

/// Runs two hours in a bounded number of steps, so that a stopped clock fails instead of hanging.
fn runs_on(settings: &[(&str, Value)]) {
    let setup = settings.iter().fold(Setup::default(), |setup, (key, value)| setup.set(*key, value.clone()));
    let mut world = World::new(&pack(BEDLAM), setup.set("core.minutes_per_second", 1)).unwrap();
    world.apply(Follow::new("dan").leader("bob")).unwrap();
    world.apply(Follow::new("bob").leader("ann")).unwrap();
    let tick = world.tick(120.0, 1.0, Budget::Steps(500_000), &mut ()).unwrap();
    assert_eq!(tick.minute, 120.0, "{settings:?}");
    for person in world.people() {
        let needs = world.describe(&person.id).unwrap().needs;
        assert!(needs.iter().all(|need| (0.0..=1.0).contains(&need.level)), "{settings:?}");
    }
}

/// Each numeric setting at the low end of its range, and each at the high end.
fn extremes() -> [Vec<(&'static str, Value)>; 2] {
    let settings = Play::new("").settings();
    [0, 1].map(|end| {
        let numbers = settings.iter().filter(|setting| setting.default.is_number());
        numbers.map(|setting| (setting.key, json!(setting.range.unwrap()[end]))).collect()
    })
}

#[test]
fn no_setting_at_either_end_of_its_range_stops_the_clock() {
    extremes().into_iter().flatten().for_each(|extreme| runs_on(&[extreme]));
}

#[test]
fn nor_do_all_of_them_together() {
    let [low, high] = extremes();
    for stride in 1..=7 {
        for (usual, other) in [(&low, &high), (&high, &low)] {
            let mixed = (0..low.len()).map(|n| if n % stride == 0 { &usual[n] } else { &other[n] });
            runs_on(&Vec::from_iter(mixed.cloned()));
        }
    }
}

#[test]
fn a_crowd_that_finishes_together_is_no_runaway() {
    let crowd: String =
        (0..300).map(|n| format!("person.p{n} = {{ home = 'house', player = true }}\n")).collect();
    let mut play =
        Play::new(&format!("action.earn = {{ appeal = 1, minutes = 10, then = 'money += 1' }}\n{crowd}"));
    for n in 0..300 {
        play.apply(Follow::new(format!("p{n}")).leader("ann"));
    }
    play.to(25.0);
    assert_eq!((play.count("runaway"), play.money("p0"), play.money("p299")), (0, 2.0, 2.0));
}
