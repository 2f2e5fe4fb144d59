//! Deeds, stimuli, and the ids that tie consequences to them.

use fateloom::LogFilter;
use fateloom::input::{Act, Adjust, Deed, Stimulus};
use serde_json::json;

use crate::play::Play;

/// In the house, Bob and Cat are busy, Dan is asleep and Eve has nothing to do. Fay is at the inn.
fn household() -> Play {
    Play::steered(
        r#"place.attic.parent = "house"
        person.bob = { name = "Bob", home = "house" }
        person.cat.home = "attic"
        person.dan = { home = "house", tags = "sleepy" }
        person.eve = { home = "house", tags = "idle" }
        person.fay.home = "inn"
        action.hum = { appeal = 1, when = "not tag.sleepy and not tag.idle" }
        action.doze = { appeal = 1, when = "tag.sleepy", tags = "sleep" }
        action.brawl = { target = true, minutes = 5, deed = "strike" }
        lingering.bruised = { minutes = 10, then = "log('{name} felt better')" }
        verb.strike.says = "struck {target} with {subject}"
        verb.strike.then = ["target.health -= 5", "target.linger(bruised)", "kept.weapon = topic"]"#,
    )
}

#[test]
fn a_deed_is_seen_by_those_busy_and_awake_there_unless_the_game_says_who() {
    let mut play = household();
    play.apply(Deed::new("ann", "strike").receiver("bob").object("a ladle"));
    assert_eq!(play.kept("weapon"), Some(&json!("a ladle")));
    play.apply(Deed::new("ann", "strike").witnesses(["dan"])).apply(Deed::new("ann", "strike").place("inn"));
    assert_eq!(play.all("deed", "witnesses"), json!([["cat"], ["dan"], ["fay"]]));
    let first = &play.log(&LogFilter::default().incident(1_u64)).unwrap()[0];
    assert_eq!(play.phrase(first), "Ann struck Bob with a ladle at the house.");
    play.refuses(Deed::new("ann", "strike").witnesses(["zed"]), "zed");
}

#[test]
fn all_that_follows_from_a_deed_shares_its_incident() {
    let mut play = household();
    play.tune("modules.rumor", false).tune("modules.psyche", false).tune("modules.relations", false);
    play.apply(Adjust::new("fay").health(-1)).apply(Act::new("ann", "brawl").target("bob")).to(60.0);
    let kinds = |incident: u64| {
        let events = play.log(&LogFilter::default().incident(incident)).unwrap();
        Vec::from_iter(events.iter().map(|event| event.what.kind().name()))
    };
    assert_eq!(kinds(1), ["hurt"]);
    assert_eq!(kinds(2), ["deed", "hurt", "lingering_began", "lingering_ended", "note"]);
    assert!(kinds(3).is_empty());
}

#[test]
fn a_stimulus_has_defaults_and_needs_a_place() {
    let mut play = household();
    play.apply(Stimulus::new("scream").person("bob"));
    play.apply(Stimulus::new("creak").place("attic").clarity(0.5).disguise(0.25));
    assert_eq!(play.all("stimulus", "perceivers"), json!([["ann", "cat"], ["cat"]]));
    assert_eq!(play.all("stimulus", "clarity"), json!([1.0, 0.5]));
    assert_eq!(play.all("stimulus", "disguise"), json!([0.0, 0.25]));
    assert_eq!(play.all("stimulus", "incident"), json!([1, 2]));
    play.refuses(Stimulus::new("thud"), "place");
}
