//! Ages, couples, births, deaths, and who takes over.

use fateloom::input::{Adjust, AdjustTie, Birth, Depart, Pair, RemovePerson, SetPartner, Tune};
use fateloom::pack::PersonSpec;
use fateloom::{Pack, Setup, World};
use serde_json::json;

use crate::play::{DAY, Play, near};

/// Nobody comes to like anyone, or to forget them.
fn village(more: &str) -> Play {
    Play::new(&format!(
        "traits = ['merry']\nsettings.relations = {{ friendship = 0, romance = 0, fading = 0 }}\n{more}"
    ))
}

/// Bo has 120, a partner and two children.
const FAMILY: &str = "
    person.bo = { name = 'Bo Reed', age = 50, home = 'mill', money = 120, partner = 'cy', traits.merry = 0.2 }
    person.cy = { age = 50, home = 'mill', regard.bo = 1, traits.merry = 0.8 }
    person.di = { age = 20, home = 'mill', parents = ['bo', 'cy'], regard.bo = 0.35 }
    person.ed = { age = 19, home = 'inn', parents = ['bo', 'cy'], regard.bo = 0.34 }
    group.reeds = { kind = 'household', members = ['bo', 'cy', 'di'] }
";

fn smitten(play: &mut Play, who: &str, other: &str) {
    play.apply(AdjustTie::new(who, other).regard(0.6).attraction(0.5));
}

#[test]
fn turning_thirteen_is_announced_once_at_the_next_midnight() {
    // A year of ten days: 12.85 turns 13 at noon of day 1.
    let mut play = village("settings.lifecycle.year = 14400\nperson.bo = { age = 12.85, home = 'house' }");
    play.to(9.0 * DAY);
    assert_eq!(play.times("stage_reached"), [2.0 * DAY]);
    assert_eq!(
        [play.all("stage_reached", "from"), play.all("stage_reached", "to")],
        [json!(["child"]), json!(["teen"])]
    );
    near(play.life("bo").unwrap().age, 13.75);
    near(play.life("ann").unwrap().age, 30.0);
}

#[test]
fn a_new_length_of_year_acts_only_from_then() {
    let mut play = village("settings.lifecycle.year = 1440\nperson.bo.age = 20");
    play.to(2.0 * DAY).tune("lifecycle.year", 720).to(3.0 * DAY);
    near(play.life("bo").unwrap().age, 24.0);
}

#[test]
fn only_mutual_love_pairs_and_never_at_courtship_zero() {
    let mut play = village("person.bo.home = 'mill'\nperson.cy.home = 'mill'");
    smitten(&mut play, "ann", "bo");
    assert_eq!(play.to(DAY).count("paired"), 0);
    smitten(&mut play, "bo", "ann");
    play.apply(Tune::new([("lifecycle.courtship", 0)]).person("bo")).to(2.0 * DAY);
    assert_eq!(play.count("paired"), 0);
    play.apply(Tune::new([("lifecycle.courtship", 1)]).person("bo")).to(4.0 * DAY);
    assert_eq!((play.times("paired"), play.metrics()["couples"]), (vec![3.0 * DAY], 1.0));
    assert_eq!(play.all("sentiment", "label"), json!(["my partner", "my partner"]));
    assert_eq!(play.describe("bo").unwrap().home, play.ann().home);
}

#[test]
fn minors_and_close_kin_never_pair_or_have_children() {
    let mut play =
        village(&format!("{FAMILY}person.kid.age = 17\nperson.flo = {{ age = 18, parents = 'di' }}"));
    play.refuses(Pair::new("di", "ed"), "close kin").refuses(Pair::new("ed", "flo"), "close kin");
    play.refuses(SetPartner::new("bo").partner("flo"), "close kin")
        .refuses(Pair::new("ann", "kid"), "too young");
    play.refuses(AdjustTie::new("di", "ed").attraction(0.5), "between kin");
    play.refuses(Birth::new(["kid"]), "too young").refuses(Birth::new(["di", "ed"]), "close kin");
    play.refuses(Birth::new(["bo", "cy", "ann"]), "at most two")
        .refuses(Birth::new(["bo"]).id("ann"), "already exists");
    play.refuses(Birth::new(["bo"]).with(PersonSpec::default().home("nowhere")), "unknown place");
}

#[test]
fn a_couple_has_children_at_the_rate_of_fertility_times_both_knobs() {
    // 0.25 × 40 × 2 × 3 / 365 a day is 32.9 in 200 days, with a deviation of 5.2.
    let mut play = village(
        "settings.lifecycle = { births = 40, full_house = 1000 }
        person.bo = { partner = 'ann', tune.'lifecycle.births' = 2 }\nperson.ann.tune.'lifecycle.births' = 3",
    );
    let births = play.skip_to(200.0 * DAY).metrics()["births"];
    assert!((17.0..=49.0).contains(&births), "{births}");
    assert_eq!(play.tune("lifecycle.births", 0).skip_to(260.0 * DAY).metrics()["births"], births);
}

#[test]
fn past_the_most_people_ever_only_the_game_adds_more() {
    let births =
        "person.bo.partner = 'ann'\nsettings.lifecycle = { most_ever = 5, births = 1000, fertility = 1 }";
    let arrivals = "person.bo = {}\nsettings.lifecycle.most_ever = 5\nnewcomer.tramp = {}
        action.beckon = { appeal = 1, minutes = 600, then = 'arrive(tramp)' }";
    for source in [births, arrivals] {
        let mut play = village(source);
        assert_eq!(play.to(5.0 * DAY).population(), 5, "{source}");
        let last = play.people().pop().unwrap().id;
        assert_eq!(play.apply(RemovePerson::new(last)).to(10.0 * DAY).population(), 4, "{source}");
        assert_eq!(play.apply(Birth::new(["ann"])).population(), 5, "{source}");
    }
}

#[test]
fn a_newborn_has_a_name_a_home_a_household_and_blended_traits() {
    let mut play =
        village(&format!("{FAMILY}growth.given_names = 'Wat'\nnewborn.money = 1\nstage.baby.tags = 'small'"));
    play.apply(Birth::new(["bo", "cy"]))
        .apply(Birth::new(["cy"]).with(PersonSpec::default().name("Zed").home("inn")));
    assert_eq!(play.all("born", "person"), json!(["born1", "born2"]));
    let [wat, zed] = ["born1", "born2"].map(|id| json!(play.describe(id).unwrap()));
    assert_eq!([&wat["name"], &wat["home"], &zed["name"], &zed["home"]], ["Wat Reed", "mill", "Zed", "inn"]);
    assert_eq!((&wat["tags"], &wat["groups"]), (&json!(["born", "small"]), &json!(["reeds"])));
    assert!((0.38..=0.62).contains(&wat["traits"]["merry"].as_f64().unwrap()));
    assert_eq!((play.money("born1"), play.count("sentiment")), (1.0, 6));
    assert_eq!(play.life("bo").unwrap().children, ["di", "ed", "born1"]);
}

#[test]
fn someone_with_120_a_partner_and_two_children_leaves_40_to_each() {
    let mut play = village(&format!("{FAMILY}place.mill.owner = 'bo'"));
    play.apply(Depart::new("bo"));
    assert_eq!(["cy", "di", "ed"].map(|heir| play.money(heir)), [40.0; 3]);
    assert_eq!((play.metrics()["money"], play.metrics()["deaths"]), (120.0, 0.0));
    assert_eq!(play.place("mill").unwrap().owner.unwrap(), "cy");
    // Ed falls just short of grieving. Importance runs from 5 at 0.35 to 10 at 1.
    assert_eq!(play.all("felt", "person"), json!(["cy", "di"]));
    assert_eq!(["cy", "di"].map(|who| play.psyche(who).unwrap().memories[0].importance), [10.0, 5.0]);
    assert_eq!(play.to(3.0 * DAY).count("felt"), 2);
    assert_eq!(play.departed()[0].why, "left");
}

#[test]
fn a_death_by_lost_health_is_mourned_and_a_plain_removal_is_not() {
    let mut play = village(FAMILY);
    play.apply(Adjust::new("bo").health(-1000));
    assert_eq!((play.money("cy"), play.count("felt"), play.departed()[0].died), (40.0, 2, true));

    let mut play = village(FAMILY);
    play.apply(RemovePerson::new("bo")).to(2.0 * DAY);
    assert_eq!((play.money("cy"), play.count("felt")), (0.0, 0));
    assert_eq!(play.departed()[0].why, "removed");
}

#[test]
fn someone_fond_from_afar_hears_by_midnight_and_the_departed_are_then_let_go() {
    let mut play =
        village("person.bo = { name = 'Bo', age = 40, traits.merry = 1 }\nperson.ann.regard.bo = 0.9");
    play.to(60.0).apply(Depart::new("bo").dies(true).why("a fever")).to(3.0 * DAY);
    assert_eq!(play.times("felt"), [DAY]);
    assert!(play.relations("ann").unwrap().ties.is_empty());
    let bo = play.describe("bo").unwrap();
    assert!(bo.traits.is_empty() && bo.glance.name == "Bo");
}

#[test]
fn old_age_takes_all_but_the_essential_the_ageless_and_those_tuned_not_to_die() {
    let mut play = village(
        "settings.lifecycle = { year = 1440, age_unknown = 99 }\nperson.bo.age = 60\nperson.cy = { age = 90, essential = true }
        person.di = { age = 90, tune.'lifecycle.deaths' = 0 }\naction.end = { then = [\"perish('woe')\", 'depart()'] }",
    );
    play.send(json!({ "do": "act", "person": "cy", "action": "end" })).to(80.0 * DAY);
    let departed = play.departed();
    assert!(
        matches!(&departed[..], [bo] if bo.person == "bo" && bo.why == "old age" && bo.age > 72.0),
        "{departed:?}"
    );
    play.refuses(Depart::new("cy"), "essential");
}

#[test]
fn growing_up_changes_tags_and_routine_and_the_young_take_over_from_the_old() {
    let mut play = village(
        "settings.lifecycle.year = 1440\naction.grind.minutes = 60\nroutine = { young = {}, early = {}, old = {} }
        job.miller = { at = 'mill', action = 'grind', shifts = [8, 12] }
        stage = { teen = { tags = 'child', health = 9 }, adult.works = true, elder = { works = false, routine = 'old' } }
        person.bo = { age = 62, job = 'miller', routine = 'early' }
        person.cy = { age = 17, tags = 'child', routine = 'young', health = 9 }",
    );
    assert!(play.to(2.0 * DAY).life("cy").unwrap().seeks_work);
    play.to(4.5 * DAY);
    let [bo, cy] = ["bo", "cy"].map(|who| json!(play.describe(who).unwrap()));
    assert_eq!(
        json!([bo["job"], bo["routine"], cy["job"], cy["routine"], cy["tags"]]),
        json!([null, "old", "miller", "early", []])
    );
    assert!(play.diary("cy").contains("grind") && play.vacancies().is_empty());
    assert_eq!(cy["health"]["full"], bo["health"]["full"]);
}

#[test]
fn a_new_couple_take_an_empty_home_and_those_they_leave_stay_kin() {
    let mut play = village(
        "person.bo.home = 'mill'\nperson.cy.home = 'mill'\nperson.di.home = 'inn'\nperson.ed.home = 'inn'
        group.a = { kind = 'household', members = ['bo', 'cy'] }\ngroup.b = { kind = 'household', members = ['di', 'ed'] }",
    );
    play.apply(Depart::new("ann")).apply(Pair::new("bo", "di"));
    assert_eq!(play.all("moved_house", "place"), json!(["house", "house"]));
    play.refuses(AdjustTie::new("cy", "bo").attraction(0.1), "between kin");
}

#[test]
fn settings_that_name_no_stage_or_run_backwards_are_refused() {
    village("")
        .refuses(Tune::new([("lifecycle.pair_stages", json!(["adlut"]))]), "did you mean `adult`")
        .refuses(Tune::new([("lifecycle.lifespan", json!([90, 70]))]), "backwards");
    let error = Pack::from_toml("stage.larva.tags = 'x'").unwrap_err().to_string();
    assert!(error.contains("unknown stage `larva`"), "{error}");
    assert!(Pack::from_toml("settings.lifecycle.stages = { larva = 0 }\nstage.larva.tags = 'x'").is_ok());
}

#[test]
fn a_child_born_in_a_grown_district_is_minded_at_home_and_then_goes_to_school() {
    let setup = Setup::default().people(48).set("lifecycle.year", 720).set("lifecycle.births", 0);
    let mut world = World::new(&Pack::bundled("town").unwrap(), setup).unwrap();
    let people = world.people();
    let parent =
        people[24..].iter().find(|it| world.life(&it.id).unwrap().stage.unwrap() == "adult").unwrap();
    world.apply(Birth::new([&parent.id])).unwrap();
    world.advance(600.0, &mut ()).unwrap();
    let baby = world.describe("born1").unwrap();
    assert_eq!(baby.home, world.describe(&parent.id).unwrap().home);
    assert!(baby.glance.doing.contains("cradle"), "{}", baby.glance.doing);
    world.advance(2.0 * DAY, &mut ()).unwrap();
    assert_eq!(world.describe("born1").unwrap().routine.unwrap(), "child");
}

#[test]
fn an_orphan_goes_to_the_one_whom_the_parent_liked_best() {
    let mut play = village(
        "person.bo = { age = 40, home = 'mill', regard = { ann = 0.2, cy = 0.6 } }
        person.cy = { age = 50, home = 'inn' }\nperson.di = { age = 6, home = 'mill', parents = 'bo' }",
    );
    play.apply(Depart::new("bo").dies(true));
    assert_eq!(play.describe("di").unwrap().home.unwrap(), "inn");
}

#[test]
fn a_pack_cannot_pair_close_kin() {
    let error = Pack::from_toml("person = { bo = {}, cy = { parents = 'bo', partner = 'bo' } }").unwrap_err();
    assert!(error.to_string().contains("close kin"), "{error}");
}
