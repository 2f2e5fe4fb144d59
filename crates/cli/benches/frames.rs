//! Whether a large town stays inside a game's frames, over a whole day with midnight and a snapshot in it.

use std::time::Instant;

use cpu_time::ThreadTime;
use fateloom::{Budget, Error, Event, Pack, Setup, World};

const PEOPLE: u32 = 10_000;
const DAY: f64 = 1440.0;
const FRAME: f64 = 1.0 / 60.0;

struct Frame {
    minute: f64,
    /// Milliseconds by the clock, which include any time that the system gave to others.
    elapsed: f64,
    cpu: f64,
    behind: f64,
}

#[allow(clippy::disallowed_methods, reason = "this is the host, which owns the clock")]
fn main() -> Result<(), Error> {
    let mut world = World::new(&Pack::bundled("town")?, Setup::default().people(PEOPLE))?;
    // By then history is full, so an old snapshot is freed as the new one is taken.
    world.advance(2.5 * DAY, &mut ())?;
    let budget = world.setting("core.budget_ms")?.as_f64().unwrap_or_default();

    let (launched, end) = (Instant::now(), world.minute() + DAY);
    let mut clock = || launched.elapsed().as_secs_f64() * 1000.0;
    let (mut frames, mut events) = (Vec::new(), Vec::<Event>::new());
    while world.minute() < end {
        let (began, cpu) = (clock(), ThreadTime::now());
        let tick = world.tick(FRAME, 1.0, Budget::Clock(&mut clock), &mut events)?;
        let (cpu, elapsed) = (cpu.elapsed().as_secs_f64() * 1000.0, clock() - began);
        frames.push(Frame { minute: tick.minute, elapsed, cpu, behind: tick.behind });
        events.clear();
    }

    let inside = frames.iter().filter(|frame| frame.elapsed <= budget).count();
    println!("{PEOPLE} people, {} frames for a day of {}", frames.len(), DAY / FRAME);
    println!("inside {budget} ms: {:.3}%", 100.0 * inside as f64 / frames.len() as f64);
    println!("most behind: {:.2} game minutes", frames.iter().map(|frame| frame.behind).fold(0.0, f64::max));
    frames.sort_by(|one, other| other.cpu.total_cmp(&one.cpu));
    println!("median CPU: {:.3} ms, and the most:", frames[frames.len() / 2].cpu);
    for frame in &frames[..5] {
        println!("  {:.2} ms on {}", frame.cpu, world.date(frame.minute));
    }
    Ok(())
}
