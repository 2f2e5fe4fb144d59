//! Taking back an input that could be checked only by carrying it out.

use fateloom_model::state::State;

use super::Sim;
use super::agenda::Agenda;

/// A world as it stood between two steps. It shares the state's pages, as a snapshot does, and leaves the
/// indexes to be worked out again if it is ever needed.
pub(crate) struct Checkpoint {
    state: State,
    events: usize,
    stirred: usize,
}

impl Sim {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { state: self.realm.state.clone(), events: self.events.len(), stirred: self.stirred.len() }
    }

    /// The agenda must not have been worked off since.
    pub(crate) fn roll_back(&mut self, to: Checkpoint) {
        self.realm.restore(to.state);
        self.events.truncate(to.events);
        self.stirred.truncate(to.stirred);
        self.agenda = Agenda::default();
    }
}
