//! The terms and effects of `illness`.

use super::Expr;
use crate::id::{CourseId, TagId};

/// Readings of the person's courses. One *shows* unless its phase is quiet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IllnessTerm {
    /// How many courses they have that show.
    Count,
    /// The name of the phase, or false.
    Phase(CourseId),
    /// Whether they have a course with the tag that shows.
    Tagged(TagId),
    /// Whether an immunity to it has yet to run out.
    Immune(CourseId),
    /// Of their case, whether or not it shows; 0 if they have none.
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
    /// Ends a course of their own.
    Cure(Option<CourseId>),
    /// By this many minutes.
    Hasten(CourseId, Expr),
    /// The target, or else themselves.
    Tend(Option<CourseId>),
}
