//! The terms and effects of `director`, and what an expression needs of its occasion.

use std::ops::BitOr;

use super::{Effect, Expr, Field, LifeEffect, LifeTerm, SocialEffect, SocialTerm, WorldTerm};
use crate::id::{CastingId, PlotId, StoryletId};

/// Readings of the world as a whole, which need no person or place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DirectorTerm {
    /// With `None`, the world's.
    Intensity(Option<PlotId>),
    /// The phase of a subject as text, or with `None` the world's.
    Pacing(Option<PlotId>),
    /// Who has this role in the storylet that is firing.
    Cast(CastingId),
    /// Over those who are in the world now.
    Mood,
    /// How many are in the world now: `metric.people`.
    People,
    /// A position in the pack's own metrics.
    Metric(u32),
}

/// What a pack can ask of the director, with no need of a person or place.
#[derive(Clone, Debug, PartialEq)]
pub enum DirectorEffect {
    /// Adds to a subject's intensity, or with `None` the world's. It stays from 0 to 1.
    Bump(Option<PlotId>, Expr),
    /// Fires it a moment later, eligible or not.
    Trigger(StoryletId),
}

/// What an expression or an effect means nothing without. A storylet may have neither.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reliance {
    /// Whether it reads or changes the actor or their target.
    pub person: bool,
    /// Whether it reads or changes the place in question.
    pub place: bool,
}

impl Reliance {
    const PERSON: Self = Self { person: true, place: false };
    const PLACE: Self = Self { person: false, place: true };

    /// What any of its parts needs. A term that is not known to do without a person counts as needing one.
    pub fn of(expr: &Expr) -> Self {
        let all = |parts: &[Expr]| parts.iter().map(Self::of).fold(Self::default(), Self::bitor);
        match expr {
            Expr::Literal(_) | Expr::Draw(_) | Expr::Social(SocialTerm::Director(_)) => Self::default(),
            Expr::World(WorldTerm::Actor | WorldTerm::Target) => Self::PERSON,
            Expr::World(WorldTerm::Venue)
            | Expr::Social(SocialTerm::Life(LifeTerm::Vacancies | LifeTerm::EmptyHomes)) => Self::PLACE,
            Expr::World(_) => Self::default(),
            Expr::Of(inner, _) | Expr::As(inner, _) => Self::of(inner),
            Expr::Not(inner) | Expr::Apply(_, inner) | Expr::Chance(inner) => Self::of(inner),
            Expr::All(parts) | Expr::Any(parts) => all(parts),
            Expr::Compare(_, sides) | Expr::Math(_, sides) | Expr::During(sides) | Expr::Inside(sides) => {
                all(&sides[..])
            }
            Expr::If(parts) => all(&parts[..]),
            Expr::Roll(roll) => roll.times.as_ref().map_or(Self::default(), Self::of),
            _ => Self::PERSON,
        }
    }

    /// What its own change needs, along with the expressions in it.
    pub fn of_effect(effect: &Effect) -> Self {
        match effect {
            Effect::Change { whose, field, value, .. } => {
                Self::of(value)
                    | match (whose, field) {
                        (Some(whose), _) => Self::of(whose),
                        (None, Field::Fact(_) | Field::Kept(_)) => Self::default(),
                        (None, Field::Stock(_)) => Self::PLACE,
                        (None, _) => Self::PERSON,
                    }
            }
            Effect::If(condition, effect) => Self::of(condition) | Self::of_effect(effect),
            Effect::As(expr, _)
            | Effect::Close(expr, _)
            | Effect::Emit(_, expr)
            | Effect::Social(SocialEffect::Director(DirectorEffect::Bump(_, expr))) => Self::of(expr),
            Effect::Log(_) | Effect::Social(SocialEffect::Director(_)) => Self::default(),
            Effect::Social(SocialEffect::Life(LifeEffect::Arrive(_))) => Self::PLACE,
            _ => Self::PERSON,
        }
    }
}

impl BitOr for Reliance {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { person: self.person | other.person, place: self.place | other.place }
    }
}
