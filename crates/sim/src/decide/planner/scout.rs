//! Finding where a step can be taken.

use fateloom_model::choice::Exclusion;
use fateloom_model::defs::{Action, Spot};
use fateloom_model::id::{ActionId, FactId, PersonId, PlaceId};
use fateloom_model::map::Stop;
use fateloom_model::random::Purpose;
use fateloom_model::realm::{Leg, Realm};
use fateloom_model::state::Intent;
use fateloom_model::state::planner::Snag;
use fateloom_model::time::Span;
use smallvec::SmallVec;

use crate::core::gates::{self, Barred};
use crate::core::record::Scratch;
use crate::decide::mind::Mind;
use crate::decide::options;

pub struct Scout<'a>(pub Mind<'a>);

/// The nearest place where an action is allowed.
pub struct Venue {
    pub intent: Intent,
    pub travel: Span,
    /// If it is really closed, their belief that it is not.
    pub misled: Option<FactId>,
}

pub fn snag(Barred(why, detail): Barred<'_>) -> Snag {
    (why, detail.cloned())
}

impl<'a> Scout<'a> {
    pub fn new(realm: &'a Realm, who: PersonId, scratch: &'a mut Scratch) -> Self {
        Self(Mind::new(realm, who, realm.person(who).luck.peek(Purpose::Planning), scratch, false))
    }

    /// Looks from `from` among the places `at`, or with none among the action's own. Fails as the nearest does.
    pub fn venue(
        &mut self,
        id: ActionId,
        action: &'a Action,
        from: PlaceId,
        at: &[Spot],
        target: Option<PersonId>,
    ) -> Result<Venue, Snag> {
        self.0.gate(id, action).eligible(|| self.0.stream(id, None, None)).map_err(snag)?;
        let (spots, offered) = if at.is_empty() { (&action.at[..], Some(id)) } else { (at, None) };
        let sought = target.filter(|_| action.target.is_some() || spots.contains(&Spot::WithTarget));
        let mut first = None;
        for stop in self.stops(from, spots, offered, sought) {
            let intent = Intent { action: id, place: stop.place, target: None, until: None, stretch: false };
            match self.admit(action, intent, from, stop, target) {
                Ok(venue) => return Ok(venue),
                Err(barred) => _ = first.get_or_insert(barred),
            }
        }
        Err(first.map_or((Exclusion::Unreachable, None), snag))
    }

    /// The nearest match that they can walk to and would be let into, or think that they would.
    pub fn way_to(
        &mut self,
        spot: Spot,
        target: Option<PersonId>,
    ) -> Result<(PlaceId, Leg, Option<FactId>), Snag> {
        let Mind { realm, who, person, origin, .. } = self.0;
        let mut why = Exclusion::Unreachable;
        for stop in self.stops(origin, &[spot], None, target.filter(|_| spot == Spot::WithTarget)) {
            let Some((leg, travel)) =
                realm.first_leg(person, origin, stop.place).zip(self.walk(origin, stop))
            else {
                continue;
            };
            if realm.may_enter(person, stop.place, realm.now() + travel) {
                return Ok((stop.place, leg, None));
            }
            if let Some(key) = realm.thinks_open(who, stop.place) {
                return Ok((stop.place, leg, Some(key)));
            }
            why = Exclusion::Closed;
        }
        Err((why, None))
    }

    fn stops(
        &mut self,
        from: PlaceId,
        spots: &[Spot],
        offered: Option<ActionId>,
        target: Option<PersonId>,
    ) -> SmallVec<[Stop; 8]> {
        options::find(&mut self.0, from, spots, offered, target);
        SmallVec::from_slice(&self.0.scratch.stops)
    }

    fn walk(&self, from: PlaceId, stop: Stop) -> Option<Span> {
        let Mind { realm, person, .. } = self.0;
        if realm.routes.outermost(from) == realm.routes.outermost(stop.place) {
            return Some(Span::ZERO);
        }
        let length = if stop.is_obstructed() { realm.venture(person, from, stop)?.0 } else { stop.travel() };
        realm.walk_time(person, length)
    }

    fn admit(
        &self,
        action: &'a Action,
        mut intent: Intent,
        from: PlaceId,
        stop: Stop,
        target: Option<PersonId>,
    ) -> Result<Venue, Barred<'a>> {
        let Mind { realm, who, person, .. } = self.0;
        let (gate, travel) =
            (self.0.gate(intent.action, action), self.walk(from, stop).ok_or(Exclusion::Unreachable)?);
        let mut stream = self.0.stream(intent.action, Some(stop.place), None);
        if gates::backing_off(realm, person, &intent) {
            return Err(Exclusion::BackingOff.into());
        }
        gate.is_timely(travel)?;
        if action.target.is_some() {
            let around = if target.is_some() { target.as_slice() } else { realm.people_around(stop.place) };
            let mut aimed = around
                .iter()
                .filter(|other| **other != who)
                .map(|other| Intent { target: Some(*other), ..intent });
            intent =
                aimed.find(|aimed| gate.aims(aimed, &mut stream).is_ok()).ok_or(Exclusion::TargetAbsent)?;
        }
        let mut misled = None;
        if !gate.finds_open(stop.place, travel) {
            misled = Some(realm.thinks_open(who, stop.place).ok_or(Exclusion::Closed)?);
        }
        gate.welcomes(&intent, travel, &mut stream)?;
        gate.seats(&intent, travel, &mut stream)?;
        Ok(Venue { intent, travel, misled })
    }
}
