//! Tap as each beat reaches the line.

use crate::band::Band;
use crate::draw::Draw;
use crate::limits::FIELD;
use crate::machine::{Rules, Run};
use crate::scene::{self, Beat, Scene};
use crate::trace::Input;

const CROSSING: u32 = 2_000;
const BEAT: u32 = 500;
const LINE: i32 = 100;
const MS_A_UNIT: i32 = CROSSING as i32 / (FIELD - LINE);

#[derive(Debug)]
pub(super) struct Rhythm {
    beats: Vec<u32>,
    window: u32,
    /// The widest window is under half a beat, so only this one can be claimed.
    next: usize,
}

impl Rhythm {
    pub fn deal(draw: &mut Draw, band: Band, mage: bool) -> Self {
        let count = draw.between(12, 24) + if mage { 2 * u32::from(band.number()) } else { 0 };
        let after = |beat: &u32| Some(beat + if draw.below(10) < 7 { BEAT } else { 2 * BEAT });
        let beats = std::iter::successors(Some(CROSSING), after).take(count as usize).collect();
        Self { beats, window: band.window_ms(), next: 0 }
    }
}

impl Rules for Rhythm {
    fn tasks(&self) -> u32 {
        self.beats.len() as u32
    }

    fn due(&self) -> u32 {
        match self.beats.get(self.next) {
            Some(beat) => beat + self.window + 1,
            None => self.beats[self.next - 1] + BEAT,
        }
    }

    fn wake(&mut self, run: &mut Run) {
        if self.next == self.beats.len() {
            run.over = true;
        } else {
            run.mark(0).id = Some(self.next as u32);
            self.next += 1;
        }
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        let Input::Down { .. } = input else { return };
        match self.beats.get(self.next) {
            Some(&beat) if beat.abs_diff(run.now) <= self.window => {
                run.grade(beat, self.window).id = Some(self.next as u32);
                self.next += 1;
            }
            _ => _ = run.stray(),
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        let beats = (0..)
            .zip(&self.beats)
            .skip(self.next)
            .take_while(|&(_, &beat)| beat <= run.now + CROSSING)
            .map(|(id, &beat)| {
                let in_ms = beat as i32 - run.now as i32;
                Beat { id, x: LINE + in_ms.div_euclid(MS_A_UNIT), in_ms }
            })
            .collect();
        Scene::Rhythm(scene::Rhythm { line: LINE, reach: self.window as i32 / MS_A_UNIT, beats })
    }
}
