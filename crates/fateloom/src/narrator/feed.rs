//! Beats as they finish.

use fateloom_model::event::{Event, EventKind};
use fateloom_model::mistake::Mistake;

use super::prose::Writer;
use super::views::Beat;
use super::{Gossip, Options, clauses, gather};
use crate::sink::Sink;
use crate::world::World;

/// Less than the clock's millisecond, in minutes.
const INSTANT: f64 = 1e-6;

/// A [`Sink`] that gives each finished beat once. After a rewind, what happens again is given again.
#[derive(Clone, Debug)]
pub struct Feed {
    options: Options,
    events: Vec<Event>,
    /// Every beat that had ended by this minute has been given.
    given: f64,
}

impl Feed {
    /// A feed of what happens from now on.
    ///
    /// # Errors
    /// If an option is out of range or names someone unknown.
    pub fn new(world: &World, options: Options) -> Result<Self, Mistake> {
        options.check(world)?;
        Ok(Self { options, events: Vec::new(), given: world.minute() - INSTANT })
    }

    /// The beats that have finished since the last batch, if [`Options::feed_every`] has passed.
    pub fn take(&mut self, world: &World) -> Vec<Beat> {
        // What happens in one minute can make one beat, so a minute waits until it is over.
        let settled = world.minute().floor() - INSTANT;
        if settled - self.given < self.options.feed_every - INSTANT {
            return Vec::new();
        }
        let mut drafts = gather(world, &self.events, &self.options, Gossip::Each, 0.3);
        drafts.retain(|draft| !draft.open && self.given < draft.until && draft.until <= settled);
        self.given = settled;
        self.events.retain(|event| event.minute > settled - self.options.feed_window);
        let mut writer = Writer::new(world, &self.options, &drafts);
        drafts.iter().map(|draft| writer.beat(draft)).collect()
    }
}

impl Sink for Feed {
    fn wants(&self, kind: EventKind) -> bool {
        kind == EventKind::Sought || !clauses::is_machinery(kind)
    }

    fn hear(&mut self, event: Event) {
        if event.what.kind() == EventKind::Sought {
            self.events.retain(|kept| kept.minute <= event.minute);
            self.given = self.given.min(event.minute);
        } else {
            self.events.push(event);
        }
    }
}
