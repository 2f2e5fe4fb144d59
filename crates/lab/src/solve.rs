//! Finding the settings that give what is wanted.

use std::collections::BTreeMap;

use fateloom::{Mistake, Name};
use serde::Serialize;
use serde_json::Value;

use crate::dials::{self, Dial, Interval};
use crate::error::Error;
use crate::lab::Lab;
use crate::measure::{Gauges, nevers};
use crate::search::{Checked, Search};
use crate::statistics::{DailyEstimate, Estimate};

/// A `first` that never happens in more of the runs than this has a mean that is only a floor.
const MOST_NEVER: f64 = 0.1;

/// What a metric should come to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// Which.
    pub metric: Name,
    /// Its mean at the end of a run.
    pub value: f64,
    /// How far from that will do.
    pub tolerance: f64,
}

/// The nearest that a search came.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whether every target is met, on fresh seeds.
    pub met: bool,
    /// The settings.
    pub set: BTreeMap<Name, Value>,
    /// What they give, by metric.
    pub reached: BTreeMap<Name, Reached>,
    /// The settings that ended at an end of their interval, which a wider one might help.
    pub at_limit: Vec<Name>,
    /// How long each run was.
    pub days: f64,
    /// How many seeds `reached` was measured on.
    pub seeds: usize,
    /// False if it was stopped. Then `reached` is from the search's own seeds, and nothing counts as met.
    pub complete: bool,
}

/// How one target fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reached {
    /// What was wanted.
    pub target: f64,
    /// How far from that would do.
    pub tolerance: f64,
    /// What the settings give.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// Whether its mean is within the tolerance. A `first` must also have happened on nine seeds in ten.
    pub met: bool,
    /// For a `first`, the seeds on which it never happened. Each counts as the run's length.
    pub never: usize,
    /// Day by day.
    pub series: Vec<DailyEstimate>,
}

impl Target {
    /// Within 5% of `value`, or of 1 if that is 0.
    pub fn new(metric: impl Into<Name>, value: f64) -> Self {
        Self { metric: metric.into(), value, tolerance: 0.05 * if value == 0.0 { 1.0 } else { value.abs() } }
    }

    /// Sets how far from the value will do, in the metric's own units.
    #[must_use]
    pub fn within(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }
}

impl Lab {
    /// Looks for values in these intervals that meet every target.
    ///
    /// # Errors
    /// If a target or an interval is wrong. One that cannot be reached is no error.
    pub fn solve(&self, targets: &[Target], intervals: &[Interval]) -> Result<Solution, Error> {
        if targets.is_empty() || intervals.is_empty() {
            return Err(Mistake::impossible("it takes a target, and a setting that may be moved").into());
        }
        if let Some(bad) = targets
            .iter()
            .find(|it| !(it.value.is_finite() && it.tolerance.is_normal() && it.tolerance > 0.0))
        {
            let found = format!("{} and {}", bad.value, bad.tolerance);
            return Err(Mistake::expected("a number, and a tolerance above 0", found)
                .under(&bad.metric)
                .into());
        }
        let dials = intervals.iter().map(|it| Ok(Dial::new(&self.world, it)?.centred()));
        let dials = dials.collect::<Result<Vec<_>, Error>>()?;
        dials::require_distinct(dials.iter().map(|dial| &dial.key))?;
        let gauges = Gauges::new(self, &Vec::from_iter(targets.iter().map(|target| &target.metric)))?;
        let goals = targets.iter().map(|target| (target.value, target.tolerance)).collect();
        let search = Search { lab: self, goals, dials, gauges };
        self.check([0.0, 1.0].map(|end| search.changes(&vec![end; intervals.len()])).iter())?;
        for (_, target) in targets.iter().enumerate().filter(|(at, _)| search.gauges.waits(*at)) {
            if target.value + target.tolerance >= self.days {
                let mistake = Mistake::impossible(format!(
                    "runs of {} days are too short to tell this from never",
                    self.days
                ));
                return Err(mistake
                    .with_help("make them about twice as long as the target")
                    .under(&target.metric)
                    .into());
            }
        }

        let best = search.run()?;
        match search.confirm(&best) {
            Ok(fresh) => Ok(Solution::new(&search, targets, fresh, true)),
            Err(Error::Stopped) => Ok(Solution::new(&search, targets, best, false)),
            Err(error) => Err(error),
        }
    }
}

impl Solution {
    fn new(search: &Search, targets: &[Target], checked: Checked, complete: bool) -> Self {
        let Checked { changes, readings, misses, .. } = checked;
        let reached = |(at, target): (usize, &Target)| {
            let never = nevers(&readings, at);
            let reached = Reached {
                target: target.value,
                tolerance: target.tolerance,
                estimate: search.gauges.estimate(&readings, at),
                met: complete
                    && misses[at].abs() <= 1.0
                    && never as f64 <= MOST_NEVER * readings.len() as f64,
                never,
                series: search.gauges.series(&readings, at),
            };
            (target.metric.clone(), reached)
        };
        let reached = BTreeMap::from_iter(targets.iter().enumerate().map(reached));
        let at_limit =
            search.dials.iter().zip(&changes).filter(|(dial, (_, value))| dial.is_hemmed_in(value));
        Self {
            met: reached.values().all(|it| it.met),
            at_limit: at_limit.map(|(dial, _)| dial.key.clone()).collect(),
            set: changes.into_iter().collect(),
            reached,
            days: search.gauges.end(),
            seeds: readings.len(),
            complete,
        }
    }
}
