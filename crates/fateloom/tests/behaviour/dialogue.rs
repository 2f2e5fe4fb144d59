//! Talks and promises. Bob is the speaker, and Ann his partner.

use fateloom::input::{Answer, EndTalk, RemovePerson, SetFact, StartTalk, Tune};
use fateloom::view::TalkView;
use fateloom::{EventKind, Fact, Farewell, Pack, Reload, Settlement, Setup, World};

use crate::play::{DAY, HOUR, near, pack};

fn world(more: &str) -> World {
    let usual = "person.bob = { name = 'Bob', home = 'house', player = true, skills.pick = 75 }
        facts = { done = false, count = 0 }\napproach.kind.base = 1\n";
    World::new(&pack(&format!("{usual}{more}")), Setup::default()).unwrap()
}

fn view(world: &World) -> TalkView {
    world.talk("bob").unwrap().unwrap()
}

fn start(world: &mut World) -> TalkView {
    world.apply(StartTalk::new("bob", "ann")).unwrap();
    view(world)
}

fn take(world: &mut World, label: &str) -> TalkView {
    let index = view(world).options.iter().position(|option| option.label == label).expect(label);
    world.apply(Answer::new("bob", index as u32)).unwrap();
    view(world)
}

fn labels(talk: &TalkView) -> Vec<&str> {
    talk.options.iter().map(|option| option.label.as_str()).collect()
}

fn latest(talk: &TalkView) -> Vec<&str> {
    talk.lines[talk.earlier..].iter().map(|line| line.text.as_str()).collect()
}

#[test]
fn a_soft_answer_is_disabled_until_the_talk_is_warm_enough() {
    let mut world = world(
        "person.ann.regard.bob = 0.7
        thread.past.beat.a.answers = [
            { text = 'pry', warmth = 3, soft = true }, { text = 'hidden', when = 'false' },
            { text = 'soothe', approach = 'kind', to = 'a' },
        ]",
    );
    // 0.7 × 3, rounded.
    assert_eq!(start(&mut world).warmth, 2.0);
    let talk = take(&mut world, "past");
    assert_eq!(labels(&talk), ["pry", "soothe", "Let it lie", "Goodbye"]);
    let (hash, refusal) = (world.hash(), world.apply(Answer::new("bob", 0u32)).unwrap_err());
    assert_eq!(refusal.to_string(), "option: that answer needs `warmth >= 3`");
    assert!(!talk.options[0].enabled && world.apply(Answer::new("bob", 4u32)).is_err());
    assert_eq!(world.hash(), hash);

    let talk = take(&mut world, "soothe");
    assert_eq!(labels(&talk), ["pry", "Let it lie", "Goodbye"]);
    assert!(talk.options[0].enabled && talk.landed == Some(1.0));
}

#[test]
fn two_talks_and_one_thing_learned_make_familiarity_two() {
    let mut world = world(
        r#"learned.pet = { note = "{name} has a pet.", forms.many.mouse = "mice" }
        thread.pets.beat.a = { text = "A {learned.pet}; {learned.pet:many}; {learned.x}", then = "learn(pet, 'mouse')" }"#,
    );
    start(&mut world);
    assert_eq!(latest(&take(&mut world, "pets")), ["pets", "A mouse; mice; {learned.x}", "Ann has a pet."]);
    assert_eq!(take(&mut world, "Goodbye").ended, Some(Farewell::Bye));
    start(&mut world);
    world.apply(EndTalk::new("bob")).unwrap();
    near(world.acquaintance("bob", "ann").unwrap().familiarity, 2.0);
    assert_eq!(world.evaluate("familiar", "ann", Some("bob")).unwrap(), Fact::Number(2.0));
}

#[test]
fn a_promise_settles_on_the_hour_and_only_once() {
    let mut world = world(
        "promise.mend = { kept = 'fact.done', on_kept = 'fact.count += 1' }\npromise.pay = { days = 1, due = 'broken' }
        thread.ask.beat.a.then = ['promise(mend)', 'promise(mend)', 'promise(pay)']",
    );
    let results =
        |world: &World| Vec::from_iter(world.promises("bob").unwrap().iter().map(|each| each.result));
    start(&mut world);
    take(&mut world, "ask");
    world.apply(SetFact::new("done", true)).unwrap();
    world.advance(HOUR - 1.0, &mut ()).unwrap();
    assert_eq!(results(&world), [None, None]);
    world.advance(1.0, &mut ()).unwrap();
    assert_eq!(results(&world), [Some(Settlement::Kept), None]);
    world.advance(DAY, &mut ()).unwrap();
    assert_eq!(results(&world), [Some(Settlement::Kept), Some(Settlement::Broken)]);
    assert_eq!(world.fact("count"), Fact::Number(1.0));
}

#[test]
fn the_same_choices_give_the_same_offers_and_words() {
    let play = |reloads: bool| {
        let threads = (0..9)
            .map(|n| format!("thread.t{n} = {{ theirs = {}, beat.a.text = ['x', 'y', 'z'] }}\n", n < 2));
        let mut world = world(&format!("settings.dialogue.reshuffle = true\n{}", String::from_iter(threads)));
        let mut seen = vec![start(&mut world)];
        while view(&world).ended.is_none() {
            if reloads {
                world = World::load(&world.save(), Reload::default()).unwrap().world;
            }
            world.apply(Answer::new("bob", 0u32)).unwrap();
            seen.push(view(&world));
        }
        (seen, world.hash())
    };
    let (seen, hash) = play(false);
    // Nine beats are more than her patience of 8.
    let closing = &seen[seen.len() - 2];
    assert!(closing.closed && labels(closing) == ["Goodbye"]);
    assert_eq!((seen, hash), play(true));
}

#[test]
fn a_check_shows_its_odds_and_picks_the_route() {
    let mut world = world(
        "thread.lock.cooldown = 0\nthread.lock.beat.a.answers = { text = 'try', to = 'no', routes = { passed = true, to = 'yes' }, check = { skill = 'pick', difficulty = 50, success = 'fact.count += 1' } }
        thread.lock.beat.yes.text = 'yes'\nthread.lock.beat.no.text = 'no'",
    );
    let mut passes = 0.0;
    for _ in 0..200 {
        start(&mut world);
        assert_eq!(take(&mut world, "lock").options[0].chance, Some(0.75));
        passes += f64::from(latest(&take(&mut world, "try"))[1] == "yes");
    }
    // Four standard deviations of a binomial(200, 3/4) are 25.
    assert!((passes - 150.0_f64).abs() < 25.0, "{passes}");
    assert_eq!((world.fact("count"), world.counts()[&EventKind::Checked]), (Fact::Number(passes), 200));
}

#[test]
fn dropping_skips_a_threads_effects_and_jumping_runs_them() {
    let mut world = world(
        "thread.one = { cooldown = 0, then = 'fact.count += 1', beat.a.answers = { text = 'on', approach = 'joke', to = 'thread:two' } }
        thread.two = { weight = 0, beat.a.text = 'second' }\napproach.joke.base = -2
        line.ugh.topic = 'react.joke.badly'\nline.no.topic = 'react.badly'",
    );
    for (label, count) in [("Let it lie", 0.0), ("on", 1.0)] {
        start(&mut world);
        take(&mut world, "one");
        take(&mut world, label);
        assert_eq!(world.fact("count"), Fact::Number(count));
    }
    assert_eq!(latest(&view(&world)), ["on", "ugh", "second"]);
    world.apply(RemovePerson::new("ann")).unwrap();
    world.advance(HOUR, &mut ()).unwrap();
    assert_eq!((view(&world).ended, world.counts()[&EventKind::TalkEnded]), (Some(Farewell::Gone), 2));
}

#[test]
fn what_is_not_declared_is_an_error() {
    for (text, complaint) in [
        ("thread.a.beat.b.answers = { text = 'x', to = 'c' }", "unknown beat `c`"),
        ("thread.a.beat.b.answers = { text = 'x', to = 'thread:c' }", "unknown thread `c`"),
        ("thread.a = {}", "`beat` is missing"),
        ("settings.dialogue.on_well = 'feel(c)'", "unknown feeling `c`"),
    ] {
        let error = Pack::from_toml(&format!("place.inn = {{}}\n{text}")).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    for key in ["dialogue.greet", "dialogue.react", "dialogue.deed", "dialogue.on_badly"] {
        assert!(world("").apply(Tune::new([(key, "nothing")])).is_err(), "{key}");
        assert!(World::new(&pack(""), Setup::default().set(key, "nothing")).is_err(), "{key}");
    }
}
