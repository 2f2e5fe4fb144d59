//! One or two settings, over a grid of values.

use fateloom::{Mistake, Name};
use serde::Serialize;
use serde_json::Value;

use crate::dials::{self, Axis, Changes, Dial, Interval};
use crate::error::Error;
use crate::fields;
use crate::lab::Lab;
use crate::measure::{Gauges, nevers};
use crate::statistics::{DailyEstimate, Estimate};

const MOST_CASES: usize = 10_000;

/// What each value of a setting does to some metrics.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sweep {
    /// The settings that were swept.
    pub keys: Vec<Name>,
    /// How long each run was.
    pub days: f64,
    /// How many seeds each point has.
    pub seeds: usize,
    /// False if it was stopped with fewer than were asked for.
    pub complete: bool,
    /// By metric, then by the first setting's values, and then by the second's.
    pub points: Vec<Point>,
}

/// One metric, at one place in a sweep.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// Which.
    pub metric: Name,
    /// That of the first setting.
    pub value: Value,
    /// That of the second, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second: Option<Value>,
    /// At the end of a run.
    #[serde(flatten)]
    pub estimate: Estimate,
    /// For a `first`, the seeds on which it never happened. Each counts as the run's length.
    pub never: usize,
    /// Day by day.
    pub series: Vec<DailyEstimate>,
}

impl Lab {
    /// So many values across an interval, from end to end. They go by ratios if one end is ten times the other.
    ///
    /// # Errors
    /// If the setting is unknown or not a number, or the interval is empty or out of its range.
    pub fn axis(&self, interval: &Interval, steps: usize) -> Result<Axis, Error> {
        if !(2..=MOST_CASES).contains(&steps) {
            return Err(Mistake::expected(format!("2 to {MOST_CASES}"), steps).under("steps").into());
        }
        let dial = Dial::new(&self.world, interval)?;
        let mut values =
            Vec::from_iter((0..steps).map(|step| dial.value_at(step as f64 / (steps - 1) as f64)));
        values.dedup();
        Ok(Axis::new(dial.key, values))
    }

    /// Runs every value of one setting, or every pair of values of two, on the same seeds.
    ///
    /// # Errors
    /// If a setting, a value or a metric is wrong.
    pub fn sweep(&self, axes: &[Axis], metrics: &[impl AsRef<str>]) -> Result<Sweep, Error> {
        let count = axes.iter().fold(1usize, |count, axis| count.saturating_mul(axis.values.len()));
        if !(1..=2).contains(&axes.len()) || !(1..=MOST_CASES).contains(&count) || metrics.is_empty() {
            let shape = format!(
                "a sweep takes a metric, and one or two settings with 1 to {MOST_CASES} cases between them"
            );
            return Err(Mistake::impossible(shape).into());
        }
        let keys = axes.iter().map(|axis| fields::spelling(self.world.pack(), &axis.key));
        let keys = keys.collect::<Result<Vec<_>, _>>()?;
        dials::require_distinct(keys.iter())?;
        let cases = keys.iter().zip(axes).fold(vec![Changes::new()], |cases, (key, axis)| {
            let with_each = |case: &Changes| {
                Vec::from_iter(
                    axis.values.iter().map(|value| [&case[..], &[(key.clone(), value.clone())]].concat()),
                )
            };
            cases.iter().flat_map(with_each).collect()
        });
        self.check(cases.iter())?;
        let gauges = Gauges::new(self, metrics)?;

        let readings = gauges.read_all(self, &cases, &self.seed_names("", self.seeds))?;
        let mut points = Vec::new();
        for (metric, name) in gauges.names.iter().enumerate() {
            points.extend(cases.iter().zip(&readings).map(|(case, readings)| Point {
                metric: name.clone(),
                value: case[0].1.clone(),
                second: case.get(1).map(|(_, value)| value.clone()),
                estimate: gauges.estimate(readings, metric),
                never: nevers(readings, metric),
                series: gauges.series(readings, metric),
            }));
        }
        let seeds = readings[0].len();
        Ok(Sweep { keys, days: gauges.end(), seeds, complete: seeds == self.seeds, points })
    }
}
