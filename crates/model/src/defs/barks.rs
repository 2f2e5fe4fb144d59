//! Lines, practices and social acts. A `None` falls back on a setting.

use super::{ActionSet, Goal};
use crate::collections::Table;
use crate::expr::{Condition, Consideration, Effects, Expr};
use crate::id::{FeelingId, JobId, LineId, LineTopicId, PracticeId, RoleId, SocialActId};
use crate::name::Name;
use crate::time::{Hours, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BarkDefs {
    pub lines: Table<LineId, Line>,
    /// Has rows only as far as the last topic with a line.
    pub by_topic: Table<LineTopicId, Vec<LineId>>,
    pub without_topic: Vec<LineId>,
    /// The topic that a bark opens on, if the pack has it.
    pub chat: Option<LineTopicId>,
    /// In the order written.
    pub practices: Vec<(PracticeId, Practice)>,
    /// The actions of every role, so that the rest are weighed with no look at practices.
    pub boosted: ActionSet,
    pub acts: Table<SocialActId, SocialAct>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Never empty: a line with no text has its id.
    pub texts: Vec<Name>,
    pub speaker: Option<Expr>,
    pub when: Vec<Condition>,
    /// If it needs a listener, what must hold with them as the target.
    pub target: Option<Vec<Condition>>,
    /// Of the lines that fit, only those with the most of this are drawn from.
    pub specificity: f64,
    pub weight: f64,
    pub cooldown: Option<Span>,
    pub once: bool,
    pub then: Effects,
    pub reply: Option<Reply>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Line(LineId),
    Topic(LineTopicId),
}

/// A way of carrying on that a place has at some hours.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub label: Name,
    pub at: Goal,
    pub hours: Hours,
    /// A person has the first that fits them.
    pub roles: Vec<PracticeRole>,
    pub tone: f64,
    pub boost: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PracticeRole {
    pub id: RoleId,
    pub when: Vec<Condition>,
    /// Empty for anyone.
    pub jobs: Vec<JobId>,
    pub actions: ActionSet,
}

/// Something that one person asks of another, who weighs it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SocialAct {
    /// In the past tense: "asked {target} to dance".
    pub says: Name,
    /// These two are read for the one asked, with the asker as target.
    pub considerations: Vec<Consideration>,
    pub requires: Vec<Condition>,
    pub threshold: Option<f64>,
    /// That of the one asked, either way.
    pub feeling: Option<FeelingId>,
    pub yes: Response,
    pub no: Response,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// These two are the asker's.
    pub then: Effects,
    pub feeling: Option<FeelingId>,
    /// Added to the regard of the one asked.
    pub regard: f64,
}
