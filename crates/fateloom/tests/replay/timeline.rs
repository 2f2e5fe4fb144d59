//! Seeking, branching, marks and forks.

use fateloom::input::{SetFact, SetVariable, Tune};
use fateloom::{Error, EventKind, Pack, Setup, World};

use crate::{hamlet, hamlet_at, kinds, money};

fn gift(amount: i32) -> SetVariable {
    SetVariable::new("pip", "money", amount)
}

/// At minute 900, with a gift at 600.
fn gifted() -> World {
    let mut world = hamlet_at(600.0);
    world.apply(gift(5)).unwrap();
    world.advance_to(900.0, &mut ()).unwrap();
    world
}

#[test]
fn the_past_hashes_as_it_did_whatever_lies_ahead() {
    let (mut world, mut heard) = (gifted(), Vec::new());
    assert_eq!(world.seek(599.5, &mut heard).unwrap(), 599.5);
    assert_eq!(kinds(&heard), [EventKind::Sought]);
    assert_eq!(world.hash(), hamlet_at(599.5).hash());
    assert_eq!((world.history().inputs_ahead, world.history().latest), (1, 900.0));

    world.advance_to(900.0, &mut ()).unwrap();
    assert_eq!(world.hash(), gifted().hash());
}

#[test]
fn a_new_input_in_the_past_replaces_the_future_but_a_refused_one_does_not() {
    let mut world = gifted();
    world.mark("later");
    world.seek(300.0, &mut ()).unwrap();
    world.apply(SetVariable::new("nobody", "money", 1)).unwrap_err();
    assert_eq!(world.history().inputs_ahead, 1);

    world.apply(gift(2)).unwrap();
    assert!(world.seek_mark("later", &mut ()).is_err());
    world.seek(900.0, &mut ()).unwrap();
    assert_eq!(money(&world, "pip"), 2.0);
}

#[test]
fn a_game_that_sends_the_same_input_again_keeps_its_future() {
    let mut world = gifted();
    world.apply(gift(7)).unwrap();
    let hash = world.hash();

    world.seek(300.0, &mut ()).unwrap();
    world.advance_to(600.0, &mut ()).unwrap();
    world.apply(gift(5)).unwrap();
    assert_eq!(world.history().inputs_ahead, 1);
    world.advance_to(900.0, &mut ()).unwrap();
    world.apply(gift(7)).unwrap();
    assert_eq!(world.hash(), hash);
}

#[test]
fn a_fork_keeps_both_futures() {
    let mut world = gifted();
    world.seek(300.0, &mut ()).unwrap();
    let mut fork = world.fork();
    fork.advance_to(900.0, &mut ()).unwrap();
    world.advance_to(900.0, &mut ()).unwrap();
    assert_eq!((world.hash(), fork.hash()), (gifted().hash(), hamlet_at(900.0).hash()));
}

#[test]
fn a_mark_can_lie_between_two_inputs_of_one_minute() {
    let mut world = hamlet_at(600.0);
    world.apply(gift(1)).unwrap();
    world.mark("between");
    let hash = world.hash();
    world.apply(gift(2)).unwrap();
    world.advance(200.0, &mut ()).unwrap();

    world.seek_mark("between", &mut ()).unwrap();
    assert_eq!((world.hash(), money(&world, "pip")), (hash, 1.0));
}

#[test]
fn an_expired_mark_fails_and_changes_nothing() {
    let mut world = hamlet_at(100.0);
    world.mark("dawn");
    world.advance(3000.0, &mut ()).unwrap();
    assert!(matches!(world.seek_mark("dawn", &mut ()), Err(Error::MarkExpired(_))));
    assert_eq!(world.hash(), hamlet_at(3100.0).hash());
    assert!(world.history().marks.is_empty());
}

#[test]
fn a_day_is_always_kept_and_older_snapshots_are_thinned() {
    let mut world = hamlet();
    for _ in 0..150 {
        world.advance(37.0, &mut ()).unwrap();
        let history = world.history();
        assert!(history.earliest <= (world.minute() - 1440.0).max(0.0), "{history:?} at {}", world.minute());
        // 16 over the last four hours, one an hour for the 20 before, and a few at the edges.
        assert!(history.snapshots.len() <= 40, "{history:?}");
    }
    let earliest = world.history().earliest;
    assert!(earliest > world.minute() - 1440.0 - 180.0);
    assert_eq!(world.seek(0.0, &mut ()).unwrap(), earliest);
    assert_eq!(world.hash(), hamlet_at(earliest).hash());
}

#[test]
fn with_no_memory_to_spare_two_snapshots_still_reach_back_a_day() {
    let mut world =
        World::new(&Pack::bundled("town").unwrap(), Setup::default().set("timeline.memory", 0)).unwrap();
    for _ in 0..20 {
        world.advance(333.0, &mut ()).unwrap();
        let history = world.history();
        assert!(
            history.snapshots.len() <= 2 && history.earliest <= (world.minute() - 1440.0).max(0.0),
            "{history:?}"
        );
    }
}

#[test]
fn packed_snapshots_rewind_save_and_explain_as_whole_ones_do() {
    let town = |memory, minutes| {
        let setup = Setup::default().set("timeline.memory", memory);
        let mut world = World::new(&Pack::bundled("town").unwrap(), setup).unwrap();
        world.advance(minutes, &mut ()).unwrap();
        world
    };
    // Just after the latest snapshot, so that a last decision lies before it.
    let (packed, whole, earlier) = (town(0, 4385.0), town(100, 4385.0), town(100, 3000.0));
    assert_eq!(packed.history().snapshots.len(), 2);
    assert_eq!(packed.why("maud_marsh").unwrap(), whole.why("maud_marsh").unwrap());
    for mut world in [World::load(&packed.save(), fateloom::Reload::default()).unwrap().world, packed] {
        world.seek(3000.0, &mut ()).unwrap();
        assert_eq!(world.hash(), earlier.hash());
        world.advance_to(4385.0, &mut ()).unwrap();
        assert_eq!(world.hash(), whole.hash());
    }
}

#[test]
fn without_history_the_past_is_refused_and_why_needs_watching() {
    let mut world = hamlet();
    world.apply(Tune::new([("timeline.enabled", false)])).unwrap();
    world.watch("ann", true).unwrap();
    world.advance(600.0, &mut ()).unwrap();

    assert!(matches!(world.seek(10.0, &mut ()), Err(Error::NoHistory)));
    assert!(matches!(world.why("bea"), Err(Error::NoDecision(_))));
    assert_eq!(world.why("ann").unwrap(), hamlet_at(600.0).why("ann").unwrap());
    assert_eq!(world.hash(), hamlet_at(600.0).hash());
}

#[test]
fn decisions_recovered_by_replay_are_those_that_were_made() {
    let mut watched = hamlet();
    watched.watch("cy", true).unwrap();
    watched.advance(1000.0, &mut ()).unwrap();
    let made = watched.decisions("cy").unwrap();
    assert_eq!(made.len(), 12);

    let unwatched = hamlet_at(1000.0);
    assert_eq!(unwatched.decisions("cy").unwrap(), made);
    let alone = made.windows(2).find(|pair| pair[0].minute + 1.0 < pair[1].minute).unwrap();
    assert_eq!(unwatched.why_at("cy", alone[0].minute + 1.0).unwrap(), alone[0]);
}

#[test]
fn times_that_are_not_times_are_refused() {
    let mut world = hamlet_at(10.0);
    for minutes in [-1.0, f64::NAN, f64::INFINITY, 2e9] {
        assert!(
            world.advance(minutes, &mut ()).is_err() && world.seek(minutes, &mut ()).is_err(),
            "{minutes}"
        );
    }
    assert_eq!(world.hash(), hamlet_at(10.0).hash());
}

#[test]
fn setting_a_fact_to_the_value_it_has_leaves_the_future_alone() {
    let mut world = gifted();
    world.seek(300.0, &mut ()).unwrap();
    assert!(!world.apply(SetFact::new("rain", false)).unwrap().recorded);
    world.advance_to(900.0, &mut ()).unwrap();
    assert_eq!(world.hash(), gifted().hash());
}

#[test]
fn a_snapshot_is_packed_half_an_hour_late_and_in_the_spare_time_of_frames() {
    let setup = Setup::default().people(200).set("timeline.memory", 0);
    let mut world = World::new(&Pack::bundled("town").unwrap(), setup).unwrap();
    world.advance_to(1440.0 + 29.0, &mut ()).unwrap();
    assert_eq!(world.history().snapshots, [0.0]);
    while world.history().snapshots.len() < 2 {
        world.tick(1.0, 1.0, fateloom::Budget::Steps(1), &mut ()).unwrap();
    }
    assert!((1469.0..=1500.0).contains(&world.history().snapshots[1]));

    // The clock is read once at the start, and once for each page. With this one, half of 4 ms is 7 pages.
    let mut looks_in_a_frame = || {
        let mut looks = 0.0;
        let mut clock = || {
            looks += 1.0;
            looks / 4.0
        };
        world.tick(0.0, 1.0, fateloom::Budget::Clock(&mut clock), &mut ()).unwrap();
        looks
    };
    let looks = [(); 20].map(|()| looks_in_a_frame());
    assert_eq!((looks[0], looks[19]), (9.0, 1.0), "{looks:?}");
}

#[test]
fn frames_take_the_snapshots_that_one_long_run_does_and_let_as_many_go() {
    for memory in [0, 100] {
        let setup = Setup::default().set("timeline.memory", memory);
        let mut straight = World::new(&Pack::bundled("town").unwrap(), setup).unwrap();
        let mut framed = straight.clone();
        for day in 1..=4 {
            let evening = f64::from(day * 1440 - 300);
            straight.advance_to(evening, &mut ()).unwrap();
            while framed.minute() < evening {
                framed.advance(0.25, &mut ()).unwrap();
            }
            let recent =
                |world: &World| world.history().snapshots.iter().filter(|at| **at > evening - 181.0).count();
            assert!(recent(&framed).abs_diff(recent(&straight)) <= 1, "{:?}", framed.history());
            assert!(framed.history().snapshots[0] > evening - 2.0 * 1440.0, "{:?}", framed.history());
            assert!(memory > 0 || framed.history().snapshots.len() == straight.history().snapshots.len());
        }
    }
}

#[test]
fn an_audit_that_is_broken_off_is_a_shorter_one() {
    use std::ops::ControlFlow::{Break, Continue};
    let (pack, audit) = (hamlet().pack().clone(), |days| fateloom::audit::Audit::default().days(days));
    let at_a_quarter = |share| if share < 0.25 { Continue(()) } else { Break(()) };
    let broken_off = audit(2.0).run_with_progress(&pack, Setup::default(), at_a_quarter).unwrap();
    assert_eq!(broken_off, audit(0.5).run(&pack, Setup::default()).unwrap());
}
