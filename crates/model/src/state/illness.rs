//! The courses that someone has, and those that they are safe from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::harm::Harm;
use crate::collections::Sparse;
use crate::id::{CourseId, LingeringId, PersonId};
use crate::time::{Span, Time};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ailments {
    pub cases: Sparse<CourseId, Case>,
    /// Until when. What has run out stays until midnight.
    pub immune: Sparse<CourseId, Time>,
}

/// One person's bout of one course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub began: Time,
    /// The lingering effect of the phase that it is in.
    pub phase: LingeringId,
    pub since: Time,
    pub until: Time,
    /// How long the phase was to be, before any tending or hastening.
    pub length: Span,
    pub from: Option<PersonId>,
    /// `None` for the one that the course is written for.
    pub severity: Option<f64>,
    /// The quality of the best tending that it has had.
    pub tended: f64,
    pub incident: Option<u64>,
    /// If it is a wound, the latest harm that went into it.
    pub harm: Option<Arc<Harm>>,
}
