//! `fateloom fight`

use fateloom::combat::{Duel, Estimate};
use fateloom::{Name, World};

use crate::failure::{Failure, Result};
use crate::options::AnyWorld;
use crate::page::Column::{Left, Right};
use crate::reply::{Format, Reply};
use crate::words::{count, some_of};

/// The most of one foe on a side.
const MOST_COPIES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// A person or a foe, or several: guard, "ada,bram" or "orc:3"
    #[arg(value_name = "A")]
    first: String,
    /// Their opponents
    #[arg(value_name = "B")]
    second: String,
    #[command(flatten)]
    world: AnyWorld,
    /// How many fights
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    times: u32,
    /// Have them brawl, with fists and short weapons
    #[arg(long)]
    brawl: bool,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let world = self.world.open()?;
        let duel =
            Duel::new(side(&world, &self.first)?, side(&world, &self.second)?, self.times).brawl(self.brawl);
        let report = world.duel(&duel)?;
        let row = |what: String, estimate: Estimate, scale: f64, unit: &str| {
            let [mean, low, high] =
                [estimate.mean, estimate.low, estimate.high].map(|it| format!("{:.1}{unit}", it * scale));
            [what, mean, format!("{low} to {high}")]
        };
        let [first, second] = report
            .sides
            .each_ref()
            .map(|side| some_of(&Vec::from_iter(side.names.iter().map(Name::to_string)), 3));
        let [of_first, of_second] = &report.sides;
        Ok(format.reply(&report, |page| {
            page.heading(format!(
                "{first} against {second}, {}",
                count(report.times as usize, "time", "times")
            ));
            page.table(
                [Left(""), Right("mean"), Left("95% interval")],
                [
                    row(format!("wins for {first}"), of_first.wins, 100.0, "%"),
                    row(format!("wins for {second}"), of_second.wins, 100.0, "%"),
                    row("no winner".to_owned(), report.draws, 100.0, "%"),
                    row(format!("a death for {first}"), of_first.losses, 100.0, "%"),
                    row(format!("a death for {second}"), of_second.losses, 100.0, "%"),
                    row("rounds".to_owned(), report.rounds, 1.0, ""),
                ],
            );
        }))
    }
}

fn side(world: &World, typed: &str) -> Result<Vec<Name>> {
    let mut names = Vec::new();
    for each in typed.split(',').map(str::trim) {
        let counted =
            each.rsplit_once(':').and_then(|(name, copies)| Some((name.trim(), copies.trim().parse().ok()?)));
        let (name, copies) = counted.unwrap_or((each, 1));
        if !(1..=MOST_COPIES).contains(&copies) {
            return Err(Failure::new(format!("`{each}`: expected 1 to {MOST_COPIES} of them")));
        }
        names.extend(std::iter::repeat_n(super::find(world, name)?, copies));
    }
    Ok(names)
}
