//! `fateloom sweep`

use fateloom_lab::{Axis, Interval};
use serde_json::Value;

use super::{Study, interval};
use crate::failure::Result;
use crate::options::AnyWorld;
use crate::reply::{Format, Reply};
use crate::watching::interruptible;

#[derive(clap::Args)]
pub struct Args {
    /// A setting, or a field such as foe.bandit.attack, and its values, or KEY=LOW..HIGH
    #[arg(value_name = "KEY=V1,V2,...", value_parser = values)]
    first: Values,
    /// A second setting, of which each value is tried with each of the first's
    #[arg(long = "and", value_name = "KEY=V1,V2,...", value_parser = values)]
    second: Option<Values>,
    /// What to measure (repeatable)
    #[arg(long, value_name = "NAME", required = true)]
    metric: Vec<String>,
    /// How many values LOW..HIGH stands for
    #[arg(long, value_name = "N", default_value_t = 5)]
    steps: usize,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    study: Study,
}

#[derive(Clone)]
enum Values {
    Listed(Axis),
    Across(Interval),
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let lab = self.study.lab(&self.world)?;
        let axes = [self.first].into_iter().chain(self.second).map(|values| match values {
            Values::Listed(axis) => Ok(axis),
            Values::Across(interval) => lab.axis(&interval, self.steps),
        });
        let axes = axes.collect::<Result<Vec<_>, _>>()?;
        let sweep = interruptible(&lab, || lab.sweep(&axes, &self.metric))?;
        self.study.reply(format, &sweep, &sweep.report(), sweep.complete)
    }
}

/// Each value is JSON, or else text.
fn values(text: &str) -> Result<Values, String> {
    let (key, listed) = text
        .split_once('=')
        .filter(|(_, listed)| !listed.trim().is_empty())
        .ok_or("expected KEY=V1,V2,..., such as rumor.gossip=0.5,1,2")?;
    if listed.contains("..") {
        return interval(text).map(Values::Across);
    }
    let one =
        |text: &str| text.parse().or_else(|_| text.parse::<f64>().map(Value::from)).unwrap_or(text.into());
    let each = || listed.split(',').map(str::trim).map(one).collect();
    let values: Vec<Value> = serde_json::from_str(&format!("[{listed}]")).unwrap_or_else(|_| each());
    Ok(Values::Listed(Axis::new(key.trim(), values)))
}
