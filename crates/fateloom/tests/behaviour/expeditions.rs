//! Parties, phases, and what each passive skill does for them.

use fateloom::World;
use fateloom::activities::{Aspect, Denial, Ending, Figure, OrderStatus, Reckoning, Stage};
use fateloom::input::{
    Abandon, Direct, Give, JoinParty, Muster, PostOrder, Put, RemovePerson, SendAway, SetPassive, SetSkill,
    StartFight, Undertake,
};
use fateloom::view::Presence;

use crate::activities::{agrees, denied, held, level, purse, settle};
use crate::play::{DAY, Play, near};

const WILDS: &str = r#"
    include = "std/activities"
    items = ["pelt", "scroll", "sword"]
    settings.checks.health_recovery = 0
    person.bob = { name = "Bob", home = "house", player = true }
    person.cat = { name = "Cat", home = "house" }
    person.ann.money = 10
    venture.wall = { activity = "town_project", price = 1, project = { needs = 99, share = 10 } }
    venture.mentor = { activity = "mentorship", target = [], teaches = "warding" }
    venture.copy = { activity = "recipe_copy", gives.scroll = 1 }
    venture.study = { activity = "codex_study", teaches = "warding" }
    [venture.sortie]
    activity = "expedition_accept"
    category = "combat"
    loadout.sword = 0.1
    gives.pelt = 1
    pay = 10
    phases = [{ minutes = 10, terrain = 0.1, storm = 0.5 }, { minutes = 10 }, { minutes = 10 }]
    [venture.ordeal]
    activity = "expedition_accept"
    category = "raid"
    tags = ["multi_day", "wilderness", "afloat", "hunt", "escort"]
    cargo = 9
    gives.pelt = 1
    phases = [
        { encounters = 2, chance = 0.4, terrain = 0.1, storm = 0.3, hazard = 0.3, damage = 6 },
        { encounters = 4, chance = 0.3, damage = 8 },
        { encounters = 4, chance = 0.3, damage = 8 },
    ]
"#;

fn sortie(person: &str, score: f64) -> Undertake {
    Undertake::new(person, "sortie").score(score)
}

fn party(others: &[&str]) -> Play {
    let mut play = Play::steered(WILDS);
    play.apply(Muster::new("ann", "sortie"));
    others.iter().for_each(|other| _ = play.apply(JoinParty::new(*other, "ann")));
    play
}

fn figure(reckoning: &Reckoning, aspect: Aspect) -> &Figure {
    reckoning.figures.iter().find(|figure| figure.aspect == aspect).unwrap()
}

#[test]
fn each_phase_waits_for_every_result_and_takes_their_mean() {
    let mut play = party(&["bob", "cat"]);
    play.apply(sortie("ann", 1.0)).to(100.0);
    assert_eq!(play.venture(1).unwrap().status, Stage::Waiting);
    assert_eq!(play.all("phase_awaited", "people"), serde_json::json!([["bob"]]));
    assert_eq!(play.describe("cat").unwrap().glance.status, Presence::Away);
    denied(&mut play.world, sortie("ann", 1.0), Denial::ActivityUnavailable);
    denied(&mut play.world, Undertake::new("bob", "sortie"), Denial::MinigameRequired);

    play.apply(sortie("bob", 0.0));
    near(play.venture(1).unwrap().modifier.unwrap(), (1.4 + 0.7 + 1.0) / 3.0);
    assert_eq!(play.to(110.0).offers("bob").unwrap()[0].phase, 1);

    // Bob is silent for a day, and counts as 0.7. Then he turns passive, and counts as 1.
    play.apply(sortie("ann", 0.8))
        .to(110.0 + DAY + 10.0)
        .apply(sortie("ann", 0.8))
        .apply(SetPassive::new("bob", true));
    let run = play.to(2.0 * DAY).venture(1).unwrap();
    near(run.phases[1].modifier, (1.26 + 0.7 + 1.0) / 3.0);
    near(run.phases[2].modifier, (1.26 + 1.0 + 1.0) / 3.0);
    assert_eq!(play.describe("cat").unwrap().glance.status, Presence::Active);
}

#[test]
fn someone_alone_is_waited_for_and_the_latest_phase_weighs_half() {
    let mut play = party(&["bob"]);
    play.apply(sortie("ann", 1.0))
        .apply(sortie("bob", 1.0))
        .to(10.0)
        .apply(Abandon::new("bob"))
        .to(9.0 * DAY);
    assert_eq!(play.venture(1).unwrap().status, Stage::Waiting);
    denied(&mut play.world, JoinParty::new("bob", "ann"), Denial::ActivityUnavailable);

    let outcome = settle(&mut play.world, &sortie("ann", 1.0));
    let own =
        Vec::from_iter(play.venture(1).unwrap().phases.iter().map(|it| figure(it, Aspect::Quality).clone()));
    own.iter().for_each(|quality| near(quality.value, (quality.base * 1.4).min(1.0)));
    near(outcome.quality.unwrap(), own[0].value / 4.0 + own[1].value / 4.0 + own[2].value / 2.0);
    let pay = if outcome.ending == Ending::Succeeded { 10.0 * outcome.quality.unwrap() } else { 0.0 };
    near(purse(&play, "ann"), 10.0 + pay);
    assert_eq!(held(&play, "ann", "pelt"), play.venture(1).unwrap().cargo.round());
}

#[test]
fn a_party_goes_on_without_a_member_who_is_gone() {
    let mut play = party(&["bob", "cat"]);
    play.apply(sortie("bob", 0.0)).apply(sortie("ann", 0.0)).to(10.0).apply(sortie("bob", 0.0));
    play.apply(RemovePerson::new("ann"));
    let run = play.venture(1).unwrap();
    assert_eq!((run.status, run.members.len(), run.modifier), (Stage::Running, 2, Some(0.85)));
    play.tune("modules.activities", false);
    assert_eq!(play.venture(1).unwrap().outcome.unwrap().ending, Ending::Abandoned);
    assert_eq!(play.describe("bob").unwrap().glance.status, Presence::Active);
}

#[test]
fn a_party_sets_out_only_from_its_site_and_with_everyone_free() {
    let mut play = Play::steered(&format!("{WILDS}at = 'house'"));
    let go = || Undertake::new("ann", "ordeal").score(1.0);
    play.apply(Muster::new("ann", "ordeal")).apply(JoinParty::new("bob", "ann"));
    play.apply(Put::new("ann", "inn"))
        .refuses(go(), "it is done at the house")
        .apply(Put::new("ann", "house"));
    play.apply(SendAway::new("bob", 5)).refuses(go(), "Bob is away").to(5.0);

    let mut brawl = play.fork();
    brawl.apply(StartFight::new([("a", ["bob"]), ("b", ["cat"])]).manual(true)).unwrap();
    denied(&mut brawl, go(), Denial::ActivityUnavailable);
    // The end of an errand would bring him home in the middle of it.
    play.apply(go()).refuses(SendAway::new("bob", 5), "away on an expedition");
}

#[test]
fn housemates_cannot_each_count_on_the_same_purse_or_pantry() {
    for (cost, refusal) in [("price = 4", "Eve cannot pay the 4"), ("uses.pelt = 4", "4 pelt for each")] {
        let house = "group.kin.purse = 5
            action.shop = { rank = -1, buys.pelt = 5 }
            person.dan = { home = 'house', groups = 'kin' }
            person.eve = { name = 'Eve', home = 'house', groups = 'kin' }";
        let mut play = Play::steered(&format!("{house}{WILDS}{cost}"));
        play.apply(Direct::new("dan", "shop"))
            .apply(Muster::new("dan", "ordeal"))
            .apply(JoinParty::new("eve", "dan"));
        play.refuses(Undertake::new("dan", "ordeal"), refusal).apply(Give::new("eve", "pelt", 3));
        play.send(serde_json::json!({ "do": "patch_person", "person": "eve", "with": { "money": 3 } }));
        play.apply(Undertake::new("dan", "ordeal"));
    }
}

#[test]
fn a_party_holds_an_order_only_with_its_skill_and_until_its_deadline() {
    let mut play = Play::steered(WILDS);
    play.apply(PostOrder::new(60).skill("warding").poster("ann").reward(4));
    play.apply(Muster::new("cat", "order:1")).apply(JoinParty::new("bob", "cat")).apply(Abandon::new("cat"));
    let go = Undertake::new("bob", "order:1").score(1.0);
    play.refuses(go.clone(), "calls for warding").to(60.0);
    denied(&mut play.world, go, Denial::BoardOrderExpired);
    assert_eq!((play.board()[0].status, purse(&play, "ann")), (OrderStatus::Expired, 10.0));
    assert!(play.ventures().is_empty());
}

#[test]
fn a_base_chance_comes_from_loadout_skill_and_terrain() {
    let mut play = Play::steered(&WILDS.replace("person.ann.money = 10", "person.ann.items.sword = 1"));
    play.apply(SetSkill::new("ann", "swordplay", 50));
    let phase = play.outlook(&sortie("ann", 0.8)).unwrap().phases.remove(0);
    // 0.5 + 0.3 × 0.5 + 0.1 − 0.1, at 1.26; and half the time a storm takes 0.15 off.
    near(phase.figures[0].base, 0.65);
    near(phase.figures[0].value, 0.819);
    near(phase.success, (0.819 + 0.63) / 2.0);

    play.tune("core.learning", 0);
    let won = (0..600).filter(|_| {
        settle(&mut play.world, &sortie("ann", 0.8));
        play.venturer("ann").unwrap().latest.unwrap().phases[0].ending == Ending::Succeeded
    });
    agrees(won.count(), 600, phase.success);
}

#[test]
fn an_arcana_order_is_a_combat_expedition_at_the_mages_band() {
    let mut play = Play::steered(WILDS);
    play.apply(SetSkill::new("ann", "swordplay", 90)).apply(SetSkill::new("ann", "elementalism", 31));
    play.apply(PostOrder::new(60).skill("elementalism"));
    denied(&mut play.world, PostOrder::new(60).skill("campcraft"), Denial::ActivityNotFound);
    let order = Undertake::new("ann", "order:1");
    denied(&mut play.world, order.clone().role("fighter").score(1.0), Denial::ActivityUnavailable);

    let deal = |input: &Undertake| {
        play.challenge(input).unwrap().map(|it| (it.game.name(), it.band.number(), it.mage))
    };
    assert_eq!(
        [deal(&order), deal(&sortie("ann", 0.0))],
        [Some(("rhythm", 2, true)), Some(("rhythm", 6, false))]
    );
    settle(&mut play.world, &sortie("ann", 1.0));
    assert_eq!(level(&play, "ann", "warding"), 0.0);
    settle(&mut play.world, &order.score(1.0));
    assert!(level(&play, "ann", "elementalism") > 31.0 && level(&play, "ann", "warding") > 0.0);
}

#[test]
fn arcana_grows_by_study_and_by_teaching() {
    let mut play = Play::steered(WILDS);
    play.refuses(Undertake::new("ann", "mentor").target("bob"), "nothing to teach Bob");
    settle(&mut play.world, &Undertake::new("ann", "study"));
    // An hour at a rate of 0.005, and then two, as a master teacher doubles it.
    near(level(&play, "ann", "warding"), 0.498752);
    play.apply(SetSkill::new("ann", "teaching", 90));
    settle(&mut play.world, &Undertake::new("ann", "mentor").target("bob"));
    near(level(&play, "bob", "warding"), 0.995017);
}

/// The mean of one aspect over real settlements, with Ann untrained or a master in one skill.
fn mean(base: &World, skill: &str, trained: f64, venture: &str, aspect: Aspect) -> f64 {
    let mut values = Vec::new();
    for nth in 0..24 {
        let mut world = base.fork();
        // Each settlement moves her dice on.
        (0..nth).for_each(|_| _ = settle(&mut world, &Undertake::new("ann", "study")));
        for (skill, level) in [("warding", 1.0), (skill, trained)] {
            world.apply(SetSkill::new("ann", skill, level)).unwrap();
        }
        if venture == "ordeal" {
            world.apply(Muster::new("ann", venture).role("mage")).unwrap();
            world.apply(JoinParty::new("cat", "ann")).unwrap();
        }
        let began = world.minute();
        let outcome = settle(&mut world, &Undertake::new("ann", venture).score(0.0));
        let phases = world.venturer("ann").unwrap().latest.unwrap().phases;
        let figures = phases.iter().chain([&outcome]).flat_map(|reckoning| &reckoning.figures);
        match aspect {
            Aspect::Time => values.push((world.minute() - began) / phases.len() as f64),
            Aspect::Cost => values.push(10.0 - purse(&world, "ann")),
            Aspect::Terrain => values.push(
                -figure(&phases[0], Aspect::Success).terms.iter().find(|it| it.0 == "terrain").unwrap().1,
            ),
            _ => {
                let own = figures
                    .filter(|it| it.aspect == aspect && it.about.as_ref().is_none_or(|who| *who == "ann"));
                // Per unit of what was rolled, and of the modifier.
                values.extend(
                    own.filter(|it| it.value < it.cap.unwrap_or(f64::MAX))
                        .map(|it| it.value / it.base / it.modifier.unwrap_or(1.0)),
                );
            }
        }
    }
    assert!(!values.is_empty(), "no settlement had {aspect:?}");
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn raising_each_passive_skill_moves_its_outcome() {
    use Aspect::*;
    let (up, down) = (true, false);
    let table = [
        ("endurance", "ordeal", Resilience, up),
        ("heavy_armor", "ordeal", Damage, down),
        ("light_armor", "ordeal", Damage, down),
        ("evasion", "ordeal", Struck, down),
        ("shielding", "ordeal", Block, up),
        ("combat_judgment", "ordeal", Success, up),
        ("combat_judgment", "ordeal", Retreat, up),
        ("tracking", "ordeal", Quality, up),
        ("routefinding", "ordeal", Hazard, down),
        ("navigation", "ordeal", Hazard, down),
        ("waterfinding", "ordeal", Supplies, down),
        ("campcraft", "ordeal", Mending, up),
        ("weather_sense", "ordeal", Storm, down),
        ("pack_handling", "ordeal", Spoilage, down),
        ("pack_handling", "ordeal", Capacity, up),
        ("caravan_handling", "ordeal", Plunder, down),
        ("mount_riding", "ordeal", Time, down),
        ("wilderness_handling", "ordeal", Terrain, down),
        ("arcane_theory", "ordeal", Quality, up),
        ("elementalism", "ordeal", Success, up),
        ("restoration", "ordeal", Mending, up),
        ("warding", "ordeal", Damage, down),
        ("ritualism", "ordeal", Ritual, up),
        ("stewardship", "wall", Yield, up),
        ("stewardship", "wall", Cost, down),
        ("leadership", "ordeal", Success, up),
        ("teaching", "mentor", Lesson, up),
        ("scribing", "copy", Quality, up),
        ("scribing", "study", Lesson, up),
    ];
    let play = Play::steered(WILDS);
    assert!(play.activities().passive_skills.iter().all(|skill| table.iter().any(|row| *skill == row.0)));
    for (skill, venture, aspect, rises) in table {
        let [untrained, master] = [1.0, 95.0].map(|level| mean(&play, skill, level, venture, aspect));
        let change = if rises { master / untrained } else { untrained / master };
        assert!(change > 1.09, "{skill} takes {aspect:?} from {untrained} to {master}");
    }
}

#[test]
fn a_beaten_party_turns_back_hurt_and_keeps_its_cargo_only_if_in_time() {
    for (chance, ending) in [(1.0, Ending::Retreated), (0.0, Ending::Routed)] {
        let mut play = Play::steered(WILDS);
        for (key, value) in
            [("modifier_floor", 0.0), ("max_chance", 1.0), ("struck_chance", 1.0), ("block_chance", 0.0)]
        {
            play.tune(&format!("activities.{key}"), value);
        }
        play.tune("activities.retreat_chance", chance);
        assert_eq!(settle(&mut play.world, &Undertake::new("ann", "ordeal").score(0.0)).ending, ending);
        // Two blows of 6, and of 9 loads as many as one can carry.
        assert!(play.describe("ann").unwrap().health.left <= 8.0);
        assert_eq!(held(&play, "ann", "pelt"), 4.0 * chance);
    }
}
