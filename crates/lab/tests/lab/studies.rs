//! Sweeps, comparisons and sensitivity.

use fateloom::{Name, Setup, World};
use fateloom_lab::{Axis, Error, Interval, Lab, Target};
use serde_json::{Value, json};

use crate::coins::{lab, near, pack};

const ALL: &[&str] = &[];

fn set(key: &str, value: impl Into<Value>) -> [(Name, Value); 1] {
    [(key.into(), value.into())]
}

#[test]
fn a_sweep_of_two_settings_has_every_pair() {
    let axes = [Axis::new("core.needs", [1, 2]), Axis::new("core.needStart", [0.1, 0.3])];
    let sweep = lab("need.itch.rise = 0.01\nmetric.itch.mean = 'need.itch'").sweep(&axes, &["itch"]).unwrap();
    assert_eq!(sweep.keys, ["core.needs", "core.need_start"]);
    for (point, expected) in sweep.points.iter().zip([0.34, 0.54, 0.58, 0.78]) {
        near(point.estimate.mean, expected);
    }
}

#[test]
fn an_axis_goes_by_steps_or_by_ratios_and_keeps_whole_numbers_whole() {
    let values = |key, low, high| json!(lab("").axis(&Interval::new(key, low, high), 3).unwrap().values);
    assert_eq!(values("core.needs", 1.0, 2.0), json!([1.0, 1.5, 2.0]));
    assert_eq!(values("core.needs", 0.1, 10.0), json!([0.1, 1.0, 10.0]));
    assert_eq!(values("core.top", 0.5e1, 6.5), json!([5, 6]));
}

#[test]
fn results_are_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let lab = lab("").threads(threads);
        let solved =
            lab.solve(&[Target::new("thirst", 0.5)], &[Interval::new("core.needs", 0.1, 4.0)]).unwrap();
        (lab.sweep(&[Axis::new("core.needs", [1, 2])], &["heads"]).unwrap(), solved, lab.survey().unwrap())
    });
    assert_eq!(one, three);
}

#[test]
fn a_comparison_is_paired_and_says_what_moved() {
    let comparison = lab("").compare(&set("core.needs", 2), ALL).unwrap();
    let [heads, thirst] = ["heads", "thirst"].map(|metric| &comparison.metrics[metric]);
    assert_eq!((heads.difference, heads.low, heads.moved, thirst.moved), (0.0, 0.0, false, true));
    assert!(heads.before[1].estimate.low < heads.before[1].estimate.high);
    near(thirst.difference, 0.24);
    assert_eq!(comparison.divergence, None);
}

#[test]
fn a_comparison_finds_where_the_histories_part() {
    // At ten times the rate, thirst passes 0.25 between the second toss and the third.
    let lab =
        lab("action.drink = { rank = 5, appeal = 1, when = 'need.thirst > 0.25', relieves.thirst = 1 }");
    let parting = lab.compare(&set("core.needs", 10), ALL).unwrap().divergence.unwrap();
    assert_eq!((parting.minute, parting.seed.as_str()), (180.0, "fateloom/1"));
    assert!(parting.baseline.unwrap().contains("toss") && parting.changed.unwrap().contains("drink"));
}

#[test]
fn forks_of_a_save_start_alike_and_then_have_their_own_dice() {
    let mut world = World::new(&pack(""), Setup::default()).unwrap();
    world.advance(1440.0, &mut ()).unwrap();
    let comparison = Lab::forking(&world).days(1.0).seeds(6).compare(&set("core.needs", 2), ALL).unwrap();
    let [start, end] = [0, 1].map(|day| comparison.metrics["heads"].before[day].estimate);
    assert_eq!([start.low, start.high], [world.metrics()["heads"]; 2]);
    assert!(end.low < end.high && comparison.metrics["heads"].difference == 0.0);
    near(comparison.metrics["thirst"].after[1].estimate.mean, 0.24 + 0.48);
}

#[test]
fn a_fork_with_other_dice_has_the_same_people() {
    let world = World::new(&fateloom::Pack::bundled("town").unwrap(), Setup::default()).unwrap();
    let fork = world.reroll("other");
    for person in world.people() {
        assert_eq!(fork.relations(&person.id), world.relations(&person.id));
    }
}

#[test]
fn sensitivity_ranks_every_knob() {
    let found = lab("").seeds(2).sensitivity("thirst", &[]).unwrap();
    let [first, second] = [0, 1].map(|at| &found.settings[at]);
    assert_eq!(
        (first.key.as_str(), first.moved, second.moved, found.settings.len() > 30),
        ("core.needs", true, false, true)
    );
    near(first.effect.mean, 0.48 - 0.12);
}

#[test]
fn what_is_wrong_is_refused_before_any_run() {
    let lab = lab("");
    let sweep = |key, value: f64, metric| lab.sweep(&[Axis::new(key, [1.0, value])], &[metric]).map(drop);
    let solve =
        |key, low, high| lab.solve(&[Target::new("heads", 9.0)], &[Interval::new(key, low, high)]).map(drop);
    for (refused, words) in [
        (sweep("core.needs", 2.0, "head"), "unknown metric `head`; did you mean `heads`?"),
        (sweep("core.neds", 2.0, "heads"), "did you mean `core.needs`?"),
        (sweep("core.needs", -1.0, "heads"), "core.needs: expected a number from 0 to 1000, found -1"),
        (solve("core.needs", 2.0, 2.0), "the interval 2..2 leaves nothing to choose from"),
        (solve("core.needs", 3.0, 2.0), "leaves nothing"),
        (solve("core.top", 2.2, 2.8), "leaves nothing"),
        (solve("core.needs", 0.0, 2000.0), "expected an interval within 0..1000, found 0..2000"),
        (solve("core.needs", f64::NAN, 2.0), "expected an interval within"),
        (solve("modules.harm", 0.0, 1.0), "not a single number"),
        (lab.clone().seeds(1).survey().map(drop), "seeds: expected 2 to"),
        (lab.clone().days(f64::NAN).survey().map(drop), "days: expected 0 to"),
    ] {
        let message = refused.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(lab.control().runs(), (0, 0));
}

#[test]
fn a_study_that_is_stopped_keeps_the_seeds_that_it_has() {
    let lab = lab("").seeds(100_000);
    let (control, axes) = (lab.control(), [Axis::new("core.needs", [1, 2])]);
    let sweep = std::thread::scope(|scope| {
        scope.spawn(|| {
            while control.runs().0 < 200 {
                std::thread::yield_now();
            }
            control.stop();
        });
        lab.sweep(&axes, &["thirst"]).unwrap()
    });
    assert!(!sweep.complete && (2..100_000).contains(&sweep.seeds));
    near(sweep.points[1].estimate.mean, 0.48);
    assert!(matches!(lab.sweep(&axes, &["thirst"]), Err(Error::Stopped)));
}

#[test]
fn a_survey_that_is_stopped_keeps_its_scenarios_and_the_seeds_that_it_has() {
    let lab = lab("scenario.dawn.expect = 'hour >= 6'\naction.fly.rank = -1").seeds(100_000);
    let control = lab.control();
    let survey = std::thread::scope(|scope| {
        scope.spawn(|| {
            while control.runs().0 < 30 {
                std::thread::yield_now();
            }
            control.stop();
        });
        lab.survey().unwrap()
    });
    assert!(!survey.complete && survey.scenarios[0].passed && survey.unseen.is_empty());
    assert!((2..100_000).contains(&survey.metrics["thirst"].len()));
    near(survey.metrics["thirst"][0], 0.24);
    assert!(lab.survey().unwrap().scenarios.is_empty());
}
