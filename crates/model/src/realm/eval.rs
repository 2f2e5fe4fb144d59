//! Reads compiled expressions.

use super::Realm;
use crate::expr::{Condition, Consideration, Draw, Expr, Own, Roll, Subject, Value, WorldTerm};
use crate::fact::Fact;
use crate::id::{PersonId, PlaceId};
use crate::random::Stream;
use crate::state::Person;
use crate::time::{Shift, Span};

/// Whom and what an expression is about.
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a> {
    /// Whose side it is read from: the term `self`.
    pub person: PersonId,
    /// Whom it is aimed at. With `None`, the terms about a target are null.
    pub target: Option<PersonId>,
    /// The place in question, if that is not simply where the person is.
    pub place: Option<PlaceId>,
    /// What the term `topic` gives, such as the subject of a wish.
    pub topic: Option<&'a Subject>,
    /// The walk to `place`.
    pub travel: Span,
}

impl<'a> Cast<'a> {
    /// Someone where they are, with no target or topic.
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
    pub fn first_unmet<'c>(
        &self,
        conditions: &'c [Condition],
        cast: Cast<'_>,
        stream: &mut Stream,
    ) -> Option<&'c Condition> {
        self.first_unmet_by(self.person(cast.person), conditions, cast, stream)
    }

    /// The same, for a caller that has the cast's person to hand.
    #[inline(always)]
    pub fn first_unmet_by<'c>(
        &self,
        person: &Person,
        conditions: &'c [Condition],
        cast: Cast<'_>,
        stream: &mut Stream,
    ) -> Option<&'c Condition> {
        for condition in conditions {
            let holds = match (&condition.bracket, cast.target) {
                (Some(own), _) if !own.of_target => own.admits(self.measure(&own.term, person)),
                (Some(theirs), Some(target)) => {
                    theirs.admits(self.measure(&theirs.term, self.person(target)))
                }
                _ => self.value(&condition.expr, &cast, stream).holds(),
            };
            if !holds {
                return Some(condition);
            }
        }
        None
    }

    /// The same, making the cast and the stream only for a condition that needs them, as most do not.
    #[inline(always)]
    pub fn first_unmet_lazily<'c, 'a>(
        &self,
        person: &Person,
        conditions: &'c [Condition],
        occasion: impl FnOnce() -> (Cast<'a>, Stream),
    ) -> Option<&'c Condition> {
        let mut rest = conditions;
        while let [condition, later @ ..] = rest {
            match &condition.bracket {
                Some(own) if !own.of_target && own.admits(self.measure(&own.term, person)) => rest = later,
                Some(own) if !own.of_target => return Some(condition),
                _ => {
                    let (cast, mut stream) = occasion();
                    return self.first_unmet(rest, cast, &mut stream);
                }
            }
        }
        None
    }

    /// True of an empty list. It stops at the first that fails, so later ones draw nothing.
    pub fn all_hold(&self, conditions: &[Condition], cast: Cast<'_>, stream: &mut Stream) -> bool {
        self.first_unmet(conditions, cast, stream).is_none()
    }

    /// One consideration's factor, as one of `among`.
    #[inline(always)]
    pub fn consider(
        &self,
        consideration: &Consideration,
        among: usize,
        cast: Cast<'_>,
        stream: &mut Stream,
    ) -> f64 {
        let factor = consideration.factor(self.number(&consideration.input, &cast, stream));
        if among > 1 && factor < 1.0 && self.settings.core.compensate {
            factor + factor * (1.0 - factor) * (1.0 - 1.0 / among as f64)
        } else {
            factor
        }
    }

    /// The factors of all of `considerations`, multiplied.
    pub fn consider_all(&self, considerations: &[Consideration], cast: Cast<'_>, stream: &mut Stream) -> f64 {
        considerations.iter().map(|each| self.consider(each, considerations.len(), cast, stream)).product()
    }

    /// The same as `value(..).number()`, but several times quicker for a bare term.
    #[inline(always)]
    pub fn number(&self, expr: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> f64 {
        match expr {
            Expr::Own(term) if !matches!(term, Own::Subject(_)) => {
                self.measure(term, self.person(cast.person))
            }
            _ => self.value(expr, cast, stream).number(),
        }
    }

    /// It never fails: what is missing is null. Chances and dice draw from `stream`.
    pub fn value<'a>(&'a self, expr: &'a Expr, cast: &Cast<'a>, stream: &mut Stream) -> Value<'a> {
        let mut read = |expr: &'a Expr| match expr {
            // Most operands are leaves, and not worth a call to a function this large.
            Expr::Literal(fact) => fact.into(),
            Expr::World(WorldTerm::Venue) => Value::Place(self.venue(cast)),
            Expr::World(WorldTerm::Target) => cast.target.map_or(Value::Null, Value::Person),
            Expr::Own(term) => self.own(term, cast.person),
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
            Expr::Odds(test) => {
                Value::Number(self.chance(self.person(cast.person), &self.trial(test, cast, stream)))
            }
            Expr::Someone(condition) => {
                self.someone(condition, cast, stream).map_or(Value::Null, Value::Person)
            }
            Expr::Social(term) => self.social_term(*term, cast),
            Expr::Roll(roll) => Value::Number(self.total(roll, cast, stream)),
            Expr::Draw(draw) => self.row(draw, stream),
        }
    }

    /// A value as a fact can hold it, with a person or a place as its id.
    ///
    /// Only this can draw a row that has rolls in it, as a [`Value`] owns no text.
    pub fn to_store(&self, expr: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> Fact {
        match expr {
            Expr::Draw(draw) => {
                draw.written(&self.defs.tables, stream).map_or(Fact::Null, |text| Fact::Text(text.into()))
            }
            Expr::If(parts) => {
                let branch = if self.value(&parts[0], cast, stream).holds() { 1 } else { 2 };
                self.to_store(&parts[branch], cast, stream)
            }
            _ => match Subject::keep(self.value(expr, cast, stream)) {
                None => Fact::Null,
                Some(Subject::Plain(fact)) => fact,
                Some(Subject::Person(person)) => Fact::Text(self.name(person)),
                Some(Subject::Place(place)) => Fact::Text(self.name(place)),
            },
        }
    }

    // These two stay out of `value`, where they would make every other term pay for their stack.
    #[cold]
    #[inline(never)]
    fn total(&self, roll: &Roll, cast: &Cast<'_>, stream: &mut Stream) -> f64 {
        let times = roll.times.as_ref().map_or(1.0, |times| self.value(times, cast, stream).number());
        roll.total(times, &self.defs.tables, stream)
    }

    #[cold]
    #[inline(never)]
    fn row<'a>(&self, draw: &'a Draw, stream: &mut Stream) -> Value<'a> {
        draw.borrowed(&self.defs.tables, stream).map_or(Value::Null, Value::Text)
    }

    /// The place in question.
    pub fn venue(&self, cast: &Cast<'_>) -> PlaceId {
        cast.place.unwrap_or_else(|| self.person(cast.person).footing(self.now()))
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
