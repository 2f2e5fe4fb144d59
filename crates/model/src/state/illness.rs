//! The courses that someone has, and those that they are safe from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::harm::Harm;
use crate::collections::Sparse;
use crate::id::{CourseId, LingeringId, PersonId};
use crate::time::{Span, Time};

/// One person's part in `illness`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ailments {
    /// Those that they have now, wounds included.
    pub cases: Sparse<CourseId, Case>,
    /// Until when. What has run out stays until midnight.
    pub immune: Sparse<CourseId, Time>,
}

/// One person's bout of one course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// When it came on. A relapse leaves this alone.
    pub began: Time,
    /// The lingering effect of the phase that it is in.
    pub phase: LingeringId,
    /// When that phase began.
    pub since: Time,
    /// When that phase ends. Tending, hastening and relapses move it.
    pub until: Time,
    /// How long the phase was to be, before any tending or hastening.
    pub length: Span,
    /// Whom they last had it from, as carrier or doer. The course's expressions see them as the target.
    pub from: Option<PersonId>,
    /// `None` for the one that the course is written for.
    pub severity: Option<f64>,
    /// The quality of the best tending that it has had.
    pub tended: f64,
    /// The latest that it came of. What it goes on to do follows from that.
    pub incident: Option<u64>,
    /// If it is a wound, the latest harm that went into it.
    pub harm: Option<Arc<Harm>>,
}
