//! `fateloom compare`

use super::Study;
use crate::failure::{Failure, Result};
use crate::options::AnyWorld;
use crate::reply::{Format, Reply};
use crate::watching::interruptible;

#[derive(clap::Args)]
#[command(after_help = "Here --set is the change under test.")]
pub struct Args {
    /// What to measure (repeatable) [default: every metric]
    #[arg(long, value_name = "NAME")]
    metric: Vec<String>,
    #[command(flatten)]
    world: AnyWorld,
    #[command(flatten)]
    study: Study,
}

impl Args {
    pub fn run(mut self, format: Format) -> Result<Reply> {
        let change = self.world.new.take_settings();
        if change.is_empty() {
            return Err(Failure::new("give the change to test, such as `--set rumor.gossip=2`"));
        }
        let lab = self.study.lab(&self.world)?;
        let comparison = interruptible(&lab, || lab.compare(&change, &self.metric))?;
        self.study.reply(format, &comparison, &comparison.report(), comparison.complete)
    }
}
