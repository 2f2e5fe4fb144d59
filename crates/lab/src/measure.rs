//! Reading metrics from one run.

use std::collections::BTreeMap;

use fateloom::pack::{MetricSpec, Named};
use fateloom::{Event, EventKind, Mistake, Name, Sink, World};
use serde_json::Value;

use crate::dials::{Changes, require_distinct};
use crate::error::Error;
use crate::lab::Lab;
use crate::statistics::{DailyEstimate, Estimate, Sample};
use crate::time::{DAY, HOUR};
use crate::trials;

/// A longer run's series skips days, so as to have no more points than this.
const MOST_POINTS: f64 = 400.0;

/// The metrics that a study reads.
pub struct Gauges {
    pub names: Vec<Name>,
    /// As the pack has each, unless it is the engine's.
    specs: Vec<Option<MetricSpec>>,
    /// When they are read, in days from the start. The last is the end.
    days: Vec<f64>,
}

/// What one run gave.
pub struct Reading {
    /// By metric, and then by day.
    series: Vec<Vec<f64>>,
    /// By metric, whether it waits for something that never happened.
    never: Vec<bool>,
}

/// Counts the events that the pack's metrics ask for.
pub struct Tally(Vec<(Name, EventKind, Named<Value>, f64)>);

impl Gauges {
    pub fn new(lab: &Lab, names: &[impl AsRef<str>]) -> Result<Self, Mistake> {
        let known = Self::all_names(&lab.world);
        let find = |name: &str| {
            let found = known.iter().find(|known| **known == name).cloned();
            found.ok_or_else(|| Mistake::unknown("metric", name, known.iter().map(Name::as_str)))
        };
        let names: Vec<Name> = names.iter().map(|name| find(name.as_ref())).collect::<Result<_, _>>()?;
        require_distinct(names.iter())?;
        let spec = |name: &Name| {
            lab.world.pack().metrics().find(|(own, _)| *own == name).map(|(_, spec)| spec.clone())
        };
        let specs = Vec::from_iter(names.iter().map(spec));

        // Fights and ventures are tried at the start, and need no days to pass.
        let end =
            if specs.iter().all(|spec| spec.as_ref().is_some_and(trials::is_trial)) { 0.0 } else { lab.days };
        let step = (end / MOST_POINTS).ceil().max(1.0);
        let before =
            (0..MOST_POINTS as u32).map(|count| f64::from(count) * step).take_while(|day| *day < end);
        Ok(Self { names, specs, days: before.chain([end]).collect() })
    }

    /// The engine's and the pack's, in order of name.
    pub fn all_names(world: &World) -> Vec<Name> {
        let mut names = world.metrics();
        names.extend(world.pack().metrics().map(|(name, _)| (name.clone(), 0.0)));
        names.into_keys().collect()
    }

    pub fn end(&self) -> f64 {
        self.days.last().copied().unwrap_or_default()
    }

    /// By case, and then by seed.
    pub fn read_all(
        &self,
        lab: &Lab,
        cases: &[Changes],
        seeds: &[String],
    ) -> Result<Vec<Vec<Reading>>, Error> {
        lab.run_all(cases, seeds, |changes, seed| self.read(lab, changes, seed, &mut ()))
    }

    /// Makes one run, whose events `also` hears. `None` if it is stopped.
    pub fn read(
        &self,
        lab: &Lab,
        changes: &Changes,
        seed: &str,
        also: &mut impl Sink,
    ) -> Result<Option<Reading>, Error> {
        let mut world = lab.build(changes, seed)?;
        let (start, mut tally) = (world.minute(), Tally::new(&world));
        // What a trial gave, or when a condition first held.
        let mut settled = Vec::new();
        for (name, spec) in self.names.iter().zip(&self.specs) {
            let tried = spec.as_ref().map(|spec| trials::run(&world, spec, seed, &lab.control)).transpose();
            settled.push(tried.map_err(|mistake| mistake.under(name).under("metric"))?.flatten());
        }

        let (mut series, mut minute) = (vec![Vec::new(); self.names.len()], 0.0);
        for &day in &self.days {
            loop {
                if lab.control.is_stopped() {
                    return Ok(None);
                }
                world.advance_to(start + minute, &mut Both(&mut tally, also))?;
                self.watch(&world, &tally, minute / DAY, &mut settled)?;
                if minute >= day * DAY {
                    break;
                }
                minute = (minute + HOUR).min(day * DAY);
            }
            let figures = tally.figures(&world);
            for ((name, settled), series) in self.names.iter().zip(&settled).zip(&mut series) {
                series.push(settled.or(figures.get(name).copied()).unwrap_or(day));
            }
        }
        let never =
            settled.iter().enumerate().map(|(metric, settled)| self.waits(metric) && settled.is_none());
        Ok(Some(Reading { series, never: never.collect() }))
    }

    /// Whether a metric is a `first`.
    pub fn waits(&self, metric: usize) -> bool {
        self.specs[metric].as_ref().is_some_and(|spec| spec.first.is_some())
    }

    /// A metric at the end.
    pub fn estimate(&self, readings: &[Reading], metric: usize) -> Estimate {
        self.estimate_at(readings, metric, self.days.len() - 1)
    }

    pub fn series(&self, readings: &[Reading], metric: usize) -> Vec<DailyEstimate> {
        let on = |(at, &day)| DailyEstimate { day, estimate: self.estimate_at(readings, metric, at) };
        self.days.iter().enumerate().map(on).collect()
    }

    fn estimate_at(&self, readings: &[Reading], metric: usize, at: usize) -> Estimate {
        let mut values = readings.iter().map(|reading| reading.series[metric][at]);
        let sample = Sample::of(values.clone());
        let counts = |spec: &MetricSpec| spec.events.is_some() || spec.count.is_some() || spec.sum.is_some();
        let is_count = self.specs[metric].as_ref().is_none_or(counts)
            && values.all(|value| value >= 0.0 && value.fract() == 0.0);
        if is_count && at > 0 && sample.mean < 1.0 { sample.estimate_of_rare() } else { sample.estimate() }
    }

    /// Notes the day for each `first` that now holds.
    fn watch(
        &self,
        world: &World,
        tally: &Tally,
        day: f64,
        settled: &mut [Option<f64>],
    ) -> Result<(), Mistake> {
        let mut figures = None;
        for (spec, settled) in self.specs.iter().zip(settled).filter(|(_, settled)| settled.is_none()) {
            if let Some(condition) = spec.as_ref().and_then(|spec| spec.first.as_ref()) {
                *settled = world
                    .holds(condition, figures.get_or_insert_with(|| tally.figures(world)))?
                    .then_some(day);
            }
        }
        Ok(())
    }
}

impl Reading {
    /// A metric at the end.
    pub fn last(&self, metric: usize) -> f64 {
        self.series[metric].last().copied().unwrap_or_default()
    }

    pub fn differs_from(&self, other: &Self) -> bool {
        self.series != other.series
    }
}

/// A metric at the end of each run.
pub fn finals(readings: &[Reading], metric: usize) -> Sample {
    Sample::of(readings.iter().map(|reading| reading.last(metric)))
}

/// How much more it was in `after`, seed by seed.
pub fn gains(before: &[Reading], after: &[Reading], metric: usize) -> Sample {
    Sample::of(before.iter().zip(after).map(|(before, after)| after.last(metric) - before.last(metric)))
}

/// In how many runs what a `first` waits for never happened.
pub fn nevers(readings: &[Reading], metric: usize) -> usize {
    readings.iter().filter(|reading| reading.never[metric]).count()
}

impl Tally {
    pub fn new(world: &World) -> Self {
        let counter = |(name, spec): (&Name, &MetricSpec)| {
            let kind = EventKind::ALL.iter().find(|kind| spec.events.as_deref() == Some(kind.name()))?;
            Some((name.clone(), *kind, spec.with.clone(), 0.0))
        };
        Self(world.pack().metrics().filter_map(counter).collect())
    }

    /// Every metric that a condition can read.
    pub fn figures(&self, world: &World) -> BTreeMap<Name, f64> {
        let mut figures = world.metrics();
        figures.extend(self.0.iter().map(|(name, .., count)| (name.clone(), *count)));
        figures
    }
}

impl Sink for Tally {
    fn wants(&self, kind: EventKind) -> bool {
        self.0.iter().any(|(_, counted, ..)| *counted == kind)
    }

    fn hear(&mut self, event: Event) {
        let mut fields = None;
        let is_same = |found: &Value, wanted: &Value| {
            found == wanted || found.as_f64().is_some_and(|it| wanted.as_f64() == Some(it))
        };
        for (.., with, count) in self.0.iter_mut().filter(|(_, kind, ..)| *kind == event.what.kind()) {
            *count += f64::from(with.iter().all(|(field, wanted)| {
                match &fields.get_or_insert_with(|| serde_json::json!(event))[field.as_str()] {
                    Value::Array(listed) => listed.iter().any(|found| is_same(found, wanted)),
                    found => is_same(found, wanted),
                }
            }));
        }
    }
}

pub struct Both<'a, A, B>(pub &'a mut A, pub &'a mut B);

impl<A: Sink, B: Sink> Sink for Both<'_, A, B> {
    fn wants(&self, kind: EventKind) -> bool {
        self.0.wants(kind) || self.1.wants(kind)
    }

    fn hear(&mut self, event: Event) {
        if self.1.wants(event.what.kind()) {
            self.1.hear(event.clone());
        }
        self.0.hear(event);
    }
}
