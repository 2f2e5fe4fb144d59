//! `fateloom run`

mod account;
mod days;
mod diary;
mod gleanings;
mod inputs;
mod listeners;
mod time_use;

use std::collections::BTreeMap;
use std::path::PathBuf;

use fateloom::{EventKind, Hash, Name, Sink, World};
use serde::Serialize;

use self::account::Account;
use self::days::Days;
use self::diary::{Diary, Entry};
use self::gleanings::Gleanings;
use self::inputs::Timed;
use self::listeners::{Listeners, Log};
use self::time_use::TimeUse;
use crate::failure::{Blame, Failure, Result};
use crate::options::{AnyWorld, amount};
use crate::progress::Progress;
use crate::reply::{Format, Reply};
use crate::words::{DAY, number};
use crate::{files, people, terminal};

const LAST_MINUTE: f64 = 1e9;

/// Minutes between looks at the world. A prime, so that they do not fall in step with routines.
const STRIDE: f64 = 13.0;
/// A run too short for this many looks takes shorter strides, down to the shortest act.
const LOOKS: f64 = 100.0;
const SHORTEST_ACT: f64 = 0.1;

#[derive(clap::Args)]
pub struct Args {
    /// How long to run, from the start or the loaded time; may be fractional
    #[arg(long, value_name = "N", default_value = "7", value_parser = amount, allow_negative_numbers = true)]
    days: f64,
    /// Run to this minute since the start; a past one rewinds
    #[arg(long, value_name = "MINUTE", value_parser = amount, allow_negative_numbers = true, conflicts_with = "days")]
    until: Option<f64>,
    /// Tell one person's days instead of the town's
    #[arg(long, value_name = "PERSON")]
    follow: Option<String>,
    /// Apply inputs from JSON Lines: {"at": MINUTE, "do": NAME, ...}
    #[arg(long, value_name = "FILE")]
    inputs: Option<PathBuf>,
    /// Save the world at the end; may be the file that was loaded
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write every event as JSON Lines
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    world: AnyWorld,
}

#[derive(Serialize)]
struct Summary {
    hash: Hash,
    minute: f64,
    people: usize,
    decisions: u64,
    events: BTreeMap<EventKind, u64>,
    metrics: BTreeMap<Name, f64>,
    inputs_applied: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    diary: Option<Vec<Entry>>,
}

impl Args {
    pub fn run(self, format: Format) -> Result<Reply> {
        let mut world = self.world.open()?;
        let (start, counts_before) = (world.minute(), world.counts());
        let end = self.end(start)?;
        let inputs = self.inputs.as_ref().map_or(Ok(Vec::new()), |path| inputs::read(path, start, end))?;
        let followed = self.follow.as_ref().map(|person| people::find(&world, person)).transpose()?;
        self.check_outputs(&world)?;

        let days = Days::between(start, end);
        let tells_of_town = format == Format::Text && followed.is_none();
        let mut listeners = Listeners {
            log: self.log.as_deref().map(Log::create).transpose()?,
            gleanings: tells_of_town.then(|| Gleanings::new(&world)),
            diary: followed.clone().map(Diary::new),
        };
        let mut time_use = (format == Format::Text).then(|| TimeUse::new(&world, followed.clone()));
        if end < start {
            rewind(&mut world, end, &mut listeners)?;
        } else if format == Format::Json && listeners.is_empty() {
            play(&mut world, end, &inputs, &mut (), |_, ()| Ok(()))?;
        } else {
            play(&mut world, end, &inputs, &mut listeners, |world, listeners| {
                time_use.iter_mut().for_each(|time_use| time_use.sample(world));
                listeners.log.as_ref().map_or(Ok(()), Log::check)
            })?;
        }
        listeners.log.map_or(Ok(()), Log::finish)?;
        if let Some(path) = &self.save {
            world.save_to(path).blame(path.display())?;
        }

        let events = counts_since(&counts_before, &world);
        let summary = Summary {
            hash: world.hash(),
            minute: world.minute(),
            people: world.population(),
            decisions: events.get(&EventKind::Decided).copied().unwrap_or(0),
            events,
            metrics: world.metrics(),
            inputs_applied: inputs.len(),
            diary: listeners.diary.map(|diary| diary.entries(&world, start)),
        };
        let digest =
            listeners.gleanings.map(|gleanings| gleanings.digest(&world)).transpose()?.unwrap_or_default();
        let account = Account {
            args: &self,
            world: &world,
            summary: &summary,
            start,
            days,
            followed,
            digest,
            time_use,
        };
        Ok(format.reply(&summary, |page| account.write(page)))
    }

    fn end(&self, start: f64) -> Result<f64> {
        let end = self.until.unwrap_or(start + self.days * DAY);
        if end > LAST_MINUTE {
            let option = if self.until.is_some() { "--until" } else { "--days" };
            return Err(Failure::new(format!("{option}: a world cannot run past minute {LAST_MINUTE}")));
        }
        Ok(end)
    }

    /// Refuses now, and not after a long run, what could not be written or would destroy something.
    fn check_outputs(&self, world: &World) -> Result<()> {
        let pack_files = self.world.new.files_of(world.pack());
        let sources = pack_files.iter().map(|file| (file, "a file of the pack"));
        let sources: Vec<_> = sources.chain(self.inputs.iter().map(|file| (file, "the inputs"))).collect();
        let saves = self.world.load.iter().chain(&self.save).map(|file| (file, "the save"));
        let for_log = [sources.clone(), saves.collect()].concat();

        for (option, output, precious) in [("--save", &self.save, sources), ("--log", &self.log, for_log)] {
            let Some(output) = output else { continue };
            if let Some((_, what)) = precious.iter().find(|(file, _)| files::same(output, file)) {
                return Err(Failure::new(format!("{option} {} would overwrite {what}", output.display())));
            }
        }
        let Some(save) = &self.save else { return Ok(()) };
        files::check_replaceable(save).blame(format!("--save {}", save.display()))
    }
}

/// Runs to `end`, applying each input at its time and calling `look` before each stride.
fn play<S: Sink>(
    world: &mut World,
    end: f64,
    inputs: &[Timed],
    sink: &mut S,
    mut look: impl FnMut(&World, &mut S) -> Result<()>,
) -> Result<()> {
    let (start, progress) = (world.minute(), Progress::start());
    let (mut now, mut inputs) = (start, inputs.iter().peekable());
    let stride = ((end - start) / LOOKS).clamp(SHORTEST_ACT, STRIDE);
    loop {
        while let Some(timed) = inputs.next_if(|timed| timed.at <= now) {
            world.advance_to(timed.at, sink)?;
            world.apply(timed.input.clone()).blame(timed)?;
        }
        world.advance_to(now, sink)?;
        if now == end {
            return Ok(());
        }
        look(world, sink)?;
        progress.show((now - start) / (end - start));
        now = end.min(now + stride);
    }
}

fn rewind(world: &mut World, minute: f64, sink: &mut impl Sink) -> Result<()> {
    let earliest = world.history().earliest;
    world.seek(minute, sink).blame("--until")?;
    if minute < earliest {
        terminal::note(format!(
            "history reaches back only to minute {}, so the rewind stopped there; `timeline.keep` says how \
             much a world keeps",
            number(earliest)
        ));
    }
    Ok(())
}

/// After a rewind no count has risen, so there are none.
fn counts_since(before: &BTreeMap<EventKind, u64>, world: &World) -> BTreeMap<EventKind, u64> {
    let rise =
        |(kind, count): (_, u64)| (kind, count.saturating_sub(before.get(&kind).copied().unwrap_or(0)));
    world.counts().into_iter().map(rise).filter(|(_, count)| *count > 0).collect()
}
