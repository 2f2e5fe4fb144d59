//! Where runs come from, and running many at once.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use fateloom::input::Tune;
use fateloom::pack::Named;
use fateloom::{Mistake, Name, Pack, Setup, World};
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde_json::Value;

use crate::control::Control;
use crate::dials::Changes;
use crate::error::Error;
use crate::fields::is_field;

const HISTORY: &str = "timeline.enabled";
const MOST_DAYS: f64 = 100_000.0;
/// The most runs of one study, but for a search.
const MOST_RUNS: usize = 1_000_000;

/// A world to study: by default for 7 days, on 20 seeds, with every core.
#[derive(Clone, Debug)]
pub struct Lab {
    /// As it stands when a run begins, with nothing changed.
    pub(crate) world: World,
    /// None if runs are forks of `world`.
    setup: Option<Setup>,
    pub(crate) days: f64,
    pub(crate) seeds: usize,
    threads: usize,
    pub(crate) control: Control,
}

impl Lab {
    /// Each run is a new world. Its seed is the setup's, or else the pack's, with `/1`, `/2` and so on after it.
    ///
    /// # Errors
    /// If the world cannot be built.
    pub fn new(pack: &Pack, setup: Setup) -> Result<Self, Error> {
        let setup = setup.set(HISTORY, false);
        Ok(Self::around(World::new(pack, setup.clone())?, Some(setup)))
    }

    /// Each run goes on from a world as it stands, [with other dice](World::reroll). A change is tuned in at the start.
    pub fn forking(world: &World) -> Self {
        let mut world = world.fork();
        world.apply(Tune::new([(HISTORY, false)])).expect("history can always be turned off");
        // What was waiting to be heard happened before any run.
        world.advance(0.0, &mut ()).expect("no time is a length of time");
        Self::around(world, None)
    }

    /// Sets how long each run lasts.
    #[must_use]
    pub fn days(self, days: f64) -> Self {
        Self { days, ..self }
    }

    /// Sets how many seeds each case is run on. It takes two to have an interval.
    #[must_use]
    pub fn seeds(self, seeds: usize) -> Self {
        Self { seeds, ..self }
    }

    /// Sets how many runs go at once. 0 is one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The handle by which another thread watches and stops it.
    pub fn control(&self) -> Control {
        self.control.clone()
    }

    fn around(world: World, setup: Option<Setup>) -> Self {
        Self { world, setup, days: 7.0, seeds: 20, threads: 0, control: Control::default() }
    }

    /// Refuses a study that has no sensible size, or a case whose settings would be refused.
    pub(crate) fn check<'a>(&self, cases: impl ExactSizeIterator<Item = &'a Changes>) -> Result<(), Error> {
        if !(0.0..=MOST_DAYS).contains(&self.days) {
            return Err(Mistake::expected(format!("0 to {MOST_DAYS}"), self.days).under("days").into());
        }
        let most = MOST_RUNS / cases.len().max(1);
        if !(2..=most).contains(&self.seeds) {
            return Err(Mistake::expected(format!("2 to {most}"), self.seeds).under("seeds").into());
        }
        for changes in cases {
            let (fields, settings) = sorted(changes);
            if let Some((key, _)) = fields.first() {
                let forked =
                    || Mistake::impossible("in a run from a save, only settings can change").under(key);
                self.setup.as_ref().ok_or_else(forked)?;
                self.world.pack().with_fields(&fields)?;
            }
            if !settings.is_empty() {
                self.world.clone().apply(tune(&settings)).map_err(|mut mistake| {
                    mistake.path.retain(|step| *step != "set".into());
                    mistake
                })?;
            }
        }
        Ok(())
    }

    /// So many seeds of one series. The usual series has no name.
    pub(crate) fn seed_names(&self, series: &str, count: usize) -> Vec<String> {
        (1..=count).map(|number| format!("{}/{series}{number}", self.world.seed())).collect()
    }

    pub(crate) fn build(&self, changes: &[(Name, Value)], seed: &str) -> Result<World, Error> {
        let Some(setup) = &self.setup else {
            let mut world = self.world.reroll(seed);
            if !changes.is_empty() {
                world.apply(tune(changes))?;
            }
            return Ok(world);
        };
        let (mut setup, pack) = (setup.clone().seed(seed), self.world.pack());
        let (fields, settings) = sorted(changes);
        setup.settings.extend(settings);
        Ok(World::new(&if fields.is_empty() { pack.clone() } else { pack.with_fields(&fields)? }, setup)?)
    }

    pub(crate) fn with_threads<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        // As much stack as the main thread has, on which packs are otherwise compiled.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).stack_size(8 << 20).build();
        pool.map_err(|error| Mistake::impossible(error).under("threads"))?.install(work)
    }

    /// Runs each case on each seed, and gives the results by case. A run that is stopped gives `None`, and then only
    /// the seeds that every case has are kept.
    pub(crate) fn run_all<C: Sync, T: Send>(
        &self,
        cases: &[C],
        seeds: &[String],
        run: impl Fn(&C, &str) -> Result<Option<T>, Error> + Sync,
    ) -> Result<Vec<Vec<T>>, Error> {
        self.control.plan(cases.len() * seeds.len());
        let has_failed = AtomicBool::new(false);
        // Seed by seed and in order, so that stopping wastes little, and the first error is the same for any threads.
        let jobs = (0..cases.len() * seeds.len())
            .take_while(|_| !(has_failed.load(Relaxed) || self.control.is_stopped()));
        let one = |job: usize| {
            let done = run(&cases[job % cases.len()], &seeds[job / cases.len()]);
            has_failed.fetch_or(done.is_err(), Relaxed);
            self.control.count_run();
            (job, done)
        };
        let done: BTreeMap<usize, _> = self.with_threads(|| Ok(jobs.par_bridge().map(one).collect()))?;

        let mut by_seed = Vec::from_iter(seeds.iter().map(|_| Vec::new()));
        for (job, result) in done {
            by_seed[job / cases.len()].extend(result?);
        }
        let mut by_case = Vec::from_iter(cases.iter().map(|_| Vec::new()));
        for results in by_seed.into_iter().filter(|results| results.len() == cases.len()) {
            by_case.iter_mut().zip(results).for_each(|(all, result)| all.push(result));
        }
        if by_case.iter().any(|results| results.len() < seeds.len().min(2)) {
            Err(Error::Stopped)
        } else {
            Ok(by_case)
        }
    }
}

/// Those of fields, and those of settings.
fn sorted(changes: &[(Name, Value)]) -> (Changes, Changes) {
    changes.iter().cloned().partition(|(key, _)| is_field(key))
}

fn tune(changes: &[(Name, Value)]) -> Tune {
    Tune::new(changes.iter().cloned().collect::<Named<Value>>())
}
