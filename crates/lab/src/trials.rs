//! Metrics for which bots fight or play, each time on a copy of the world.

use fateloom::activities::{Ending, Reckoning, Stage};
use fateloom::combat::Duel;
use fateloom::input::{AddPerson, PatchPerson, SetPassive, Tune, Undertake};
use fateloom::minigames::Bot;
use fateloom::pack::{BotReading, BotSpec, DuelReading, DuelSpec, MetricSpec, PersonSpec};
use fateloom::{Error, Mistake, World};
use xxhash_rust::xxh3::xxh3_64;

use crate::control::Control;
use crate::time::HOUR;

/// No pack is likely to have anyone of this id.
const NEWCOMER: &str = "the lab's bot";
/// How many fights there are between looks at whether to stop.
const BATCH: u32 = 100;

pub fn is_trial(spec: &MetricSpec) -> bool {
    spec.duel.is_some() || spec.bot.is_some()
}

/// `None` if it is no trial.
pub fn run(world: &World, spec: &MetricSpec, seed: &str, control: &Control) -> Result<Option<f64>, Mistake> {
    match (&spec.duel, &spec.bot) {
        (Some(duel), _) => fight(world, duel, seed, control).map(Some),
        (_, Some(bot)) => play(world, bot, seed, control).map(Some).map_err(|error| match error {
            Error::Mistake(mistake) => mistake,
            other => Mistake::impossible(other),
        }),
        _ => Ok(None),
    }
}

fn fight(world: &World, spec: &DuelSpec, seed: &str, control: &Control) -> Result<f64, Mistake> {
    let (times, mut sum) = (spec.times.map_or(100, |times| times.0), 0.0);
    for done in (0..times).step_by(BATCH as usize).take_while(|_| !control.is_stopped()) {
        let batch = BATCH.min(times - done);
        let duel = Duel::new(spec.side.clone(), spec.against.clone(), batch).brawl(spec.brawl);
        let report = world.duel(&duel.seed(format!("{seed}/{done}")))?;
        let measured = match spec.read {
            DuelReading::Deaths => report.sides[0].losses,
            DuelReading::Rounds => report.rounds,
            _ => report.sides[0].wins,
        };
        sum += measured.mean * f64::from(batch);
    }
    Ok(sum / f64::from(times))
}

fn play(world: &World, spec: &BotSpec, seed: &str, control: &Control) -> Result<f64, Error> {
    let (mut ready, player) = (world.fork(), PersonSpec::default().player(true));
    let asked = Undertake::new(spec.person.clone().unwrap_or(NEWCOMER.into()), &spec.venture);
    match &spec.person {
        Some(person) => ready.apply(PatchPerson::new(person, player)),
        None => ready.apply(AddPerson::new(NEWCOMER, player)),
    }?;
    ready.apply(Tune::new([("activities.anywhere", true)]))?;
    ready.apply(SetPassive::new(&asked.person, spec.skill.is_none()))?;
    // It may keep hours, or need someone to come by.
    for _ in 0..24 {
        if ready.offer(&asked).is_err() {
            ready.advance(HOUR, &mut ())?;
        }
    }

    let (times, mut sum) = (spec.times.map_or(20, |times| times.0), 0.0);
    let bot = Bot::new(spec.skill.map_or(0.0, |skill| skill.0)).map_err(Mistake::impossible)?;
    for go in (0..times).take_while(|_| !control.is_stopped()) {
        let seed = format!("{seed}/{go}");
        let outcome = see_through(ready.reroll(&seed), &asked, bot, &seed)?;
        sum += match spec.read {
            BotReading::Items => outcome.items.iter().map(|(_, count)| count).sum(),
            BotReading::Money => outcome.money,
            BotReading::Quality => outcome.quality.unwrap_or_default(),
            BotReading::Modifier => outcome.modifier,
            _ => f64::from(outcome.ending == Ending::Succeeded),
        };
    }
    Ok(sum / f64::from(times))
}

/// Plays each phase as it comes.
fn see_through(mut world: World, asked: &Undertake, bot: Bot, seed: &str) -> Result<Reckoning, Error> {
    let mut is_awaited = true;
    loop {
        if is_awaited {
            let mut input = asked.clone();
            if let Some(mut challenge) = world.challenge(asked)? {
                challenge.seed = xxh3_64(format!("{seed}/{}", world.minute()).as_bytes()) as i32;
                input.score = Some(bot.play(challenge).0.score.fraction().into());
            }
            world.apply(input)?;
        }
        if let Some(due) = world.venturer(&asked.person)?.latest.and_then(|run| run.due) {
            world.advance_to(due, &mut ())?;
        }
        let lost = || Mistake::impossible("the bot died, or `activities.history` keeps no settled venture");
        let run = world.venturer(&asked.person)?.latest.ok_or_else(lost)?;
        is_awaited = run.status == Stage::Waiting;
        if let Some(outcome) = run.outcome {
            return Ok(outcome);
        }
    }
}
