//! Passers-by, each a pure function of seed, region, hour and index.

use super::Realm;
use crate::body::{Body, Stranger};
use crate::choice::Layer;
use crate::defs::{Errand, Goal};
use crate::id::{PlaceId, RegionId};
use crate::name::Name;
use crate::random::{Key, Purpose, Stream};
use crate::state::{Act, Activity, Doing, Intent, StrangerId};
use crate::time::{Span, Time};

/// However high `core.crowds` goes, a region sends out no more than this.
const MOST_IN_AN_HOUR: u32 = 2000;

/// A stranger who can be seen now.
#[derive(Clone, Debug)]
pub struct Passing {
    /// The region, hour and index that all the rest follows from.
    pub id: StrangerId,
    /// What their errand calls them, as they have no name.
    pub label: Name,
    /// A number to choose a face and clothes by.
    pub look: u32,
    /// Where they stay, or where their walk began.
    pub place: PlaceId,
    /// The leg of their errand that they are on: the walk there, the stay or the walk back.
    pub activity: Activity,
}

impl Realm {
    /// Those who are about now, but for any who have been promoted. They are worked out afresh at each call.
    pub fn strangers(&self, region: RegionId) -> Vec<Passing> {
        let Some(traffic) = self.defs.regions.get(region).filter(|_| self.settings.modules.strangers) else {
            return Vec::new();
        };
        let key = self.state.luck.key.of(Purpose::Strangers).named(&self.state.names[region]);
        let errands: Vec<_> = traffic
            .errands
            .iter()
            .map(|errand| (errand, self.ends(errand.from, region), self.ends(errand.to, region)))
            .collect();
        let past_crowds = self.state.past_crowds.iter().map(|(_, crowds)| *crowds);
        let most_crowds = past_crowds.fold(self.settings.core.crowds, f64::max);
        let earliest = self.now() - Span::from_hours(self.settings.core.stranger_hours.into());

        let mut passing = Vec::new();
        let hours = std::iter::successors(Some(earliest.on_the_hour()), |hour| Some(*hour + Span::HOUR));
        for hour in hours.take_while(|hour| *hour <= self.now()) {
            let key = key.nth(hour.0 as u64);
            let departures = traffic.departures[hour.since_midnight().hours() as usize];
            // The nth stranger comes if the hour's figure passes n + this, so fractions average out.
            let rounding = key.stream().unit();
            for index in 0..((departures * most_crowds).ceil() as u32).min(MOST_IN_AN_HOUR) {
                let id = StrangerId { hour, region, index };
                let mut stream = key.nth(index.into()).stream();
                let start = hour + Span(stream.below(Span::HOUR.0 as usize) as i64);
                let comes = f64::from(index) + rounding < departures * self.crowds_at(start);
                if comes && (earliest..=self.now()).contains(&start) && !self.state.promoted.contains(&id) {
                    passing.extend(self.follow_errand(id, start, &errands, &mut stream));
                }
            }
        }
        passing
    }

    /// The stranger that has this name in [`Realm::stranger_view`], if they can still be seen.
    pub fn find_stranger(&self, name: &str) -> Option<Passing> {
        let region = self.state.names.get(name.rsplitn(3, '/').nth(2)?)?;
        self.strangers(region).into_iter().find(|passing| self.stranger_name(passing.id) == name)
    }

    /// As a game is shown them, under the name `region/hour/index`.
    pub fn stranger_view(&self, passing: &Passing) -> Stranger {
        let (person, name) = (self.stranger_name(passing.id).into(), passing.label.clone());
        Stranger {
            body: Body { person, name, ..self.figure(passing.place, &passing.activity) },
            look: passing.look,
        }
    }

    fn stranger_name(&self, id: StrangerId) -> String {
        format!("{}/{}/{}", self.state.names[id.region], id.hour.0 / Span::HOUR.0, id.index)
    }

    /// `core.crowds` as it was, so that tuning it leaves alone those already on their way.
    fn crowds_at(&self, time: Time) -> f64 {
        let past = self.state.past_crowds.iter().find(|(until, _)| time <= *until);
        past.map_or(self.settings.core.crowds, |(_, crowds)| *crowds)
    }

    /// The places that match `goal`: the region's own, if it has any.
    fn ends(&self, goal: Goal, region: RegionId) -> Vec<PlaceId> {
        let all = self.routes.members(goal);
        let own: Vec<_> = all.iter().copied().filter(|place| self.region(*place) == region).collect();
        if own.is_empty() { all.to_vec() } else { own }
    }

    /// Where a stranger who set out at `start` has got to, unless they have left again.
    fn follow_errand(
        &self,
        id: StrangerId,
        start: Time,
        errands: &[(&Errand, Vec<PlaceId>, Vec<PlaceId>)],
        stream: &mut Stream,
    ) -> Option<Passing> {
        let timely = errands.iter().filter(|(errand, ..)| errand.hours.allow(start));
        let (errand, origins, destinations) = stream.weighted(timely.map(|each| (each, each.0.weight)))?;
        let from = *origins.get(stream.below(origins.len()))?;
        let to = *destinations.get(stream.below(destinations.len()))?;
        let stay = Span::from_minutes(errand.stay.draw(stream));
        let walk = |from, to| Some(self.clear_distance(from, to)?.max(Span::MINUTE));

        let intent = errand.action.map(|action| Intent {
            action,
            place: to,
            target: None,
            until: None,
            stretch: false,
        });
        let staying =
            intent.map_or(Doing::Wait, |intent| Doing::Act(Act { intent, slot: None, payoff: None }));
        let legs = [
            (from, Doing::Walk { to, intent, onward: None }, walk(from, to)),
            (to, staying, Some(stay).filter(|stay| *stay > Span::ZERO)),
            (to, Doing::Walk { to: from, intent: None, onward: None }, walk(to, from)),
        ];
        let mut start = start;
        for (place, doing, length) in legs {
            let end = start + length?;
            if self.now() < end {
                let activity = Activity { doing, start, end, rank: 0.0, layer: Layer::Free };
                let look = look(self.state.luck.key, &self.stranger_name(id));
                return Some(Passing { id, label: errand.label.clone(), look, place, activity });
            }
            start = end;
        }
        None
    }
}

fn look(world: Key, stranger: &str) -> u32 {
    (world.of(Purpose::Strangers).named(stranger).stream().unit() * f64::from(u32::MAX)) as u32
}
