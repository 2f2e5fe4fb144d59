//! `fateloom sensitivity`

use super::{Study, interval};
use crate::failure::{Blame, Result};
use crate::options::AnyWorld;
use crate::reply::{Format, Reply};
use crate::watching::interruptible;

#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    #[arg(long, value_name = "NAME")]
    metric: String,
    /// A setting or a field to try, from half to double unless it has =LOW..HIGH (repeatable) [default: every knob]
    #[arg(long, value_name = "KEY")]
    vary: Vec<String>,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    study: Study,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let lab = self.study.lab(&self.world)?;
        let intervals = self.vary.iter().map(|text| match text.contains('=') {
            true => interval(text).blame("--vary"),
            false => Ok(lab.around_setting(text)?),
        });
        let intervals = intervals.collect::<Result<Vec<_>>>()?;
        let found = interruptible(&lab, || lab.sensitivity(&self.metric, &intervals))?;
        self.study.reply(format, &found, &found.report(), found.complete)
    }
}
