//! `fateloom audit`

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use fateloom::Name;
use fateloom::audit::{Audit, Drift, Finding, Report};
use fateloom_lab::{Lab, MetricDrift, ScenarioResult, Survey};
use serde::{Deserialize, Serialize};

use crate::failure::{Blame, Failure, Result};
use crate::options::{NewWorld, amount};
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::progress::Progress;
use crate::reply::{Format, Reply, Status};
use crate::watching::interruptible;
use crate::words::{bar, count, joined, number, percent};
use crate::{files, terminal};

/// Actions with less of the time than this share one line.
const MINOR_SHARE: f64 = 0.01;

#[derive(clap::Args)]
pub struct Args {
    /// How long to run; may be fractional
    #[arg(long, value_name = "N", default_value = "3", value_parser = amount, allow_negative_numbers = true)]
    days: f64,
    /// How many more seeds to run, for its metrics and for what never comes up
    #[arg(long, value_name = "N", default_value_t = 8, allow_negative_numbers = true)]
    seeds: usize,
    /// Also fail if shares of time or metrics have drifted from this earlier `audit --json`
    #[arg(long, value_name = "REPORT")]
    baseline: Option<PathBuf>,
    /// How far a share of time may move from the baseline's, and by what share of itself a metric
    #[arg(long, value_name = "X", default_value = "0.05", value_parser = amount, requires = "baseline")]
    #[arg(allow_negative_numbers = true)]
    tolerance: f64,
    #[command(flatten)]
    world: NewWorld,
}

#[derive(Serialize)]
struct Outcome {
    passed: bool,
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    survey: Survey,
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<Vec<Drift>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric_drift: Option<Vec<MetricDrift>>,
}

#[derive(Deserialize)]
struct Baseline {
    #[serde(flatten)]
    report: Report,
    #[serde(default)]
    metrics: BTreeMap<Name, Vec<f64>>,
    complete: Option<bool>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        if self.days == 0.0 {
            return Err(Failure::new("--days: an audit of no time would check nothing"));
        }
        let baseline = self.baseline.as_deref().map(read_baseline).transpose()?;
        let pack = self.world.pack()?;
        if let Some(Baseline { report, .. }) =
            baseline.as_ref().filter(|it| it.report.days != self.days && !it.metrics.is_empty())
        {
            return Err(Failure::new(format!(
                "--days: the baseline's metrics are those after {} days",
                report.days
            )));
        }
        let lab = Lab::new(&pack, self.world.setup())?.days(self.days).seeds(self.seeds);
        let mut survey = interruptible(&lab, || lab.survey())?;
        let progress = Progress::start();
        let audit = Audit::default().days(self.days);
        let go_on = |share| {
            progress.show(share);
            if lab.control().is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut report = match survey.complete {
            true => audit.run_with_progress(&pack, self.world.setup(), go_on)?,
            false => Report::default(),
        };
        let seconds = progress.elapsed().as_secs_f64();

        report.checks.extend(survey.scenarios.iter().map(finding));
        survey.complete &= report.days == self.days;
        // A shorter run, or fewer seeds, would seem to have drifted.
        let baseline = baseline.filter(|_| survey.complete);
        let drift = baseline.as_ref().map(|baseline| report.drift(&baseline.report, self.tolerance));
        let measured = baseline.iter().flat_map(|baseline| baseline.metrics.keys());
        for gone in measured.filter(|name| !survey.metrics.contains_key(*name)) {
            terminal::note(format!("the baseline has the metric `{gone}`, which the pack no longer has"));
        }
        let metric_drift = baseline.map(|baseline| survey.drift(&baseline.metrics, self.tolerance));
        let passed = survey.complete
            && report.passed()
            && drift.iter().all(Vec::is_empty)
            && metric_drift.iter().all(Vec::is_empty);
        let outcome = Outcome { passed, report, survey, drift, metric_drift };
        let reply = format.reply(&outcome, |page| {
            let Report { people, days, decisions, hash, .. } = &outcome.report;
            let days = format!("{} {}", number(*days), if *days == 1.0 { "day" } else { "days" });
            let has_run = !hash.is_empty();
            page.heading(match has_run {
                true => format!("{}: {} over {days}", pack.title(), count(*people, "person", "people")),
                false => format!("{}: stopped before the engine's own checks", pack.title()),
            });
            write_report(page, &outcome.report);
            let unseen = outcome.survey.unseen.iter().map(|(kind, ids)| (kind, joined(ids)));
            page.section(&format!("Never came up, on {} seeds", self.seeds), unseen);
            if let Some((shares, metrics)) = outcome.drift.as_ref().zip(outcome.metric_drift.as_ref()) {
                self.write_drift(page, shares, metrics);
            }
            page.gap();
            if has_run {
                page.line(format!(
                    "{} in {seconds:.2} s, ending in hash {hash}.",
                    count(*decisions as usize, "decision", "decisions")
                ));
            }
            page.line(match (outcome.survey.complete, passed) {
                (false, _) => "The audit was stopped early. This is what it had found.",
                (true, true) => "The audit passed.",
                (true, false) => "The audit failed.",
            });
        });
        Ok(reply.with_status(if passed { Status::Success } else { Status::Unmet }))
    }

    fn write_drift(&self, page: &mut Page, drift: &[Drift], metrics: &[MetricDrift]) {
        page.heading("Drift from the baseline");
        if drift.is_empty() {
            page.list([("ok", format!("no share of time has moved by more than {}", self.tolerance))]);
        }
        let row = |drift: &Drift| [drift.action.to_string(), share(drift.before), share(drift.after)];
        page.table([Left("action"), Right("before"), Right("now")], drift.iter().map(row));
        let row = |drift: &MetricDrift| [drift.metric.to_string(), number(drift.before), number(drift.after)];
        page.table([Left("metric"), Right("before"), Right("now")], metrics.iter().map(row));
    }
}

fn read_baseline(path: &Path) -> Result<Baseline> {
    let place = format!("{} is not a report from `fateloom audit --json`", path.display());
    let baseline: Baseline = serde_json::from_str(&files::read_text(path)?).blame(&place)?;
    if baseline.complete == Some(false) {
        return Err("it is from an audit that was stopped early").blame(path.display());
    }
    if baseline.report.shares.is_empty() { Err("it has no `shares`").blame(place) } else { Ok(baseline) }
}

fn finding(scenario: &ScenarioResult) -> Finding {
    let ScenarioResult { name, passed, seeds, needed, misses, .. } = scenario;
    let mut finding = Finding::default();
    (finding.name, finding.passed) = (format!("scenario {name}"), *passed);
    if !passed {
        finding.failures = misses.len();
        finding
            .examples
            .push(format!("it passed on {} of {seeds} seeds, and needs {needed}", seeds - misses.len()));
        finding
            .examples
            .extend(misses.iter().take(3).map(|miss| format!("seed \"{}\": {}", miss.seed, miss.why)));
    }
    finding
}

fn write_report(page: &mut Page, report: &Report) {
    page.section("Checks", report.checks.iter().flat_map(lines_of));

    let mut shares = Vec::from_iter(&report.shares);
    shares.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let (major, minor) = shares.split_at(shares.partition_point(|(_, share)| **share >= MINOR_SHARE));
    let major = major
        .iter()
        .map(|(action, part)| (action.as_str(), format!("{}  {:>6}", bar(**part), share(**part))));
    let minor = ("under 1%", joined(minor.iter().map(|(action, _)| action)));
    page.section("Shares of time", major.chain([minor]));

    let peaks =
        report.peak_needs.iter().map(|(need, peak)| (need, format!("{}  {:>4}", bar(*peak), percent(*peak))));
    page.section("Highest needs", peaks);
}

fn lines_of(check: &Finding) -> Vec<(&'static str, String)> {
    if check.passed {
        return vec![("ok", check.name.clone())];
    }
    let mut lines =
        vec![("FAIL", format!("{}: {}", check.name, count(check.failures, "failure", "failures")))];
    lines.extend(check.examples.iter().map(|example| ("", format!("- {example}"))));
    lines
}

fn share(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}
