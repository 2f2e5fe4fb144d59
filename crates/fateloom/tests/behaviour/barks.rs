//! Lines, barks, practices and social acts.

use fateloom::input::{Resolve, Say};
use fateloom::{Event, EventKind, Fact, Focus, Happening, Input, Pack, Setup, World, only};
use serde_json::{Value, json};

use crate::play::{DAY, near, pack};

fn world(more: &str) -> World {
    let bob = "person.bob = { name = 'Bob', home = 'house', tags = 'old' }\n";
    World::new(&pack(&format!("{bob}{more}")), Setup::default()).unwrap()
}

fn apply(world: &mut World, input: Value) {
    world.apply(Input::from_json(input).unwrap()).unwrap();
}

fn chosen(world: &World, say: Say) -> String {
    world.line(&say).unwrap().map(|view| view.line.to_string()).unwrap_or_default()
}

fn barks(world: &mut World, minutes: f64) -> Vec<Event> {
    let mut heard = Vec::new();
    world.advance(minutes, &mut only(&[EventKind::Barked], |event| heard.push(event))).unwrap();
    heard
}

const CHATTY: &str = r#"
    action.potter = { appeal = 1, minutes = [20, 40] }
    line.hello = { topic = "chat", text = "Hello, {target}.", when = "chance(0.5)", reply = "topic:back", then = "money += 1" }
    line.back = { topic = "back", text = "It's {name}, at {place}.", reply = "last" }
    line.last = { weight = 0, when = "false", text = ["First.", "Second."], reply = "last" }
"#;

#[test]
fn a_watched_day_and_an_unwatched_one_hash_alike() {
    let [mut watched, mut unwatched] = [(); 2].map(|()| world(CHATTY));
    watched.focus(Focus::default().people("ann")).unwrap();
    apply(&mut watched, json!({ "do": "tune", "set": { "barks.chatter": 2 } }));
    apply(&mut watched, json!({ "do": "tune", "person": "bob", "set": { "barks.chatter": 0.5 } }));
    assert!(barks(&mut watched, DAY).len() > 10);
    assert_eq!(barks(&mut unwatched, DAY), []);
    assert_eq!(watched.hash(), unwatched.hash());
    assert_eq!(watched.tuning("bob").unwrap()["barks.chatter"], 1.0);
}

#[test]
fn a_bark_alternates_and_rests_its_lines() {
    let mut world = world(CHATTY);
    world.focus(Focus::default().regions("world")).unwrap();
    let heard = barks(&mut world, DAY);
    let lines = Vec::from_iter(heard.iter().filter_map(|event| match &event.what {
        Happening::Barked { person, line, text, delay, .. } => {
            Some((event.minute, person, line, text, *delay))
        }
        _ => None,
    }));
    let [opening, answer, last] = [0, 1, 2].map(|turn| lines[turn]);
    let other = if opening.1 == "ann" { "Bob" } else { "Ann" };
    assert_eq!(**opening.3, format!("Hello, {other}."));
    assert_eq!(**answer.3, format!("It's {other}, at the house."));
    assert_eq!((last.1, last.3.as_str()), (opening.1, "First."));
    assert_eq!([opening.4, answer.4, last.4, lines[3].4], [0.0, 2.2, 4.4, 0.0]);

    let hellos = Vec::from_iter(lines.iter().filter(|line| line.1 == "ann" && line.2 == "hello"));
    assert!(hellos.len() > 2 && hellos.windows(2).all(|two| two[1].0 - two[0].0 >= 60.0));

    apply(&mut world, json!({ "do": "tune", "person": "ann", "set": { "barks.chatter": 0 } }));
    assert_eq!(barks(&mut world, DAY), []);
}

#[test]
fn a_line_naming_its_speaker_beats_one_with_a_single_condition() {
    let world = world(
        "line.plain = {}\nline.conditional.when = 'age >= 0'\nline.own.speaker = 'ann'
        line.shy = { speaker = 'tag:old', target = 'target.money == 0' }",
    );
    assert_eq!(chosen(&world, Say::new("ann")), "own");
    assert_eq!(chosen(&world, Say::new("bob")), "conditional");
    assert_eq!(chosen(&world, Say::new("bob").listener("ann")), "shy");
    assert_eq!(chosen(&world, Say::new("ann").avoid("own")), "conditional");
    assert_eq!(chosen(&world, Say::new("ann").avoid(["own", "conditional", "plain"])), "own");
}

#[test]
fn a_topic_admits_lines_with_none_unless_it_is_exact() {
    let world = world("line.any.priority = 2\nline.rain.topic = 'weather'");
    assert_eq!(chosen(&world, Say::new("ann").topic("weather")), "any");
    assert_eq!(chosen(&world, Say::new("ann").topic("weather").exact(true)), "rain");
    assert_eq!(chosen(&world, Say::new("ann").avoid("any")), "any");
}

#[test]
fn ties_are_drawn_by_weight() {
    let world = world("line.rare = {}\nline.common.weight = 3");
    let rare = (0..2000u32).filter(|salt| chosen(&world, Say::new("ann").salt(*salt)) == "rare").count();
    // Four standard deviations of a binomial(2000, 1/4) are 78.
    assert!(rare.abs_diff(500) < 78, "{rare}");
}

#[test]
fn a_once_only_line_can_be_chosen_until_it_is_said() {
    let mut world = world(
        "facts.told = 0\nline.news = { once = true, priority = 1, then = 'fact.told += 1' }
        line.again = { when = 'said.news', cooldown = 30 }",
    );
    assert_eq!([(); 3].map(|()| chosen(&world, Say::new("ann"))), ["news"; 3]);
    world.apply(Say::new("ann")).unwrap();
    assert_eq!(world.fact("told"), Fact::Number(1.0));
    assert_eq!([chosen(&world, Say::new("ann")), chosen(&world, Say::new("bob"))], ["again", "news"]);

    world.apply(Say::new("ann")).unwrap();
    world.advance(29.0, &mut ()).unwrap();
    assert_eq!(world.apply(Say::new("ann")).unwrap_err().to_string(), "Ann has no line that fits");
    world.advance(1.0, &mut ()).unwrap();
    assert_eq!(chosen(&world, Say::new("ann")), "again");
}

#[test]
fn a_practice_sets_a_tone_and_boosts_a_role() {
    let mut world = world(
        "action.toast.appeal = 1\nplace.snug.parent = 'inn'
        practice.feast = { at = 'house', hours = [0, 1], tone = 0.2, roles.elder = { when = 'tag.old', actions = 'toast' } }
        practice.brawl = { at = 'inn', tone = -0.3 }",
    );
    world.advance(1.0, &mut ()).unwrap();
    let weight = |who| world.why(who).unwrap().options[0].weight;
    near(weight("bob") / weight("ann"), 1.5);
    let room = world.room("house").unwrap();
    assert_eq!(room.practices[0].roles, [("bob".into(), "elder".into())]);
    near(world.room("snug").unwrap().mood, 0.5 - 0.3);

    world.advance(60.0, &mut ()).unwrap();
    near(room.mood - world.room("house").unwrap().mood, 0.2);
}

const LOAN: &str = r#"
    action.beg = { target = true, minutes = 10, social_act = "loan", say = "begging" }
    line.please.topic = "begging"
    social_act.hug.considerations = [{ of = "0.3" }]
    social_act.loan.requires = "money >= 5"
    social_act.loan.considerations = [{ of = "money", from = [0, 20] }]
    social_act.loan.threshold = 0.5
    social_act.loan.yes = { then = ["money += 5", "target.money -= 5"], feeling = "helped", regard = 0.1 }
    social_act.loan.no = { feeling = "frustrated", regard = -0.3 }
    person.ann.money = 12
"#;

#[test]
fn a_social_act_is_weighed_by_the_one_asked() {
    let mut world = world(LOAN);
    near(world.social_odds(&Resolve::new("bob", "ann", "hug")).unwrap(), 0.3);
    (0..2).for_each(|_| _ = world.apply(Resolve::new("bob", "ann", "loan")).unwrap());
    // She has 12 of 20, and then 7.
    let answers = world.social_acts().into_iter().map(|act| (act.score, act.accepted));
    assert_eq!(Vec::from_iter(answers), [(0.6, true), (0.35, false)]);
    assert_eq!(world.describe("bob").unwrap().variables["money"], 5.0);
    assert_eq!(world.psyche("bob").unwrap().feelings.len(), 2);
    near(world.tie("ann", "bob").unwrap().regard, -0.2);
}

#[test]
fn an_action_speaks_as_it_starts_and_asks_only_if_enough_of_it_is_done() {
    let mut world = world(LOAN);
    for (minutes, answers) in [(4.0, 0), (6.0, 1)] {
        apply(&mut world, json!({ "do": "act", "person": "bob", "action": "beg", "target": "ann" }));
        world.advance(minutes, &mut ()).unwrap();
        apply(&mut world, json!({ "do": "put", "person": "bob", "place": "house" }));
        assert_eq!(world.social_acts().len(), answers);
    }
    assert_eq!(world.counts()[&EventKind::Said], 2);
}

#[test]
fn what_is_not_declared_is_an_error() {
    for (text, complaint) in [
        ("line.a.reply = 'b'", "unknown line `b`"),
        ("line.a.reply = 'topic:b'", "unknown line topic `b`"),
        ("line.a.speaker = 'job:b'", "unknown job `b`"),
        ("line.a.when = 'said.b'", "unknown line `b`"),
        ("practice.a = {}", "`at` is missing"),
        ("practice.a = { at = 'inn', roles.b.when = 'role.b' }", "cannot depend on who has a role"),
        ("social_act.a = {}\naction.b.social_act = 'a'", "aimed at nobody"),
    ] {
        let error = Pack::from_toml(&format!("place.inn = {{}}\n{text}")).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
