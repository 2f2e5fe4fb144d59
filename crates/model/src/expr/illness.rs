//! The terms and effects of `illness`.

use super::Expr;
use crate::id::{CourseId, TagId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IllnessTerm {
    /// How many courses they have that show.
    Count,
    /// The name of the phase, or false.
    Phase(CourseId),
    Tagged(TagId),
    Immune(CourseId),
    Severity(CourseId),
    /// The worst among those with the tag.
    Worst(TagId),
    /// The best mark of this course, or of any.
    Tended(Option<CourseId>),
}

/// Where the course is optional, none means all.
#[derive(Clone, Debug, PartialEq)]
pub enum IllnessEffect {
    /// With a severity, if one is given.
    Afflict(CourseId, Option<Expr>),
    Cure(Option<CourseId>),
    /// By this many minutes.
    Hasten(CourseId, Expr),
    /// The target, or else themselves.
    Tend(Option<CourseId>),
}
