//! Grows a pack's town to any size, by districts that are each as crowded as the first.

mod district;
mod model;
mod names;

use std::sync::Arc;

use district::{District, Pattern};
use fateloom_model::defs::Defs;
use fateloom_model::id::DistrictId;
use fateloom_model::map::{Exit, Link};
use fateloom_model::mistake::Mistake;
use fateloom_model::random::{Key, Purpose};
use fateloom_model::time::Span;
use model::Model;
pub(crate) use names::Namer;

use crate::spec::PackSpec;

const MOST_PEOPLE: usize = 100_000;
/// Of places and one-way links together. A few people on a large map would otherwise fill memory.
const LARGEST_MAP: u64 = 5_000_000;

const USUAL_MINUTES: f64 = 12.0;
const USUAL_VARIETY: f64 = 0.2;
const USUAL_COMMUTERS: f64 = 0.05;

/// Adds districts until there are `people`. Those in `defs` must still be in the order written.
pub fn grow(defs: &mut Defs, spec: &PackSpec, seed: &str, people: usize) -> Result<(), Mistake> {
    if people > MOST_PEOPLE {
        return Err(Mistake::expected(format!("at most {MOST_PEOPLE} people"), people));
    }
    let cast = defs.people.len();
    if people <= cast {
        return Ok(());
    }
    let mut model = Model::of(defs, spec).ok_or_else(|| {
        Mistake::impossible("this pack has no people to model more on").with_help("add a `[person.…]` or two")
    })?;
    let count = people.div_ceil(cast);
    if count as u64 * (model.places.len() + model.links.len()) as u64 > LARGEST_MAP {
        let vast = format!(
            "{people} people would take {count} copies of this map, and a grown map has at most {LARGEST_MAP} \
             places and link directions"
        );
        return Err(
            Mistake::impossible(vast).with_help("give the pack more people of its own, or ask for fewer")
        );
    }

    let growth = &spec.growth;
    let mut namer = Namer::new(growth);
    let own_district = namer.id(&mut defs.names, &defs.title);
    settle_districts(defs, &mut model, own_district);
    let mut districts = vec![District { gate: model.gate, workers: vec![None; cast] }];
    let mut pattern = Pattern {
        model,
        namer,
        key: Key::from_seed(seed).of(Purpose::Growth),
        variety: growth.variety.map_or(USUAL_VARIETY, |variety| variety.0),
    };
    let minutes = growth.minutes.map_or(USUAL_MINUTES, |minutes| minutes.0);
    let road = Link { length: Span::from_minutes(minutes), ..Link::default() };
    for index in 1..count {
        let district = district::add(defs, &mut pattern, index, cast.min(people - index * cast));
        for neighbour in earlier_neighbours(index).map(|neighbour| districts[neighbour].gate) {
            let out = Exit::between(district.gate, neighbour);
            let roads = [out, out.reversed()].map(|exit| (exit, road.clone()));
            Arc::make_mut(&mut defs.layout).links.extend(roads);
        }
        districts.push(district);
    }
    Arc::make_mut(&mut defs.layout).places.shrink_to_fit();
    commute(defs, &pattern, &mut districts, growth.commuters.map_or(USUAL_COMMUTERS, |share| share.0));
    Ok(())
}

/// Spells out the district that each of the pack's places inherits, and puts the rest in `own`.
fn settle_districts(defs: &mut Defs, model: &mut Model, own: DistrictId) {
    for (id, place) in &mut model.places {
        place.district = defs.layout.outward(*id).find_map(|outer| defs.layout.places[outer].district);
    }
    for (id, place) in &model.places {
        Arc::make_mut(&mut defs.layout).places[*id].district = place.district.or(Some(own));
    }
}

/// The districts to the west and north of one. The grid grows by an L at a time, so it stays square.
pub fn earlier_neighbours(index: usize) -> impl Iterator<Item = usize> {
    let ring = index.isqrt();
    let along = index - ring * ring;
    let (x, y) = if along < ring { (ring, along) } else { (along - ring, ring) };
    let index_of = |(x, y): (usize, usize)| if x > y { x * x + y } else { y * y + y + x };
    [x.checked_sub(1).map(|x| (x, y)), y.checked_sub(1).map(|y| (x, y))].into_iter().flatten().map(index_of)
}

/// Has pairs with the same job in neighbouring districts swap workplaces, which leaves each staffed.
///
/// The pack's own people stay as written, and so do those who own or live at their workplace.
fn commute(defs: &mut Defs, pattern: &Pattern, districts: &mut [District], share: f64) {
    let people = &pattern.model.people;
    let workers = people.iter().filter(|person| person.newcomer.profile.job.is_some()).count();
    let is_mobile = |role: &usize| {
        people[*role].could_swap && people[*role].work.is_some() && !people[*role].owns_workplace
    };
    let roles: Vec<usize> = (0..people.len()).filter(is_mobile).collect();
    // Each swap makes two commuters.
    let chance = share * workers as f64 / (2 * roles.len().max(1)) as f64;
    for index in 1..districts.len() {
        let mut stream = pattern.key.nth(index as u64).named("commuters").stream();
        for &role in roles.iter().filter(|_| stream.chance(chance)) {
            let free =
                earlier_neighbours(index).find_map(|other| Some((other, districts[other].workers[role]?)));
            if let (Some(one), Some((neighbour, other))) = (districts[index].workers[role], free) {
                let (here, there) = (defs.people[one].1.profile.work, defs.people[other].1.profile.work);
                Arc::make_mut(&mut defs.people[one].1.profile).work = there;
                Arc::make_mut(&mut defs.people[other].1.profile).work = here;
                districts[index].workers[role] = None;
                districts[neighbour].workers[role] = None;
            }
        }
    }
}
