//! A pack as it stands: its scenarios, its metrics, and what of it never comes up.

use std::collections::BTreeMap;

use fateloom::Name;
use serde::Serialize;

use crate::dials::Changes;
use crate::error::Error;
use crate::lab::Lab;
use crate::measure::Gauges;
use crate::scenarios::{ScenarioResult, Seen};
use crate::statistics::{Sample, beyond_noise};

/// What many runs of a pack show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Survey {
    /// False if it was stopped. It then has the scenarios and the seeds that had finished, and nothing as unseen.
    pub complete: bool,
    /// In the order written.
    pub scenarios: Vec<ScenarioResult>,
    /// By metric, its value at the end on each seed. Keep these as a baseline for [`Survey::drift`].
    pub metrics: BTreeMap<Name, Vec<f64>>,
    /// By kind, the content that came up in no run and no scenario.
    pub unseen: BTreeMap<&'static str, Vec<Name>>,
}

/// A metric that has moved beyond noise since a baseline.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MetricDrift {
    /// Which.
    pub metric: Name,
    /// Its mean in the baseline.
    pub before: f64,
    /// Its mean now.
    pub after: f64,
}

impl Lab {
    /// Runs the scenarios, and then the pack as it is on each seed.
    ///
    /// # Errors
    /// If a metric cannot be measured.
    pub fn survey(&self) -> Result<Survey, Error> {
        let case = [Changes::new()];
        self.check(case.iter())?;
        let (gauges, mut seen) = (Gauges::new(self, &Gauges::all_names(&self.world))?, Seen::default());
        let mut scenarios = Vec::new();
        let runs = self.run_scenarios(&mut scenarios, &mut seen).and_then(|()| {
            self.run_all(&case, &self.seed_names("", self.seeds), |changes, seed| {
                let mut own = Seen::default();
                Ok(gauges.read(self, changes, seed, &mut own)?.map(|reading| (reading, own)))
            })
        });
        let runs = if matches!(runs, Err(Error::Stopped)) { Vec::new() } else { runs? };
        let (readings, sights): (Vec<_>, Vec<_>) = runs.into_iter().flatten().unzip();
        seen.0.extend(sights.into_iter().flat_map(|sight| sight.0));

        let complete = readings.len() == self.seeds;
        let mut unseen: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (kind, id) in
            self.world.content().into_iter().filter(|content| complete && !seen.0.contains(content))
        {
            unseen.entry(kind).or_default().push(id);
        }
        let values =
            |(at, name): (usize, &Name)| (name.clone(), readings.iter().map(|it| it.last(at)).collect());
        Ok(Survey {
            complete,
            scenarios,
            metrics: gauges.names.iter().enumerate().map(values).collect(),
            unseen,
        })
    }
}

impl Survey {
    /// The metrics that differ from a baseline's beyond noise, allowing for how many there are, and by more than
    /// `tolerance` as a share of what they were. One that either side has under two values of is passed over.
    pub fn drift(&self, baseline: &BTreeMap<Name, Vec<f64>>, tolerance: f64) -> Vec<MetricDrift> {
        let sample = |values: &Vec<f64>| (values.len() > 1).then(|| Sample::of(values.iter().copied()));
        let judge = |(name, now): (&Name, &Vec<f64>)| {
            let old = baseline.get(name)?;
            let (before, after) = (sample(old)?, sample(now)?);
            // As many values are most likely of the same seeds, and pairing them does no harm if not.
            let luck = match old.len() == now.len() {
                true => Sample::of(now.iter().zip(old).map(|(now, old)| now - old)).luck(),
                false => before.luck_against(after),
            };
            Some((MetricDrift { metric: name.clone(), before: before.mean, after: after.mean }, luck))
        };
        let (drifts, lucks): (Vec<_>, Vec<_>) = self.metrics.iter().filter_map(judge).unzip();
        let all =
            drifts.into_iter().zip(beyond_noise(&lucks)).filter_map(|(drift, moved)| moved.then_some(drift));
        all.filter(|drift| (drift.after - drift.before).abs() > tolerance * drift.before.abs()).collect()
    }
}
