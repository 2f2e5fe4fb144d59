//! `fateloom roll`

use fateloom_dice::{Expr, Number};
use indicatif::HumanCount;
use serde::Serialize;

use super::{Seed, TableFiles, fault};
use crate::failure::{Failure, Result};
use crate::page::{Column, Page};
use crate::progress::Progress;
use crate::reply::{Format, Reply};
use crate::terminal;

const MOST_TIMES: i64 = 100_000;
/// Any more rolls than this give their totals alone.
const MOST_BREAKDOWNS: u32 = 1_000;
/// Over all the breakdowns together.
const MOST_BYTES: usize = 4_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Dice notation, such as 4d6kh3 or "1d20 + 5"
    #[arg(allow_hyphen_values = true)]
    expr: String,
    /// Roll N times, at most 100,000; over 1,000 give totals without breakdowns
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_TIMES))]
    times: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    tables: TableFiles,
}

#[derive(Serialize)]
struct Rolls {
    seed: String,
    totals: Vec<Number>,
    /// One for each total, or none at all.
    breakdowns: Vec<String>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let rolls = self.roll()?;
        if format == Format::Text && rolls.breakdowns.is_empty() {
            terminal::note(format!("over {} rolls give totals alone", HumanCount(MOST_BREAKDOWNS.into())));
            return Ok(Reply::verbatim(rolls.totals.iter().map(|total| format!("{total}\n")).collect()));
        }
        Ok(format.reply(&rolls, |page| rolls.write(page)))
    }

    fn roll(self) -> Result<Rolls> {
        let expr = Expr::parse(&self.expr).map_err(|error| fault::show(&self.expr, &error))?;
        let tables = self.tables.read()?;
        let (seed, mut rng) = self.seed.start()?;
        let mut rolls = Rolls { seed, totals: Vec::new(), breakdowns: Vec::new() };
        let mut bytes = 0;
        let progress = Progress::start();
        for done in 0..self.times {
            let total = if self.times > MOST_BREAKDOWNS {
                tables.total(&expr, &mut rng)
            } else {
                tables.roll(&expr, &mut rng).map(|roll| {
                    bytes += roll.breakdown.len();
                    rolls.breakdowns.push(roll.breakdown);
                    roll.total
                })
            };
            match total {
                Ok(total) => rolls.totals.push(total),
                Err(error) => {
                    drop(progress);
                    return Err(fault::show(&self.expr, &error));
                }
            }
            if bytes > MOST_BYTES {
                let limit = HumanCount(MOST_BYTES as u64);
                return Err(Failure::new(format!(
                    "the breakdowns are over the limit of {limit} bytes; roll fewer dice, or fewer --times"
                )));
            }
            progress.show(f64::from(done) / f64::from(self.times));
        }
        Ok(rolls)
    }
}

impl Rolls {
    fn write(&self, page: &mut Page) {
        if let ([total], [breakdown]) = (&self.totals[..], &self.breakdowns[..]) {
            return page.line(format!("{breakdown} = {total}"));
        }
        let rows = self.totals.iter().zip(&self.breakdowns);
        page.table(
            [Column::Right("total"), Column::Left("roll")],
            rows.map(|(total, breakdown)| [total.to_string(), breakdown.to_string()]),
        );
    }
}
