//! The events to be told, and their scores.

use std::collections::BTreeMap;

use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::name::Name;

use super::clauses;
use super::draft::{Clause, Draft, Join, Timing};
use super::lexicon::Lexicon;
use super::options::Options;
use super::parts::Parts;
use super::words::Words;

/// An event, with who has which part in it.
pub struct Entry<'a> {
    pub event: &'a Event,
    pub parts: Parts,
    pub order: usize,
}

/// The events to be told, and what is needed to tell any one of them.
pub struct Material<'a> {
    pub lexicon: Lexicon<'a>,
    pub options: &'a Options,
    /// Those that the viewpoint knows of, in order of time.
    pub entries: Vec<Entry<'a>>,
    /// The deed of each incident, known or not: whoever hears of one hears where and to whom it was done.
    pub deeds: BTreeMap<u64, &'a Event>,
    /// The same for whom each harm was done to.
    pub victims: BTreeMap<u64, &'a Name>,
    alike: BTreeMap<(EventKind, Option<Name>), u32>,
}

impl<'a> Material<'a> {
    pub fn new(lexicon: Lexicon<'a>, events: &'a [Event], options: &'a Options) -> Self {
        let (entries, deeds, victims, alike) = Default::default();
        let mut material = Self { lexicon, options, entries, deeds, victims, alike };
        for (order, event) in
            events.iter().filter(|event| !clauses::is_machinery(event.what.kind())).enumerate()
        {
            let parts = Parts::of(event);
            *material.alike.entry((event.what.kind(), parts.topic.clone())).or_default() += 1;
            if let (EventKind::Deed, Some(incident)) = (event.what.kind(), event.incident) {
                material.deeds.insert(incident, event);
            }
            if let (Happening::Harmed { person, .. }, Some(incident)) = (&event.what, event.incident) {
                material.victims.insert(incident, person);
            }
            if options.viewpoint.as_ref().is_none_or(|who| parts.is_known_to(event, who)) {
                material.entries.push(Entry { event, parts, order });
            }
        }
        material
    }

    pub fn weight(&self, kind: EventKind) -> f64 {
        self.options.weights.get(&kind).copied().unwrap_or_else(|| self.lexicon.0.weight(kind))
    }

    pub fn score(&self, Entry { event, parts, .. }: &Entry<'_>) -> f64 {
        let (kind, options) = (event.what.kind(), self.options);
        let weight = self.weight(kind);
        let alike = self.alike.get(&(kind, parts.topic.clone())).copied().unwrap_or(1);
        let focus = parts.person.iter().chain(&parts.other).filter_map(|person| options.focus.get(person));
        let slight = if clauses::is_slight(self.lexicon, event) { options.slight } else { 1.0 };
        let rarity = 1.0 + options.rarity / f64::from(alike);
        (weight * slight * rarity * focus.copied().reduce(f64::max).unwrap_or(1.0)).min(1.0)
    }

    /// What comes of a deed counts for at least a share of it, however common its like are.
    pub fn weigh_by_deed(&self, draft: &mut Draft) {
        if let Some(event) = draft.incident.and_then(|incident| self.deeds.get(&incident)) {
            let deed = self.score(&Entry { event, parts: Parts::of(event), order: 0 });
            let own = &mut draft.clauses[0].score;
            *own = if *own > 0.0 { own.max(deed * self.options.slight) } else { 0.0 };
        }
    }

    /// "stole from Ada", for the deed of an incident.
    pub fn misdeed(&self, incident: Option<u64>, verb: &Name, receiver: Option<&Name>) -> Words {
        let deed = incident.and_then(|incident| self.deeds.get(&incident)).map(|deed| &deed.what);
        let (known, thing) = match deed {
            Some(Happening::Deed { receiver, object, .. }) => (receiver.as_ref(), object.as_ref()),
            _ => (incident.and_then(|incident| self.victims.get(&incident).copied()), None),
        };
        self.lexicon.deed(verb, receiver.or(known), thing)
    }

    /// A beat of one clause, whose subject is the event's person.
    pub fn draft(&self, entry: &Entry<'_>, words: Words) -> Draft {
        let Entry { event, parts, order } = entry;
        Draft {
            minute: event.minute,
            until: event.minute,
            order: *order,
            open: false,
            timing: if event.what.kind() == EventKind::LingeringEnded { Timing::By } else { Timing::At },
            kind: event.what.kind(),
            topic: parts.topic.clone(),
            doers: Vec::from_iter(parts.person.clone()),
            others: Vec::from_iter(parts.other.clone()),
            place: parts.place.clone(),
            incident: event.incident,
            matter: clauses::matter(self.lexicon, event, parts),
            clauses: vec![Clause { words, score: self.score(entry), join: Join::And }],
            spelled_out: None,
        }
    }
}
