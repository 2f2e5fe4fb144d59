//! Reads compiled expressions.

use super::Realm;
use crate::expr::{Condition, Consideration, Expr, Subject, Value, WorldTerm};
use crate::fact::Fact;
use crate::id::{PersonId, PlaceId};
use crate::random::Stream;
use crate::time::{Shift, Span};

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
        conditions.iter().find(|condition| !self.holds(&condition.expr, &cast, stream))
    }

    #[inline]
    pub fn all_hold(&self, conditions: &[Condition], cast: Cast<'_>, stream: &mut Stream) -> bool {
        self.first_unmet(conditions, cast, stream).is_none()
    }

    /// One consideration's factor, as one of `among`.
    #[inline]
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

    /// The same as `value(..).holds()`, but several times quicker for the commonest conditions.
    #[inline]
    pub fn holds(&self, expr: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> bool {
        let (expr, wanted) = if let Expr::Not(inner) = expr { (&**inner, false) } else { (expr, true) };
        let (expr, who) = match (expr, cast.target) {
            (Expr::As(whose, inner), Some(target)) if is_about_target(whose, inner) => (&**inner, target),
            _ => (expr, cast.person),
        };
        let plain = match expr {
            Expr::Own(term) => self.own_truth(term, self.person(who)),
            Expr::Compare(how, sides) => match &**sides {
                [Expr::Own(term), Expr::Literal(Fact::Number(limit))] => {
                    self.own_number(term, self.person(who)).map(|own| how.test_numbers(own, *limit))
                }
                _ => None,
            },
            _ => None,
        };
        plain.unwrap_or_else(|| self.value(expr, &Cast { person: who, ..*cast }, stream).holds()) == wanted
    }

    /// The same as `value(..).number()`, but several times quicker for a bare term.
    #[inline]
    pub fn number(&self, expr: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> f64 {
        let plain = match expr {
            Expr::Literal(Fact::Number(number)) => Some(*number),
            Expr::Own(term) => self.own_number(term, self.person(cast.person)),
            _ => None,
        };
        plain.unwrap_or_else(|| self.value(expr, cast, stream).number())
    }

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
            Expr::Someone(condition) => {
                self.someone(condition, cast, stream).map_or(Value::Null, Value::Person)
            }
        }
    }

    /// The place in question.
    pub fn venue(&self, cast: &Cast<'_>) -> PlaceId {
        cast.place.unwrap_or_else(|| self.person(cast.person).footing(self.now()))
    }

    fn someone(&self, condition: &Expr, cast: &Cast<'_>, stream: &mut Stream) -> Option<PersonId> {
        let (mut drawn, mut seen) = (None, 0);
        for &other in self.people_around(self.venue(cast)).iter().filter(|other| **other != cast.person) {
            if self.holds(condition, &Cast { target: Some(other), ..*cast }, stream) {
                // Replacing the nth with chance 1/n leaves each equally likely.
                seen += 1;
                drawn = if stream.below(seen) == 0 { Some(other) } else { drawn };
            }
        }
        drawn
    }
}

/// Whether this is `target.<term>`, which needs no turning of the whole cast.
fn is_about_target(whose: &Expr, what: &Expr) -> bool {
    matches!((whose, what), (Expr::World(WorldTerm::Target), Expr::Own(_)))
}
