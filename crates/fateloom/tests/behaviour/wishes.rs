//! Wishes and dreams.

use fateloom::input::{Act, GiveWish, GrantWish, Hold, SetVariable, Tune};
use serde_json::json;

use crate::play::{DAY, HOUR, Play, near, part};

fn held(play: &Play) -> Vec<String> {
    play.ann().wishes.iter().map(|wish| wish.id.to_string()).collect()
}

#[test]
fn wishes_come_on_their_hours_up_to_the_cap_with_one_dream_besides() {
    let mut play = Play::new(
        "settings.core.wish_chance = 1
        wish = { a = {}, b = {}, c = {}, x.dream = true, y.dream = true }",
    );
    assert_eq!(play.to(DAY).times("wished"), [480.0, 480.0, 780.0]);
    let wishes = play.ann().wishes;
    assert_eq!(wishes.iter().filter(|wish| wish.dream).count(), 1);
    assert_ne!(wishes[0].id, wishes[2].id);
    assert_eq!(play.metrics()["wishes"], 3.0);
}

#[test]
fn wishes_are_drawn_by_chance_and_weight_among_the_eligible() {
    let mut play = Play::new(
        r#"settings.core.idle = 10000
        person.ann.tune = { "core.wishes" = 0.8 }
        wish.often = { weight = 6, minutes = 1, considerations = { of = "0.5" } }
        wish.seldom = { minutes = 1 }
        wish.given = { weight = 0 }
        wish.barred = { when = "age > 90" }"#,
    );
    play.to(400.0 * DAY);
    // 1,200 hours at 0.5 × 0.8, shared 3 to 1: 360 ± 16 and 120 ± 10.
    let times = |wish: &str| play.events("wished").filter(|event| event["wish"] == wish).count();
    assert!((296..=424).contains(&times("often")) && (80..=160).contains(&times("seldom")));
    assert_eq!((times("given"), times("barred")), (0, 0));
}

#[test]
fn a_wish_with_no_subject_to_find_does_not_come() {
    let mut play = Play::new("settings.core.wish_chance = 1\nwish.meet.subject = 'someone(true)'");
    assert_eq!(play.to(DAY).count("wished"), 0);
    play.refuses(GiveWish::new("ann", "meet"), "no subject");
}

#[test]
fn finishing_a_listed_act_grants_a_wish_runs_its_effects_and_gives_the_next() {
    let mut play = Play::steered(
        r#"action.swim.tags = "sport"
        wish.move = { granted_by = "tag:sport", then = "money += 5", next = "rest" }
        wish.rest = {}"#,
    );
    play.apply(GiveWish::new("ann", "move")).apply(Act::new("ann", "swim")).to(29.0).apply(Hold::new("ann"));
    assert_eq!(held(&play), ["move"]);
    play.apply(Act::new("ann", "swim")).to(59.0);
    assert_eq!((held(&play), play.money("ann"), play.ann().granted["move"]), (vec!["rest".into()], 5.0, 1));
}

#[test]
fn conditions_are_tested_after_each_act_and_hourly_and_progress_hourly() {
    let mut play = Play::steered(
        r#"action.earn.then = "money += 10"
        wish.some = { granted_when = "money >= 10" }
        wish.plenty = { granted_when = "money >= 20" }
        wish.saved = { progress = "money / 10" }"#,
    );
    for wish in ["some", "plenty", "saved"] {
        play.apply(GiveWish::new("ann", wish));
    }
    play.apply(Act::new("ann", "earn")).to(70.0).apply(SetVariable::new("ann", "money", 20)).to(3.0 * HOUR);
    assert_eq!(play.all("wish_granted", "wish"), json!(["some", "saved", "plenty"]));
    assert_eq!(play.times("wish_granted"), [30.0, 60.0, 120.0]);
}

#[test]
fn a_wish_fades_on_the_first_hour_past_its_time_and_a_dream_never() {
    let mut play = Play::steered(
        "wish = { usual = {}, brief = { minutes = 45, faded = 'money -= 1' }, lasting.minutes = 0, fame.dream = true }",
    );
    play.to(30.0);
    for wish in ["usual", "brief", "lasting", "fame"] {
        play.apply(GiveWish::new("ann", wish));
    }
    // 30 + 45 = 75, and 30 + 2160 = 2190.
    assert_eq!(play.to(9.0 * DAY).times("wish_faded"), [120.0, 2220.0]);
    assert_eq!((held(&play).join(" "), play.money("ann")), ("lasting fame".into(), -1.0));
}

#[test]
fn a_dream_or_a_wish_marked_once_is_granted_once_in_a_life() {
    let mut play =
        Play::steered("wish = { usual = {}, rare.once = true, fame.dream = true, gold.dream = true }");
    for wish in ["usual", "rare", "fame"] {
        play.apply(GiveWish::new("ann", wish)).apply(GrantWish::new("ann", wish));
    }
    play.refuses(GiveWish::new("ann", "rare"), "has had").refuses(GiveWish::new("ann", "fame"), "has had");
    play.refuses(GrantWish::new("ann", "gold"), "does not hold");
    assert_eq!(held(play.apply(GiveWish::new("ann", "usual"))), ["usual"]);
}

#[test]
fn a_new_dream_displaces_the_old() {
    let mut play = Play::steered("wish = { fame.dream = true, gold.dream = true }");
    assert_eq!(held(play.apply(GiveWish::new("ann", "fame")).apply(GiveWish::new("ann", "gold"))), ["gold"]);
}

#[test]
fn two_wishes_pull_no_harder_than_one() {
    let mut play = Play::steered("action.hum.appeal = 1\nwish = { a.toward = 'hum', b.toward = 'hum' }");
    near(play.apply(GiveWish::new("ann", "a")).apply(GiveWish::new("ann", "b")).option("hum").weight, 1.35);
    near(play.apply(Tune::new([("modules.wishes", json!(false))])).option("hum").weight, 1.0);
}

#[test]
fn a_wish_about_someone_pulls_toward_and_is_granted_by_them_alone() {
    let mut play = Play::steered(
        r#"person.bob = { name = "Bob", home = "house", player = true, age = 40 }
        person.cat = { home = "house", player = true }
        action.chat = { appeal = 1, target = true }
        action.hum = { appeal = 1 }
        wish.see.label = "see {subject}"
        wish.see.subject = "someone(target.age == 40)"
        wish.see.toward = ["chat", "hum"]
        wish.see.granted_by = ["chat", "hum"]
        wish.see.then = "target.money += 1""#,
    );
    assert_eq!(play.apply(GiveWish::new("ann", "see")).ann().wishes[0].label, "see Bob");
    let chats = play.why_not("ann", "chat").unwrap().options;
    let pulls = Vec::from_iter(chats.iter().map(|chat| (chat.target.as_deref(), part(chat, "wish"))));
    assert_eq!(pulls, [(Some("bob"), 1.35), (Some("cat"), 1.0)]);
    assert_eq!(part(&play.option("hum"), "wish"), 1.35);

    play.apply(Act::new("ann", "hum")).to(30.0).apply(Act::new("ann", "chat").target("cat")).to(60.0);
    play.apply(Act::new("ann", "chat").target("bob")).to(90.0);
    assert_eq!((play.times("wish_granted"), play.money("bob")), (vec![90.0], 1.0));
}
