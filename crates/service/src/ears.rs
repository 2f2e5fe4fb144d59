//! Running a world one step at a time.

use fateloom::{Event, EventKind, Sink, World};

use crate::host::Fault;
use crate::store::Stored;

/// Stops the world after each step that has events, so that they can be read with it as it then stood.
pub struct Ears {
    wanted: [bool; EventKind::ALL.len()],
    heard: Vec<Event>,
}

impl Ears {
    pub fn new(kinds: &[&[EventKind]]) -> Self {
        let mut wanted = [false; EventKind::ALL.len()];
        kinds.iter().copied().flatten().for_each(|kind| wanted[*kind as usize] = true);
        Self { wanted, heard: Vec::new() }
    }

    /// The events of the next step that has any. `None` once the world is at `minute`.
    pub fn next_step(&mut self, world: &mut World, minute: f64) -> Stored<Option<Vec<Event>>> {
        world
            .advance_to(minute.max(world.minute()), self)
            .map_err(|error| Fault::Unreadable(error.to_string()))?;
        Ok(Some(std::mem::take(&mut self.heard)).filter(|events| !events.is_empty()))
    }
}

impl Sink for Ears {
    fn wants(&self, kind: EventKind) -> bool {
        self.wanted[kind as usize]
    }

    fn hear(&mut self, event: Event) {
        self.heard.push(event);
    }

    fn interrupts(&self) -> bool {
        !self.heard.is_empty()
    }
}
