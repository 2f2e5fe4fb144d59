//! The tests that a pack has of itself.

use std::collections::{BTreeSet, VecDeque};

use fateloom::pack::ScenarioSpec;
use fateloom::{Event, EventKind, Name, Sink, World};
use serde::Serialize;

use crate::error::Error;
use crate::lab::Lab;
use crate::measure::{Both, Tally};
use crate::time::HOUR;

/// How one scenario fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScenarioResult {
    /// Which.
    pub name: Name,
    /// Whether enough seeds passed.
    pub passed: bool,
    /// How many it was tried on.
    pub seeds: usize,
    /// How many must pass.
    pub needed: usize,
    /// Those that did not.
    pub misses: Vec<Miss>,
}

/// A seed on which a scenario failed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Miss {
    /// With which the run can be made again.
    pub seed: String,
    /// What went wrong, and when.
    pub why: String,
}

/// The content that has come up, by its kind and its id.
#[derive(Default)]
pub struct Seen(pub BTreeSet<(&'static str, Name)>);

impl Lab {
    /// Runs each of the pack's scenarios, for its own days and on its own seeds.
    ///
    /// # Errors
    /// If it is stopped.
    pub fn scenarios(&self) -> Result<Vec<ScenarioResult>, Error> {
        let mut results = Vec::new();
        self.run_scenarios(&mut results, &mut Seen::default()).map(|()| results)
    }

    /// If it is stopped, `results` has those that had finished.
    pub(crate) fn run_scenarios(
        &self,
        results: &mut Vec<ScenarioResult>,
        seen: &mut Seen,
    ) -> Result<(), Error> {
        for (name, scenario) in self.world.pack().scenarios() {
            let seeds = self.seed_names("", scenario.seeds.map_or(10, |seeds| seeds.0 as usize));
            let runs = self.run_all(&[scenario], &seeds, |scenario, seed| {
                let mut own = Seen::default();
                let why = self.play_out(scenario, self.build(&[], seed)?, &mut own).err();
                Ok(Some((why.map(|why| Miss { seed: seed.to_owned(), why }), own)))
            })?;
            if self.control.is_stopped() {
                return Err(Error::Stopped);
            }
            let (misses, sights): (Vec<_>, Vec<_>) = runs.into_iter().flatten().unzip();
            seen.0.extend(sights.into_iter().flat_map(|sight| sight.0));
            let misses = Vec::from_iter(misses.into_iter().flatten());
            // 0.7 × 10 is a hair over 7.
            let needed =
                (scenario.share.map_or(0.9, |share| share.0) * seeds.len() as f64 - 1e-9).ceil() as usize;
            let passed = seeds.len() - misses.len() >= needed;
            results.push(ScenarioResult { name: name.clone(), passed, seeds: seeds.len(), needed, misses });
        }
        Ok(())
    }

    /// Gives why it failed, if it did.
    fn play_out(&self, scenario: &ScenarioSpec, mut world: World, seen: &mut Seen) -> Result<(), String> {
        let (start, mut tally) = (world.minute(), Tally::new(&world));
        let mut inputs = Vec::from_iter(scenario.timed().flatten().enumerate());
        inputs.sort_by(|(_, a), (_, b)| a.0.total_cmp(&b.0));
        let mut inputs = VecDeque::from(inputs);
        let next_input = |inputs: &VecDeque<(usize, (f64, _))>| inputs.front().map(|(_, (at, _))| *at);

        let (mut minute, mut is_met) = (next_input(&inputs).unwrap_or(0.0), false);
        while !self.control.is_stopped() {
            loop {
                world
                    .advance_to(start + minute, &mut Both(&mut tally, seen))
                    .map_err(|error| error.to_string())?;
                let Some((index, (_, input))) = inputs.pop_front_if(|(_, (at, _))| *at <= minute) else {
                    break;
                };
                world.apply(input).map_err(|mistake| format!("inputs[{index}] was refused: {mistake}"))?;
            }
            let (figures, date) = (tally.figures(&world), world.date(world.minute()));
            let first_unmet = |conditions: &[Name]| -> Result<Option<Name>, String> {
                for condition in conditions {
                    match world.holds(condition, &figures) {
                        Ok(false) => return Ok(Some(condition.clone())),
                        // Until then, it may be about someone whom an input will bring.
                        Err(why) if inputs.is_empty() => return Err(format!("{date}: `{condition}`: {why}")),
                        _ => {}
                    }
                }
                Ok(None)
            };
            if let Some(broken) = first_unmet(&scenario.always)? {
                return Err(format!("`{broken}` did not hold on {date}"));
            }
            if inputs.is_empty() {
                let awaited = if is_met { None } else { first_unmet(&scenario.expect)? };
                is_met = awaited.is_none();
                if minute >= scenario.end() || (is_met && scenario.always.is_empty()) {
                    return awaited
                        .map_or(Ok(()), |awaited| Err(format!("`{awaited}` still did not hold on {date}")));
                }
            }
            minute = (minute + HOUR).min(next_input(&inputs).unwrap_or(scenario.end()));
        }
        Ok(())
    }
}

impl Sink for Seen {
    fn wants(&self, kind: EventKind) -> bool {
        World::CONTENT_EVENTS.contains(&kind)
    }

    fn hear(&mut self, event: Event) {
        self.0.extend(World::content_of(&event.what).map(|(kind, id)| (kind, id.clone())));
    }
}
