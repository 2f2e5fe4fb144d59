//! What there is to talk about. Expressions here take the partner as person and the speaker as target.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::collections::Table;
use crate::expr::{Condition, Effects, Expr, Test};
use crate::id::{ApproachId, BeatId, LearnedId, LineTopicId, PromiseId, ThemeId, ThreadId, VerbId};
use crate::name::Name;
use crate::time::Span;

/// All that talks are made of, apart from lines and the [`Etiquette`] in the settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DialogueDefs {
    /// From `[approach.ID]`. Kinds of exchange can use them too.
    pub approaches: Table<ApproachId, Approach>,
    /// From `[thread.ID]`. Their beats are in `beats`.
    pub threads: Table<ThreadId, Thread>,
    /// Named `thread.beat`.
    pub beats: Table<BeatId, Beat>,
    /// From `[promise.ID]`: what the effect `promise` can name.
    pub promises: Table<PromiseId, Promise>,
    /// From `[learned.ID]`: what the effect `learn` can name.
    pub learned: Table<LearnedId, Learnable>,
    /// The warmth that a talk starts with, in place of what the settings make of regard.
    pub warmth: Option<Expr>,
    /// The beats that the partner will stand for, before `dialogue.chatter`. `None` for `dialogue.patience`.
    pub patience: Option<Expr>,
}

impl DialogueDefs {
    /// Whether there is any thread or promise. If not, the module's hourly work is skipped.
    pub fn is_used(&self) -> bool {
        !(self.threads.is_empty() && self.promises.is_empty())
    }
}

/// A way of putting something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Approach {
    /// The warmth that it lands with before any rule.
    pub base: f64,
    /// Each adds its amount if all of its conditions hold.
    pub rules: Vec<(Vec<Condition>, f64)>,
    /// Multiplies what familiarity adds.
    pub familiar: f64,
}

/// A subject. A retired one has no weight, so never comes up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Thread {
    /// What its option shows.
    pub label: Name,
    /// Must all hold for it to come up.
    pub when: Vec<Condition>,
    /// Its worth beside other subjects. At 0, only an answer leads to it.
    pub weight: f64,
    /// How long it takes to seem new again. `None` for `dialogue.cooldown`.
    pub cooldown: Option<Span>,
    /// Whether the partner raises it, so that the speaker is never offered it.
    pub theirs: bool,
    /// Whether the partner raises it in place of a greeting. It is then never offered either.
    pub opens: bool,
    /// Its themes, which `about.X` reads and `dialogue.follow_pull` goes by.
    pub about: Vec<ThemeId>,
    /// Something that it may teach, which makes it worth more until that is learned.
    pub reveals: Option<LearnedId>,
    /// What the speaker says to raise it: the pack's `opener`, or else the label.
    pub opener: Remark,
    /// The beat that it starts on.
    pub first: BeatId,
    /// Run on completing it, but not on dropping it.
    pub then: Effects,
}

/// A line on the topic, or failing that one of the texts, or else the topic's own name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wording {
    /// Only a line on exactly this topic will do. It need not have any.
    pub topic: Option<LineTopicId>,
    /// `{name}` stands for the partner, and `{target}` for the speaker.
    pub texts: Vec<Name>,
}

/// Something that the speaker says, and what decides how it lands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    /// Its words, which have no say in how it lands.
    pub wording: Wording,
    /// How it is put. With this and `recalls` both `None`, it leaves the warmth alone.
    pub approach: Option<ApproachId>,
    /// What must have been learned first. Recalling it adds `dialogue.recall_land` to the landing.
    pub recalls: Option<LearnedId>,
}

/// One turn of a thread, which costs the partner a point of patience.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Beat {
    /// What is said on reaching it.
    pub wording: Wording,
    /// Who says that.
    pub by: Voice,
    /// Run on reaching it.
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

/// Something that the speaker can say to a beat.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What its option shows: the pack's `label`, or else its text or its topic.
    pub label: Name,
    /// What the speaker says on choosing it.
    pub remark: Remark,
    /// A gate: all must hold for it to be open.
    pub when: Vec<Condition>,
    /// The least that it needs.
    pub warmth: Option<f64>,
    /// Whether it is shown, disabled, when a gate fails.
    pub soft: bool,
    /// With the effects of passing and of failing.
    pub check: Option<(Test, [Effects; 2])>,
    /// Run on giving it, before a route is picked.
    pub then: Effects,
    /// The first that fits is taken, or else `to`.
    pub routes: Vec<Route>,
    /// Where it leads when no route fits.
    pub to: Destination,
}

/// One way on from an answer, which fits if all that it asks for holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Read after the answer's effects have run.
    pub when: Vec<Condition>,
    /// How the answer must have landed. `None` for any way.
    pub landed: Option<Reception>,
    /// The least that the talk must have by then.
    pub warmth: Option<f64>,
    /// Whether the answer's check must have been passed or failed. `None` for either.
    pub passed: Option<bool>,
    /// Where it leads, in place of the answer's own `to`.
    pub to: Destination,
}

/// Where an answer leads. All but a beat complete the thread under way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Destination {
    /// Another turn of the same thread.
    Beat(BeatId),
    /// `end`: back to the choice of subjects.
    #[default]
    End,
    /// `bye`: the end of the talk.
    Bye,
    /// `thread:x`: straight on to that subject.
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

/// Something that a speaker can promise. From `[promise.ID]`. Its conditions are read on every hour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Promise {
    /// As it would stand after "promised to".
    pub label: Name,
    /// With no conditions, it never comes about that way before it is due.
    pub kept: Vec<Condition>,
    /// Breaks it once all hold, if there are any.
    pub broken: Vec<Condition>,
    /// From being made until it falls due. `None` for `dialogue.promise_days`.
    pub days: Option<f64>,
    /// What it counts as if it falls due unsettled. `None` lets it lapse.
    pub due: Option<Settlement>,
    /// Run when it is settled as kept.
    pub on_kept: Effects,
    /// Run when it is settled as broken.
    pub on_broken: Effects,
    /// Run when it lapses.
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
    /// What the partner opens with, unless they raise a thread.
    pub greet: Wording,
    /// What the partner parts with.
    pub bye: Wording,
    /// What the partner says when their patience is spent.
    pub close: Wording,
    /// The topic of the partner's line after a strong landing, such as `react.well`. `Even` has none.
    pub reactions: BTreeMap<(Provocation, Reception), LineTopicId>,
    /// Run after a good landing of `dialogue.strong` or more.
    pub on_well: Effects,
    /// Run after a bad landing of `dialogue.strong` or more.
    pub on_badly: Effects,
    /// What the speaker has done the partner when a talk ends.
    pub deed: Option<VerbId>,
}

/// What a reaction is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Provocation {
    /// `react.well` or `react.badly`, for when nothing more particular has a line.
    Anything,
    /// Words that recall something, and have no approach.
    Recall,
    /// Words put this way, as in `react.APPROACH.well`.
    Approach(ApproachId),
}
