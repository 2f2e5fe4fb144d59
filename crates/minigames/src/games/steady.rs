//! Follow a moving ring.

use super::{STEP, STEPS_A_SECOND};
use crate::band::Band;
use crate::draw::Draw;
use crate::field::Point;
use crate::machine::{Rules, Run};
use crate::scene::{self, Scene};
use crate::score::FULL;
use crate::trace::Input;

const LEAD_IN: u32 = 2_000;
const LEGS: u32 = 6;
const LEG: u32 = 2_000;

#[derive(Debug)]
pub(super) struct Steady {
    path: Vec<Point>,
    diameter: i32,
    steps: u32,
    /// The steps of this second that were held inside the ring.
    kept: u32,
}

impl Steady {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let mut path = vec![draw.point(|_| true)];
        for leg in 0..LEGS as usize {
            // A wound that doubles back is hard to read, and rewards a finger that keeps still.
            let (from, before) = (path[leg], path[leg.saturating_sub(1)]);
            path.push(draw.point(|to| {
                (150 * 150..=250 * 250).contains(&from.squared_distance(to))
                    && before.squared_distance(to) >= 150 * 150
            }));
        }
        Self { path, diameter: band.diameter(), steps: 0, kept: 0 }
    }

    fn ring(&self, now: u32) -> Point {
        let travelled = now.saturating_sub(LEAD_IN);
        let leg = (travelled / LEG).min(LEGS - 1);
        let (from, to) = (self.path[leg as usize], self.path[leg as usize + 1]);
        let along =
            |from: i32, to: i32| from + ((to - from) * (travelled - leg * LEG) as i32).div_euclid(LEG as i32);
        Point { x: along(from.x, to.x), y: along(from.y, to.y) }
    }

    fn is_inside(&self, run: &Run) -> bool {
        run.held && run.pointer.touches(self.ring(run.now), self.diameter)
    }
}

impl Rules for Steady {
    fn tasks(&self) -> u32 {
        LEGS * LEG / 1_000
    }

    fn due(&self) -> u32 {
        LEAD_IN + (self.steps + 1) * STEP
    }

    fn wake(&mut self, run: &mut Run) {
        self.kept += u32::from(self.is_inside(run));
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_A_SECOND) {
            let ring = self.ring(run.now);
            run.mark(FULL * std::mem::take(&mut self.kept) / STEPS_A_SECOND).at = Some(ring);
        }
        run.over = self.steps * STEP == LEGS * LEG;
    }

    /// Each step reads the pointer, so there is nothing to do between them.
    fn input(&mut self, _: Input, _: &mut Run) {}

    fn scene(&self, run: &Run) -> Scene {
        Scene::Steady(scene::Steady {
            path: self.path.clone(),
            ring: self.ring(run.now),
            diameter: self.diameter,
            pointer: run.pointer,
            inside: self.is_inside(run),
            lead_in_ms: LEAD_IN.saturating_sub(run.now),
        })
    }
}
