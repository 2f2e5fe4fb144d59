//! Creep up on an animal, and freeze when it looks.

use crate::band::Band;
use crate::draw::Draw;
use crate::machine::{Rules, Run};
use crate::scene::{self, PatiencePhase as Phase, Scene};
use crate::score::FULL;
use crate::trace::Input;

const CYCLES: usize = 6;
/// The start of a calm does not count, as nobody can answer it at once.
const SETTLING: u32 = 400;

#[derive(Debug)]
struct Cycle {
    calm: u32,
    stare: u32,
}

#[derive(Debug)]
pub(super) struct Patience {
    cycles: [Cycle; CYCLES],
    twitch: u32,
    cycle: usize,
    phase: Phase,
    due: u32,
    spooked: bool,
    creeping: bool,
    /// The time crept in this cycle, as counted up to `counted`.
    crept: u32,
    counted: u32,
    /// The time crept in earlier cycles.
    gained: u32,
}

impl Patience {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let cycles: [Cycle; CYCLES] = std::array::from_fn(|_| Cycle {
            calm: draw.between(1_200, 2_400),
            stare: draw.between(800, 1_400),
        });
        Self {
            due: cycles[0].calm,
            cycles,
            twitch: 250 + 2 * band.window_ms(),
            cycle: 0,
            phase: Phase::Calm,
            spooked: false,
            creeping: false,
            crept: 0,
            counted: SETTLING,
            gained: 0,
        }
    }

    fn crept(&self, now: u32) -> u32 {
        let gaining = self.creeping && self.phase == Phase::Calm;
        self.crept + if gaining { now.saturating_sub(self.counted) } else { 0 }
    }

    fn count(&mut self, now: u32) {
        self.crept = self.crept(now);
        self.counted = self.counted.max(now);
    }

    fn look(&mut self, run: &mut Run) {
        if self.phase == Phase::Stare && self.creeping && !self.spooked {
            (self.spooked, self.crept) = (true, 0);
            run.mark(0);
        }
    }

    fn look_away(&mut self, run: &mut Run) {
        if !self.spooked {
            run.mark(FULL * self.crept / (self.cycles[self.cycle].calm - SETTLING));
        }
        if self.cycle + 1 == CYCLES {
            run.over = true;
            return;
        }
        self.cycle += 1;
        self.gained += std::mem::take(&mut self.crept);
        (self.spooked, self.counted) = (false, run.now + SETTLING);
        (self.phase, self.due) = (Phase::Calm, run.now + self.cycles[self.cycle].calm);
    }
}

impl Rules for Patience {
    fn tasks(&self) -> u32 {
        CYCLES as u32
    }

    fn due(&self) -> u32 {
        self.due
    }

    fn wake(&mut self, run: &mut Run) {
        self.count(run.now);
        match self.phase {
            Phase::Calm => (self.phase, self.due) = (Phase::Twitch, run.now + self.twitch),
            Phase::Twitch => (self.phase, self.due) = (Phase::Stare, run.now + self.cycles[self.cycle].stare),
            Phase::Stare => self.look_away(run),
        }
        self.look(run);
    }

    fn input(&mut self, _: Input, run: &mut Run) {
        self.count(run.now);
        self.creeping = run.held;
        self.look(run);
    }

    fn scene(&self, run: &Run) -> Scene {
        Scene::Patience(scene::Patience {
            cycle: self.cycle as u32,
            phase: self.phase,
            spooked: self.spooked,
            crept_ms: self.gained + self.crept(run.now),
        })
    }
}
