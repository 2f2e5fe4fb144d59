//! The search behind `solve`, by CMA-ES.
//!
//! A metric is noisy, so no single run is trusted. Each generation has seeds of its own, which its candidates share,
//! and the answer is the centre of the search and not its luckiest point. That centre is checked after each round.

use std::sync::{Mutex, PoisonError, RwLock};

use cmaes::{CMAESOptions, DVector};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use crate::dials::{Changes, Dial};
use crate::error::Error;
use crate::lab::Lab;
use crate::measure::{Gauges, Reading, finals};

const MOST_ROUNDS: usize = 12;
const GENERATIONS_A_ROUND: usize = 4;
/// It gives up after this many rounds that came no nearer.
const PATIENCE: usize = 3;
/// A noisy metric is measured on up to this many times the usual seeds.
const MOST_EFFORT: usize = 20;
/// A check must come this far inside the tolerance, which leaves the rest for the luck of the fresh seeds.
const MARGIN: f64 = 0.4;
/// What it costs a candidate to lie outside its interval, by the square of how far.
const TRESPASS: f64 = 100.0;
/// What it costs to lie far from the present values. Where a metric is flat, as at a cap, this leads the search off it.
const PULL: f64 = 0.05;

/// It moves in a cube of side 1, with an axis for each dial.
pub struct Search<'a> {
    pub lab: &'a Lab,
    /// By metric, the value that is wanted and its tolerance.
    pub goals: Vec<(f64, f64)>,
    pub dials: Vec<Dial>,
    pub gauges: Gauges,
}

/// Settings that have been measured.
pub struct Checked {
    pub changes: Changes,
    pub readings: Vec<Reading>,
    /// By target, how many tolerances off its mean is.
    pub misses: Vec<f64>,
    seeds: Vec<String>,
}

impl Search<'_> {
    /// If it is stopped, it gives the best so far.
    pub fn run(&self) -> Result<Checked, Error> {
        let start = self.dials.iter().map(|dial| (dial.key.clone(), dial.present())).collect();
        let mut best = self.check(start, self.lab.seed_names("start", self.lab.seeds))?;
        match self.improve(&mut best) {
            Ok(()) | Err(Error::Stopped) => Ok(best),
            Err(error) => Err(error),
        }
    }

    /// On seeds that have played no part.
    pub fn confirm(&self, best: &Checked) -> Result<Checked, Error> {
        self.recheck(best.changes.clone(), self.lab.seed_names("fresh", self.seeds_needed(best)))
    }

    fn improve(&self, best: &mut Checked) -> Result<(), Error> {
        // On few seeds, the start may have looked good by luck.
        if best.is_within(1.0) {
            *best =
                self.recheck(best.changes.clone(), self.lab.seed_names("again", self.seeds_needed(best)))?;
        }
        if best.is_within(MARGIN) {
            return Ok(());
        }
        let present = best.changes.clone();
        self.evolve(best)?;
        // A setting that makes no difference has only drifted, so it goes back.
        for (at, original) in present.into_iter().enumerate() {
            let mut changes = best.changes.clone();
            if std::mem::replace(&mut changes[at], original) != changes[at] {
                let restored = self.recheck(changes, best.seeds.clone())?;
                let mut pairs = restored.misses.iter().zip(&best.misses);
                if pairs.all(|(now, before)| now.abs() <= before.abs().max(MARGIN)) {
                    *best = restored;
                }
            }
        }
        Ok(())
    }

    fn evolve(&self, best: &mut Checked) -> Result<(), Error> {
        let (seeds, failure) = (RwLock::new(Vec::new()), Mutex::new(None));
        let objective = |point: &DVector<f64>| {
            let seeds = seeds.read().unwrap_or_else(PoisonError::into_inner).clone();
            self.loss(point.as_slice(), &seeds).unwrap_or_else(|error| {
                failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
                f64::NAN
            })
        };
        let candidates = 6 + 2 * (self.dials.len() as f64).sqrt() as usize;
        let options = CMAESOptions::new(self.scout()?, 0.15).population_size(candidates).seed(1);
        let mut optimiser = options.build(objective).expect("the options are sound");

        let mut since_better = 0;
        for round in 0..MOST_ROUNDS {
            // Few seeds tell candidates apart while they are far apart.
            let needed = self.seeds_needed(best);
            let each = (1 << round).min(needed / 4).max(2);
            self.lab.control.plan(GENERATIONS_A_ROUND * candidates * each);
            for generation in 0..GENERATIONS_A_ROUND {
                let series = format!("search{}/", round * GENERATIONS_A_ROUND + generation);
                *seeds.write().unwrap_or_else(PoisonError::into_inner) = self.lab.seed_names(&series, each);
                // Its own reasons for stopping take no account of noise.
                self.lab.with_threads(|| Ok(optimiser.next_parallel()))?;
                failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)?;
            }
            let centre = self.changes(optimiser.mean().as_slice());
            let checked = self.recheck(centre, self.lab.seed_names(&format!("check{round}/"), needed))?;
            since_better = if checked.loss() < 0.9 * best.loss() { 0 } else { since_better + 1 };
            let is_near = checked.is_within(MARGIN);
            if is_near || checked.loss() < best.loss() {
                *best = checked;
            }
            if is_near || since_better >= PATIENCE {
                break;
            }
        }
        Ok(())
    }

    /// Where to begin: the best of the present values and of points spread evenly through the cube.
    fn scout(&self) -> Result<Vec<f64>, Error> {
        let sides = self.dials.len();
        // The root of x^(n+1) = x + 1. Steps by its powers leave no large gap in n dimensions.
        let ratio = (0..30).fold(2.0, |x, _| libm::pow(1.0 + x, 1.0 / (sides + 1) as f64));
        let nth = |nth: usize| {
            (1..=sides).map(|side| (nth as f64 / libm::pow(ratio, side as f64) + 0.5).fract()).collect()
        };
        let known = [self.dials.iter().map(Dial::start).collect(), vec![0.0; sides], vec![1.0; sides]];
        let points = Vec::from_iter(known.into_iter().chain((0..12 + 4 * sides).map(nth)));

        let seeds = self.lab.seed_names("scout", 2);
        self.lab.control.plan(points.len() * seeds.len());
        let losses: Vec<f64> =
            self.lab.with_threads(|| points.par_iter().map(|point| self.loss(point, &seeds)).collect())?;
        let best = points.into_iter().zip(losses).min_by(|a, b| a.1.total_cmp(&b.1));
        Ok(best.expect("there are points").0)
    }

    pub fn changes(&self, point: &[f64]) -> Changes {
        self.dials.iter().zip(point).map(|(dial, share)| (dial.key.clone(), dial.value_at(*share))).collect()
    }

    fn loss(&self, point: &[f64], seeds: &[String]) -> Result<f64, Error> {
        let changes = self.changes(point);
        let read = |seed: &String| {
            let reading = self.gauges.read(self.lab, &changes, seed, &mut ());
            self.lab.control.count_run();
            reading?.ok_or(Error::Stopped)
        };
        let readings = seeds.par_iter().map(read).collect::<Result<_, _>>()?;
        let cost = |(share, dial): (&f64, &Dial)| {
            let (outside, away) = (share - share.clamp(0.0, 1.0), share - dial.start());
            TRESPASS * outside * outside + PULL * away * away
        };
        let costs: f64 = point.iter().zip(&self.dials).map(cost).sum();
        Ok(self.judge(changes, readings, Vec::new()).loss() + costs)
    }

    /// If it is stopped, this is of the seeds that had run.
    fn check(&self, changes: Changes, seeds: Vec<String>) -> Result<Checked, Error> {
        let readings = self.gauges.read_all(self.lab, std::slice::from_ref(&changes), &seeds)?.remove(0);
        Ok(self.judge(changes, readings, seeds))
    }

    /// Once there is an answer to fall back on, a check that was cut short is of no use.
    fn recheck(&self, changes: Changes, seeds: Vec<String>) -> Result<Checked, Error> {
        let checked = self.check(changes, seeds)?;
        if self.lab.control.is_stopped() { Err(Error::Stopped) } else { Ok(checked) }
    }

    fn judge(&self, changes: Changes, readings: Vec<Reading>, seeds: Vec<String>) -> Checked {
        let miss =
            |(at, (value, tolerance)): (usize, &(f64, f64))| (finals(&readings, at).mean - value) / tolerance;
        Checked { changes, misses: self.goals.iter().enumerate().map(miss).collect(), readings, seeds }
    }

    /// Enough that each mean's standard error is a quarter of its tolerance.
    fn seeds_needed(&self, checked: &Checked) -> usize {
        let needed = |(at, (_, tolerance)): (usize, &(f64, f64))| {
            (16.0 * finals(&checked.readings, at).variance / (tolerance * tolerance)).ceil() as usize
        };
        let most = self.goals.iter().enumerate().map(needed).max().unwrap_or_default();
        most.clamp(self.lab.seeds, self.lab.seeds * MOST_EFFORT)
    }
}

impl Checked {
    /// It grows slowly for a target that is far off, so that one which cannot be met does not drown the rest.
    fn loss(&self) -> f64 {
        self.misses.iter().map(|miss| libm::hypot(1.0, *miss) - 1.0).sum()
    }

    fn is_within(&self, tolerances: f64) -> bool {
        self.misses.iter().all(|miss| miss.abs() <= tolerances)
    }
}
