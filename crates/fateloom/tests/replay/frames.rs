//! `tick` and its budget.

use fateloom::input::{Timer, Tune};
use fateloom::{Budget, Event, EventKind, Pack, Setup, Sink, World};

use crate::{hamlet, hamlet_at};

fn crowd() -> World {
    World::new(&Pack::bundled("town").unwrap(), Setup::default().people(300)).unwrap()
}

#[test]
fn a_frame_covers_seconds_times_rate_times_speed() {
    let mut world = hamlet();
    world.apply(Tune::new([("core.minutes_per_second", 4)])).unwrap();
    assert_eq!(world.tick(0.5, 3.0, Budget::Unlimited, &mut ()).unwrap().minute, 6.0);
    assert_eq!(world.tick(0.5, 0.0, Budget::Unlimited, &mut ()).unwrap().minute, 6.0);
    assert_eq!(world.hash(), hamlet_at(6.0).hash());
}

#[test]
fn frames_shorter_than_a_millisecond_add_up() {
    let mut world = hamlet();
    for _ in 0..10_000 {
        world.tick(1e-6, 1.0, Budget::Unlimited, &mut ()).unwrap();
    }
    assert!((world.minute() - 0.01).abs() < 2e-5, "{}", world.minute());
}

#[test]
fn a_frame_stops_short_of_its_budget() {
    // Each look at this clock finds that 0.7 ms have passed, so a sixth slice would end at 4.2.
    let mut elapsed = -0.7;
    let mut clock = || {
        elapsed += 0.7;
        elapsed
    };
    let tick = crowd().tick(1.0, 1.0, Budget::Clock(&mut clock), &mut ()).unwrap();
    assert!((elapsed - 3.5_f64).abs() < 1e-9, "{elapsed}");
    assert_eq!((tick.minute, tick.behind), (0.0, 1.0));
}

#[test]
fn the_shortfall_is_made_up_but_only_to_its_bound() {
    let mut world = crowd();
    for _ in 0..5 {
        world.tick(0.5, 2.0, Budget::Steps(1), &mut ()).unwrap();
    }
    // Five minutes were asked for, but only a second's worth, two minutes, is carried.
    let tick = world.tick(0.5, 2.0, Budget::Unlimited, &mut ()).unwrap();
    assert_eq!((tick.minute, tick.behind), (3.0, 0.0));
}

#[test]
fn reverse_play_goes_back_through_the_same_states_and_stops_at_the_start() {
    let mut world = hamlet_at(100.0);
    let tick = world.tick(1.0, -60.0, Budget::Unlimited, &mut ()).unwrap();
    assert_eq!((tick.minute, tick.at_limit, world.hash()), (40.0, false, hamlet_at(40.0).hash()));
    let tick = world.tick(1.0, -60.0, Budget::Unlimited, &mut ()).unwrap();
    assert_eq!((tick.minute, tick.at_limit), (0.0, true));
}

#[test]
fn a_frame_that_is_not_one_is_refused() {
    for (seconds, speed) in [(-1.0, 1.0), (f64::NAN, 1.0), (1.0, f64::NAN), (f64::INFINITY, 0.0)] {
        assert!(hamlet().tick(seconds, speed, Budget::Unlimited, &mut ()).is_err());
    }
}

/// Stops the world at each timer.
#[derive(Default)]
struct Bell(bool);

impl Sink for Bell {
    fn hear(&mut self, event: Event) {
        self.0 |= event.what.kind() == EventKind::Timer;
    }

    fn interrupts(&self) -> bool {
        self.0
    }
}

#[test]
fn a_sink_stops_the_world_at_its_event_and_the_rest_of_that_frame_is_owed_in_full() {
    let mut world = hamlet();
    world.apply(Timer::new("bell", 30)).unwrap();
    let mut plain = world.clone();
    plain.advance(100.0, &mut ()).unwrap();

    let tick = world.tick(100.0, 1.0, Budget::Unlimited, &mut Bell::default()).unwrap();
    assert_eq!((tick.minute, tick.behind), (30.0, 1.0));

    // A new frame makes up only a second's worth, as after any other.
    let next = world.clone().tick(1.0, 1.0, Budget::Unlimited, &mut ()).unwrap();
    assert!((next.minute - 32.0).abs() < 1e-4, "{}", next.minute);

    world.tick(0.0, 1.0, Budget::Until(1.0, &mut || 0.0), &mut Bell::default()).unwrap();
    assert_eq!((world.minute(), world.hash()), (100.0, plain.hash()));
}
