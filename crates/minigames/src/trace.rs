//! Timed inputs, and the rules that they must keep.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Reason, Refusal};
use crate::game::Game;
use crate::limits::{FIELD, MAX_BYTES, MAX_EVENTS, MAX_PICK, MAX_PRESSES, MOVE_GAP_MS};

/// Something that a player does. Keys give the same inputs as touches, and a game ignores kinds it does not use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schemars(rename = "MinigameInput")]
#[non_exhaustive]
pub enum Input {
    /// A finger, button or key goes down.
    Down {
        /// From 0 to 600, rightwards.
        x: i32,
        /// From 0 to 600, downwards.
        y: i32,
    },
    /// The pointer moves.
    Move {
        /// From 0 to 600, rightwards.
        x: i32,
        /// From 0 to 600, downwards.
        y: i32,
    },
    /// What went down comes up.
    Up,
    /// A cell, pad or jar is chosen.
    Pick {
        /// From 0 to 8.
        i: i32,
    },
}

/// An input and its time, as in `{"t": 2000, "kind": "down", "x": 300, "y": 300}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TraceEvent")]
#[non_exhaustive]
pub struct Event {
    /// Whole ms from the start.
    pub t: u32,
    /// What was done.
    #[serde(flatten)]
    pub input: Input,
}

impl Event {
    /// An input at `t` ms from the start.
    pub fn new(t: u32, input: Input) -> Self {
        Self { t, input }
    }
}

/// All that a player did in one game, as in `{"events": [...]}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Trace {
    /// The events, in order of time.
    pub events: Vec<Event>,
}

impl Trace {
    /// A trace of these events. They are checked when it is replayed.
    pub fn new(events: Vec<Event>) -> Self {
        Self { events }
    }

    /// Reads a JSON object with an `events` array. Other fields are ignored. The text is UTF-8, or UTF-16 with a
    /// byte order mark.
    ///
    /// # Errors
    /// [`Reason::Malformed`], with the line and column or the index of the event.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, Refusal> {
        let malformed = |message: String| Refusal::new(Reason::Malformed, message);
        let json = json.as_ref();
        if json.len() > MAX_BYTES {
            return Err(malformed(format!("a trace has at most {MAX_BYTES} bytes, not {}", json.len())));
        }
        // This follows a byte order mark, as Windows PowerShell redirects output into UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(json);
        let value: Value = serde_json::from_str(&text)
            .map_err(|error| malformed(format!("the trace is not JSON: {error}")))?;
        Self::from_value(&value)
    }

    /// Like [`Trace::from_json`], for JSON that has been parsed.
    ///
    /// # Errors
    /// [`Reason::Malformed`], with the index of the event.
    pub fn from_value(value: &Value) -> Result<Self, Refusal> {
        let malformed = |message: String| Refusal::new(Reason::Malformed, message);
        let events = value["events"]
            .as_array()
            .ok_or_else(|| malformed("a trace is an object with an `events` array".into()))?;
        let read = |(index, event)| read_event(event).map_err(|message| malformed(message).at(index));
        events.iter().enumerate().map(read).collect::<Result<_, _>>().map(Self::new)
    }

    /// Checks the input rules, then the time, then plausibility, so that the graver fault is the one reported.
    pub(crate) fn check(&self, game: Game) -> Result<(), Refusal> {
        if self.events.len() > MAX_EVENTS {
            let message = format!("a trace has at most {MAX_EVENTS} events, not {}", self.events.len());
            return Err(Refusal::new(Reason::TooManyEvents, message).at(MAX_EVENTS));
        }
        let mut referee = Referee::default();
        let mut implausible = None;
        for (index, &event) in self.events.iter().enumerate() {
            referee.check(event).map_err(|refusal| refusal.at(index))?;
            if implausible.is_none() && referee.is_too_fast(event) {
                let message = format!("more than {MAX_PRESSES} presses in one second");
                implausible = Some(Refusal::new(Reason::TooManyPresses, message).at(index));
            }
            referee.note(event);
        }
        let most = game.max_duration_ms();
        if let Some(index) = self.events.iter().position(|event| event.t > most) {
            let message = format!("`t` is {}, but {game} lasts at most {most} ms", self.events[index].t);
            return Err(Refusal::new(Reason::PastTheEnd, message).at(index));
        }
        implausible.map_or(Ok(()), Err)
    }
}

fn read_event(event: &Value) -> Result<Event, String> {
    Event::deserialize(event).map_err(|error| {
        // Serde does not name the field that has a bad value.
        let is_bad = |field: &&str| match event.get(field) {
            Some(value) if *field == "t" => u32::deserialize(value).is_err(),
            Some(value) => i32::deserialize(value).is_err(),
            None => false,
        };
        match ["t", "x", "y", "i"].into_iter().find(is_bad) {
            Some(field) => format!("`{field}` must be a whole number in range: {error}"),
            None => error.to_string(),
        }
    })
}

/// Judges each event by those before it. The replay and the recorder share it, so they cannot disagree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Referee {
    latest: u32,
    held: bool,
    next_move: u32,
    /// The times of the last `MAX_PRESSES` presses.
    presses: VecDeque<u32>,
}

impl Referee {
    /// The earliest time of the next move.
    pub fn next_move(&self) -> u32 {
        self.next_move
    }

    pub fn check(&self, Event { t, input }: Event) -> Result<(), Refusal> {
        let on_field = |x, y| (0..=FIELD).contains(&x) && (0..=FIELD).contains(&y);
        let (reason, message) = match input {
            _ if t < self.latest => (Reason::OutOfOrder, format!("`t` falls from {} to {t}", self.latest)),
            Input::Down { x, y } | Input::Move { x, y } if !on_field(x, y) => {
                (Reason::OutOfRange, format!("({x}, {y}) is off the field, which runs from 0 to {FIELD}"))
            }
            Input::Pick { i } if !(0..=MAX_PICK).contains(&i) => {
                (Reason::OutOfRange, format!("`i` runs from 0 to {MAX_PICK}, not {i}"))
            }
            Input::Down { .. } if self.held => (Reason::AlreadyDown, "a second `down` with no `up`".into()),
            Input::Up if !self.held => (Reason::NotDown, "an `up` with no `down` before it".into()),
            Input::Move { .. } if t < self.next_move => {
                (Reason::MovesTooClose, format!("moves must be at least {MOVE_GAP_MS} ms apart"))
            }
            _ => return Ok(()),
        };
        Err(Refusal::new(reason, message))
    }

    /// Whether an event that passed `check` is one press too many.
    pub fn is_too_fast(&self, event: Event) -> bool {
        matches!(event.input, Input::Down { .. } | Input::Pick { .. })
            && self.presses.len() == MAX_PRESSES
            && event.t - self.presses[0] < 1_000
    }

    pub fn note(&mut self, Event { t, input }: Event) {
        self.latest = t;
        match input {
            Input::Move { .. } => self.next_move = t.saturating_add(MOVE_GAP_MS),
            Input::Up => self.held = false,
            Input::Down { .. } | Input::Pick { .. } => {
                self.held |= matches!(input, Input::Down { .. });
                if self.presses.len() == MAX_PRESSES {
                    self.presses.pop_front();
                }
                self.presses.push_back(t);
            }
        }
    }
}
