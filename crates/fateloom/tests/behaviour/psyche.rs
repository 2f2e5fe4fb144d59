//! Feelings, stress, breaks, memories and beliefs.

use fateloom::input::{
    Act, AddStress, Believe, Deed, Feel, Forget, Recall, Remember, SetFact, SetNeed, Tune,
};
use fateloom::view::PsycheView;
use fateloom::{Fact, Setup, Source};
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near, part};

fn ann(play: &Play) -> PsycheView {
    play.psyche("ann").unwrap()
}

fn feel(feeling: &str) -> Feel {
    Feel::new("ann", feeling)
}

#[test]
fn copies_of_a_feeling_count_for_less_and_less_up_to_its_stack() {
    let mut play = Play::new("");
    // 0.6 − 0.1 × (1 + 0.8 + 0.64)
    near(
        ann(play.apply(feel("conscience")).to(HOUR).apply(feel("conscience")).apply(feel("conscience"))).mood,
        0.356,
    );
    near(ann(play.to(2.0 * HOUR).apply(feel("conscience"))).mood, 0.356);
    assert_eq!(Vec::from_iter(ann(&play).feelings.iter().map(|copy| copy.until - DAY)), [60.0, 60.0, 120.0]);
    near(ann(play.to(DAY + HOUR)).mood, 0.5);
    near(ann(play.tune("psyche.feelings", 2)).mood, 0.4);
    near(ann(play.to(DAY + 2.0 * HOUR)).mood, 0.6);
}

#[test]
fn needs_drag_the_mood_and_the_strongest_emotion_shows() {
    let mut play = Play::new(
        "need = { hunger = { start = 0, curve = 'linear', emotion = 'irritable' }, rest = { start = 0, curve = 'linear' } }
        feeling.witnessed.emotion = 'angry'",
    );
    assert_eq!(ann(play.apply(feel("frustrated"))).emotion, "fine");
    assert_eq!(ann(play.apply(feel("witnessed"))).emotion, "angry");
    // 0.8 × (0.9 − 0.7) beats 0.06 + 0.06.
    assert_eq!(ann(play.apply(SetNeed::new("ann", "hunger", 0.9))).emotion, "irritable");
    near(ann(&play).mood, 0.6 - 0.12 - 2.0 * 0.25 * 0.45);
    assert_eq!(play.body("ann").unwrap().emotion.unwrap(), "irritable");
}

#[test]
fn stress_has_a_short_and_a_long_term_each_with_its_half_life() {
    let mut play = Play::new("");
    near(ann(play.apply(AddStress::new("ann", 0.5))).stress, 0.345);
    near(ann(play.to(12.0 * HOUR)).stress_parts[0], 0.25);
    near(ann(play.to(7.0 * DAY)).stress_parts[1], 0.0375);

    // The second comes on top of 0.7, and so is a strain. Half of grief's 0.3 is stress.
    let mut play = Play::new("");
    near(
        ann(play.apply(AddStress::new("ann", 0.7)).apply(feel("grief"))).stress_parts[1],
        0.85 * 0.15 + 0.02,
    );
}

const BROODING: &str = "
    feeling.gloom = { weight = -0.3, minutes = 99999, stack = 2, stack_mul = 1 }
    action = { hum = { appeal = 1, minutes = 60 }, sulk = { rank = -1, at = 'inn', when = 'age > 99', minutes = 60 } }
    break.sulk.action = 'sulk'
";

#[test]
fn a_low_mood_brings_a_break_about_as_often_as_the_settings_say() {
    let mut play = Play::new(&format!("{BROODING}break.sulk.feeling = ''"));
    play.apply(feel("gloom")).tune("psyche.minor", json!([0.35, 0.5])).to(60.0 * DAY);
    // Each hourly test has 1 − e^(−1/12) = 8%, so about 115 come, with a deviation of 10.
    assert!(play.count("broke").abs_diff(115) < 40, "{}", play.count("broke"));
}

#[test]
fn a_break_outranks_all_heeds_no_condition_and_brings_relief() {
    let mut play = Play::new(&format!("{BROODING}settings.psyche.breaks = 1000"));
    // At mood 0 there is no extreme or major break, so the minor one comes.
    play.apply(feel("gloom")).apply(feel("gloom")).to(61.0);
    assert_eq!(
        (play.all("broke", "level"), play.why("ann").unwrap().picked.unwrap()),
        (json!(["minor"]), "sulk".into())
    );
    let before = ann(play.to(129.999)).stress_parts;
    assert_eq!(
        play.to(130.0).diary("ann").split(", ").skip(2).take(3).collect::<Vec<_>>(),
        ["60 to inn", "70 start sulk", "130 finish sulk"]
    );
    near(ann(&play).stress_parts[1], before[1] * 0.7);
    assert_eq!((ann(&play).stress_parts[0], ann(&play).feelings[0].id.as_str()), (0.0, "catharsis"));
}

#[test]
fn nobody_breaks_with_no_breaks_or_the_knob_at_0() {
    for (pack, knob) in [(BROODING, 0), (BROODING.split("break.").next().unwrap(), 1000)] {
        let mut play = Play::with(pack, Setup::default().set("psyche.breaks", knob));
        assert_eq!(play.apply(feel("gloom")).apply(feel("gloom")).to(9.0 * DAY).count("broke"), 0);
    }
}

#[test]
fn values_and_feelings_sway_choices_and_going_against_values_tells() {
    let mut play = Play::new(
        "values = ['faith', 'law']\nperson.ann.values = { faith = 0.5, law = 0.25 }\nfacts.go = false
        action.poach = { appeal = 1, tags = 'risky', against = ['faith', 'law'], when = 'fact.go' }
        feeling.scared.weights = { 'tag:risky' = 0.3 }",
    );
    play.apply(SetFact::new("go", true)).apply(feel("scared")).apply(feel("scared"));
    near(part(&play.option("poach"), "values"), 1.0 - 0.75 * 0.8);
    near(part(&play.option("poach"), "scared"), 0.3);
    let before = ann(&play).stress_parts[0];
    near(ann(play.apply(Act::new("ann", "poach"))).stress_parts[0] - before, 0.75 * 0.3 + 0.05);
    assert_eq!(ann(&play).feelings[0].id, "conscience");
}

#[test]
fn memories_fade_by_the_hour_and_the_weakest_makes_room() {
    let mut play = Play::new("settings.psyche.memory_cap = 2\nmemory.fire.importance = 8");
    let remember = |kind| Remember::new("ann", kind);
    play.apply(remember("fire"))
        .to(100.0 * HOUR)
        .apply(remember("fair"))
        .apply(remember("rain").importance(4));
    // 8 × 0.995^100 = 4.846
    assert_eq!(
        Vec::from_iter(ann(&play).memories.iter().map(|memory| memory.kind.to_string())),
        ["fair", "fire"]
    );
    near(ann(&play).memories[1].strength, 4.846163);
    near(
        ann(play.apply(Tune::new([("psyche.forgetting", 0)]).person("ann")).to(200.0 * HOUR)).memories[1]
            .strength,
        4.846163,
    );
    assert_eq!(
        ann(play.apply(Tune::new([("psyche.forgetting", 1)]).person("ann")).to(30.0 * DAY)).memories,
        []
    );
}

#[test]
fn a_weighty_memory_that_is_dwelt_on_turns_core_and_changes_its_holder() {
    let mut play = Play::new(
        "traits = 'courage'\nperson.bob = {}\nsettings.psyche.core_chance = 1
        memory.fire = { importance = 7, shifts.courage = -0.7, label = 'the fire that {target} set' }",
    );
    play.apply(Remember::new("ann", "fire").about("bob")).apply(Remember::new("ann", "fair").importance(6.9));
    play.apply(Recall::new("ann"))
        .apply(Recall::new("ann").about("bob"))
        .apply(Recall::new("ann").kind("fair"));
    assert_eq!(play.count("changed"), 0);
    play.apply(Recall::new("ann")).to(99.0 * DAY);
    let [memory] = &ann(&play).memories[..] else { panic!() };
    assert_eq!((memory.words.as_str(), memory.strength, memory.recalls), ("the fire that bob set", 7.0, 3));
    assert_eq!((play.ann().traits["courage"], ann(&play).shifts[0].by), (0.0, -0.5));
}

#[test]
fn a_belief_is_lost_at_the_99th_midnight_if_told_and_the_197th_if_seen() {
    let mut play = Play::steered("");
    play.apply(Believe::new("ann", "told", true).source(Source::Told))
        .apply(Believe::new("ann", "seen", true).source(Source::Saw));
    let held = [98.5, 99.5, 196.5, 197.5].map(|days| ann(play.to(days * DAY)).beliefs.len());
    assert_eq!(held, [2, 1, 1, 0]);
}

#[test]
fn hearsay_replaces_a_belief_only_if_it_is_strong_enough() {
    let mut play = Play::steered("person.bob = {}\nfacts.king = 'Olaf'");
    let hear = |king: &str, strength: f64| Believe::new("ann", "king", king).teller("bob").strength(strength);
    let king = |play: &Play| play.thinks("ann", "king").unwrap();
    assert_eq!((king(&play), king(play.apply(hear("Erik", 0.5)))), ("Olaf".into(), "Erik".into()));
    assert_eq!(
        [hear("Knut", 0.4), hear("Knut", 0.5)].map(|input| king(play.apply(input))),
        ["Erik".into(), "Knut".into()]
    );
    assert_eq!(
        ann(&play).beliefs[0].why,
        "Ann believes that `king` is \"Knut\": told by bob (Day 0 00:00), who knew of it."
    );

    play.apply(Believe::new("ann", "king", "Knut").source(Source::Saw).strength(0.2));
    let belief = ann(&play).beliefs.remove(0);
    assert_eq!((belief.source, belief.strength, belief.truth), (Source::Saw, 0.5, Some(false)));
    assert_eq!(
        [hear("Erik", 0.5), hear("Erik", 0.6)].map(|input| king(play.apply(input))),
        ["Knut".into(), "Erik".into()]
    );
    assert_eq!(king(play.apply(Forget::new("ann").key("king"))), Fact::from("Olaf"));
    play.refuses(Forget::new("ann").key("king"), "no belief about `king`")
        .refuses(Forget::new("ann"), "neither");
}

#[test]
fn a_deed_gives_its_feelings_and_memory_and_goes_on_file() {
    let mut play = Play::steered(
        "person.bob = {}\nperson.cat = {}\nsettings.psyche.file_deeds = 2
        verb.help = { says = 'helped {target}', feeling = 'helped', witness_feeling = 'frustrated', memory = 6 }",
    );
    (0..3).for_each(|_| _ = play.apply(Deed::new("bob", "help").receiver("ann").witnesses(["cat"])));
    let (own, seen) = (ann(&play), play.psyche("cat").unwrap());
    assert_eq!((own.feelings[0].id.as_str(), seen.feelings[0].id.as_str()), ("helped", "frustrated"));
    assert_eq!(
        (own.memories[0].words.as_str(), own.memories[0].importance),
        ("when bob helped Ann at the house", 6.0)
    );
    assert!(
        [own, seen]
            .iter()
            .all(|psyche| (psyche.files["bob"].counts["help"], psyche.files["bob"].deeds.len()) == (3, 2))
    );
}

#[test]
fn with_the_module_off_everyone_is_middling() {
    let mut play = Play::new("");
    play.apply(feel("grief")).tune("modules.psyche", false).refuses(feel("grief"), "`modules.psyche` is off");
    assert_eq!((ann(&play).mood, ann(&play).stress, ann(&play).emotion), (0.5, 0.0, "fine".into()));
}
