//! The audit passes a sound pack and names what is wrong with a bad one.

use fateloom::audit::{Audit, Check, Report};
use fateloom::{Event, EventKind, Setup, World};

use crate::play::{near, pack};

const SOUND: &str = r#"
    person.ann.routine = "day"
    routine.day.entries = [{ hour = 6, do = "read", at = "inn" }, { hour = 22, do = "sleep", at = "inn" }]
    person.ann.at = "inn"
    action.sleep.tags = "sleep"
    action.read.label = "reading"
"#;

fn audit(more: &str) -> Report {
    Audit::default().run(&pack(more), Setup::default()).unwrap()
}

fn failed(more: &str) -> Vec<String> {
    audit(more).checks.into_iter().filter(|check| !check.passed).map(|check| check.name).collect()
}

#[test]
fn a_sound_pack_passes_and_is_surveyed() {
    let report = audit(&format!("{SOUND}need.calm = {{ start = 0, rise = 0.01 }}"));
    assert!(report.passed());
    // 8 hours in 24; 72 hours at 0.01; one decision at the start and two a day.
    near(report.shares["sleep"], 1.0 / 3.0);
    near(report.peak_needs["calm"], 0.72);
    assert_eq!((report.occupancy["inn"], report.decisions, report.people), ([1.0; 24], 7, 1));
}

#[test]
fn a_need_that_nothing_relieves_starves_unless_it_never_interrupts() {
    assert_eq!(failed(&format!("{SOUND}need.hunger.rise = 0.1")), ["starvation"]);
    assert!(failed(&format!("{SOUND}need.ennui = {{ rise = 0.1, urgent = 2 }}")).is_empty());
}

#[test]
fn never_sleeping_fails_only_where_there_is_sleep_to_be_had() {
    assert_eq!(failed("action = { hum.appeal = 1, sleep.tags = 'sleep' }"), ["sleep"]);
    assert!(failed("action.hum.appeal = 1").is_empty());
}

#[test]
fn idling_for_over_four_hours_is_being_stuck_except_for_a_player() {
    assert_eq!(failed("action.hum = { appeal = 1, hours = [6, 24] }"), ["stuck"]);
    assert!(failed("action.hum = { appeal = 1, hours = [3, 24] }").is_empty());
    assert!(failed("person.ann.player = true").is_empty());
}

#[test]
fn effects_that_set_each_other_off_fail() {
    let looping =
        "action.read.then = ['wish(more)', 'grant(more)']\nwish.more.then = ['wish(more)', 'grant(more)']";
    assert_eq!(failed(&format!("{SOUND}{looping}")), ["runaway"]);
}

#[test]
fn a_check_of_ones_own_hears_the_start_each_sample_and_the_end() {
    struct Nosy;
    impl Check for Nosy {
        fn name(&self) -> &str {
            "nosy"
        }
        fn listens_to(&self) -> &[EventKind] {
            &[EventKind::Finished]
        }
        fn start(&mut self, world: &World, failures: &mut Vec<String>) {
            failures.push(format!("start {}", world.minute()));
        }
        fn sample(&mut self, world: &World, events: &[Event], failures: &mut Vec<String>) {
            let finished = events.iter().filter(|event| event.what.kind() == EventKind::Finished);
            failures.push(format!("{} by {}", finished.count(), world.minute()));
        }
        fn end(&mut self, world: &World, failures: &mut Vec<String>) {
            failures.push(format!("end {}", world.minute()));
        }
    }
    let report =
        Audit::default().days(0.5).every(300.0).check(Nosy).run(&pack(SOUND), Setup::default()).unwrap();
    assert!(!report.passed());
    assert_eq!(
        report.checks.last().unwrap().examples,
        ["start 0", "0 by 300", "1 by 600", "0 by 720", "end 720"]
    );
}

#[test]
fn drift_flags_shares_that_moved_by_more_than_the_tolerance() {
    let (before, after) = (audit(SOUND), audit(&SOUND.replace("hour = 6", "hour = 8")));
    // Two hours in 24 is 0.083.
    assert_eq!(Vec::from_iter(after.drift(&before, 0.05).into_iter().map(|it| it.action)), ["read", "sleep"]);
    assert_eq!(after.drift(&before, 0.09), []);
}

#[test]
fn an_audit_that_cannot_run_is_refused() {
    for audit in [Audit::default().days(-1.0), Audit::default().days(f64::NAN), Audit::default().every(0.0)] {
        assert!(audit.run(&pack(SOUND), Setup::default()).is_err());
    }
}

#[test]
fn a_plan_that_never_ends_a_child_older_than_its_parent_and_a_story_that_never_relaxes_each_fail() {
    let fails = |more: &str, check: &str| {
        let report = Audit::default().days(9.0).run(&pack(more), Setup::default()).unwrap();
        assert!(report.checks.iter().any(|each| each.name == check && !each.passed), "{report:?}");
    };
    fails("task.vigil = { appeal = 1, methods = [{ do = 'wait:6000' }] }", "livelihoods");
    fails("person.bo.age = 20\nperson.cy = { age = 40, parents = 'bo' }", "families");
    fails("storylet.alarm = { mtb = 1, bump = 1 }", "pacing");
}

#[test]
fn a_newborn_is_not_faulted_for_the_night_before_it_came() {
    let setup = Setup::default().set("lifecycle.births", 1000);
    let report = Audit::default().days(2.0).run(&fateloom::Pack::bundled("town").unwrap(), setup).unwrap();
    assert!(report.people > 24 && report.passed(), "{:?}", report.checks);
}
