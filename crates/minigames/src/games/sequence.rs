//! Repeat a pattern on four pads.

use crate::band::Band;
use crate::draw::Draw;
use crate::machine::{Rules, Run};
use crate::scene::{self, Scene, SequencePhase as Phase};
use crate::score::FULL;
use crate::trace::Input;

const LENGTHS: [u32; 4] = [3, 4, 5, 6];
const PADS: u32 = 4;
const PAUSE: u32 = 500;
const ANSWER: u32 = 1_500;

#[derive(Debug)]
pub(super) struct Sequence {
    patterns: [Vec<u32>; LENGTHS.len()],
    /// How long each step is shown.
    pace: u32,
    round: usize,
    step: u32,
    phase: Phase,
    due: u32,
}

impl Sequence {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let patterns = LENGTHS.map(|length| (0..length).map(|_| draw.below(PADS)).collect());
        Self { patterns, pace: 400 + band.window_ms(), round: 0, step: 0, phase: Phase::Pause, due: PAUSE }
    }

    fn pad(&self) -> u32 {
        self.patterns[self.round][self.step as usize]
    }

    fn move_on(&mut self, run: &mut Run) {
        let more = self.step + 1 < LENGTHS[self.round];
        let (phase, step, length) = match self.phase {
            Phase::Pause => (Phase::Showing, 0, self.pace),
            Phase::Showing if more => (Phase::Showing, self.step + 1, self.pace),
            Phase::Showing => (Phase::Answering, 0, ANSWER),
            Phase::Answering if more => (Phase::Answering, self.step + 1, ANSWER),
            Phase::Answering if self.round + 1 < LENGTHS.len() => {
                self.round += 1;
                (Phase::Pause, 0, PAUSE)
            }
            Phase::Answering => {
                run.over = true;
                (Phase::Answering, self.step, 0)
            }
        };
        (self.phase, self.step, self.due) = (phase, step, run.now + length);
    }
}

impl Rules for Sequence {
    fn tasks(&self) -> u32 {
        LENGTHS.iter().sum()
    }

    fn due(&self) -> u32 {
        self.due
    }

    fn wake(&mut self, run: &mut Run) {
        if self.phase == Phase::Answering {
            run.mark(0);
        }
        self.move_on(run);
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        let Input::Pick { i } = input else { return };
        let pad = i.unsigned_abs();
        if self.phase != Phase::Answering || pad >= PADS {
            return;
        }
        if pad == self.pad() {
            run.mark(FULL).id = Some(pad);
        } else {
            // A guess is right one time in four, which would pay if a wrong one cost no more than silence.
            run.mark(0);
            run.stray().id = Some(pad);
        }
        self.move_on(run);
    }

    fn scene(&self, run: &Run) -> Scene {
        let left_ms = self.due - run.now;
        Scene::Sequence(scene::Sequence {
            round: self.round as u32,
            phase: self.phase,
            lit: (self.phase == Phase::Showing && left_ms <= 3 * self.pace / 4).then(|| self.pad()),
            step: self.step,
            steps: LENGTHS[self.round],
            left_ms,
        })
    }
}
