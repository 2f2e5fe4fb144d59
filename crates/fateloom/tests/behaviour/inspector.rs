//! The log, the story, and asking why.

use fateloom::input::{Act, Direct, Log, SetFact, Signal, Timer};
use fateloom::view::Verdict;
use fateloom::{Event, EventKind, LogFilter, Occasion};
use serde_json::json;

use crate::play::{DAY, Play, near};

fn kinds(events: Vec<Event>) -> String {
    Vec::from_iter(events.iter().map(|event| event.what.kind().name())).join(" ")
}

fn errand() -> Play {
    let mut play = Play::steered(
        r#"weekdays = ["Sol", "Luna"]
        settings.core.week = 2
        person.bob = { name = "Bob", home = "inn", player = true }
        action.greet = { at = "inn", target = true, label = "greeting {target}", says = "greeted {target}" }"#,
    );
    play.apply(Act::new("ann", "greet")).to(DAY);
    play
}

#[test]
fn the_log_is_filtered_by_kind_time_and_anyone_with_a_part() {
    let play = errand();
    let log = |filter: LogFilter| kinds(play.log(&filter).unwrap());
    assert_eq!(log(LogFilter::default()), "set_out arrived started finished midnight");
    assert_eq!(log(LogFilter::default().person("bob")), "started finished");
    assert_eq!(log(LogFilter::default().from(10.0).to(40.0)), "arrived started finished");
    assert_eq!(log(LogFilter::default().kinds([EventKind::Arrived]).person("ann")), "arrived");
    assert!(play.log(&LogFilter::default().person("zed")).is_err());
}

#[test]
fn the_log_keeps_the_latest_while_the_counts_keep_all() {
    let mut play = errand();
    play.tune("core.log_size", 2).apply(Log::new("hello"));
    assert_eq!(kinds(play.log(&LogFilter::default()).unwrap()), "tuned note");
    assert_eq!(play.counts()[&EventKind::Finished], 1);
}

#[test]
fn a_chronicle_tells_one_persons_day_in_the_packs_words() {
    let play = errand();
    let lines = play.chronicle("ann").unwrap();
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| format!("{} {}", line.when, line.text))),
        [
            "Sol 00:00 Ann set out for the inn.",
            "Sol 00:10 Ann arrived at the inn.",
            "Sol 00:10 Ann began greeting Bob at the inn.",
            "Sol 00:40 Ann greeted Bob at the inn.",
        ]
    );
    assert_eq!(play.date(3.0 * DAY + 510.0), "Week 2, Luna 08:30");
}

#[test]
fn the_story_keeps_the_weighty_and_evicts_the_lightest_oldest_first() {
    let mut play = Play::new(
        "settings.core = { story_size = 3, log_size = 0 }
        story = { note = 0.9, signal = 0.5, fact_set = 0.3, timer = 0.29 }",
    );
    let story = |play: &Play| play.story(&LogFilter::default()).unwrap();
    play.apply(Timer::new("light", 0)).apply(Signal::new("first")).apply(SetFact::new("rain", true));
    assert_eq!(kinds(story(&play)), "signal fact_set");
    play.apply(Signal::new("second")).apply(Log::new("one"));
    assert_eq!(kinds(story(&play)), "signal signal note");
    play.apply(Log::new("two"));
    assert_eq!(json!(story(&play)[0])["name"], "second");
    assert_eq!(play.weight(EventKind::Note), 0.9);
}

const CHOICES: &str = r#"
    action.hum = { appeal = 3, minutes = 10 }
    action.sing = { appeal = 1, minutes = 10 }
    action.yawn = { appeal = 0.1 }
    action.buy = { appeal = 9, requires = "money > 0" }
    action.guard = {}
"#;

#[test]
fn why_gives_the_pick_and_every_option_best_first() {
    let play = Play::new(CHOICES);
    let why = play.why("ann").unwrap();
    assert_eq!((why.minute, why.occasion, why.carried_on), (0.0, Occasion::Start, false));
    assert_eq!(Vec::from_iter(why.options.iter().map(|it| &*it.action)), ["hum", "sing", "yawn", "buy"]);
    let picked = Vec::from_iter(why.options.iter().filter(|it| it.picked).map(|it| it.action.clone()));
    assert_eq!(picked, [play.body("ann").unwrap().action.unwrap()]);
    assert_eq!(why.picked.as_ref(), picked.first());
    // 9 to 1
    near(why.options[0].chance, 0.9);
    assert!(why.reason.contains("among 2"), "{}", why.reason);
}

#[test]
fn decisions_are_the_same_whether_watched_or_recovered() {
    let (mut watched, mut unwatched) = (Play::new(CHOICES), Play::new(CHOICES));
    watched.world.watch("ann", true).unwrap();
    let decisions = unwatched.to(300.0).decisions("ann").unwrap();
    assert_eq!(watched.to(300.0).decisions("ann").unwrap(), decisions);
    assert_eq!(watched.hash(), unwatched.hash());
    // The last twelve, ten minutes apart.
    assert_eq!((decisions.len(), decisions[0].minute, decisions[11].minute), (12, 190.0, 300.0));
    assert_eq!(unwatched.why_at("ann", 205.0).unwrap(), decisions[1]);
}

#[test]
fn why_tells_of_a_check_that_changed_nothing() {
    let mut play = Play::new(
        "person.ann.routine = 'day'
        routine.day.entries = [{ hour = 0 }, { hour = 1 }]
        action.hum = { appeal = 1, minutes = 99 }",
    );
    let why = play.to(70.0).why("ann").unwrap();
    assert_eq!((why.minute, why.occasion, why.carried_on), (60.0, Occasion::Routine, true));
    assert_eq!(why.picked.unwrap(), "hum");
}

#[test]
fn why_not_names_the_exclusion_the_heavier_rival_or_the_higher_rank() {
    let mut play = Play::new(CHOICES);
    let says = |play: &Play, action, verdict, words| {
        let answer = play.why_not("ann", action).unwrap();
        assert_eq!(answer.verdict, verdict);
        assert!(answer.reason.contains(words), "{}", answer.reason);
    };
    says(&play, "buy", Verdict::Excluded, "money > 0");
    says(&play, "yawn", Verdict::Outweighed, "`hum`");
    says(&play, "hum", Verdict::Possible, "%");
    says(play.apply(Direct::new("ann", "guard").repeat(true)), "hum", Verdict::Outranked, "`guard`");
    assert!(play.why_not("ann", "fly").is_err() && play.why_not("zed", "hum").is_err());
}

#[test]
fn describe_and_metrics_sum_people_up() {
    let play = Play::new(
        r#"need.hunger = { start = 0.9, label = "appetite" }
        person.ann.about = "A miller."
        person.ann.money = 4
        person.ann.job = "miller"
        person.bob = { home = "inn", money = 8 }
        job.miller = { at = "mill", action = "grind", shifts = [0, 8] }
        action.grind = {}
        metric = { wealth.sum = "money", savings.mean = "money" }"#,
    );
    let ann = json!(play.ann());
    assert_eq!(
        ["name", "about", "doing", "home", "work", "status"].map(|field| &ann[field]),
        ["Ann", "A miller.", "walking to the mill", "house", "mill", "active"]
    );
    assert_eq!(ann["needs"], json!([{ "id": "hunger", "label": "appetite", "level": 0.9, "urgent": true }]));
    assert_eq!([play.metrics()["wealth"], play.metrics()["savings"]], [12.0, 6.0]);
}

#[test]
fn a_pack_may_not_take_the_name_of_an_engine_metric() {
    let refusal = fateloom::Pack::from_toml("metric.wishes.sum = '1'").unwrap_err().to_string();
    assert!(refusal.contains("kept for one of the engine's own metrics"), "{refusal}");
}
