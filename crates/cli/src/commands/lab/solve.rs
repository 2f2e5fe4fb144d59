//! `fateloom solve`

use fateloom_lab::{Interval, Target};

use super::writing::Homes;
use super::{Study, interval};
use crate::failure::{Blame, Result};
use crate::options::AnyWorld;
use crate::reply::{Format, Reply};
use crate::terminal;
use crate::watching::interruptible;

#[derive(clap::Args)]
pub struct Args {
    /// What a metric should come to, within 5% or as in NAME=5~0.5 or NAME=1/3~10% (repeatable)
    #[arg(long, value_name = "NAME=X", required = true, value_parser = target)]
    target: Vec<Target>,
    /// A setting, or a field such as foe.bandit.attack, that may be moved (repeatable)
    #[arg(long, value_name = "KEY=LOW..HIGH", required = true, value_parser = interval)]
    vary: Vec<Interval>,
    /// If every target is met, write the settings into the pack's files
    #[arg(long, conflicts_with_all = ["load", "set", "people"])]
    write: bool,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    study: Study,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let lab = self.study.lab(&self.world)?;
        let keys = Vec::from_iter(self.vary.iter().map(|interval| interval.key.clone()));
        let homes = self.write.then(|| Homes::find(&self.world.new, &keys).blame("--write")).transpose()?;
        let solution = interruptible(&lab, || lab.solve(&self.target, &self.vary))?;

        let mut report = solution.report();
        let written =
            homes.map(|homes| if solution.met { homes.write(&solution.set) } else { Ok(Vec::new()) });
        match &written {
            Some(Ok(files)) if files.is_empty() => report.notes.push("The pack was left as it is.".into()),
            Some(Ok(files)) => {
                report.notes.extend(files.iter().map(|file| format!("Wrote {}.", file.display())))
            }
            // The search took a while, so its answer is still given.
            Some(Err(why)) => terminal::error(format!("--write: {why}")),
            None => {}
        }
        self.study.reply(format, &solution, &report, solution.met && !matches!(written, Some(Err(_))))
    }
}

/// "wins=1/3~10%"
fn target(text: &str) -> Result<Target, &'static str> {
    fn number(text: &str) -> Option<f64> {
        let number = match (text.trim().strip_suffix('%'), text.split_once('/')) {
            (Some(percent), _) => percent.trim().parse::<f64>().ok()? / 100.0,
            (_, Some((over, under))) => {
                over.trim().parse::<f64>().ok()? / under.trim().parse::<f64>().ok()?
            }
            _ => text.trim().parse().ok()?,
        };
        number.is_finite().then_some(number)
    }
    let parsed = text.rsplit_once('=').and_then(|(metric, wanted)| {
        let (value, slack) =
            wanted.split_once('~').map_or((wanted, None), |(value, slack)| (value, Some(slack)));
        let target = Target::new(metric.trim(), number(value)?);
        let Some(slack) = slack else { return Some(target) };
        let scale = if slack.trim().ends_with('%') { target.value.abs() } else { 1.0 };
        Some(target.within(number(slack)? * scale))
    });
    parsed.ok_or("expected NAME=X, such as crimes=12, crimes=12~3 or wins=1/3~10%")
}
