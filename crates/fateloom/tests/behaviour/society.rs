//! The bundled social life, left to run.

use fateloom::{EventKind, Happening, Pack, Setup, World};

use crate::play::DAY;

/// Lodgers at one inn, of whom the pack says nothing but that half have money.
fn inn(lodgers: usize, setup: Setup) -> World {
    let people = (0..lodgers).map(|nth| {
        let watch = if nth == 0 { "['watch']" } else { "[]" };
        format!("place.room{nth}.parent = 'inn'\nperson.p{nth} = {{ home = 'room{nth}', money = {}, groups = {watch} }}\n", nth % 2 * 40)
    });
    let pack = format!(
        "include = 'std/social'\nplace.inn = {{}}\naction.sit = {{ at = 'inn', appeal = 0.3, minutes = 60 }}\n{}",
        String::from_iter(people)
    );
    World::new(&Pack::from_toml(&pack).unwrap(), setup).unwrap()
}

#[test]
fn one_include_brings_thieves_gossip_quarrels_and_a_watch_that_acts() {
    let (mut world, mut events) = (inn(24, Setup::default()), Vec::<fateloom::Event>::new());
    world.advance(21.0 * DAY, &mut fateloom::only(&[EventKind::Deed], |event| events.push(event))).unwrap();
    for metric in ["crimes", "reports", "rumors_told", "escalations"] {
        assert!(world.metrics()[metric] > 0.0, "{:?}", world.metrics());
    }
    assert!(
        events.iter().any(|event| matches!(&event.what, Happening::Deed { verb, .. } if *verb == "fine"))
    );
}

#[test]
fn what_people_keep_stops_growing_within_the_year() {
    let mut world = inn(6, Setup::default().set("timeline.enabled", false));
    let [spring, winter] = [120.0, 365.0].map(|day| {
        world.advance_to(day * DAY, &mut ()).unwrap();
        world.save().len() as f64
    });
    assert!(winter < spring * 1.2, "{spring} bytes grew to {winter}");
}
