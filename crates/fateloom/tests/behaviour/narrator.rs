//! Events told as beats, threads and news.

use std::collections::BTreeSet;

use fateloom::input::{Act, AddGrudge, Deed, Stimulus};
use fateloom::narrator::{Beat, Feed, Narrator, Options};
use fateloom::{Event, EventKind, Pack, Setup, World};
use serde_json::{Value, json};

use crate::play::{DAY, HOUR, Play, near};

const CAST: &str = r#"
    weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    person.bob = { name = "Bob Reed", home = "house", player = true }
    person.cat = { name = "Cat Marsh", home = "house", player = true }
    person.dan = { name = "Dan Pell", home = "inn", player = true }
    person.dan2 = { name = "Dan Vane", home = "inn", player = true }
    action.sing = { label = "singing", says = "sang", at = "inn", minutes = 30 }
    feeling.robbed = { says = "came up short", weight = -0.1, minutes = 60 }
    verb.steal = { says = "stole from {target}", feeling = "robbed", crime = { severity = 0.4, covert = true } }
    verb.wave.says = "waved at {target}"
"#;

fn hamlet() -> Play {
    Play::steered(CAST)
}

fn events(list: Value) -> Vec<Event> {
    serde_json::from_value(list).unwrap()
}

/// On Monday at nine Bob robs Cat, who misses who it was. Ann sees it, reports it, and lies to one Dan,
/// who tells the other.
fn theft() -> Vec<Event> {
    let told = |minute, person, listener, blamed, lie| {
        json!({ "minute": minute, "incident": 1, "kind": "told", "person": person, "listener": listener,
                "verb": "steal", "blamed": blamed, "receiver": "cat", "key": null, "lie": lie })
    };
    events(json!([
        { "minute": 540, "incident": 1, "kind": "deed", "person": "bob", "verb": "steal", "receiver": "cat",
          "object": null, "place": "inn", "witnesses": ["ann"] },
        { "minute": 540, "incident": 1, "kind": "witnessed", "person": "cat", "verb": "steal", "actor": null, "place": "inn" },
        { "minute": 540, "incident": 1, "kind": "felt", "person": "cat", "feeling": "robbed", "about": null, "cause": null },
        { "minute": 540, "incident": 1, "kind": "witnessed", "person": "ann", "verb": "steal", "actor": "bob", "place": "inn" },
        { "minute": 800, "incident": 1, "kind": "reported", "person": "ann", "accused": "bob", "verb": "steal", "group": null, "heat": 4 },
        told(1100, "ann", "dan", "dan2", true),
        told(2000, "dan", "dan2", "dan2", false),
        told(2100, "dan2", "dan", "dan2", false),
    ]))
}

fn texts(beats: &[Beat]) -> Vec<&str> {
    beats.iter().map(|beat| beat.text.text.as_str()).collect()
}

fn beats(world: &World, events: Vec<Event>, options: Options) -> Vec<Beat> {
    Narrator::new(world, events, options).unwrap().beats()
}

fn finished(minute: u32, person: &str) -> Value {
    json!({ "minute": minute, "kind": "finished", "person": person, "action": "sing", "place": "inn", "target": null, "minutes": 30 })
}

#[test]
fn an_act_takes_in_its_walk_and_its_repeats() {
    let mut play = hamlet();
    play.apply(Act::new("ann", "sing")).to(40.0).apply(Act::new("ann", "sing")).to(HOUR * 2.0);
    let beats = play.narrator(Options::default()).unwrap().beats();
    assert_eq!(texts(&beats), ["Ann sang at the inn."]);
    // A walk of 10 minutes, then two songs of 30.
    assert_eq!((beats[0].minute, beats[0].until), (10.0, 70.0));
}

#[test]
fn a_storylet_is_told_even_if_nothing_comes_of_it() {
    let pack = r#"place.hut = {}
        person.ann = { name = "Ann", home = "hut" }
        storylet.comet = { says = "{who} saw a comet", mtb = 1, cooldown = 9999, cast.who.when = "true" }"#;
    let mut world = World::new(&Pack::from_toml(pack).unwrap(), Setup::default()).unwrap();
    world.advance(DAY, &mut ()).unwrap();
    let digest = json!(world.narrator(Options::default()).unwrap().digest()).to_string();
    assert!(digest.contains("saw a comet"), "{digest}");
}

#[test]
fn one_minute_of_one_person_is_one_beat_and_so_is_what_several_share() {
    let note = json!({ "minute": 100.5, "kind": "note", "person": "bob", "text": "Bob Reed broke a glass" });
    let list = events(json!([finished(100, "bob"), note, finished(300, "bob"), finished(300, "cat")]));
    let all = beats(&hamlet(), list.clone(), Options::default());
    assert_eq!(
        texts(&all),
        ["Bob Reed sang at the inn, and broke a glass.", "Bob Reed and Cat Marsh sang at the inn."]
    );
    // The songs score 0.1 × (1 + 1/3) and the note 0.4 × 2, so a threshold between them trims one clause.
    near(all[0].score, 0.8);
    near(all[1].score, 0.4 / 3.0);
    assert_eq!(
        texts(&beats(&hamlet(), list, Options::default().threshold(0.3))),
        ["Bob Reed broke a glass."]
    );
}

#[test]
fn a_score_is_weight_by_rarity_by_focus() {
    let score = |options| beats(&hamlet(), events(json!([finished(100, "bob")])), options)[0].score;
    near(score(Options::default()), 0.2);
    near(score(Options::default().rarity(0.0)), 0.1);
    near(score(Options::default().weights([(EventKind::Finished, 0.3)])), 0.6);
    near(score(Options::default().focus([("bob".into(), 2.0)])), 0.4);
    near(score(Options::default().focus([("bob".into(), 20.0)])), 1.0);
    near(score(Options::default().focus([("cat".into(), 2.0)])), 0.2);
}

#[test]
fn spans_name_people_and_places_even_in_a_kind_without_wording_of_its_own() {
    let list = events(json!([{ "minute": 5, "kind": "died", "person": "bob", "place": "mill" }]));
    assert_eq!(
        json!(beats(&hamlet(), list, Options::default())[0].text.spans),
        json!([{ "text": "Bob Reed", "person": "bob" }, { "text": " died at " }, { "text": "the mill", "place": "mill" }, { "text": "." }])
    );
}

#[test]
fn a_crime_and_all_that_follows_is_one_thread_with_its_gossip_summed() {
    let mut play = hamlet();
    play.to(2.0 * DAY);
    let threads =
        |events: &[Event], options| Narrator::new(&play, events.to_vec(), options).unwrap().threads();
    let [thread] = &threads(&theft(), Options::default())[..] else { panic!("not one thread") };
    let kinds = Vec::from_iter(thread.beats.iter().map(|beat| beat.kind.name()));
    assert_eq!(kinds, ["deed", "reported", "told", "told"]);
    let text = &thread.text.text;
    assert!(text.starts_with("On Monday morning Bob Reed stole from Cat Marsh at the inn"), "{text}");
    assert!(text.contains("That afternoon Ann denounced Bob.") && text.contains("By Tuesday "), "{text}");
    assert!(text.contains("two people") && text.matches("Dan Vane").count() == 2, "{text}");

    assert_eq!(thread.id, "pair:bob+cat");
    let younger = &threads(&theft()[..5], Options::default())[0];
    assert_eq!((&younger.id, &younger.title), (&thread.id, &thread.title));
    // The last beats are at minutes 2000 and 800, and it is now 2880.
    assert!(thread.active && !younger.active);
    assert!(threads(&theft()[..4], Options::default()).is_empty(), "one beat is no thread");
    assert!(
        threads(&theft(), Options::default().weights([(EventKind::Deed, 0.19), (EventKind::Reported, 0.19)]))
            .is_empty()
    );
}

#[test]
fn a_viewpoint_knows_only_what_it_saw_or_was_told() {
    let play = hamlet();
    let of = |who: &str| {
        texts(&beats(&play, theft(), Options::default().viewpoint(who).first_person(true))).join(" ")
    };
    let (victim, dupe, thief) = (of("cat"), of("dan"), of("bob"));
    assert!(victim.starts_with("Someone stole from me at the inn") && !victim.contains("Bob"), "{victim}");
    assert!(dupe.starts_with("I ") && dupe.contains("from Ann that Dan Vane stole from Cat Marsh"), "{dupe}");
    assert!(!dupe.contains("Bob") && !dupe.contains("lie"), "{dupe}");
    assert!(thief.starts_with("I stole from Cat Marsh") && !thief.contains("denounced"), "{thief}");
}

#[test]
fn paragraphs_recaps_and_news_choose_and_date_their_beats() {
    let mut play = hamlet();
    play.to(DAY + 10.0 * HOUR);
    let narrator = Narrator::new(&play, theft(), Options::default().top(2)).unwrap();
    let whens = |paragraphs: Vec<fateloom::narrator::Paragraph>| {
        Vec::from_iter(paragraphs.into_iter().map(|it| it.when))
    };
    assert_eq!(
        whens(narrator.paragraphs()),
        ["Monday morning", "Monday afternoon", "Monday evening", "Tuesday morning"]
    );
    assert_eq!(whens(narrator.day("cat", 0).unwrap()), ["Monday morning"]);
    assert!(narrator.day("cat", 1).unwrap().is_empty());
    assert_eq!(Vec::from_iter(narrator.recap().iter().map(|beat| beat.minute)), [540.0, 800.0]);
    let news = narrator.news("ann").unwrap();
    assert_eq!(texts(&news)[1], "Yesterday afternoon Ann denounced Bob Reed.");
    assert!(narrator.news("zed").is_err());
}

#[test]
fn wounds_taken_at_once_are_told_as_the_worst_of_them() {
    let hurt =
        |severity| json!({ "minute": 600, "kind": "hurt", "person": "cat", "loss": 1, "severity": severity });
    let play = hamlet();
    let narrator =
        Narrator::new(&play, events(json!([hurt(0.3), hurt(0.9), hurt(0.3)])), Options::default()).unwrap();
    let told = String::from_iter(narrator.beats().iter().map(|beat| beat.text.to_string()));
    assert!(told.contains("badly hurt") && told.matches("hurt").count() == 1, "{told}");
}

#[test]
fn a_peace_that_is_broken_at_once_is_not_told() {
    let list = events(json!([
        { "minute": 606, "kind": "mended", "person": "cat", "other": "bob", "exchange": null, "place": "inn" },
        { "minute": 606, "kind": "grudge", "person": "cat", "other": "bob", "strength": 0.3, "exchange": "row", "reason": null, "place": "inn" },
    ]));
    let play = hamlet();
    let beats = Narrator::new(&play, list, Options::default()).unwrap().beats();
    let kinds = Vec::from_iter(beats.iter().map(|beat| beat.kind.name()));
    assert_eq!(kinds, ["grudge"]);
}

#[test]
fn a_conversation_is_one_beat_in_the_thread_of_its_pair() {
    let list = events(json!([
        { "minute": 600, "kind": "exchange_began", "person": "bob", "other": "cat", "exchange": "chat", "place": "inn", "number": 1 },
        { "minute": 603, "kind": "escalated", "person": "bob", "other": "cat", "from": "chat", "exchange": "row",
          "topic": null, "reason": "mood", "place": "inn", "number": 1 },
        { "minute": 606, "kind": "exchange_ended", "person": "bob", "others": ["cat"], "exchange": "row", "outcome": "row",
          "parting": "stepped_in", "by": "ann", "topic": null, "reason": null, "place": "inn", "number": 1 },
        { "minute": 606, "kind": "grudge", "person": "cat", "other": "bob", "strength": 0.3, "exchange": "row", "reason": null, "place": "inn" },
        { "minute": 2000, "kind": "mended", "person": "cat", "other": "bob", "exchange": null, "place": "inn" },
    ]));
    let play = hamlet();
    let threads = Narrator::new(&play, list, Options::default()).unwrap().threads();
    let kinds = Vec::from_iter(threads[0].beats.iter().map(|beat| beat.kind.name()));
    assert_eq!((threads.len(), kinds), (1, vec!["escalated", "grudge", "mended"]));
    assert!(threads[0].beats[0].text.text.contains("Ann"), "{}", threads[0].text);
}

#[test]
fn a_grudge_that_a_game_gives_joins_the_deed_before_it() {
    let mut play = hamlet();
    play.apply(Deed::new("bob", "steal").receiver("cat")).to(HOUR).apply(AddGrudge::new("cat", "bob", 0.5));
    let threads = play.narrator(Options::default()).unwrap().threads();
    assert_eq!(threads[0].beats.last().unwrap().kind, EventKind::Grudge);
}

#[test]
fn a_feed_gives_each_finished_beat_once_and_again_after_a_rewind() {
    let mut world = hamlet().world;
    let mut feed = Feed::new(&world, Options::default().threshold(0.0)).unwrap();
    world.apply(Act::new("ann", "sing")).unwrap();
    let mut to = |world: &mut World, minute| {
        world.advance_to(minute, &mut feed).unwrap();
        texts(&feed.take(world)).join(" ")
    };
    // The song runs from 10 to 40. At 44 it is too soon after the batch at 35.
    assert_eq!(
        [20.0, 35.0, 44.0, 45.0, 60.0].map(|minute| to(&mut world, minute)),
        ["", "", "", "Ann sang at the inn.", ""]
    );
    assert_eq!([50.0, 70.0].map(|minute| to(&mut world, minute)), ["", ""]);
    assert_eq!([30.0, 70.0, 90.0].map(|minute| to(&mut world, minute)), ["", "Ann sang at the inn.", ""]);
}

#[test]
fn a_world_tells_its_kept_story_and_its_log_without_overlap() {
    let mut play = Play::steered(&format!("settings.core = {{ story_size = 5, log_size = 1 }}\n{CAST}"));
    play.apply(Stimulus::new("thunder").place("mill")).to(HOUR).apply(Stimulus::new("smoke").place("mill"));
    let beats = play.narrator(Options::default()).unwrap().beats();
    assert_eq!(texts(&beats), ["There was thunder at the mill.", "There was smoke at the mill."]);
}

#[test]
fn bad_options_are_refused_by_name() {
    let play = hamlet();
    let refusal = |options| play.narrator(options).unwrap_err().to_string();
    assert!(refusal(Options::default().viewpoint("zed")).contains("zed"));
    assert!(
        refusal(Options::default().threshold(f64::NAN))
            .starts_with("threshold: expected a number from 0 to 1")
    );
    assert!(refusal(Options::default().parts([0.0, 9.0, 8.0, 12.0, 17.0, 21.0])).starts_with("parts"));
}

#[test]
fn weeks_of_the_town_differ_and_read_without_ids_or_repeats() {
    let mut weeks = BTreeSet::new();
    for seed in ["one", "two", "three"] {
        let (mut world, mut events) =
            (World::new(&Pack::bundled("town").unwrap(), Setup::default().seed(seed)).unwrap(), Vec::new());
        world.advance(7.0 * DAY, &mut events).unwrap();
        let narrator = Narrator::new(&world, events, Options::default()).unwrap();
        let digest = narrator.digest();
        assert!(digest.threads.len() >= 3 && digest == narrator.digest());
        let texts = digest.threads.iter().map(|it| &it.text).chain(digest.besides.iter().map(|it| &it.text));
        let week = Vec::from_iter(texts.map(|text| text.text.as_str())).join(" ");
        assert!(!week.contains(['_', '{', '`']) && !week.contains("  "), "{week}");
        let sentences = Vec::from_iter(week.split(". "));
        assert_eq!(BTreeSet::from_iter(&sentences).len(), sentences.len(), "{week}");
        assert!(weeks.insert(week));
    }
}
