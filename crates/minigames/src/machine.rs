//! Runs any game's rules against a clock. Live play and replay both go through here.

use std::fmt::Debug;

use crate::band::Band;
use crate::field::Point;
use crate::scene::{Scene, View};
use crate::score::{FULL, Mark, Outcome, Score, Verdict};
use crate::trace::{Event, Input};

/// How long a mark stays in the view.
const FEEDBACK_MS: u32 = 1_000;

/// One game's rules. They change only on an input or at a time that they named, so frames cannot affect them.
pub(crate) trait Rules: Debug + Send + Sync {
    /// How many hits and misses a whole game has.
    fn tasks(&self) -> u32;
    /// When something next happens by itself. It comes before any input of the same ms.
    fn due(&self) -> u32;
    /// Does what is due.
    fn wake(&mut self, run: &mut Run);
    /// Takes an input, which `run.held` and `run.pointer` already reflect.
    fn input(&mut self, input: Input, run: &mut Run);
    fn scene(&self, run: &Run) -> Scene;
}

/// What every game has: a clock, a pointer and marks.
#[derive(Debug)]
pub(crate) struct Run {
    pub now: u32,
    pub over: bool,
    pub held: bool,
    pub pointer: Point,
    marks: Vec<Mark>,
}

impl Run {
    /// Marks a task.
    pub fn mark(&mut self, value: u32) -> &mut Mark {
        self.add(if value > 0 { Verdict::Hit } else { Verdict::Miss }, value)
    }

    /// Marks a task that was to be done at `ideal`, by how many thirds of the window it is off.
    pub fn grade(&mut self, ideal: u32, window: u32) -> &mut Mark {
        let error = self.now as i32 - ideal as i32;
        let mark = self.mark(match error.unsigned_abs() {
            off if off <= window / 3 => FULL,
            off if off <= 2 * window / 3 => 700,
            off if off <= window => 400,
            _ => 0,
        });
        mark.error_ms = Some(error);
        mark
    }

    pub fn stray(&mut self) -> &mut Mark {
        self.add(Verdict::Stray, 0)
    }

    fn add(&mut self, verdict: Verdict, value: u32) -> &mut Mark {
        let serial = self.marks.len() as u32;
        self.marks.push(Mark { serial, t: self.now, verdict, value, id: None, at: None, error_ms: None });
        &mut self.marks[serial as usize]
    }
}

#[derive(Debug)]
pub(crate) struct Machine {
    rules: Box<dyn Rules>,
    band: Band,
    run: Run,
}

impl Machine {
    pub fn new(rules: Box<dyn Rules>, band: Band) -> Self {
        let run = Run { now: 0, over: false, held: false, pointer: Point::MIDDLE, marks: Vec::new() };
        Self { rules, band, run }
    }

    pub fn now(&self) -> u32 {
        self.run.now
    }

    pub fn is_over(&self) -> bool {
        self.run.over
    }

    /// Runs the clock to `t`, or to the end if that is sooner.
    pub fn advance(&mut self, t: u32) {
        while !self.run.over {
            let due = self.rules.due();
            if due > t {
                self.run.now = self.run.now.max(t);
                return;
            }
            self.run.now = due;
            self.rules.wake(&mut self.run);
        }
    }

    /// Plays an event that keeps the input rules.
    pub fn apply(&mut self, Event { t, input }: Event) {
        self.advance(t);
        if self.run.over {
            return;
        }
        match input {
            Input::Down { x, y } => (self.run.held, self.run.pointer) = (true, Point { x, y }),
            Input::Move { x, y } => self.run.pointer = Point { x, y },
            Input::Up => self.run.held = false,
            Input::Pick { .. } => {}
        }
        self.rules.input(input, &mut self.run);
    }

    pub fn view(&self) -> View {
        let Run { now, over, held, ref marks, .. } = self.run;
        View {
            t: now,
            over,
            held,
            tasks: self.rules.tasks(),
            done: marks.iter().filter(|mark| mark.verdict != Verdict::Stray).count() as u32,
            score: Score::of(marks, self.band),
            feedback: marks[marks.partition_point(|mark| mark.t + FEEDBACK_MS <= now)..].to_vec(),
            scene: self.rules.scene(&self.run),
        }
    }

    pub fn finish(mut self) -> Outcome {
        self.advance(u32::MAX);
        let Run { now, marks, .. } = self.run;
        Outcome { score: Score::of(&marks, self.band), duration_ms: now, marks }
    }
}
