//! Running a world in step with a game's frames.

use fateloom_model::mistake::Mistake;
use fateloom_model::time::{LAST_MINUTE, Span, Time};
use schemars::JsonSchema;
use serde::Serialize;

use crate::error::Error;
use crate::sink::Sink;
use crate::timeline::Position;
use crate::world::World;

/// Reading a clock costs about as much as a light step, so it is read once in this many.
const STEPS_PER_LOOK: u64 = 8;

/// What limits the work of one frame. It decides how far a frame gets, never what happens.
#[non_exhaustive]
pub enum Budget<'a> {
    /// `core.budget_ms`, by the host's clock, which gives milliseconds since any fixed moment.
    Clock(&'a mut dyn FnMut() -> f64),
    /// Until the host's clock reads this, for a frame that is covered in several calls.
    Until(f64, &'a mut dyn FnMut() -> f64),
    /// This many steps, for a host with no clock to trust. A step is about one decision.
    Steps(u64),
    /// Nothing.
    Unlimited,
}

/// How far a frame got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Tick {
    /// The time now.
    pub minute: f64,
    /// Minutes that did not fit the budget, and that later frames will make up.
    pub behind: f64,
    /// Whether reverse play has reached the start of history.
    pub at_limit: bool,
}

impl World {
    /// Covers one frame: `seconds × core.minutes_per_second × speed` minutes. Speed 0 pauses, and a
    /// negative speed plays backward, by seeking.
    ///
    /// Going forward, it stops short of its budget and carries up to `core.catch_up` seconds' worth into
    /// later frames. It always takes a step if one is due, so that no budget stalls the world.
    ///
    /// # Errors
    /// If `seconds` is negative, or either number is not finite.
    pub fn tick(
        &mut self,
        seconds: f64,
        speed: f64,
        budget: Budget<'_>,
        sink: &mut impl Sink,
    ) -> Result<Tick, Error> {
        if !(0.0..f64::INFINITY).contains(&seconds) {
            return Err(Mistake::expected("seconds of 0 or more", seconds).into());
        }
        if !speed.is_finite() {
            return Err(Mistake::expected("a finite speed", speed).into());
        }
        let core = &self.realm().settings.core;
        let (budget_ms, catch_up) = (core.budget_ms, core.catch_up);
        let rate = (core.minutes_per_second * speed).clamp(-LAST_MINUTE, LAST_MINUTE);

        if rate < 0.0 {
            let (wanted, earliest) = (self.minute() + seconds * rate, self.history().earliest);
            let minute = self.seek(wanted.max(earliest), sink)?;
            return Ok(Tick { minute, behind: 0.0, at_limit: wanted <= earliest });
        }
        if rate == 0.0 {
            self.empty_outbox(sink);
            return Ok(Tick { minute: self.minute(), behind: self.owed.max(0.0), at_limit: false });
        }

        // What a sink cut short is owed in full within its own frame, and like any shortfall after it.
        let owed =
            if seconds > 0.0 { self.owed.min(catch_up * rate + Span::INSTANT.minutes()) } else { self.owed };
        let (start, wanted) = (self.realm().now(), (owed + seconds * rate).min(LAST_MINUTE));
        let goal = (start + Span::from_minutes(wanted.max(0.0))).min(Time::from_minutes(LAST_MINUTE));
        let mut meter = Meter::new(budget, budget_ms);
        self.run(Position::end_of(goal), sink, || meter.allows_a_step());
        // After an interruption the host calls again, with steps still owed.
        self.timeline.pack_while(|| !sink.interrupts() && meter.has_time_to_spare());

        let short = (goal - self.realm().now()).minutes();
        let behind = short.min(catch_up * rate);
        let carried = if sink.interrupts() { short } else { behind };
        // With what rounding to a millisecond left over, so that short frames add up.
        self.owed = carried + (wanted - (goal - start).minutes()).min(Span::INSTANT.minutes());
        Ok(Tick { minute: self.minute(), behind, at_limit: false })
    }
}

/// Keeps track of one frame's spending.
struct Meter<'a> {
    budget: Budget<'a>,
    steps: u64,
    /// By the host's clock.
    deadline: f64,
    halfway: f64,
    last_look: f64,
    /// The longest time yet between two looks.
    longest: f64,
}

impl<'a> Meter<'a> {
    fn new(mut budget: Budget<'a>, milliseconds: f64) -> Self {
        let (now, deadline) = match &mut budget {
            Budget::Clock(clock) => {
                let now = clock();
                (now, now + milliseconds)
            }
            Budget::Until(deadline, clock) => (clock(), *deadline),
            Budget::Steps(_) | Budget::Unlimited => (0.0, 0.0),
        };
        Self { budget, steps: 0, deadline, halfway: now.midpoint(deadline), last_look: now, longest: 0.0 }
    }

    fn allows_a_step(&mut self) -> bool {
        let taken = self.steps;
        self.steps += 1;
        match &mut self.budget {
            _ if taken == 0 => true,
            Budget::Steps(most) => taken < *most,
            Budget::Clock(clock) | Budget::Until(_, clock) if taken.is_multiple_of(STEPS_PER_LOOK) => {
                let now = clock();
                self.longest = self.longest.max(now - self.last_look);
                self.last_look = now;
                now + self.longest < self.deadline
            }
            Budget::Clock(_) | Budget::Until(..) | Budget::Unlimited => true,
        }
    }

    /// Work that can wait gets only half of the budget, so that it is never what overruns it.
    fn has_time_to_spare(&mut self) -> bool {
        match &mut self.budget {
            Budget::Clock(clock) | Budget::Until(_, clock) => clock() < self.halfway,
            Budget::Steps(_) | Budget::Unlimited => false,
        }
    }
}
