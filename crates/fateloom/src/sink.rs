//! Where events go.

use fateloom_model::event::{Event, EventKind};

/// Hears a world's events. A `Vec<Event>` collects them all, `()` ignores them, and [`only`] filters.
///
/// A sink cannot touch the world. To answer an event, collect it and apply an input afterwards.
pub trait Sink {
    /// Whether to hear events of this kind. Those that nobody wants cost next to nothing.
    fn wants(&self, _kind: EventKind) -> bool {
        true
    }

    /// Takes one event.
    fn hear(&mut self, event: Event);

    /// Whether to stop after the step just heard, so that the game can answer it at that very point, however
    /// its time is cut into frames. `advance` then returns early, and `tick` carries the rest of its frame.
    fn interrupts(&self) -> bool {
        false
    }
}

impl Sink for Vec<Event> {
    fn hear(&mut self, event: Event) {
        self.push(event);
    }
}

impl Sink for () {
    fn wants(&self, _: EventKind) -> bool {
        false
    }

    fn hear(&mut self, _: Event) {}
}

/// A sink that gives events of these kinds to `hear`.
///
/// ```
/// # use fateloom::{EventKind, Pack, Setup, World, only};
/// # let mut world = World::new(&Pack::bundled("town")?, Setup::default())?;
/// let mut midnights = 0;
/// world.advance(3.0 * 1440.0, &mut only(&[EventKind::Midnight], |_| midnights += 1))?;
/// assert_eq!(midnights, 3);
/// # Ok::<(), fateloom::Error>(())
/// ```
pub fn only(kinds: &[EventKind], hear: impl FnMut(Event)) -> impl Sink {
    struct Only<'a, F>(&'a [EventKind], F);

    impl<F: FnMut(Event)> Sink for Only<'_, F> {
        fn wants(&self, kind: EventKind) -> bool {
            self.0.contains(&kind)
        }

        fn hear(&mut self, event: Event) {
            self.1(event);
        }
    }

    Only(kinds, hear)
}
