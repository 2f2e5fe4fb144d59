//! A session: the inputs of each command, the time that they take, and the way back.

use fateloom::combat::Awaiting;
use fateloom::input::Finish;
use fateloom::{Event, Input};

use super::narrator::{Narrator, Trial};
use super::player::Player;
use super::refusal::Outcome;
use crate::model::Model;
use crate::page::Page;
use crate::words::{DAY, clock};

/// The most minutes that a command waits, or sees an act through for.
pub const LONGEST_WAIT: f64 = DAY;
/// Waiting looks up this often, which is the shortest that a beat can be.
const SECOND: f64 = 1.0 / 60.0;

pub struct Game {
    pub player: Player,
    /// The answer to the command under way.
    pub page: Page,
    pub narrator: Narrator,
    pub model: Model,
    /// Whether `go` swims where it must.
    pub swims: bool,
    pub is_over: bool,
    /// The commands that changed the world, oldest first. Each has a mark from just before it.
    turns: Vec<Turn>,
    /// The command under way, until it changes something.
    pending: Option<Turn>,
}

struct Turn {
    command: String,
    /// The last one before it.
    trial: Option<Trial>,
}

impl Game {
    pub fn new(player: Player) -> Self {
        let (page, narrator, model) = Default::default();
        Self { player, page, narrator, model, swims: false, is_over: false, turns: Vec::new(), pending: None }
    }

    pub fn prompt(&self) -> String {
        format!("{}> ", clock(self.player.world.minute() % DAY))
    }

    pub fn begin(&mut self, command: &str) {
        let trial = self.narrator.trial.take();
        self.narrator = Narrator::new(&self.player, trial.clone());
        self.player.world.mark(mark(self.turns.len()));
        self.pending = Some(Turn { command: command.to_owned(), trial });
    }

    /// Gives the world an input, and tells what comes of it at once.
    pub fn apply(&mut self, input: impl Into<Input>) -> Outcome {
        self.player.world.apply(input)?;
        self.run_to(self.player.world.minute())
    }

    /// Like [`Game::apply`], and then lets the time pass that it takes.
    pub fn attempt(&mut self, input: impl Into<Input>) -> Outcome {
        self.apply(input)?;
        self.take_time()
    }

    /// Runs to the player's next turn in a fight, or to the end of their walk, or else for a beat.
    pub fn take_time(&mut self) -> Outcome {
        if self.player.fight().is_some() {
            return self.see_round_out();
        }
        if self.is_walking() {
            return self.finish_walk();
        }
        let settings = self.player.world.settings();
        let beat =
            settings.iter().find(|each| each.key == "checks.beat").and_then(|beat| beat.value.as_f64());
        self.run_to(self.player.world.minute() + beat.unwrap_or_default() * SECOND)
    }

    /// Lets rounds pass until the player's fight needs something of them, or is over for them.
    fn see_round_out(&mut self) -> Outcome {
        let limit = self.player.world.minute() + LONGEST_WAIT;
        while let Some(fight) =
            self.player.fight().filter(|it| it.awaits == Awaiting::Clock && it.round_ends < limit)
        {
            self.run_to(fight.round_ends.max(self.player.world.minute()))?;
        }
        let Some(fight) = self.player.fight() else { return Ok(()) };
        if let Some(critical) = self.player.world.waiting_criticals(Some(fight.number), "en")?.first() {
            let effects = critical.immediate.iter().chain(critical.lingering.iter().map(|each| &each.text));
            effects.for_each(|effect| self.page.line(format!("- {effect}")));
            self.page.line("`approve`, `reroll` or `dismiss`?");
        }
        Ok(())
    }

    pub fn is_walking(&self) -> bool {
        self.player.world.body(&self.player.id).is_ok_and(|body| body.walking_to.is_some())
    }

    pub fn finish_walk(&mut self) -> Outcome {
        while self.is_walking() {
            match self.player.world.body(&self.player.id)?.end {
                Some(end) if end > self.player.world.minute() => self.run_to(end)?,
                // The save is from a game that ends walks itself.
                _ => self.apply(Finish::new(&self.player.id))?,
            }
        }
        Ok(())
    }

    /// Stops early if the player is swept away or hurt, or has news while they rest.
    pub fn wait_until(&mut self, end: f64) -> Outcome {
        let mut now = self.player.world.minute();
        let is_at_work = self.player.world.body(&self.player.id).is_ok_and(|body| body.action.is_some());
        let is_resting = self.narrator.is_asleep || !is_at_work;
        (self.narrator.is_alarmed, self.narrator.has_news) = (false, false);
        while now < end && !self.narrator.is_alarmed {
            now = end.min(now + SECOND);
            self.run_to(now)?;
            self.narrator.is_alarmed |= is_resting && self.narrator.has_news && now < end;
        }
        self.finish_walk()
    }

    /// How many commands there are to undo, and how many of those the history still reaches.
    pub fn undoable(&self) -> (usize, usize) {
        let marks = self.player.world.history().marks;
        let reached = (0..self.turns.len()).rev().take_while(|turn| marks.contains_key(&*mark(*turn)));
        (self.turns.len(), reached.count())
    }

    /// Undoes the last `count` commands, from 1 to all that are in reach, and gives the first of them.
    pub fn undo(&mut self, count: usize) -> Outcome<String> {
        let first = self.turns.len() - count;
        self.player.world.seek_mark(&mark(first), &mut ())?;
        // Otherwise the undone inputs would recur as time went on.
        self.player.world = self.player.world.fork();
        let Turn { command, trial } = self.turns.split_off(first).swap_remove(0);
        self.narrator = Narrator::new(&self.player, trial);
        Ok(command)
    }

    pub fn run_to(&mut self, minute: f64) -> Outcome {
        let mut events: Vec<Event> = Vec::new();
        self.player.world.advance_to(minute, &mut events)?;
        self.turns.extend(self.pending.take());
        self.narrator.tell(&mut self.page, &self.player, &events);
        Ok(())
    }
}

fn mark(turn: usize) -> String {
    format!("play {turn}")
}
