//! The odds of a whole expedition, by hand and against real ones.

use fateloom::World;
use fateloom::activities::{Ending, Outlook, Reckoning, TripOutlook};
use fateloom::input::{JoinParty, Muster, PostOrder, SetSkill, Undertake};

use crate::activities::{agrees, settle};
use crate::play::{DAY, Play, near};

/// Nobody learns, so the odds stay still. A day's rest mends any wound.
const MOORS: &str = r#"
    include = "std/activities"
    items = "pelt"
    settings.core.learning = 0
    settings.checks.health_recovery = 0.1
    person.bob = { home = "house", health = 12, skills = { warding = 45, ritualism = 45, evasion = 30 } }
    person.cat = { home = "house", health = 30, skills = { swordplay = 20, shielding = 90, endurance = 15 } }
    [venture.dash]
    activity = "expedition_accept"
    category = "combat"
    gives.pelt = 2
    pay = 10
    phases = [{ chance = 0.6, damage = [5, 15] }, { chance = 0.5 }]
    [venture.trek]
    activity = "expedition_accept"
    category = "raid"
    supplies = 2
    cargo = 2
    gives.pelt = [1, 2]
    pay = 10
    phases = [
        { encounters = 2, chance = 0.6, storm = 0.4, hazard = 0.5, damage = [2, 8] },
        { encounters = 3, terrain = 0.1, hazard = 0.2, damage = [4, 9] },
        { encounters = 2, chance = 0.4, storm = 0.3, damage = 3 },
    ]
"#;

const TRIES: usize = 1200;

fn chances(trip: &TripOutlook) -> Vec<f64> {
    trip.endings.iter().map(|(_, chance)| *chance).collect()
}

#[test]
fn a_short_trip_comes_out_as_worked_by_hand() {
    let mut play = Play::steered(MOORS);
    play.apply(PostOrder::new(60).venture("dash").reward(5));
    let odds = play.outlook(&Undertake::new("ann", "order:1")).unwrap();
    let trip = odds.trip.unwrap();

    // The first is lost 0.4 of the time, and a blow then lands 0.8 × 0.85. Of 20 health, any damage from 9.9 up
    // is a toll of 50, and that is 0.51 of the rolls.
    let turned = 0.4 * 0.68 * 0.51;
    let limping = 0.4 - turned;
    // One win of two is enough.
    let expected = [0.6 + limping / 2.0, limping / 2.0, turned * 0.55, turned * 0.45];
    chances(&trip).into_iter().zip(expected).for_each(|(found, expected)| near(found, expected));
    near(odds.success.unwrap(), 0.73064);
    near(odds.phases[1].reached.unwrap(), 1.0 - turned);

    // Two wins leave (0.95 + 1) × 0.95 loads; a win and a loss 0.95 × 0.8 × 0.95; a loss and a win 0.95.
    near(trip.loads, 0.3 * 1.8525 + 0.3 * 0.722 + limping / 2.0 * 0.95);
    let pelts = [(0.0, turned + limping / 2.0), (1.0, 0.3), (2.0, limping / 2.0), (4.0, 0.3)];
    assert_eq!(odds.yields[0].pmf.len(), pelts.len());
    for (found, expected) in odds.yields[0].pmf.iter().zip(pelts) {
        near(found.0, expected.0);
        near(found.1, expected.1);
    }
    // A phase's mean quality is 0.75 if it is won, and 0.25 if not.
    let paid = 0.3 * 0.75 + 0.3 * 0.5 + limping / 2.0 * 0.5;
    near(trip.quality, paid + (limping / 2.0 + turned) * 0.25);
    near(trip.money, 10.0 * paid + 5.0 * 0.73064);
}

/// Within four standard errors.
#[track_caller]
fn averages(values: impl Iterator<Item = f64>, expected: f64) {
    let values = Vec::from_iter(values);
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / count;
    assert!((mean - expected).abs() <= 4.0 * (variance / count).sqrt(), "{mean}, against {expected}");
}

#[track_caller]
fn bear_out(odds: &Outlook, outcomes: &[Reckoning]) {
    let trip = odds.trip.as_ref().unwrap();
    near(chances(trip).iter().sum(), 1.0);
    for &(ending, chance) in &trip.endings {
        let hits = outcomes.iter().filter(|it| it.ending == ending).count();
        assert!(hits >= 10, "only {hits} ended as {ending:?}");
        agrees(hits, outcomes.len(), chance);
    }
    let pelts = || outcomes.iter().map(|it| it.items.first().map_or(0.0, |(_, count)| *count));
    for &(count, chance) in odds.yields[0].pmf.iter().filter(|(_, chance)| *chance > 0.01) {
        agrees(pelts().filter(|it| *it == count).count(), outcomes.len(), chance);
    }
    averages(pelts(), odds.yields[0].mean);
    averages(outcomes.iter().map(|it| it.quality.unwrap()), trip.quality);
    averages(outcomes.iter().map(|it| it.money), trip.money);
}

fn muster(world: &mut World, others: &[&str]) {
    world.advance(DAY / 2.0, &mut ()).unwrap();
    world.apply(Muster::new("ann", "trek")).unwrap();
    others.iter().for_each(|other| _ = world.apply(JoinParty::new(*other, "ann")).unwrap());
}

#[test]
fn real_expeditions_bear_the_odds_out_alone_and_in_a_party() {
    for (others, score, modifier) in [(&[][..], 0.8, 1.26), (&["bob", "cat"], 0.0, 0.9)] {
        let (mut world, input) = (Play::steered(MOORS).world, Undertake::new("ann", "trek").score(score));
        let mut odds = Vec::new();
        let outcomes = Vec::from_iter((0..TRIES).map(|nth| {
            muster(&mut world, others);
            odds.extend((nth == 0).then(|| world.outlook(&input).unwrap()));
            settle(&mut world, &input)
        }));
        near(odds[0].modifier, modifier);
        bear_out(&odds[0], &outcomes);
    }
}

#[test]
fn the_odds_from_the_middle_of_a_trip_hold_too() {
    let (mut world, input) = (Play::steered(MOORS).world, Undertake::new("ann", "trek").score(0.3));
    // For trips that are hurt in the first phase, each ending's count against the sum of its chances.
    let (mut hits, mut expected, mut variance, mut pelts) = ([0.0; 4], [0.0; 4], [0.0; 4], Vec::new());
    for _ in 0..TRIES {
        muster(&mut world, &[]);
        world.apply(input.clone()).unwrap();
        // The wait mends her, but not her toll.
        world.advance(DAY / 2.0, &mut ()).unwrap();
        let run = world.venturer("ann").unwrap().latest.unwrap();
        if run.outcome.is_some() {
            continue;
        }
        let (odds, outcome) = (world.outlook(&input).unwrap(), settle(&mut world, &input));
        if run.members[0].toll > 0.0 {
            for (at, (ending, chance)) in odds.trip.unwrap().endings.into_iter().enumerate() {
                hits[at] += f64::from(outcome.ending == ending);
                expected[at] += chance;
                variance[at] += chance * (1.0 - chance);
            }
            pelts.push(outcome.items.first().map_or(0.0, |(_, count)| *count) - odds.yields[0].mean);
        }
    }
    for at in 0..4 {
        let is_close = (hits[at] - expected[at]).abs() <= 4.0 * f64::sqrt(variance[at]);
        assert!(hits[at] >= 10.0 && is_close, "{hits:?}, against {expected:?}");
    }
    averages(pelts.into_iter(), 0.0);
}

#[test]
fn a_phase_under_way_keeps_the_modifier_that_it_began_with() {
    let mut play = Play::steered(MOORS);
    let odds = play
        .apply(Undertake::new("ann", "dash").score(1.0))
        .outlook(&Undertake::new("ann", "dash").score(0.0));
    let phases = odds.unwrap().phases;
    near(phases[0].success, 0.6 * 1.4);
    near(phases[1].success, 0.5 * 0.7);
}

#[test]
fn someone_who_sets_out_half_dead_turns_back_at_once() {
    let mut play = Play::steered(&format!("action.fall = {{ minutes = 1, then = 'health = 8' }}\n{MOORS}"));
    play.apply(fateloom::input::Act::new("ann", "fall")).to(1.0);
    let input = Undertake::new("ann", "dash").score(1.0);
    let odds = play.outlook(&input).unwrap();
    assert_eq!((odds.success, odds.phases[1].reached), (Some(0.0), Some(0.0)));
    assert!(matches!(settle(&mut play.world, &input).ending, Ending::Retreated | Ending::Routed));
}

#[test]
fn past_4096_ways_only_the_phases_have_odds() {
    let odds = |phases: usize, encounters: u32| {
        let phases = vec![format!("{{ encounters = {encounters}, hazard = 0.1, damage = [1, 4] }}"); phases]
            .join(", ");
        let saga =
            format!("[venture.saga]\nactivity = 'expedition_accept'\ncategory = 'raid'\nphases = [{phases}]");
        Play::steered(&format!("{MOORS}{saga}")).outlook(&Undertake::new("ann", "saga")).unwrap()
    };
    near(chances(&odds(12, 1).trip.unwrap()).iter().sum(), 1.0);
    assert_eq!(odds(13, 0).trip, None);
    let long = odds(13, 1);
    assert_eq!((long.trip, long.success, long.phases[12].reached), (None, None, None));
    near(long.phases[12].success, 0.5);
}

#[test]
fn each_passive_skill_of_an_expedition_betters_how_it_ends() {
    let gauntlet = r#"
        [venture.gauntlet]
        activity = "expedition_accept"
        category = "raid"
        tags = ["multi_day", "wilderness", "afloat", "hunt", "escort"]
        supplies = 2.5
        cargo = 6
        phases = [
            { encounters = 2, terrain = 0.2, storm = 0.5, hazard = 0.8, damage = [3, 9] },
            { encounters = 2, terrain = 0.2, storm = 0.5, hazard = 0.8, damage = [3, 9] },
            { encounters = 2 },
        ]
    "#;
    let mut play = Play::steered(&format!("person.dan.home = 'house'\n{MOORS}{gauntlet}"));
    play.apply(Muster::new("ann", "gauntlet").role("mage")).apply(JoinParty::new("dan", "ann"));
    // Her own skill would add to the chances, whatever it feeds.
    play.tune("activities.skill_bonus", 0);
    let trip = |world: &World| world.outlook(&Undertake::new("ann", "gauntlet")).unwrap().trip.unwrap();
    // These act on something other than how a trip ends, and `expeditions` sees each of them do so.
    let elsewhere = ["mount_riding", "stewardship", "teaching", "scribing"];
    for skill in play.activities().passive_skills.iter().filter(|it| !elsewhere.contains(&it.as_str())) {
        let outcome = |trip: TripOutlook| match skill.as_str() {
            "pack_handling" | "caravan_handling" => trip.loads,
            "arcane_theory" | "tracking" => trip.quality,
            _ => trip.endings[0].1,
        };
        let mut master = play.fork();
        master.apply(SetSkill::new("ann", skill, 95)).unwrap();
        let [before, after] = [&play.world, &master].map(|world| outcome(trip(world)));
        assert!(after > before * 1.02, "{skill} takes it from {before} to {after}");
    }
}
