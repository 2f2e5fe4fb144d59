//! Which settings move a metric most.

use fateloom::view::SettingView;
use fateloom::{Mistake, Name};
use serde::Serialize;
use serde_json::Value;

use crate::dials::{self, Changes, Dial, Interval};
use crate::error::Error;
use crate::fields;
use crate::lab::Lab;
use crate::measure::{Gauges, gains, nevers};
use crate::statistics::{Estimate, beyond_noise};

/// What each of many settings does to one metric, by itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sensitivity {
    /// Which metric.
    pub metric: Name,
    /// How long each run was.
    pub days: f64,
    /// How many seeds each setting has.
    pub seeds: usize,
    /// False if it was stopped with fewer than were asked for.
    pub complete: bool,
    /// The metric with nothing changed.
    pub baseline: Estimate,
    /// For a `first`, the runs in which it never happened. Each counts as the run's length.
    pub never: usize,
    /// Those that are beyond noise first, and the largest first.
    pub settings: Vec<Influence>,
}

/// What one setting does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Influence {
    /// Which.
    pub key: Name,
    /// The lower value that was tried.
    pub from: Value,
    /// The higher.
    pub to: Value,
    /// What going from the one to the other adds to the metric.
    #[serde(flatten)]
    pub effect: Estimate,
    /// Whether that is beyond noise, allowing for how many settings were tried.
    pub moved: bool,
}

impl Lab {
    /// From half of a setting to double it, within its range. One that is 0 goes up to 1.
    ///
    /// # Errors
    /// If it is unknown, or is not a number now.
    pub fn around_setting(&self, key: &str) -> Result<Interval, Error> {
        let key = fields::spelling(self.world.pack(), key)?;
        let (value, range) = dials::standing(&self.world, &key);
        let Some((now, [least, most])) = value.as_f64().zip(range) else {
            let mistake = Mistake::impossible("it has no single number to start from").under(&key);
            return Err(mistake.with_help("give it an interval, as in KEY=1..2").into());
        };
        let half = if value.is_f64() { now / 2.0 } else { (now / 2.0).trunc() };
        let ends = if now == 0.0 { [0.0, 1.0] } else { [half, now * 2.0] }.map(|end| end.clamp(least, most));
        Ok(Interval::new(key, ends[0].min(ends[1]), ends[0].max(ends[1])))
    }

    /// Runs each setting at both ends of its interval, one at a time. With none given, it tries every knob
    /// [around its value](Self::around_setting), or for a `duel` or a `bot` every number of that module.
    ///
    /// # Errors
    /// If the metric or an interval is wrong.
    pub fn sensitivity(&self, metric: &str, intervals: &[Interval]) -> Result<Sensitivity, Error> {
        let usual = if intervals.is_empty() { self.likely(metric)? } else { Vec::new() };
        let dials = intervals.iter().chain(&usual).map(|interval| Dial::new(&self.world, interval));
        let dials = dials.collect::<Result<Vec<_>, _>>()?;
        dials::require_distinct(dials.iter().map(|dial| &dial.key))?;
        let ends =
            dials.iter().flat_map(|dial| [0.0, 1.0].map(|end| vec![(dial.key.clone(), dial.value_at(end))]));
        let cases = Vec::from_iter([Changes::new()].into_iter().chain(ends));
        self.check(cases.iter())?;
        let gauges = Gauges::new(self, &[metric])?;

        let readings = gauges.read_all(self, &cases, &self.seed_names("", self.seeds))?;
        let samples = Vec::from_iter(readings[1..].chunks(2).map(|pair| gains(&pair[0], &pair[1], 0)));
        let verdicts = beyond_noise(&Vec::from_iter(samples.iter().map(|sample| sample.luck())));
        let mut settings =
            Vec::from_iter(dials.into_iter().zip(samples).zip(verdicts).map(|((dial, sample), moved)| {
                Influence {
                    from: dial.value_at(0.0),
                    to: dial.value_at(1.0),
                    key: dial.key,
                    effect: sample.estimate(),
                    moved,
                }
            }));
        settings
            .sort_by(|a, b| b.moved.cmp(&a.moved).then(b.effect.mean.abs().total_cmp(&a.effect.mean.abs())));
        let seeds = readings[0].len();
        Ok(Sensitivity {
            metric: metric.into(),
            days: gauges.end(),
            seeds,
            complete: seeds == self.seeds,
            baseline: gauges.estimate(&readings[0], 0),
            never: readings.iter().map(|case| nevers(case, 0)).sum(),
            settings,
        })
    }

    /// No knob bears on a fight or a venture.
    fn likely(&self, metric: &str) -> Result<Vec<Interval>, Error> {
        let spec = self.world.pack().metrics().find(|(name, _)| *name == metric).map(|(_, spec)| spec);
        let is_likely = |setting: &SettingView| match spec {
            Some(spec) if spec.duel.is_some() => setting.key.starts_with("combat."),
            Some(spec) if spec.bot.is_some() => setting.key.starts_with("activities."),
            _ => setting.knob.is_some(),
        };
        let numbers = self.world.settings().into_iter().filter(|it| it.value.is_number() && !it.pace);
        numbers.filter(is_likely).map(|setting| self.around_setting(setting.key)).collect()
    }
}
