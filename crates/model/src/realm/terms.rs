//! Reads the terms of expressions: what is so of a person, a place and the world.

use super::{Cast, Realm};
use crate::collections::is_listed;
use crate::expr::{Own, PlaceTerm, Subject, Value, WorldTerm};
use crate::id::{PersonId, PlaceId};
use crate::random::Stream;
use crate::state::Person;

/// What `free` gives for a slot with no limit.
const PLENTY: f64 = 1e6;

impl Realm {
    pub(super) fn own<'a>(&'a self, term: &Own, who: PersonId) -> Value<'a> {
        let person = self.person(who);
        let place = |place: Option<PlaceId>| place.map_or(Value::Null, Value::Place);
        match *term {
            Own::Id => Value::Text(&self.state.names[who]),
            Own::Home => place(person.profile.home),
            Own::Work => place(self.workplace(person)),
            Own::Here => place(person.here()),
            Own::Subject(wish) => {
                person.wish(wish).and_then(|held| held.subject.as_ref()).map_or(Value::Null, Subject::value)
            }
            _ if term.is_truth() => Value::Bool(self.measure(term, person) != 0.0),
            _ => Value::Number(self.measure(term, person)),
        }
    }

    /// A term as a number, with true as 1. The commonest are kept apart so that they can be inlined.
    #[inline(always)]
    pub(super) fn measure(&self, term: &Own, person: &Person) -> f64 {
        match *term {
            Own::Need(need) => person.need(need, self.now()),
            Own::Variable(variable) => person.variables.or(variable, 0.0),
            Own::Item(item) => person.items.or(item, 0.0),
            Own::Trait(name) => person.profile.traits.or(name, self.settings.core.trait_default),
            Own::Value(name) => person.profile.values.or(name, 0.0),
            Own::Tag(tag) => is_listed(&person.profile.tags, tag).into(),
            Own::Lingering(effect) => person.lingering.get(effect).is_some().into(),
            _ => self.measure_rarer(term, person),
        }
    }

    fn measure_rarer(&self, term: &Own, person: &Person) -> f64 {
        let profile = &*person.profile;
        match *term {
            Own::Age => self.age(profile),
            Own::Habit(action) => self.habit(person, action),
            Own::Instinct(action) => profile.instincts.or(action, 1.0),
            Own::Skill(skill) => self.skill_level(person, skill) / self.defs.skills[skill].max,
            Own::Level(skill) => self.skill_level(person, skill),
            Own::Talent(skill) => profile.talents.or(skill, 1.0),
            Own::Tolerance(pastime) => self.tolerance(person, pastime),
            Own::Wishes => self.wishes_held(person, false) as f64,
            Own::Granted(wish) => person.granted.get(wish).map_or(0.0, |times| f64::from(*times)),
            Own::Left(pool) => self.left(person, pool),
            Own::Full(pool) => self.full(person, pool),
            Own::Modifier(modifier) => self.modifier(person, modifier),
            Own::Ability(ability) => self.ability(person, ability),
            Own::OwnLevel => self.level(person),
            Own::Margin => person.margin as f64,

            Own::Player => profile.player.into(),
            Own::Group(group) => self.belongs(person, group).into(),
            Own::Job(job) => (profile.job == Some(job)).into(),
            Own::Employed => profile.job.is_some().into(),
            Own::OnShift => self.shift(person).is_some().into(),
            Own::Walking => person.activity.is_walk().into(),
            Own::Doing(ref actions) => {
                person.activity.act().is_some_and(|act| actions.contains(act.intent.action)).into()
            }
            Own::Wish(wish) => person.wish(wish).is_some().into(),
            Own::Dreaming => (self.wishes_held(person, true) > 0).into(),
            // Text, people and places count as 0.
            _ => 0.0,
        }
    }

    pub(super) fn world_term<'a>(
        &'a self,
        term: WorldTerm,
        cast: &Cast<'a>,
        stream: &mut Stream,
    ) -> Value<'a> {
        use Value::{Null, Number, Person, Place};

        match term {
            WorldTerm::Hour => Number(self.now().since_midnight().hours()),
            WorldTerm::Minute => Number(self.now().minutes()),
            WorldTerm::Day => Number(self.now().day() as f64),
            WorldTerm::Weekday => Number(self.now().weekday(self.settings.core.week).into()),
            WorldTerm::Fact(fact) => self.fact(fact),
            WorldTerm::Kept(key) => self.state.kept.get(key).map_or(Null, Value::from),
            WorldTerm::Random => Number(stream.unit()),
            WorldTerm::Person(person) => Person(person),
            WorldTerm::Place(place) => Place(place),
            WorldTerm::Actor => Person(cast.person),
            WorldTerm::Target => cast.target.map_or(Null, Person),
            WorldTerm::Venue => Place(self.venue(cast)),
            WorldTerm::Topic => cast.topic.map_or(Null, Subject::value),
            WorldTerm::Travel => Number(cast.travel.minutes()),
        }
    }

    pub(super) fn place_term(&self, term: PlaceTerm, place: PlaceId, cast: &Cast<'_>) -> Value<'_> {
        use Value::{Bool, Null, Number, Person};

        match term {
            PlaceTerm::Matches(goal) => Bool(self.matches(place, goal)),
            PlaceTerm::Region(region) => {
                // A generated district has regions of its own, and its places answer to both names.
                let original = self.place(place).copy_of.unwrap_or(place);
                Bool(self.region(place) == region || self.region(original) == region)
            }
            PlaceTerm::Open => Bool(self.is_open(place, self.now())),
            PlaceTerm::Quality => Number(self.place(place).quality),
            PlaceTerm::Owner => self.owner(place).map_or(Null, Person),
            PlaceTerm::Stock(item) => Number(self.stock(place, item)),
            PlaceTerm::Free(slot) => Number(self.free_slots(place, slot).map_or(PLENTY, f64::from)),
            PlaceTerm::Taken => Number(self.share_taken(place)),
            PlaceTerm::Danger => Number(self.danger(cast.person, place)),
            PlaceTerm::Company => Number(self.company(place, cast.person) as f64),
        }
    }
}
