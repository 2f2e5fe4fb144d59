//! Reads compiled expressions.

use super::Realm;
use crate::expr::{Condition, Consideration, Expr, Own, PlaceTerm, Subject, Value, WorldTerm};
use crate::id::{PersonId, PlaceId};
use crate::random::Stream;
use crate::time::{Shift, Span};

/// What `free` gives for a slot with no limit.
const PLENTY: f64 = 1e6;

/// Whom and what an expression is about.
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a> {
    pub person: PersonId,
    pub target: Option<PersonId>,
    /// The place in question, if that is not simply where the person is.
    pub place: Option<PlaceId>,
    pub topic: Option<&'a Subject>,
    /// The walk to `place`.
    pub travel: Span,
}

impl<'a> Cast<'a> {
    pub fn of(person: PersonId) -> Self {
        Self { person, target: None, place: None, topic: None, travel: Span::ZERO }
    }

    /// With `subject` as the topic, and as the target or place too if it is one.
    pub fn about(person: PersonId, subject: Option<&'a Subject>) -> Self {
        let value = subject.map_or(Value::Null, Subject::value);
        Self { target: value.person(), place: value.place(), topic: subject, ..Self::of(person) }
    }

    /// As `other` sees it.
    pub fn turned_to(self, other: PersonId) -> Self {
        Self { person: other, target: Some(self.person), ..self }
    }
}

impl Realm {
    /// The first of `conditions` that does not hold.
    #[inline]
    pub fn first_unmet<'c>(
        &self,
        conditions: &'c [Condition],
        cast: Cast<'_>,
        stream: &mut Stream,
    ) -> Option<&'c Condition> {
        conditions.iter().find(|condition| !self.value(&condition.expr, &cast, stream).holds())
    }

    #[inline]
    pub fn all_hold(&self, conditions: &[Condition], cast: Cast<'_>, stream: &mut Stream) -> bool {
        self.first_unmet(conditions, cast, stream).is_none()
    }

    /// One consideration's factor, as one of `among`.
    pub fn consider(
        &self,
        consideration: &Consideration,
        among: usize,
        cast: Cast<'_>,
        stream: &mut Stream,
    ) -> f64 {
        let factor = consideration.factor(self.value(&consideration.input, &cast, stream).number());
        if self.settings.core.compensate && factor < 1.0 {
            factor + factor * (1.0 - factor) * (1.0 - 1.0 / among as f64)
        } else {
            factor
        }
    }

    /// The factors of all of `considerations`, multiplied.
    pub fn consider_all(&self, considerations: &[Consideration], cast: Cast<'_>, stream: &mut Stream) -> f64 {
        considerations.iter().map(|each| self.consider(each, considerations.len(), cast, stream)).product()
    }

    pub fn value<'a>(&'a self, expr: &'a Expr, cast: &Cast<'a>, stream: &mut Stream) -> Value<'a> {
        let mut read = |expr: &'a Expr| match expr {
            // Half of all operands are literals, and not worth a call.
            Expr::Literal(fact) => fact.into(),
            _ => self.value(expr, cast, stream),
        };
        match expr {
            Expr::Literal(fact) => fact.into(),
            Expr::Own(term) => self.own(term, cast.person),
            Expr::World(term) => self.world_term(*term, cast, stream),
            Expr::Of(place, term) => {
                read(place).place().map_or(Value::Null, |at| self.place_term(*term, at, cast))
            }
            Expr::As(who, expr) => match read(who).person() {
                Some(other) => self.value(expr, &cast.turned_to(other), stream),
                None => Value::Null,
            },
            Expr::Not(expr) => Value::Bool(!read(expr).holds()),
            Expr::All(exprs) => Value::Bool(exprs.iter().all(|expr| read(expr).holds())),
            Expr::Any(exprs) => Value::Bool(exprs.iter().any(|expr| read(expr).holds())),
            Expr::Compare(how, sides) => Value::Bool(how.test(read(&sides[0]), read(&sides[1]))),
            Expr::Math(how, sides) => {
                Value::Number(how.apply(read(&sides[0]).number(), read(&sides[1]).number()))
            }
            Expr::Apply(function, expr) => Value::Number(function.apply(read(expr).number())),
            Expr::If(parts) => {
                let branch = if read(&parts[0]).holds() { 1 } else { 2 };
                read(&parts[branch])
            }
            Expr::During(hours) => Value::Bool(
                Shift::between(read(&hours[0]).number(), read(&hours[1]).number()).contains(self.now()),
            ),
            Expr::Chance(probability) => {
                let probability = read(probability).number();
                Value::Bool(stream.chance(probability))
            }
            Expr::With(who) => {
                let together = read(who).person().zip(self.person(cast.person).here());
                Value::Bool(together.is_some_and(|(other, here)| self.is_around(other, here)))
            }
            Expr::Inside(places) => {
                let places = read(&places[0]).place().zip(read(&places[1]).place());
                Value::Bool(places.is_some_and(|(inner, outer)| self.is_inside(inner, outer)))
            }
            Expr::Someone(condition) => {
                self.someone(condition, cast, stream).map_or(Value::Null, Value::Person)
            }
        }
    }

    /// The place in question.
    pub fn venue(&self, cast: &Cast<'_>) -> PlaceId {
        cast.place.unwrap_or_else(|| self.person(cast.person).footing(self.now()))
    }

    fn own<'a>(&'a self, term: &Own, who: PersonId) -> Value<'a> {
        use Value::{Bool, Null, Number, Place, Text};

        let person = self.person(who);
        let profile = &*person.profile;
        let dreams = || person.wishes.iter().filter(|held| self.defs.wishes[held.wish].dream).count();
        match *term {
            Own::Id => Text(&self.state.names[who]),
            Own::Age => Number(profile.age),
            Own::Player => Bool(profile.player),
            Own::Tag(tag) => Bool(profile.tags.contains(&tag)),
            Own::Group(group) => Bool(profile.groups.contains(&group)),
            Own::Job(job) => Bool(profile.job == Some(job)),
            Own::Employed => Bool(profile.job.is_some()),
            Own::OnShift => Bool(self.shift(person).is_some()),
            Own::Home => profile.home.map_or(Null, Place),
            Own::Work => self.workplace(person).map_or(Null, Place),
            Own::Here => person.here().map_or(Null, Place),
            Own::Walking => Bool(person.activity.is_walk()),
            Own::Doing(ref actions) => {
                Bool(person.activity.act().is_some_and(|act| actions.contains(act.intent.action)))
            }
            Own::Need(need) => Number(person.need(need, self.now())),
            Own::Variable(variable) => Number(person.variables.or(variable, 0.0)),
            Own::Item(item) => Number(person.items.or(item, 0.0)),
            Own::Trait(name) => Number(profile.traits.or(name, self.settings.core.trait_default)),
            Own::Value(name) => Number(profile.values.or(name, 0.0)),
            Own::Habit(action) => Number(self.habit(person, action)),
            Own::Instinct(action) => Number(profile.instincts.or(action, 1.0)),
            Own::Skill(skill) => Number(self.skill_level(person, skill) / self.defs.skills[skill].max),
            Own::Level(skill) => Number(self.skill_level(person, skill)),
            Own::Talent(skill) => Number(profile.talents.or(skill, 1.0)),
            Own::Tolerance(pastime) => Number(self.tolerance(person, pastime)),
            Own::Wish(wish) => Bool(person.wish(wish).is_some()),
            Own::Subject(wish) => {
                person.wish(wish).and_then(|held| held.subject.as_ref()).map_or(Null, Subject::value)
            }
            Own::Wishes => Number((person.wishes.len() - dreams()) as f64),
            Own::Dreaming => Bool(dreams() > 0),
            Own::Granted(wish) => Number(person.granted.get(wish).map_or(0.0, |times| f64::from(*times))),
            Own::Left(pool) => Number(self.left(person, pool)),
            Own::Full(pool) => Number(self.full(person, pool)),
            Own::Lingering(effect) => Bool(person.lingering.get(effect).is_some()),
            Own::Modifier(modifier) => Number(self.modifier(person, modifier)),
        }
    }

    fn world_term<'a>(&'a self, term: WorldTerm, cast: &Cast<'a>, stream: &mut Stream) -> Value<'a> {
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

    fn place_term(&self, term: PlaceTerm, place: PlaceId, cast: &Cast<'_>) -> Value<'_> {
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
            PlaceTerm::Company => {
                Number(self.people_in(place).filter(|other| *other != cast.person).count() as f64)
            }
        }
    }

    fn someone(&self, condition: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> Option<PersonId> {
        let (mut drawn, mut seen) = (None, 0);
        for &other in self.people_around(self.venue(cast)).iter().filter(|other| **other != cast.person) {
            if self.value(condition, &Cast { target: Some(other), ..*cast }, stream).holds() {
                // Replacing the nth with chance 1/n leaves each equally likely.
                seen += 1;
                drawn = if stream.below(seen) == 0 { Some(other) } else { drawn };
            }
        }
        drawn
    }
}
