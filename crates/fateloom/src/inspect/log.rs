//! Reading the log.

use derive_setters::Setters;
use fateloom_model::event::{ById, Event, EventKind};
use fateloom_model::id::PersonId;
use fateloom_model::mistake::Mistake;
use fateloom_model::name::Name;
use fateloom_model::spec::List;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::world::World;

/// Which events to take from the log. By default, all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Setters)]
#[serde(default, deny_unknown_fields)]
#[setters(into, strip_option)]
#[non_exhaustive]
pub struct LogFilter {
    /// Only these kinds, if any are given.
    pub kinds: List<EventKind>,
    /// Only those in which this person has a part, as doer, target or witness.
    pub person: Option<Name>,
    /// Only those of this incident.
    pub incident: Option<u64>,
    /// Only those at or after this minute.
    pub from: Option<f64>,
    /// Only those at or before this minute.
    pub to: Option<f64>,
}

/// One line of a chronicle.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// When it happened.
    pub minute: f64,
    /// The same for a reader, such as "Monday 08:30".
    pub when: String,
    /// What happened.
    pub text: String,
}

impl World {
    /// Those of the last `core.log_size` events that pass the filter, oldest first.
    ///
    /// # Errors
    /// If the filter's person is unknown.
    pub fn log(&self, filter: &LogFilter) -> Result<Vec<Event>, Mistake> {
        self.filtered(self.realm().state.log.recent.iter(), filter)
    }

    /// Like [`World::log`], for the `core.story_size` weightiest events, however old.
    ///
    /// # Errors
    /// If the filter's person is unknown.
    pub fn story(&self, filter: &LogFilter) -> Result<Vec<Event>, Mistake> {
        self.filtered(self.realm().state.log.story.iter().map(|(_, event)| event), filter)
    }

    /// What the log has of someone, in words.
    ///
    /// # Errors
    /// If they are unknown.
    pub fn chronicle(&self, person: &str) -> Result<Vec<Line>, Mistake> {
        let line = |event: &Event| Line {
            minute: event.minute,
            when: self.date(event.minute),
            text: self.phrase(event),
        };
        Ok(self.log(&LogFilter::default().person(person))?.iter().map(line).collect())
    }

    /// How much an event of this kind matters to the story, from 0 to 1: the pack's figure or the engine's.
    pub fn weight(&self, kind: EventKind) -> f64 {
        kind.weight().map_or(0.0, |weight| self.realm().defs.story.or(kind, weight))
    }

    fn filtered<'a>(
        &self,
        events: impl Iterator<Item = &'a Event<ById>>,
        filter: &LogFilter,
    ) -> Result<Vec<Event>, Mistake> {
        let names = &self.realm().state.names;
        let person: Option<PersonId> = filter.person.as_ref().map(|person| names.find(person)).transpose()?;
        let minutes = filter.from.unwrap_or(f64::MIN)..=filter.to.unwrap_or(f64::MAX);
        let passing = events.filter(|event| {
            (filter.kinds.is_empty() || filter.kinds.contains(&event.what.kind()))
                && person.is_none_or(|who| event.what.mentions(who))
                && filter.incident.is_none_or(|incident| event.incident == Some(incident))
                && minutes.contains(&event.minute)
        });
        Ok(passing.map(|event| event.named(names)).collect())
    }
}
