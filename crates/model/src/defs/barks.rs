//! Lines, practices and social acts. A `None` falls back on a setting.

use super::{ActionSet, Goal};
use crate::collections::Table;
use crate::expr::{Condition, Consideration, Effects, Expr};
use crate::id::{FeelingId, JobId, LineId, LineTopicId, PracticeId, RoleId, SocialActId};
use crate::name::Name;
use crate::time::{Hours, Span};

/// The pack's lines, practices and social acts, with indexes for finding them quickly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BarkDefs {
    /// From `[line.ID]`. They are looked up through the two lists below.
    pub lines: Table<LineId, Line>,
    /// Has rows only as far as the last topic with a line.
    pub by_topic: Table<LineTopicId, Vec<LineId>>,
    /// The lines that have no topic, which are tried on any unless an exact one is asked for.
    pub without_topic: Vec<LineId>,
    /// The topic that a bark opens on, if the pack has it.
    pub chat: Option<LineTopicId>,
    /// In the order written.
    pub practices: Vec<(PracticeId, Practice)>,
    /// The actions of every role, so that the rest are weighed with no look at practices.
    pub boosted: ActionSet,
    /// From `[social_act.ID]`.
    pub acts: Table<SocialActId, SocialAct>,
}

/// Something that people can say. From `[line.ID]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Never empty: a line with no text has its id.
    pub texts: Vec<Name>,
    /// Who can say it, as a condition made from a person, `tag:x`, `job:x` or `group:x`. `None` for anyone.
    pub speaker: Option<Expr>,
    /// What must hold of the speaker and the moment.
    pub when: Vec<Condition>,
    /// If it needs a listener, what must hold with them as the target.
    pub target: Option<Vec<Condition>>,
    /// Of the lines that fit, only those with the most of this are drawn from.
    pub specificity: f64,
    /// Its share among lines as specific. At 0, it is only ever a reply by id.
    pub weight: f64,
    /// Before one speaker can use it again.
    pub cooldown: Option<Span>,
    /// Whether each speaker can say it only once.
    pub once: bool,
    /// Run when it is said by an input or an action, but not for a bark.
    pub then: Effects,
    /// What answers it.
    pub reply: Option<Reply>,
}

/// What is said back to a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// This very line.
    Line(LineId),
    /// `topic:x`: whichever line on it fits best.
    Topic(LineTopicId),
}

/// A way of carrying on that a place has at some hours.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// What readers call it, and the name of its factor in an explanation.
    pub label: Name,
    /// A place with all that is inside it, or the places with a tag.
    pub at: Goal,
    /// When it goes on.
    pub hours: Hours,
    /// A person has the first that fits them.
    pub roles: Vec<PracticeRole>,
    /// What it adds to the mood of the room, from −1 to 1.
    pub tone: f64,
    /// Multiplies the weight of the actions of a person's role. `None` for `barks.practice_boost`.
    pub boost: Option<f64>,
}

/// A part to play in a practice.
#[derive(Clone, Debug, PartialEq)]
pub struct PracticeRole {
    /// Roles of the same name in different practices share one.
    pub id: RoleId,
    /// Who can have it.
    pub when: Vec<Condition>,
    /// Empty for anyone.
    pub jobs: Vec<JobId>,
    /// The actions that the practice's `boost` favours for them.
    pub actions: ActionSet,
}

/// Something that one person asks of another, who weighs it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SocialAct {
    /// In the past tense: "asked {target} to dance".
    pub says: Name,
    /// Multiply to the score. Read for the one asked, with the asker as target.
    pub considerations: Vec<Consideration>,
    /// Without these the answer is no. Read for the one asked, with the asker as target.
    pub requires: Vec<Condition>,
    /// The score from which the answer is yes. With `None`, the score is the chance of yes.
    pub threshold: Option<f64>,
    /// That of the one asked, either way.
    pub feeling: Option<FeelingId>,
    /// What comes of their agreeing.
    pub yes: Response,
    /// What comes of their refusing.
    pub no: Response,
}

/// What comes of one answer to a social act.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// Run for the asker, with the one asked as target.
    pub then: Effects,
    /// What the asker feels.
    pub feeling: Option<FeelingId>,
    /// Added to the regard of the one asked.
    pub regard: f64,
}
