//! The checks that a pack gives its people a life that works.

use std::collections::BTreeMap;

use fateloom_model::collections::Filed;
use fateloom_model::event::{Event, EventKind, Happening};
use fateloom_model::id::{ActionId, NeedId, PersonId};
use fateloom_model::realm::Realm;
use fateloom_model::state::{Doing, Person};
use fateloom_model::time::{Span, Time};

use super::Check;
use crate::world::World;

const STARVING_LEVEL: f64 = 0.999;
const STARVING_FOR: Span = Span(12 * Span::HOUR.0);
const IDLE_FOR: Span = Span(4 * Span::HOUR.0);
/// Sleep that starts this long before midnight counts for the next day too.
const EVENING: Span = Span(6 * Span::HOUR.0);

pub fn checks<'a>() -> [Box<dyn Check + 'a>; 9] {
    [
        Box::new(Starvation::default()),
        Box::new(Capacity),
        Box::new(Sleep::default()),
        Box::new(Stuck::default()),
        Box::new(Runaway),
        Box::new(super::harm::Bodies::default()),
        Box::new(super::combat::Fights::default()),
        Box::new(super::economy::Livelihoods::default()),
        Box::new(super::activities::Ventures::default()),
    ]
}

/// Those who look after themselves.
fn minds(realm: &Realm) -> impl Iterator<Item = (PersonId, &Person)> {
    realm.state.people.iter().filter(|(_, person)| person.thinks())
}

/// Since when each of some things has been wrong without a break.
struct Spells<K>(BTreeMap<K, Option<Time>>);

impl<K> Default for Spells<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Copy + Ord> Spells<K> {
    /// Takes what is wrong now, and gives what has just been so for over `limit`, each spell once.
    fn update(&mut self, wrong: impl Iterator<Item = K>, now: Time, limit: Span) -> Vec<(K, Time)> {
        self.0 = wrong.map(|key| (key, self.0.get(&key).copied().unwrap_or(Some(now)))).filed();
        self.0
            .iter_mut()
            .filter_map(|(key, since)| Some((*key, since.take_if(|since| now - *since > limit)?)))
            .collect()
    }
}

#[derive(Default)]
struct Starvation(Spells<(PersonId, NeedId)>);

impl Check for Starvation {
    fn name(&self) -> &str {
        "starvation"
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        let realm = world.realm();
        let unmet = minds(realm).flat_map(|(who, person)| {
            let starving = |need: &NeedId| {
                realm.thresholds(*need)[0] <= 1.0 && person.need(*need, realm.now()) >= STARVING_LEVEL
            };
            person.needs.iter().map(|(need, _)| need).filter(starving).map(move |need| (who, need))
        });
        for ((who, need), since) in self.0.update(unmet, realm.now(), STARVING_FOR) {
            let (who, need, since) = (realm.name(who), realm.name(need), world.date(since.minutes()));
            failures.push(format!("`{who}` had `{need}` at its worst for over 12 hours from {since}"));
        }
    }
}

struct Capacity;

impl Check for Capacity {
    fn name(&self) -> &str {
        "capacity"
    }

    // Counted from the people, not from the index that the engine itself goes by.
    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        let realm = world.realm();
        let mut claims = BTreeMap::<_, u32>::new();
        for (_, person) in realm.state.people.iter() {
            if let Some(slot) = person.activity.act().and_then(|act| act.slot) {
                *claims.entry((person.place, slot)).or_default() += 1;
            }
        }
        for ((place, slot), taken) in claims {
            if let Some(capacity) = realm.place(place).capacity(slot).filter(|capacity| taken > *capacity) {
                let (place, slot, when) = (realm.name(place), realm.name(slot), world.date(world.minute()));
                failures.push(format!(
                    "{taken} people held the {capacity} `{slot}` slots of `{place}` on {when}"
                ));
            }
        }
    }
}

#[derive(Default)]
struct Sleep {
    /// When each person last lay down.
    slept: BTreeMap<PersonId, Time>,
}

impl Check for Sleep {
    fn name(&self) -> &str {
        "sleep"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[EventKind::Started, EventKind::Midnight]
    }

    fn sample(&mut self, world: &World, events: &[Event], failures: &mut Vec<String>) {
        let (realm, names) = (world.realm(), &world.realm().state.names);
        let is_sleep = |action: ActionId| realm.defs.actions[action].is_sleep();
        for event in events {
            let time = Time::from_minutes(event.minute);
            match &event.what {
                Happening::Started { person, action, .. } if names.get(action).is_some_and(is_sleep) => {
                    self.slept.extend(names.get(person).map(|who: PersonId| (who, time)));
                }
                Happening::Midnight { day, .. } if realm.defs.actions.iter().any(|(id, _)| is_sleep(id)) => {
                    let rested = |who: &PersonId| {
                        let is_new = realm.person(*who).joined > time - Span::DAY;
                        is_new || self.slept.get(who).is_some_and(|at| *at >= time - Span::DAY - EVENING)
                    };
                    for who in minds(realm).map(|(who, _)| who).filter(|who| !rested(who)) {
                        failures.push(format!(
                            "`{}` did not sleep on day {} or the night before",
                            names[who],
                            day - 1
                        ));
                    }
                }
                _ => {}
            }
        }
    }
}

#[derive(Default)]
struct Stuck(Spells<PersonId>);

impl Check for Stuck {
    fn name(&self) -> &str {
        "stuck"
    }

    fn sample(&mut self, world: &World, _: &[Event], failures: &mut Vec<String>) {
        let realm = world.realm();
        for (who, _) in minds(realm).filter(|(_, person)| person.activity.end < realm.now()) {
            failures.push(format!("`{}` had no activity on {}", realm.name(who), world.date(world.minute())));
        }
        let idle =
            minds(realm).filter(|(_, person)| person.activity.doing == Doing::Wait).map(|(who, _)| who);
        for (who, since) in self.0.update(idle, realm.now(), IDLE_FOR) {
            let (who, since) = (realm.name(who), world.date(since.minutes()));
            failures.push(format!("`{who}` found nothing to do for over 4 hours from {since}"));
        }
    }
}

struct Runaway;

impl Check for Runaway {
    fn name(&self) -> &str {
        "runaway"
    }

    fn listens_to(&self) -> &[EventKind] {
        &[EventKind::Runaway]
    }

    fn sample(&mut self, world: &World, events: &[Event], failures: &mut Vec<String>) {
        let runaways = events.iter().filter(|event| event.what.kind() == EventKind::Runaway);
        failures
            .extend(runaways.map(|event| format!("{}: {}", world.date(event.minute), world.phrase(event))));
    }
}

#[cfg(test)]
mod tests {
    use fateloom_model::id::Id;
    use fateloom_pack::Pack;

    use super::*;
    use crate::Setup;

    // No pack can overfill a slot or leave someone without an activity, so these are staged.
    #[test]
    fn capacity_and_stuck_notice_a_broken_world() {
        let pack = r#"
            place.inn.slots.bed = 1
            person = { ann.home = "inn", bob.home = "inn" }
            action.lie_down = { slot = "bed", appeal = 1 }
        "#;
        let mut world = World::new(&Pack::from_toml(pack).unwrap(), Setup::default()).unwrap();
        world.advance(5.0, &mut ()).unwrap();
        let people = &mut world.sim.realm.state.people;
        people[PersonId::new(1)].activity = people[PersonId::new(0)].activity;
        people[PersonId::new(1)].activity.end = Time::default();

        let mut failures = Vec::new();
        Capacity.sample(&world, &[], &mut failures);
        Stuck::default().sample(&world, &[], &mut failures);
        assert_eq!(
            failures,
            [
                "2 people held the 1 `bed` slots of `inn` on Day 0 00:05",
                "`bob` had no activity on Day 0 00:05"
            ]
        );
    }
}
