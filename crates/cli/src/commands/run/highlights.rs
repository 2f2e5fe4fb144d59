//! The few events that tell the most about each day.
//!
//! An event's interest is its weight in the story, lowered the more common its like are and the more
//! the account has already said of that topic, that theme and that person. Memory goes by the number
//! of topics in the pack, whatever the number of people.

use std::collections::BTreeMap;

use fateloom::{Event, EventKind, Happening, Name, World};

use super::days::Days;
use crate::words::{DAY, told_at};

const PER_DAY: usize = 6;
/// How many of a day's events on one topic stay in the running.
const SHORTLIST: usize = 16;
/// Lighter than this are the walks, meetings and beginnings that fill every minute.
const LEAST_WEIGHT: f64 = 0.1;
/// These weigh enough, but make dull reading: two are for a game to hear, and one is daily routine.
const DULL: [EventKind; 4] =
    [EventKind::Checked, EventKind::Signal, EventKind::Timer, EventKind::Interrupted];

/// A kind of event, and the action, wish or the like that it is about.
type Topic = (EventKind, Option<Name>);

pub struct Highlights {
    weights: BTreeMap<EventKind, f64>,
    days: Days,
    day: u64,
    topics: BTreeMap<Topic, Candidates>,
    /// How many times each person has been told of.
    appearances: BTreeMap<Name, u32>,
    chosen: Vec<Event>,
}

#[derive(Default)]
struct Candidates {
    /// How many there have been in the whole run.
    heard: u64,
    /// How many of them have been chosen.
    told: u32,
    heard_today: u64,
    /// The shortlist holds every one in 2 to this power of today's, so it spans the whole day.
    thinned: u32,
    shortlist: Vec<Event>,
}

impl Highlights {
    pub fn new(world: &World, days: Days) -> Self {
        let weights = EventKind::ALL.iter().map(|kind| (*kind, world.weight(*kind)));
        Self {
            weights: weights
                .filter(|(kind, weight)| *weight >= LEAST_WEIGHT && !DULL.contains(kind))
                .collect(),
            days,
            day: days.first(),
            topics: BTreeMap::new(),
            appearances: BTreeMap::new(),
            chosen: Vec::new(),
        }
    }

    pub fn wants(&self, kind: EventKind) -> bool {
        self.weights.contains_key(&kind)
    }

    pub fn hear(&mut self, event: &Event) {
        if !self.wants(event.what.kind()) {
            return;
        }
        if self.days.of(event.minute) != self.day {
            self.close_day();
            self.day = self.days.of(event.minute);
        }
        if told_at(event) < self.day as f64 * DAY {
            return;
        }
        let (_, about) = who_and_what(event);
        self.topics.entry((event.what.kind(), about.cloned())).or_default().add(event);
    }

    /// Every day's choice, in order of time.
    pub fn finish(mut self) -> Vec<Event> {
        self.close_day();
        self.chosen
    }

    fn close_day(&mut self) {
        let mut today: Vec<Event> = Vec::new();
        while today.len() < PER_DAY
            && let Some(best) = self.take_best(&today)
        {
            today.push(best);
        }
        today.sort_by(|a, b| told_at(a).total_cmp(&told_at(b)));
        self.chosen.append(&mut today);
        for topic in self.topics.values_mut() {
            *topic = Candidates { heard: topic.heard, told: topic.told, ..Candidates::default() };
        }
    }

    fn take_best(&mut self, today: &[Event]) -> Option<Event> {
        let all = self.topics.iter().flat_map(|(key, topic)| {
            topic.shortlist.iter().enumerate().map(move |(index, event)| (key, topic, index, event))
        });
        let scored = all.map(|(key, topic, index, event)| (self.interest(topic, event, today), key, index));
        let (_, key, index) = scored.max_by(|(a, ..), (b, ..)| a.total_cmp(b))?;
        let topic = self.topics.get_mut(&key.clone())?;
        let best = topic.shortlist.remove(index);
        topic.told += 1;
        if let (Some(person), _) = who_and_what(&best) {
            *self.appearances.entry(person.clone()).or_default() += 1;
        }
        Some(best)
    }

    fn interest(&self, topic: &Candidates, event: &Event, today: &[Event]) -> f64 {
        let (kind, (person, _)) = (event.what.kind(), who_and_what(event));
        let alike = |test: &dyn Fn(&Event) -> bool| today.iter().filter(|other| test(other)).count() as f64;
        let same_theme = alike(&|other| theme(other) == theme(event));
        let same_person = alike(&|other| person.is_some() && who_and_what(other).0 == person);
        let same_hour = alike(&|other| (told_at(other) - told_at(event)).abs() < 60.0);
        let appearances = person.and_then(|person| self.appearances.get(person)).copied().unwrap_or(0);

        let per_day = topic.heard as f64 / (self.day - self.days.first() + 1) as f64;
        let commonness = (1.0 + per_day).sqrt();
        let staleness = (1.0 + 3.0 * f64::from(topic.told)) * (1.0 + 0.2 * f64::from(appearances));
        let sameness =
            (1.0 + 3.0 * same_theme * same_theme) * (1.0 + 2.0 * same_person) * (1.0 + 0.5 * same_hour);
        // Past a half, weight counts twice over, so that no novelty crowds out a death.
        let weight = self.weights[&kind];
        weight * weight.max(0.5) / (commonness * staleness * sameness)
    }
}

impl Candidates {
    fn add(&mut self, event: &Event) {
        if self.heard_today.trailing_zeros() >= self.thinned {
            if self.shortlist.len() == SHORTLIST {
                self.shortlist = self.shortlist.drain(..).step_by(2).collect();
                self.thinned += 1;
            }
            self.shortlist.push(event.clone());
        }
        self.heard_today += 1;
        self.heard += 1;
    }
}

/// Events of one theme read alike. Each action has words of its own, and so is a theme of its own.
fn theme(event: &Event) -> (EventKind, Option<&Name>) {
    match &event.what {
        Happening::Finished { action, .. } => (EventKind::Finished, Some(action)),
        Happening::WishGranted { .. } | Happening::WishFaded { .. } => (EventKind::Wished, None),
        Happening::LingeringEnded { .. } => (EventKind::LingeringBegan, None),
        other => (other.kind(), None),
    }
}

/// Whom an event is about, and what sets it apart from others of its kind.
fn who_and_what(event: &Event) -> (Option<&Name>, Option<&Name>) {
    match &event.what {
        Happening::Finished { person, action: what, .. }
        | Happening::Directed { person, action: what, .. }
        | Happening::DirectiveLapsed { person, action: what, .. }
        | Happening::SkillReached { person, skill: what, .. }
        | Happening::Wished { person, wish: what, .. }
        | Happening::WishGranted { person, wish: what, .. }
        | Happening::WishFaded { person, wish: what, .. }
        | Happening::LingeringBegan { person, effect: what, .. }
        | Happening::LingeringEnded { person, effect: what, .. }
        | Happening::Deed { person, verb: what, .. } => (Some(person), Some(what)),
        Happening::Failed { person, .. }
        | Happening::Hurt { person, .. }
        | Happening::Died { person, .. } => (Some(person), None),
        Happening::Note { person, .. } | Happening::Stimulus { person, .. } => (person.as_ref(), None),
        _ => (None, None),
    }
}
