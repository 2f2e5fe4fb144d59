//! The pack's own town, as the pattern that each district follows.
//!
//! Everything is in the order written and never in order of id, which an earlier save can change.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use fateloom_model::collections::Filed;
use fateloom_model::defs::{Defs, Newcomer, Spot};
use fateloom_model::id::{Id, PersonId, PlaceId, RoutineId};
use fateloom_model::map::{Exit, Layout, Link, Place};
use indexmap::IndexMap;

use crate::spec::PackSpec;

/// Those younger or older keep the work of the person they are modelled on.
const WORKING_AGES: Range<f64> = 18.0..65.0;

pub struct Model {
    pub places: Vec<(PlaceId, Place)>,
    pub links: Vec<(Exit, Link)>,
    pub gate: PlaceId,
    /// Household by household.
    pub people: Vec<Original>,
    /// Where each person is in `people`.
    pub positions: BTreeMap<PersonId, usize>,
    pub workplaces: BTreeSet<PlaceId>,
    /// The routines that name a person, of which each district needs its own.
    pub personal_routines: BTreeSet<RoutineId>,
}

pub struct Original {
    pub newcomer: Newcomer,
    pub starts_household: bool,
    /// Their own workplace, or else their job's.
    pub work: Option<PlaceId>,
    /// Whether their job could as well be a neighbour's: they are of working age and do not live in.
    pub could_swap: bool,
    pub owns_workplace: bool,
}

impl Model {
    /// `None` if there is nobody to copy.
    pub fn of(defs: &Defs, spec: &PackSpec) -> Option<Self> {
        let layout = &defs.layout;
        let ids = spec.place.keys().filter_map(|name| defs.names.get(name));
        let places: Vec<(PlaceId, Place)> = ids.map(|id| (id, layout.places[id].clone())).collect();
        let chosen = spec.growth.gate.as_ref().and_then(|gate| defs.names.get(gate));
        let gate =
            chosen.or_else(|| places.iter().find(|(_, place)| place.parent.is_none()).map(|(id, _)| *id))?;

        let mut households = IndexMap::<_, Vec<_>>::new();
        for person @ (id, newcomer) in &defs.people {
            households
                .entry(newcomer.profile.home.ok_or(*id).map(Id::index).map_err(Id::index))
                .or_default()
                .push(person);
        }
        let (mut people, mut positions) = (Vec::new(), BTreeMap::new());
        for (rank, (id, newcomer)) in households.values().flat_map(|household| household.iter().enumerate()) {
            positions.insert(*id, people.len());
            people.push(Original::of(defs, *id, newcomer, rank == 0));
        }

        let personal = defs.routines.iter().filter(|(_, routine)| {
            let mut entries = routine.variants.iter().flat_map(|variant| &variant.entries);
            entries.any(|entry| {
                entry.companion.is_some() || entry.at.iter().any(|spot| matches!(spot, Spot::With(_)))
            })
        });
        (!people.is_empty()).then(|| Self {
            links: layout.links.iter().map(|(exit, link)| (*exit, link.clone())).collect(),
            gate: outermost(layout, gate),
            workplaces: people.iter().filter_map(|person| Some(outermost(layout, person.work?))).filed(),
            personal_routines: personal.map(|(id, _)| id).collect(),
            places,
            people,
            positions,
        })
    }
}

impl Original {
    fn of(defs: &Defs, id: PersonId, newcomer: &Newcomer, starts_household: bool) -> Self {
        let (layout, profile) = (&defs.layout, &newcomer.profile);
        let work = profile.work.or_else(|| defs.jobs[profile.job?].at);
        let building = |place: Option<PlaceId>| place.map(|place| outermost(layout, place));
        let lives_in = work.is_some() && building(work) == building(profile.home);
        Self {
            newcomer: newcomer.clone(),
            starts_household,
            work,
            could_swap: profile.job.is_some() && !lives_in && WORKING_AGES.contains(&profile.age),
            owns_workplace: work
                .into_iter()
                .flat_map(|work| layout.outward(work))
                .any(|place| layout.places[place].owner == Some(id)),
        }
    }
}

pub fn outermost(layout: &Layout, place: PlaceId) -> PlaceId {
    layout.outward(place).last().unwrap_or(place)
}
