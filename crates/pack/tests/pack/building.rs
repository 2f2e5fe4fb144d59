//! Packs made in code.

use fateloom_pack::Pack;
use fateloom_pack::spec::{
    ActionSpec, ConsiderationSpec, EntrySpec, JobSpec, LinkSpec, NeedSpec, PersonSpec, PlaceSpec,
    RoutineSpec, Shape,
};

use crate::{assert_same, define, defs_of};

#[test]
fn a_built_pack_is_the_same_as_a_written_one() {
    let merry = ConsiderationSpec::new("trait.merry").from(0.2, 1).curve(Shape::Square);
    let built = Pack::builder()
        .include("std/needs")
        .traits(["merry"])
        .fact("rain", true)
        .setting("core.inertia", 1.5)
        .need("hunger", NeedSpec::default().rise(0.1))
        .place("inn", PlaceSpec::default().hours([10, 2]))
        .place("hut", PlaceSpec::default())
        .link(LinkSpec::new("inn", "hut", 4))
        .action("pour", ActionSpec::default().at("inn").minutes([5, 9]).target(true).considerations([merry]))
        .job("host", JobSpec::new("pour", [10, 2]).days([0, 5]))
        .routine("late", RoutineSpec::default().entries([EntrySpec::new(0).action("sleep")]))
        .person("sam", PersonSpec::default().home("hut").job("host"))
        .build()
        .unwrap();
    let written = "include = 'std/needs'\ntraits = 'merry'\nfacts.rain = true\nsettings.core.inertia = 1.5
        need.hunger.rise = 0.1\nplace = { inn.hours = [10, 2], hut = {} }
        link = { from = 'inn', to = 'hut', minutes = 4 }
        job.host = { action = 'pour', shifts = [10, 2], days = [0, 5] }
        routine.late.entries = { hour = 0, do = 'sleep' }\nperson.sam = { home = 'hut', job = 'host' }
        [action.pour]\nat = 'inn'\nminutes = [5, 9]\ntarget = true
        considerations = { of = 'trait.merry', from = [0.2, 1], curve = 'square' }";
    assert_same(&define(&built), &defs_of(written));
    assert_same(&define(&built), &define(&Pack::from_source(built.source().clone()).unwrap()));
}

#[test]
fn its_mistakes_name_the_entry_and_the_field() {
    let error = Pack::builder()
        .need("rest", NeedSpec::default().rise(f64::NAN))
        .action("nap", ActionSpec::default().when(["player", "need.rst > 0"]))
        .build()
        .unwrap_err();
    let [rise, when] = error.diagnostics() else { panic!("{error}") };
    assert!(rise.message.starts_with("need.rest.rise: expected a number"), "{error}");
    assert_eq!((when.message.as_str(), &when.file), ("action.nap.when[1]: unknown need `rst`", &None));
    assert!(Pack::builder().fact("x", f64::INFINITY).build().is_err());
}
