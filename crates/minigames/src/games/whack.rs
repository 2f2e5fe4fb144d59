//! Strike cracks and leave decoys.

use crate::band::Band;
use crate::draw::Draw;
use crate::field::Point;
use crate::machine::{Rules, Run};
use crate::scene::{self, Popup, Scene};
use crate::score::FULL;
use crate::trace::Input;

const POPUPS: usize = 20;
const DECOYS: usize = 4;
const SIDE: u32 = 3;
const FIRST: u32 = 1_000;
const GAP: u32 = 700;
const END: u32 = 16_000;

#[derive(Debug)]
pub(super) struct Whack {
    cells: [u32; POPUPS],
    decoys: [bool; POPUPS],
    struck: [bool; POPUPS],
    life: u32,
    /// How many have had their time.
    lapsed: usize,
}

fn appears(id: usize) -> u32 {
    FIRST + GAP * id as u32
}

impl Whack {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let mut cell = draw.below(SIDE * SIDE);
        let cells = std::array::from_fn(|_| {
            cell = draw.other(SIDE * SIDE, cell);
            cell
        });
        let mut decoys = std::array::from_fn(|id| id < DECOYS);
        draw.shuffle(&mut decoys);
        Self { cells, decoys, struck: [false; POPUPS], life: 500 + 2 * band.window_ms(), lapsed: 0 }
    }

    fn showing(&self, now: u32) -> impl Iterator<Item = Popup> {
        (self.lapsed..POPUPS).take_while(move |&id| appears(id) <= now).filter(|&id| !self.struck[id]).map(
            move |id| Popup {
                id: id as u32,
                cell: self.cells[id],
                decoy: self.decoys[id],
                age_ms: now - appears(id),
            },
        )
    }
}

impl Rules for Whack {
    fn tasks(&self) -> u32 {
        (POPUPS - DECOYS) as u32
    }

    fn due(&self) -> u32 {
        if self.lapsed < POPUPS { appears(self.lapsed) + self.life } else { END }
    }

    fn wake(&mut self, run: &mut Run) {
        let id = self.lapsed;
        if id == POPUPS {
            run.over = true;
            return;
        }
        if !self.struck[id] && !self.decoys[id] {
            let mark = run.mark(0);
            (mark.id, mark.at) = (Some(id as u32), Some(Point::of_cell(self.cells[id], SIDE)));
        }
        self.lapsed += 1;
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        let Input::Pick { i } = input else { return };
        let cell = i.unsigned_abs();
        let popup = self.showing(run.now).find(|popup| popup.cell == cell);
        let mark = match &popup {
            Some(crack) if !crack.decoy => {
                self.struck[crack.id as usize] = true;
                run.mark(if crack.age_ms <= 2 * self.life / 3 { FULL } else { 700 })
            }
            _ => run.stray(),
        };
        (mark.id, mark.at) = (popup.map(|popup| popup.id), Some(Point::of_cell(cell, SIDE)));
    }

    fn scene(&self, run: &Run) -> Scene {
        Scene::Whack(scene::Whack { life_ms: self.life, popups: self.showing(run.now).collect() })
    }
}
