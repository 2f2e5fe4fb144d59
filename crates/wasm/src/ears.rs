//! The sink that stands in for JavaScript's listeners.

use fateloom::narrator::Feed;
use fateloom::{Event, EventKind, Sink};

#[derive(Default)]
pub struct Ears {
    /// In order.
    kinds: Vec<EventKind>,
    heard: Vec<Event>,
    /// A closed feed leaves its place empty, as JavaScript knows each by its position.
    pub feeds: Vec<Option<Feed>>,
}

impl Ears {
    pub fn listen(&mut self, mut kinds: Vec<EventKind>) {
        kinds.sort_unstable();
        self.kinds = kinds;
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.heard)
    }

    fn listens_for(&self, kind: EventKind) -> bool {
        self.kinds.binary_search(&kind).is_ok()
    }
}

impl Sink for Ears {
    fn wants(&self, kind: EventKind) -> bool {
        self.listens_for(kind) || self.feeds.iter().flatten().any(|feed| feed.wants(kind))
    }

    fn hear(&mut self, event: Event) {
        let kind = event.what.kind();
        for feed in self.feeds.iter_mut().flatten().filter(|feed| feed.wants(kind)) {
            feed.hear(event.clone());
        }
        if self.listens_for(kind) {
            self.heard.push(event);
        }
    }

    fn interrupts(&self) -> bool {
        !self.heard.is_empty()
    }
}
