//! Take each target while it is ripe.

use crate::band::Band;
use crate::draw::Draw;
use crate::field::Point;
use crate::machine::{Rules, Run};
use crate::scene::{self, Crop, CropStage, Scene};
use crate::score::FULL;
use crate::trace::Input;

const CROPS: usize = 24;
const FIRST: u32 = 1_000;
const GAP: u32 = 600;
const GROWING: u32 = 600;
const FADING: u32 = 600;
const END: u32 = 17_000;
/// At most four stand at once, and at this distance no touch can reach two.
const APART: i32 = 140;

#[derive(Debug)]
pub(super) struct Harvest {
    places: Vec<Point>,
    taken: [bool; CROPS],
    ripe: u32,
    diameter: i32,
    /// How many have had their time.
    lapsed: usize,
}

fn sprouts(id: usize) -> u32 {
    FIRST + GAP * id as u32
}

impl Harvest {
    pub fn deal(draw: &mut Draw, band: Band) -> Self {
        let mut places: Vec<Point> = Vec::with_capacity(CROPS);
        for _ in 0..CROPS {
            let is_clear =
                |at| places.iter().rev().take(3).all(|near| near.squared_distance(at) >= APART.pow(2));
            places.push(draw.point(is_clear));
        }
        Self {
            places,
            taken: [false; CROPS],
            ripe: 3 * band.window_ms(),
            diameter: band.diameter(),
            lapsed: 0,
        }
    }

    fn crop(&self, id: usize, now: u32) -> Crop {
        let (stage, spent, length) = match now - sprouts(id) {
            age if age < GROWING => (CropStage::Growing, age, GROWING),
            age if age < GROWING + self.ripe => (CropStage::Ripe, age - GROWING, self.ripe),
            age => (CropStage::Fading, age - GROWING - self.ripe, FADING),
        };
        Crop { id: id as u32, at: self.places[id], stage, progress: 1_000 * spent / length }
    }

    fn standing(&self, now: u32) -> impl Iterator<Item = Crop> {
        let sprouted = (self.lapsed..CROPS).take_while(move |&id| sprouts(id) <= now);
        sprouted.filter(|&id| !self.taken[id]).map(move |id| self.crop(id, now))
    }

    fn mark(&self, id: usize, value: u32, run: &mut Run) {
        let mark = run.mark(value);
        (mark.id, mark.at) = (Some(id as u32), Some(self.places[id]));
    }
}

impl Rules for Harvest {
    fn tasks(&self) -> u32 {
        CROPS as u32
    }

    fn due(&self) -> u32 {
        if self.lapsed < CROPS { sprouts(self.lapsed) + GROWING + self.ripe + FADING } else { END }
    }

    fn wake(&mut self, run: &mut Run) {
        if self.lapsed == CROPS {
            run.over = true;
            return;
        }
        if !self.taken[self.lapsed] {
            self.mark(self.lapsed, 0, run);
        }
        self.lapsed += 1;
    }

    fn input(&mut self, input: Input, run: &mut Run) {
        let Input::Down { .. } = input else { return };
        let touch = run.pointer;
        let touched = self.standing(run.now).find(|crop| touch.touches(crop.at, self.diameter));
        match touched {
            Some(Crop { id, stage, .. }) => {
                self.taken[id as usize] = true;
                self.mark(id as usize, if stage == CropStage::Ripe { FULL } else { 400 }, run);
            }
            None => run.stray().at = Some(touch),
        }
    }

    fn scene(&self, run: &Run) -> Scene {
        Scene::Harvest(scene::Harvest { diameter: self.diameter, crops: self.standing(run.now).collect() })
    }
}
