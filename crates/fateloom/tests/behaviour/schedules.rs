//! Routines and jobs: what they ask for, for how long, and what breaks in on them.

use fateloom::input::{Direct, Put, SetFact};
use fateloom::{Layer, Setup};

use crate::play::{DAY, HOUR, Play, near};

fn routine(entries: &str, more: &str) -> Play {
    Play::new(&format!("person.ann.routine = 'day'\nroutine.day.entries = [{entries}]\n{more}"))
}

#[test]
fn each_entry_stretches_to_the_next_and_the_last_wraps_overnight() {
    let mut play = routine(
        "{ hour = 6, do = 'read', at = 'inn' }, { hour = 8 }, { hour = 22, do = 'sleep', at = 'home' }",
        "action = { read = {}, sleep = {} }",
    );
    assert_eq!(
        play.to(DAY + 6.0 * HOUR).diary("ann"),
        "0 start sleep, 360 finish sleep, 360 to inn, 370 start read, 480 finish read, \
         1320 to house, 1330 start sleep, 1800 finish sleep, 1800 to inn"
    );
}

#[test]
fn an_action_may_opt_out_of_stretching_and_is_dropped_when_its_entry_ends() {
    let mut play =
        routine("{ hour = 0, do = 'read' }, { hour = 1 }", "action.read = { minutes = 40, stretch = false }");
    assert_eq!(play.to(70.0).diary("ann"), "0 start read, 40 finish read, 40 start read, 60 drop read");
}

#[test]
fn with_under_five_minutes_left_an_act_lasts_five_or_its_own_length() {
    // She arrives at minute 10, and the entry ends at 12.
    for (minutes, end) in [(30, 15.0), (3, 13.0)] {
        let more = format!("action.read.minutes = {minutes}");
        let mut play = routine("{ hour = 0, do = 'read', at = 'inn' }, { hour = 0.2 }", &more);
        assert_eq!(play.to(10.0).body("ann").unwrap().end, Some(end));
    }
}

#[test]
fn anything_here_takes_what_the_place_has_at_its_own_length() {
    let mut play = routine(
        "{ hour = 0, do = 'anything', at = 'inn', with = 'bob' }, { hour = 9 }",
        r#"person.bob = { home = "mill", player = true }
        place.inn.tags = "tavern"
        place.inn.offers = "darts"
        action.drink = { at = "tag:tavern", appeal = 1, minutes = 20 }
        action.darts = { at = [], appeal = 1, minutes = 20 }
        action.hum = { appeal = 1, minutes = 20 }
        action.grind = { at = "mill", appeal = 100 }"#,
    );
    let options = play.why("ann").unwrap().options;
    let required = options.iter().filter(|option| option.layer == Layer::Routine);
    let found = Vec::from_iter(required.map(|it| format!("{} {}", it.action, it.place.as_ref().unwrap())));
    assert_eq!(found, ["drink inn", "darts inn", "hum inn"]);
    let body = play.to(10.0).body("ann").unwrap();
    assert_eq!((body.end, body.companion.as_deref()), (Some(30.0), Some("bob")));
}

#[test]
fn a_boundary_breaks_off_a_lower_rank_but_not_an_equal_one() {
    for (rank, expected) in [(0.9, "0 start hum, 60 drop hum, 60 start read"), (1.0, "0 start hum")] {
        let more = format!("action.read = {{}}\naction.hum = {{ appeal = 1, minutes = 300, rank = {rank} }}");
        let mut play = routine("{ hour = 0 }, { hour = 1, do = 'read' }", &more);
        let diary = play.to(61.0).diary("ann");
        assert_eq!(diary, expected);
    }
}

#[test]
fn a_boundary_interrupts_a_walk() {
    let mut play = routine(
        "{ hour = 0 }, { hour = 0.2, do = 'read', at = 'home' }",
        "action.read = {}\naction.grind = { at = 'mill', appeal = 1 }",
    );
    // 12 minutes of 30 is short of halfway, so she is back at the house.
    assert_eq!(play.to(13.0).diary("ann"), "0 to mill, 12 start read");
}

#[test]
fn carrying_on_keeps_the_later_checks() {
    let mut play = routine(
        "{ hour = 0 }, { hour = 1 }, { hour = 2 }, { hour = 3, do = 'read' }",
        "action.read = {}\naction.hum = { appeal = 1, minutes = 600 }",
    );
    assert_eq!(play.to(181.0).diary("ann"), "0 start hum, 180 drop hum, 180 start read");
    assert_eq!(play.times("decided"), [0.0, 60.0, 120.0, 180.0]);
}

#[test]
fn checks_once_merges_checks_that_fall_together() {
    let more = r#"person.ann.routine = "day"
        person.ann.job = "hand"
        routine.day.entries = [{ hour = 0 }, { hour = 1 }]
        job.hand = { action = "hum", shifts = [1, 2] }
        action.hum = { appeal = 1, minutes = 600, rank = 9 }"#;
    for (once, times) in [(false, vec![0.0, 60.0, 60.0]), (true, vec![0.0, 60.0])] {
        let mut play = Play::with(more, Setup::default().set("core.checks_once", once));
        assert_eq!(play.to(61.0).times("decided"), times);
    }
}

#[test]
fn the_first_variant_that_fits_applies_and_is_tested_at_each_reading() {
    let mut play = routine(
        "{ hour = 0, do = 'toil' }",
        r#"facts.rain = false
        settings.core.week = 3
        action = { toil.stretch = false, rest.stretch = false, shelter.stretch = false }
        routine.day.variants = [
            { when = "fact.rain", entries = [{ hour = 0, do = "shelter" }] },
            { days = [1], entries = [{ hour = 0, do = "rest" }] },
        ]"#,
    );
    for (day, action) in [(0.0, "toil"), (1.0, "rest"), (2.0, "toil"), (4.0, "rest")] {
        assert_eq!(play.to(day * DAY + 10.0).doing("ann"), format!("{action} at house"));
    }
    assert_eq!(play.apply(SetFact::new("rain", true)).to(4.0 * DAY + 30.0).doing("ann"), "shelter at house");
}

#[test]
fn with_no_variant_that_fits_there_is_no_routine() {
    let mut play = Play::new(
        r#"person.ann.routine = "day"
        routine.day.variants = [{ days = [1], entries = [{ hour = 0, do = "rest" }] }]
        action.rest = {}"#,
    );
    assert_eq!(play.to(3.0 * DAY).diary("ann"), "1440 start rest, 2880 finish rest");
}

#[test]
fn the_night_ends_when_tomorrows_variant_says() {
    let mut play = routine(
        "{ hour = 6 }, { hour = 22, do = 'sleep' }",
        "action.sleep = {}
        routine.day.variants = [{ days = [1], entries = [{ hour = 9 }, { hour = 23, do = 'sleep' }] }]",
    );
    // 09:00 on day 1, and 06:00 on day 2.
    assert_eq!(play.to(2.5 * DAY).times("finished"), [360.0, 1980.0, 3240.0]);
}

const MILLER: &str = r#"
    person.ann.job = "miller"
    action.grind.at = "inn"
    job.miller.at = "mill"
    job.miller.action = "grind"
    job.miller.wage = 6
"#;

#[test]
fn a_job_is_done_at_its_place_to_the_end_of_each_shift_and_paid_by_the_hour() {
    let mut play = Play::new(&format!("{MILLER}job.miller.shifts = [[1, 3], [4, 5]]"));
    assert_eq!(
        play.to(6.0 * HOUR).diary("ann"),
        "60 to mill, 90 start grind, 180 finish grind, 240 start grind, 300 finish grind"
    );
    // The walk is unpaid: (1.5 + 1) × 6.
    near(play.money("ann"), 15.0);
}

#[test]
fn a_night_shift_belongs_to_the_day_it_starts() {
    let mut play = Play::new(&format!(
        "{MILLER}person.ann.at = 'mill'\njob.miller.shifts = [22, 2]\njob.miller.days = [1]"
    ));
    // From 22:00 on day 1 to 02:00 on day 2.
    assert_eq!(play.to(7.0 * DAY).diary("ann"), "2760 start grind, 3000 finish grind");
}

#[test]
fn a_job_outranks_a_routine_unless_the_entry_says_otherwise() {
    let job = format!("{MILLER}job.miller.shifts = [0, 8]\naction.read = {{}}");
    assert_eq!(routine("{ hour = 0, do = 'read' }", &job).doing("ann"), "walk to mill");
    assert_eq!(routine("{ hour = 0, do = 'read', rank = 2.1 }", &job).doing("ann"), "read at house");
}

#[test]
fn a_worker_is_let_into_the_closed_workplace_and_nobody_else() {
    let mut play = Play::new(&format!(
        "{MILLER}job.miller.shifts = [0, 8]\nplace.mill.hours = [12, 13]\nperson.bob.home = 'house'"
    ));
    play.apply(Direct::new("bob", "grind").place("mill")).to(31.0);
    assert_eq!([play.doing("ann"), play.doing("bob")], ["grind at mill", "wait at house"]);
}

#[test]
fn work_broken_off_is_paid_for_the_time_done() {
    let mut play = Play::new(&format!("{MILLER}job.miller.shifts = [0, 8]\nperson.ann.at = 'mill'"));
    near(play.to(20.0).apply(Put::new("ann", "house")).money("ann"), 2.0);
}

#[test]
fn only_time_on_shift_is_paid_when_the_work_is_also_a_pleasure() {
    for (shifts, stretch) in [("[1, 2]", true), ("[1, 2]", false), ("[0, 1]", false)] {
        let mut play = Play::new(&format!(
            "person.ann.job = 'poet'
            job.poet = {{ action = 'write', shifts = {shifts}, wage = 6 }}
            action.write = {{ appeal = 1, minutes = 100, stretch = {stretch} }}"
        ));
        near(play.to(6.0 * HOUR).money("ann"), 6.0);
    }
}

#[test]
fn losing_a_job_ends_the_shift_and_pays_for_the_hours_worked() {
    let mut play = Play::new(
        "action.sweep.rank = -1
        job.sweeper = { at = 'house', action = 'sweep', shifts = [0, 8], wage = 2 }
        person.ann.job = 'sweeper'",
    );
    play.to(3.0 * HOUR)
        .send(serde_json::json!({ "do": "patch_person", "person": "ann", "with": { "job": "" } }));
    assert_eq!(play.to(4.0 * HOUR).doing("ann"), "wait at house");
    near(play.money("ann"), 6.0);
}
