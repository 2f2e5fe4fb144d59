//! `fateloom audit`

use std::path::{Path, PathBuf};

use fateloom::audit::{Audit, Drift, Finding, Report};
use serde::Serialize;

use crate::failure::{Blame, Failure, Result};
use crate::files;
use crate::options::{NewWorld, amount};
use crate::page::Column::{Left, Right};
use crate::page::Page;
use crate::progress::Progress;
use crate::reply::{Format, Reply, Status};
use crate::words::{bar, count, joined, number, percent};

/// Actions with less of the time than this share one line.
const MINOR_SHARE: f64 = 0.01;

#[derive(clap::Args)]
pub struct Args {
    /// How long to run; may be fractional
    #[arg(long, value_name = "N", default_value = "3", value_parser = amount, allow_negative_numbers = true)]
    days: f64,
    /// Also fail if time is spent otherwise than in this earlier `audit --json`
    #[arg(long, value_name = "REPORT")]
    baseline: Option<PathBuf>,
    /// How far an action's share of all time may move from the baseline's
    #[arg(long, value_name = "X", default_value = "0.05", value_parser = amount, requires = "baseline")]
    #[arg(allow_negative_numbers = true)]
    tolerance: f64,
    /// Also check that exchanges end, and that grudges stay in range
    #[arg(long)]
    exchanges: bool,
    #[command(flatten)]
    world: NewWorld,
}

#[derive(Serialize)]
struct Outcome {
    passed: bool,
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    drift: Option<Vec<Drift>>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        if self.days == 0.0 {
            return Err(Failure::new("--days: an audit of no time would check nothing"));
        }
        let baseline = self.baseline.as_deref().map(read_baseline).transpose()?;
        let pack = self.world.pack()?;
        let progress = Progress::start();
        let audit = Audit::default().days(self.days);
        let audit = if self.exchanges { audit.check(fateloom::audit::Exchanges::default()) } else { audit };
        let report = audit.run_with_progress(&pack, self.world.setup(), |share| progress.show(share))?;
        let seconds = progress.elapsed().as_secs_f64();

        let drift = baseline.map(|baseline| report.drift(&baseline, self.tolerance));
        let passed = report.passed() && drift.as_ref().is_none_or(Vec::is_empty);
        let outcome = Outcome { passed, report, drift };
        let reply = format.reply(&outcome, |page| {
            let Report { people, days, decisions, hash, .. } = &outcome.report;
            let days = format!("{} {}", number(*days), if *days == 1.0 { "day" } else { "days" });
            page.heading(format!("{}: {} over {days}", pack.title(), count(*people, "person", "people")));
            write_report(page, &outcome.report);
            outcome.drift.iter().for_each(|drift| self.write_drift(page, drift));
            page.gap();
            page.line(format!(
                "{} in {seconds:.2} s, ending in hash {hash}.",
                count(*decisions as usize, "decision", "decisions")
            ));
            page.line(if passed { "The audit passed." } else { "The audit failed." });
        });
        Ok(reply.with_status(if passed { Status::Success } else { Status::Unmet }))
    }

    fn write_drift(&self, page: &mut Page, drift: &[Drift]) {
        page.heading("Drift from the baseline");
        if drift.is_empty() {
            page.list([("ok", format!("no share of time has moved by more than {}", self.tolerance))]);
        }
        let row = |drift: &Drift| [drift.action.to_string(), share(drift.before), share(drift.after)];
        page.table([Left("action"), Right("before"), Right("now")], drift.iter().map(row));
    }
}

fn read_baseline(path: &Path) -> Result<Report> {
    let place = format!("{} is not a report from `fateloom audit --json`", path.display());
    let report: Report = serde_json::from_str(&files::read_text(path)?).blame(&place)?;
    if report.shares.is_empty() { Err("it has no `shares`").blame(place) } else { Ok(report) }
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
