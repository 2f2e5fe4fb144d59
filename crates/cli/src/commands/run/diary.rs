//! One person's run, an act to a line.

use fateloom::{Event, EventKind, Happening, Name, World};
use serde::Serialize;

use crate::people::{name, place_name};
use crate::words::{capitalised, duration, joined, some_of};

/// The fields in which an event names someone that it happens to, as opposed to a bystander.
const PARTS: [&str; 3] = ["person", "receiver", "target"];

pub struct Diary {
    person: Name,
    events: Vec<Event>,
}

/// An act with the walk to it, or something that happened in a moment.
#[derive(Default, Serialize)]
pub struct Entry {
    pub minute: f64,
    /// How long it lasted, if it is an act or a walk.
    pub minutes: Option<f64>,
    action: Option<Name>,
    place: Option<Name>,
    text: String,
    /// The minutes that it took to get there.
    walked: f64,
    /// Those who were met meanwhile.
    with: Vec<Name>,
    target: Option<Name>,
    /// Why an act was not seen through, if it was not.
    unfinished: Option<Unfinished>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Unfinished {
    Interrupted,
    UnderWay,
}

impl Diary {
    pub fn new(person: Name) -> Self {
        Self { person, events: Vec::new() }
    }

    pub fn wants(kind: EventKind) -> bool {
        kind.weight().is_some() && kind != EventKind::Signal
    }

    pub fn hear(&mut self, event: &Event) {
        if Self::wants(event.what.kind()) && self.has_a_part_in(event) {
            self.events.push(event.clone());
        }
    }

    /// The diary of a run that began at `start`, in order of time.
    pub fn entries(self, world: &World, start: f64) -> Vec<Entry> {
        let name = name(world, &self.person);
        let mut writer = Writer {
            world,
            person: &self.person,
            name,
            start,
            entries: Vec::new(),
            act: None,
            set_out: None,
        };
        self.events.iter().for_each(|event| writer.add(event));
        writer.finish()
    }

    fn has_a_part_in(&self, event: &Event) -> bool {
        match &event.what {
            Happening::SetOut { person, .. }
            | Happening::Arrived { person, .. }
            | Happening::Started { person, .. }
            | Happening::Interrupted { person, .. } => *person == self.person,
            Happening::Finished { person, target, .. } => {
                *person == self.person || target.as_ref() == Some(&self.person)
            }
            Happening::Met { person, other, .. } => *person == self.person || *other == self.person,
            // The rest are rare enough to go by their JSON, which takes in kinds that are added later.
            _ => serde_json::to_value(event)
                .is_ok_and(|json| PARTS.iter().any(|part| json[part] == *self.person)),
        }
    }
}

impl Entry {
    /// What they did, with whom, and how far they came for it.
    pub fn sentence(&self, world: &World) -> String {
        let mut sentence = self.text.clone();
        let company: Vec<String> = self.with.iter().map(|other| name(world, other)).collect();
        if !company.is_empty() {
            sentence += &format!(", with {}", some_of(&company, 1));
        }
        let walk = (self.walked >= 0.5).then(|| format!("{} walk", duration(self.walked)));
        let ending = self.unfinished.map(|why| match why {
            Unfinished::Interrupted => "broken off".to_owned(),
            Unfinished::UnderWay => "still at it".to_owned(),
        });
        let asides = joined(walk.into_iter().chain(ending));
        if !asides.is_empty() {
            sentence += &format!(" ({asides})");
        }
        sentence
    }

    /// Whether `next` is more of the same, straight after.
    fn runs_into(&self, next: &Self) -> bool {
        let ends = self.minute + self.minutes.unwrap_or_default();
        self.action.is_some()
            && (&self.action, &self.place, &self.target) == (&next.action, &next.place, &next.target)
            && (next.minute - ends).abs() < 1.0
    }

    fn meet(&mut self, other: &Name) {
        if !self.with.contains(other) && self.target.as_ref() != Some(other) {
            self.with.push(other.clone());
        }
    }
}

struct Writer<'a> {
    world: &'a World,
    person: &'a Name,
    name: String,
    start: f64,
    entries: Vec<Entry>,
    /// The act under way.
    act: Option<Entry>,
    /// When the walk under way began.
    set_out: Option<f64>,
}

impl Writer<'_> {
    fn add(&mut self, event: &Event) {
        let minute = event.minute;
        match &event.what {
            Happening::SetOut { .. } => _ = self.set_out.get_or_insert(minute),
            Happening::Arrived { place, .. } => {
                let began = self.set_out.take().unwrap_or(self.start);
                let text = format!("Walked to {}", place_name(self.world, place));
                let place = Some(place.clone());
                self.entries.push(Entry {
                    minute: began,
                    minutes: Some(minute - began),
                    place,
                    text,
                    ..Entry::default()
                });
            }
            Happening::Started { action, place, target, .. } => {
                let act = self.act_of(event, action, place, target);
                let led_here = |walk: &mut Entry| {
                    walk.action.is_none()
                        && walk.minutes.is_some_and(|took| minute - walk.minute - took < 0.01)
                };
                let walked = self.entries.pop_if(led_here).and_then(|walk| walk.minutes).unwrap_or_default();
                self.act = Some(Entry { walked, ..act });
                self.set_out = None;
            }
            Happening::Finished { person, action, place, target, minutes, .. }
            | Happening::Interrupted { person, action, place, target, minutes, .. }
                if person == self.person =>
            {
                let (began, ended) =
                    (self.start.max(minute - minutes), self.act_of(event, action, place, target));
                let Entry { minute: began, walked, with, .. } =
                    self.act.take().unwrap_or(Entry { minute: began, ..Entry::default() });
                let mut act = Entry { minute: began, minutes: Some(minute - began), walked, with, ..ended };
                if event.what.kind() == EventKind::Interrupted {
                    act.text = self.doing(&act);
                    act.unfinished = Some(Unfinished::Interrupted);
                }
                self.close(act);
            }
            // Another's act goes where it began, since the writer may have left before it ended.
            Happening::Finished { minutes, .. } => {
                let began = self.start.max(minute - minutes);
                self.entries.push(Entry { minute: began, text: self.words(event), ..Entry::default() });
            }
            Happening::Met { person, other, .. } => {
                let other = if person == self.person { other } else { person };
                self.act.iter_mut().for_each(|act| act.meet(other));
            }
            _ => self.entries.push(Entry { minute, text: self.words(event), ..Entry::default() }),
        }
    }

    fn finish(mut self) -> Vec<Entry> {
        if let Some(act) = self.act.take() {
            let (text, unfinished) = (self.doing(&act), Some(Unfinished::UnderWay));
            self.close(Entry { minutes: Some(self.world.minute() - act.minute), text, unfinished, ..act });
        }
        self.entries.sort_by(|a, b| a.minute.total_cmp(&b.minute));
        self.entries
    }

    fn close(&mut self, act: Entry) {
        match self
            .entries
            .iter_mut()
            .rfind(|entry| entry.minutes.is_some())
            .filter(|last| last.runs_into(&act))
        {
            Some(last) => {
                last.minutes = act.minutes.map(|minutes| act.minute + minutes - last.minute);
                last.unfinished = act.unfinished;
                act.with.iter().for_each(|other| last.meet(other));
                if act.unfinished.is_some() {
                    last.text = act.text;
                }
            }
            None => self.entries.push(act),
        }
    }

    fn act_of(&self, event: &Event, action: &Name, place: &Name, target: &Option<Name>) -> Entry {
        Entry {
            minute: event.minute,
            action: Some(action.clone()),
            place: Some(place.clone()),
            target: target.clone(),
            text: self.words(event),
            ..Entry::default()
        }
    }

    /// For an act that was not seen through, of which the pack's own words would say too much.
    fn doing(&self, act: &Entry) -> String {
        let label = act.action.iter().map(|action| capitalised(&self.world.label(action)));
        let place = act.place.iter().map(|place| format!(" at {}", place_name(self.world, place)));
        label.chain(place).collect()
    }

    /// An event's sentence as a diary has it, without the writer's name or a full stop.
    fn words(&self, event: &Event) -> String {
        let sentence = self.world.phrase(event);
        let own = sentence.strip_prefix(&format!("{} ", capitalised(&self.name)));
        capitalised(own.unwrap_or(&sentence).trim_end_matches('.'))
    }
}
