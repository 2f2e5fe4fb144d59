//! `fateloom odds --base` and `fateloom odds --venture`

use std::path::Path;

use fateloom::World;
use fateloom::input::{PatchPerson, Undertake};
use fateloom::pack::PersonSpec;
use serde::Serialize;

use super::working;
use crate::failure::{Failure, Result};
use crate::options::AnyWorld;
use crate::people;
use crate::reply::{Format, Reply};

#[derive(clap::Args)]
#[group(id = "venture_odds")]
pub struct Args {
    /// In place of EXPR: a base chance from 0 to 1, to put under a minigame's modifier
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = chance, group = "subject")]
    #[arg(conflicts_with_all = ["expr", "skill", "table", "attack"])]
    base: Option<f64>,
    /// Or a venture, or `order:N`, for its chances, tiers and yields
    #[arg(long, value_name = "ID", requires = "person", group = "subject")]
    #[arg(conflicts_with_all = ["expr", "skill", "table", "attack"])]
    venture: Option<String>,
    /// Who would try it
    #[arg(long, value_name = "WHO", requires = "venture")]
    person: Option<String>,
    /// The minigame's score, which is clamped to 0 to 1
    #[arg(long, value_name = "X", allow_negative_numbers = true, requires = "subject")]
    score: Option<f64>,
    /// Or Passive Mode
    #[arg(long, conflicts_with = "score", requires = "subject")]
    passive: bool,
}

#[derive(Serialize)]
struct Modified {
    modifier: f64,
    success: f64,
}

impl Args {
    /// `None` unless a base chance or a venture is asked about.
    pub fn run(self, pack: Option<&Path>, load: Option<&Path>, format: Format) -> Result<Option<Reply>> {
        let open = || AnyWorld::plain(pack.map(Into::into), load.map(Into::into)).open();
        if let Some(base) = self.base {
            if self.score.is_none() && !self.passive {
                return Err(Failure::new("--base needs --score or --passive"));
            }
            return modified(&open()?, base, self.score, format).map(Some);
        }
        let Some((venture, person)) = self.venture.zip(self.person) else { return Ok(None) };
        let mut world = open()?;
        let mut input = Undertake::new(people::find(&world, &person)?, venture);
        input.score = self.score.map(Into::into);
        if self.score.is_some() {
            // Only a player's score counts.
            world.apply(PatchPerson::new(&input.person, PersonSpec::default().player(true)))?;
        }
        let outlook = world.outlook(&input)?;
        Ok(Some(format.reply(&outlook, |page| {
            page.heading(format!(
                "{}, {}",
                people::name(&world, &input.person),
                world.venture_label(&input.venture)
            ));
            working::write_outlook(page, &world, &outlook);
        })))
    }
}

fn modified(world: &World, base: f64, score: Option<f64>, format: Format) -> Result<Reply> {
    let modifier = world.modifier(score)?;
    let success = world.modified_chance(base, modifier);
    Ok(format.reply(&Modified { modifier, success }, |page| {
        let [base, success] = [base, success].map(working::percent);
        page.line(format!("At a modifier of {modifier}, a base chance of {base} becomes {success}."));
    }))
}

fn chance(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|chance| (0.0..=1.0).contains(chance)).ok_or("expected a number from 0 to 1")
}
