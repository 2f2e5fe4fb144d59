//! What there is to talk about. Expressions here take the partner as person and the speaker as target.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Table;
use crate::expr::{Condition, Effects, Expr, Test};
use crate::id::{ApproachId, BeatId, LearnedId, LineTopicId, PromiseId, ThemeId, ThreadId, VerbId};
use crate::name::Name;
use crate::time::Span;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogueDefs {
    pub approaches: Table<ApproachId, Approach>,
    pub threads: Table<ThreadId, Thread>,
    /// Named `thread.beat`.
    pub beats: Table<BeatId, Beat>,
    pub promises: Table<PromiseId, Promise>,
    pub learned: Table<LearnedId, Learnable>,
    /// What a talk starts with, in place of what the settings give.
    pub warmth: Option<Expr>,
    pub patience: Option<Expr>,
}

impl DialogueDefs {
    pub fn is_used(&self) -> bool {
        !(self.threads.is_empty() && self.promises.is_empty())
    }
}

/// A way of putting something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Approach {
    pub base: f64,
    /// Each adds its amount if all of its conditions hold.
    pub rules: Vec<(Vec<Condition>, f64)>,
    /// Multiplies what familiarity adds.
    pub familiar: f64,
}

/// A subject. A retired one has no weight, so never comes up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thread {
    pub label: Name,
    pub when: Vec<Condition>,
    pub weight: f64,
    pub cooldown: Option<Span>,
    pub theirs: bool,
    pub opens: bool,
    pub about: Vec<ThemeId>,
    pub reveals: Option<LearnedId>,
    pub opener: Remark,
    pub first: BeatId,
    pub then: Effects,
}

/// A line on the topic, or failing that one of the texts, or else the topic's own name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    pub topic: Option<LineTopicId>,
    pub texts: Vec<Name>,
}

/// Something that the speaker says, and what decides how it lands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    pub wording: Wording,
    pub approach: Option<ApproachId>,
    pub recalls: Option<LearnedId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    pub wording: Wording,
    pub by: Voice,
    pub then: Effects,
    /// With none, it completes its thread.
    pub answers: Vec<Answer>,
}

/// Whose words something in a talk is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Voice {
    /// The one who is talked to.
    #[default]
    Partner,
    /// The one who chooses what to say.
    Speaker,
    /// Nobody's: it tells what happens, or what has been learned.
    Narrator,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub label: Name,
    pub remark: Remark,
    pub when: Vec<Condition>,
    /// The least that it needs.
    pub warmth: Option<f64>,
    /// Whether it is shown, disabled, when a gate fails.
    pub soft: bool,
    /// With the effects of passing and of failing.
    pub check: Option<(Test, [Effects; 2])>,
    pub then: Effects,
    /// The first that fits is taken, or else `to`.
    pub routes: Vec<Route>,
    pub to: Destination,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub when: Vec<Condition>,
    pub landed: Option<Reception>,
    pub warmth: Option<f64>,
    pub passed: Option<bool>,
    pub to: Destination,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Destination {
    Beat(BeatId),
    #[default]
    End,
    Bye,
    Thread(ThreadId),
}

/// How something said was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reception {
    /// Above 0.
    Well,
    /// At 0, or with no approach.
    Even,
    /// Below 0.
    Badly,
}

impl Reception {
    pub(crate) fn of(score: f64) -> Self {
        // Amounts that cancel on paper may leave a speck.
        match score {
            1e-9.. => Self::Well,
            ..-1e-9 => Self::Badly,
            _ => Self::Even,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Promise {
    /// As it would stand after "promised to".
    pub label: Name,
    /// With no conditions, it never comes about that way before it is due.
    pub kept: Vec<Condition>,
    pub broken: Vec<Condition>,
    pub days: Option<f64>,
    pub due: Option<Settlement>,
    pub on_kept: Effects,
    pub on_broken: Effects,
    pub on_lapsed: Effects,
}

/// How a promise turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Settlement {
    /// It was made good.
    Kept,
    /// It was gone back on.
    Broken,
    /// Its time ran out, with nobody to blame.
    Lapsed,
}

impl Settlement {
    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kept => "kept",
            Self::Broken => "broken",
            Self::Lapsed => "lapsed",
        }
    }
}

/// Something that can be learned about a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learnable {
    /// What the talk shows on first learning it.
    pub note: Name,
    /// By form and then by value, the words for `{learned.key:form}`.
    pub forms: BTreeMap<Name, BTreeMap<Name, Name>>,
}

/// What the settings of `dialogue` name, resolved.
#[derive(Clone, Debug, Default)]
pub struct Etiquette {
    pub greet: Wording,
    pub bye: Wording,
    pub close: Wording,
    pub reactions: BTreeMap<(Provocation, Reception), LineTopicId>,
    pub on_well: Effects,
    pub on_badly: Effects,
    pub deed: Option<VerbId>,
}

/// What a reaction is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provocation {
    Anything,
    Recall,
    Approach(ApproachId),
}
