//! `fateloom minigame`

use std::path::PathBuf;

use fateloom::minigames::{Band, Bot, Challenge, Event, Game, Outcome, Trace, limits};
use serde::Serialize;

use crate::failure::{Blame, Failure, Result};
use crate::files;
use crate::page::Page;
use crate::reply::{Format, Reply};
use crate::words::{count, number};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub struct Args {
    /// rhythm, spot, fishing, whack, harvest, sequence, recipe, steady, price or patience
    #[arg(value_name = "TYPE")]
    game: Game,
    /// Decides the deal
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: i32,
    /// The character's band, from 0 to 6
    #[arg(long, value_name = "B", default_value_t = 0)]
    band: u8,
    /// As a mage, whose rhythm has more beats
    #[arg(long)]
    mage: bool,
    /// Score a recorded play: JSON with an `events` array
    #[arg(long, value_name = "FILE", group = "player")]
    trace: Option<PathBuf>,
    /// Or have a bot play, with a skill from 0 to 1
    #[arg(long, value_name = "SKILL", group = "player", allow_negative_numbers = true)]
    bot: Option<f64>,
}

#[derive(Serialize)]
struct Played {
    #[serde(flatten)]
    outcome: Outcome,
    events: Vec<Event>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let challenge =
            Challenge::new(self.game, self.seed, Band::new(self.band).blame("--band")?).with_mage(self.mage);
        let (outcome, trace) = match &self.trace {
            Some(path) => {
                let replay = |trace: Trace| Ok((challenge.replay(&trace)?, trace));
                let text = files::read_text_within(path, limits::MAX_BYTES as u64)?;
                Trace::from_json(text).and_then(replay).map_err(|refusal| {
                    Failure::new(format!("{}: {refusal} ({})", path.display(), refusal.reason.code()))
                })?
            }
            None => Bot::new(self.bot.unwrap_or_default()).blame("--bot")?.play(challenge),
        };
        let played = Played { outcome, events: trace.events };
        Ok(format.reply(&played, |page| write(page, challenge, &played)))
    }
}

fn write(
    page: &mut Page,
    Challenge { game, seed, band, .. }: Challenge,
    Played { outcome, events }: &Played,
) {
    page.heading(format!("{game}, seed {seed}, band {} ({})", band.number(), band.name()));
    page.list([
        ("score", outcome.score.fraction().to_string()),
        ("took", format!("{} seconds", number(f64::from(outcome.duration_ms) / 1000.0))),
        ("trace", count(events.len(), "event", "events")),
        ("marks", Vec::from_iter(outcome.marks.iter().map(|mark| mark.value.to_string())).join(" ")),
    ]);
}
