//! Runs a pack with nobody watching, and checks that its people thrive and that it replays.
//!
//! ```
//! use fateloom::audit::Audit;
//! use fateloom::{Pack, Setup};
//!
//! let report = Audit::default().days(2.0).run(&Pack::bundled("town")?, Setup::default())?;
//! assert!(report.passed());
//! # Ok::<(), fateloom::Error>(())
//! ```

mod activities;
mod combat;
mod economy;
mod exchanges;
mod harm;
mod lives;
mod replay;
mod survey;
mod welfare;

use std::collections::BTreeMap;
use std::f64::consts::GOLDEN_RATIO;
use std::ops::ControlFlow;

use fateloom_model::event::{Event, EventKind};
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_pack::Pack;
use serde::{Deserialize, Serialize};

use self::survey::Survey;
use crate::error::Error;
use crate::setup::Setup;
use crate::sink::only;
use crate::world::{World, time_of};

/// How many of a check's failures a report spells out.
const EXAMPLES: usize = 10;

/// Something to hold a world to. Each hook adds a sentence to `failures` for whatever is wrong.
pub trait Check {
    /// What the report calls it.
    fn name(&self) -> &str;

    /// The kinds of event that [`Check::sample`] should be given.
    fn listens_to(&self) -> &[EventKind] {
        &[]
    }

    /// Called at minute 0.
    fn start(&mut self, _world: &World, _failures: &mut Vec<String>) {}

    /// Called at each sample, with the events since the last. They may include kinds that other
    /// checks asked for.
    fn sample(&mut self, _world: &World, _events: &[Event], _failures: &mut Vec<String>) {}

    /// Called after the last sample.
    fn end(&mut self, _world: &World, _failures: &mut Vec<String>) {}
}

/// An audit to run: by default for 3 days, sampled every 30 minutes, with the engine's own checks.
pub struct Audit<'a> {
    days: f64,
    every: f64,
    checks: Vec<Box<dyn Check + 'a>>,
}

/// What an audit found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Report {
    /// Each check, in the order run.
    pub checks: Vec<Finding>,
    /// The world's hash at the end.
    pub hash: String,
    /// How long it ran.
    pub days: f64,
    /// How many people were left.
    pub people: usize,
    /// How many decisions they made.
    pub decisions: u64,
    /// By action, the share of everyone's time that it took. `(walking)` and `(waiting)` make up the rest.
    pub shares: BTreeMap<Name, f64>,
    /// By place, the mean number of people there in each hour of the day. A place counts its copies'.
    pub occupancy: BTreeMap<Name, [f64; 24]>,
    /// By need, the highest level seen.
    pub peak_needs: BTreeMap<Name, f64>,
}

/// The outcome of one check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Finding {
    /// The check's name.
    pub name: String,
    /// Whether it found nothing wrong.
    pub passed: bool,
    /// How many things it found wrong.
    pub failures: usize,
    /// The first ten of them.
    pub examples: Vec<String>,
}

/// A share of time that has moved since a baseline.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Drift {
    /// The action.
    pub action: Name,
    /// Its share in the baseline.
    pub before: f64,
    /// Its share now.
    pub after: f64,
}

impl Default for Audit<'_> {
    fn default() -> Self {
        Self { days: 3.0, every: 30.0, checks: Vec::new() }
    }
}

impl<'a> Audit<'a> {
    /// Sets how long to run.
    pub fn days(self, days: f64) -> Self {
        Self { days, ..self }
    }

    /// Sets the minutes between samples.
    pub fn every(self, minutes: f64) -> Self {
        Self { every: minutes, ..self }
    }

    /// Adds a check of your own.
    pub fn check(mut self, check: impl Check + 'a) -> Self {
        self.checks.push(Box::new(check));
        self
    }

    /// Builds a world and audits it.
    ///
    /// # Errors
    /// If the world cannot be built, the days are not a length of time, or samples are under a minute apart.
    pub fn run(self, pack: &Pack, setup: Setup) -> Result<Report, Error> {
        self.run_with_progress(pack, setup, |_| ControlFlow::Continue(()))
    }

    /// Like [`Audit::run`], calling `progress` with the share done after each sample. If that breaks, the report is
    /// that of an audit which was to last just so long.
    ///
    /// # Errors
    /// As for [`Audit::run`].
    pub fn run_with_progress(
        self,
        pack: &Pack,
        setup: Setup,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Report, Error> {
        let end = time_of(self.days * 1440.0).map_err(|mistake| mistake.under("days"))?.minutes();
        if !(1.0..f64::INFINITY).contains(&self.every) {
            return Err(Mistake::expected("a minute or more", self.every).under("every").into());
        }
        let mut world = World::new(pack, setup.clone())?;
        let twin = World::new(pack, setup.set("timeline.enabled", false))?;
        let all = welfare::checks()
            .into_iter()
            .chain(exchanges::check(&world))
            .chain(lives::checks(&world))
            .chain(replay::checks(twin))
            .chain(self.checks);
        let mut checks: Vec<(Box<dyn Check>, Vec<String>)> = all.map(|check| (check, Vec::new())).collect();
        let kinds: Vec<EventKind> =
            checks.iter().flat_map(|(check, _)| check.listens_to()).copied().collect();

        let (mut survey, mut events, mut phase) = (Survey::default(), Vec::new(), 0.0);
        checks.iter_mut().for_each(|(check, failures)| check.start(&world, failures));
        while world.minute() < end {
            let (start, next) = (world.minute(), end.min(world.minute() + self.every));
            let mut sink = only(&kinds, |event| events.push(event));
            // The survey looks at a different point of each interval. On the half hour it would catch
            // everyone just setting out, and count them as walking far more than they do.
            phase = (phase + GOLDEN_RATIO).fract();
            world.advance_to(start + (next - start) * phase, &mut sink)?;
            survey.sample(world.realm());
            world.advance_to(next, &mut sink)?;
            drop(sink);
            survey.note_peaks(world.realm());
            checks.iter_mut().for_each(|(check, failures)| check.sample(&world, &events, failures));
            events.clear();
            if progress(world.minute() / end).is_break() {
                break;
            }
        }
        checks.iter_mut().for_each(|(check, failures)| check.end(&world, failures));

        Ok(Report {
            checks: checks
                .into_iter()
                .map(|(check, failures)| Finding::new(check.name(), failures))
                .collect(),
            hash: world.hash().to_string(),
            days: if world.minute() < end { world.minute() / 1440.0 } else { self.days },
            people: world.population(),
            decisions: world.counts().get(&EventKind::Decided).copied().unwrap_or(0),
            ..survey.report(world.realm())
        })
    }
}

impl Finding {
    fn new(name: &str, mut failures: Vec<String>) -> Self {
        let count = failures.len();
        failures.truncate(EXAMPLES);
        Self { name: name.to_owned(), passed: count == 0, failures: count, examples: failures }
    }
}

impl Report {
    /// Whether every check passed.
    pub fn passed(&self) -> bool {
        self.checks.iter().all(|check| check.passed)
    }

    /// The actions whose share of time differs from the baseline's by more than `tolerance`, such as 0.05.
    pub fn drift(&self, baseline: &Report, tolerance: f64) -> Vec<Drift> {
        let share = |report: &Report, action: &Name| report.shares.get(action).copied().unwrap_or(0.0);
        let dropped = baseline.shares.keys().filter(|action| !self.shares.contains_key(*action));
        let drift = |action: &Name| Drift {
            action: action.clone(),
            before: share(baseline, action),
            after: share(self, action),
        };
        self.shares
            .keys()
            .chain(dropped)
            .map(drift)
            .filter(|drift| (drift.after - drift.before).abs() > tolerance)
            .collect()
    }
}
