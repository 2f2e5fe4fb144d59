//! What a sound pack becomes, and how its ids outlast edits.

use fateloom_model::defs::{Goal, Plan, Spot};
use fateloom_model::id::{ActionId, Id, Kind, LingeringId, PersonId, PlaceId, RoutineId};
use fateloom_model::random::Range;
use fateloom_model::settings::Knob;
use fateloom_pack::Pack;

use crate::{assert_same, define, defs_of, id};

#[test]
fn an_action_that_says_nothing_takes_half_an_hour_on_the_spot() {
    let defs = defs_of("[action.stand_about]");
    let action = &defs.actions[ActionId::new(0)];
    assert_eq!((action.label.as_str(), &action.at[..]), ("stand about", &[Spot::Here][..]));
    assert_eq!(
        (action.minutes, action.stretch, action.target.is_some()),
        (Range::exactly(30.0), true, false)
    );
}

#[test]
fn each_way_of_saying_where() {
    let defs = defs_of(
        "action.a.at = ['home', 'place:home', 'tag:snug', 'with:sam', 'target', 'work']
        place.home.tags = 'snug'\nperson.sam.tune.core.needs = 2",
    );
    let [home, snug] = [Goal::Place(id(&defs, "home")), Goal::Tag(id(&defs, "snug"))].map(Spot::Nearest);
    let expected = [Spot::Home, home, snug, Spot::With(id(&defs, "sam")), Spot::WithTarget, Spot::Work];
    assert_eq!(defs.actions[ActionId::new(0)].at, expected);
    assert_eq!(defs.people[0].1.profile.knobs.get(Knob::Needs), Some(&2.0));
}

#[test]
fn a_routine_tries_its_variants_before_its_usual_day() {
    let defs = defs_of(
        "weekdays = ['Sun', 'Moon']\nsettings.core.week = 2\naction.nap = {}
        [routine.r]\nentries = [{ hour = 22, do = 'nap' }, { hour = 6.5 }]\nvariants = { days = ['MOON', 1] }",
    );
    let [day_off, usual] = &defs.routines[RoutineId::new(0)].variants[..] else { panic!() };
    assert_eq!((&day_off.days[..], day_off.entries[0].plan), (&[1][..], Plan::Free));
    let entries: Vec<_> = usual.entries.iter().map(|entry| (entry.from.hours(), entry.plan)).collect();
    assert_eq!(entries, [(6.5, Plan::Free), (22.0, Plan::Do(id(&defs, "nap")))]);
}

#[test]
fn tags_stand_for_their_actions_and_weights_multiply() {
    let defs = defs_of(
        "lingering.limp = { bans = 'tag:brisk', weights = { 'tag:brisk' = 0.5, run = 0.5 } }
        action = { run.tags = 'brisk', sit = {}, jig.tags = 'brisk' }",
    );
    let limp = &defs.lingering[LingeringId::new(0)];
    let [run, sit, jig]: [ActionId; 3] = ["run", "sit", "jig"].map(|name| id(&defs, name));
    assert_eq!(limp.bans, [run, jig].into_iter().collect());
    assert_eq!([run, sit, jig].map(|action| limp.weights.or(action, 1.0)), [0.25, 1.0, 0.5]);
}

#[test]
fn an_edited_pack_keeps_every_id() {
    let before = defs_of(
        "action = { nap = {}, eat = {} }\nplace = { a = {}, b = {} }\nperson = { sam = {}, kit = {} }",
    );
    let edited =
        Pack::from_toml("action = { sing = {}, eat = {} }\nplace.a = {}\nperson = { new = {}, kit = {} }")
            .unwrap();
    let after = edited.define("", None, Some(&before.names)).unwrap();

    assert_eq!(["eat", "sing"].map(|name| id::<ActionId>(&after, name).index()), [1, 2]);
    assert_eq!(after.names.get::<ActionId>("nap"), None);
    assert_eq!(after.actions.len(), 3);
    assert!(!after.layout.places[id::<PlaceId>(&before, "b")].exists);
    let people: Vec<PersonId> = after.people.iter().map(|(person, _)| *person).collect();
    assert_eq!(people, [1, 2].map(PersonId::new));
    assert_same(&after, &edited.define("", None, Some(&after.names)).unwrap());
}

#[test]
fn defining_again_with_the_names_given_changes_nothing() {
    let town = Pack::bundled("town").unwrap();
    let first = town.define("a", Some(100), None).unwrap();
    assert_same(&first, &town.define("a", Some(100), Some(&first.names)).unwrap());
    assert_eq!(first.layout.places.len(), first.names.count(Kind::Place));
    assert_eq!(first.regions.len(), first.names.count(Kind::Region));
    assert!(define(&town).people.len() < 100);
}
