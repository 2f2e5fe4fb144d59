//! One new district: a copy of the model's places, with people of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fateloom_model::collections::{Ordered, Sparse};
use fateloom_model::defs::{Defs, Group, Newcomer, Plan, Profile, Spot};
use fateloom_model::id::{DistrictId, GroupId, Id, PersonId, PlaceId, RegionId, RoutineId};
use fateloom_model::map::{Exit, Place};
use fateloom_model::name::Name;
use fateloom_model::names::Names;
use fateloom_model::random::{Key, Stream};

use super::model::{Model, Original, outermost};
use super::names::{Namer, copy_id, draw};

/// How far an age strays from the model's, as a share of it.
const AGE_SPREAD: f64 = 0.12;
/// Nobody crosses this age by being varied.
const ADULT: f64 = 18.0;

/// What every district is made from.
pub struct Pattern<'a> {
    pub model: Model,
    pub namer: Namer<'a>,
    pub key: Key,
    pub variety: f64,
}

/// What later districts need to know of one.
pub struct District {
    pub gate: PlaceId,
    /// For each of the model's people, who has their working role here, as a position in `Defs::people`.
    pub workers: Vec<Option<usize>>,
}

/// The ids of one district's copies, by original.
struct Copies<I> {
    district: usize,
    ids: BTreeMap<I, I>,
}

impl<I: Id> Copies<I> {
    fn new(district: usize) -> Self {
        Self { district, ids: BTreeMap::new() }
    }

    fn of(&mut self, names: &mut Names, original: I) -> I {
        *self.ids.entry(original).or_insert_with(|| copy_id(names, original, self.district))
    }
}

struct Resident<'a> {
    /// `None` if the town is full before their turn. Their home is still named after them.
    id: Option<PersonId>,
    given: &'a str,
    family: &'a str,
    /// Which of the model's people they have the working role of.
    role: usize,
}

struct Builder<'a> {
    defs: &'a mut Defs,
    model: &'a Model,
    /// Its id, and what it is called.
    district: (DistrictId, String),
    /// One for each of the model's people.
    residents: Vec<Resident<'a>>,
    /// The resident in each working role.
    holders: Vec<Option<usize>>,
    places: Copies<PlaceId>,
    regions: Copies<RegionId>,
    groups: Copies<GroupId>,
    routines: Copies<RoutineId>,
    districts: Copies<DistrictId>,
}

/// Adds the district with this index, from 1, and its first `count` people.
///
/// Who they are does not depend on `count`, so a larger town keeps a smaller one's people.
pub fn add(defs: &mut Defs, pattern: &mut Pattern, index: usize, count: usize) -> District {
    let key = pattern.key.nth(index as u64);
    let name = pattern.namer.district(index - 1);
    let district = pattern.namer.id(&mut defs.names, &name);
    let residents = residents(&mut defs.names, &pattern.model, &mut pattern.namer, key, count);
    let mut holders = vec![None; pattern.model.people.len()];
    for (position, resident) in residents.iter().enumerate().take(count) {
        holders[resident.role] = Some(position);
    }

    let first = defs.people.len();
    let mut builder = Builder {
        defs,
        model: &pattern.model,
        district: (district, name),
        residents,
        holders,
        places: Copies::new(index),
        regions: Copies::new(index),
        groups: Copies::new(index),
        routines: Copies::new(index),
        districts: Copies::new(index),
    };
    builder.copy_map();
    for position in 0..count {
        builder.add_person(position, pattern, key.named("person").nth(position as u64));
    }
    builder.copy_routines();
    let workers = builder.holders.iter().map(|holder| holder.map(|position| first + position)).collect();
    District { gate: builder.place(pattern.model.gate), workers }
}

fn residents<'a>(
    names: &mut Names,
    model: &Model,
    namer: &mut Namer<'a>,
    key: Key,
    count: usize,
) -> Vec<Resident<'a>> {
    let mut roles: Vec<usize> = (0..model.people.len()).collect();
    let swappable: Vec<usize> = roles.iter().copied().filter(|role| model.people[*role].could_swap).collect();
    let mut shuffled = swappable.clone();
    key.named("roles").stream().pick(&mut shuffled, swappable.len());
    swappable.into_iter().zip(shuffled).for_each(|(person, role)| roles[person] = role);

    let mut stream = key.named("names").stream();
    let (mut givens, mut families, mut family) = (BTreeSet::new(), BTreeSet::new(), "");
    let resident = |(position, (original, role)): (usize, (&Original, usize))| {
        if original.starts_household {
            family = draw(&namer.family, &mut families, &mut stream);
        }
        let given = draw(&namer.given, &mut givens, &mut stream);
        let id = (position < count).then(|| namer.id(names, &format!("{given} {family}")));
        Resident { id, given, family, role }
    };
    model.people.iter().zip(roles).enumerate().map(resident).collect()
}

impl Builder<'_> {
    fn place(&mut self, original: PlaceId) -> PlaceId {
        self.places.of(&mut self.defs.names, original)
    }

    /// The resident who is modelled on one of the pack's people.
    fn counterpart(&self, original: PersonId) -> Option<PersonId> {
        self.residents[self.model.positions[&original]].id
    }

    /// The district's own copy of a group. A household is named after the `family` of its first member.
    fn group(&mut self, original: GroupId, family: &str) -> GroupId {
        let (copy, (district, name)) = (self.groups.of(&mut self.defs.names, original), &self.district);
        if self.defs.local_groups.insert((original, *district), copy).is_none() {
            let Group { label, kind, purse, .. } =
                self.defs.groups.get(original).cloned().unwrap_or_default();
            let label = if label.is_empty() { &self.defs.names[original] } else { &label };
            let label = if kind == Group::HOUSEHOLD {
                format!("the {family} household")
            } else {
                format!("{label} in {name}")
            };
            *self.defs.groups.entry(copy) =
                Group { label: label.into(), kind, purse, copy: Some((original, *district)) };
        }
        copy
    }

    fn copy_map(&mut self) {
        let (district, district_name) = self.district.clone();
        let mut homes = BTreeMap::new();
        for (original, resident) in self.model.people.iter().zip(&self.residents) {
            let profile = &original.newcomer.profile;
            if let Some(home) = profile.home {
                homes.entry(home).or_insert_with(Vec::new).push((
                    &profile.name,
                    resident.given,
                    resident.family,
                ));
            }
        }
        for (original, place) in &self.model.places {
            let is_house = place.parent.is_none() && !self.model.workplaces.contains(original);
            let home_name =
                homes.get(original).and_then(|household| home_name(&place.name, household, is_house));
            let region = place.region.or(place.parent.is_none().then_some(RegionId::DEFAULT));
            let own_district = place.district.map(|own| self.districts.of(&mut self.defs.names, own));
            let id = self.place(*original);
            let copy = Place {
                name: home_name.unwrap_or_else(|| format!("{} in {district_name}", place.name)).into(),
                parent: place.parent.map(|parent| self.place(parent)),
                region: region.map(|region| self.regions.of(&mut self.defs.names, region)),
                district: own_district.or(Some(district)),
                copy_of: Some(*original),
                owner: place.owner.and_then(|owner| self.owner(owner, *original)),
                owning_group: place.owning_group.map(|group| self.groups.of(&mut self.defs.names, group)),
                ..place.clone()
            };
            *Arc::make_mut(&mut self.defs.layout).places.entry(id) = copy;
        }
        for (exit, link) in &self.model.links {
            let exit = Exit { from: self.place(exit.from), to: self.place(exit.to), ..*exit };
            Arc::make_mut(&mut self.defs.layout).links.insert(exit, link.clone());
        }
        for (original, copy) in &self.regions.ids {
            *self.defs.regions.entry(*copy) = self.defs.regions.get(*original).cloned().unwrap_or_default();
        }
    }

    /// A workplace goes with its job, and anything else with the person.
    fn owner(&self, original: PersonId, place: PlaceId) -> Option<PersonId> {
        let position = self.model.positions[&original];
        let building = |place| outermost(&self.defs.layout, place);
        let works_there = self.model.people[position].work.map(building) == Some(building(place));
        let position = if works_there { self.holders[position]? } else { position };
        self.residents[position].id
    }

    fn add_person(&mut self, position: usize, pattern: &Pattern, key: Key) {
        let Resident { id: Some(id), given, family, role } = self.residents[position] else { return };
        let (person, role) = (&self.model.people[position].newcomer, &self.model.people[role]);
        let (own, worker) = (&person.profile, &role.newcomer.profile);

        let mut groups = own.groups.clone();
        groups.order_by_key(|group| &self.defs.names[*group]);
        groups.iter_mut().for_each(|group| *group = self.group(*group, family));
        groups.sort_unstable();

        let routine = worker.routine.map(|routine| match self.model.personal_routines.contains(&routine) {
            true => self.routines.of(&mut self.defs.names, routine),
            false => routine,
        });
        let profile = Profile {
            name: format!("{given} {family}").into(),
            about: Name::default(),
            age: vary_age(own.age, &mut key.stream()),
            parents: own.parents.iter().filter_map(|parent| self.counterpart(*parent)).collect(),
            groups,
            home: own.home.map(|home| self.place(home)),
            job: worker.job,
            work: role.work.map(|work| self.place(work)),
            routine,
            player: false,
            essential: false,
            traits: vary(&own.traits, &self.defs.names, key.named("traits"), pattern.variety),
            values: vary(&own.values, &self.defs.names, key.named("values"), pattern.variety),
            talents: worker.talents.clone(),
            ..Profile::clone(own)
        };
        // Someone with no home would otherwise start in the pack's own district.
        let at = person.at.or(own.home.is_none().then_some(self.model.gate)).map(|at| self.place(at));
        let skills = role.newcomer.skills.clone();
        let regard = person
            .regard
            .iter()
            .filter_map(|(other, regard)| Some((self.counterpart(*other)?, *regard)))
            .collect();
        let partner = person.partner.and_then(|partner| self.counterpart(partner));
        self.defs.people.push((
            id,
            Newcomer { profile: Arc::new(profile), at, skills, regard, partner, ..person.clone() },
        ));
    }

    /// Points routines that name someone at their counterpart here, so that nobody crosses the map to them.
    fn copy_routines(&mut self) {
        for (original, copy) in &self.routines.ids {
            let counterpart = |person| self.counterpart(person);
            let mut routine = self.defs.routines[*original].clone();
            for entry in routine.variants.iter_mut().flat_map(|variant| &mut variant.entries) {
                entry.companion = entry.companion.and_then(counterpart);
                let here = |spot: &Spot| match spot {
                    Spot::With(person) => counterpart(*person).map(Spot::With),
                    other => Some(*other),
                };
                entry.at = entry.at.iter().filter_map(here).collect();
                if entry.at.is_empty() && entry.plan == Plan::Anything {
                    entry.plan = Plan::Free;
                }
            }
            *self.defs.routines.entry(*copy) = routine;
        }
    }
}

/// Names a home after its new household, given as each one's model's name, given name and family name.
///
/// "the Reed cottage" becomes "the Thorne cottage", and "Sam's loft" "Ada's loft". A room or a
/// workplace that is named after nobody is not renamed.
fn home_name(original: &str, household: &[(&Name, &str, &str)], is_house: bool) -> Option<String> {
    let renamed = household.iter().find_map(|(model, given, family)| {
        let mut words = model.split_whitespace();
        let (first, last) = (words.next(), words.next_back());
        replace_word(original, last, family).or_else(|| replace_word(original, first, given))
    });
    renamed.or_else(|| is_house.then(|| format!("the {} house", household[0].2)))
}

fn replace_word(text: &str, old: Option<&str>, new: &str) -> Option<String> {
    let (before, after) = text.split_once(old?)?;
    let is_whole = !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
    is_whole.then(|| [before, new, after].concat())
}

fn vary_age(age: f64, stream: &mut Stream) -> f64 {
    let varied = (age * stream.between(1.0 - AGE_SPREAD, 1.0 + AGE_SPREAD)).round();
    if age < ADULT { varied.min(ADULT - 1.0) } else { varied.max(ADULT) }
}

/// Moves each share by up to `variety` either way, to the nearest hundredth.
fn vary<I: Id>(shares: &Sparse<I, f64>, names: &Names, key: Key, variety: f64) -> Sparse<I, f64> {
    let varied = shares.iter().map(|(id, share)| {
        let step = (key.named(&names[id]).stream().between(-variety, variety) * 100.0).round();
        (id, ((share * 100.0 + step) / 100.0).clamp(0.0, 1.0))
    });
    varied.collect()
}
