//! How a bot plays each game from what it sees.

use super::hand::Hand;
use crate::field::Point;
use crate::scene::{
    CropStage, Fishing, FishingPhase, Harvest, Patience, PatiencePhase, Price, Recipe, RecipePhase, Rhythm,
    Scene, Sequence, SequencePhase, Spot, Steady, View, Whack,
};
use crate::trace::Input;

pub(super) struct Player {
    pub hand: Hand,
    now: u32,
    held: bool,
    /// The first beat, crop, round or the like that it has not yet dealt with.
    fresh: u32,
    /// The pattern, card or sales that it was shown.
    memory: Vec<u32>,
    /// When it next corrects its following of something, and how far off it is until then.
    correction: u32,
    drift: Point,
}

impl Player {
    pub fn new(hand: Hand) -> Self {
        let drift = Point { x: 0, y: 0 };
        Self { hand, now: 0, held: false, fresh: 0, memory: Vec::new(), correction: 0, drift }
    }

    pub fn look(&mut self, view: &View) {
        (self.now, self.held) = (view.t, view.held);
        match &view.scene {
            Scene::Rhythm(scene) => self.rhythm(scene),
            Scene::Whack(scene) => self.whack(scene),
            Scene::Harvest(scene) => self.harvest(scene),
            // In the other games it does one thing at a time.
            _ if !self.hand.is_idle() => {}
            Scene::Spot(scene) => self.spot(scene),
            Scene::Fishing(scene) => self.fishing(scene),
            Scene::Sequence(scene) => self.sequence(scene),
            Scene::Recipe(scene) => self.recipe(scene),
            Scene::Steady(scene) => self.steady(scene),
            Scene::Price(scene) => self.price(scene),
            Scene::Patience(scene) => self.patience(scene),
        }
    }

    /// True the first time that it is asked of each of a rising run of ids.
    fn notices(&mut self, id: u32) -> bool {
        let is_new = id >= self.fresh;
        self.fresh = self.fresh.max(id + 1);
        is_new
    }

    /// When it can answer what it sees now.
    fn soon(&mut self) -> u32 {
        self.now + self.hand.reaction()
    }

    fn rhythm(&mut self, scene: &Rhythm) {
        for beat in scene.beats.iter().filter(|beat| beat.in_ms <= 600) {
            if self.notices(beat.id) {
                let t = self.hand.timed(self.now.saturating_add_signed(beat.in_ms));
                self.hand.tap(t, Point::MIDDLE);
            }
        }
    }

    fn spot(&mut self, scene: &Spot) {
        let alike = |shape| scene.glyphs.iter().filter(|glyph| glyph.shape == shape).count();
        let Some(odd) = scene.glyphs.iter().find(|glyph| alike(glyph.shape) == 1) else { return };
        // After a stray it knows where to try again.
        let search = if self.notices(scene.round) {
            self.hand.by_skill(400, 1_800) + self.hand.error(150, 1_400).unsigned_abs()
        } else {
            0
        };
        let (t, at) = (self.soon() + search, self.hand.aim(odd.at));
        self.hand.tap(t, at);
    }

    fn fishing(&mut self, scene: &Fishing) {
        match scene.phase {
            FishingPhase::Waiting if self.held => {
                let t = self.soon();
                self.hand.plan(t, Input::Up);
            }
            FishingPhase::Bite if self.notices(scene.cast) => {
                let t = self.soon();
                self.hand.tap(t, Point::MIDDLE);
            }
            FishingPhase::Reel => {
                // It acts on where things were, and so overshoots.
                let t = self.now + self.hand.by_skill(40, 200);
                match (scene.fish + self.hand.error(3, 38) < scene.bar, self.held) {
                    (true, false) => self.hand.press(t, Point::MIDDLE),
                    (false, true) => self.hand.plan(t, Input::Up),
                    _ => {}
                }
            }
            FishingPhase::Waiting | FishingPhase::Bite => {}
        }
    }

    fn whack(&mut self, scene: &Whack) {
        for popup in &scene.popups {
            if self.notices(popup.id) {
                let t = self.soon() + self.hand.by_skill(100, 200);
                let cell = self.hand.choose(popup.cell, 9, 20);
                if self.hand.slips(60) || !popup.decoy {
                    self.hand.pick(t, cell);
                }
            }
        }
    }

    fn harvest(&mut self, scene: &Harvest) {
        for crop in &scene.crops {
            let nearly_ripe = crop.stage == CropStage::Growing && crop.progress >= 800;
            if nearly_ripe && self.notices(crop.id) {
                let t = self.soon();
                let (t, at) = (self.hand.timed(t), self.hand.aim(crop.at));
                self.hand.tap(t, at);
            }
        }
    }

    fn sequence(&mut self, scene: &Sequence) {
        match (scene.phase, scene.lit) {
            (SequencePhase::Pause, _) => self.memory.clear(),
            (SequencePhase::Showing, Some(pad)) if self.memory.len() as u32 == scene.step => {
                self.memory.push(pad);
            }
            (SequencePhase::Showing, _) => {}
            (SequencePhase::Answering, _) => self.recall(scene.step, 4, 11 * scene.steps),
        }
    }

    fn recipe(&mut self, scene: &Recipe) {
        match scene.phase {
            RecipePhase::Card => self.memory.clone_from(&scene.card),
            RecipePhase::Choosing => self.recall(scene.step, 8, 70),
            RecipePhase::Ready => {
                let tipped = self.soon();
                let righted = self.hand.timed(tipped + scene.line_ms);
                self.hand.press(tipped, Point::MIDDLE);
                self.hand.plan(righted, Input::Up);
            }
            RecipePhase::Pouring | RecipePhase::Rest => {}
        }
    }

    /// Picks what it was shown at a step, one of `count`, unless it has forgotten.
    fn recall(&mut self, step: u32, count: u32, percent: u32) {
        let shown = self.memory.get(step as usize).copied().unwrap_or_default();
        let (t, choice) = (self.soon(), self.hand.choose(shown, count, percent));
        self.hand.pick(t, choice);
    }

    fn steady(&mut self, scene: &Steady) {
        if self.now >= self.correction {
            self.correction = self.now + 300;
            self.drift = self.hand.aim(Point { x: 0, y: 0 });
        }
        let (x, y) = (scene.ring.x + self.drift.x, scene.ring.y + self.drift.y);
        if self.held {
            self.hand.plan(self.now + self.hand.by_skill(40, 200), Input::Move { x, y });
        } else {
            let t = self.soon();
            self.hand.press(t, Point { x, y });
        }
    }

    fn price(&mut self, scene: &Price) {
        match scene.needle {
            None => self.memory.clone_from(&scene.sales),
            Some(needle) if self.notices(scene.lot) => {
                self.memory.sort_unstable();
                let Some(price) = self.memory.get(self.hand.choose(1, 3, 40) as usize) else { return };
                // Reading a scale adds an error of its own.
                let ideal = self.now + (100 * price).saturating_sub(needle);
                let t = self.hand.timed(ideal).saturating_add_signed(self.hand.error(15, 120));
                self.hand.tap(t, Point::MIDDLE);
            }
            Some(_) => {}
        }
    }

    fn patience(&mut self, scene: &Patience) {
        let is_calm = scene.phase == PatiencePhase::Calm;
        if is_calm == self.held {
            return;
        }
        // Long waits let the attention wander.
        let t = self.soon() + if self.hand.slips(30) { 300 } else { 0 };
        if is_calm {
            self.hand.press(t, Point::MIDDLE);
        } else {
            self.hand.plan(t, Input::Up);
        }
    }
}
