//! The only ways in which a served world changes: an input, or time.

use fateloom::{Event, EventKind, Happening, Input, Mistake};

use crate::ears::Ears;
use crate::store::{Stored, cells};
use crate::turn::{Entry, Turn};
use crate::wire::Outcome;
use crate::{perception, records, tidings};

impl Turn<'_> {
    /// Gives the world an input, journals it, and stores what comes of it at once.
    pub fn apply(&mut self, input: impl Into<Input>) -> Outcome {
        let input = input.into();
        self.served.world.apply(input.clone())?;
        self.keep_up_with(&input)?;
        self.journal(&Entry { minute: self.world().minute(), input, settles: None })?;
        Ok(self.run_to(self.world().minute())?)
    }

    /// All of the inputs, or none. `blame` says where in the request a refused one came from.
    pub fn apply_all(&mut self, inputs: Vec<Input>, blame: impl Fn(usize, Mistake) -> Mistake) -> Outcome {
        let mut trial = self.world().clone();
        for (index, input) in inputs.iter().enumerate() {
            trial.apply(input.clone()).map_err(|mistake| blame(index, mistake))?;
            trial.advance(0.0, &mut ())?;
        }
        inputs.into_iter().try_for_each(|input| self.apply(input))
    }

    /// Runs the world on, and stores what its characters should have of that.
    pub fn run_to(&mut self, minute: f64) -> Stored {
        let seen = if self.served.online.count() > 0 { perception::SEEN } else { &[] };
        let mut ears = Ears::new(&[perception::VENTURES, seen, &[EventKind::Midnight]]);
        while let Some(events) = ears.next_step(&mut self.served.world, minute)? {
            let activities = records::keep(self, &events)?;
            for (index, event) in events.iter().enumerate() {
                self.note(event)?;
                let sight = perception::of(self.served, event, &events[index + 1..]);
                tidings::tell(self, event, sight, activities[index])?;
            }
        }
        Ok(())
    }

    /// Every input comes this way, the admin's too, so what is kept beside the world cannot drift from it.
    fn keep_up_with(&mut self, input: &Input) -> Stored {
        match input {
            Input::Tune(_) => self.served.reread_terms(),
            Input::SetPassive(it) => {
                self.write("UPDATE characters SET passive = ? WHERE id = ?", cells![it.enabled, it.person])?;
            }
            Input::SetOffline(it) if self.served.is_character(&it.person) => {
                self.set_online(&it.person, (!it.enabled).then_some(self.now() + self.served.terms.away))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn note(&mut self, event: &Event) -> Stored {
        match &event.what {
            // The world posts its orders at midnight. Were that replayed under new rules, their numbers could shift.
            Happening::Midnight { .. } => self.served.wants_snapshot = true,
            Happening::TurnBegan { person, .. } if self.served.is_character(person) => {
                self.set_turn(person, Some(self.now() + self.served.terms.turn))?;
            }
            _ => {}
        }
        Ok(())
    }
}
