//! Fifty years of the bundled town, a line for each. It fails if people, money or mood collapse or explode.
//!
//! `cargo bench -p fateloom --bench generations -- [pack=PATH] [years=N] [people=N] [seed=TEXT] [SETTING=JSON]...`

use std::collections::BTreeMap;
use std::error::Error;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use fateloom::{Name, Pack, Setup, World};

/// The years that it takes for memories, ties and logs to fill, against whose end the rest are judged.
const SETTLING: usize = 3;

struct Year {
    people: f64,
    workers: f64,
    money: f64,
    mood: f64,
    kilobytes: f64,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // Without a timeline, a save is the state and the pack alone.
    let (mut setup, mut years) = (Setup::default().set("timeline.enabled", false), 50);
    let mut pack = Pack::bundled("town")?;
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match argument.split_once('=').ok_or(format!("expected KEY=VALUE, found `{argument}`"))? {
            ("pack", path) => pack = Pack::open(path)?,
            ("years", count) => years = count.parse()?,
            ("people", count) => setup = setup.people(count.parse::<u32>()?),
            ("seed", seed) => setup = setup.seed(seed),
            (key, value) => setup = setup.set(key, value.parse::<serde_json::Value>()?),
        }
    }
    let mut world = World::new(&pack, setup)?;
    let year = world.settings().into_iter().find(|setting| setting.key == "lifecycle.year");
    let year = year.and_then(|setting| setting.value.as_f64()).ok_or("a year has no length")?;

    println!("year people couples births deaths left workers by generation vacant   money  mood save kB");
    let mut history = vec![report(&world, 0, world.metrics()["mood"])?];
    for number in 1..=years {
        // A mood read at the same hour of the same day would say little about the year.
        let mut moods = Vec::new();
        for _ in 0..52 {
            world.advance(year / 52.0, &mut ())?;
            moods.push(world.metrics()["mood"]);
        }
        history.push(report(&world, number, moods.iter().sum::<f64>() / 52.0)?);
    }
    Ok(if judge(&history) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(world: &World, number: u32, mood: f64) -> Result<Year, Box<dyn Error>> {
    let (metrics, mut workers) = (world.metrics(), BTreeMap::<u32, u32>::new());
    for person in world.people() {
        if world.describe(&person.id)?.job.is_some() {
            *workers.entry(generation(world, &person.id)?).or_default() += 1;
        }
    }
    let year = Year {
        people: world.population() as f64,
        workers: workers.values().sum::<u32>().into(),
        money: metrics["money"],
        mood,
        kilobytes: world.save().len() as f64 / 1000.0,
    };
    let last = workers.keys().last().copied().unwrap_or(0);
    let split = Vec::from_iter((0..=last).map(|each| workers.get(&each).unwrap_or(&0).to_string())).join("+");
    println!(
        "{number:4} {:6} {:7} {:6} {:6} {:4} {:7} {split:>13} {:6} {:7.0} {mood:5.2} {:7.0}",
        year.people,
        metrics["couples"],
        metrics["births"],
        metrics["deaths"],
        world.departed().iter().filter(|departure| !departure.died).count(),
        year.workers,
        world.vacancies().len(),
        year.money,
        year.kilobytes,
    );
    Ok(year)
}

/// 0 for founders and newcomers, 1 for their children born in play, and so on.
fn generation(world: &World, person: &Name) -> Result<u32, Box<dyn Error>> {
    let mut own = 0;
    for parent in world.life(person)?.parents.iter().filter(|_| person.starts_with("born")) {
        own = own.max(generation(world, parent)? + 1);
    }
    Ok(own)
}

/// Holds each figure, after the first years, to a range of multiples of what it was then.
fn judge(history: &[Year]) -> bool {
    type Limit = (&'static str, fn(&Year) -> f64, RangeInclusive<f64>);
    let limits: [Limit; 5] = [
        ("people", |year| year.people, 0.5..=2.0),
        ("workers", |year| year.workers, 0.5..=2.0),
        ("money a head", |year| year.money / year.people, 0.25..=4.0),
        ("mood", |year| year.mood, 0.75..=1.33),
        ("save size a head", |year| year.kilobytes / year.people, 0.5..=1.5),
    ];
    let Some(later @ [settled, ..]) = history.get(SETTLING..) else { return true };
    let verdicts = limits.map(|(name, figure, allowed)| {
        let ratios = || later.iter().map(|year| figure(year) / figure(settled));
        let (low, high) = (ratios().fold(1.0, f64::min), ratios().fold(1.0, f64::max));
        let holds = allowed.contains(&low) && allowed.contains(&high);
        let verdict = if holds { "ok  " } else { "FAIL" };
        println!("{verdict} {name}: {low:.2} to {high:.2} times year {SETTLING}, allowed {allowed:?}");
        holds
    });
    !verdicts.contains(&false)
}
