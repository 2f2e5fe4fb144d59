//! A change against the baseline, on paired seeds.

use std::collections::BTreeMap;

use fateloom::{Event, EventKind, Mistake, Name, World};
use serde::Serialize;
use serde_json::Value;

use crate::dials::Changes;
use crate::error::Error;
use crate::fields;
use crate::lab::Lab;
use crate::measure::{Gauges, finals, gains, nevers};
use crate::statistics::{DailyEstimate, beyond_noise};
use crate::time::{DAY, HOUR};

/// What a change does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The change.
    pub set: BTreeMap<Name, Value>,
    /// How long each run was.
    pub days: f64,
    /// How many pairs of runs there were.
    pub seeds: usize,
    /// False if it was stopped with fewer than were asked for.
    pub complete: bool,
    /// By name.
    pub metrics: BTreeMap<Name, Shift>,
    /// Where two histories first part. None if those that were followed never do, or it was stopped.
    pub divergence: Option<Divergence>,
}

/// How one metric differs under a change.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Shift {
    /// Its mean without the change.
    pub baseline: f64,
    /// The mean of what the change adds, seed by seed.
    pub difference: f64,
    /// The lower bound of that, at 95%.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
    /// Whether that is beyond noise, allowing for how many metrics were looked at.
    pub moved: bool,
    /// For a `first`, the runs of either kind in which it never happened. Each counts as the run's length.
    pub never: usize,
    /// Day by day, without the change.
    pub before: Vec<DailyEstimate>,
    /// And with it.
    pub after: Vec<DailyEstimate>,
}

/// The first event that differs between a pair of runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// Of the first pair whose metrics differ, or else of the first.
    pub seed: String,
    /// When.
    pub minute: f64,
    /// The same in words.
    pub date: String,
    /// What happens next without the change, with its date, if anything does within the hour.
    pub baseline: Option<String>,
    /// What does with it.
    pub changed: Option<String>,
}

impl Lab {
    /// Runs each seed with and without a change. With no `metrics` named, it reads them all.
    ///
    /// # Errors
    /// If there is no change, or a setting, a value or a metric is wrong.
    pub fn compare(&self, set: &[(Name, Value)], metrics: &[impl AsRef<str>]) -> Result<Comparison, Error> {
        if set.is_empty() {
            return Err(Mistake::impossible("there is no change to compare").into());
        }
        set.iter().try_for_each(|(key, _)| fields::spelling(self.world.pack(), key).map(drop))?;
        let cases = [Changes::new(), set.to_vec()];
        self.check(cases.iter())?;
        let gauges = match metrics {
            [] => Gauges::new(self, &Gauges::all_names(&self.world)),
            named => Gauges::new(self, named),
        }?;
        let seeds = self.seed_names("", self.seeds);
        let readings = gauges.read_all(self, &cases, &seeds)?;
        let (before, after) = (&readings[0], &readings[1]);

        let samples = Vec::from_iter((0..gauges.names.len()).map(|metric| gains(before, after, metric)));
        let verdicts = beyond_noise(&Vec::from_iter(samples.iter().map(|sample| sample.luck())));
        let shift = |metric: usize| {
            let gain = samples[metric].estimate();
            Shift {
                baseline: finals(before, metric).mean,
                difference: gain.mean,
                low: gain.low,
                high: gain.high,
                moved: verdicts[metric],
                never: nevers(before, metric) + nevers(after, metric),
                before: gauges.series(before, metric),
                after: gauges.series(after, metric),
            }
        };
        let parted = before.iter().zip(after).position(|(one, other)| one.differs_from(other));
        Ok(Comparison {
            set: set.iter().cloned().collect(),
            days: gauges.end(),
            metrics: gauges.names.iter().enumerate().map(|(at, name)| (name.clone(), shift(at))).collect(),
            divergence: self.divergence(&cases, &seeds[parted.unwrap_or(0)], gauges.end())?,
            seeds: before.len(),
            complete: !self.control.is_stopped(),
        })
    }

    /// Runs a pair side by side, an hour at a time.
    fn divergence(&self, cases: &[Changes; 2], seed: &str, days: f64) -> Result<Option<Divergence>, Error> {
        let mut worlds = [self.build(&cases[0], seed)?, self.build(&cases[1], seed)?];
        let end = worlds[0].minute() + days * DAY;
        while worlds[0].minute() + 1e-6 < end && !self.control.is_stopped() {
            let next = end.min(worlds[0].minute() + HOUR);
            let [one, other] = [heard(&mut worlds[0], next)?, heard(&mut worlds[1], next)?];
            let Some(at) = (0..one.len().max(other.len())).find(|at| one.get(*at) != other.get(*at)) else {
                continue;
            };
            let pair = [one.get(at), other.get(at)];
            let minute = pair.iter().flatten().map(|event| event.minute).fold(next, f64::min);
            let [baseline, changed] =
                [0, 1].map(|side| pair[side].map(|event| tell(&worlds[side], event, pair[1 - side])));
            return Ok(Some(Divergence {
                seed: seed.to_owned(),
                minute,
                date: worlds[0].date(minute),
                baseline,
                changed,
            }));
        }
        Ok(None)
    }
}

/// Tuning the change in is no difference, and a decision is better told by what comes of it.
fn heard(world: &mut World, minute: f64) -> Result<Vec<Event>, Error> {
    let mut events: Vec<Event> = Vec::new();
    world.advance_to(minute, &mut events)?;
    events.retain(|event| ![EventKind::Tuned, EventKind::Decided].contains(&event.what.kind()));
    Ok(events)
}

/// Two events that read alike differ in a number, which is then given.
fn tell(world: &World, event: &Event, twin: Option<&Event>) -> String {
    let told = |event: &Event| format!("{}: {}", world.date(event.minute), world.phrase(event));
    let Some(twin) = twin.filter(|twin| told(twin) == told(event)) else { return told(event) };
    let (own, theirs) = (serde_json::json!(event), serde_json::json!(twin));
    let differing = own.as_object().into_iter().flatten().find(|(field, value)| theirs[field] != **value);
    let detail = differing.map(|(field, value)| match value.as_f64().filter(|_| value.is_f64()) {
        Some(number) => format!(" ({field}: {number:.4})"),
        None => format!(" ({field}: {:.60})", value.to_string()),
    });
    told(event) + &detail.unwrap_or_default()
}
