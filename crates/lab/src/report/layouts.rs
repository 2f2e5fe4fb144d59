//! The report of each kind of study.

use fateloom::Name;
use serde_json::Value;

use super::charts::{Bar, Chart, Line};
use super::{Cell, Report};
use crate::compare::{Comparison, Shift};
use crate::sensitivity::Sensitivity;
use crate::solve::Solution;
use crate::statistics::{DailyEstimate, Estimate};
use crate::sweep::{Point, Sweep};

/// The most bars in a chart.
const BARS: usize = 15;

impl Sweep {
    /// For people to read.
    pub fn report(&self) -> Report {
        let row = |point: &Point| {
            let values = [&point.value].into_iter().chain(&point.second).map(cell);
            [text(&point.metric)].into_iter().chain(values).chain(bounds(point.estimate)).collect()
        };
        let by_metric = || self.points.chunk_by(|one, next| one.metric == next.metric);
        let nevers =
            by_metric().flat_map(|points| never(&points[0].metric, points.iter().map(|it| it.never).sum()));
        Report {
            title: format!("Sweep of {}", list(&self.keys)),
            notes: [method(self.days, self.seeds, self.complete)].into_iter().chain(nevers).collect(),
            columns: titles(
                ["metric"]
                    .into_iter()
                    .chain(self.keys.iter().map(Name::as_str))
                    .chain(["mean", "low", "high"]),
            ),
            rows: self.points.iter().map(row).collect(),
            charts: by_metric().flat_map(|points| self.charts(points)).collect(),
        }
    }

    /// One metric against the first setting, and day by day.
    fn charts(&self, points: &[Point]) -> Vec<Chart> {
        let (metric, mut seconds) = (&points[0].metric, Vec::new());
        points
            .iter()
            .for_each(|point| seconds.extend(Some(&point.second).filter(|it| !seconds.contains(it))));
        let label = |point: &Point| {
            self.keys
                .iter()
                .zip([&point.value].into_iter().chain(&point.second))
                .map(assigned)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let line = |second: &Option<Value>| {
            let own = points.iter().filter(|point| point.second == *second);
            let mut places: Vec<_> =
                own.map(|it| Some((it.value.as_f64()?, it.estimate))).collect::<Option<_>>()?;
            places.sort_by(|a, b| a.0.total_cmp(&b.0));
            Some(Line {
                label: self.keys.get(1).zip(second.as_ref()).map(assigned).unwrap_or_default(),
                places,
            })
        };
        let across = match seconds.into_iter().map(line).collect() {
            Some(lines) => Chart::lines(metric, &self.keys[0], lines, None),
            None => Chart::bars(
                metric,
                points
                    .iter()
                    .map(|it| Bar { label: label(it), estimate: it.estimate, is_strong: true })
                    .collect(),
            ),
        };
        let daily = points.iter().map(|point| daily(label(point), &point.series)).collect();
        [across]
            .into_iter()
            .chain(
                (self.days > 0.0).then(|| Chart::lines(format!("{metric}, day by day"), "days", daily, None)),
            )
            .collect()
    }
}

impl Comparison {
    /// For people to read. What moved comes first.
    pub fn report(&self) -> Report {
        let mut shifts = Vec::from_iter(&self.metrics);
        shifts.sort_by_key(|(_, shift)| (!shift.moved, shift.low <= 0.0 && shift.high >= 0.0));
        let row = |(name, it): &(&Name, &Shift)| {
            let numbers =
                [it.baseline, it.baseline + it.difference, it.difference, it.low, it.high].map(Cell::Number);
            [text(name)].into_iter().chain(numbers).chain([verdict(it.moved, it.low, it.high)]).collect()
        };
        let moved = Vec::from_iter(shifts.iter().filter(|(_, shift)| shift.moved));
        let mut notes = vec![match &moved[..] {
            [] => "Nothing moved beyond noise.".to_owned(),
            moved => format!("Moved beyond noise: {}.", list(moved.iter().map(|(name, _)| name))),
        }];
        match &self.divergence {
            Some(parting) => {
                notes.push(format!(
                    "On the seed \"{}\", the histories first part at {}.",
                    parting.seed, parting.date
                ));
                for (side, told) in [("Without the change", &parting.baseline), ("With it", &parting.changed)]
                {
                    notes.push(format!(
                        "{side}, {}",
                        told.as_deref().unwrap_or("nothing more happens in that hour.")
                    ));
                }
            }
            None if self.complete && self.days > 0.0 => {
                notes.push("The pair of histories that was followed never parts.".into())
            }
            None => {}
        }
        notes.push(
            method(self.days, self.seeds, self.complete)
                + " A \"maybe\" is what luck could do among so many.",
        );
        notes.extend(shifts.iter().flat_map(|(name, shift)| never(name, shift.never)));

        let chart = |(name, shift): &(&Name, &Shift)| {
            Chart::lines(
                name,
                "days",
                vec![daily("baseline", &shift.before), daily("changed", &shift.after)],
                None,
            )
        };
        Report {
            title: format!("What {} does", list(self.set.iter().map(assigned))),
            notes,
            columns: titles(["metric", "baseline", "changed", "difference", "low", "high", "moved"]),
            rows: shifts.iter().map(row).collect(),
            charts: shifts.iter().take(moved.len().max(4)).map(chart).collect(),
        }
    }
}

impl Solution {
    /// For people to read.
    pub fn report(&self) -> Report {
        let (set, missed) =
            (list(self.set.iter().map(assigned)), self.reached.iter().filter(|(_, it)| !it.met));
        let mut notes = vec![match (self.complete, self.met) {
            (false, _) => format!("It was stopped. The best so far, which is not confirmed, is {set}."),
            (_, true) => format!("Every target is met by {set}."),
            _ => {
                format!("Not met: {}. The nearest that it came is {set}.", list(missed.map(|(name, _)| name)))
            }
        }];
        if !self.met && !self.at_limit.is_empty() {
            notes.push(format!("A wider interval may help for {}.", list(&self.at_limit)));
        }
        let unused = if self.complete { " The search used none of those seeds." } else { "" };
        notes.push(method(self.days, self.seeds, true) + unused);
        notes.extend(self.reached.iter().flat_map(|(name, it)| never(name, it.never)));

        let targets = self.reached.iter().map(|(name, it)| {
            let wanted = [text(name), Cell::Number(it.target), Cell::Number(it.tolerance)];
            wanted
                .into_iter()
                .chain(bounds(it.estimate))
                .chain([text(if it.met { "yes" } else { "no" })])
                .collect()
        });
        let charts = self.reached.iter().map(|(name, it)| {
            let band = [it.target - it.tolerance, it.target + it.tolerance];
            Chart::lines(name, "days", vec![daily("with these settings", &it.series)], Some(band))
        });
        Report {
            title: format!("Solving for {}", list(self.reached.keys())),
            notes,
            columns: titles(["metric", "target", "within", "mean", "low", "high", "met"]),
            rows: targets.collect(),
            charts: charts.collect(),
        }
    }
}

impl Sensitivity {
    /// For people to read.
    pub fn report(&self) -> Report {
        let rows = self.settings.iter().map(|it| {
            let tried = [text(&it.key), cell(&it.from), cell(&it.to)];
            tried
                .into_iter()
                .chain(bounds(it.effect))
                .chain([verdict(it.moved, it.effect.low, it.effect.high)])
                .collect()
        });
        let bars = self.settings.iter().take(BARS).map(|it| Bar {
            label: it.key.to_string(),
            estimate: it.effect,
            is_strong: it.moved,
        });
        let usual = format!("With nothing changed it is {}.", Cell::Number(self.baseline.mean));
        let effect = " An effect is what going from one value to the other adds.";
        let notes = [
            usual + effect,
            method(self.days, self.seeds, self.complete)
                + " A \"maybe\" is what luck could do among so many.",
        ];
        Report {
            title: format!("What moves {}", self.metric),
            notes: notes.into_iter().chain(never(&self.metric, self.never)).collect(),
            columns: titles(["setting", "from", "to", "effect", "low", "high", "moved"]),
            rows: rows.collect(),
            charts: vec![Chart::bars(format!("Effect on {}", self.metric), bars.collect())],
        }
    }
}

fn method(days: f64, seeds: usize, is_complete: bool) -> String {
    let when = match days {
        0.0 => "at the start".to_owned(),
        1.0 => "after 1 day".to_owned(),
        _ => format!("after {days} days"),
    };
    let stopped = if is_complete { "" } else { "It was stopped early. " };
    format!("{stopped}Measured {when} on {seeds} seeds. Low and high bound the mean at 95%.")
}

fn never(metric: &Name, runs: usize) -> Option<String> {
    (runs > 0).then(|| {
        format!(
            "{metric} never happened in {runs} of the runs, which count as their length. Run for more days."
        )
    })
}

fn verdict(is_moved: bool, low: f64, high: f64) -> Cell {
    text(match () {
        () if is_moved => "yes",
        () if low > 0.0 || high < 0.0 => "maybe",
        () => "no",
    })
}

fn daily(label: impl ToString, series: &[DailyEstimate]) -> Line {
    Line { label: label.to_string(), places: series.iter().map(|it| (it.day, it.estimate)).collect() }
}

fn bounds(estimate: Estimate) -> [Cell; 3] {
    [estimate.mean, estimate.low, estimate.high].map(Cell::Number)
}

fn cell(value: &Value) -> Cell {
    value
        .as_f64()
        .map_or_else(|| text(value.as_str().map_or_else(|| value.to_string(), str::to_owned)), Cell::Number)
}

fn assigned((key, value): (&Name, &Value)) -> String {
    format!("{key} = {value}")
}

fn text(words: impl ToString) -> Cell {
    Cell::Text(words.to_string())
}

fn titles<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(str::to_owned).collect()
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
