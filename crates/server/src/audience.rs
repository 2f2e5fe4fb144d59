//! The open sockets of one world, by character.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fateloom_service::limits::{SOCKETS, SOCKETS_EACH};
use tokio::sync::watch;

#[derive(Default)]
pub struct Audience(Mutex<BTreeMap<String, watch::Sender<()>>>);

impl Audience {
    /// A bell that rings when a character has news. `None` if there are too many sockets.
    pub fn join(&self, character: &str) -> Option<watch::Receiver<()>> {
        let mut bells = self.bells();
        bells.retain(|_, bell| !bell.is_closed());
        let all: usize = bells.values().map(watch::Sender::receiver_count).sum();
        let bell = bells.entry(character.to_owned()).or_default();
        (all < SOCKETS && bell.receiver_count() < SOCKETS_EACH).then(|| bell.subscribe())
    }

    pub fn alert(&self, character: &str) {
        self.bells().get(character).inspect(|bell| bell.send_replace(()));
    }

    fn bells(&self) -> MutexGuard<'_, BTreeMap<String, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_world_takes_4096_sockets_and_another_once_one_has_closed() {
        let audience = Audience::default();
        let mut bells = Vec::from_iter((0..4096).map(|at| audience.join(&(at / 4).to_string()).unwrap()));
        assert!(audience.join("late").is_none());
        bells.pop();
        assert!(audience.join("late").is_some());
    }
}
