//! Modifiers, settlements, their odds, and the board.

use fateloom::activities::{Charting, Denial, Ending, OrderStatus, Reckoning, Stage, Tier};
use fateloom::audit::Audit;
use fateloom::input::{
    Abandon, Act, Afflict, CancelOrder, Give, Hasten, PostOrder, Put, RemovePerson, SendAway, SetPassive,
    SetSkill, Undertake,
};
use fateloom::minigames::{Bot, Game};
use fateloom::{Input, Pack, Reload, Setup, World};

use crate::play::{DAY, Play, near, pack};

/// With no bonus for skill, the odds stay still while skills grow.
const WORKS: &str = r#"
    items = ["ore", "pony"]
    good.nail.price = 2
    tier_prices = { poor = 0.5, masterwork = 4 }
    settings.activities.skill_bonus = 0
    person.ann.money = 20
    person.bob = { name = "Bob", home = "house", player = true, money = 10 }
    skill = { mining = {}, smithing = {}, taming = {} }
    activity.gather = { minigame = "whack", skill = "mining", settles = "yield" }
    activity.craft = { minigame = "sequence", skill = "smithing", settles = "quality" }
    activity.tame = { minigame = "patience", skill = "taming" }
    venture.mine = { activity = "gather", gives.ore = [3, 5], minutes = 10 }
    venture.five = { activity = "gather", gives.ore = 5, minutes = 10 }
    venture.one = { activity = "gather", gives.ore = 1, minutes = 10 }
    venture.forge = { activity = "craft", gives.nail = 1, minutes = 10 }
    venture.smelt = { activity = "craft", at = "mill", uses.ore = 2, price = 3, gives.nail = 1 }
    venture.tame = { activity = "tame", chance = 0.65, gives.pony = 1, minutes = 10 }
    venture.sell = { activity = "tame", uses.nail = 1, sells = [1, 1], minutes = 10 }
"#;

pub fn held(world: &World, person: &str, item: &str) -> f64 {
    world.describe(person).unwrap().items.get(item).copied().unwrap_or(0.0)
}

pub fn level(world: &World, person: &str, skill: &str) -> f64 {
    world.describe(person).unwrap().skills.iter().find(|each| each.id == skill).map_or(0.0, |each| each.level)
}

pub fn purse(world: &World, person: &str) -> f64 {
    world.purse(person).unwrap().purse
}

#[track_caller]
pub fn denied(world: &mut World, input: impl Into<Input>, denial: Denial) {
    let hash = world.hash();
    assert_eq!(world.apply(input).unwrap_err().denial(), Some(denial));
    assert_eq!(world.hash(), hash);
}

/// Starts a venture and sees it through, playing every phase alike.
#[track_caller]
pub fn settle(world: &mut World, input: &Undertake) -> Reckoning {
    loop {
        world.apply(input.clone()).unwrap();
        while let Some(due) =
            world.venturer(&input.person).unwrap().latest.filter(|run| run.status == Stage::Running)
        {
            world.advance_to(due.due.unwrap(), &mut ()).unwrap();
        }
        if let Some(outcome) = world.venturer(&input.person).unwrap().latest.unwrap().outcome {
            return outcome;
        }
    }
}

fn ann(venture: &str, score: f64) -> Undertake {
    Undertake::new("ann", venture).score(score)
}

/// Within four standard deviations of a binomial.
#[track_caller]
pub fn agrees(hits: usize, tries: usize, chance: f64) {
    let (mean, spread) = (tries as f64 * chance, 4.0 * (tries as f64 * chance * (1.0 - chance)).sqrt());
    assert!((hits as f64 - mean).abs() <= spread, "{hits} of {tries}, at a chance of {chance}");
}

#[test]
fn each_tenth_of_a_score_adds_seven_hundredths() {
    let play = Play::steered(WORKS);
    for (tenths, modifier) in
        [0.7, 0.77, 0.84, 0.91, 0.98, 1.05, 1.12, 1.19, 1.26, 1.33, 1.4].into_iter().enumerate()
    {
        assert_eq!(play.modifier(Some(tenths as f64 / 10.0)), Ok(modifier));
    }
    assert_eq!([Some(-3.0), Some(7.0), None].map(|score| play.modifier(score).unwrap()), [0.7, 1.4, 1.0]);
    assert!(play.modifier(Some(f64::NAN)).is_err());
}

#[test]
fn a_settlement_shows_its_base_modifier_cap_and_roll() {
    let mut play = Play::steered(WORKS);
    let outcome = settle(&mut play.world, &ann("tame", 0.8));
    let chance = &outcome.figures[0];
    assert_eq!((chance.base, chance.modifier, chance.cap), (0.65, Some(1.26), Some(0.95)));
    near(chance.value, 0.819);
    assert_eq!(chance.roll.unwrap() < 0.819, outcome.ending == Ending::Succeeded);
    assert_eq!(held(&play, "ann", "pony") == 1.0, outcome.ending == Ending::Succeeded);
    assert_eq!(play.minute(), 10.0);
}

#[test]
fn the_cap_binds_passive_players_too_and_their_score_counts_for_nothing() {
    let mut play = Play::steered(&format!("{WORKS}venture.sure = {{ activity = 'tame', chance = 1 }}"));
    play.apply(SetPassive::new("ann", true));
    assert_eq!(play.challenge(&ann("sure", 1.0)), Ok(None));
    let outcome = settle(&mut play.world, &ann("sure", 1.0));
    assert_eq!((outcome.modifier, outcome.figures[0].value), (1.0, 0.95));
}

#[test]
fn a_yield_is_multiplied_and_rounded_half_up_once() {
    let mut play = Play::steered(WORKS);
    // 5 × 0.7 = 3.5, 5 × 1.4 = 7, 1 × 0.7 and 1 × 1.4; and a score of 9 is one of 1.
    for (venture, score, count) in
        [("five", 0.0, 4.0), ("five", 9.0, 7.0), ("one", 0.0, 1.0), ("one", 1.0, 1.0)]
    {
        assert_eq!(settle(&mut play.world, &ann(venture, score)).items, [("ore".into(), count)]);
    }
    assert_eq!(held(&play, "ann", "ore"), 13.0);
    assert!(level(&play, "ann", "mining") > 0.0);
}

#[test]
fn a_masterwork_is_three_in_a_hundred_unmodified_and_out_of_reach_at_the_floor() {
    let play = Play::steered(WORKS);
    let tiers = |input: Undertake| play.outlook(&input).unwrap().tiers;
    for ((_, chance), width) in
        tiers(Undertake::new("ann", "forge")).into_iter().zip([0.15, 0.3, 0.25, 0.17, 0.1, 0.03])
    {
        near(chance, width);
    }
    near(tiers(ann("forge", 1.0))[5].1, 1.0 - 0.97 / 1.4);
    assert_eq!(tiers(ann("forge", 0.0))[5], (Tier::Masterwork, 0.0));
}

#[test]
fn sampled_settlements_match_the_exact_odds() {
    const TRIES: usize = 1500;
    let mut world = Play::steered(WORKS).world;
    let mut sample = |input: Undertake| {
        (world.outlook(&input).unwrap(), Vec::from_iter((0..TRIES).map(|_| settle(&mut world, &input))))
    };
    let (odds, outcomes) = sample(ann("tame", 0.3));
    agrees(outcomes.iter().filter(|it| it.ending == Ending::Succeeded).count(), TRIES, odds.success.unwrap());

    let (odds, outcomes) = sample(ann("forge", 0.7));
    for (tier, chance) in odds.tiers {
        agrees(outcomes.iter().filter(|it| it.tier == Some(tier)).count(), TRIES, chance);
    }
    // 3, 4 and 5 at 1.26 are 3.78, 5.04 and 6.3.
    let (odds, outcomes) = sample(ann("mine", 0.8));
    assert_eq!(odds.yields[0].pmf, [4.0, 5.0, 6.0].map(|count| (count, 1.0 / 3.0)));
    for &(count, chance) in &odds.yields[0].pmf {
        agrees(outcomes.iter().filter(|it| it.items[0].1 == count).count(), TRIES, chance);
    }
    assert!(world.venture(1).is_none() && world.venture(3 * TRIES as u64).is_some());
}

#[test]
fn a_tier_is_an_item_with_a_price_of_its_own() {
    let mut play = Play::steered(WORKS);
    play.tune("activities.masterwork_from", 0);
    assert_eq!(settle(&mut play.world, &ann("forge", 0.5)).items, [("masterwork_nail".into(), 1.0)]);
    play.apply(Give::new("ann", "poor_nail", 1));
    // The best goes first: 2 × 4, then 2 × 0.5.
    assert_eq!([(); 2].map(|()| settle(&mut play.world, &ann("sell", 0.5)).money), [8.0, 1.0]);
    assert_eq!(purse(&play, "ann"), 29.0);
    assert_eq!(play.ledger().held, play.ledger().from_world);
}

#[test]
fn any_tier_will_do_for_an_action_and_counts_once() {
    let more = "good.nail.kind = 'iron'
        action.hammer = { rank = -1, uses.nail = 2, minutes = 5, then = 'money = has.nail + 10 * goods.iron' }";
    let mut play = Play::steered(&format!("{WORKS}{more}"));
    play.apply(Give::new("ann", "fine_nail", 2)).apply(Give::new("ann", "poor_nail", 1));
    play.apply(Act::new("ann", "hammer")).to(10.0);
    assert_eq!([held(&play, "ann", "poor_nail"), held(&play, "ann", "fine_nail")], [0.0, 1.0]);
    assert_eq!(purse(&play, "ann"), 11.0);
}

#[test]
fn crafted_gear_serves_in_a_fight_in_any_tier() {
    let more = "include = 'std/combat'
        venture.mail = { activity = 'craft', gives.mail = 1 }";
    let mut play = Play::steered(&format!("{WORKS}{more}"));
    play.tune("activities.masterwork_from", 0);
    assert_eq!(settle(&mut play.world, &ann("mail", 0.5)).items, [("masterwork_mail".into(), 1.0)]);
    assert_eq!(play.combatant("ann").unwrap().armor, 3);
}

#[test]
fn nobody_starts_while_away_or_does_anything_for_the_departed() {
    let more = "venture.heal = { activity = 'tame', target = [], chance = 1, pay = 5 }";
    let mut play = Play::steered(&format!("{WORKS}{more}"));
    play.apply(ann("heal", 1.0).target("bob")).apply(RemovePerson::new("bob")).to(60.0);
    assert_eq!(
        (play.venture(1).unwrap().outcome.unwrap().ending, purse(&play, "ann")),
        (Ending::Failed, 20.0)
    );
    play.apply(SendAway::new("ann", 60)).refuses(ann("mine", 1.0), "Ann is away (activity_unavailable)");
}

#[test]
fn someone_who_gives_up_gets_on_with_their_day() {
    let more = "action.whistle.appeal = 1
        venture.long = { activity = 'tame', minutes = 600 }";
    let mut play = Play::new(&format!("{WORKS}{more}"));
    play.apply(Undertake::new("ann", "long")).to(5.0).apply(Abandon::new("ann"));
    assert_eq!(play.times("started"), [0.0, 5.0]);
}

#[test]
fn refusals_have_names_and_consume_nothing() {
    let mut play = Play::steered(WORKS);
    denied(&mut play.world, ann("nothing", 1.0), Denial::ActivityNotFound);
    denied(&mut play.world, ann("order:1", 1.0), Denial::ActivityNotFound);
    denied(&mut play.world, ann("mine", 1.0).activity("craft"), Denial::ActivityNotFound);
    play.apply(Give::new("ann", "ore", 3))
        .refuses(ann("smelt", 1.0), "it is done at the mill (activity_unavailable)");
    play.apply(Put::new("ann", "mill"));
    denied(&mut play.world, Undertake::new("ann", "smelt"), Denial::MinigameRequired);
    play.refuses(ann("smelt", f64::NAN), "NaN").apply(ann("smelt", 1.0));
    assert_eq!((held(&play, "ann", "ore"), purse(&play, "ann")), (1.0, 17.0));
    denied(&mut play.world, ann("mine", 1.0), Denial::ActivityUnavailable);
    play.apply(Abandon::new("ann")).refuses(ann("smelt", 1.0), "it takes 2 ore").to(DAY);
    assert_eq!(play.venture(1).unwrap().outcome.unwrap().ending, Ending::Abandoned);
    assert_eq!(play.count("venture_settled"), 1);
}

#[test]
fn a_deal_cannot_be_rerolled_and_is_as_easy_as_the_band() {
    let mut play = Play::steered(WORKS);
    play.apply(SetSkill::new("ann", "mining", 46));
    let input = Undertake::new("ann", "mine");
    let first = play.challenge(&input).unwrap().unwrap();
    assert_eq!((first.game, first.band.number()), (Game::Whack, 3));
    play.apply(SetPassive::new("ann", true)).apply(Undertake::new("ann", "tame")).apply(Abandon::new("ann"));
    assert_eq!(play.apply(SetPassive::new("ann", false)).to(100.0).challenge(&input), Ok(Some(first)));
    let score = Bot::new(1.0).unwrap().play(first).0.score;
    assert_eq!(settle(&mut play.world, &ann("mine", score.fraction())).modifier, 1.4);
    assert_ne!(play.challenge(&input).unwrap().unwrap().seed, first.seed);
}

#[test]
fn an_order_holds_its_reward_until_it_is_filled_or_lapses() {
    let mut play = Play::steered(WORKS);
    let order = || PostOrder::new(30).skill("mining").poster("bob").reward(3);
    play.apply(order().venture("five")).apply(order()).apply(order()).refuses(order(), "Bob cannot pay");
    play.apply(CancelOrder::new(3u32)).to(25.0).apply(ann("order:1", 1.0));
    denied(&mut play.world, Undertake::new("bob", "order:1").score(1.0), Denial::ActivityUnavailable);
    // It was taken in time, so it is filled though its deadline has passed.
    play.to(35.0);
    denied(&mut play.world, ann("order:2", 1.0), Denial::BoardOrderExpired);
    denied(&mut play.world, Undertake::new("ann", "order:2"), Denial::BoardOrderExpired);
    let statuses = Vec::from_iter(play.board().iter().map(|order| order.status));
    assert_eq!(statuses, [OrderStatus::Filled, OrderStatus::Expired, OrderStatus::Cancelled]);
    assert_eq!([purse(&play, "ann"), purse(&play, "bob")], [23.0, 7.0]);
    assert_eq!([held(&play, "ann", "ore"), held(&play, "bob", "ore")], [0.0, 7.0]);
}

#[test]
fn non_players_settle_at_the_passive_modifier_and_leave_their_work_on_the_shelf() {
    let job = r#"
        person.ann.job = "miner"
        job.miner = { at = "mill", action = "dig", shifts = [[8, 9], [10, 11]] }
        action.dig = { at = "work", rank = -1 }
        venture.dig = { activity = "gather", gives.ore = 3, work = "dig" }
    "#;
    let mut play = Play::new(&format!("{WORKS}{job}"));
    play.to(DAY / 2.0);
    assert_eq!(
        Vec::from_iter(play.events("worked").map(|it| it["reckoning"]["modifier"].clone())),
        [1.0, 1.0]
    );
    assert_eq!(play.place("mill").unwrap().stock["ore"], 4.0);
    assert!(level(&play, "ann", "mining") > 0.0);
    assert_eq!(settle(&mut play.world, &ann("five", 1.0)).items[0].1, 5.0);

    let report = Audit::default().days(0.5).run(&pack(&format!("{WORKS}{job}")), Setup::default()).unwrap();
    assert!(report.checks.iter().any(|check| check.name == "ventures" && check.passed));
}

#[test]
fn a_venture_that_an_edited_pack_drops_is_abandoned() {
    let mut play = Play::steered(&format!("{WORKS}venture.gone = {{ activity = 'tame' }}"));
    play.apply(ann("gone", 1.0));
    let mut reload = Reload::default();
    reload.pack = Some(pack(&format!("person.ann.player = true\n{WORKS}")));
    let mut world = World::load(&play.save(), reload).unwrap().world;
    world.advance(DAY, &mut ()).unwrap();
    assert_eq!(world.venture(1).unwrap().outcome.unwrap().ending, Ending::Abandoned);
}

#[test]
fn a_pack_is_told_of_fields_that_would_do_nothing() {
    let mistake =
        |more: &str| Pack::from_toml(&format!("include = 'std/activities'\n{more}")).unwrap_err().to_string();
    assert!(mistake("venture.x = { activity = 'tame', lesson = 2 }").contains("does nothing"));
    assert!(mistake("venture.x = { activity = 'tmae' }").contains("did you mean `tame`"));
    assert!(
        mistake("venture.x = { activity = 'expedition_accept', phases = {} }")
            .contains("`category` is missing")
    );
    assert!(mistake("venture.x = { activity = 'gather_mining', gives.gold = 1 }").contains("unknown item"));
    assert!(mistake("activity.x = { minigame = 'spot', skill = 'warding' }").contains("opens no minigame"));
}

fn town(people: u32) -> World {
    let mut setup = Setup::default().set("activities.max_chance", 1).set("activities.passive_modifier", 10);
    setup.people = Some(people);
    World::new(&Pack::bundled("town").unwrap(), setup).unwrap()
}

#[test]
fn the_town_has_a_venture_for_every_type_and_its_outcomes_are_real() {
    let (mut world, bram) = (town(24), |venture: &str| Undertake::new("bram_thorne", venture));
    let catalog = world.activities();
    assert_eq!((catalog.active.len(), catalog.ungated.len(), catalog.passive_skills.len()), (36, 4, 25));
    assert!(catalog.active.iter().chain(&catalog.ungated).all(|activity| !activity.ventures.is_empty()));
    assert!(
        catalog.active.iter().flat_map(|it| &it.skill).all(|skill| !catalog.passive_skills.contains(skill))
    );

    world.advance(1.0, &mut ()).unwrap();
    denied(&mut world, bram("chart_place"), Denial::ActivityUnavailable);
    world.apply(Afflict::new("ada_thorne", "cold")).unwrap();
    world.apply(Hasten::new("ada_thorne", "cold", 1800)).unwrap();
    world.advance(1.0, &mut ()).unwrap();
    world.apply(bram("treat_patient").target("ada_thorne")).unwrap();
    let mut events = Vec::new();
    world.advance(20.0, &mut events).unwrap();
    assert!(events.iter().any(|event| event.what.kind() == fateloom::EventKind::Tended));

    settle(&mut world, &bram("scout_place"));
    settle(&mut world, &bram("survey_place"));
    assert_eq!(settle(&mut world, &bram("chart_place")).items, [("chart".into(), 1.0)]);
    assert_eq!(world.venturer("bram_thorne").unwrap().charts[0].1, Charting::Charted);
    let story = world.narrator(Default::default()).unwrap().beats();
    assert!(format!("{story:?}").contains("drawing a chart"));
}

#[test]
fn in_town_armour_and_riding_take_the_gear() {
    let mut world = town(24);
    for skill in ["heavy_armor", "light_armor", "mount_riding"] {
        world.apply(SetSkill::new("bram_thorne", skill, 90)).unwrap();
    }
    let mut counted_with = |item: &str| {
        world.apply(Give::new("bram_thorne", item, 1)).unwrap();
        let phase = world.outlook(&Undertake::new("bram_thorne", "clear_den")).unwrap().phases.remove(0);
        Vec::from_iter(phase.figures.into_iter().flat_map(|figure| figure.passives).map(|(skill, _)| skill))
    };
    assert!(counted_with("ore").is_empty());
    assert_eq!(counted_with("fine_leather"), ["light_armor"]);
    assert_eq!(counted_with("poor_mail"), ["heavy_armor"]);
    assert_eq!(counted_with("pony"), ["mount_riding", "heavy_armor"]);
}

#[test]
fn a_grown_district_has_its_own_sites() {
    let mut world = town(48);
    let mut places = world.places().into_iter().map(|place| place.id);
    let copy = places.find(|id| id.starts_with("towpath") && *id != "towpath").unwrap();
    world.apply(fateloom::input::Hold::new("bram_thorne")).unwrap();
    world.apply(Put::new("bram_thorne", &copy)).unwrap();
    world.apply(Give::new("bram_thorne", "stone", 2)).unwrap();
    settle(&mut world, &Undertake::new("bram_thorne", "mend_bank"));
    assert_eq!(world.projects()[0].place, copy);
}

#[test]
fn a_project_ends_once_its_work_is_done() {
    let wall = "activity.build.settles = 'yield'
        venture.wall = { activity = 'build', project = { needs = 8, share = 5, then = 'purse += 9' } }";
    let mut play = Play::steered(&format!("{WORKS}{wall}"));
    play.apply(Undertake::new("ann", "wall")).to(60.0).apply(Undertake::new("ann", "wall")).to(120.0);
    assert_eq!(
        (play.projects()[0].done, play.times("project_finished"), purse(&play, "ann")),
        (8.0, vec![120.0], 29.0)
    );
    play.refuses(Undertake::new("ann", "wall"), "is finished");
}
