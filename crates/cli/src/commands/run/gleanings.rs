//! The events from which a run's story is told. Their number is bounded, whatever the number of
//! people or days.

use std::collections::{BTreeMap, BTreeSet};

use fateloom::narrator::{Digest, Narrator, Options};
use fateloom::{Event, EventKind, Happening, Name, World};

use crate::failure::Result;

/// In a larger world, the story is that of the first so many.
const CAST: usize = 100;
/// On reaching this many events, the lighter and older half are let go.
const MOST: usize = 20_000;
/// Lighter than this are the walks, meetings and beginnings that fill every minute.
const LEAST_WEIGHT: f64 = 0.1;

pub struct Gleanings {
    weights: BTreeMap<EventKind, f64>,
    cast: BTreeSet<Name>,
    /// The incidents that began with one of the cast, each with who has heard whom blamed for it.
    incidents: BTreeMap<u64, BTreeSet<(Name, Option<Name>)>>,
    events: Vec<Event>,
}

impl Gleanings {
    pub fn new(world: &World) -> Self {
        let weights = EventKind::ALL.iter().map(|kind| (*kind, world.weight(*kind)));
        Self {
            weights: weights.filter(|(_, weight)| *weight >= LEAST_WEIGHT).collect(),
            cast: world.people().into_iter().take(CAST).map(|person| person.id).collect(),
            incidents: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    pub fn wants(&self, kind: EventKind) -> bool {
        self.weights.contains_key(&kind)
    }

    pub fn hear(&mut self, event: &Event) {
        match &event.what {
            Happening::Born { person, parents, .. } if parents.iter().any(|it| self.cast.contains(it)) => {
                self.cast.insert(person.clone());
            }
            Happening::Born { person, .. } | Happening::Joined { person, .. } if self.cast.len() < CAST => {
                self.cast.insert(person.clone());
            }
            _ => {}
        }
        if self.wants(event.what.kind()) && self.takes(event) {
            self.events.push(event.clone());
            if self.events.len() >= MOST {
                self.thin();
            }
        }
    }

    pub fn digest(self, world: &World) -> Result<Digest> {
        Ok(Narrator::new(world, self.events, Options::default())?.digest())
    }

    fn takes(&mut self, event: &Event) -> bool {
        if let Some(heard) = event.incident.and_then(|incident| self.incidents.get_mut(&incident)) {
            return match &event.what {
                Happening::Told { listener, blamed, .. } => heard.insert((listener.clone(), blamed.clone())),
                _ => true,
            };
        }
        let is_hearsay = event.incident.is_some() && event.what.kind() == EventKind::Told;
        let is_ours = !is_hearsay && self.is_of_the_cast(event);
        if let (true, Some(incident)) = (is_ours, event.incident) {
            self.incidents.insert(incident, BTreeSet::new());
        }
        is_ours
    }

    fn is_of_the_cast(&self, event: &Event) -> bool {
        match &event.what {
            Happening::Finished { person, .. }
            | Happening::Interrupted { person, .. }
            | Happening::Wished { person, .. }
            | Happening::WishGranted { person, .. }
            | Happening::WishFaded { person, .. }
            | Happening::LingeringBegan { person, .. }
            | Happening::LingeringEnded { person, .. }
            | Happening::Checked { person, .. }
            | Happening::Witnessed { person, .. }
            | Happening::Felt { person, .. }
            | Happening::Grudge { person, .. }
            | Happening::ExchangeEnded { person, .. }
            | Happening::RegardMoved { person, .. }
            | Happening::Sentiment { person, .. }
            | Happening::Reported { person, .. }
            | Happening::Told { person, .. } => self.cast.contains(person),
            // The rest are rare enough to go by their JSON, which takes in kinds that are added later.
            _ => serde_json::to_value(event)
                .is_ok_and(|json| json["person"].as_str().is_none_or(|person| self.cast.contains(person))),
        }
    }

    fn thin(&mut self) {
        let weight = |event: &Event| self.weights[&event.what.kind()];
        let mut ranks = Vec::from_iter(self.events.iter().map(weight).zip(0..));
        let middle =
            *ranks.select_nth_unstable_by(MOST / 2, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).1;
        let ranked = std::mem::take(&mut self.events).into_iter().zip(0usize..);
        self.events =
            ranked.filter(|(event, nth)| (weight(event), *nth) >= middle).map(|(event, _)| event).collect();

        let told = self.events.iter().filter(|event| event.what.kind() == EventKind::Told);
        let talked_of = BTreeSet::from_iter(told.filter_map(|event| event.incident));
        let kept = BTreeSet::from_iter(self.events.iter().filter_map(|event| event.incident));
        self.incidents.retain(|incident, _| kept.contains(incident));
        self.incidents
            .iter_mut()
            .filter(|(incident, _)| !talked_of.contains(incident))
            .for_each(|(_, heard)| heard.clear());
    }
}
