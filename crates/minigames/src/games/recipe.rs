//! Recall five ingredients and pour each to a line.

use crate::band::Band;
use crate::draw::Draw;
use crate::machine::{Rules, Run};
use crate::scene::{self, RecipePhase as Phase, Scene};
use crate::score::FULL;
use crate::trace::Input;

const INGREDIENTS: usize = 5;
const JARS: usize = 8;
const LIMIT: u32 = 5_000;
const REST: u32 = 500;

#[derive(Debug)]
pub(super) struct Recipe {
    card: [u32; INGREDIENTS],
    lines: [u32; INGREDIENTS],
    window: u32,
    step: usize,
    phase: Phase,
    due: u32,
    jar: Option<u32>,
    /// When the pour began, and how long it had lasted when it ended.
    tipped: u32,
    poured: u32,
}

impl Recipe {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let mut jars: [u32; JARS] = std::array::from_fn(|jar| jar as u32);
        draw.shuffle(&mut jars);
        Self {
            card: std::array::from_fn(|step| jars[step]),
            lines: std::array::from_fn(|_| draw.between(600, 2_000)),
            window: band.window_ms(),
            step: 0,
            phase: Phase::Card,
            due: 3_000 + 10 * band.window_ms(),
            jar: None,
            tipped: 0,
            poured: 0,
        }
    }

    fn poured(&self, now: u32) -> u32 {
        if self.phase == Phase::Pouring { now - self.tipped } else { self.poured }
    }

    fn take_up(&mut self, step: usize, now: u32) {
        (self.step, self.jar, self.poured) = (step, None, 0);
        (self.phase, self.due) = (Phase::Choosing, now + LIMIT);
    }

    fn rest(&mut self, now: u32) {
        self.poured = self.poured(now);
        (self.phase, self.due) = (Phase::Rest, now + REST);
    }
}

impl Rules for Recipe {
    fn tasks(&self) -> u32 {
        2 * INGREDIENTS as u32
    }

    fn due(&self) -> u32 {
        self.due
    }

    fn wake(&mut self, run: &mut Run) {
        match self.phase {
            Phase::Card => self.take_up(0, run.now),
            Phase::Rest if self.step + 1 < INGREDIENTS => self.take_up(self.step + 1, run.now),
            Phase::Rest => run.over = true,
            Phase::Choosing | Phase::Ready | Phase::Pouring => {
                if self.jar.is_none() {
                    run.mark(0);
                }
                run.mark(0);
                self.rest(run.now);
            }
        }
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        match (self.phase, input) {
            (Phase::Choosing, Input::Pick { i }) if i < JARS as i32 => {
                let jar = i.unsigned_abs();
                run.mark(if jar == self.card[self.step] { FULL } else { 0 }).id = Some(jar);
                (self.phase, self.jar) = (Phase::Ready, Some(jar));
            }
            (Phase::Ready, Input::Down { .. }) => (self.phase, self.tipped) = (Phase::Pouring, run.now),
            (Phase::Pouring, Input::Up) => {
                let mark = run.grade(self.tipped + self.lines[self.step], self.window);
                // Otherwise a player who never read the card could earn half the marks.
                if self.jar != Some(self.card[self.step]) {
                    mark.value /= 2;
                }
                self.rest(run.now);
            }
            _ => {}
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        Scene::Recipe(scene::Recipe {
            phase: self.phase,
            card: if self.phase == Phase::Card { self.card.to_vec() } else { Vec::new() },
            step: self.step as u32,
            jar: self.jar,
            line_ms: self.jar.map_or(0, |_| self.lines[self.step]),
            poured_ms: self.poured(run.now),
            left_ms: self.due - run.now,
        })
    }
}
