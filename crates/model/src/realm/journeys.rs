//! How one person would get somewhere: round the obstacles, or over those that seem worth the risk.

use std::sync::Arc;

use super::Realm;
use crate::expr::Pool;
use crate::id::PlaceId;
use crate::map::{DoorState, Exit, Stop, Way};
use crate::settings::Knob;
use crate::state::Person;
use crate::time::Span;

/// The next thing to do on the way somewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// Nothing: it is no walk away.
    There,
    /// To the place itself, or to the next crossing or lock.
    Walk(PlaceId, Span),
    /// Swim or climb.
    Cross(Exit),
}

impl Realm {
    /// How long `person` takes over a way whose links come to `length`. `None` if they cannot walk.
    #[inline]
    pub fn walk_time(&self, person: &Person, length: Span) -> Option<Span> {
        let least = self.settings.core.min_walk;
        if person.lingering.is_empty() && length.minutes() >= least {
            return Some(length);
        }
        let pace: f64 = self.lingering(person).filter_map(|effect| effect.pace).product();
        let minutes = length.minutes() / pace;
        (pace > 0.0).then(|| Span::from_minutes(minutes.max(least)))
    }

    /// `None` if they have no way there.
    #[inline]
    pub fn first_leg(&self, person: &Person, from: PlaceId, goal: PlaceId) -> Option<Leg> {
        if self.routes.outermost(from) == self.routes.outermost(goal) {
            return Some(Leg::There);
        }
        let stop = self.routes.stop(from, goal)?;
        if stop.is_obstructed() {
            return self.first_leg_of(person, &*self.way(person, from, goal)?, goal);
        }
        Some(Leg::Walk(goal, self.walk_time(person, stop.travel())?))
    }

    /// The length of the way that `person` would take to an obstructed `stop`, and what its risk
    /// multiplies an option's weight by.
    #[cold]
    pub fn venture(&self, person: &Person, from: PlaceId, stop: Stop) -> Option<(Span, f64)> {
        let way = self.way(person, from, stop.place)?;
        let trials = way.obstacles.iter().filter_map(|exit| self.crossing(*exit));
        let chance: f64 = trials.map(|trial| self.chance(person, &trial)).product();
        Some((
            way.length,
            if chance < 1.0 { libm::pow(chance, self.knob(person, Knob::Caution)) } else { 1.0 },
        ))
    }

    /// The links that `person` would take. A player is never sent over a crossing unasked.
    pub fn way(&self, person: &Person, from: PlaceId, to: PlaceId) -> Option<Arc<Way>> {
        self.routes.way(from, to, |obstacle| self.toll(person, obstacle))
    }

    /// The length of the quickest way that is open to anyone.
    pub fn clear_distance(&self, from: PlaceId, to: PlaceId) -> Option<Span> {
        let stop = self.routes.stop(from, to)?;
        if stop.is_obstructed() {
            Some(self.routes.way(from, to, |_| None)?.length)
        } else {
            Some(stop.travel())
        }
    }

    fn first_leg_of(&self, person: &Person, way: &Way, goal: PlaceId) -> Option<Leg> {
        // A door further on may be locked by the time they reach it, so they stop and see.
        let is_plain = |&(index, &exit): &(usize, &Exit)| {
            self.crossing(exit).is_none() && (index == 0 || !self.layout.has_lock(exit, self.link(exit)))
        };
        let walked = way.exits.iter().enumerate().take_while(is_plain).count();
        let length = way.exits[..walked].iter().map(|exit| self.link(*exit).length.0).sum();
        let time = self.walk_time(person, Span(length))?;
        Some(match way.exits.get(walked) {
            Some(crossing) if walked == 0 => Leg::Cross(*crossing),
            next => Leg::Walk(next.map_or(goal, |next| next.from), time),
        })
    }

    /// How much further they would walk to avoid an obstacle. `None` if they cannot or dare not pass it.
    fn toll(&self, person: &Person, exit: Exit) -> Option<Span> {
        let link = self.link(exit);
        let locked_out = || self.door(exit) == Some(DoorState::Locked) && !self.holds_key(person, exit);
        if (link.hidden && !self.knows(person, exit)) || (link.door.is_some() && locked_out()) {
            return None;
        }
        let Some(trial) = self.crossing(exit) else { return Some(Span::ZERO) };
        let chance = self.chance(person, &trial);
        let able = !person.profile.player && self.left(person, Pool::Endurance) >= self.move_cost(exit);
        // Each `travel_scale` minutes of a short walk cost an option about as much as this costs its odds.
        let minutes = -libm::log(chance) * self.knob(person, Knob::Caution) * self.settings.core.travel_scale;
        (able && chance > 0.0 && self.dares(person, chance)).then(|| Span::from_minutes(minutes.max(0.0)))
    }

    fn dares(&self, person: &Person, chance: f64) -> bool {
        let checks = &self.settings.checks;
        let is_fit = self.left(person, Pool::Health) >= checks.least_health * self.full(person, Pool::Health);
        let is_desperate = |(id, _)| person.need(id, self.now()) >= self.thresholds(id)[1];
        let is_afloat = self.is_afloat(person);
        (is_fit && (is_afloat || chance >= checks.least_odds))
            || (is_afloat && self.place(person.place).current.is_some())
            || person.needs.iter().any(is_desperate)
    }
}
