//! Storylets, casting, decks and pacing.

use fateloom::input::{Bump, DrawCard, Trigger};
use fateloom::{Focus, Pack, Setup, World};
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near};

#[test]
fn an_mtb_of_600_fires_in_nine_and_a_half_hours_in_a_hundred_and_never_at_events_zero() {
    // 1 − e^−0.1 of 4,800 hours is 457, and four deviations are 81.
    let mut play = Play::steered("storylet.rain.mtb = 600");
    let fired = play.to(4800.0 * HOUR).metrics()["storylets"];
    assert!((376.0..=538.0).contains(&fired), "{fired}");
    assert_eq!(play.firings().len(), 100);
    play.tune("director.events", 0).to(5200.0 * HOUR).apply(Trigger::new("rain"));
    assert_eq!((play.metrics()["storylets"], play.count("storylet") as f64), (fired, fired + 1.0));
}

#[test]
fn a_deck_deals_every_card_in_each_shuffle_and_none_twice_running() {
    let mut play = Play::steered(
        "storylet = { a = {}, b = {}, c = {}, omen = { mtb = 1, deck = 'omens' } }\ndeck.omens = ['a', 'b', 'c']",
    );
    play.to(89.0 * HOUR).apply(DrawCard::new("omens"));
    let cards = Vec::from_iter(play.firings().into_iter().map(|firing| firing.storylet));
    assert_eq!(cards.len(), 90);
    assert!(cards.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(cards.chunks(3).all(|round| round[0] != round[2]));
}

#[test]
fn an_ineligible_card_is_spent_and_a_cooldown_counts_from_the_last_that_fired() {
    let mut play = Play::steered(
        "storylet = { a = {}, b.when = 'false', omen = { mtb = 1, deck = 'omens', cooldown = 600 } }\ndeck.omens = ['a', 'b']",
    );
    let times = play.to(40.0 * HOUR).times("storylet");
    // Ten hours of cooling, and then one that draws `b`.
    assert!(times.len() > 2 && times.windows(2).all(|pair| pair[1] - pair[0] == 11.0 * HOUR), "{times:?}");
    assert_eq!(play.storylets()[1].held_up.as_deref(), Some("`false` does not hold"));
}

#[test]
fn intensity_goes_round_its_four_phases() {
    let mut play = Play::steered("storylet.lull = { mtb = 1, phase = 'relax', bump = 0, cooldown = 9999 }");
    play.apply(Bump::new(0.9)).to(2.0 * DAY);
    // The peak lasts 4 hours. 0.9 falls under 0.28 in 16 of 0.04 each, and relaxing takes 12.
    assert_eq!(play.all("paced", "phase"), json!(["peak", "fade", "relax", "build"]));
    assert_eq!(play.times("paced"), [0.0, 4.0 * HOUR, 16.0 * HOUR, 28.0 * HOUR]);
    assert_eq!(play.times("storylet"), [16.0 * HOUR]);
    near(
        play.apply(Bump::new(0.5).subject("war"))
            .apply(Bump::new(-0.2).subject("war"))
            .tension("war")
            .intensity,
        0.3,
    );
}

const ROBBERY: &str = r#"
    person.bo = { home = "inn", money = 50, player = true }
    person.cy = { home = "inn", money = 1, player = true }
    person.di = { home = "inn", money = 20, player = true }
    [storylet.robbery]
    says = "{thief} robbed {mark} at {place}"
    cast.thief.when = "money == 1"
    cast.mark = { among = "here", when = "money > 30 * target.money" }
    cast.fence.when = ["money > 0", "money < cast.mark.money"]
    then = ["target.money -= 10", "money += 6", "cast.fence.money += 4"]
"#;

#[test]
fn roles_are_cast_by_condition_and_effects_reach_them() {
    let mut play = Play::steered(ROBBERY);
    play.apply(Trigger::new("robbery"));
    assert_eq!(["bo", "cy", "di"].map(|who| play.money(who)), [40.0, 7.0, 24.0]);
    let told = Vec::from_iter(play.log(&Default::default()).unwrap().iter().map(|event| play.phrase(event)));
    assert!(told.contains(&"Cy robbed bo at the inn.".to_owned()), "{told:?}");
    play.refuses(Trigger::new("robbery"), "nobody fits the role `thief`");
    play.refuses(Trigger::new("robbery").cast([("theif", "ann")]), "did you mean `thief`");
    play.apply(Trigger::new("robbery").cast([("thief", "ann"), ("mark", "bo")]));
    assert_eq!(play.money("ann"), 6.0);
}

#[test]
fn an_unseen_storylet_takes_an_empty_place_and_can_bring_someone_in() {
    let mut play = Play::steered(
        "place.house.tags = 'den'\nplace.mill.tags = 'den'\nnewcomer.tramp.age = 40
        storylet.squat = { unseen = 'den', when = 'metric.people < 3', mtb = 1, then = ['arrive(tramp)', \"log('smoke')\"] }",
    );
    play.to(HOUR);
    assert_eq!((play.all("storylet", "place"), play.all("note", "person")), (json!(["mill"]), json!([null])));
    let tramp = play.describe("newcomer1").unwrap();
    assert!(tramp.home.unwrap() == "mill" && tramp.age == 40.0 && tramp.glance.name.contains(' '));
    // With no empty den, it fires nowhere, and what needs a place is passed over.
    play.to(2.0 * HOUR);
    assert_eq!((play.count("storylet"), play.population(), play.unseen_place("den").unwrap()), (2, 2, None));
}

#[test]
fn storylets_that_call_for_each_other_do_not_stop_the_clock() {
    let mut play = Play::steered("storylet.echo.then = ['trigger(echo)', 'trigger(echo)']");
    // One at once, and one every six seconds.
    assert_eq!(play.apply(Trigger::new("echo")).to(1.0).count("storylet"), 11);
}

#[test]
fn a_rate_per_head_grows_with_the_town() {
    let pack = crate::play::pack("storylet.sneeze = { mtb = 6000, per = 1 }");
    let mut world = World::new(&pack, Setup::default().people(50)).unwrap();
    world.advance(200.0 * HOUR, &mut ()).unwrap();
    // 50 × 200 × (1 − e^−0.01) is 99.5, and four deviations are 40.
    assert!((60.0..=140.0).contains(&world.metrics()["storylets"]));
}

#[test]
fn runs_that_differ_only_in_focus_end_alike() {
    let pack = crate::play::pack(
        "place.mill.tags = 'den'\nstorylet.squat = { unseen = 'den', mtb = 60, then = 'close()' }",
    );
    let [unwatched, watched] = [Focus::default(), Focus::default().regions("world")].map(|focus| {
        let mut world = World::new(&pack, Setup::default()).unwrap();
        world.focus(focus).unwrap();
        world.advance(DAY, &mut ()).unwrap();
        (world.hash(), world.unseen_place("den").unwrap().is_some())
    });
    assert_eq!((unwatched.0, unwatched.1, watched.1), (watched.0, true, false));
}

#[test]
fn a_storylet_that_could_not_run_is_a_load_error() {
    for (text, words) in [
        ("storylet.a.when = 'money > 3'", "`when` is read without a person"),
        ("storylet.a.then = 'money += 3'", "casts nobody"),
        ("storylet.a = { cast.x.when = 'cast.y.money > 0', cast.y = {} }", "unknown role `y`"),
        ("storylet.a = { cast.thief = {}, says = '{theif} stole' }", "did you mean `thief`"),
        ("storylet.a.deck = 'd'\ndeck.d = 'a'", "cannot be a card"),
        ("deck.d = []", "at least one storylet"),
        ("metric.m.sum = 'metric.m'", "only a storylet"),
    ] {
        let error = Pack::from_toml(text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
