//! Watching a study, and stopping it, from another thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A handle on whatever a [`Lab`](crate::Lab) is doing. Its clones are the same handle.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_stopped: AtomicBool,
    planned: AtomicU64,
    done: AtomicU64,
}

impl Control {
    /// Has the study return what it has found so far, within a game hour of each run.
    pub fn stop(&self) {
        self.0.is_stopped.store(true, Relaxed);
    }

    /// Whether it has been stopped.
    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped.load(Relaxed)
    }

    /// The runs that are done, and those that are planned. A search plans more as it goes.
    pub fn runs(&self) -> (u64, u64) {
        (self.0.done.load(Relaxed), self.0.planned.load(Relaxed))
    }

    pub(crate) fn plan(&self, runs: usize) {
        self.0.planned.fetch_add(runs as u64, Relaxed);
    }

    pub(crate) fn count_run(&self) {
        self.0.done.fetch_add(1, Relaxed);
    }
}
