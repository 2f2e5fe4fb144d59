//! Find the odd glyph in a grid.

use crate::band::Band;
use crate::draw::Draw;
use crate::field::Point;
use crate::machine::{Rules, Run};
use crate::scene::{self, Glyph, Scene};
use crate::score::FULL;
use crate::trace::Input;

const ROUNDS: usize = 6;
const SIDE: u32 = 4;
const SHAPES: u32 = 8;
const BLANK: u32 = 1_000;
/// A find within this time earns full marks, which then fall evenly to `SLOWEST` at `LIMIT`.
const QUICK: u32 = 1_500;
const LIMIT: u32 = 5_000;
const SLOWEST: u32 = 400;

#[derive(Debug)]
struct Grid {
    common: u32,
    odd: u32,
    cell: u32,
}

#[derive(Debug)]
pub(super) struct Spot {
    grids: [Grid; ROUNDS],
    diameter: i32,
    round: usize,
    /// When this round's grid shows.
    shown: u32,
}

impl Spot {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let grids = std::array::from_fn(|_| {
            let common = draw.below(SHAPES);
            Grid { common, odd: draw.other(SHAPES, common), cell: draw.below(SIDE * SIDE) }
        });
        Self { grids, diameter: band.diameter(), round: 0, shown: BLANK }
    }

    fn target(&self) -> Point {
        Point::of_cell(self.grids[self.round].cell, SIDE)
    }

    fn close(&mut self, value: u32, run: &mut Run) {
        run.mark(value).at = Some(self.target());
        if self.round + 1 == ROUNDS {
            run.over = true;
        } else {
            self.round += 1;
            self.shown = run.now + BLANK;
        }
    }
}

impl Rules for Spot {
    fn tasks(&self) -> u32 {
        ROUNDS as u32
    }

    fn due(&self) -> u32 {
        self.shown + LIMIT
    }

    fn wake(&mut self, run: &mut Run) {
        self.close(0, run);
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        if !matches!(input, Input::Down { .. }) || run.now < self.shown {
            return;
        }
        let touch = run.pointer;
        if touch.touches(self.target(), self.diameter) {
            let left = (self.due() - run.now).min(LIMIT - QUICK);
            self.close(SLOWEST + (FULL - SLOWEST) * left / (LIMIT - QUICK), run);
        } else {
            run.stray().at = Some(touch);
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        let grid = &self.grids[self.round];
        let glyph = |cell| Glyph {
            at: Point::of_cell(cell, SIDE),
            shape: if cell == grid.cell { grid.odd } else { grid.common },
        };
        let (glyphs, until) = if run.now < self.shown {
            (Vec::new(), self.shown)
        } else {
            ((0..SIDE * SIDE).map(glyph).collect(), self.due())
        };
        let round = self.round as u32;
        Scene::Spot(scene::Spot { round, diameter: self.diameter, glyphs, left_ms: until - run.now })
    }
}
