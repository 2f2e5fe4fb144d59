//! A state of the past, from which history can be replayed.

use fateloom_model::id::PersonId;
use fateloom_model::state::{Shelved, State};
use fateloom_model::time::Time;
use serde::{Deserialize, Serialize};

use super::position::Position;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Snapshot {
    pub position: Position,
    kept: Kept,
}

#[derive(Clone, Debug)]
enum Kept {
    Whole(Box<State>),
    Shelved(Box<Shelved>),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    state: State,
    /// How many inputs had been applied.
    inputs: u64,
}

impl Snapshot {
    pub fn new(state: State, inputs: u64) -> Self {
        let position = Position { time: state.now, steps: state.steps, inputs };
        Self { position, kept: Kept::Whole(Box::new(state)) }
    }

    pub fn state(&self) -> State {
        match &self.kept {
            Kept::Whole(state) => State::clone(state),
            Kept::Shelved(shelved) => shelved.unpack(),
        }
    }

    /// No earlier than someone's last decision before it, if they can have made one.
    pub fn decided_by(&self, who: PersonId) -> Option<Time> {
        match &self.kept {
            Kept::Whole(state) => state.people.get(who)?.decided_at,
            Kept::Shelved(_) => Some(self.position.time),
        }
    }

    /// Makes it smaller and slower to restore, and says whether there was anything left to do.
    pub fn pack_a_page(&mut self) -> bool {
        match &mut self.kept {
            Kept::Whole(state) => {
                self.kept = Kept::Shelved(Box::new(Shelved::new(std::mem::take(state))));
                self.pack_a_page()
            }
            Kept::Shelved(shelved) => shelved.pack_a_page(),
        }
    }

    /// The part of it that is too slow to free at once.
    pub fn into_remains(self) -> State {
        match self.kept {
            Kept::Whole(state) => *state,
            Kept::Shelved(shelved) => shelved.rest,
        }
    }
}

impl From<Saved> for Snapshot {
    fn from(Saved { state, inputs }: Saved) -> Self {
        Self::new(state, inputs)
    }
}

impl From<Snapshot> for Saved {
    fn from(snapshot: Snapshot) -> Self {
        Self { state: snapshot.state(), inputs: snapshot.position.inputs }
    }
}
