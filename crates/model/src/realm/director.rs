//! Readings of storylets and pacing.

use super::{Cast, Realm};
use crate::defs::Goal;
use crate::defs::director::Storylet;
use crate::event::EventKind;
use crate::expr::{Condition, DirectorTerm, Value};
use crate::id::{PlaceId, PlotId, StoryletId, TagId};
use crate::random::{Purpose, Stream};
use crate::state::director::Tension;
use crate::time::{Span, Time};

/// Why a storylet cannot fire by itself now.
#[derive(Clone, Copy, Debug)]
pub enum Holdup<'a> {
    /// It fired too lately, and is ready again at this time.
    Cooling(Time),
    /// Its subject's pacing is in none of its `phases`.
    OutOfPhase,
    /// The first of its `when` that fails.
    Unmet(&'a Condition),
}

impl Realm {
    /// With no intensity for a subject that nothing has raised, or with the module off.
    pub fn tension(&self, subject: PlotId) -> Tension {
        let tension = self.state.director.tensions.get(&subject).filter(|_| self.settings.modules.director);
        tension.copied().unwrap_or_default()
    }

    /// How many times its own rate a storylet has in a world of this size.
    pub fn storylet_scale(&self, storylet: &Storylet) -> f64 {
        let gone = self.state.tally.count(EventKind::Died) + self.state.tally.count(EventKind::Removed);
        storylet.per.map_or(1.0, |per| (self.state.people.len() as f64 - gone as f64).max(1.0) / per)
    }

    /// An occasion with nobody in it. Terms still need someone to be read for, so there is none in an empty world.
    pub fn impersonal(&self, place: Option<PlaceId>) -> Option<Cast<'static>> {
        Some(Cast { place: place.or(self.refuge([])), ..Cast::of(self.state.people.ids().next()?) })
    }

    /// `None` if it is eligible, though its roles may yet go unfilled.
    pub fn holdup(&self, id: StoryletId, stream: &mut Stream) -> Option<Holdup<'_>> {
        let storylet = &self.defs.director.storylets[id];
        let cooldown = Span::from_minutes(storylet.cooldown.minutes() / self.storylet_scale(storylet));
        let ready = self.state.director.fired.get(&id).map(|fired| *fired + cooldown);
        if let Some(ready) = ready.filter(|ready| self.now() < *ready) {
            return Some(Holdup::Cooling(ready));
        }
        if !storylet.phases.is_empty() && !storylet.phases.contains(&self.tension(storylet.subject).phase) {
            return Some(Holdup::OutOfPhase);
        }
        let unmet = match self.impersonal(None) {
            Some(cast) => self.first_unmet(&storylet.when, cast, stream),
            None => storylet.when.first(),
        };
        unmet.map(Holdup::Unmet)
    }

    /// One of the places with a tag that nobody is in, and that `allowed` passes.
    pub fn empty_place(
        &self,
        tag: TagId,
        stream: &mut Stream,
        allowed: impl Fn(PlaceId) -> bool,
    ) -> Option<PlaceId> {
        let tagged = self.routes.members(Goal::Tag(tag));
        // From a point drawn at random, so that a city costs no more than a town.
        let nearby = tagged.iter().cycle().skip(stream.below(tagged.len())).take(tagged.len());
        let empty =
            nearby.copied().filter(|place| self.people_in(*place).next().is_none() && allowed(*place));
        let empty = Vec::from_iter(empty.take(self.settings.director.auditions as usize));
        empty.get(stream.below(empty.len())).copied()
    }

    pub(super) fn director_term(&self, term: DirectorTerm) -> Value<'_> {
        let tension = |subject: Option<PlotId>| self.tension(subject.unwrap_or(self.defs.director.world));
        let active = || self.state.people.ids().filter(|who| self.person(*who).is_active());
        let mean = |people: &mut dyn Iterator<Item = f64>, of_none| {
            let (sum, count) = people.fold((0.0, 0.0), |(sum, count), each| (sum + each, count + 1.0));
            if count > 0.0 { sum / count } else { of_none }
        };
        match term {
            DirectorTerm::Intensity(subject) => Value::Number(tension(subject).intensity),
            DirectorTerm::Pacing(subject) => Value::Text(tension(subject).phase.name()),
            DirectorTerm::Cast(role) => {
                self.state.director.cast.get(role).map_or(Value::Null, |who| Value::Person(*who))
            }
            DirectorTerm::People => Value::Number(active().count() as f64),
            DirectorTerm::Mood => Value::Number(mean(&mut active().map(|who| self.mood(who)), 0.5)),
            DirectorTerm::Metric(index) => {
                let (metric, mut stream) =
                    (&self.defs.metrics[index as usize], self.state.luck.peek(Purpose::Query).stream());
                let mut each =
                    self.remaining().map(|who| self.number(&metric.of, &Cast::of(who), &mut stream));
                Value::Number(if metric.mean { mean(&mut each, 0.0) } else { each.sum() })
            }
        }
    }
}
