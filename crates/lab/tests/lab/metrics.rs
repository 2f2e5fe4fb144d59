//! Each kind of metric, and the intervals around them.

use fateloom::{Pack, Setup};
use fateloom_lab::{Axis, Lab, Point};

use crate::coins::{lab, near, pack};

fn measure(lab: &Lab, metric: &str) -> Point {
    lab.sweep(&[Axis::new("core.needs", [1])], &[metric]).unwrap().points.remove(0)
}

#[test]
fn metrics_over_people_and_events_have_daily_series() {
    let lab = lab(r#"
        metric.rich.count = "money >= 5"
        metric.poor.share = "money < 5"
        metric.tosses.events = "finished"
        metric.anns = { events = "finished", with = { person = "ann", minutes = 60 } }
    "#)
    .days(2.5);
    let series =
        |metric| Vec::from_iter(measure(&lab, metric).series.iter().map(|it| (it.day, it.estimate.mean)));
    assert_eq!(series("tosses"), [(0.0, 0.0), (1.0, 48.0), (2.0, 96.0), (2.5, 120.0)]);
    assert_eq!(["rich", "poor", "anns"].map(|metric| measure(&lab, metric).estimate.mean), [1.0, 0.5, 60.0]);
    near(series("thirst")[1].1, 0.24);
}

#[test]
fn a_first_is_the_day_to_the_hour_or_else_the_length_of_the_run() {
    let lab = lab(r#"
        metric.tosses.events = "finished"
        metric.dozen.first = "metric.tosses >= 12 and person.ann.need.thirst > 0.05"
        metric.murder.first = "metric.killings > 0"
    "#);
    let [dozen, murder] = ["dozen", "murder"].map(|metric| measure(&lab, metric));
    assert_eq!(
        [(dozen.estimate.mean, dozen.never), (murder.estimate.mean, murder.never)],
        [(0.25, 0), (1.0, 4)]
    );
}

#[test]
fn bots_play_ventures_to_their_end() {
    let lab = lab(r#"
        items = ["ore"]
        settings.activities.skill_bonus = 0
        activity.dig = { minigame = "whack", settles = "yield" }
        activity.tame.minigame = "patience"
        activity.trek = { minigame = "spot", settles = "expedition", skill = "walking" }
        skill.walking = {}
        venture.mine = { activity = "dig", gives.ore = 10, when = "hour >= 6" }
        venture.tame = { activity = "tame", chance = 0.5 }
        venture.trek = { activity = "trek", phases = [{}, {}, {}] }
        metric.passive.bot = { venture = "mine", read = "items", times = 1 }
        metric.flawless.bot = { venture = "mine", read = "items", times = 1, skill = 1, person = "ann" }
        metric.tamed.bot = { venture = "tame", skill = 1, times = 100 }
        metric.trekked.bot = { venture = "trek", skill = 1, read = "modifier", times = 1 }
    "#);
    assert_eq!(
        ["passive", "flawless", "trekked"].map(|metric| measure(&lab, metric).estimate.mean),
        [10.0, 14.0, 1.4]
    );
    // 0.5 × 1.4, and three standard errors of 400 goes are 0.07.
    assert!((measure(&lab, "tamed").estimate.mean - 0.7).abs() < 0.07);
}

#[test]
fn bots_fight_duels() {
    let pack = "include = 'arena'
        metric.guard.duel = { side = 'guard', against = 'orc', times = 30 }
        metric.outnumbered.duel = { side = 'guard', against = ['orc', 'orc', 'orc', 'orc'], times = 30 }";
    let lab = Lab::new(&Pack::from_toml(pack).unwrap(), Setup::default()).unwrap().seeds(4);
    let [even, uneven] = ["guard", "outnumbered"].map(|metric| measure(&lab, metric));
    assert!(uneven.estimate.high < even.estimate.low && even.estimate.low < even.estimate.high);
    assert_eq!(even.series.len(), 1);
}

#[test]
fn intervals_hold_the_long_run_mean_about_95_times_in_100() {
    // Half a day is 24 tosses. With five seeds, a normal interval would hold 12 only 88 times in 100.
    let (pack, tries) = (pack(""), 400);
    let holds = |number: &u32| {
        let lab =
            Lab::new(&pack, Setup::default().seed(number.to_string())).unwrap().days(0.5).seeds(5).threads(1);
        let estimate = measure(&lab, "heads").estimate;
        (estimate.low..=estimate.high).contains(&12.0)
    };
    // Three standard errors either side of 380.
    let held = (0..tries).filter(holds).count();
    assert!((367..=393).contains(&held), "{held} of {tries}");
}

#[test]
fn a_rare_count_has_the_interval_of_events_that_come_at_random() {
    // With none seen, the most that could be expected in all is -ln 0.025.
    let estimate = measure(&lab("").seeds(20), "deaths").estimate;
    assert!(estimate.low == 0.0 && (estimate.high - 3.689 / 20.0).abs() < 1e-4, "{estimate:?}");

    // 0.12 a run. Student's interval has no width when all ten runs have none, which is three times in ten.
    let pack = pack("metric.rare.count = 'chance(0.06)'");
    let holds = |number: &u32| {
        let lab = Lab::new(&pack, Setup::default().seed(number.to_string())).unwrap();
        let estimate = measure(&lab.days(0.01).seeds(10).threads(1), "rare").estimate;
        (estimate.low..=estimate.high).contains(&0.12)
    };
    assert!((0..100).filter(holds).count() >= 92);
}
