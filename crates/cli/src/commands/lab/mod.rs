//! The commands that run a world over many seeds, and what they share.

pub mod compare;
pub mod sensitivity;
pub mod solve;
pub mod sweep;
mod writing;

use std::fs;
use std::path::PathBuf;

use fateloom_lab::report::{Cell, Report};
use fateloom_lab::{Interval, Lab};
use serde::Serialize;

use crate::failure::{Blame, Result};
use crate::files;
use crate::options::{AnyWorld, amount};
use crate::reply::{Format, Reply, Status};

#[derive(clap::Args)]
#[command(next_help_heading = "Runs")]
pub struct Study {
    /// How long each run lasts; may be fractional
    #[arg(long, value_name = "N", default_value = "7", value_parser = amount, allow_negative_numbers = true)]
    days: f64,
    /// How many seeds each case is run on
    #[arg(long, value_name = "N", default_value_t = 20, allow_negative_numbers = true)]
    seeds: usize,
    /// How many runs go at once; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Also write the table as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a report with charts, as one HTML file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Study {
    /// Checks first that the reports can be written, and would overwrite nothing that the study reads.
    fn lab(&self, world: &AnyWorld) -> Result<Lab> {
        let pack = world.new.pack()?;
        let mut taken = Vec::from_iter(world.new.files_of(&pack).into_iter().chain(world.load.clone()));
        for (option, path) in [("--csv", &self.csv), ("--html", &self.html)] {
            let Some(path) = path else { continue };
            let place = format!("{option} {}", path.display());
            files::check_replaceable(path).blame(&place)?;
            if taken.iter().any(|other| files::same(path, other)) {
                return Err("this command also uses that file").blame(place);
            }
            taken.push(path.clone());
        }
        let lab = match world.load {
            Some(_) => Lab::forking(&world.open()?),
            None => Lab::new(&pack, world.new.setup())?,
        };
        Ok(lab.days(self.days).seeds(self.seeds).threads(self.threads.map_or(0, usize::from)))
    }

    fn reply(&self, format: Format, data: &impl Serialize, report: &Report, is_good: bool) -> Result<Reply> {
        self.csv.iter().try_for_each(|path| fs::write(path, report.csv()).blame(path.display()))?;
        self.html.iter().try_for_each(|path| fs::write(path, report.html()).blame(path.display()))?;
        let reply = format.reply(data, |page| {
            page.heading(&report.title);
            let is_number = |column: usize| matches!(report.rows[0][column], Cell::Number(_));
            let columns =
                report.columns.iter().enumerate().map(|(at, title)| (title.as_str(), is_number(at)));
            let rows = report.rows.iter().map(|row| row.iter().map(Cell::to_string).collect());
            page.grid(&Vec::from_iter(columns), rows);
            page.gap();
            report.notes.iter().for_each(|note| page.line(note));
        });
        Ok(reply.with_status(if is_good { Status::Success } else { Status::Unmet }))
    }
}

/// "rumor.gossip=0.5..2"
fn interval(text: &str) -> Result<Interval, String> {
    let parts = text.split_once('=').and_then(|(key, ends)| Some((key, ends.split_once("..")?)));
    let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let parsed =
        parts.and_then(|(key, (low, high))| Some(Interval::new(key.trim(), number(low)?, number(high)?)));
    parsed.ok_or_else(|| "expected KEY=LOW..HIGH, such as rumor.gossip=0.5..2".to_owned())
}
