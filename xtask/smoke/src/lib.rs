//! One run that touches most of the engine. `cargo xtask wasm` holds both builds of it to one hash.

use fateloom::input::{AddPerson, Spawn, StartFight, Tune, Undertake};
use fateloom::minigames::Bot;
use fateloom::pack::PersonSpec;
use fateloom::{Error, Pack, Reload, Setup, World};

/// The hash that the run ends in.
#[unsafe(no_mangle)]
pub extern "C" fn smoke_hash() -> u64 {
    run().expect("the bundled town runs").hash().into()
}

fn run() -> Result<World, Error> {
    let mut world = World::new(&Pack::bundled("town")?, Setup::default().seed("smoke").people(100))?;
    world.advance(1500.0, &mut ())?;
    // These bring in `exp` and `pow`, which is where platforms are apt to differ.
    world.apply(Tune::new([("core.need_curve", "logistic")]))?;
    world.apply(Tune::new([("core.power", 1.7)]))?;
    world.apply(Spawn::new("orc").count(2).place("square"))?;
    world.apply(StartFight::new([("us", ["orc1"]), ("them", ["orc2"])]))?;
    world.apply(AddPerson::new("sam", PersonSpec::default().player(true)))?;
    let salvage = Undertake::new("sam", "salvage_scrap");
    let challenge = world.challenge(&salvage)?.expect("salvage has a minigame");
    let (outcome, _) = Bot::new(0.5).expect("a half is a skill").play(challenge);
    world.apply(salvage.score(outcome.score.fraction()))?;
    world.advance(600.0, &mut ())?;

    let mut world = World::load(&world.save(), Reload::default())?.world;
    world.seek(1400.0, &mut ())?;
    world.advance_to(3.0 * 1440.0, &mut ())?;
    Ok(world)
}
