//! The limits in `docs/limits.md` on what a running world keeps or does at once.

use std::collections::BTreeSet;

use fateloom::input::{Act, Depart, Direct, Go, Recall, Remember, SetSkill, Trigger, Undertake};
use fateloom::{EventKind, Pack, Setup, World};
use serde_json::json;

use crate::activities::held;
use crate::play::{HOUR, Play};

const PERILS: &str = "
    items = 'pie'
    wound.any.course = 'bruise'
    course.bruise = { again = 'worsen', phase.sore.minutes = 3000 }
    course.gripes = { again = 'worsen', phase.working = { minutes = 60, quiet = true }, phase.sick.minutes = 60 }
    trap.pit = {}
    settings.harm.lethality = 0
";

/// So many lines, each with its number from 0 in place of `#`.
fn numbered(count: u32, line: &str) -> String {
    (0..count).map(|number| line.replace('#', &number.to_string()) + "\n").collect()
}

#[test]
fn a_walk_takes_35791_minutes() {
    // 2³¹ milliseconds is 35,791.4 minutes.
    let pack = Pack::from_toml(
        "place = { a = {}, b = {}, c = {}, d = {}, near = {}, far = {} }
        person.ann.home = 'a'
        link = [
            { from = 'a', to = 'b', minutes = 10000 }, { from = 'b', to = 'c', minutes = 10000 },
            { from = 'c', to = 'd', minutes = 10000 },
            { from = 'd', to = 'near', minutes = 5791 }, { from = 'd', to = 'far', minutes = 5792 },
        ]",
    );
    let mut world = World::new(&pack.unwrap(), Setup::default()).unwrap();
    let refusal = world.apply(Go::new("ann", "far")).unwrap_err().to_string();
    assert!(refusal.contains("at most 35791 minutes"), "{refusal}");
    world.apply(Go::new("ann", "near")).unwrap();
    assert_eq!(world.body("ann").unwrap().end, Some(35_791.0));
}

#[test]
fn a_plan_is_given_up_after_4096_steps_that_take_no_time() {
    // With the steps that open `chores` and begin `rest`, these make 2 + 64 × 63 = 4,034 and 2 + 64 × 64 = 4,098.
    for (chores, ending) in [(63, "done"), (64, "gave_up")] {
        let mut play = Play::new(&format!(
            "items = 'gem'\nperson.ann.items.gem = 1\naction.rest.minutes = 1
            task.day.methods = [{{ do = ['chores', 'rest'] }}]
            task.chores.methods = [{{ do = {:?} }}]
            task.chore.methods = [{{ do = {:?} }}]",
            vec!["chore"; chores],
            ["get:gem"; 63]
        ));
        assert_eq!(play.apply(Direct::new("ann", "day")).to(1.0).all("plan_ended", "ending")[0], ending);
    }
}

#[test]
fn a_meeting_is_drawn_from_64_of_a_crowd() {
    let crowd = numbered(100, "person.p# = { home = 'house', player = true }");
    let mut play = Play::steered(&format!("{crowd}action.sit.minutes = 60\nsettings.core.meet_max = 64"));
    (0..100).for_each(|number| _ = play.apply(Act::new(format!("p{number}"), "sit")));
    let before = play.count("met");
    // She may be among the 64 herself.
    let met = play.apply(Act::new("ann", "sit")).count("met") - before;
    assert!((63..=64).contains(&met), "{met}");
}

#[test]
fn a_bark_has_100_lines() {
    let play = Play::new(
        "person.bob.home = 'house'\nsettings.barks.chatter = 1000
        line.hello = { topic = 'chat', text = 'Hello.', reply = 'topic:chat' }",
    );
    assert_eq!(play.bark("ann", "bob").unwrap().len(), 100);
}

#[test]
fn an_effect_taints_1000_servings_and_someone_swallows_8_at_once() {
    let mut play = Play::steered(&format!(
        "{PERILS}place.house.stock.pie = 2000\nperson.bob = {{ home = 'house', player = true, items.pie = 20 }}
        action.spoil = {{ minutes = 1, then = 'taint(gripes, 2000, pie)' }}
        action.gorge = {{ minutes = 1, uses.pie = 20 }}"
    ));
    assert_eq!(play.apply(Act::new("ann", "spoil")).to(1.0).hazards()[0].left, 1000);
    play.send(json!({ "do": "taint", "course": "gripes", "holder": "bob", "item": "pie", "servings": 20 }));
    assert_eq!(play.apply(Act::new("bob", "gorge")).to(2.0).count("harmed"), 8);
}

#[test]
fn someone_keeps_16_wrongs_and_is_wary_of_16_places() {
    let doers = numbered(17, "place.lane# = {}\nperson.p#.home = 'lane#'");
    let mut play = Play::steered(&format!("{PERILS}{doers}"));
    for number in 0..17 {
        let (by, place) = (format!("p{number}"), format!("lane{number}"));
        play.send(json!({ "do": "harm", "person": "ann", "by": by, "place": place, "severity": 0.02 }));
    }
    let hurts = play.hurts("ann").unwrap();
    assert_eq!((hurts.wrongs.len(), hurts.wary.len()), (16, 16));
}

#[test]
fn someone_has_8_harms_that_they_have_yet_to_notice() {
    let mut play = Play::steered(&format!("{PERILS}settings.harm.recent = 1"));
    for _ in 0..9 {
        play.send(
            json!({ "do": "harm", "person": "ann", "course": "gripes", "via": "dose", "severity": 0.02 }),
        );
    }
    assert_eq!(play.harms().len(), 8);
}

#[test]
fn someone_is_warned_of_the_latest_8_plots() {
    let mut play = Play::steered(&format!(
        "{PERILS}{}person.bob = {{ home = 'house', regard.ann = 1 }}
        action.sit.minutes = 60\nsettings.rumor.gossip = 0",
        numbered(9, "place.lane# = {}")
    ));
    let lanes = Vec::from_iter((0..9).map(|number| format!("lane{number}")));
    for lane in &lanes {
        play.send(
            json!({ "do": "set_trap", "trap": "pit", "place": lane, "victim": "ann", "seen_by": "bob" }),
        );
    }
    play.apply(Act::new("bob", "sit")).apply(Act::new("ann", "sit"));
    let is_feared =
        |lane: &str| play.evaluate(&format!("danger({lane}) > 0"), "ann", None).unwrap() == true.into();
    assert_eq!(Vec::from_iter(lanes.iter().filter(|lane| is_feared(lane))), Vec::from_iter(&lanes[1..]));
}

#[test]
fn of_a_crowd_32_come_under_suspicion() {
    let crowd = numbered(50, "person.p# = { home = 'inn', player = true }");
    let mut play = Play::new(&format!("{PERILS}{crowd}settings.harm.suspect = 1"));
    // The odds that one of 32 is never drawn in 400 draws are 1 in 10,000.
    let harm = json!({ "do": "harm", "person": "ann", "place": "inn", "via": "trap", "severity": 0.1, "seen_by": [] });
    (0..400).for_each(|_| _ = play.send(harm.clone()));
    let suspects = BTreeSet::from_iter(play.events("suspected").map(|event| event["suspect"].to_string()));
    assert_eq!(suspects.len(), 32);
}

#[test]
fn someone_keeps_their_latest_32_changes_of_trait() {
    let kinds = numbered(33, "memory.m# = { importance = 7, shifts.courage = 0.01 }");
    let mut play = Play::new(&format!("traits = 'courage'\nsettings.psyche.core_chance = 1\n{kinds}"));
    for kind in (0..33).map(|number| format!("m{number}")) {
        play.apply(Remember::new("ann", &kind));
        (0..3).for_each(|_| _ = play.apply(Recall::new("ann").kind(&kind)));
    }
    assert_eq!((play.count("changed"), play.psyche("ann").unwrap().shifts.len()), (33, 32));
}

#[test]
fn a_district_keeps_1000_vacancies() {
    let hands = numbered(1001, "person.p# = { home = 'inn', job = 'hand' }");
    let mut play = Play::new(&format!(
        "action.work = {{}}\njob.hand = {{ action = 'work', shifts = [[8, 9]] }}\n{hands}"
    ));
    (0..1001).for_each(|number| _ = play.apply(Depart::new(format!("p{number}"))));
    assert_eq!(play.vacancies().len(), 1000);
}

#[test]
fn a_world_keeps_100_firings_and_200_payments() {
    let mut play = Play::new("storylet.luck = { cast.finder = {}, then = ['money += 1', 'money += 2'] }");
    (0..101).for_each(|_| _ = play.apply(Trigger::new("luck")));
    assert_eq!((play.money("ann"), play.firings().len(), play.ledger().payments.len()), (303.0, 100, 200));
}

#[test]
fn a_storylet_fires_10000_times_in_an_hour() {
    let pack =
        Pack::from_toml("place.hut = {}\nperson.ann.home = 'hut'\nstorylet.itch = { mtb = 1, per = 1 }");
    let mut world = World::new(&pack.unwrap(), Setup::default().people(10_100)).unwrap();
    // Each chance is missed once in e⁶⁰.
    world.advance(HOUR, &mut ()).unwrap();
    assert_eq!(world.counts()[&EventKind::Storylet], 10_000);
}

#[test]
fn passive_skills_multiply_by_1000() {
    let skills = numbered(7, "skill.s# = {}\npassive.s# = { feeds = 'yield', by = 2, on = 'deep' }");
    let mut play = Play::steered(&format!(
        "items = 'ore'\nskill.mining = {{}}\n{skills}
        activity.gather = {{ minigame = 'whack', skill = 'mining', settles = 'yield' }}
        venture.mine = {{ activity = 'gather', tags = 'deep', gives.ore = 1, minutes = 10 }}"
    ));
    // At the top band they come to 3⁷ = 2,187, and the worst score leaves 0.7 of that.
    (0..7).for_each(|number| _ = play.apply(SetSkill::new("ann", format!("s{number}"), 90)));
    assert_eq!(held(play.apply(Undertake::new("ann", "mine").score(0.0)).to(10.0), "ann", "ore"), 1000.0);
}
