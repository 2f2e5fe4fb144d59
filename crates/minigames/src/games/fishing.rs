//! Hook a fish, then keep it inside a bar.

use super::{STEP, STEPS_A_SECOND};
use crate::band::Band;
use crate::draw::Draw;
use crate::limits::FIELD;
use crate::machine::{Rules, Run};
use crate::scene::{self, FishingPhase as Phase, Scene};
use crate::score::FULL;
use crate::trace::Input;

const CASTS: usize = 3;
const REEL_SECONDS: usize = 4;
const REEL_STEPS: u32 = REEL_SECONDS as u32 * STEPS_A_SECOND;
/// Units a step.
const BAR_SPEED: i32 = 6;
const FISH_SPEED: i32 = 4;
/// Presses this soon into a cast are ignored: whoever is pumping the bar cannot stop the instant that a reel ends.
const WIND_DOWN: u32 = 500;

#[derive(Debug)]
struct Cast {
    wait: u32,
    depths: [i32; REEL_SECONDS],
}

#[derive(Debug)]
pub(super) struct Fishing {
    casts: [Cast; CASTS],
    bite: u32,
    /// Half the bar's height.
    reach: i32,
    cast: usize,
    phase: Phase,
    due: u32,
    hooked: Option<bool>,
    fish: i32,
    bar: i32,
    steps: u32,
    /// The steps of this second with the fish inside the bar.
    kept: u32,
}

impl Fishing {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let casts: [Cast; CASTS] = std::array::from_fn(|_| Cast {
            wait: draw.between(1_000, 3_000),
            depths: std::array::from_fn(|_| draw.between(30, FIELD as u32 - 30) as i32),
        });
        Self {
            due: casts[0].wait,
            casts,
            bite: 300 + 2 * band.window_ms(),
            reach: (band.diameter() + 50) / 2,
            cast: 0,
            phase: Phase::Waiting,
            hooked: None,
            fish: FIELD / 2,
            bar: FIELD / 2,
            steps: 0,
            kept: 0,
        }
    }

    fn is_inside(&self) -> bool {
        (self.fish - self.bar).abs() <= self.reach
    }

    /// Only the first strike of a cast counts.
    fn strike(&mut self, hooked: bool, run: &mut Run) {
        if self.hooked.is_none() {
            self.hooked = Some(hooked);
            run.mark(if hooked { FULL } else { 0 });
        }
    }

    fn reel(&mut self, run: &mut Run) {
        let depth = self.casts[self.cast].depths[(self.steps / STEPS_A_SECOND) as usize];
        self.fish += (depth - self.fish).clamp(-FISH_SPEED, FISH_SPEED);
        self.bar += if run.held { -BAR_SPEED } else { BAR_SPEED };
        self.bar = self.bar.clamp(self.reach, FIELD - self.reach);
        self.kept += u32::from(self.is_inside());
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_A_SECOND) {
            // The fish often drifts through a bar that nobody steers, which must not pay for a missed bite.
            let worth = if self.hooked == Some(true) { FULL } else { FULL / 3 };
            run.mark(worth * std::mem::take(&mut self.kept) / STEPS_A_SECOND);
        }
    }

    fn cast_again(&mut self) {
        self.cast += 1;
        self.due += self.casts[self.cast].wait;
        (self.phase, self.hooked, self.steps) = (Phase::Waiting, None, 0);
        (self.fish, self.bar) = (FIELD / 2, FIELD / 2);
    }
}

impl Rules for Fishing {
    fn tasks(&self) -> u32 {
        (CASTS * (1 + REEL_SECONDS)) as u32
    }

    fn due(&self) -> u32 {
        self.due
    }

    fn wake(&mut self, run: &mut Run) {
        match self.phase {
            Phase::Waiting => (self.phase, self.due) = (Phase::Bite, run.now + self.bite),
            Phase::Bite => {
                self.strike(false, run);
                (self.phase, self.due) = (Phase::Reel, run.now + STEP);
            }
            Phase::Reel => {
                self.reel(run);
                if self.steps < REEL_STEPS {
                    self.due += STEP;
                } else if self.cast + 1 < CASTS {
                    self.cast_again();
                } else {
                    run.over = true;
                }
            }
        }
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        let winding_down =
            self.phase == Phase::Waiting && run.now + self.casts[self.cast].wait < self.due + WIND_DOWN;
        if matches!(input, Input::Down { .. }) && !winding_down {
            self.strike(self.phase == Phase::Bite, run);
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        let left_ms = match self.phase {
            Phase::Reel if !run.over => self.due + (REEL_STEPS - self.steps - 1) * STEP - run.now,
            _ => 0,
        };
        Scene::Fishing(scene::Fishing {
            cast: self.cast as u32,
            phase: self.phase,
            hooked: self.hooked,
            fish: self.fish,
            bar: self.bar,
            bar_height: 2 * self.reach,
            inside: self.is_inside(),
            left_ms,
        })
    }
}
