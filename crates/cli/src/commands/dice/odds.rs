//! `fateloom odds`

use fateloom_dice::{Expr, Odds, OpenEnded};
use serde::Serialize;

use super::{TableFiles, fault, histogram, percent};
use crate::failure::{Failure, Result};
use crate::page::Page;
use crate::reply::{Format, Reply};
use crate::words::number;

#[derive(clap::Args)]
pub struct Args {
    /// Dice notation, such as 4d6kh3 or "1d20 + 5"
    #[arg(allow_hyphen_values = true, conflicts_with_all = ["skill", "difficulty"])]
    expr: Option<String>,
    #[command(flatten)]
    tables: TableFiles,
    /// In place of EXPR: the skill of whoever makes a check on the open-ended d100
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(requires = "difficulty", conflicts_with = "table")]
    skill: Option<i32>,
    /// The difficulty of that check
    #[arg(long, value_name = "D", allow_negative_numbers = true, requires = "skill")]
    difficulty: Option<i32>,
    #[command(flatten)]
    blow: crate::commands::combat::attack::Args,
    #[command(flatten)]
    venture: crate::commands::activities::odds::Args,
}

#[derive(Serialize)]
struct CheckOdds {
    success: f64,
    /// The least roll that succeeds.
    needs: i64,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        if let Some(reply) = self.venture.run(self.blow.pack.as_deref(), self.blow.load.as_deref(), format)? {
            return Ok(reply);
        }
        if let Some(reply) = self.blow.run(format)? {
            return Ok(reply);
        }
        match (&self.expr, self.skill.zip(self.difficulty)) {
            (Some(text), _) => {
                let expr = Expr::parse(text).map_err(|error| fault::show(text, &error))?;
                let odds = self.tables.read()?.odds(&expr).map_err(|error| fault::show(text, &error))?;
                Ok(format.reply(&odds, |page| write(page, &expr, &odds)))
            }
            (None, Some((skill, difficulty))) => Ok(check(skill, difficulty, format)),
            (None, None) => Err(Failure::new(
                "give dice, as in `odds 3d6`, or --skill and --difficulty, --attack and --against, --base, or --venture",
            )),
        }
    }
}

fn check(skill: i32, difficulty: i32, format: Format) -> Reply {
    let success = OpenEnded::default().chance(skill, difficulty);
    let needs = i64::from(difficulty) - i64::from(skill) + 51;
    format.reply(&CheckOdds { success, needs }, |page| {
        // The die is open-ended, so nothing is certain, whatever a float makes of it.
        let chance = percent(success.clamp(1e-9, 1.0 - 1e-9));
        page.line(format!("Skill {skill} against difficulty {difficulty} succeeds {chance} of the time."));
        page.line(format!("It takes {needs} or more on the open-ended d100."));
    })
}

fn write(page: &mut Page, expr: &Expr, odds: &Odds) {
    // A mean of 0 may be off by a rounding error, which would show as "-0".
    let mean = if odds.mean().abs() < 1e-7 { 0.0 } else { odds.mean() };
    page.heading(expr);
    page.list([
        ("mean", number(mean)),
        ("standard deviation", number(odds.std_dev())),
        ("median", odds.quantile(0.5).to_string()),
        ("middle 90%", format!("{} to {}", odds.quantile(0.05), odds.quantile(0.95))),
    ]);
    page.gap();
    histogram::write(page, odds.pmf());
}
