//! A game that only listens to body events always has the right people on screen.

use std::collections::BTreeMap;

use fateloom::input::{AddPerson, ChangePlace, SendAway};
use fateloom::pack::{PersonSpec, PlaceSpec};
use fateloom::view::Body;
use fateloom::{Event, EventKind, Focus, Happening, Input, Name, World};

use crate::{hamlet_at, kinds};

type Look = (Name, Option<Name>, Option<Name>, f64);

#[derive(Default)]
struct Screen(BTreeMap<Name, Look>);

fn look(body: &Body) -> (Name, Look) {
    (body.person.clone(), (body.place.clone(), body.walking_to.clone(), body.action.clone(), body.start))
}

impl fateloom::Sink for Screen {
    fn hear(&mut self, event: Event) {
        match event.what {
            Happening::BodyAppeared { body, .. } => {
                assert!(self.0.insert(look(&body).0, look(&body).1).is_none())
            }
            Happening::BodyChanged { body, .. } => {
                assert!(self.0.insert(look(&body).0, look(&body).1).is_some())
            }
            Happening::BodyVanished { person, .. } => assert!(self.0.remove(&person).is_some()),
            _ => {}
        }
    }
}

impl Screen {
    fn must_show_the_centre_of(&self, world: &World) {
        let central = |place: &Name| world.place(place).unwrap().region == "centre";
        let bodies = world.people().into_iter().filter_map(|person| world.body(&person.id).ok());
        let near =
            bodies.filter(|body| central(&body.place) || body.walking_to.as_ref().is_some_and(central));
        assert_eq!(self.0, near.map(|body| look(&body)).collect(), "at minute {}", world.minute());
    }
}

#[test]
fn the_screen_follows_walks_absences_newcomers_map_changes_and_rewinds() {
    let (mut world, mut screen) = (hamlet_at(500.0), Screen::default());
    world.focus(Focus::default().regions("centre")).unwrap();
    for round in 0..120 {
        let input: Option<Input> = match round {
            20 => Some(SendAway::new("dot", 100).into()),
            40 => Some(AddPerson::new("eve", PersonSpec::default().home("inn").player(true)).into()),
            60 => Some(AddPerson::new("fay", PersonSpec::default().home("green")).into()),
            80 => Some(ChangePlace::new("cottage", PlaceSpec::default().region("centre")).into()),
            _ => None,
        };
        if let Some(input) = input {
            world.apply(input).unwrap();
        }
        if round == 50 {
            world.seek(600.0, &mut screen).unwrap();
        }
        world.advance(7.0, &mut screen).unwrap();
        screen.must_show_the_centre_of(&world);
    }

    world.focus(Focus::default()).unwrap();
    world.advance(0.0, &mut screen).unwrap();
    assert!(screen.0.is_empty());
}

#[test]
fn a_seek_tells_only_of_the_bodies_that_differ() {
    let (mut world, mut heard) = (hamlet_at(500.0), Vec::new());
    world.focus(Focus::default().people("pip")).unwrap();
    world.advance(100.0, &mut heard).unwrap();
    assert_eq!(heard[0].what.kind(), EventKind::BodyAppeared);

    // The player has stood still since the start.
    heard.clear();
    world.seek(200.0, &mut heard).unwrap();
    assert_eq!(kinds(&heard), [EventKind::Sought]);
}

#[test]
fn an_unknown_region_is_refused_with_a_suggestion() {
    let refusal = hamlet_at(0.0).focus(Focus::default().regions("center")).unwrap_err();
    assert_eq!(refusal.to_string(), "unknown region `center`; did you mean `centre`?");
}
