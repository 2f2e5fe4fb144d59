//! Stop a needle at the median of three sales.

use crate::band::Band;
use crate::draw::Draw;
use crate::machine::{Rules, Run};
use crate::scene::{self, Scene};
use crate::trace::Input;

const LOTS: usize = 6;
const SHOWING: u32 = 1_500;
/// The coins from the foot of the scale to its top.
const SPAN: u32 = 40;
const MS_A_COIN: u32 = 100;
/// The other sales are this far from the median at least, which is outside the widest window.
const APART: u32 = 4;

#[derive(Debug)]
struct Lot {
    low: u32,
    /// The fair price, in coins above `low`.
    fair: u32,
    sales: [u32; 3],
}

#[derive(Debug)]
pub(super) struct Price {
    lots: [Lot; LOTS],
    window: u32,
    lot: usize,
    /// When this lot's needle sets off.
    climbs: u32,
}

impl Price {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let lots = std::array::from_fn(|_| {
            // Scales start on a five, for round labels.
            let low = 5 * draw.between(20 / 5, (200 - SPAN) / 5);
            let fair = draw.between(6, SPAN - 4);
            let mut sales = [draw.between(0, fair - APART), fair, draw.between(fair + APART, SPAN)];
            draw.shuffle(&mut sales);
            Lot { low, fair, sales: sales.map(|sale| low + sale) }
        });
        // Any wider, and a blind press in the middle of the climb would pay.
        Self { lots, window: band.window_ms() + 60, lot: 0, climbs: SHOWING }
    }

    fn close(&mut self, run: &mut Run) {
        if self.lot + 1 == LOTS {
            run.over = true;
        } else {
            self.lot += 1;
            self.climbs = run.now + SHOWING;
        }
    }
}

impl Rules for Price {
    fn tasks(&self) -> u32 {
        LOTS as u32
    }

    fn due(&self) -> u32 {
        self.climbs + SPAN * MS_A_COIN
    }

    fn wake(&mut self, run: &mut Run) {
        run.mark(0);
        self.close(run);
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        if matches!(input, Input::Down { .. }) && run.now >= self.climbs {
            run.grade(self.climbs + self.lots[self.lot].fair * MS_A_COIN, self.window);
            self.close(run);
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        let Lot { low, sales, .. } = self.lots[self.lot];
        let needle = run.now.checked_sub(self.climbs).map(|climbed| 100 * low + 100 * climbed / MS_A_COIN);
        let sales = if needle.is_none() { sales.to_vec() } else { Vec::new() };
        Scene::Price(scene::Price { lot: self.lot as u32, sales, low, high: low + SPAN, needle })
    }
}
