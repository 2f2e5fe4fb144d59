//! What a server needs of the engine: players who are offline, and settlements that it dictates.

use fateloom::activities::{Ending, OrderStatus, Stage};
use fateloom::input::{
    Adjust, AwaitRulings, Go, JoinParty, Muster, PostOrder, Put, SendAway, SetOffline, SettlePhase,
    SettleVenture, StartFight, Undertake,
};
use fateloom::view::Presence;

use crate::activities::{held, level, purse};
use crate::play::{DAY, Play, near};

const CAMP: &str = r#"
    items = ["ore"]
    settings.checks.health_recovery = 0
    place.cellar.parent = "inn"
    person.bob = { name = "Bob", home = "house", player = true }
    person.cat = { name = "Cat", home = "house" }
    skill = { mining = {}, lore = {} }
    activity.gather = { minigame = "whack", skill = "mining", settles = "yield" }
    activity.trek = { minigame = "spot", skill = "mining", settles = "expedition" }
    venture.mine = { activity = "gather", gives.ore = 4, minutes = 10 }
    venture.wall = { activity = "gather", minutes = 10, project = { needs = 50, share = 10 } }
    venture.trek = { activity = "trek", phases = [{ minutes = 10 }, { minutes = 10 }] }
"#;

fn status(play: &Play, person: &str) -> Presence {
    play.glance(person).unwrap().status
}

fn begin(person: &str, venture: &str) -> Undertake {
    Undertake::new(person, venture).score(1)
}

#[test]
fn someone_offline_cannot_die_and_comes_back_where_they_were() {
    let mut play = Play::steered(CAMP);
    play.apply(Put::new("bob", "mill")).apply(SetOffline::new("bob", true));
    play.apply(Adjust::new("bob").health(-1000)).to(30.0 * DAY);
    assert_eq!(status(&play, "bob"), Presence::Away);

    play.apply(SetOffline::new("bob", false));
    assert_eq!(play.body("bob").unwrap().place, "mill");
    play.apply(Adjust::new("bob").health(-1000));
    assert_eq!(status(&play, "bob"), Presence::Gone);
    play.refuses(SetOffline::new("cat", true), "is no player");
}

#[test]
fn neither_a_settlement_nor_the_end_of_an_absence_brings_back_someone_offline() {
    let mut play = Play::steered(CAMP);
    play.apply(begin("bob", "mine")).apply(SetOffline::new("bob", true));
    play.apply(SendAway::new("ann", 5)).apply(SetOffline::new("ann", true)).to(20.0);
    assert_eq!([status(&play, "ann"), status(&play, "bob")], [Presence::Away; 2]);
    // 4 × 1.4, rounded.
    assert_eq!(held(&play, "bob", "ore"), 6.0);

    play.apply(SetOffline::new("ann", false));
    assert_eq!(status(&play, "ann"), Presence::Active);
}

#[test]
fn a_party_sets_out_with_a_member_offline_who_stays_with_it_on_returning() {
    let mut play = Play::steered(CAMP);
    play.apply(Muster::new("ann", "trek")).apply(JoinParty::new("bob", "ann"));
    play.apply(SetOffline::new("bob", true)).apply(begin("ann", "trek")).apply(SetOffline::new("bob", false));
    assert_eq!(status(&play, "bob"), Presence::Away);
    play.apply(begin("bob", "trek"));
    assert_eq!(play.venture(1).unwrap().status, Stage::Running);
}

#[test]
fn going_offline_shortens_no_walk_and_meets_no_need() {
    let mut play = Play::steered(&format!("{CAMP}need.thirst = {{ rise = 0.6, start = 0.6 }}"));
    play.apply(Go::new("bob", "inn")).to(9.0).apply(SetOffline::new("bob", true)).to(DAY);
    play.apply(SetOffline::new("bob", false));
    assert_eq!(play.body("bob").unwrap().place, "house");
    // Nine minutes at 0.6 an hour, and then one more.
    near(play.need("bob", "thirst"), 0.69);
    near(play.to(DAY + 1.0).need("bob", "thirst"), 0.7);
}

#[test]
fn someone_alone_on_an_order_is_not_waited_for_without_end() {
    let mut play = Play::steered(CAMP);
    play.apply(PostOrder::new(60).venture("trek")).apply(begin("bob", "order:1")).to(DAY + 20.0);
    assert_eq!(play.venture(1).unwrap().phases[1].modifier, 0.7);
}

#[test]
fn regardless_waives_conditions_but_not_being_busy() {
    let mut play = Play::steered(&CAMP.replace("gives.ore = 4", "at = 'mill', band = 6, gives.ore = 4"));
    play.refuses(begin("bob", "mine"), "it is done at").apply(begin("bob", "mine").regardless(true));
    play.refuses(begin("bob", "mine").regardless(true), "already");
    assert_eq!(held(play.to(10.0), "bob", "ore"), 6.0);
}

#[test]
fn going_offline_leaves_a_fight() {
    let mut play = Play::steered(CAMP);
    play.apply(StartFight::new([("us", ["bob"]), ("them", ["ann"])])).apply(SetOffline::new("bob", true));
    assert!(play.fights().is_empty());
}

#[test]
fn a_venture_waits_for_its_ruling_and_pays_just_that() {
    let mut play = Play::steered(CAMP);
    play.apply(AwaitRulings::new(true)).apply(PostOrder::new(500).venture("mine").poster("cat"));
    play.apply(PostOrder::new(500).venture("mine").reward(7));
    play.apply(begin("ann", "order:1")).apply(begin("bob", "order:2")).apply(begin("cat", "mine")).to(100.0);
    assert_eq!(
        [1, 2, 3].map(|number| play.venture(number).unwrap().status),
        [Stage::Running, Stage::Running, Stage::Settled]
    );

    play.apply(SettleVenture::new("ann", Ending::Succeeded).items([("ore", 50)]));
    play.apply(SettleVenture::new("bob", Ending::Succeeded).money(9).skill("lore").lesson(2));
    assert_eq!([held(&play, "ann", "ore"), held(&play, "cat", "ore")], [0.0, 54.0]);
    assert_eq!(purse(&play, "bob"), 9.0);
    assert!(level(&play, "bob", "mining") > 0.0 && level(&play, "bob", "lore") > 0.0);
    assert!(play.board().iter().all(|order| order.status == OrderStatus::Filled));

    play.apply(begin("ann", "wall")).apply(SettleVenture::new("ann", Ending::Succeeded).work(33));
    assert_eq!(play.projects()[0].done, 33.0);
}

#[test]
fn the_dice_settle_what_is_overdue_once_rulings_are_no_longer_awaited() {
    let mut play = Play::steered(CAMP);
    play.apply(AwaitRulings::new(true)).apply(begin("bob", "mine")).to(100.0);
    play.apply(AwaitRulings::new(false)).to(100.0);
    assert_eq!((held(&play, "bob", "ore"), play.count("venture_settled")), (6.0, 1));
}

#[test]
fn a_ruled_phase_wounds_mends_and_goes_on_to_the_next() {
    let mut play = Play::steered(CAMP);
    let phase = SettlePhase::new("bob", Ending::Failed, 0.25);
    play.apply(Muster::new("bob", "trek"))
        .refuses(phase.clone(), "has not set out")
        .apply(begin("bob", "trek"));
    play.refuses(phase.clone().wounds([("ann", 1)]), "`ann` is not in the party");

    let full = play.describe("bob").unwrap().health.full;
    play.apply(phase.clone().cargo(3).wounds([("bob", full / 2.0)]).mending(0.1));
    let run = play.venture(1).unwrap();
    assert_eq!((run.status, run.cargo, run.phases[0].quality), (Stage::Waiting, 3.0, Some(0.25)));
    near(play.describe("bob").unwrap().health.left, 0.6 * full);
    play.refuses(phase, "no phase comes after");
}

#[test]
fn what_is_no_walk_away_is_listed() {
    let mut play = Play::steered(CAMP);
    play.apply(Put::new("bob", "cellar")).apply(Put::new("ann", "inn"));
    assert_eq!(play.grounds("cellar").unwrap(), ["inn", "cellar"]);
    assert_eq!(play.people_around("cellar").unwrap(), ["ann", "bob"]);
}
