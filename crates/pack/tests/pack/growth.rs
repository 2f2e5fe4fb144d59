//! Towns grown past their own cast.

use std::collections::{BTreeMap, BTreeSet};

use fateloom_model::defs::{Defs, Newcomer, Spot};
use fateloom_model::id::{GroupId, PersonId, PlaceId, TraitId};
use fateloom_model::map::Exit;
use fateloom_pack::Pack;

use crate::{assert_same, define, id};

const HAMLET: &str = "
traits = ['merry']
growth = { gate = 'green', minutes = 7, variety = 0.1, commuters = 0.2 }
link = [
    { from = 'cottage', to = 'green', minutes = 2 }, { from = 'hut', to = 'green', minutes = 3 },
    { from = 'mill', to = 'green', minutes = 4 },
]
action.toil.when = 'group.guild'
job.miller = { at = 'mill', action = 'toil', shifts = [8, 17] }
job.sweeper = { at = 'green', action = 'toil', shifts = [8, 17] }
routine.tagalong.entries = { hour = 9, do = 'anything', at = 'with:sam' }
region.vale = { strangers = 2, errands = { from = 'green', to = 'mill' } }
[place]
cottage.name = 'the Reed cottage'
hut = {}
loft.parent = 'mill'
green.region = 'vale'
mill.owner = 'sam'
[person]
sam = { name = 'Sam Reed', about = 'Tall.', home = 'cottage', job = 'miller', essential = true, traits.merry = 0.5 }
kit = { home = 'hut', job = 'sweeper', player = true, groups = ['guild', 'choir'] }
pip = { name = 'Pip Reed', age = 17, home = 'cottage', routine = 'tagalong' }
";

fn grown(people: u32) -> Defs {
    Pack::from_toml(HAMLET).unwrap().define("a", Some(people), None).unwrap()
}

#[test]
fn a_town_grows_to_exactly_the_size_asked() {
    let hamlet = Pack::from_toml(HAMLET).unwrap();
    assert_same(&grown(2), &define(&hamlet));
    for people in [4, 6, 7, 3000] {
        let ids: BTreeSet<PersonId> = grown(people).people.iter().map(|(id, _)| *id).collect();
        assert_eq!(ids.len(), people as usize);
    }
    assert!(hamlet.define("a", Some(100_001), None).unwrap_err().to_string().contains("at most 100000"));
    assert!(
        Pack::from_toml("")
            .unwrap()
            .define("a", Some(1), None)
            .unwrap_err()
            .to_string()
            .contains("no people")
    );
}

#[test]
fn a_district_is_a_copy_of_the_map() {
    let defs = grown(6);
    let place = |name| &defs.layout.places[id::<PlaceId>(&defs, name)];
    let minutes =
        |from, to| defs.layout.links[&Exit::between(id(&defs, from), id(&defs, to))].length.minutes();
    assert_eq!(place("loft~2").copy_of, Some(id(&defs, "loft")));
    assert_eq!(place("loft~2").parent, Some(id(&defs, "mill~2")));
    assert!(place("mill").district.is_some() && place("mill").district != place("mill~2").district);
    assert_eq!(
        [minutes("mill~2", "green~2"), minutes("green", "green~2"), minutes("green~2", "green")],
        [4.0, 7.0, 7.0]
    );
    assert_eq!(place("green~2").region, Some(id(&defs, "vale~2")));
    assert_eq!(defs.regions[id(&defs, "vale~2")].departures, [2.0; 24]);
}

#[test]
fn households_are_new_people_after_the_old() {
    let defs = grown(300);
    let (merry, guild): (TraitId, GroupId) = (id(&defs, "merry"), id(&defs, "guild"));
    let (mut millers, mut merriness) = (BTreeSet::new(), BTreeSet::new());
    for district in defs.people[3..].chunks(3) {
        let [sam, pip, kit] = [0, 1, 2].map(|n| &district[n].1.profile);
        let family = sam.name.split(' ').next_back().unwrap();
        assert!(pip.name.ends_with(family) && pip.name != sam.name && pip.home == sam.home);
        assert_eq!(defs.layout.places[sam.home.unwrap()].name.as_str(), format!("the {family} cottage"));
        assert!(!sam.essential && !kit.player && sam.about.is_empty());
        assert!(pip.age < 18.0 && pip.job.is_none() && sam.job != kit.job);
        let original = |group: &GroupId| defs.groups[*group].copy.unwrap().0;
        assert!(kit.groups.len() == 2 && kit.groups.iter().map(original).any(|group| group == guild));
        assert_eq!(
            defs.routines[pip.routine.unwrap()].variants[0].entries[0].at,
            [Spot::With(district[0].0)]
        );

        let (miller, newcomer) =
            district.iter().find(|(_, it)| it.profile.job == Some(id(&defs, "miller"))).unwrap();
        assert_eq!(defs.layout.places[newcomer.profile.work.unwrap()].owner, Some(*miller));
        millers.insert(*miller == district[0].0);
        merriness.insert((sam.traits.or(merry, 0.0) * 100.0).round() as i32);
    }
    assert_eq!(millers.len(), 2, "the mill goes now to one household and now to the other");
    assert!(merriness.len() > 10 && merriness.iter().all(|share| (40..=60).contains(share)), "{merriness:?}");
}

#[test]
fn commuters_work_next_door_and_leave_no_workplace_empty() {
    let defs = grown(3000);
    let district = |place: PlaceId| defs.layout.places[place].district;
    let neighbours: BTreeSet<_> =
        defs.layout.links.keys().map(|exit| (district(exit.from), district(exit.to))).collect();
    let (mut staff, mut commuters) = (BTreeMap::<PlaceId, u32>::new(), 0);
    for (home, work) in defs.people.iter().filter_map(|(_, it)| it.profile.home.zip(it.profile.work)) {
        assert!(neighbours.contains(&(district(home), district(work))));
        commuters += i32::from(district(home) != district(work));
        *staff.entry(work).or_default() += 1;
    }
    assert!(staff.values().all(|count| *count == 1));
    // A fifth of 1,998 workers is 400. Four standard deviations of 2 × binomial(999, 0.2) are 101.
    assert!((commuters - 400).abs() < 101, "{commuters}");
}

#[test]
fn a_larger_town_keeps_the_people_of_a_smaller_one() {
    let town = Pack::bundled("town").unwrap();
    let people = |seed, count| {
        let defs = town.define(seed, Some(count), None).unwrap();
        let describe = |(id, newcomer): &(PersonId, Newcomer)| {
            let it = &newcomer.profile;
            format!("{} {} {:?} {:?} {:?}", defs.names[*id], it.age, it.traits, it.job, it.home)
        };
        defs.people.iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(people("a", 500)[..111], people("a", 111));
    assert_ne!(people("a", 111), people("b", 111));
}

#[test]
fn nine_districts_make_a_square() {
    // 0 1 4
    // 2 3 5
    // 6 7 8
    let neighbours: Vec<Vec<usize>> =
        (0..9).map(|index| fateloom_pack::earlier_neighbours(index).collect()).collect();
    let expected: [&[usize]; 9] = [&[], &[0], &[0], &[2, 1], &[1], &[3, 4], &[2], &[6, 3], &[7, 5]];
    assert_eq!(neighbours, expected);
}
