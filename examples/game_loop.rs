//! A game's main loop: tick the world each frame, keep a sprite for each body in focus, and let a
//! player act. Run it with `cargo run -p fateloom-examples --example game_loop`.

use std::collections::BTreeMap;
use std::time::Instant;

use fateloom::input::{AddPerson, Go};
use fateloom::pack::PersonSpec;
use fateloom::view::Body;
use fateloom::{Budget, Error, Event, Focus, Happening, Name, Pack, Setup, World};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// Ten game minutes to the second, so that the morning passes in 1,440 frames.
const SPEED: f64 = 10.0;

/// Stands in for a scene graph. A real game would map places to coordinates, and slide a walking
/// sprite along between `body.start` and `body.end`.
type Sprites = BTreeMap<Name, Body>;

fn main() -> Result<(), Error> {
    let (world, sprites) = play_a_morning()?;
    println!("\nAt {} there are {} people on screen:", world.date(world.minute()), sprites.len());
    for body in sprites.values() {
        println!("  {:<22} {:<8} {}", body.name, body.pose, body.walking_to.as_ref().unwrap_or(&body.place));
    }
    Ok(())
}

fn play_a_morning() -> Result<(World, Sprites), Error> {
    let mut world = World::new(&Pack::bundled("town")?, Setup::default().seed("game"))?;
    world.advance_to(7.0 * 60.0, &mut ())?;

    // A player is a person like any other, except that their choices come from inputs.
    world
        .apply(AddPerson::new("you", PersonSpec::default().name("The traveller").player(true).at("mill")))?;
    world.apply(Go::new("you", "square"))?;
    let region = world.place("square")?.region;
    world.focus(Focus::default().regions([region]).people(["you"]))?;

    #[allow(clippy::disallowed_methods, reason = "the game owns the clock, and this is the game")]
    let launched = Instant::now();
    let mut clock = || launched.elapsed().as_secs_f64() * 1000.0;
    let (mut sprites, mut events) = (Sprites::new(), Vec::new());
    while world.minute() < 11.0 * 60.0 {
        world.tick(FRAME_SECONDS, SPEED, Budget::Clock(&mut clock), &mut events)?;
        for event in events.drain(..) {
            react(&world, &mut sprites, event);
        }
    }
    Ok((world, sprites))
}

fn react(world: &World, sprites: &mut Sprites, event: Event) {
    match event.what {
        Happening::BodyAppeared { body, .. } | Happening::BodyChanged { body, .. } => {
            sprites.insert(body.person.clone(), *body);
        }
        Happening::BodyVanished { person, .. } => {
            sprites.remove(&person);
        }
        Happening::Arrived { ref person, .. } | Happening::Met { ref person, .. }
            if sprites.contains_key(person) =>
        {
            println!("{}  {}", world.date(event.minute), world.phrase(&event));
        }
        _ => {}
    }
}

#[test]
fn the_sprites_end_up_where_the_people_are() -> Result<(), Error> {
    let (world, sprites) = play_a_morning()?;
    assert_eq!(sprites["you"].place, "square");
    assert_eq!(sprites.len(), world.bodies().len());
    for body in world.bodies() {
        assert_eq!(
            (&sprites[&body.person].place, &sprites[&body.person].action),
            (&body.place, &body.action)
        );
    }
    Ok(())
}
