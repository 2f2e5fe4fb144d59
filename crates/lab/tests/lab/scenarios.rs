//! Scenarios, drift, and content that never comes up.

use fateloom::Setup;
use fateloom_lab::Lab;

use crate::coins::{lab, pack};

#[test]
fn a_scenario_passes_on_enough_seeds_and_says_why_it_does_not() {
    let results = lab(r#"
        [scenario.newcomer]
        inputs = [{ at = 90, do = "add_person", id = "cy", with = { home = "yard" } }]
        expect = ["person.cy.var.heads >= 3", "metric.heads >= 3"]
        [scenario.even]
        expect = "person.ann.var.heads == 1"
        by_day = 0.05
        seeds = 200
        [scenario.even_will_do]
        expect = "person.ann.var.heads == 1"
        by_day = 0.05
        seeds = 200
        share = 0.35
        [scenario.dry]
        always = "metric.thirst < 0.095"
        [scenario.refused]
        inputs = [{ do = "log", text = "" }, { do = "hold", person = "nobody" }]
        expect = "true"
    "#)
    .scenarios()
    .unwrap();
    assert_eq!(
        Vec::from_iter(results.iter().map(|it| (it.passed, it.needed))),
        [(true, 9), (false, 180), (true, 70), (false, 9), (false, 9)]
    );
    // One toss each, and three standard errors are 21.
    assert!((79..=121).contains(&results[1].misses.len()));
    assert_eq!(results[1].misses[0].why, "`person.ann.var.heads == 1` still did not hold on Day 0 01:12");
    assert_eq!(results[3].misses[0].why, "`metric.thirst < 0.095` did not hold on Day 0 10:00");
    assert!(results[4].misses[0].why.starts_with("inputs[1] was refused: person: unknown person `nobody`"));
}

#[test]
fn always_is_looked_at_between_the_inputs_too() {
    let results = lab(r#"
        [scenario.parched]
        always = "person.ann.need.thirst < 0.9"
        inputs = [
            { at = 60, do = "set_need", person = "ann", need = "thirst", level = 1 },
            { at = 600, do = "set_need", person = "ann", need = "thirst", level = 0 },
        ]
        by_day = 1
    "#)
    .scenarios()
    .unwrap();
    assert!(results[0].misses[0].why.ends_with("did not hold on Day 0 01:00"));
}

#[test]
fn content_is_unseen_unless_a_run_or_a_scenario_has_it() {
    let survey = lab(r#"
        action.fly = { appeal = 1, when = "false" }
        action.bow.rank = -1
        scenario.bowing = { inputs = [{ do = "act", person = "ann", action = "bow" }], expect = "true" }
    "#)
    .survey()
    .unwrap();
    assert_eq!(survey.unseen["action"], ["fly"]);
}

#[test]
fn drift_is_what_has_moved_beyond_noise_and_beyond_the_tolerance() {
    let survey = |setup| Lab::new(&pack(""), setup).unwrap().days(1.0).seeds(8).survey().unwrap();
    let baseline = survey(Setup::default()).metrics;
    assert_eq!(survey(Setup::default().seed("other")).drift(&baseline, 0.0), []);

    let thirstier = survey(Setup::default().set("core.needs", 1.1));
    assert_eq!(
        Vec::from_iter(thirstier.drift(&baseline, 0.05).iter().map(|it| it.metric.as_str())),
        ["thirst"]
    );
    assert_eq!(thirstier.drift(&baseline, 0.15), []);
}
