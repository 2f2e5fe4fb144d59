//! A bot's errors, and the inputs that it has set in motion.

use std::collections::VecDeque;

use crate::draw::Draw;
use crate::field::Point;
use crate::trace::{Event, Input};

/// How long a tap stays down, in ms.
const TAP: u32 = 50;

pub(super) struct Hand {
    /// Thousandths short of full skill.
    clumsiness: u32,
    draw: Draw,
    plan: VecDeque<Event>,
}

impl Hand {
    pub fn new(clumsiness: u32, draw: Draw) -> Self {
        Self { clumsiness, draw, plan: VecDeque::new() }
    }

    /// A figure that runs evenly from `best` at full skill to `worst` at none.
    pub fn by_skill(&self, best: u32, worst: u32) -> u32 {
        best + (worst - best) * self.clumsiness / 1_000
    }

    /// A bell-shaped error whose standard deviation depends on skill. It never passes three of them.
    pub fn error(&mut self, best: u32, worst: u32) -> i32 {
        let bell = (0..3).map(|_| self.draw.between(0, 2_000) as i32 - 1_000).sum::<i32>();
        bell * self.by_skill(best, worst) as i32 / 1_000
    }

    /// How long it takes to answer a surprise. Slow answers stray further than quick ones.
    pub fn reaction(&mut self) -> u32 {
        self.by_skill(200, 450) + self.error(20, 250).unsigned_abs()
    }

    /// When it acts, meaning to act at a moment that it can see coming.
    pub fn timed(&mut self, ideal: u32) -> u32 {
        ideal.saturating_add_signed(self.error(10, 170))
    }

    /// Where it touches, meaning to touch `target`.
    pub fn aim(&mut self, target: Point) -> Point {
        Point { x: target.x + self.error(3, 38), y: target.y + self.error(3, 38) }
    }

    /// Whether it blunders, which with no skill it does so many times in a hundred.
    pub fn slips(&mut self, percent: u32) -> bool {
        self.draw.below(100_000) < percent * self.clumsiness
    }

    /// The `right` one of `count`, or another if it slips.
    pub fn choose(&mut self, right: u32, count: u32, percent: u32) -> u32 {
        let wrong = self.draw.other(count, right);
        if self.slips(percent) { wrong } else { right }
    }

    pub fn is_idle(&self) -> bool {
        self.plan.is_empty()
    }

    /// Plans an input. There is one hand, so it waits for those before it.
    pub fn plan(&mut self, t: u32, input: Input) {
        let free = self.plan.back().map_or(0, |last| last.t);
        self.plan.push_back(Event::new(t.max(free), input));
    }

    pub fn press(&mut self, t: u32, Point { x, y }: Point) {
        self.plan(t, Input::Down { x, y });
    }

    pub fn tap(&mut self, t: u32, at: Point) {
        self.press(t, at);
        let pressed = self.plan.back().map_or(t, |press| press.t);
        self.plan(pressed + TAP, Input::Up);
    }

    pub fn pick(&mut self, t: u32, choice: u32) {
        self.plan(t, Input::Pick { i: choice as i32 });
    }

    /// The next input that is due by `now`.
    pub fn act(&mut self, now: u32) -> Option<Event> {
        self.plan.pop_front_if(|event| event.t <= now)
    }
}
