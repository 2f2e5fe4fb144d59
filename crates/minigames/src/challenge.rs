//! One deal of one game, and the two ways to play it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::band::Band;
use crate::error::Refusal;
use crate::game::Game;
use crate::games;
use crate::machine::Machine;
use crate::play::Play;
use crate::score::Outcome;
use crate::trace::Trace;

/// All that decides a game before the player touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Challenge {
    /// Which game.
    pub game: Game,
    /// Decides the deal, which is the same at every band.
    pub seed: i32,
    /// The character's skill.
    pub band: Band,
    /// A mage's rhythm has two more beats for each band, after the others. No other game reads this.
    #[serde(default)]
    pub mage: bool,
}

impl Challenge {
    /// A challenge for someone who is not a mage.
    pub fn new(game: Game, seed: i32, band: Band) -> Self {
        Self { game, seed, band, mage: false }
    }

    /// The same challenge, for a mage or not.
    #[must_use]
    pub fn with_mage(self, mage: bool) -> Self {
        Self { mage, ..self }
    }

    /// Starts a live game, with its clock at 0.
    pub fn start(self) -> Play {
        Play::new(self.game, self.machine())
    }

    /// Scores a trace, in time linear in its length. Events after the game's end are checked but not played.
    ///
    /// # Errors
    /// If the trace breaks an input rule, runs past the game's longest duration or is implausible, in that order.
    pub fn replay(self, trace: &Trace) -> Result<Outcome, Refusal> {
        trace.check(self.game)?;
        let mut machine = self.machine();
        for &event in &trace.events {
            machine.apply(event);
        }
        Ok(machine.finish())
    }

    fn machine(self) -> Machine {
        Machine::new(games::deal(self.game, self.seed, self.band, self.mage), self.band)
    }
}
