//! A live game, which records only what a replay will accept.

use crate::game::Game;
use crate::limits::FIELD;
use crate::machine::Machine;
use crate::scene::View;
use crate::score::Outcome;
use crate::trace::{Event, Input, Referee, Trace};

/// A game in progress. Give it the time and the player's raw inputs, and draw its [`View`].
///
/// Whatever it is given, its trace replays to its outcome: an input that would break a rule is mended or dropped
/// before the game sees it.
#[derive(Debug)]
pub struct Play {
    game: Game,
    machine: Machine,
    referee: Referee,
    events: Vec<Event>,
    /// The latest move that came too soon after another. It waits its turn, so the pointer ends up where it stopped.
    waiting: Option<Input>,
}

impl Play {
    pub(crate) fn new(game: Game, machine: Machine) -> Self {
        Self { game, machine, referee: Referee::default(), events: Vec::new(), waiting: None }
    }

    /// Runs the clock to `t` ms from the start. It never runs back, and it stops at the game's end.
    pub fn advance(&mut self, t: u32) {
        let turn = self.referee.next_move();
        if let Some(input) = self.waiting.take_if(|_| turn <= t) {
            self.record(Event::new(turn, input));
        }
        self.machine.advance(t);
    }

    /// Runs the clock to `t` and plays an input. Returns whether it was taken.
    ///
    /// A time in the past counts as now, a point off the field as the nearest on it, and a move that comes too soon
    /// is put off. It drops a second `down`, a lone `up`, a pick out of range, a press past the plausible rate, moves
    /// in a game that does not use them, and anything after the end.
    pub fn input(&mut self, t: u32, input: Input) -> bool {
        self.advance(t);
        let t = self.machine.now();
        let input = match input {
            _ if self.is_over() => return false,
            // Leaving these out is also what keeps the longest game under the most events.
            Input::Move { .. } if self.game != Game::Steady => return false,
            Input::Move { x, y } => Input::Move { x: x.clamp(0, FIELD), y: y.clamp(0, FIELD) },
            Input::Down { x, y } => Input::Down { x: x.clamp(0, FIELD), y: y.clamp(0, FIELD) },
            Input::Up | Input::Pick { .. } => input,
        };
        if matches!(input, Input::Move { .. }) && t < self.referee.next_move() {
            self.waiting = Some(input);
            return true;
        }
        self.record(Event::new(t, input))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.machine.is_over()
    }

    /// What to draw now.
    pub fn view(&self) -> View {
        self.machine.view()
    }

    /// The outcome and the trace that earns it. A game that is not over runs to its end with no more input.
    pub fn finish(mut self) -> (Outcome, Trace) {
        self.advance(u32::MAX);
        (self.machine.finish(), Trace::new(self.events))
    }

    fn record(&mut self, event: Event) -> bool {
        self.machine.advance(event.t);
        if self.is_over() || self.referee.check(event).is_err() || self.referee.is_too_fast(event) {
            return false;
        }
        if matches!(event.input, Input::Down { .. }) {
            // The press says where the pointer is now.
            self.waiting = None;
        }
        self.referee.note(event);
        self.machine.apply(event);
        self.events.push(event);
        true
    }
}
